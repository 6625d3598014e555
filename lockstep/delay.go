package lockstep

import (
	"slices"
	"time"
)

const (
	// maxDelay is the most input delay. On a link worse than that the game slows.
	maxDelay = 500 * time.Millisecond
	// Below minDelay there is none: a tick that late is not seen to be late.
	minDelay = 4 * time.Millisecond
	// delayMargin allows for timers and scheduling at both ends.
	delayMargin = 2 * time.Millisecond
	// outage is a silence that says nothing about the link's ordinary state.
	outage = 250 * time.Millisecond
	// roundTrips is how many samples are kept: about two and a half seconds.
	roundTrips = 31
	// Loss is a moving average over up to lossWindow datagrams, in parts of lossScale.
	lossWindow = 256
	lossScale  = 1 << 20
)

// meter measures a link, and says how long an input needs to cross it.
type meter struct {
	began  time.Duration
	sentAt [256]time.Duration
	// heardSeq is the newest datagram received, at heardAt.
	heardSeq uint8
	heardAt  time.Duration
	heard    bool
	// settled is when samples count again after an outage.
	settled time.Duration

	samples           []time.Duration
	roundTrip, jitter time.Duration
	// inLoss is measured here; outLossPercent is what the other end reports.
	inLoss, counted int
	outLossPercent  int
}

func newMeter(now, roundTrip time.Duration) meter {
	m := meter{began: now, heardAt: now, counted: lossWindow / 8}
	m.sample(roundTrip)
	return m
}

// arrived counts a datagram, and reports whether it is the newest so far.
func (m *meter) arrived(now time.Duration, seq uint8) bool {
	gap := int(int8(seq - m.heardSeq))
	switch {
	case !m.heard:
	case now-m.heardAt > outage:
		m.settled = now + outage
	case gap <= 0:
		// It was counted as lost when a later one overtook it.
		m.inLoss = max(0, m.inLoss-lossScale/m.counted)
		return false
	default:
		// A long gap is a hiccup that no affordable delay would have hidden.
		for range min(gap-1, 4) {
			m.count(lossScale)
		}
		m.count(0)
	}
	m.heardSeq, m.heardAt, m.heard = seq, now, true
	return true
}

func (m *meter) count(lost int) {
	m.counted = min(m.counted+1, lossWindow)
	m.inLoss += (lost - m.inLoss) / m.counted
}

func (m *meter) inLossPercent() int { return m.inLoss * 100 / lossScale }

// reported takes in the other end's report.
func (m *meter) reported(now time.Duration, r report) {
	m.outLossPercent = int(r.lossPercent)
	if d := now - m.sentAt[r.echo] - r.held; r.held < heldTooLong && now >= m.settled && d >= 0 && d < 4*maxDelay {
		m.sample(d)
	}
}

// sample uses quantiles and not means, so that one freak leaves no trace.
func (m *meter) sample(roundTrip time.Duration) {
	if len(m.samples) == roundTrips {
		m.samples = slices.Delete(m.samples, 0, 1)
	}
	m.samples = append(m.samples, roundTrip)
	var room [roundTrips]time.Duration
	sorted := append(room[:0], m.samples...)
	slices.Sort(sorted)
	last := len(sorted) - 1
	m.roundTrip = sorted[last/2]
	m.jitter = sorted[last*9/10] - m.roundTrip
}

// spares is how many datagrams in a row must be dispensable, for fewer than one
// input in a thousand to be late.
func (m *meter) spares() int {
	const most = 8
	n := 0
	for perMillion := m.outLossPercent * 10_000; perMillion > 1000 && n < most; n++ {
		perMillion = perMillion * m.outLossPercent / 100
	}
	return n
}

func (m *meter) wanted() time.Duration {
	d := m.roundTrip/2 + m.jitter + time.Duration(m.spares())*repeatLossy
	if d < minDelay {
		return 0
	}
	return min(d+delayMargin, maxDelay)
}
