// Package monsta holds the rules of MONSTA, a real-time chase through a maze of
// invisible walls, and of MONSTB, the same game on a maze that wraps. The Hunt is
// played in the same mazes, with a player as the MONSTA.
//
// A square is one character on the screen. Players stand only on cells, the
// squares with both coordinates odd, and move two squares at a time. The MONSTA
// steps one square at a time, and can be anywhere.
package monsta

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
)

// Rules describes MONSTA.
func Rules() sim.Rules { return rules("monsta", "MONSTA", shape{width: 79, height: 23}) }

// RulesB describes MONSTB.
func RulesB() sim.Rules {
	return rules("monstb", "MONSTB", shape{width: 80, height: 22, wraps: true})
}

func rules(name, title string, s shape) sim.Rules {
	return sim.Rules{
		Name:    name,
		Title:   title,
		Version: version,
		Seats:   []uint8{pair, pair, Seats},
		NewBot:  newBot,

		NewPartner:     newPartner,
		AsksDifficulty: true,
		Ranking:        sim.ByTime,
		New: func(setup sim.Setup) (sim.Game, error) {
			if err := checkSetup(setup, title, version); err != nil {
				return nil, err
			}
			return newGame(s, setup)
		},
	}
}

func checkSetup(setup sim.Setup, title string, newest uint16) error {
	switch {
	case setup.Version > newest:
		return fmt.Errorf("version %d of %s's rules needs a newer program", setup.Version, title)
	case len(setup.Levels) > 0 || setup.Start > 1:
		return fmt.Errorf("%s makes its own mazes, and has no levels to choose", title)
	}
	return nil
}

// Phase is how far a maze has got.
type Phase uint8

// The phases. Those from Victory on are endings.
const (
	// Asking is the prompt for a difficulty, or in the Hunt the wait for its first round.
	Asking Phase = iota
	// Running is the chase.
	Running
	// Victory is everybody on the target.
	Victory
	// Schloorped is everybody caught.
	Schloorped
	// Digested is a captive whom the partner did not free in time.
	Digested
	// BlownToBits is anybody too near a blast.
	BlownToBits
	// RoundOver is the end of a round of the Hunt, and MatchOver of its last.
	RoundOver
	MatchOver
)

// Ended reports whether the maze is won or lost.
func (p Phase) Ended() bool { return p >= Victory }

// Game is a series of mazes.
type Game struct {
	rules      ruleset `sim:"fixed"`
	rand       sim.Rand
	maze       int32 // counts from 1
	attempt    Attempt
	phase      Phase
	difficulty Difficulty
	elapsed    sim.Tick

	board   board
	players [Seats]player
	monsta  monsta
	// hunt is nil except in the Hunt, where players take the place of monsta.
	hunt *hunt

	events []sim.Event `sim:"scratch"`
}

func newGame(s shape, setup sim.Setup) (sim.Game, error) {
	g := &Game{rules: rulesets[max(setup.Version, 1)], rand: sim.NewRand(setup.Seed), attempt: Attempt{Seed: setup.Seed}, board: board{shape: s}}
	g.drawMaze()
	if setup.Difficulty != "" {
		d, err := ParseDifficulty(setup.Difficulty)
		if err != nil {
			return nil, err
		}
		if d > g.rules.hardest {
			return nil, fmt.Errorf("version %d of the rules has no difficulty %v", setup.Version, d)
		}
		g.begin(d)
	}
	return g, nil
}

// Step runs one tick.
func (g *Game) Step(all sim.Inputs) []sim.Event {
	g.events = g.events[:0]
	in, seated := g.decode(all)
	if seated == 0 {
		return nil
	}
	for seat := range sim.Seat(Seats) {
		g.players[seat].seated = seated.Has(seat)
	}
	if g.hunt != nil {
		g.stepHunt(in)
		return g.events
	}
	stood := g.positions()
	g.seat()
	if g.phase != Running {
		g.answer(in)
		return g.events
	}
	g.elapsed++
	g.movePlayers(in)
	g.armBombs(stood)
	g.checkVictory()

	stood = g.positions()
	g.moveMonsta()
	g.armBombs(stood)
	g.digest()
	return g.events
}

// decode returns the inputs that these rules know, and the seats that are taken.
func (g *Game) decode(all sim.Inputs) (in inputs, seated sim.SeatSet) {
	for seat, input := range all[:g.rules.seats] {
		if input != sim.Absent {
			seated = seated.With(sim.Seat(seat))
		}
		if input == sim.Resume || g.Knows(input) {
			in[seat] = input
		}
	}
	return in, seated
}

// answer takes the first input that answers the prompt or an ending.
func (g *Game) answer(in inputs) {
	for _, input := range in {
		d, isChoice := chosen(input)
		switch {
		case g.phase == Asking && isChoice:
			g.begin(d)
		case g.phase.Ended() && input == Again:
			g.nextMaze()
			g.begin(g.difficulty)
		case g.phase.Ended() && input == SameAgain:
			g.sameMaze()
			g.begin(g.difficulty)
		case g.phase.Ended() && input == AskAgain:
			g.nextMaze()
		default:
			continue
		}
		return
	}
}

// drawMaze draws a board with everybody on it, and asks for a difficulty.
func (g *Game) drawMaze() {
	g.maze++
	g.phase, g.elapsed = Asking, 0
	start := g.board.carve(&g.rand)
	for seat, p := range g.players {
		g.players[seat] = player{seated: p.seated, at: start}
		if p.seated {
			g.players[seat].state = Free
		}
	}
	g.monsta = monsta{}
	g.monsta.at = g.randomPlace(func(p sim.Point) bool { return g.board.distance(p, start) >= headStart })
	g.emit(sim.Event{Kind: NewMaze, At: start})
}

// begin stocks the maze for a difficulty and starts the clock.
func (g *Game) begin(d Difficulty) {
	g.phase, g.difficulty = Running, d
	t := d.tuning()
	g.monsta.wait, g.monsta.p, g.monsta.cap = t.period, t.startP, t.cap
	g.stock(t.clubs, t.bombs, t.randomizers)
}

func (g *Game) stock(clubs, bombs, randomizers int32) {
	g.board.hideRandomizers(&g.rand, randomizers)
	g.scatter(Club, clubs)
	g.scatter(Bomb, bombs)
	g.emit(sim.Event{Kind: Began})
}

func (g *Game) checkVictory() {
	for _, p := range &g.players {
		if p.state != Out && !g.safe(p) {
			return
		}
	}
	g.end(Victory)
}

// end settles the maze. The first ending in a tick stands.
func (g *Game) end(p Phase) {
	if g.phase == Running {
		g.phase = p
		g.emit(sim.Event{Kind: Ended, Value: int32(p)})
	}
}

func (g *Game) emit(e sim.Event) { g.events = append(g.events, e) }

// Clone returns an independent copy.
func (g *Game) Clone() sim.Game {
	c := *g
	c.events = nil
	if g.hunt != nil {
		c.hunt = new(*g.hunt)
	}
	return &c
}

// Status counts mazes as levels. There are no points: a win is ranked by Elapsed.
func (g *Game) Status() sim.Status {
	if g.hunt != nil {
		return g.huntStatus()
	}
	s := sim.Status{Level: int(g.maze), Elapsed: g.elapsed, Finished: g.phase.Ended()}
	if g.phase != Asking {
		s.Difficulty = g.difficulty.String()
	}
	switch {
	case g.phase == Victory:
		s.Outcome = sim.Won
	case g.phase.Ended():
		s.Outcome = sim.Lost
	}
	return s
}

// Write lists all of the state.
func (g *Game) Write(w *sim.Writer) {
	w.Rand("rand", g.rand)
	w.Int("maze", int64(g.maze))
	w.Int("phase", int64(g.phase))
	w.Int("difficulty", int64(g.difficulty))
	w.Int("elapsed", int64(g.elapsed))
	for seat := range int(g.rules.seats) {
		w.Enter("player", seat)
		g.players[seat].write(w)
		w.Leave()
	}
	w.Enter("monsta", -1)
	g.monsta.write(w)
	if g.rules.dropsIn {
		w.Bool("stared", g.monsta.stared)
	}
	w.Leave()
	g.board.write(w)
	if g.rules.reseeds {
		g.attempt.write(w)
	}
	for i := range g.rules.seats - pair {
		w.Enter("player", int(pair+i))
		g.board.trails[i].write(w, "trail")
		w.Leave()
	}
	if g.hunt != nil {
		g.hunt.write(w)
	}
}
