package lockstep

import "time"

// The part of a Session that plays with a partner.

// Link is how the exchange with the partner is going.
type Link struct {
	RoundTrip, Delay time.Duration
	LossPercent      int
	// Silence is how long the partner has not been heard, or has been heard but
	// has not sent the input that the game is waiting for.
	Silence time.Duration
}

// Link measures the exchange. It is zero unless there is a partner.
func (s *Session) Link(now time.Duration) Link {
	p := s.pair
	if p == nil {
		return Link{}
	}
	since := p.meter.heardAt
	if len(p.mine) > 0 && len(p.theirs) == 0 {
		since = min(since, p.waitingSince)
	}
	return Link{p.meter.roundTrip, p.meter.delay, max(p.meter.inLossPercent(), p.meter.outLossPercent), now - since}
}

// Datagram appends to b what should be sent to the partner now, if anything.
func (s *Session) Datagram(now time.Duration, b []byte) []byte {
	if s.pair == nil || now < s.pair.nextSend(s.paused()) {
		return b
	}
	return s.LastInputs(now, b)
}

// LastInputs is Datagram without the waiting, for a message that must carry all
// that the partner may lack.
func (s *Session) LastInputs(now time.Duration, b []byte) []byte {
	if s.pair == nil {
		return b
	}
	return s.pair.send(b, now, s.schedule.due, s.timeline.latest())
}

// Receive takes a datagram from the partner. One from another epoch is ignored.
// An error means that the partner has broken the protocol.
func (s *Session) Receive(now time.Duration, datagram []byte) error {
	if s.pair == nil {
		return nil
	}
	s.keepTime(now)
	ease, err := s.pair.receive(now, s.schedule.due, datagram)
	if !s.paused() {
		s.schedule.due += ease
	}
	s.compare()
	return err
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
	p := s.pair
	ahead := time.Duration(len(p.mine)) * period
	answering := len(p.theirs) > len(p.mine)
	switch {
	case len(p.mine) >= maxAhead || p.made() >= s.stopAt:
		return Never
	case s.paused() && (answering || len(s.commands) > 0):
		return 0
	case s.paused():
		return Never
	case answering && len(p.mine) == 0 && p.meter.delay == 0:
		// The partner's timer fired first. Answering at once lets its tick run on time.
		return 0
	case ahead > p.meter.delay+maxLateness:
		// A stall: inputs made now would only be stale when it ends.
		return Never
	default:
		return s.inputDue() - s.early
	}
}

// inputDue returns the proper time for our next input.
func (s *Session) inputDue() time.Duration {
	return s.schedule.due + time.Duration(len(s.pair.mine))*period - s.pair.meter.delay
}

func (s *Session) writePaired(now time.Duration, src Source) bool {
	p := s.pair
	s.keepTime(now)
	for now >= s.nextInput() {
		p.madeFor, s.early = s.inputDue(), 0
		p.make(now, s.input(p.seat, src, p.mine))
	}
	if !p.complete() || !s.schedule.take(now, period) {
		return false
	}
	p.confirm(now)
	return true
}
