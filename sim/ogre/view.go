package ogre

import (
	"math/bits"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Level describes the level being played.
type Level struct {
	// Number counts from 1 up to Count.
	Number, Count int
	Name, Idea    string
	Width, Height int32
	// Elapsed is the playing time of this try at the level.
	Elapsed sim.Tick
}

// Level describes the level being played.
func (g *Game) Level() Level {
	return Level{
		Number: int(g.number), Count: int(g.lastFloor()), Name: g.level.Name, Idea: g.level.Idea,
		Width: g.board.Width, Height: g.board.Height, Elapsed: sim.Tick(g.clock),
	}
}

// Phase says how the level stands.
func (g *Game) Phase() Phase { return g.phase }

// Retries counts the levels begun again in this game.
func (g *Game) Retries() int { return int(g.retries) }

// Tile returns what is on square p, which is tile.Void off the board.
func (g *Game) Tile(p sim.Point) tile.Tile { return g.board.At(p) }

// Wear returns how far the block or generator on p is from whole (0) to
// destroyed (sim.One).
func (g *Game) Wear(p sim.Point) sim.Fixed {
	t := g.board.At(p)
	if !t.IsBreakable() {
		return 0
	}
	return sim.Whole(int32(g.wear[g.board.Index(p)])) / sim.Fixed(g.soundness(t))
}

// Unlocks reports whether p is a door whose key the team holds.
func (g *Game) Unlocks(p sim.Point) bool {
	return g.board.At(p) == tile.Door && g.keys&g.level.Lock(p) != 0
}

// Character returns one of the characters, who is Away if the game has no such. See Steers for whose it is.
func (g *Game) Character(which sim.Seat) Character {
	if int(which) >= len(g.chars) {
		return Character{State: Away, Seat: which}
	}
	return g.chars[which]
}

// Steers returns the character that a seat steers, or would if it were taken.
// The pairing is its own inverse, so it also gives the seat of a character.
func (g *Game) Steers(seat sim.Seat) sim.Seat {
	if g.swapped && seat < Pair {
		return Other(seat)
	}
	return seat
}

// Alone reports whether one player has both characters.
func (g *Game) Alone() bool { return !g.rules.forParty && g.present[0] != g.present[1] }

// Following reports whether a lone player's idle character trails the other.
func (g *Game) Following() bool { return g.following }

// Keys counts the keys that the team holds.
func (g *Game) Keys() int { return bits.OnesCount8(uint8(g.keys)) }

// Crosses counts the crosses that the team has kept for later.
func (g *Game) Crosses() int { return int(g.crosses) }

// Monsters returns the living monsters. The caller must not change them.
func (g *Game) Monsters() []Monster { return g.monsters }

// Shots returns the shots in flight. The caller must not change them.
func (g *Game) Shots() []Shot { return g.shots }

// Ogre returns the ogre, if this level has him. Once slain he has no Health.
func (g *Game) Ogre() (o Ogre, present bool) { return g.ogre, g.level.HasOgre() }

// Seated reports whether somebody is playing in a seat.
func (g *Game) Seated(seat sim.Seat) bool { return g.present[seat] }

// Map returns the level as it was drawn, and its board as it stands. The caller must not change them.
func (g *Game) Map() (*level.Level, level.Board) { return g.level, g.board }

// Works returns how each of the Map's mechanisms stands. The caller must not change them.
func (g *Game) Works() []Works { return g.works }

// Scented reports whether a monster on p would have a way to a character.
func (g *Game) Scented(p sim.Point) bool { return g.scentAt(p) > 0 }

// Reach returns how many squares a character's shots fly.
func (g *Game) Reach(c *Character) int32 { return g.calling(c).reach }

// Strength returns the health and the blow of a kind of monster, before any menace.
func (g *Game) Strength(kind MonsterKind) (health, harm int32) {
	return g.rules.breeds[kind].health, g.rules.breeds[kind].harm
}

// Food returns the energy in a meal.
func (g *Game) Food() int32 {
	if g.under(rottingFood) && g.clock > rotTime {
		return g.rules.food * g.odds().meal / 200
	}
	return g.rules.food * g.odds().meal / 100
}

// patchSide is the grain at which sight is recorded.
const patchSide = 4

func patches(squares int32) int32 { return (squares + patchSide - 1) / patchSide }

// Seen reports whether p has been within sight of either character. It is part
// of the state so that a resumed game, or a late guest, has the map.
func (g *Game) Seen(p sim.Point) bool {
	return g.board.Contains(p) && g.seen[p.Y/patchSide*patches(g.board.Width)+p.X/patchSide] != 0
}

func (g *Game) look(from sim.Point) {
	left, right := max(from.X-sightAcross, 0)/patchSide, min(from.X+sightAcross, g.board.Width-1)/patchSide
	top, bottom := max(from.Y-sightUpDown, 0)/patchSide, min(from.Y+sightUpDown, g.board.Height-1)/patchSide
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			g.seen[y*patches(g.board.Width)+x] = 1
		}
	}
}
