package match

import (
	"slices"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/frame"
)

func (m *Match) drawsAhead() bool { return m.opts.DrawAhead && !m.opts.Headless && m.game != nil }

// hurry makes a waiting key's input now, and not at the next tick.
func (m *Match) hurry() {
	if m.drawsAhead() && m.seats.waiting() {
		m.game.Session.Hurry()
	}
}

func (m *Match) lookAhead() {
	if m.drawsAhead() && m.foresight.look(m.game.Session) {
		m.stale = true
	}
}

// foresight keeps a picture of the game as it will probably be once the inputs in
// flight have run. The picture is only drawn: nothing in it reaches the log.
//
// It never goes back in time. If the game turns out to stop short of it, at a pause
// or because the partner has gone, it holds still until the game has caught up.
type foresight struct {
	picture guess
	// outdated means that the picture does not follow from the inputs in flight.
	outdated bool
	inFlight []sim.Inputs
}

// guess is a copy of the game, run on from the last confirmed tick. Once made it is
// shared with the screen, and never changed.
type guess struct {
	game sim.Game
	// These have an entry for each tick by which it is ahead. Its steps are the games of
	// the guesses that it was run on from, and its own, with nil for other ticks.
	inputs []sim.Inputs
	events [][]sim.Event
	steps  []sim.Game
	// hidden counts the ticks up to the first that withheld a secret, or is zero.
	hidden int
}

func (g *guess) lead() int { return len(g.inputs) }

// stands reports whether the guess is still the best one for its tick.
func (g *guess) stands(inFlight []sim.Inputs, sure int) bool {
	return g.lead() <= len(inFlight) && slices.Equal(g.inputs, inFlight[:g.lead()]) && (g.hidden == 0 || g.hidden > sure)
}

// look brings the picture up to date, and reports whether it has changed.
func (f *foresight) look(s *lockstep.Session) (changed bool) {
	var sure int
	f.inFlight, sure = s.InFlight(f.inFlight[:0])
	f.outdated = f.outdated || !f.picture.stands(f.inFlight, sure)
	from := f.picture
	if f.outdated || from.lead() == 0 {
		from = guess{game: s.Machine().Game()}
	}
	if len(f.inFlight) < f.picture.lead() {
		return false
	}
	g := from.runOn(f.inFlight, sure)
	if g.lead() == from.lead() || g.lead() < f.picture.lead() {
		return false
	}
	f.picture, f.outdated = g, false
	return true
}

// runOn returns a guess that is further on through the inputs in flight, of which so
// many are sure. It stops short of any tick that can't be taken back.
func (g guess) runOn(inFlight []sim.Inputs, sure int) guess {
	if _, ok := g.game.(sim.Foreseeable); !ok || len(inFlight) == g.lead() {
		return g
	}
	next := guess{g.game.Clone(), slices.Clone(inFlight), slices.Clip(g.events), make([]sim.Game, len(inFlight)), g.hidden}
	copy(next.steps, g.steps)
	next.steps[len(inFlight)-1] = next.game
	before := g.game.Status()
	secretive, _ := next.game.(sim.Secretive)
	for i := g.lead(); i < len(inFlight); i++ {
		var events []sim.Event
		withheld := false
		if secretive != nil && i >= sure {
			events, withheld = secretive.Guess(inFlight[i])
		} else {
			events = next.game.Step(inFlight[i])
		}
		if isFinal(next.game, before, events) {
			return g.runOn(inFlight[:i], sure)
		}
		if next.events = append(next.events, slices.Clone(events)); withheld && next.hidden == 0 {
			next.hidden = i + 1
		}
	}
	return next
}

// isFinal reports whether the tick that a game has just run can't be taken back.
func isFinal(g sim.Game, before sim.Status, events []sim.Event) bool {
	rules, ok := g.(sim.Foreseeable)
	now := g.Status()
	return !ok || now.Outcome != before.Outcome || now.Level != before.Level || slices.ContainsFunc(events, rules.Final)
}

// confirm notes that the game has run a tick, and reports whether the picture had
// already shown it. If so, it may have a copy of the game at that tick to spare.
func (f *foresight) confirm(m *sim.Machine, events []sim.Event) (foreseen bool, copied sim.Game) {
	if _, paused := m.Paused(); paused {
		return false, nil
	}
	p := &f.picture
	if p.lead() == 0 || isFinal(m.Game(), p.game.Status(), events) {
		*f = foresight{}
		return false, nil
	}
	if foreseen = !f.outdated; foreseen {
		copied = p.steps[0]
	}
	if p.inputs, p.events, p.steps, p.hidden = p.inputs[1:], p.events[1:], p.steps[1:], max(p.hidden-1, 0); p.lead() == 0 {
		*f = foresight{}
	}
	return foreseen, copied
}

func (f *foresight) ahead() frame.Ahead {
	p := &f.picture
	return frame.Ahead{Game: p.game, Ticks: sim.Tick(p.lead()), Events: slices.Concat(p.events...)}
}
