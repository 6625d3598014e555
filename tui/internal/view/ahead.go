package view

import "github.com/schloorp/schloorp/tui/frame"

// Foreseen returns the context to draw from: with the guess, if there is one, in place
// of the game. Messages, bells and effects are started by Update, from what happened.
func (c *Context) Foreseen() *Context {
	if c.Ahead.Game == nil {
		return c
	}
	foreseen := *c
	foreseen.Game, foreseen.Tick, foreseen.Ahead = c.Ahead.Game, c.Tick+c.Ahead.Ticks, frame.Ahead{}
	return &foreseen
}
