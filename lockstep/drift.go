package lockstep

import (
	"slices"
	"time"
)

const (
	// driftIgnored is the lead over the other end that is left alone.
	driftIgnored = time.Millisecond
	// maxEase is the most that one tick is put off, too little to be seen.
	maxEase = 4 * time.Millisecond
)

// drift keeps the schedules at a link's two ends together: whoever is ahead eases off.
//
// It holds the last few measurements of how far ahead we are. A datagram that was
// held up makes us look further ahead than we are, so the least one is believed.
type drift [4]time.Duration

// measure takes a measurement, and returns how long to put off the next tick.
func (d *drift) measure(ahead time.Duration) (ease time.Duration) {
	copy(d[:], d[1:])
	d[len(d)-1] = ahead
	if least := slices.Min(d[:]); least >= driftIgnored {
		return min(least, maxEase)
	}
	return 0
}

// eased allows for a tick's having been put off, for this link's sake or another's.
func (d *drift) eased(by time.Duration) {
	for i := range d {
		d[i] -= by
	}
}
