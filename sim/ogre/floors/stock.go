package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// sleeper stands on the site for any monster, until the floor is written.
const sleeper = 0xff

// stock turns the marks of the drawings into monsters and things.
func (s *site) stock(q quest) {
	troupes := make([]troupe, len(s.wards))
	for i, w := range s.wards {
		troupes[i] = s.troupe(w.late)
	}
	home, strangers := s.find('@'), s.strangers()
	var larders []sim.Point
	for i, mark := range slices.Clone(s.marks) {
		if s.owners[i] == 0 {
			continue
		}
		at, in := point(i), &plot{room: &room{}}
		if by := int(s.owners[i]); by <= len(s.plots) {
			in = &s.plots[by-1]
		}
		switch part, isCast := in.room.cast[mark]; {
		case hostile(mark) && !s.sealed(at) && at.Distance(home) <= haven, mark == entrance:
			s.marks[i] = byte(tile.Floor)
		case mark == generator && s.step == 0 && !s.wards[s.owners[i]].late:
			s.marks[i] = byte(tile.Floor) // Those who are new to a region have time to look about.
		case isCast:
			s.put(at, part)
		case level.IsMonster(mark):
			s.put(at, level.Part{Monster: mark})
		case mark == generator:
			s.marks[i] = byte(troupes[s.owners[i]][mark-pack].generator)
		case mark >= pack && mark <= special:
			s.muster(at, troupes[s.owners[i]][mark-pack], mark)
		case mark == champion:
			s.put(at, s.champion())
		case mark == stranger:
			s.put(at, level.Part{Monster: pick(s.dice, strangers).mark})
		case mark == prize:
			s.marks[i] = byte(pick(s.dice, []tile.Tile{tile.Shield, tile.FirePower, tile.FireSpeed}))
		case mark == focus && in.holds != 0:
			s.marks[i] = in.holds
		case mark == focus, mark == loot:
			if s.marks[i] = pick(s.dice, []byte("$$.")); in.room.use != start {
				larders = append(larders, at)
			}
		}
	}
	shuffle(s.dice, larders)
	for i, at := range larders[:min(len(larders), s.depth.food+1)] {
		if s.marks[index(at)] = byte(tile.Food); i == s.depth.food {
			s.marks[index(at)] = byte(tile.Potion)
		}
	}
	if q.champion {
		s.postChampion()
	}
	s.sinkSwimmers(home)
}

func hostile(mark byte) bool {
	t := tile.Tile(mark)
	return mark >= pack && mark <= generator || t == tile.Tomb || t == tile.Lens || t == tile.RandomTurret || t == tile.AimingTurret
}

func (s *site) put(at sim.Point, part level.Part) { s.marks[index(at)], s.parts[at] = sleeper, part }

// muster puts a monster on a square, and more round it the deeper the floor.
func (s *site) muster(at sim.Point, m monster, role byte) {
	part := level.Part{Monster: m.mark}
	s.put(at, part)
	var more int32
	switch {
	case m == rat:
		more = s.depth.rats
	case role == pack:
		more = s.depth.packs
	case role == heavy && m.role != special:
		more = s.depth.heavies
	}
	for range s.between((more+1)/2, more) {
		if beside := at.Add(pick(s.dice, around[:])); s.is(beside, tile.Floor) && s.owner(beside) == s.owner(at) {
			s.put(beside, part)
		}
	}
}

// postChampion stands one guard over the last key, or else over the focus of the hall before the way on.
func (s *site) postChampion() {
	guarded := s.plots[s.plots[len(s.using(hall))].parent]
	for _, p := range s.plots {
		if p.holds == firstKey && guarded.holds != secondKey || p.holds == secondKey {
			guarded = p
		}
	}
	post := guarded.middle.Add(port(guarded.squares, focus))
	if i := slices.IndexFunc(around[:], func(step sim.Point) bool { return s.is(post.Add(step), tile.Floor) }); i >= 0 {
		s.put(post.Add(around[i]), s.champion())
	}
}

// sinkSwimmers puts eels in open water, beside banks that are walked.
func (s *site) sinkSwimmers(home sim.Point) {
	var haunts []sim.Point
	swimmers := func(late bool) bool { return len(s.known(late)) > len(s.walkers(late)) }
	early, late := swimmers(false), swimmers(true)
	for i, mark := range s.marks {
		at, w := point(i), s.wards[s.owners[i]]
		if mark == byte(tile.Pool) && s.owners[i] != 0 && !w.sealed && (early || late && w.late) && at.Distance(home) > haven &&
			s.beside(at, byte(tile.Pool)) == 3 && s.beside(at, byte(tile.Floor)) == 1 {
			haunts = append(haunts, at)
		}
	}
	shuffle(s.dice, haunts)
	for _, at := range haunts[:min(len(haunts), eels)] {
		s.put(at, level.Part{Monster: level.MarkEel})
	}
}
