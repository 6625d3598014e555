package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// membership is what a hero has as one of a party.
type membership struct {
	// picks counts the boons taken on the stairs, and dealt has those on offer.
	picks int32
	dealt hand
	// grave is where a dead hero fell, and then where their cross is.
	grave sim.Point
	// Rejoining is the time left until the hero is taken to the others.
	Rejoining int32
	// helping is the time for which a switch that the hero set off counts as their part.
	helping int32
}

// seatParty brings heroes in and takes them away, as their players come and go. With
// nobody there the game stands as it was, so that it can be taken up again.
func (g *Game) seatParty() {
	if g.present == [sim.MaxSeats]bool{} || g.Status().Finished {
		return
	}
	for i := range g.chars {
		if c := &g.chars[i]; g.present[i] && c.State == Away {
			g.admit(c)
		}
	}
	for i := range g.chars {
		if c := &g.chars[i]; !g.present[i] && c.State != Away {
			g.withdraw(c)
		}
	}
	// The dead are not left with nobody to fetch them: one who has gone shares as they go.
	if dead := g.those(Dead); dead != 0 && dead == g.InPlay() && g.phase == Exploring {
		g.raiseGhost(&g.chars[dead.First()], g.lender())
	}
}

// lender returns the strongest of the heroes who are away. One is alive, or the run would be over.
func (g *Game) lender() *Character {
	var heroes sim.SeatSet
	for who := range g.those(Away).Each {
		if g.chars[who].Hero != NoHero {
			heroes = heroes.With(who)
		}
	}
	return g.strongest(heroes)
}

// admit deals a seated player their next choice or, with none left, brings their hero in.
func (g *Game) admit(c *Character) {
	if !c.choosing {
		c.dealt = g.deal(c)
	}
	if c.Hero == NoHero || g.wantsForm(c) || c.dealt.count > 0 {
		c.choosing = true
		return
	}
	g.arrive(c)
}

func (g *Game) seated() (seats sim.SeatSet) {
	for seat, present := range g.present {
		if present {
			seats = seats.With(sim.Seat(seat))
		}
	}
	return seats
}

// arrive puts a hero beside the others. Nobody gains by sitting out a guardian: a dead
// hero comes back dead, and a living one no fresher than those who stayed.
func (g *Game) arrive(c *Character) {
	c.Since = g.clock
	if c.Energy == 0 {
		c.State, c.Body = Dead, standAt(c.grave)
		return
	}
	if g.guardianIsAwake() {
		c.Energy = min(c.Energy, g.meanEnergy())
	} else if g.clock > 0 {
		c.Grace = revivalGrace
	}
	if host := g.heart(c); host != nil {
		c.Body = standAt(g.freeSquare(host.At))
	}
	c.State = Alive
	if g.look(c.At); g.clock > 0 {
		g.emit(Arrived, c.Seat, c.At, 0)
	}
}

// meanEnergy is that of the living, or with none the most that there can be.
func (g *Game) meanEnergy() int32 {
	sum, living := int32(0), g.Living()
	if living == 0 {
		return MaxEnergy
	}
	for who := range living.Each {
		sum += g.chars[who].Energy
	}
	return sum / int32(living.Count())
}

// withdraw takes a hero out of play, with all that they have.
func (g *Game) withdraw(c *Character) {
	for i := 0; c.Seized > 0 && i < len(g.monsters); i++ {
		g.release(&g.monsters[i])
	}
	g.clearGrave(c)
	c.State, c.Body, c.Rejoining = Away, standAt(c.At), 0
	g.marks[c.Seat] = Mark{}
	g.emit(Departed, c.Seat, c.At, 0)
}

// freeSquare returns the nearest bare floor to p that nobody is on, or else p.
func (g *Game) freeSquare(p sim.Point) sim.Point {
	s := g.search.start(&g.board, p)
	for v, ok := s.next(len(g.board.Cells)); ok; v, ok = s.next(len(g.board.Cells)) {
		if g.board.At(v.at) == tile.Floor && g.unoccupied(v.at) {
			return v.at
		}
		for d := range sim.Directions {
			if g.board.Open(v.at, d) {
				s.add(v, d, v.at.Step(d))
			}
		}
	}
	return p
}

// heart returns whom a hero joins: one who waits down the trap door, or else whichever
// living friend has most company. It is nil if there is nobody.
func (g *Game) heart(c *Character) (best *Character) {
	most := 0
	for i := range g.chars {
		other, company := &g.chars[i], 0
		if other != c && other.State == Below {
			return other
		}
		for j := 0; other != c && other.State == Alive && j < len(g.chars); j++ {
			if third := &g.chars[j]; third.State == Alive && third != c && Span(third.At, other.At) <= g.rules.companyRange {
				company++
			}
		}
		if company > most {
			best, most = other, company
		}
	}
	return best
}

// Stray reports whether a hero is far enough from the others to Rejoin them, and how far.
func (g *Game) Stray(who sim.Seat) (distance int32, may bool) {
	c := &g.chars[who]
	if !g.rules.forParty || g.phase != Exploring || c.State != Alive && c.State != Dead || c.Seized > 0 {
		return 0, false
	}
	host := g.heart(c)
	if host == nil {
		return 0, false
	}
	return Span(host.At, c.At), Span(host.At, c.At) > g.rules.companyRange
}

// rejoin begins the wait before a hero is taken to the others. A step or a blow ends it,
// so it is no way out of a fight.
func (g *Game) rejoin(c *Character) {
	if _, may := g.Stray(c.Seat); may && c.Rejoining == 0 {
		c.halt()
		c.Rejoining = g.rules.rejoinTime
	}
}

func (g *Game) runRejoining(c *Character) {
	if c.Rejoining == 0 {
		return
	}
	if _, may := g.Stray(c.Seat); !may {
		c.Rejoining = 0
	} else if c.Rejoining--; c.Rejoining == 0 {
		from := c.At
		c.Body = standAt(g.freeSquare(g.heart(c).At))
		g.look(c.At)
		g.emitFrom(Transported, c.Seat, c.At, from, 0)
	}
}
