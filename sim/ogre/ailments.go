package ogre

import "github.com/schloorp/schloorp/sim"

// ailments is what heroes have done to a monster, and what it has hold of.
type ailments struct {
	// These are times left.
	Stunned, Chilled, Burning int32
	// hardened is the time for which no boon can stun it again.
	hardened int32
	// stunner and burner are the heroes to thank.
	stunner, burner sim.Seat
	// spotted has the heroes for whom a friend has marked it.
	spotted sim.SeatSet
	// Gripping is true of a strangler that holds whichever character is Seized.
	Gripping bool
}

func (g *Game) stun(m *Monster, by *Character, time int32) {
	g.release(m)
	m.Stunned, m.stunner, m.Awake, m.poised = max(m.Stunned, time), by.Seat, true, false
}

// jolt is a stun that a boon gives for nothing. A monster soon hardens to those, or none would ever strike.
func (g *Game) jolt(m *Monster, by *Character, time int32) {
	if m.hardened == 0 {
		g.stun(m, by, time)
		m.hardened = hardenTime
	}
}

func (g *Game) afflict(m *Monster, shot boons, by *Character) {
	if shot.has(frost) {
		m.Chilled = chillTime
	}
	if shot.has(ember) {
		m.Burning, m.burner = burnTime, by.Seat
	}
	if shot.has(spotter) {
		m.spotted |= g.everybody() &^ sim.SeatSet(0).With(by.Seat)
	}
	if shot.has(deepFreeze) && by.From == by.At || shot.has(harpoon) && Span(by.At, m.At) >= harpoonRange {
		g.jolt(m, by, freezeTime)
	}
}

// ail runs a monster's ailments for a tick, and reports whether they cost it its turn.
func (g *Game) ail(m *Monster) (held bool) {
	if m.Burning > 0 {
		if m.Burning--; g.clock%pulseTime == 0 {
			by := &g.chars[m.burner]
			g.harm(m, by.might(g.rules.potency.burn), by)
		}
	}
	m.Stunned, m.Chilled, m.hardened = max(m.Stunned-1, 0), max(m.Chilled-1, 0), max(m.hardened-1, 0)
	switch {
	case m.health == 0:
	case m.Gripping:
		g.squeeze(m)
	case m.Stunned > 0:
		m.glide()
	default:
		return m.Chilled%2 == 1
	}
	return true
}

// sharpened adds to a hero's harm all that the monster's state lends it.
func (g *Game) sharpened(m *Monster, harm int32, by *Character) int32 {
	combined := m.Stunned > 0 && m.stunner != by.Seat
	if combined {
		harm = harm * comboPercent / 100
		g.emit(Combined, by.Seat, m.At, 0)
	}
	if m.spotted.Has(by.Seat) {
		harm = harm * spotPercent / 100
	}
	if by.boons.has(shatter) && (m.Stunned > 0 || m.Chilled > 0) {
		harm = harm * shatterPercent / 100
	}
	if by.bonds[hunt] > 0 && m.health > g.vigour(m.Kind)/2 {
		harm = harm * (100 + by.bonds[hunt]*ambushPercent) / 100
	}
	if m.Chilled > 0 {
		harm = harm * (100 + by.bonds[ice]*brittlePercent) / 100
	}
	harm = harm * g.knack(by, Gunner) / 100
	if by.boons.has(deathmark) && m.health-g.blunted(harm) < g.vigour(m.Kind)*doomPercent/100 {
		harm = max(harm, m.health*g.odds().health/100+1)
	}
	g.annals.deeds[by.Seat].Dealt += int(harm)
	return harm
}

// chill slows all that is near a square.
func (g *Game) chill(at sim.Point, reach, time int32) {
	for i := range g.monsters {
		// It loses its turn while the count is odd, so renewing must not upset that.
		if m := &g.monsters[i]; m.Awake && Span(m.At, at) <= reach && m.Chilled < time-1 {
			m.Chilled = time - m.Chilled%2
		}
	}
	if g.guardianWithin(at, reach) {
		g.galled.Chilled = max(g.galled.Chilled, time)
	}
}

// GuardianAils reports whether the guardian burns, and whether it is chilled.
func (g *Game) GuardianAils() (burning, chilled bool) {
	return g.galled.Burning > 0, g.galled.Chilled > 0
}

// afflictGuardian is afflict for a shot that has hit the Ogre, under rules in which he feels it.
func (g *Game) afflictGuardian(s *Shot, at sim.Point) {
	if !g.rules.builds {
		return
	}
	a := &g.galled
	g.explode(s, at, a.Burning > 0 || a.Chilled > 0)
	if s.boons.has(frost) {
		a.Chilled = max(a.Chilled, chillTime)
	}
	if s.boons.has(ember) {
		a.Burning, a.burner = burnTime, s.Owner
	}
	if s.boons.has(spotter) {
		a.spotted |= g.everybody() &^ sim.SeatSet(0).With(s.Owner)
	}
}

// ailGuardian runs the guardian's ailments for a tick.
func (g *Game) ailGuardian() {
	a := &g.galled
	if a.Burning > 0 && g.clock%pulseTime == 0 && g.ogre.Health > 0 {
		by := &g.chars[a.burner]
		g.pelt(by, by.might(g.rules.potency.burn))
	}
	a.Burning, a.Chilled = max(a.Burning-1, 0), max(a.Chilled-1, 0)
}

// sharpenedOnGuardian is sharpened for the Ogre, who feels less of it.
func (g *Game) sharpenedOnGuardian(harm int32, by *Character) int32 {
	percent := g.knack(by, Gunner) + by.bonds[hunt]*slayerPercent
	if g.galled.spotted.Has(by.Seat) {
		percent += (spotPercent - 100) / guardianShare
	}
	if by.boons.has(shatter) && g.galled.Chilled > 0 {
		percent += (shatterPercent - 100) / guardianShare
	}
	if g.galled.Chilled > 0 {
		percent += by.bonds[ice] * brittlePercent
	}
	if by.boons.has(deathmark) {
		percent += doomGuardianPercent - 100
	}
	harm = harm * percent / 100
	g.annals.deeds[by.Seat].Dealt += int(harm)
	return harm
}
