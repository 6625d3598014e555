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
	// The rest are of level format 3, and each has a repertoire of moves.
	Smith  = Guardian(level.Smith)
	Lich   = Guardian(level.Lich)
	Wyrm   = Guardian(level.Wyrm)
	Engine = Guardian(level.Engine)
)

// Guardian says who the level's Ogre is.
func (g *Game) Guardian() Guardian { return Guardian(g.level.Guardian) }

// bout is what the Ogre keeps in a fight that shots can win.
type bout struct {
	// chips is the harm taken towards the next wound. throws counts the moves made,
	// and is 1 while the crab owes one.
	chips, throws int32
	craft
}

// craft is what a guardian keeps only in the Deeps' second version.
type craft struct {
	// move is the one being made, towards the point of the compass aim. It has had so many beats.
	move      move
	aim, beat int32
	attacks   int32
	// temper is how much sooner than at half health it is enraged.
	temper int32
	// sheltered are the heroes that it can't get at, and snipers those who have lately harmed it.
	sheltered, snipers sim.SeatSet
	// sides has a bit for each direction from which it has been harmed in this second, and heat counts those with two.
	sides uint8
	heat  int32
}

// nextThrow says which of her three attacks the Mother makes next, from 0.
func (o Ogre) nextThrow() int32 { return o.throws % 3 }

// Shootable reports whether shots wound the Ogre.
func (g *Game) Shootable() bool { return g.Guardian() != TheOgre || g.Delving() }

// shootOgre lands a shot on him, or on a guardian.
func (g *Game) shootOgre(s *Shot, at sim.Point) {
	o, archer := &g.ogre, &g.chars[s.Owner]
	switch {
	case o.sheltered.Has(archer.Seat):
		g.emit(OgreUnhurt, archer.Seat, at, 0)
		g.pelt(archer, 0)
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
	if !g.Shootable() || o.Action == Dived {
		return
	}
	switch o.Action {
	case Sleeping:
		g.wake(by)
	case Dazed:
		harm *= 2
	default:
	}
	if g.rules.forParty {
		harm = g.weathered(by, harm)
	}
	g.chipAway(by, g.sharpenedOnGuardian(harm, by))
}

// toughness is the harm that makes one wound, at some odds.
func (g *Game) toughness(percent int32) int32 {
	hide := g.rules.bulks[g.Guardian()].hide * g.grain() / grain * percent / 100
	return hide * (100 + g.menace()*g.rules.growthPercent) / 100
}

func (g *Game) chipAway(by *Character, harm int32) {
	o, hide := &g.ogre, g.toughness(g.odds().guardian)
	if o.chips += harm; o.chips >= hide {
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
		g.addZone(Zone{Kind: Blast, At: at, Radius: 1, Left: geyserFuse, harm: g.fierce(geyserHarm), cause: byRock})
		g.emitFrom(Lobbed, who, at, o.At, 0)
	}
	if g.rules.forParty && g.Shootable() {
		g.tire()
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
		g.underfoot(Zone{Kind: Blast, Radius: 2, Left: geyserFuse, harm: g.fierce(geyserHarm), cause: byRock})
	case Mother:
		turn := o.nextThrow()
		switch o.throws++; turn {
		case 0:
			for point := range int32(compassPoints) {
				g.launch(Rock, o.At, compass(point), g.fierce(sporeHarm))
			}
		case 1:
			g.underfoot(Zone{Kind: Lane, Radius: 2 * throwRange, Left: laneFuse, harm: g.fierce(laneHarm), cause: byRock})
		default:
			g.callBrood()
		}
		if o.throws > motherStamina && !g.rules.forParty {
			g.wound(&g.chars[o.Quarry], 2)
		}
	default:
		g.throwFan(Rock, rockHarm)
	}
}

// arena yields the squares that are in the fight, and not merely on the other side of a wall.
func (g *Game) arena(yield func(sim.Point) bool) {
	s := g.search.start(&g.board, g.ogre.At)
	for v, ok := s.next(ogreSearch); ok && v.steps <= chargeRange && yield(v.at); v, ok = s.next(ogreSearch) {
		for d := range sim.Directions {
			if g.board.Open(v.at, d) {
				s.add(v, d, v.at.Step(d))
			}
		}
	}
}

// underfoot starts a zone under each character who is in the arena.
func (g *Game) underfoot(z Zone) {
	for p := range g.arena {
		if g.characterAt(p) != nil {
			z.At = p
			g.addZone(z)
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
