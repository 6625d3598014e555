package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// Guardian is which creature the Ogre is. They all have his size and his
// actions, and differ in what a throw is and in what hurts them.
type Guardian uint8

// The guardians.
const (
	TheOgre = Guardian(level.NoGuardian)
	// Crab keeps its armoured front to its quarry, and calls up geysers.
	Crab = Guardian(level.Crab)
	// Mother is rooted. She sprays spores, sends out roots and calls her brood, in turn.
	Mother = Guardian(level.Mother)
)

// Guardian says who the level's Ogre is.
func (g *Game) Guardian() Guardian { return Guardian(g.level.Guardian) }

// bout is what the Ogre keeps in a fight that shots can win.
type bout struct {
	// chips is the harm taken towards the next wound. throws counts the Mother's,
	// and is 1 while the crab owes one.
	chips, throws int32
}

// NextThrow says which of her three attacks the Mother makes next, from 0.
func (o Ogre) NextThrow() int32 { return o.throws % 3 }

// Shootable reports whether shots wound the Ogre.
func (g *Game) Shootable() bool { return g.Guardian() != TheOgre || g.Delving() }

// shootOgre lands a shot on him, or on a guardian.
func (g *Game) shootOgre(s *Shot, at sim.Point) {
	o, archer := &g.ogre, &g.chars[s.Owner]
	switch {
	case g.Guardian() == TheOgre:
		g.taunt(archer, at)
		g.pelt(archer, s.harm)
	case g.Guardian() == Crab && o.Action != Dazed && o.Facing == s.heading().Turn(2) && !s.boons.has(wrecker):
		g.emit(OgreUnhurt, archer.Seat, at, 0)
		g.pelt(archer, 0)
	default:
		g.emit(Struck, archer.Seat, at, 0)
		g.pelt(archer, s.harm)
	}
}

// pelt wears the Ogre down by anything but the sword. It goes twice as deep while
// he is dazed.
func (g *Game) pelt(by *Character, harm int32) {
	o := &g.ogre
	if !g.Shootable() {
		return
	}
	switch o.Action {
	case Sleeping:
		g.wake(by)
	case Dazed:
		harm *= 2
	default:
	}
	hide := g.rules.bulks[g.Guardian()].hide * g.grain() / grain * g.odds().guardian / 100
	if o.chips += g.sharpenedOnGuardian(harm, by); o.chips >= hide {
		g.wound(by, o.chips/hide)
		o.chips %= hide
	}
}

// brood is the Mother's turn, since she can't stalk.
func (g *Game) brood() {
	o := &g.ogre
	rest := int32(stalkTime)
	if o.Enraged() {
		rest /= 2
	}
	switch near := g.nearestCharacter(o.At, stompRadius); {
	case o.Timer < rest || g.nearestCharacter(o.At, 2*throwRange) == nil:
		return
	case near != nil && o.throws%2 == 0:
		o.throws++
		o.begin(Rearing, warningTime)
	default:
		o.begin(Hefting, warningTime)
	}
	g.warn()
}

// warn announces the attack that a guardian has begun. Against three or more, it
// throws at a second hero as well.
func (g *Game) warn() {
	o := &g.ogre
	g.emit(OgreRoared, o.Quarry, o.At, int32(o.Action))
	if who, ok := g.SecondQuarry(); ok {
		at := g.chars[who].At
		g.addZone(Zone{Kind: Blast, At: at, Radius: 1, Left: geyserFuse, harm: geyserHarm, cause: byRock})
		g.emitFrom(Lobbed, who, at, o.At, 0)
	}
}

// SecondQuarry returns whom a guardian threatens besides its Quarry, while three or more
// live: the next in turn who is within its throw.
func (g *Game) SecondQuarry() (who sim.Seat, ok bool) {
	if who = g.ogre.Quarry; g.Living().Count() <= Pair {
		return who, false
	}
	for range g.Living().Count() {
		if who = g.after(who); who != g.ogre.Quarry && Span(g.chars[who].At, g.ogre.At) <= throwRange {
			return who, true
		}
	}
	return who, false
}

// throw ends the warning of Hefting.
func (g *Game) throw() {
	switch o := &g.ogre; g.Guardian() {
	case Crab:
		o.throws = 0
		g.underfoot(Zone{Kind: Blast, Radius: 2, Left: geyserFuse, harm: geyserHarm, cause: byRock})
	case Mother:
		turn := o.NextThrow()
		switch o.throws++; turn {
		case 0:
			for point := range int32(compassPoints) {
				g.launch(Rock, o.At, compass(point), sporeHarm)
			}
		case 1:
			g.underfoot(Zone{Kind: Lane, Radius: 2 * throwRange, Left: laneFuse, harm: laneHarm, cause: byRock})
		default:
			g.callBrood()
		}
		if o.throws > motherStamina {
			g.wound(&g.chars[o.Quarry], 2)
		}
	default:
		g.throwRocks()
	}
}

// underfoot starts a zone under each character who is in the fight, and not merely
// on the other side of a wall.
func (g *Game) underfoot(z Zone) {
	s := g.search.start(&g.board, g.ogre.At)
	for v, ok := s.next(ogreSearch); ok && v.steps <= chargeRange; v, ok = s.next(ogreSearch) {
		if g.characterAt(v.at) != nil {
			z.At = v.at
			g.addZone(z)
		}
		for d := range sim.Directions {
			if g.board.Open(v.at, d) {
				s.add(v, d, v.at.Step(d))
			}
		}
	}
}

func (g *Game) callBrood() {
	const most, distance = 8, 3
	o := &g.ogre
	if g.Throng(o.At, throwRange) >= g.crowded(most) {
		return
	}
	first := sim.Direction(g.rand.Below(int32(sim.Directions)))
	for turn, kind := range [...]MonsterKind{Strangler, Slime, Mender, Slime} {
		if int32(turn) >= g.crowded(int32(sim.Directions)) {
			break
		}
		way := sim.Point{}.Step(first.Turn(turn))
		g.spawn(kind, o.At.Add(sim.Point{X: way.X * distance, Y: way.Y * distance}), o.At, 0)
	}
}
