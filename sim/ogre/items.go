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
	if other := g.partner(c); count != nil && *other.upgrade(item) < *count {
		gainer, count = other, other.upgrade(item)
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
		c.Energy = min(c.Energy+g.rules.food, MaxEnergy)
	case tile.Gem:
		c.Score += g.rules.points.gem
		c.tally.Gems++
	case tile.Cross:
		g.takeCross(c)
	case tile.Sword:
		c.HasSword = true
	default:
		*count++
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
