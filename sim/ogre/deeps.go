package ogre

// Delving reports whether this is a run of the Deeps.
func (g *Game) Delving() bool { return g.rules.delving }

// Region names the part of the Deeps that the level is in, as its file does.
func (g *Game) Region() string { return g.level.Region.String() }

func (g *Game) grain() int32 {
	if g.Delving() {
		return grain
	}
	return 1
}

// HasDepths reports whether the level can hold more than the classic objects.
func (g *Game) HasDepths() bool { return g.level.Format > 1 || g.Delving() }

// runDepths is the part of a tick that a classic level in the campaign has no use for.
func (g *Game) runDepths() {
	for i := range g.chars {
		c := &g.chars[i]
		if c.State == Away {
			continue
		}
		c.Cooldown, c.avenging = max(c.Cooldown-1, 0), max(c.avenging-1, 0)
		c.Flurry, c.wardMending = max(c.Flurry-1, 0), max(c.wardMending-1, 0)
		if g.clock%2 == 0 && g.inComradeship(c) { // Half as fast again.
			c.Cooldown = max(c.Cooldown-1, 0)
		}
		if g.runWindUp(c); c.State == Alive {
			g.runBoons(c)
			g.endanger(c)
		}
	}
	g.ailGuardian()
	g.runZones()
	g.runMechanisms()
	g.guideShots()
}

// Short reports whether this is a run of one region.
func (g *Game) Short() bool { return g.rules.short }
