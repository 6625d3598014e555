package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// errand is what stands between the start and the way down:
//
//	start - [set piece] - halls - [doors] - [set piece] - exit or arena
type errand struct {
	before bool
	doors  string
	after  bool
	// idea is for a floor with no set piece to give it one.
	idea string
}

var (
	// errands begins with the one that the first floor always has.
	errands = []errand{
		{doors: "A", after: true},
		{before: true, doors: "A"},
		{doors: "AB", after: true},
		{doors: "AB", idea: "Two doors, and two keys. Split up, if you dare."},
		{before: true, after: true},
	}
	arenaErrands = []errand{
		{doors: "A", idea: "Something large is breathing behind the door. Find the key."},
		{before: true, doors: "A"},
		{after: true},
	}
	denErrand = errand{doors: "A", idea: "This is the bottom. The ogre is behind the last door, and the sword with him."}
)

// quest is all that a floor is to hold, apart from its halls.
type quest struct {
	errand
	vaults           int
	shrine, champion bool
	// rare is nil on most floors.
	rare *room
}

func (d *dealer) quest(b *brief) (q quest) {
	switch {
	case b.number == 1:
		q.errand = errands[0]
	case b.region.Region == level.Lair:
		q.errand = denErrand
	case b.endsInArena():
		q.errand = pick(&d.dice, arenaErrands)
	default:
		for q.errand = d.lastErrand; q.errand == d.lastErrand; {
			q.errand = pick(&d.dice, errands)
		}
	}
	d.lastErrand = q.errand
	q.vaults, q.shrine, q.champion = pick(&d.dice, vaultCounts), d.percent(b.depth.shrine), d.percent(b.depth.champion)
	if b.number == 1 || b.region.Region == level.Lair {
		q.vaults = 1
	}
	if d.percent(b.depth.rare) {
		if r := d.deal(b.region, rare); r.peril() <= int(b.depth.menace) {
			q.rare, q.vaults = r, min(q.vaults, 1)
		}
	}
	return q
}

// plot is a room's place in a floor.
type plot struct {
	room *room
	// holds is the mark for the room's focus, or 0.
	holds byte
	// late is true of a room in which the floor's newest monster may be met.
	late bool

	// The rest of a floor's rooms are annexes to its halls. A passage leads from an outlet
	// mark of the parent plot, through any doors, to an inlet mark of this one.
	parent        int
	outlet, inlet byte
	doors         string

	// middle and squares are set once the room is laid.
	middle  sim.Point
	squares []square
}

// plots deals a floor's rooms: the plan's halls, and then the annexes, parents first.
func (d *dealer) plots(b *brief, p plan, q quest) (plots []plot) {
	for i := range p.halls() {
		plots = append(plots, plot{room: d.deal(b.region, hall), late: !p.nearEntry(i)})
	}
	first, last, halls := p.hall(firstHall), p.hall(lastHall), len(plots)
	for _, key := range []byte{firstKey, secondKey}[:len(q.doors)] {
		plots[p.hall(key)].holds = key
	}
	if q.shrine { // Nobody can miss either of these halls.
		plots[pick(&d.dice, []int{first, last, last})].holds = byte(tile.Shrine)
	}

	annex := func(parent int, r *room) *plot {
		plots = append(plots, plot{room: r, parent: parent, outlet: plots[parent].room.wayOn(), inlet: r.wayIn(), late: true})
		return &plots[len(plots)-1]
	}
	end := exit
	if b.endsInArena() {
		end = arena
	}
	if q.after {
		annex(last, d.deal(b.region, piece))
		last = len(plots) - 1
	}
	annex(last, d.deal(b.region, end)).holds = byte(tile.TrapDoor)
	plots[halls].doors = q.doors

	if q.before { // It is dug from the halls, and so backwards.
		setPiece := annex(first, d.deal(b.region, piece))
		setPiece.inlet, setPiece.late = portcullis, false
		annex(len(plots)-1, d.deal(b.region, start)).outlet = entrance
	} else {
		annex(first, d.deal(b.region, start))
	}

	// These open off halls that everybody crosses, so that the walk back is short.
	if q.rare != nil {
		annex(p.hall(pick(&d.dice, []byte{firstKey, lastHall})), q.rare)
	}
	for range q.vaults {
		annex(p.hall(pick(&d.dice, []byte{firstHall, firstKey, lastHall})), d.deal(b.region, vault))
	}
	return plots
}

// using lists the plots whose rooms have a use.
func (s *site) using(u use) []plot {
	return slices.DeleteFunc(slices.Clone(s.plots), func(p plot) bool { return p.room.use != u })
}
