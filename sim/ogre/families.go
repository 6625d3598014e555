package ogre

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
)

// family is a kind of boon. A hero with two of one has its bond, and with four a deep bond.
type family uint8

const (
	noFamily family = iota
	fire
	ice
	storm
	hunt
	iron
	kin
	families
)

// bondSize is how many boons of a family make each depth of its bond.
const (
	bondSize    = 2
	deepestBond = 2
	// deepStrength is how many times as strong a deep bond is.
	deepStrength = 3
)

// shrugged is the percentage of a blow that gets through a bond of some strength.
func shrugged(strength int32) int32 { return 100 * 100 / (100 + strength*hardinessPercent) }

// Family is a kind of boon, in words.
type Family struct {
	Name string
	// Bond is what two of it give, and Deep what four do.
	Bond, Deep string
	// Hero counts as having one of it already. It is NoHero for some.
	Hero Hero
}

var familyRows = [families]Family{
	fire: {
		"Fire", fmt.Sprintf("One shot in %d explodes, over %d squares.", blazeVolleys, blazeRadius),
		fmt.Sprintf("One shot in %d explodes.", blazeVolleys/deepStrength), Gunner,
	},
	ice: {
		"Ice", fmt.Sprintf("All within %d squares is chilled, and takes %s.", iceRange, more(100+brittlePercent)),
		fmt.Sprintf("What is chilled takes %s from you.", more(100+deepStrength*brittlePercent)), NoHero,
	},
	storm: {
		"Storm", fmt.Sprintf("Every %s, lightning strikes and stuns %d monsters.", lasting(stormTime), stormLeaps),
		fmt.Sprintf("Lightning strikes every %s.", lasting(stormTime/deepStrength)), Witch,
	},
	hunt: {
		"Hunt", fmt.Sprintf("%s harm to monsters above half health, and %s to guardians.", more(100+ambushPercent), more(100+slayerPercent)),
		fmt.Sprintf("%s harm to monsters above half health, and %s to guardians.", more(100+deepStrength*ambushPercent), more(100+deepStrength*slayerPercent)), Thief,
	},
	iron: {
		"Iron", fmt.Sprintf("Blows cost you %d%% less.", 100-shrugged(1)),
		fmt.Sprintf("Blows cost you %d%% less.", 100-shrugged(deepStrength)), Warden,
	},
	kin: {
		"Kin", fmt.Sprintf("Within %d squares of a friend, blows cost you both %d%% less.", kinRange, 100-shrugged(1)),
		fmt.Sprintf("Near a friend, blows cost you both %d%% less.", 100-shrugged(deepStrength)), NoHero,
	},
}

// Families lists them, if these rules have any.
func (g *Game) Families() []Family {
	if !g.rules.builds {
		return nil
	}
	all := familyRows
	return all[fire:]
}

// Bond is how far a hero has gone into a family.
type Bond struct {
	Family
	// Count is how many of it they have, and Depth 0 for no bond, 1 for its bond, and 2 for a deep one.
	Count, Depth int
}

// Bonds lists the families that a hero has any of.
func (g *Game) Bonds(who sim.Seat) (bonds []Bond) {
	c := &g.chars[who]
	for f := fire; f < families && g.rules.builds; f++ {
		if n := c.kindred(f); n > 0 {
			bonds = append(bonds, Bond{Family: familyRows[f], Count: int(n), Depth: int(min(n/bondSize, deepestBond))})
		}
	}
	return bonds
}

// kindred counts a hero's boons of a family.
func (c *Character) kindred(f family) (n int32) {
	if c.Hero != NoHero && familyRows[f].Hero == c.Hero {
		n++
	}
	for b := range boon(len(boonRows)) {
		if boonRows[b].family == f && c.boons.has(b) {
			n++
		}
	}
	return n
}

// bestow gives a hero boons, and the bonds that come of them.
func (g *Game) bestow(c *Character, gained boons) {
	c.boons, c.mastery = c.boons.and(gained), 0
	for b := steam; b <= hearth; b++ {
		if c.boons.has(b) {
			c.mastery++
		}
	}
	for f := fire; f < families && g.rules.builds; f++ {
		c.bonds[f] = [...]int32{0, 1, deepStrength}[min(c.kindred(f)/bondSize, deepestBond)]
	}
}

// partyBoons returns all that the heroes in the run have between them.
func (g *Game) partyBoons() (all boons) {
	for who := range g.Company().Each {
		all = all.and(g.held(&g.chars[who]))
	}
	return all
}

// canCombine reports whether a hero would be offered a combined boon, if they also had extra.
func (g *Game) canCombine(c *Character, b boon, extra boons) bool {
	row, own := &boonRows[b], g.held(c).and(extra)
	all := own
	if row.duet {
		all = all.and(g.partyBoons())
	}
	one, other := row.parts[0], row.parts[1]
	return g.suits(b, own) && (own.has(one) && all.has(other) || own.has(other) && all.has(one))
}
