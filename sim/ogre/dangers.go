package ogre

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// surroundings are the steps to a square itself, and to the eight round it.
var surroundings = [...]sim.Point{{}, {Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}

// letOut spawns up to n monsters on and round a square.
func (g *Game) letOut(kind MonsterKind, at sim.Point, n int32) {
	for _, step := range surroundings {
		if n > 0 && g.spawn(kind, at.Add(step), at, 0) {
			n--
		}
	}
}

// bystander returns the hero who is credited with what the lair does to itself at p.
func (g *Game) bystander(p sim.Point) *Character {
	return cmp.Or(g.nearestCharacter(p, 2*level.MaxSide), &g.chars[g.ogre.Quarry])
}

// disturb rattles a tomb that somebody is passing, and then opens it.
func (g *Game) disturb(f *fixture) {
	if f.made == 0 {
		f.wait = scentTime
		if c := g.nearestCharacter(f.at, g.rules.tombRange); c != nil && !g.screened(f.at, c.At) {
			f.made, f.wait = 1, g.rules.rattleTime
		}
		return
	}
	at := f.at
	f.at = sim.Point{}
	g.board.Set(at, tile.Floor)
	g.emit(TombOpened, 0, at, 0)
	dead := [...]MonsterKind{Skeleton, Skeleton, Wraith}
	g.letOut(dead[g.rand.Below(int32(len(dead)))], at, g.crowded(g.rules.tombBrood))
}

// Rattling reports whether the tomb on p is about to open.
func (g *Game) Rattling(p sim.Point) bool {
	return g.board.At(p) == tile.Tomb && slices.ContainsFunc(g.fixtures, func(f fixture) bool { return f.at == p && f.made > 0 })
}

// loosen starts the fall of the icicles over a hero.
func (g *Game) loosen(c *Character) {
	g.board.Set(c.At, tile.Floor)
	g.addZone(Zone{Kind: Icefall, At: c.At, Radius: 1, Left: g.rules.icicleFuse, harm: g.rules.icicleHarm, cause: byIcicles})
}

// focus has a lens warn of its four beams, while somebody is near enough to see that.
func (g *Game) focus(f *fixture) {
	if f.wait = second / 2; g.nearestCharacter(f.at, wakeRange) == nil {
		return
	}
	f.wait = g.rules.lensCycle
	for d := range sim.Directions {
		if reach := g.sightLine(f.at, d, g.rules.lensReach); reach > 0 {
			g.addZone(Zone{Kind: Beam, At: f.at, Radius: reach, Left: g.rules.lensFuse, harm: g.rules.lensHarm, cause: byLens, way: d})
		}
	}
}

// afterBreaking sees to what a tile of the Deeps' second version does as it is shot to pieces.
func (g *Game) afterBreaking(by *Character, p sim.Point, t tile.Tile) {
	const gemChance, lastBrood = sim.One / 3, 3
	switch {
	case t == tile.Tomb && g.rand.Chance(gemChance):
		g.board.Set(p, tile.Gem)
	case t == tile.Candle:
		g.snuff(by)
	case t.IsGenerator() && g.under(lastBroods):
		kind := kindOf(byte(t))
		g.letOut(kind, p, g.crowded(max(g.rules.breeds[kind].brood/2, lastBrood)))
	}
}
