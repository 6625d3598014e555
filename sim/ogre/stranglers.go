package ogre

// lash seizes a character in line, but only one who has a friend to help, and only one at a time.
func (g *Game) lash(m *Monster) bool {
	c := g.inLine(m.At, lashReach)
	if c == nil || c.Grace > 0 || g.captive().Seized > 0 || g.Living().Count() < Pair || g.warded(c.At) {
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

// captive returns the character who is seized, if any is.
func (g *Game) captive() *Character {
	for i := range g.chars {
		if g.chars[i].Seized > 0 {
			return &g.chars[i]
		}
	}
	return &g.chars[1]
}

func (g *Game) squeeze(m *Monster) {
	c := g.captive()
	if c.Seized%gripPulse == 0 {
		g.hurt(c, gripHarm, m.At, byStrangler)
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
