package lockstep

import (
	"time"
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

// Live has a log that is followed run at the game's pace. Otherwise it runs flat out.
func (s *Session) Live() { s.live = true }

// Apply adds records from another session's Cursor. If they rewind the log, the
// game goes back too. An error means that the sender has broken the protocol.
func (s *Session) Apply(records []byte) error {
	if s.exchange != nil {
		return errMalformed
	}
	seen := len(s.log.rewinds)
	err := s.log.apply(records, &s.notes)
	back := s.timeline.head.Tick()
	for _, p := range s.log.rewinds[seen:] {
		back = min(back, p.tick)
	}
	s.timeline.rewind(&s.log, back)
	s.rushTo = min(s.rushTo, s.log.length)
	s.compare()
	return err
}

// CatchingUp reports whether the game is well short of the end of its log.
func (s *Session) CatchingUp() bool {
	return s.backlog() > farBehind || s.backlog() > manyBehind && s.rushing()
}

func (s *Session) readyToFollow(now time.Duration) bool {
	switch behind := s.backlog(); {
	case behind == 0:
		s.schedule.due = max(s.schedule.due, now)
		return false
	case behind > farBehind:
		s.rushTo = s.log.length - manyBehind/2
		return true
	case s.rushing():
		return true
	case behind > manyBehind:
		return s.schedule.take(now, period*4/5)
	case behind < fewBehind:
		return s.schedule.take(now, period*11/10)
	default:
		return s.schedule.take(now, period)
	}
}

func (s *Session) rushing() bool { return s.timeline.head.Tick() < s.rushTo }
