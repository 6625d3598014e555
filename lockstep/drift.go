package lockstep

import (
	"slices"
	"time"
)

const (
	// driftIgnored is the lead over the partner that is left alone.
	driftIgnored = time.Millisecond
	// maxEase is the most that one tick is put off, too little to be seen.
	maxEase = 4 * time.Millisecond
)

// drift keeps two players' schedules together: whoever is ahead eases off.
//
// It holds the last few measurements of how far ahead we are. A datagram that was
// held up makes us look further ahead than we are, so the least one is believed.
type drift [4]time.Duration

// ease takes a measurement and returns how long to put off the next tick.
func (d *drift) ease(ahead time.Duration) time.Duration {
	copy(d[:], d[1:])
	d[len(d)-1] = ahead
	least := slices.Min(d[:])
	if least < driftIgnored {
		return 0
	}
	ease := min(least, maxEase)
	for i := range d {
		d[i] -= ease
	}
	return ease
}
