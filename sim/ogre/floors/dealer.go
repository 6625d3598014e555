package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// dice is the one source of chance for a run.
type dice struct{ sim.Rand }

// between draws from least to most, both included.
func (d *dice) between(least, most int32) int32 { return least + d.Below(most-least+1) }

func (d *dice) oneIn(n int32) bool { return d.Below(n) == 0 }

func (d *dice) percent(chance int32) bool { return d.Below(100) < chance }

func pick[T any](d *dice, from []T) T { return from[d.Below(int32(len(from)))] }

func shuffle[T any](d *dice, list []T) {
	for i := range list {
		j := d.Below(int32(i + 1))
		list[i], list[j] = list[j], list[i]
	}
}

// dealer hands out the rooms of a run, so that none comes up again too soon.
type dealer struct {
	dice
	rooms []*room
	// used lists the rooms dealt, the latest last.
	used []*room
	// lastErrand is that of the floor before.
	lastErrand errand
}

// newDealer returns the dealer of a run, and the order of its regions.
func newDealer(seed uint64) (d *dealer, order []*region) {
	// The rules draw on the same seed, and must not draw the same numbers.
	d = &dealer{dice: dice{sim.NewRand(^seed)}, rooms: drawnRooms()}
	order = regions()
	shuffle(&d.dice, order)
	return d, order
}

// deal returns one of a region's rooms that has not come up yet, or else the one
// that has waited longest.
func (d *dealer) deal(in *region, u use) *room {
	fresh := slices.DeleteFunc(slices.Clone(d.rooms), func(r *room) bool { return r.use != u || !r.suits(in) })
	for _, old := range slices.Backward(d.used) {
		if len(fresh) > 1 {
			fresh = slices.DeleteFunc(fresh, func(r *room) bool { return r == old })
		}
	}
	var lots []*room
	for _, r := range fresh {
		lots = append(lots, slices.Repeat([]*room{r}, r.lots())...)
	}
	r := pick(&d.dice, lots)
	d.used = append(d.used, r)
	return r
}
