package match

import (
	"slices"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

func (m *Match) drawsAhead() bool { return m.opts.DrawAhead && !m.opts.Headless && m.game != nil }

// hurry makes a waiting key's input now, and not at the next tick.
func (m *Match) hurry() {
	if m.drawsAhead() && len(m.seats.presses[0])+len(m.seats.presses[1]) > 0 {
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
	// inFlight is what the last guess was made from, less the ticks since confirmed.
	inFlight []sim.Inputs
	// spare is room for the next look.
	spare []sim.Inputs
}

// guess is a copy of the game, run on. The zero guess is the confirmed game itself.
type guess struct {
	game sim.Game
	// events has those of each tick by which it is ahead.
	events [][]sim.Event
	// hidden counts the ticks up to and including the first that withheld a secret,
	// or is zero.
	hidden int
}

// look brings the picture up to date, and reports whether it has changed.
func (f *foresight) look(s *lockstep.Session) (changed bool) {
	inFlight, sure := s.InFlight(f.spare[:0])
	same := slices.Equal(inFlight, f.inFlight) && (f.picture.hidden == 0 || sure < f.picture.hidden)
	if f.inFlight, f.spare = inFlight, f.inFlight; same {
		return false
	}
	g := foresee(s.Machine().Game(), inFlight, sure)
	if len(g.events) == 0 || len(g.events) < len(f.picture.events) {
		return false
	}
	f.picture = g
	return true
}

// foresee runs a copy of a game through inputs, of which so many are sure, and
// stops short of any tick that can't be taken back.
func foresee(confirmed sim.Game, inFlight []sim.Inputs, sure int) (g guess) {
	if _, ok := confirmed.(sim.Foreseeable); !ok || len(inFlight) == 0 {
		return g
	}
	g.game = confirmed.Clone()
	before := confirmed.Status()
	secretive, _ := g.game.(sim.Secretive)
	for i, in := range inFlight {
		var events []sim.Event
		withheld := false
		if secretive != nil && i >= sure {
			events, withheld = secretive.Guess(in)
		} else {
			events = g.game.Step(in)
		}
		if isFinal(g.game, before, events) {
			return foresee(confirmed, inFlight[:i], sure)
		}
		if g.events = append(g.events, slices.Clone(events)); withheld && g.hidden == 0 {
			g.hidden = i + 1
		}
	}
	return g
}

// isFinal reports whether the tick that a game has just run can't be taken back.
func isFinal(g sim.Game, before sim.Status, events []sim.Event) bool {
	rules, ok := g.(sim.Foreseeable)
	now := g.Status()
	return !ok || now.Outcome != before.Outcome || now.Level != before.Level || slices.ContainsFunc(events, rules.Final)
}

// confirm notes that the game has run a tick, and reports whether the picture had
// already shown it.
func (f *foresight) confirm(m *sim.Machine, events []sim.Event) (foreseen bool) {
	p := &f.picture
	if _, paused := m.Paused(); paused {
		return false
	}
	if p.game == nil || isFinal(m.Game(), p.game.Status(), events) {
		*f = foresight{}
		return false
	}
	// A picture that is being held was made from other inputs.
	foreseen = len(f.inFlight) >= len(p.events) && p.hidden != 1
	f.inFlight = slices.Delete(f.inFlight, 0, min(1, len(f.inFlight)))
	if p.events, p.hidden = p.events[1:], max(p.hidden-1, 0); len(p.events) == 0 {
		*p = guess{}
	}
	return foreseen
}

func (f *foresight) ahead() tui.Ahead {
	p := &f.picture
	return tui.Ahead{Game: p.game, Ticks: sim.Tick(len(p.events)), Events: slices.Concat(p.events...)}
}
