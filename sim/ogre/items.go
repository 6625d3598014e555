package ogre

import "github.com/schloorp/schloorp/sim/ogre/tile"

// upgrade returns the count that an item adds to, or nil.
func (c *Character) upgrade(item tile.Tile) *int32 {
	switch item {
	case tile.Shield:
		return &c.Armour
	case tile.FirePower:
		return &c.FirePower
	case tile.FireSpeed:
		return &c.FireSpeed
	default:
		return nil
	}
}

// pickUp takes the item under a character. An upgrade goes to the partner if
// they have fewer of it, so that the one in front doesn't get them all. What
// would do no good stays where it is.
func (g *Game) pickUp(c *Character, item tile.Tile) {
	gainer, count := c, c.upgrade(item)
	for who := range g.InPlay().Each {
		if other := &g.chars[who]; count != nil && *other.upgrade(item) < *count {
			gainer, count = other, other.upgrade(item)
		}
	}
	if count != nil && *count == MaxUpgrade || item == tile.Food && c.Energy == MaxEnergy {
		return
	}
	g.board.Set(c.At, tile.Floor)
	if item == tile.Potion {
		g.drink(c)
		return
	}
	g.emit(PickedUp, gainer.Seat, c.At, int32(item))
	g.afterPickUp(c, item)
	switch item {
	case tile.Key:
		g.keys |= g.level.Lock(c.At)
		c.Score += g.rules.points.key
	case tile.Food:
		g.eat(c)
	case tile.Gem:
		c.Score += g.rules.points.gem
		c.tally.Gems++
	case tile.Cross:
		g.takeCross(c)
	case tile.Sword:
		c.HasSword = true
	default:
		g.improve(gainer, item)
	}
}

// eat feeds a character, and in a large party leaves something for each friend.
func (g *Game) eat(c *Character) {
	c.Energy = min(c.Energy+g.Food(), MaxEnergy)
	for i := range g.chars {
		if other := &g.chars[i]; other != c {
			g.heal(other, g.rules.food*g.odds().leftovers/100)
		}
	}
}

// improve gives an upgrade. In a party it is for every seat, so that nobody has to
// race for it, and a late comer is not left without.
func (g *Game) improve(gainer *Character, item tile.Tile) {
	for i := range g.chars {
		if c := &g.chars[i]; c == gainer || g.rules.forParty {
			*c.upgrade(item) = min(*c.upgrade(item)+1, MaxUpgrade)
		}
	}
}

// drink changes a character's energy by chance. A potion never kills.
func (g *Game) drink(c *Character) {
	change := potionLeast + g.rand.Below(potionMost-potionLeast)
	if change >= 0 {
		change++
	}
	change = min(max(change, 1-c.Energy), MaxEnergy-c.Energy)
	c.Energy += change
	g.emit(Drank, c.Seat, c.At, change)
}
