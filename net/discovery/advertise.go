package discovery

import (
	"context"
	"slices"
	"time"
)

// Advert offers one game to the network until it is closed.
type Advert struct {
	zone    *zone
	changed chan struct{}
	stop    context.CancelFunc
	done    chan struct{}
}

// Advertise starts to offer g, which needs an ID and a Port. It returns at once.
func Advertise(g Game) *Advert {
	ctx, stop := context.WithCancel(context.Background())
	a := &Advert{zone: newZone(g), changed: make(chan struct{}, 1), stop: stop, done: make(chan struct{})}
	go a.run(ctx)
	return a
}

// Update replaces what is said about the game. It never blocks, and sends
// nothing if nothing has changed.
func (a *Advert) Update(g Game) {
	if old := a.zone.game.Swap(&g); old.Port != g.Port || !slices.Equal(old.txt(), g.txt()) {
		select {
		case a.changed <- struct{}{}:
		default:
		}
	}
}

// Close takes the game off everyone's list and gives up the mDNS port.
func (a *Advert) Close() {
	a.stop()
	<-a.done
}

func (a *Advert) run(ctx context.Context) {
	defer close(a.done)
	n := network[*responder]{start: func(in Interface, now time.Time) *responder { return newResponder(a.zone, in, now) }}
	defer n.close()
	for ctx.Err() == nil {
		if n.turn(ctx, a.changed) {
			for _, s := range n.stations {
				s.speaker.announce(time.Now())
			}
		}
	}
	for _, s := range n.stations {
		s.send(s.speaker.goodbye()...)
	}
}
