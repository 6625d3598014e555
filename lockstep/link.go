package lockstep

import (
	"errors"
	"math"
	"time"

	"github.com/schloorp/schloorp/sim"
)

const (
	// reportEvery makes a dozen reports a second.
	reportEvery = 5

	// With no new input to send, a datagram goes again after one of these times.
	repeatLossy = period * 11 / 20 // So, twice a tick.
	repeatClean = period * 5 / 4   // So, only in a stall.
	// repeatStalled is slow enough that an outage doesn't fill the congestion
	// window, which would hold up the restart for seconds.
	repeatStalled = 80 * time.Millisecond
	heartbeat     = 300 * time.Millisecond
)

var (
	errOutOfRange   = errors.New("inputs for a tick that is out of range")
	errChangedInput = errors.New("a changed input for a past tick")
)

// Link is one end of the exchange between the host and a seated guest. It outlives
// connections: a new one carries on where the old one stopped.
type Link struct {
	session *Session
	x       *exchange
	// sent are the streams that go this way. The rest come the other.
	sent sim.SeatSet
	// tag tells this link's datagrams from those of an earlier one.
	tag   uint16
	start sim.Tick

	// acked is the first tick for which the other end may lack any of ours, and
	// ackedAt when it last moved or had nothing to move for.
	acked   sim.Tick
	ackedAt time.Duration
	// claim is the other end's half checksum for a tick not yet compared.
	claim checksum
	meter meter
	drift drift
	// furthest is, for a guest, the delay that the host needs to reach the other guests.
	furthest time.Duration

	seq uint8
	// whole is how far all the streams reached in the last datagram, and part how far any did.
	whole, part sim.Tick
	// urgent means that a key has yet to be sent.
	urgent             bool
	newsAt, sentAt     time.Duration
	unreported         int
	incoming, outgoing datagram
}

func (s *Session) newLink(now time.Duration, tag uint16, sent sim.SeatSet, roundTrip time.Duration) *Link {
	x := s.exchange
	l := &Link{
		session: s, x: x, sent: sent, tag: tag, start: s.log.length, acked: s.log.length, ackedAt: now,
		meter: newMeter(now, roundTrip), urgent: true, newsAt: now,
	}
	x.links = append(x.links, l)
	return l
}

func (l *Link) received() sim.SeatSet { return sim.AllSeats &^ l.sent }

// Seats returns, at the host, those of the link's guest.
func (l *Link) Seats() sim.SeatSet { return l.received() }

// onward returns the delay from the host to the guests other than this link's.
func (l *Link) onward() time.Duration {
	d := l.furthest
	for _, other := range l.x.links {
		if other != l {
			d = max(d, other.meter.wanted())
		}
	}
	return d
}

// hostTag is on the host's datagrams. It counts the seat changes, so that a guest runs
// no tick until it has heard of every change that comes before.
func (l *Link) hostTag() uint16 { return l.tag + l.x.announced }

// news reports whether a datagram would do the other end any good. Idle inputs wait
// until they complete a tick, except in a pause, where any input has to be answered.
func (l *Link) news() bool {
	return l.urgent || l.x.reach(l.sent) > l.whole || l.session.paused() && l.end() > l.part
}

// end returns how far the longest of the streams that we send reaches.
func (l *Link) end() (t sim.Tick) {
	for seat := range l.sent.Each {
		t = max(t, l.x.known(seat))
	}
	return t
}

func (l *Link) nextSend() time.Duration {
	switch {
	case l.news():
		return 0
	case l.session.paused() && l.x.longest() == 0 && l.acked == l.whole:
		return l.sentAt + heartbeat
	case l.sentAt-l.newsAt > outage:
		return l.sentAt + repeatStalled
	case l.meter.spares() > 0:
		return l.sentAt + repeatLossy
	default:
		return max(l.sentAt, l.x.madeFor) + repeatClean
	}
}

// Datagram appends to b what should be sent now, if anything.
func (l *Link) Datagram(now time.Duration, b []byte) []byte {
	if now < l.nextSend() {
		return b
	}
	return l.LastInputs(now, b)
}

// LastInputs is Datagram without the waiting, for a message that must carry all
// that the other end may lack.
func (l *Link) LastInputs(now time.Duration, b []byte) []byte {
	s, x, d := l.session, l.x, &l.outgoing
	l.seq++
	l.unreported++
	d.tag, d.seq, d.ack = l.tag, l.seq, int8(min(int64(x.reach(l.received()))-int64(l.acked), math.MaxInt8))
	if x.hosting {
		d.tag = l.hostTag()
	}
	d.fill(x, l.sent, l.acked)
	if d.hasReport = l.meter.heard && (l.unreported >= reportEvery || now-l.sentAt >= heartbeat); d.hasReport {
		latest := s.timeline.latest()
		l.unreported, d.report = 0, report{
			echo: l.meter.heardSeq, held: now - l.meter.heardAt, lossPercent: uint8(l.meter.inLossPercent()),
			onward: l.onward(), due: s.dueAt(l.acked) - now, sumTick: uint16(latest.tick), sum: uint32(latest.sum),
		}
	}
	if l.news() {
		l.newsAt = now
	}
	if l.acked == l.whole {
		l.ackedAt = now
	}
	l.whole, l.part, l.urgent, l.sentAt, l.meter.sentAt[l.seq] = x.reach(l.sent), l.end(), false, now, now
	return d.append(b)
}

// Receive takes a datagram. One that is for another link is ignored. An error means
// that the other end has broken the protocol.
func (l *Link) Receive(now time.Duration, b []byte) error {
	s, x, d := l.session, l.x, &l.incoming
	if !d.parse(b) {
		return errMalformed
	}
	if x.hosting && d.tag != l.tag || !x.hosting && d.tag != l.hostTag() {
		return nil
	}
	s.keepTime(now)
	first := widen(d.first, s.log.length)
	end, ack, ours := first+int64(d.longest()), first+int64(d.ack), int64(x.reach(l.sent))
	switch {
	case d.seats != l.received():
		return errMalformed
	case first < int64(l.start) || first > int64(x.reach(d.seats)) || end > ours+maxAhead || ack > ours:
		return errOutOfRange
	case end > int64(s.log.length)+2*maxAhead && x.hosting:
		return nil // Four guests have outrun a slow host, and must wait for it.
	}
	if err := l.take(now, sim.Tick(first)); err != nil {
		return err
	}
	// An input can't be made without all but maxAhead of everybody's before it, which
	// keeps datagrams small even if the other end acknowledges nothing.
	if acked := sim.Tick(max(ack, end-maxAhead, 0)); acked > l.acked {
		l.acked, l.ackedAt = acked, now
	}
	if l.meter.arrived(now, d.seq) && d.hasReport {
		l.reported(now, sim.Tick(first), d.report)
	}
	s.compare()
	return nil
}

func (l *Link) take(now time.Duration, first sim.Tick) error {
	for seat := range l.incoming.seats.Each {
		for i, in := range l.incoming.streams[seat] {
			switch t := first + sim.Tick(i); {
			case t == l.x.known(seat):
				l.x.push(now, seat, in)
			case in != l.x.input(seat, t):
				return errChangedInput
			}
		}
	}
	return nil
}

func (l *Link) reported(now time.Duration, first sim.Tick, r report) {
	s := l.session
	if l.meter.reported(now, r); !l.x.hosting {
		l.furthest = r.onward
	}
	if t := widen(r.sumTick, s.log.length); l.claim.tick == 0 && t > int64(l.start) && t <= int64(l.x.reach(l.sent)) {
		l.claim = checksum{sim.Tick(t), uint64(r.sum)}
	}
	if ease := l.drift.measure(now - l.meter.roundTrip/2 + r.due - s.dueAt(first)); ease > 0 && !s.paused() {
		s.schedule.due += ease
		for _, each := range l.x.links {
			each.drift.eased(ease)
		}
	}
}

// Quality is how an exchange is going.
type Quality struct {
	RoundTrip, Delay time.Duration
	LossPercent      int
	// Silence is how long the other end has not been heard, or has been heard but has
	// not done its part: a guest's is to send inputs, and the host's to acknowledge them.
	Silence time.Duration
}

// Quality measures the link.
func (l *Link) Quality(now time.Duration) Quality {
	since := l.meter.heardAt
	switch x := l.x; {
	case x.hosting && x.longest() > 0 && x.shortest(l.received()) == 0:
		since = min(since, max(x.waitingSince, l.meter.began))
	case !x.hosting && l.acked < l.whole:
		since = min(since, l.ackedAt)
	}
	return Quality{l.meter.roundTrip, l.x.delay, max(l.meter.inLossPercent(), l.meter.outLossPercent), now - since}
}

// ReceiveLast is Receive for a guest's LastInputs. It reports whether they were for this link.
func (l *Link) ReceiveLast(now time.Duration, b []byte) (ours bool, err error) {
	err = l.Receive(now, b)
	return l.incoming.tag == l.tag, err
}
