package lockstep

import (
	"time"

	"github.com/schloorp/schloorp/sim"
)

// When a Session makes its inputs, and when a tick goes into the log.

// maxCommands bounds the pauses and resumes that wait to become inputs.
const maxCommands = 16

// Source makes the inputs of this machine's seats: a keyboard or a bot.
type Source interface {
	// Input returns the seat's next input after those in flight. It is not
	// called while the game is paused.
	Input(seat sim.Seat, g sim.Game, inFlight []sim.Input) sim.Input
}

// Command queues sim.Pause or sim.Resume as this machine's next input. It keeps
// through a stall or a change of host, until there is a tick to put it in.
func (s *Session) Command(in sim.Input) {
	if len(s.commands) < maxCommands {
		s.commands = append(s.commands, in)
	} else {
		s.commands[len(s.commands)-1] = in // It is the last word that counts.
	}
}

// Hold makes no more inputs until it is called with false, and so stands the game still.
func (s *Session) Hold(held bool) { s.held = held }

// dueAt returns when a tick is due, or was.
func (s *Session) dueAt(t sim.Tick) time.Duration {
	return s.schedule.due + time.Duration(int64(t)-int64(s.log.length))*period
}

// keepTime writes off a stall, and all of a pause.
func (s *Session) keepTime(now time.Duration) {
	if s.paused() {
		s.schedule.due = max(s.schedule.due, now)
	}
	s.schedule.writeOff(now)
}

// nextInput returns when our next input is to be made.
func (s *Session) nextInput() time.Duration {
	x := s.exchange
	ahead, alone := x.shortest(x.own), len(x.links) == 0
	answering := x.longest() > ahead && !alone
	switch {
	case x.own == 0 || s.held || x.occupied == 0 || ahead >= maxAhead || alone && ahead > 0 || x.reach(x.own) >= s.stopAt:
		return Never
	case s.paused() && (x.longest() > ahead || len(s.commands) > 0 && x.here != 0):
		return 0
	case s.paused():
		return Never
	case answering && ahead == 0 && x.delay == 0:
		// Another's timer fired first. Answering at once lets their tick run on time.
		return 0
	case time.Duration(ahead)*period > x.delay+maxLateness:
		// A stall: inputs made now would only be stale when it ends.
		return Never
	default:
		return s.inputDue() - s.early
	}
}

// inputDue returns the proper time for our next input.
func (s *Session) inputDue() time.Duration {
	return s.dueAt(s.exchange.reach(s.exchange.own)) - s.exchange.delay
}

// makeInputs adds one to each of our shortest streams.
func (s *Session) makeInputs(now time.Duration, src Source) {
	x := s.exchange
	ahead, here := x.shortest(x.own), x.here
	x.madeFor, s.early = s.inputDue(), 0
	for seat := range x.own.Each {
		in := sim.Idle
		switch carried := s.carried[seat]; {
		case len(x.streams[seat]) > ahead:
			continue
		case !here.Has(seat):
		case len(s.commands) > 0:
			// The other seats' keys would be lost to the pause.
			in, s.commands, here = s.commands[0], s.commands[1:], 0
		case len(carried) > 0:
			in, s.carried[seat] = carried[0], carried[1:]
		case !s.paused():
			in = src.Input(seat, s.timeline.head.Game(), x.streams[seat])
		}
		x.push(now, seat, in)
	}
	x.glide()
}

// write makes the inputs that are due, and reports whether it has added a tick to the log.
func (s *Session) write(now time.Duration, src Source) bool {
	x := s.exchange
	s.keepTime(now)
	for due := s.nextInput(); due != Never && now >= due; due = s.nextInput() {
		s.makeInputs(now, src)
	}
	at := now
	if len(x.links) == 0 {
		at = max(now, s.schedule.due) // With nobody to keep in step with, a hurried tick runs early.
	}
	if !x.complete() || !s.schedule.take(at, period) {
		return false
	}
	s.fail(x.confirm(now))
	return true
}

// Delay returns how long before its tick an input is made.
func (s *Session) Delay() time.Duration {
	if s.exchange == nil {
		return 0
	}
	return s.exchange.delay
}
