package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// swimmer is the role of a monster that is drawn in no room, but put in the water.
const swimmer = ','

// monster is one of a region's own.
type monster struct {
	// role is the mark that stands for it in a drawing: pack, heavy or special.
	mark, role byte
	// generator makes more of it, if it is not 0.
	generator tile.Tile
}

var rat = monster{level.MarkRat, pack, tile.RatGenerator}

// known returns the monsters that may be met in a room, the newest last. A region shows
// its first at once, its second late on that floor, and its third late on the next.
func (b *brief) known(late bool) []monster {
	n := b.step + 1
	if late {
		n++
	}
	if b.endsInArena() {
		n = len(b.monsters)
	}
	return b.monsters[:n]
}

// walkers is known without the swimmers.
func (b *brief) walkers(late bool) []monster {
	return slices.DeleteFunc(slices.Clone(b.known(late)), func(m monster) bool { return m.role == swimmer })
}

// troupe has a room's monster for each of pack, heavy and special, and then the one that its generator makes.
type troupe [generator - pack + 1]monster

// troupe gives a room one kind for each role, so that each fight has a character.
func (s *site) troupe(late bool) (t troupe) {
	known := s.walkers(late)
	for role := byte(pack); role <= special; role++ {
		fit := slices.DeleteFunc(slices.Clone(known), func(m monster) bool { return m.role != role })
		switch {
		case role == pack:
			fit = slices.Concat(fit, fit, []monster{rat})
		case len(fit) == 0:
			fit = known
		}
		t[role-pack] = pick(s.dice, fit)
	}
	made := slices.DeleteFunc(append(known, rat, rat), func(m monster) bool { return m.generator == 0 })
	t[generator-pack] = pick(s.dice, made)
	return t
}

// champion returns a monster that makes a good duel. One that is spent by its own blow,
// or that only heals, does not.
func (s *site) champion() level.Part {
	fit := slices.DeleteFunc(s.walkers(true), func(m monster) bool {
		return m.mark == level.MarkCinder || m.mark == level.MarkWraith || m.mark == level.MarkMender
	})
	return level.Part{Monster: pick(s.dice, fit).mark, Champion: true}
}

// strangers returns the monsters of some other region.
func (s *site) strangers() []monster {
	for {
		if r := pick(s.dice, regions()); r.Region != s.region.Region {
			return slices.DeleteFunc(r.monsters, func(m monster) bool { return m.role == swimmer })
		}
	}
}

// brood returns what burrows let out: mostly rats, and what was met early on this floor.
func (s *site) brood() (parts []level.Part) {
	for _, m := range s.walkers(false) {
		if m.mark != level.MarkMender {
			parts = append(parts, level.Part{Monster: rat.mark}, level.Part{Monster: rat.mark}, level.Part{Monster: m.mark})
		}
	}
	return append(parts, level.Part{Monster: rat.mark})
}
