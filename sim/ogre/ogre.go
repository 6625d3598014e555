package ogre

import "github.com/schloorp/schloorp/sim"

// Action is what the ogre is doing. Each attack has a warning before it,
// and the two at close quarters leave him dazed.
type Action uint8

// The ogre's actions.
const (
	// Sleeping lasts until a character comes near. Where there is no sword to
	// fetch first, he smells them from afar.
	Sleeping Action = iota
	Stalking
	// Pawing warns of Charging, the way that he faces.
	Pawing
	Charging
	// Rearing warns of a stomp all round him.
	Rearing
	// Hefting warns of a fan of rocks.
	Hefting
	// Dazed leaves him harmless, and open to the sword.
	Dazed
	// Dived is out of reach, and about to come up where it now is.
	Dived
	// Sweeping is a move of several beats.
	Sweeping
)

// Ogre is the lord of the lair. He covers the three by three squares round At.
type Ogre struct {
	Body
	Health int32
	Action Action
	// Quarry is the character that he is after. The other can strike his back.
	Quarry sim.Seat

	// Timer counts the ticks of stalking, the squares left of a charge, or the
	// ticks left of any other action.
	Timer  int32
	taunts int32
	// grudge is the time for which arrows can't draw him off one who stabbed him.
	grudge int32
	bout
}

// Enraged is true once he has lost half his health, or high on the ladder a quarter.
func (o Ogre) Enraged() bool { return o.Health <= OgreHealth/2+o.temper }

// Covers reports whether p is under him.
func (o *Ogre) Covers(p sim.Point) bool {
	return o.Health > 0 && Span(o.At, p) <= 1 && o.Action != Dived
}

// Touches reports whether p is under him or against his side.
func (o *Ogre) Touches(p sim.Point) bool { return Span(o.At, p) <= 2 && o.At.Distance(p) <= 3 }

func (o *Ogre) begin(action Action, timer int32) { o.Action, o.Timer = action, timer }

func (g *Game) moveOgre() {
	o := &g.ogre
	if o.Health == 0 {
		return
	}
	if g.chars[o.Quarry].State != Alive {
		o.Quarry = g.after(o.Quarry)
	}
	o.grudge = max(o.grudge-1, 0)
	ready := o.glide()
	switch o.Action {
	case Sleeping:
		if c := g.intruder(); c != nil {
			g.wake(c)
		}
	case Stalking:
		if o.Timer++; g.Guardian() == Mother {
			g.brood()
		} else if g.Guardian() > Mother {
			g.plot(ready)
		} else if ready && !g.threaten() {
			g.stalk()
		}
		if g.rules.forParty {
			g.raiseFoot(o.At)
		} else {
			g.trample(trampleHarm, byTrampling)
		}
	case Charging:
		if ready {
			g.charge()
		}
		g.trample(chargeHarm, byCharge)
	default:
		if o.Timer--; o.Timer <= 0 {
			g.followThrough()
		}
	}
}

// intruder returns a character who is near enough to wake him, or nil. In an
// arena he is deaf to those outside its walls.
func (g *Game) intruder() *Character {
	switch scent := g.scentAt(g.ogre.At); {
	case g.Shootable() && (scent == 0 || scent > wakeRange):
		return nil
	case g.level.EndsInAFight():
		return g.nearestCharacter(g.ogre.At, wakeRange)
	default:
		return g.nearestCharacter(g.ogre.At, huntRange)
	}
}

func (g *Game) wake(c *Character) {
	g.ogre.Quarry = c.Seat
	g.ogre.begin(Stalking, 0)
	g.emit(OgreRoared, c.Seat, g.ogre.At, int32(Stalking))
}

// threaten begins the warning of whichever attack suits, if he is ready for one.
func (g *Game) threaten() bool {
	o := &g.ogre
	quarry := g.chars[o.Quarry].At
	gap, way := quarry.Sub(o.At), Towards(o.At, quarry)
	switch distance := Span(o.At, quarry); {
	case o.Timer < stalkTime || distance > throwRange:
		return false
	case o.throws > 0: // The crab owes a throw.
		o.begin(Hefting, warningTime)
	case distance < stompRadius:
		o.begin(Rearing, warningTime)
	case min(abs(gap.X), abs(gap.Y)) <= 1 && g.runUp(way) >= distance-1:
		o.begin(Pawing, warningTime)
	case o.Timer >= throwAfter:
		o.begin(Hefting, warningTime)
	default:
		return false
	}
	o.Facing = way
	g.warn()
	return true
}

// followThrough ends a warning with its attack, or a daze.
func (g *Game) followThrough() {
	switch o := &g.ogre; o.Action {
	case Pawing:
		o.begin(Charging, chargeRange)
	case Rearing:
		for i := range g.chars {
			if c := &g.chars[i]; g.ogreThreatens(c.At) {
				g.hurt(c, g.fierce(stompHarm), o.At, byStomp)
			}
		}
		g.crash(windedTime)
	case Dived:
		g.emerge()
	case Hefting, Sweeping:
		if g.Guardian() > Mother {
			g.makeMove()
			return
		}
		g.throw()
		o.Quarry = g.after(o.Quarry) // He has tired of one that he can't catch.
		o.begin(Stalking, 0)
	default:
		o.begin(Stalking, 0)
	}
}

func (g *Game) charge() {
	o := &g.ogre
	if o.Timer == 0 || !g.ogreFits(o.At, o.Facing) {
		g.crash(dazedTime)
		return
	}
	o.Timer--
	g.lumber(o.Facing, chargeSpeed)
}

func (g *Game) crash(daze int32) {
	o := &g.ogre
	o.begin(Dazed, daze)
	g.emit(OgreCrashed, o.Quarry, o.At, 0)
	if g.Guardian() == Crab {
		o.throws = 1 // That turns it on the other, so each has a turn at its back.
	}
	if !o.Enraged() || g.Guardian() > Mother {
		return
	}
	for range g.crowded(rageRats) {
		way := compass(g.rand.Below(compassPoints))
		g.spawn(Rat, o.At.Add(Vector{X: way.X * (stompRadius + 1), Y: way.Y * (stompRadius + 1)}.Square()), o.At, 0)
	}
}

// quarryPoint returns the point of the compass on which his quarry lies.
func (g *Game) quarryPoint() (aim int32) {
	gap, best := g.chars[g.ogre.Quarry].At.Sub(g.ogre.At), sim.Fixed(0)
	for point := range int32(compassPoints) {
		way := compass(point)
		if along := way.X*sim.Fixed(gap.X) + way.Y*sim.Fixed(gap.Y); along > best {
			best, aim = along, point
		}
	}
	return aim
}

// throwFan throws at the quarry, and to either side of it.
func (g *Game) throwFan(kind ShotKind, harm int32) {
	aim, spread := g.quarryPoint(), int32(1)
	if g.ogre.Enraged() {
		spread++
	}
	for point := aim - spread; point <= aim+spread; point++ {
		g.launch(kind, g.ogre.At, compass((point+compassPoints)%compassPoints), g.fierce(harm))
	}
}

// ogreThreatens reports whether the stomp or charge that the ogre has begun, or is
// warning of, will cover p.
func (g *Game) ogreThreatens(p sim.Point) bool {
	o := &g.ogre
	gap := p.Sub(o.At)
	switch {
	case o.Health == 0:
		return false
	case o.Action == Rearing:
		return inCircle(gap, stompRadius)
	case o.Action == Pawing, o.Action == Charging:
		way := sim.Point{}.Step(o.Facing)
		along, aside := gap.X*way.X+gap.Y*way.Y, gap.X*way.Y+gap.Y*way.X
		return abs(aside) <= 1 && along >= -1 && along <= g.runUp(o.Facing)+1
	default:
		return false
	}
}
