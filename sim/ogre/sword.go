package ogre

import "github.com/schloorp/schloorp/sim"

// taunt is all that an arrow does to the ogre: a few draw him off the other character.
func (g *Game) taunt(archer *Character, at sim.Point) {
	o := &g.ogre
	g.emit(OgreUnhurt, archer.Seat, at, 0)
	if o.Action == Sleeping {
		o.Quarry = archer.Seat
		o.begin(Stalking, 0)
	}
	// Fire left on would otherwise give the sword away, on every walk up to his back.
	sneaking := g.rules.swordSneaks && archer.HasSword && g.Living().Count() > 1
	if o.Quarry == archer.Seat || o.grudge > 0 || sneaking {
		return
	}
	if o.taunts++; o.taunts >= tauntHits {
		o.Quarry, o.taunts = archer.Seat, 0
		g.emit(OgreTaunted, archer.Seat, o.At, 0)
	}
}

// swingSword strikes on contact. He parries the one that he is after, unless
// dazed; a stroke from the other goes deep, and turns him round for a while.
func (g *Game) swingSword() {
	o := &g.ogre
	for i := range g.chars {
		c := &g.chars[i]
		if c.Swing = max(c.Swing-1, 0); c.Swing > 0 || !c.HasSword || c.State != Alive || o.Health == 0 || o.Action == Dived || !o.Touches(c.At) {
			continue
		}
		c.Swing = swordRest
		switch {
		case o.Quarry != c.Seat:
			o.Quarry, o.taunts, o.grudge = c.Seat, 0, grudgeTime
			g.stab(c, backstabWounds)
		case o.Action == Dazed:
			g.stab(c, swordWound)
		default:
			c.Swing = swordRest / 3
			g.emit(OgreParried, c.Seat, o.At, 0)
		}
	}
}

// stab wounds less deeply for each more there are to distract him.
func (g *Game) stab(c *Character, depth int32) {
	if g.rules.bluntPercent > 0 { // In parts of a wound, which would otherwise be lost to rounding.
		g.chipAway(c, depth*g.toughness(g.rules.odds[Pair-1].guardian)*(100-g.rules.bluntPercent)/100)
		return
	}
	g.wound(c, (depth*g.rules.odds[Pair-1].guardian+g.odds().guardian/2)/g.odds().guardian)
}

func (g *Game) wound(c *Character, depth int32) {
	o := &g.ogre
	if o.Health == 0 && g.rules.forParty { // Two blows can land at once.
		return
	}
	depth = min(depth*(100+g.Relents())/100, o.Health)
	o.Health -= depth
	c.Score += depth * g.rules.points.wound
	g.emit(OgreWounded, c.Seat, o.At, depth)
	if o.Health == 0 {
		for who := range g.InPlay().Each {
			g.chars[who].Score += g.rules.points.ogre
		}
		g.emit(OgreSlain, c.Seat, o.At, 0)
	}
}
