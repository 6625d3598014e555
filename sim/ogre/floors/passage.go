package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// longestPassage keeps a walk between two rooms to a few seconds.
const longestPassage = 20

// mouth is one end of a passage: a room, and the mark at which it may break in.
type mouth struct {
	room owner
	mark byte
}

// passage is a way being dug between two rooms. It touches nothing else, so the
// floor joins up just as its plan does.
type passage struct {
	*site
	self owner
	ends [2]mouth
}

// join digs from one plot to another, and hangs the door if there is one.
func (s *site) join(from, to int) bool {
	outlet, inlet := s.portMarks(from, to)
	locked := s.plots[to].locked
	p := passage{s, owner(len(s.sealed)), [...]mouth{{owner(from + 1), outlet}, {owner(to + 1), inlet}}}
	s.sealed = append(s.sealed, locked || s.sealed[from+1] || s.sealed[to+1])
	dug := p.survey(&s.plots[from])
	for _, at := range dug {
		s.cut(at, byte(tile.Floor), p.self)
	}
	// Two walk abreast in the narrowest. The widest make two rooms into one.
	widenings := int32(1)
	if !s.sealed[p.self] {
		widenings = pick(s.dice, []int32{1, 1, 2, 3})
	}
	for range widenings {
		dug = p.widen(dug)
	}
	for _, at := range dug {
		if locked && slices.ContainsFunc(around[:sim.Directions], func(step sim.Point) bool { return s.owners[index(at.Add(step))] == owner(from+1) }) {
			s.marks[index(at)] = doorMark
		}
	}
	return dug != nil
}

// survey returns the shortest line of rock from one mouth to the other, or nil.
func (p *passage) survey(from *plot) []sim.Point {
	type stake struct {
		at             sim.Point
		before, length int
	}
	var stakes []stake
	staked := make([]bool, len(p.marks))
	stakeAround := func(at sim.Point, before, length int) {
		for _, step := range around[:sim.Directions] {
			if to := at.Add(step); !staked[index(to)] && p.diggable(to) {
				staked[index(to)] = true
				stakes = append(stakes, stake{to, before, length})
			}
		}
	}
	for _, q := range from.squares {
		if q.mark == p.ends[0].mark {
			stakeAround(from.middle.Add(q.at), -1, 1)
		}
	}
	shuffle(p.dice, stakes)
	for i := 0; i < len(stakes) && stakes[i].length <= longestPassage; i++ {
		if !p.opensOn(stakes[i].at, p.ends[1]) {
			stakeAround(stakes[i].at, i, stakes[i].length+1)
			continue
		}
		var line []sim.Point
		for ; i >= 0; i = stakes[i].before {
			line = append(line, stakes[i].at)
		}
		return line
	}
	return nil
}

func (p *passage) opensOn(at sim.Point, m mouth) bool {
	return slices.ContainsFunc(around[:sim.Directions], func(step sim.Point) bool {
		return p.owners[index(at.Add(step))] == m.room && p.at(at.Add(step)) == m.mark
	})
}

// diggable reports whether a square is rock that borders only on what it may.
func (p *passage) diggable(at sim.Point) bool {
	if !inside(at) || p.at(at) != rock {
		return false
	}
	for i, step := range around {
		beside := at.Add(step)
		o := p.owners[index(beside)]
		end := slices.IndexFunc(p.ends[:], func(m mouth) bool { return m.room == o })
		switch straight := i < int(sim.Directions); {
		case o == 0, o == p.self:
		case end < 0, p.sealed[o] && straight && p.at(beside) != p.ends[end].mark:
			return false
		}
	}
	return true
}

func (p *passage) widen(dug []sim.Point) []sim.Point {
	for _, at := range dug {
		for _, step := range around[:sim.Directions] {
			if to := at.Add(step); p.diggable(to) {
				p.cut(to, byte(tile.Floor), p.self)
				dug = append(dug, to)
			}
		}
	}
	return dug
}
