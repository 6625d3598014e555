package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// How the bot behaves as one of a party.
const (
	// It takes the short cut to friends who need it from further than this.
	rejoinRange = 30
	// It leaves food to a hungrier friend who is this near.
	shareRange = 16
	// wailRange is how near a ghost wants a monster before it wails.
	wailRange = 2
)

func (b *bot) watchParty() {
	for who := range b.game.cast() {
		c := &b.game.chars[who]
		if b.friends[who].watch(c.At, b.game.clock); c.From != c.At {
			b.walked[who] = b.game.clock
		}
	}
}

// still returns for how long a character has not moved.
func (b *bot) still(who sim.Seat) int32 { return b.game.clock - b.friends[who].moved }

// foothold is the square from which the bot plans. A ghost may be out over a pool.
func (b *bot) foothold() sim.Point {
	if c := &b.game.chars[b.seat]; c.State != ogre.Dead {
		return c.At
	}
	return b.level.Starts[0]
}

// mindParty sees to all that takes the place of a living hero's usual step.
func (b *bot) mindParty(c *ogre.Character) (in sim.Input, settled bool) {
	g := b.game
	switch distance, _ := g.Stray(c.Seat); {
	case !g.ForParty():
		return sim.Idle, false
	case c.State == ogre.Below, c.Rejoining > 0:
		return sim.Idle, true
	case distance > rejoinRange && g.Throng(c.At, engageRange) == 0 && b.missed(c):
		return ogre.Rejoin, true
	case c.State == ogre.Dead:
		return b.haunt(c), true
	}
	return sim.Idle, false
}

// missed reports whether the others are at something that wants c, and c is not.
func (b *bot) missed(c *ogre.Character) bool {
	g := b.game
	if _, waiting := g.Patience(); waiting || c.State == ogre.Dead {
		return true
	}
	if b.hunted() {
		return ogre.Span(c.At, g.ogre.At) > rejoinRange
	}
	for i, w := range g.Works() {
		if w.Stirred > 0 && !g.AtWork(&g.level.Mechanisms[i], c.At) {
			return true
		}
	}
	return false
}

// haunt keeps a ghost by its nearest friend, and wails at what comes for them.
func (b *bot) haunt(c *ogre.Character) sim.Input {
	g := b.game
	if c.Cooldown == 0 && g.Throng(c.At, wailRange) > 0 {
		return ogre.Ability
	}
	b.errand = b.errandNear(c, g.partner(c).At, followGap)
	if path := b.errand.path; len(path) > 1 {
		b.errand.path = path[1:]
		return ogre.Step(ogre.Towards(c.At, path[1]))
	}
	return sim.Idle
}

// fetchGhost goes for a dead friend's cross, unless another is much nearer and on the move.
func (b *bot) fetchGhost(c *ogre.Character) (errand, bool) {
	g := b.game
	wanted := false
	for who := range (g.InPlay() &^ g.Living()).Each {
		// One who has left their keys would only fall again.
		wanted = wanted || g.clock-b.walked[who] < desertedTime
	}
	if !g.ForParty() || !wanted {
		return errand{}, false
	}
	e, found := b.seek(c, tile.Cross)
	for who := range g.Living().Each {
		if found && who != c.Seat && b.still(who) < dawdleTime {
			cross := e.path[len(e.path)-1]
			found = g.chars[who].At.Distance(cross)+closeRange > c.At.Distance(cross)
		}
	}
	return e, found
}

// hungriest reports whether no friend nearby has less energy than c.
func (b *bot) hungriest(c *ogre.Character) bool {
	for who := range b.game.Living().Each {
		if other := &b.game.chars[who]; other.Energy < c.Energy && ogre.Span(other.At, c.At) <= shareRange && b.still(who) < desertedTime/4 {
			return false
		}
	}
	return true
}

// lead makes the next move of a plan for one.
func (b *bot) lead(c *ogre.Character) errand {
	if a := &b.advice; c.At == a.From {
		return errand{purpose: travelling, path: []sim.Point{c.At, c.At.Step(a.Way)}}
	}
	return b.errandNear(c, b.advice.From, 0)
}

// ping returns one that a friend has made.
func (b *bot) ping(c *ogre.Character) (ogre.Mark, bool) {
	for who := range b.game.InPlay().Each {
		if m, marked := b.game.Mark(who); marked && who != c.Seat {
			return m, true
		}
	}
	return ogre.Mark{}, false
}

// swordBearer returns whoever has the sword, or nil.
func (g *sight) swordBearer() *ogre.Character {
	for who := range g.InPlay().Each {
		if g.chars[who].HasSword {
			return &g.chars[who]
		}
	}
	return nil
}
