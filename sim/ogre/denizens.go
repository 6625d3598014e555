package ogre

import "github.com/schloorp/schloorp/sim"

// ailments is what heroes have done to a monster, and what it has hold of.
type ailments struct {
	// These are times left.
	Stunned, Chilled, Burning int32
	// stunner and burner are the heroes to thank.
	stunner, burner sim.Seat
	// spotted is true for a hero whose partner has marked it.
	spotted [sim.Seats]bool
	// Gripping is true of a strangler that holds whichever character is Seized.
	Gripping bool
}

// Poised reports whether the monster is warning of an attack.
func (m Monster) Poised() bool { return m.poised }

// StrikesWithin reports whether the attack that it is warning of comes within so many ticks.
func (m Monster) StrikesWithin(ticks int32) bool { return m.poised && m.rest <= ticks }

// Guarding reports whether shots at the monster's front glance off its shield.
func (m Monster) Guarding() bool { return m.Kind == Shieldbearer && !m.poised && m.Stunned == 0 }

// harm wounds or slays a monster.
func (g *Game) harm(m *Monster, harm int32, by *Character) {
	combined := m.Stunned > 0 && m.stunner != by.Seat
	if combined {
		harm = harm * comboPercent / 100
		g.emit(Combined, by.Seat, m.At, 0)
	}
	if m.spotted[by.Seat] {
		harm = harm * spotPercent / 100
	}
	if by.Seized == 0 {
		g.release(m)
	}
	if m.Health <= harm {
		g.slay(m, by)
		return
	}
	m.Health, m.Awake = m.Health-harm, true
	g.emit(Struck, by.Seat, m.At, 0)
}

func (g *Game) stun(m *Monster, by *Character, time int32) {
	g.release(m)
	m.Stunned, m.stunner, m.Awake, m.poised = max(m.Stunned, time), by.Seat, true, false
}

func (g *Game) afflict(m *Monster, shot boons, by *Character) {
	if shot.has(frost) {
		m.Chilled = chillTime
	}
	if shot.has(ember) {
		m.Burning, m.burner = burnTime, by.Seat
	}
	if shot.has(spotter) {
		m.spotted[by.Seat.Other()] = true
	}
}

// ail runs a monster's ailments for a tick, and reports whether they cost it its turn.
func (g *Game) ail(m *Monster) (held bool) {
	if m.Burning > 0 {
		if m.Burning--; g.clock%pulseTime == 0 {
			by := &g.chars[m.burner]
			g.harm(m, by.might(burnHarm), by)
		}
	}
	m.Stunned, m.Chilled = max(m.Stunned-1, 0), max(m.Chilled-1, 0)
	switch {
	case m.Health == 0:
	case m.Gripping:
		g.squeeze(m)
	case m.Stunned > 0:
		m.glide()
	default:
		return m.Chilled%2 == 1
	}
	return true
}

// scheme does what only the monsters of format 2 do, and reports whether that
// took the monster's turn. Otherwise it hunts and bites like any other.
func (g *Game) scheme(m *Monster) bool {
	switch m.Kind {
	case Strangler:
		return g.lash(m)
	case Mender:
		return g.mend(m) || g.keepAway(m)
	case Lobber:
		return g.bombard(m) || g.keepAway(m)
	default:
		return false
	}
}

// faceFoe keeps a shield towards the nearer character, and so bares it to the other.
func (g *Game) faceFoe(m *Monster) {
	if c := g.nearestCharacter(m.At, scentRange); c != nil {
		m.Facing = Towards(m.At, c.At)
	}
}

// windUp begins a warning, and reports false until that is over.
func (g *Game) windUp(m *Monster) (ready bool) {
	if m.poised = !m.poised; m.poised {
		m.rest = g.rules.breeds[m.Kind].warning
	} else {
		m.rest = g.rules.breeds[m.Kind].rest
	}
	return !m.poised
}

// lash seizes a character in line, but only one whose partner is free to help.
func (g *Game) lash(m *Monster) bool {
	c := g.inLine(m.At, lashReach)
	if c == nil || c.Grace > 0 || c.Seized > 0 || g.partner(c).Seized > 0 || g.partner(c).State != Alive || g.warded(c.At) {
		return false
	}
	if way := Towards(m.At, c.At); way != m.Facing {
		m.Facing, m.poised = way, false
	}
	if g.windUp(m) {
		m.Gripping, c.Seized = true, gripTime
		g.emitFrom(Caught, c.Seat, c.At, m.At, 0)
	} else {
		g.addZone(Zone{Kind: Lash, At: m.At, Radius: lashReach, Left: m.rest, way: m.Facing})
	}
	return true
}

// captive returns the character who is seized, if either is.
func (g *Game) captive() *Character {
	if g.chars[0].Seized > 0 {
		return &g.chars[0]
	}
	return &g.chars[1]
}

func (g *Game) squeeze(m *Monster) {
	c := g.captive()
	if c.Seized%gripPulse == 0 {
		g.hurt(c, gripHarm, m.At, ByStrangler)
	}
	if c.Seized <= 1 || c.State != Alive {
		g.release(m)
	} else {
		c.Seized--
	}
}

func (g *Game) release(m *Monster) {
	if m.Gripping {
		c := g.captive()
		m.Gripping, c.Seized, c.Grace = false, 0, max(c.Grace, second/2)
		g.emitFrom(Freed, c.Seat, c.At, m.At, 0)
	}
}

// mend heals the monsters round a mender, to more than they began with.
func (g *Game) mend(m *Monster) bool {
	most := func(other *Monster) int32 { return g.vigour(other.Kind) * mendPercent / 100 }
	ailing := func(other *Monster) bool {
		return other.Kind != Mender && other.Health > 0 && other.Health < most(other) && Span(other.At, m.At) <= mendRadius
	}
	o := &g.ogre
	tendsOgre := o.Health > 0 && o.Health < OgreHealth && Span(o.At, m.At) <= mendRadius
	needed := tendsOgre
	for i := range g.monsters {
		needed = needed || ailing(&g.monsters[i])
	}
	if !needed || !g.windUp(m) {
		return needed
	}
	for i := range g.monsters {
		if other := &g.monsters[i]; ailing(other) {
			other.Health = min(other.Health+most(other)/2, most(other))
			g.emitFrom(Mended, 0, other.At, m.At, 0)
		}
	}
	mends := int32(monsterMends)
	if tendsOgre {
		o.Health, mends = o.Health+1, guardianMends
		g.emitFrom(Mended, 0, o.At, m.At, 0)
	}
	// It spends itself, so that no fight can stall.
	if m.Health -= g.vigour(Mender)/mends + 1; m.Health <= 0 {
		g.slay(m, nil)
	}
	return true
}

func (g *Game) bombard(m *Monster) bool {
	c := g.nearestCharacter(m.At, lobRange)
	if c != nil && g.windUp(m) {
		g.lob(m.At, c, ByLobber)
	}
	return c != nil
}

// keepAway holds a monster back behind the others.
func (g *Game) keepAway(m *Monster) bool {
	if scent := g.scentAt(m.At); scent == 0 || scent > standOff {
		return false
	}
	m.poised, m.rest = false, scentTime
	return true
}

// splitSlimes lets two droplets out of each slime that has just been slain.
func (g *Game) splitSlimes() {
	for i := range len(g.monsters) {
		if m := g.monsters[i]; m.Health == 0 && m.Kind == Slime {
			for d, made := sim.Up, 0; d < sim.Directions && made < 2; d++ {
				if g.spawn(Droplet, m.At.Step(m.Facing.Turn(1+int(d)*2+int(d)/2)), m.At, 0) {
					made++
				}
			}
		}
	}
}
