package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Nothing is gained by running past a monster: one that has been woken and left far behind
// comes up near the party, Vengeful, on this floor or the next. So does the brood of a generator
// that is left standing. And a floor is never quiet for long.

// How many steps from the party the lair's arrivals come up: in view, and not at anybody's elbow.
const nearestArrival, furthestArrival = 7, 11

// leftBehind counts by kind the monsters that will follow the party off this floor. None outlives its guardian.
func (g *Game) leftBehind() (followers [len(monsterWords)]uint8) {
	room := g.rules.mostFollowers
	if g.ogre.At != (sim.Point{}) {
		return followers
	}
	for i := range g.monsters {
		if m := &g.monsters[i]; room > 0 && m.canFollow() {
			followers[m.Kind]++
			room--
		}
	}
	return followers
}

func (m *Monster) canFollow() bool { return m.Awake && m.exposed() && m.Kind != Eel }

// pursue brings one monster up with the party, if any is owed or has lost its scent.
func (g *Game) pursue() {
	if kind := slices.IndexFunc(g.followers[:], func(n uint8) bool { return n > 0 }); kind >= 0 {
		if at, ok := g.arrivalSpot(); ok && len(g.monsters) < maxMonsters {
			g.followers[kind]--
			m := g.addMonster(MonsterKind(kind), at, 0)
			m.Awake = true
			g.catchUp(m, at)
		}
		return
	}
	for i := range g.monsters {
		if m := &g.monsters[i]; m.canFollow() && g.scentAt(m.At) == 0 && g.nearestCharacter(m.At, sightAcross) == nil {
			if at, ok := g.arrivalSpot(); ok {
				g.catchUp(m, at)
			}
			return
		}
	}
}

func (g *Game) catchUp(m *Monster, at sim.Point) {
	if g.transfer(m, at); m.Trait == NoTrait {
		m.Trait = Vengeful
		m.health = g.fullHealth(m)
	}
	g.emit(Pursued, 0, at, int32(m.Kind))
}

// arrivalSpot looks for bare floor a short walk from the party.
func (g *Game) arrivalSpot() (at sim.Point, ok bool) {
	const tries, side = 24, 2*nearestArrival + 1
	c := &g.chars[g.after(sim.Seat(g.rand.Below(sim.MaxSeats)))]
	for range tries {
		at = c.At.Add(sim.Point{X: g.rand.Below(side) - nearestArrival, Y: g.rand.Below(side) - nearestArrival})
		if g.board.At(at) == tile.Floor && g.scentAt(at) > nearestArrival && g.scentAt(at) <= furthestArrival && g.vacant(at) {
			return at, true
		}
	}
	return at, false
}

// wander sends a pack at a party that has walked for a while with nothing near. One that stands still is left in peace.
func (g *Game) wander(elapsed int32) {
	walking := slices.ContainsFunc(g.chars, func(c Character) bool { return c.State == Alive && c.From != c.At })
	if g.lull += elapsed; g.inCompany() {
		g.lull = 0
	}
	if g.lull < g.rules.lullTime || g.packs >= g.rules.mostPacks || !walking {
		return
	}
	if at, ok := g.arrivalSpot(); ok {
		kind, size := Rat, g.rules.packSize+1
		if g.packs++; g.packs%2 == 0 {
			kind, size = RegionOf(g.Region()).Monsters[0], g.rules.packSize
		}
		g.lull = 0
		g.letOut(kind, at, g.crowded(size))
	}
}

// inCompany reports whether any monster is a short walk from the party.
func (g *Game) inCompany() bool {
	near := func(p sim.Point) bool { return g.scentAt(p) > 0 && g.scentAt(p) <= wakeRange+3 }
	for i := range g.monsters {
		if near(g.monsters[i].At) {
			return true
		}
	}
	return g.guardianIsAwake() || g.ogre.Health > 0 && near(g.ogre.At)
}

// runPursuit is all the ways in which the lair comes to the party.
func (g *Game) runPursuit() {
	if g.clock%g.rules.followTime == 0 {
		g.pursue()
		g.wander(g.rules.followTime)
	}
	if g.under(pursuers) && g.clock > g.rules.lingerTime && g.clock%g.rules.hauntTime == 0 && !g.guardianIsAwake() {
		if at, ok := g.arrivalSpot(); ok {
			g.letOut(Wraith, at, g.crowded(1))
		}
	}
}

// sendAfter has a generator that was woken and left standing send its next monster after the party.
func (g *Game) sendAfter(f *fixture, kind MonsterKind, home int32) {
	b := &g.rules.breeds[kind]
	if f.made == 0 || f.made >= b.brood*g.rules.broodsSent {
		return
	}
	if at, ok := g.arrivalSpot(); ok && g.spawn(kind, at, at, home) {
		f.brood, f.made, f.wait = f.brood+1, f.made+1, b.spawnTime*g.rules.sendPercent/g.odds().crowd
		g.catchUp(&g.monsters[len(g.monsters)-1], at)
	}
}
