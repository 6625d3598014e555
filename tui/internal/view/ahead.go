package view

import "github.com/schloorp/schloorp/sim"

// Ahead is a guess at the game a few ticks on. It is on the same level as
// the game, with the same outcome, and nobody has died on the way.
type Ahead struct {
	// Game is nil if there is no guess.
	Game sim.Game
	// Ticks is how far it is ahead, and Events are those of these ticks. Any of them
	// that do happen will be in a later frame's events.
	Ticks  sim.Tick
	Events []sim.Event
}

// Foreseen returns the context to draw from: with the guess, if there is one, in place
// of the game. Messages, bells and effects are started by Update, from what happened.
func (c *Context) Foreseen() *Context {
	if c.Ahead.Game == nil {
		return c
	}
	foreseen := *c
	foreseen.Game, foreseen.Tick, foreseen.Ahead = c.Ahead.Game, c.Tick+c.Ahead.Ticks, Ahead{}
	return &foreseen
}
