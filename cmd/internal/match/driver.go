package match

import (
	"time"

	"github.com/schloorp/schloorp/cmd/internal/mailbox"
	"github.com/schloorp/schloorp/lockstep"
)

// driver is what a live game and a replay share: a clock, orders from the screen,
// and frames to it.
type driver struct {
	screen
	orders *mailbox.Box[func()]
	timer  timer

	began time.Time
	// flatOut makes the clock jump to whatever is next, and jumped is how far.
	flatOut bool
	jumped  time.Duration

	done chan struct{}
	err  error
}

func (d *driver) init() {
	d.began, d.timer, d.orders = time.Now(), goTimer(), mailbox.New[func()]()
	d.changed, d.done, d.stale = make(chan struct{}, 1), make(chan struct{}), true
}

func (d *driver) now() time.Duration {
	if d.flatOut {
		return d.jumped
	}
	return time.Since(d.began)
}

// alarm sets the timer, and reports whether there is any need to sleep.
func (d *driver) alarm(at time.Duration) bool {
	if d.flatOut && at != lockstep.Never {
		d.jumped = max(d.jumped, at)
		return false
	}
	d.timer.set(at, d.now())
	return true
}

func (d *driver) obey() {
	for _, order := range d.orders.Take() {
		order()
		d.stale = true
	}
}

// play runs a playback's ticks that are due.
func (d *driver) play(p *lockstep.Playback) {
	now := d.now()
	for events, ran := p.Step(now); ran; events, ran = p.Step(now) {
		d.show(p.Machine(), events)
	}
}
