package bot

import (
	"bytes"
	"math"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// How far the bot will walk for each thing.
const (
	anyDistance      = math.MaxInt32
	gemErrand        = 16
	potionErrand     = 12
	generatorErrand  = 24
	provisionsErrand = 44
	upgradeErrand    = 120

	errandTime = second / 2 // After which it thinks again.
)

type purpose uint8

const (
	waiting purpose = iota
	// fetching is picking something up, or destroying a generator.
	fetching
	// travelling is all other walking.
	travelling
)

// errand is where the bot is going.
type errand struct {
	purpose purpose
	// path begins with the square that the character is on.
	path  []sim.Point
	until int32
}

func (e *errand) stale(c *ogre.Character, g *sight) bool {
	ogreNear := g.ogre.Health > 0 && ogre.Span(g.ogre.At, c.At) < ogreWatch
	return len(e.path) < 3 || e.path[0] != c.At || g.clock >= e.until || ogreNear || g.HasDepths() && g.Threatened(c.At)
}

func (b *bot) errandTo(why purpose, c *ogre.Character, limit int32, wanted func(sim.Point, int32) bool) (e errand, found bool) {
	path := b.findPath(c.At, limit, wanted)
	if len(path) < 2 {
		why = waiting
	}
	return errand{purpose: why, path: path, until: b.game.clock + errandTime}, path != nil
}

func (b *bot) errandNear(c *ogre.Character, goal sim.Point, within int32) errand {
	e, _ := b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return p.Distance(goal) <= within })
	return e
}

// choose picks the most pressing errand.
func (b *bot) choose(c *ogre.Character, advised bool) errand {
	g, a := b.game, &b.advice
	if b.threatened(c.At) && !b.losesPatience(c) {
		e, _ := b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return !g.Threatened(p) })
		return e
	}
	if g.partner(c).State == ogre.Dead {
		return b.rescue(c)
	}
	if e, found := b.fetchGhost(c); found {
		return e
	}
	if e, found := b.unbind(c); found {
		return e
	}
	if e, found := b.heed(c); found {
		return e
	}
	if advised && !g.ForParty() && b.posted(c) {
		return b.shelter(c, a.Station)
	}
	if e, found := b.mechanic(c, false); found {
		return e
	}
	if e, found := b.scatterBones(c); found {
		return e
	}
	if e, found := b.forage(c, false); found {
		return e
	}
	if e, found := b.shop(c); found {
		return e
	}
	if b.strayed(c) {
		if e := b.errandNear(c, g.partner(c).At, followGap); e.path != nil {
			return e
		}
		b.company.returning = false // A door that is yet to be opened lies between.
	}
	switch {
	case !advised:
		return b.shelter(c, anywhere)
	case a.Gather:
		if e, found := b.seek(c, tile.Key, tile.Sword); found {
			return e
		}
		if e, found := b.mechanic(c, true); found {
			return e
		}
		return b.shelter(c, anywhere)
	case a.Finish && g.Guardian() != ogre.TheOgre:
		return b.besiege(c)
	case a.Finish && g.swordBearer() != nil:
		return b.duel(c)
	case a.Finish:
		return b.leave(c)
	case g.ForParty():
		return b.lead(c)
	default:
		return b.playPart(c)
	}
}

// resolved reports whether the bot has made up its mind to get on. A thing at the edge of what is worth
// fetching can draw it to and fro for ever, and a floor of the Deeps has no retry.
func (b *bot) resolved() bool {
	const ditherTime = 3 * 60 * second
	return b.game.Delving() && b.game.clock >= ditherTime
}

// explore puts a look at the nearest unseen place before an errand to another.
func (b *bot) explore(c *ogre.Character, e errand) errand {
	if g := b.game; b.habit == exploring && !b.resolved() && len(e.path) > 1 && !g.Seen(e.path[len(e.path)-1]) {
		e, _ = b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return !g.Seen(p) })
	}
	return e
}

func anywhere(sim.Point) bool { return true }

// seek goes for the nearest tile of any of the kinds.
func (b *bot) seek(c *ogre.Character, kinds ...tile.Tile) (errand, bool) {
	if !slices.ContainsFunc(kinds, func(t tile.Tile) bool { return bytes.IndexByte(b.game.board.Cells, byte(t)) >= 0 }) {
		return errand{}, false // Or it would search the whole floor.
	}
	return b.errandTo(fetching, c, anyDistance, func(p sim.Point, _ int32) bool {
		return p != c.At && slices.Contains(kinds, b.game.board.At(p))
	})
}

func (b *bot) rescue(c *ogre.Character) errand {
	if e, found := b.seek(c, tile.Cross); found {
		return e
	}
	return b.shelter(c, anywhere)
}

// forage goes for whatever is near and worth having: with personal set, only for
// what would do this character more good than the other.
func (b *bot) forage(c *ogre.Character, personal bool) (errand, bool) {
	g := b.game
	hunted := b.hunted()
	limit := int32(provisionsErrand)
	switch {
	case b.resolved():
		limit = closeRange
	case hunted && c.Energy > ogre.MaxEnergy/3:
		limit = gemErrand
	case !personal && b.upgradeLeft(c):
		limit = upgradeErrand
	}
	return b.errandTo(fetching, c, limit, func(p sim.Point, cost int32) bool {
		switch t := g.board.At(p); {
		case t == tile.Floor, p == c.At, b.habit == rushing && (t == tile.Gem || t.IsGenerator()):
			return false
		case t == tile.Gem:
			return cost <= gemErrand && !personal && !hunted
		case t.IsGenerator():
			return cost <= generatorErrand+blockDetour && !personal
		case t == tile.Potion:
			return cost <= potionErrand+potionDetour && c.Energy > 2*potionLoss && c.Energy < ogre.MaxEnergy-potionGain
		case t == tile.Key, t == tile.Cross:
			return cost <= provisionsErrand && !personal
		default:
			return (t == tile.Food && cost <= provisionsErrand || t != tile.Food && !personal) && b.needs(c, t)
		}
	})
}

// upgradeLeft reports whether a useful upgrade lies anywhere that has been seen.
func (b *bot) upgradeLeft(c *ogre.Character) bool {
	g := b.game
	return slices.ContainsFunc(b.upgrades, func(p sim.Point) bool { return g.Seen(p) && b.needs(c, g.board.At(p)) })
}

// needs reports whether an item is an upgrade that the team can use, or food
// that should go to c and not its partner.
func (b *bot) needs(c *ogre.Character, item tile.Tile) bool {
	other := b.game.partner(c)
	if item == tile.Food && b.game.ForParty() {
		return c.Energy <= ogre.MaxEnergy-b.game.Food()/2 && b.hungriest(c)
	}
	if item == tile.Food {
		unshared := !b.advice.Together || other.State != ogre.Alive
		return c.Energy <= ogre.MaxEnergy-b.game.Food()/2 && (unshared || c.Energy <= other.Energy)
	}
	return item == tile.Shield && min(c.Armour, other.Armour) < ogre.MaxUpgrade ||
		item == tile.FirePower && min(c.FirePower, other.FirePower) < ogre.MaxUpgrade ||
		item == tile.FireSpeed && min(c.FireSpeed, other.FireSpeed) < ogre.MaxUpgrade
}

// shelter goes to the nearest allowed square that is fit to wait on, or failing
// that to the nearest allowed square.
func (b *bot) shelter(c *ogre.Character, allowed func(sim.Point) bool) errand {
	g := b.game
	var first int32 = anyDistance - shelterRange
	e, found := b.errandTo(travelling, c, anyDistance, func(p sim.Point, cost int32) bool {
		if !allowed(p) {
			return false
		}
		first = min(first, cost)
		t := g.board.At(p)
		return cost <= first+shelterRange && b.dangerAt(p) == safe && !t.IsGate() && t != tile.TrapDoor && !b.nearOgre(p)
	})
	if !found {
		e, _ = b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return allowed(p) })
	}
	return e
}
