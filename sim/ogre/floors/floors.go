// Package floors makes the floors of the Deeps from a seed, as level files.
//
// It stands outside the rules: a game carries its floors as text, so this package
// may change freely. It uses only integers, so a seed gives the same floors on
// every processor.
//
// A floor is made in five steps. Drawn rooms are dealt to one of the region's plans
// and to a quest (regions.go, plan.go, quest.go). The halls are laid in the rock and
// joined by lanes (site.go, lane.go). The other rooms are dug out from them
// (annex.go, passage.go). The region weathers the rock that is left (weather.go).
// Last, the rooms are stocked (stock.go, cast.go), by the numbers in tuning.go.
package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
)

const floorsPerRegion = 3

// Run returns the floors of the run with that seed, in order of depth: the first
// region, two for each of two forks, and the den. Each has passed the checker with no warning.
func Run(seed uint64) []sim.Level { return files(dig(seed)) }

// Short returns the floors of the short run with that seed, which go through the
// first region of its whole run.
func Short(seed uint64) []sim.Level {
	d, order := newDealer(seed)
	d.Rand = sim.NewRand(seed + 1) // Its floors must not give away those of the whole run.
	return files(d.descend(order[0], 1, shortDepths[:]))
}

// Rooms names the drawn rooms on each floor of Run. No two rooms have one name.
func Rooms(seed uint64) (names [][]string) {
	for _, f := range dig(seed) {
		names = append(names, f.rooms)
	}
	return names
}

// RoomCount is the number of drawn rooms.
func RoomCount() int { return len(drawnRooms()) }

// RareRooms names every rare room.
func RareRooms() (names []string) {
	for _, r := range drawnRooms() {
		if r.use == rare {
			names = append(names, r.name)
		}
	}
	return names
}

// RareStory returns the line that is told of a rare room, or "" if there is none of that name.
func RareStory(name string) string {
	for _, r := range drawnRooms() {
		if r.name == name {
			return r.story
		}
	}
	return ""
}

// floor is a finished floor.
type floor struct {
	file   sim.Level
	number int
	rooms  []string
}

func files(floors []floor) (levels []sim.Level) {
	for _, f := range floors {
		levels = append(levels, f.file)
	}
	return levels
}

func dig(seed uint64) (floors []floor) {
	d, order := newDealer(seed)
	for i, first := range []int{1, 4, 4, 7, 7} {
		floors = append(floors, d.descend(order[i], first, depths[first-1:][:floorsPerRegion])...)
	}
	slices.SortStableFunc(floors, func(a, b floor) int { return a.number - b.number })
	// Every way down has met the first region's monsters, so they may follow it to the den.
	followers := slices.DeleteFunc(slices.Clone(order[0].monsters), func(m monster) bool { return m.role == swimmer })
	bottom := den()
	return append(floors, d.floor(&brief{
		region: bottom, number: len(depths), depth: depths[len(depths)-1],
		monsters: append(followers, bottom.monsters...), step: floorsPerRegion - 1,
	}))
}

// brief says what floor is wanted.
type brief struct {
	region *region
	number int
	depth  depth
	// monsters are in the order in which they are met, and step counts the region's floors before this.
	monsters []monster
	step     int
}

func (b *brief) endsInArena() bool { return b.step == floorsPerRegion-1 }

// descend makes the floors of a region.
func (d *dealer) descend(r *region, first int, depths []depth) (floors []floor) {
	monsters := slices.Clone(r.monsters)
	shuffle(&d.dice, monsters[:2]) // The third is best met in company.
	for step := range depths {
		floors = append(floors, d.floor(&brief{r, first + step, depths[step], monsters, step}))
	}
	return floors
}

// floor tries layouts until one is sound. Most are. What the floor holds is settled
// first, so that what is harder to fit is no rarer for it.
func (d *dealer) floor(b *brief) floor {
	for {
		if f, ok := d.attempt(b, d.quest(b)); ok {
			return f
		}
	}
}

func (d *dealer) attempt(b *brief, q quest) (f floor, ok bool) {
	const tries = 20
	used := len(d.used)
	for range tries {
		d.used = d.used[:used]
		plan := pick(&d.dice, b.plans())
		s := newSite(&d.dice, b, d.plots(b, plan, q))
		if !s.build(plan) {
			continue
		}
		if b.region.weather(s); !s.tidy() {
			continue
		}
		s.stock(q)
		if f = s.write(q); len(route.Check(f.file)) == 0 {
			return f, true
		}
	}
	return f, false
}
