package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// dealer hands out the rooms of a run, so that none comes up again too soon.
type dealer struct {
	dice
	rooms []*room
	// used lists the rooms dealt, the latest last.
	used []*room
}

// deal returns a room from among the half of those wanted that have waited longest.
func (d *dealer) deal(wanted func(*room) bool) *room {
	fresh := slices.DeleteFunc(slices.Clone(d.rooms), func(r *room) bool { return !wanted(r) })
	least := max(len(fresh)/3, 1)
	for _, old := range slices.Backward(d.used) {
		if len(fresh) > least {
			fresh = slices.DeleteFunc(fresh, func(r *room) bool { return r == old })
		}
	}
	r := pick(&d.dice, fresh)
	d.used = append(d.used, r)
	return r
}

// setPieces deals every kind once before any comes up again.
func (d *dealer) setPieces(n int) (pieces []*room) {
	var kinds []string
	for _, r := range d.rooms {
		if r.use == piece && !slices.Contains(kinds, r.words[0]) {
			kinds = append(kinds, r.words[0])
		}
	}
	shuffle(&d.dice, kinds)
	for i := range n {
		pieces = append(pieces, d.deal(func(r *room) bool { return r.use == piece && r.words[0] == kinds[i%len(kinds)] }))
	}
	return pieces
}

// plot is a room's place in a floor.
type plot struct {
	room *room
	// parent is the plot from which a passage leads here, through a door if locked.
	parent int
	locked bool
	// holds is the mark for the room's focus, or 0.
	holds byte

	// middle and squares are set once the room is laid.
	middle  sim.Point
	squares []square
}

const keyMark, doorMark = 'a', 'A'

// plan lists a floor's rooms, parents first. The first depth.loop of them are the
// loop, which the team enters at the first. That one has the door, so that it is
// seen before the key, which is on the far side of the loop or beyond it.
//
//	start - loop = door - set piece - exit      the set piece comes last,
//	start - set piece - loop = door - exit      or first,
//	start - loop = door - exit                  or guards the key.
//	          \- set piece - key
func (d *dealer) plan(depth *depth, setPiece *room) (plots []plot) {
	add := func(p plot) int {
		plots = append(plots, p)
		return len(plots) - 1
	}
	room := func(u use) *room {
		// Half of the halls are the region's own.
		own := u == hall && d.oneIn(2)
		return d.deal(func(r *room) bool {
			return r.use == u && r.suits(depth.region) && (u != hall || own == (len(r.words) > 0)) &&
				!slices.ContainsFunc(plots, func(p plot) bool { return p.room == r })
		})
	}
	for i := range depth.loop {
		add(plot{room: room(hall), parent: i - 1})
	}
	far := (depth.loop + int(d.Below(2))) / 2
	exit := plot{room: room(hall), locked: true, holds: byte(tile.TrapDoor)}
	if depth.boss != "" {
		exit = plot{room: room(arena), locked: true}
	}
	entry := 0
	switch d.Below(3) {
	case 0:
		plots[far].holds = keyMark
		exit.parent, exit.locked = add(plot{room: setPiece, locked: true}), false
	case 1:
		plots[far].holds = keyMark
		entry = add(plot{room: setPiece})
	default:
		add(plot{room: room(hall), parent: add(plot{room: setPiece, parent: far}), holds: keyMark})
	}
	add(exit)
	add(plot{room: room(start), parent: entry})
	add(plot{room: room(vault), parent: int(d.between(1, int32(depth.loop-1)))})
	return plots
}

// doorComesFirst reports whether the door is on the screen at some point of the
// shortest walk to the key. Weather can open a way that the plan did not.
func (s *site) doorComesFirst() bool {
	const across, upDown = 16, 8
	door, from := s.find(doorMark), s.find('@')
	seen := make([]bool, len(s.marks))
	type walker struct {
		at  sim.Point
		saw bool
	}
	for queue := []walker{{at: from}}; len(queue) > 0; queue = queue[1:] {
		w := queue[0]
		gap := w.at.Sub(door)
		w.saw = w.saw || max(gap.X, -gap.X) <= across && max(gap.Y, -gap.Y) <= upDown
		if s.at(w.at) == keyMark {
			return w.saw
		}
		for d := range sim.Directions {
			if to := w.at.Step(d); !seen[index(to)] && walkable(s.at(to)) && s.at(to) != doorMark {
				seen[index(to)] = true
				queue = append(queue, walker{to, w.saw})
			}
		}
	}
	return false
}

// walkable is true of the marks that a team can get past, sooner or later.
func walkable(mark byte) bool {
	t := tile.Tile(mark)
	return t.Admits(sim.Up) || t.IsBreakable() || mark == portcullis || mark == level.MarkWallUpDown || t == tile.MovingWall
}
