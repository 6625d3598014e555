package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// longestPassage keeps a walk between two rooms to a few seconds.
const longestPassage = 8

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

// join digs to an annex from its parent, and hangs any doors: the first at the near end, and a second at the far.
func (s *site) join(i int) bool {
	annex := &s.plots[i]
	from, to := owner(annex.parent+1), owner(i+1)
	self := s.newOwner(ward{sealed: annex.doors != "" || s.wards[from].sealed || s.wards[to].sealed})
	p := passage{s, self, [...]mouth{{from, annex.outlet}, {to, annex.inlet}}}
	dug := p.survey(&s.plots[annex.parent], annex.middle.Add(port(annex.squares, annex.inlet)))
	for _, at := range dug {
		s.cut(at, byte(tile.Floor), self)
	}
	for _, at := range p.widen(dug) {
		for n, door := range []byte(annex.doors) {
			if slices.ContainsFunc(straight[:], func(step sim.Point) bool { return s.owner(at.Add(step)) == p.ends[n].room }) {
				s.marks[index(at)] = door
			}
		}
		eachWithin(at, 3, func(near sim.Point) { s.trodden[index(near)] = true })
	}
	return dug != nil
}

// survey returns the shortest line of rock from one mouth to the other, or nil.
func (p *passage) survey(from *plot, aim sim.Point) []sim.Point {
	type stake struct {
		at             sim.Point
		before, length int
	}
	var stakes []stake
	staked := make([]bool, len(p.marks))
	stakeAround := func(at sim.Point, before, length int) {
		for _, step := range straight {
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
	slices.SortStableFunc(stakes, func(a, b stake) int { return int(a.at.Distance(aim) - b.at.Distance(aim)) })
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
	return slices.ContainsFunc(straight[:], func(step sim.Point) bool {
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
		switch {
		case o == 0, o == p.self:
		case end < 0, p.wards[o].sealed && i < len(straight) && p.at(beside) != p.ends[end].mark:
			return false
		}
	}
	return true
}

// widen lets two or three walk abreast.
func (p *passage) widen(dug []sim.Point) []sim.Point {
	for _, at := range dug {
		for _, step := range straight {
			if to := at.Add(step); p.diggable(to) {
				p.cut(to, byte(tile.Floor), p.self)
				dug = append(dug, to)
			}
		}
	}
	return dug
}
