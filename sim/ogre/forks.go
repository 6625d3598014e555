package ogre

import (
	"fmt"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// course is the way that a run has come.
type course struct {
	// detour counts the levels of the setup that lay on ways not taken.
	detour int32
	// owed is how many boons the stairs have given each hero.
	owed int32
	// votes has, at a fork, 1 more than the way that each seat wants, or 0.
	votes [sim.MaxSeats]int32
	terms bargain
}

// numberFloors returns the floor that each level is on. Those that share one are the ways of a fork.
func numberFloors(files []sim.Level, levels []*level.Level) ([]int32, error) {
	floors, last, ways := make([]int32, len(levels)), int32(0), 0
	for i, l := range levels {
		if l.Floor == 0 || l.Floor == last+1 {
			last, ways = last+1, 0
		} else if l.Floor != last {
			return nil, sim.Problem{File: files[i].Name, Message: fmt.Sprintf("this is floor %d, but the level before it is floor %d", l.Floor, last)}
		}
		if ways++; ways > mostOffers {
			return nil, sim.Problem{File: files[i].Name, Message: fmt.Sprintf("floor %d has over %d levels, the most that a fork can offer", last, mostOffers)}
		}
		floors[i] = last
	}
	return floors, nil
}

func (g *Game) lastFloor() int32 { return g.floors[len(g.floors)-1] }

// place is the index of this floor's level.
func (g *Game) place() int32 { return g.number - 1 + g.detour }

// ways returns the places of the levels that the stairs lead to. They keep to a region while it goes on.
func (g *Game) ways() (places [mostOffers]int32, n int32) {
	for i := g.place() + 1; int(i) < len(g.floors) && g.floors[i] <= g.number+1; i++ {
		if g.floors[i] == g.number {
			continue
		}
		if g.levels[i].Region == g.level.Region && !g.level.HasOgre() && g.onlyOfItsRegion(i) {
			return [mostOffers]int32{i}, 1
		}
		places[n] = i
		n++
	}
	return places, n
}

func (g *Game) onlyOfItsRegion(place int32) bool {
	for i, l := range g.levels {
		if int32(i) != place && g.floors[i] == g.floors[place] && l.Region == g.levels[place].Region {
			return false
		}
	}
	return true
}

func (g *Game) vote(seat sim.Seat, way int) {
	if _, n := g.ways(); int32(way) < n {
		g.votes[seat] = int32(way) + 1
		g.emit(Chose, seat, g.chars[seat].At, int32(way))
	}
}

// Vote returns which of the Offers a seat has voted for, at a fork. It may change its mind until all have.
func (g *Game) Vote(who sim.Seat) (way int, voted bool) {
	return int(g.votes[who]) - 1, g.votes[who] > 0
}

// awaitVotes takes the way with most votes, once all have voted or the first have waited
// long enough. A tie is settled by chance.
func (g *Game) awaitVotes() {
	var counts [mostOffers + 1]int32
	for seat, present := range g.present {
		if present {
			counts[g.votes[seat]]++
		} else {
			g.votes[seat] = 0 // Whoever sits there next has a mind of their own.
		}
	}
	if g.waited++; int(counts[0]) == g.seated().Count() {
		g.waited = 0
	}
	if counts[0] > 0 && g.waited < g.rules.choicePatience {
		return
	}
	places, n := g.ways()
	first := g.rand.Below(n)
	best := first
	for i := range n {
		if way := (first + i) % n; counts[way+1] > counts[best+1] {
			best = way
		}
	}
	g.votes = [sim.MaxSeats]int32{}
	g.goDown(places[best], g.bargainFor(g.number+1, best))
}

func (g *Game) wayOffers() (offers []Offer) {
	places, n := g.ways()
	for way, place := range places[:n] {
		l, terms := g.levels[place], g.bargainFor(g.number+1, int32(way))
		o := Offer{Kind: WayOffer, Name: l.Name, Region: l.Region.String(), Risk: terms.risks(), Reward: termRows[terms[theReward]].words}
		if r := RegionOf(o.Region); l.Region != level.Lair {
			o.Name, o.Does = strings.ToUpper(r.Name[:1])+r.Name[1:], r.Danger.Name+": "+r.Danger.Lore+"."
		}
		for _, below := range g.levels[place:] {
			if below.Region == l.Region && below.HasOgre() {
				o.Guardian = Guardian(below.Guardian).String()
				break
			}
		}
		offers = append(offers, o)
	}
	return offers
}
