package ogre

import "github.com/schloorp/schloorp/sim"

// ailments is what heroes have done to a monster, and what it has hold of.
type ailments struct {
	// These are times left.
	Stunned, Chilled, Burning int32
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
	return harm
}

// sharpenedOnGuardian is sharpened for the Ogre.
func (g *Game) sharpenedOnGuardian(harm int32, by *Character) int32 { return harm }

// noteChampion credits a hero with a champion slain.
func (g *Game) noteChampion(by *Character) {}
