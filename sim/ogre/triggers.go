package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// This file has what boons and bonds do as time passes, and when something happens to a hero.

// runBoons runs those that act by themselves.
func (g *Game) runBoons(c *Character) {
	if c.boons.has(familiar) && g.clock%familiarTime == 0 {
		if c.boons.has(chainLightning) {
			g.lightning(c, familiarRange, chainLeaps, familiarHarm, (*Game).jolt, joltTime)
		} else if m := g.NearestMonster(c.At, familiarRange, sim.Point{}); m != nil && m.Awake {
			g.emitFrom(Stung, c.Seat, m.At, c.At, 0)
			g.harm(m, c.might(familiarHarm), c)
		}
	}
	if c.boons.has(hotHeels) && c.From != c.At && c.Lag > sim.One-c.Speed {
		g.kindle(c, c.From, 0)
	}
	if strength := c.bonds[storm]; strength > 0 && g.clock%(stormTime/strength) == 0 {
		g.lightning(c, stormRange, stormLeaps, stormHarm, (*Game).jolt, joltTime)
	}
	if g.clock%pulseTime != 0 {
		return
	}
	if c.boons.has(tether) || c.boons.has(liveWire) {
		g.runTether(c)
	}
	if c.boons.has(comet) {
		g.ravage(&Zone{Kind: Flames, At: c.At, Radius: cometRadius, Owner: c.Seat}, c.might(cometHarm))
	}
	if c.bonds[ice] > 0 {
		g.chill(c.At, iceRange, chillTime)
	}
}

func (g *Game) kindle(c *Character, at sim.Point, radius int32) {
	g.addZone(Zone{Kind: Flames, At: at, Radius: radius, Left: flameTime + radius*second/2, Owner: c.Seat, harm: c.might(g.rules.potency.flame)})
}

// burst is a small blast on the next tick, when no monster is in mid-move.
func (g *Game) burst(c *Character, at sim.Point, radius, harm int32) {
	g.addZone(Zone{Kind: Bomb, At: at, Radius: radius, Left: 1, Owner: c.Seat, harm: c.might(harm)})
}

func (g *Game) afterKill(c *Character, m *Monster) {
	g.annals.deeds[c.Seat].Kills++
	if c.boons.has(bursting) {
		g.burst(c, m.At, g.rules.potency.burstRadius, g.rules.potency.burst)
	}
	if c.boons.has(wildfire) {
		g.kindle(c, m.At, wildfireRadius)
	}
	if c.boons.has(avalanche) && m.Chilled > 0 {
		g.addZone(Zone{Kind: Shock, At: m.At, Radius: avalancheRadius, Left: 1, Owner: c.Seat, harm: avalancheHarm})
	}
	if c.boons.has(momentum) {
		c.Cooldown = max(c.Cooldown-momentumTime, 0)
	}
	if !m.unpaid || !g.rules.healsAreEarned {
		g.feedOn(c, m)
	}
}

// feedOn gives what a kill gives of energy.
func (g *Game) feedOn(c *Character, m *Monster) {
	if c.boons.has(leech) {
		if c.kills = (c.kills + 1) % leechKills; c.kills == 0 {
			g.heal(c, g.rules.potency.leech)
		}
	}
	if c.boons.has(bloodlust) && Span(c.At, m.At) <= blankRange {
		g.heal(c, lustEnergy)
	}
	weakest := c
	for i := range g.chars {
		other := &g.chars[i]
		if other.boons.has(mending) && g.rules.healsAreEarned {
			other.earned = min(other.earned+earnedEnergy, mostEarned)
		}
		if other.State == Alive && other.Energy < weakest.Energy && Span(other.At, c.At) <= kinRange {
			weakest = other
		}
	}
	if c.boons.has(hearth) {
		g.heal(weakest, hearthEnergy)
	}
}

func (g *Game) afterPickUp(c *Character, item tile.Tile) {
	switch {
	case item == tile.Gem && c.boons.has(magpie):
		c.Cooldown = 0
		g.heal(c, g.rules.potency.magpie)
	case item == tile.Food && c.boons.has(sharedMeal) && g.friend(c) != nil:
		g.heal(g.friend(c), g.Food())
	}
	if item == tile.Gem && g.partyBoons().has(banquet) {
		for i := range g.chars {
			g.heal(&g.chars[i], banquetEnergy)
		}
	}
}

// afterAbility gives more for a slow ability than for a quick one.
func (g *Game) afterAbility(c *Character, at sim.Point) {
	other, cooldown := g.friend(c), g.cooldown(c)
	if c.boons.has(nova) {
		for point := range int32(compassPoints) {
			g.loose(c, point, g.rules.potency.nova)
		}
	}
	if c.boons.has(scorch) {
		g.kindle(c, at, scorchRadius)
	}
	if c.boons.has(coldSnap) {
		g.chill(c.At, snapRange, snapTime)
	}
	for who := range g.Living().Each {
		if c.boons.has(chorus) && who != c.Seat {
			g.shock(c, g.chars[who].At, chorusRadius, chorusHarm)
		}
	}
	if other == nil {
		return
	}
	if c.boons.has(echo) {
		other.Cooldown = max(other.Cooldown-cooldown*2/3, 0)
	}
	// Or two could stand where nothing can get at them until they were well.
	if c.boons.has(mending) && Span(c.At, other.At) <= throwReach && g.hunted(c) {
		energy := g.rules.potency.mend * cooldown / (4 * second)
		if g.rules.healsAreEarned {
			energy = min(energy, c.earned)
			c.earned -= energy
		}
		g.heal(other, energy)
	}
}

// hunted reports whether a monster near c is awake, and has a way to either of them.
func (g *Game) hunted(c *Character) bool {
	for i := range g.monsters {
		if m := &g.monsters[i]; m.health > 0 && m.Awake && Span(m.At, c.At) <= throwReach && g.scentAt(m.At) > 0 {
			return true
		}
	}
	return false
}

// wardsOff spends a hero's ward on a blow, if it is whole.
func (g *Game) wardsOff(c *Character) bool {
	if !c.Warded() {
		return false
	}
	c.wardMending, c.Grace = wardTime, max(c.Grace, wardGrace)
	g.emit(Deflected, c.Seat, c.At, 0)
	if c.boons.has(ironMaiden) {
		c.wardMending /= 2
		g.addZone(Zone{Kind: Shock, At: c.At, Radius: maidenRadius, Left: 1, Owner: c.Seat, harm: g.rules.potency.thorns})
	}
	return true
}

// Warded reports whether the next blow on a hero will be stopped.
func (c *Character) Warded() bool { return c.boons.has(ward) && c.wardMending == 0 }

// reel is what a blow sets off, before it is known to be fatal.
func (g *Game) reel(c *Character) {
	c.Grace, c.Cooldown = g.calling(c).grace, max(c.Cooldown-g.calling(c).spite, 0)
	for i := range g.chars {
		other := &g.chars[i]
		if other != c && other.boons.has(avenger) {
			other.avenging = avengeTime
		}
		if other.boons.has(vendetta) && other.State == Alive {
			g.addZone(Zone{Kind: Shock, At: c.At, Radius: maidenRadius, Left: 1, Owner: other.Seat, harm: g.rules.potency.thorns})
		}
	}
	if c.boons.has(thorns) {
		g.burst(c, c.At, thornsRadius, g.rules.potency.thorns)
	}
	if c.Energy > 0 || !c.boons.has(secondWind) || c.windSpent {
		return
	}
	c.windSpent, c.Grace = true, revivalGrace
	if !c.boons.has(phoenix) {
		g.heal(c, g.rules.potency.wind)
		return
	}
	g.heal(c, phoenixEnergy)
	g.burst(c, c.At, phoenixRadius, phoenixHarm)
}
