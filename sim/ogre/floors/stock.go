package floors

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// haven is the distance from the start within which no hall has anything hostile.
const haven = 12

// stock turns the numbers in the rooms into monsters and things.
func (s *site) stock() {
	home := s.find('@')
	var larders []sim.Point
	for i := range s.plots {
		p := &s.plots[i]
		// One kind of each to a room, so that each fight has a character.
		cast := [...]byte{
			pick(s.dice, []byte(s.depth.packs)), pick(s.dice, []byte(s.depth.heavies)),
			pick(s.dice, []byte(s.depth.specials)), pick(s.dice, []byte(s.depth.generators)),
		}
		for _, q := range p.squares {
			at := p.middle.Add(q.at)
			switch {
			case q.mark >= pack && q.mark <= generator:
				s.marks[index(at)] = byte(tile.Floor)
				if at.Distance(home) > haven || p.room.sealed() {
					s.muster(at, q.mark, cast[q.mark-pack])
				}
			case q.mark == focus && p.holds != 0:
				s.marks[index(at)] = p.holds
			case q.mark == focus, q.mark == loot:
				s.marks[index(at)] = pick(s.dice, []byte("$$."))
				if p.room.use != start {
					larders = append(larders, at)
				}
			case q.mark == hazard && s.depth.region == level.Caves:
				s.marks[index(at)] = byte(tile.Puffball)
			case q.mark == hazard:
				s.marks[index(at)] = byte(tile.Spikes)
			case q.mark == prize:
				s.marks[index(at)] = byte(pick(s.dice, []tile.Tile{tile.Shield, tile.FirePower, tile.FireSpeed}))
			case q.mark == entrance:
				s.marks[index(at)] = byte(tile.Floor)
			}
		}
	}
	shuffle(s.dice, larders)
	for _, at := range larders[:s.depth.food] {
		s.marks[index(at)] = byte(tile.Food)
	}
	s.marks[index(larders[s.depth.food])] = byte(tile.Potion)
}

// muster puts a monster or a generator on a square, and more round it the deeper the floor.
func (s *site) muster(at sim.Point, role, mark byte) {
	s.marks[index(at)] = mark
	more := int32(s.depth.menace) / 2
	switch {
	case mark == level.MarkRat:
		more += 2
	case role == pack:
		more /= 2
	case role == heavy:
		more /= 3
	default:
		return
	}
	for range s.between(more/2, more) {
		if beside := at.Add(pick(s.dice, around[:])); s.at(beside) == byte(tile.Floor) {
			s.marks[index(beside)] = mark
		}
	}
}
