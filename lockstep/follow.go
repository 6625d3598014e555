package lockstep

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// The part of a Session that runs a log written elsewhere.

const (
	// Ticks reach a spectator a few at a time. It keeps between fewBehind and
	// manyBehind in hand, by playing a little slow or fast, so that they run
	// evenly. From farBehind it is catching up, and runs flat out.
	fewBehind  = 4
	manyBehind = 20
	farBehind  = 90
)

// Follow stops writing the log, and runs what Apply brings: at the game's pace
// if live, else as fast as it can.
func (s *Session) Follow(live bool) {
	if s.pair != nil {
		s.commands = slices.Concat(s.pair.mine, s.commands)
	}
	// Moves that never reached the other log are stale, but a pause is still wanted.
	s.commands = slices.DeleteFunc(s.commands, func(in sim.Input) bool { return live || in != sim.Pause && in != sim.Resume })
	s.mode, s.pair = rushing, nil
	if live {
		s.mode = following
	}
}

// Apply adds records from another session's Cursor. If they rewind the log, the
// game goes back too. An error means that the sender has broken the protocol.
func (s *Session) Apply(records []byte) error {
	if s.mode >= alone {
		return errMalformed
	}
	seen := len(s.log.rewinds)
	err := s.log.apply(records, &s.notes)
	back := s.timeline.head.Tick()
	for _, p := range s.log.rewinds[seen:] {
		back = min(back, p.tick)
	}
	s.timeline.rewind(&s.log, back)
	s.compare()
	return err
}

// CatchingUp reports whether the game is well short of the end of its log.
func (s *Session) CatchingUp() bool {
	return s.backlog() > farBehind || s.backlog() > 0 && s.timeline.head.Tick() < s.rushTo
}

func (s *Session) readyToFollow(now time.Duration) bool {
	switch behind := s.backlog(); {
	case behind == 0:
		s.schedule.due = max(s.schedule.due, now)
		return false
	case behind > farBehind:
		s.rushTo = s.log.length - manyBehind/2
		return true
	case s.CatchingUp():
		return true
	case behind > manyBehind:
		return s.schedule.take(now, period*4/5)
	case behind < fewBehind:
		return s.schedule.take(now, period*11/10)
	default:
		return s.schedule.take(now, period)
	}
}
