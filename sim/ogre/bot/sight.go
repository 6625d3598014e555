package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// What the bot has learned of the game by playing it. The rules have numbers of their
// own, and don't follow these. Times are in ticks, distances in squares.
const (
	second = sim.TicksPerSecond
	// squareTime is about how long it takes to walk a square.
	squareTime = 8

	elbowRange = 2
	followGap  = 2
	closeRange = 4
	boltRange  = 11
	mendRange  = 6
	// A guardian's throws reach this far.
	guardianRange = 16

	// A potion takes or gives up to this much energy.
	potionLoss, potionGain = 30, 50
)

// sight is the game as the bot sees it: what any view may ask of it, with the answers that
// are wanted most often kept to hand. The bot steps only copies of its own.
type sight struct {
	*ogre.Game
	level *level.Level
	board level.Board
	chars [sim.MaxSeats]ogre.Character
	ogre  ogre.Ogre
	clock int32
}

func (g *sight) look(game *ogre.Game) {
	g.Game, g.clock = game, int32(game.Level().Elapsed)
	g.level, g.board = game.Map()
	g.ogre, _ = game.Ogre()
	for who := range g.cast() {
		g.chars[who] = game.Character(sim.Seat(who))
	}
}

// cast returns the characters that the game has, in play or not.
func (g *sight) cast() []ogre.Character {
	if g.ForParty() {
		return g.chars[:]
	}
	return g.chars[:ogre.Pair]
}

// partner is c's nearest friend in a party, and c itself if it has none.
func (g *sight) partner(c *ogre.Character) *ogre.Character { return &g.chars[g.Friend(c.Seat)] }

// close reports whether both are alive, and side by side.
func (g *sight) close() bool {
	a, b := &g.chars[0], &g.chars[1]
	return a.State == ogre.Alive && b.State == ogre.Alive && ogre.Span(a.At, b.At) <= closeRange
}

// isBare reports whether c could step on p to no effect.
func (g *sight) isBare(c *ogre.Character, p sim.Point) bool {
	return g.board.At(p) == tile.Floor && !g.Occupied(c, p)
}

// nearlyInLine reports whether a shot would hit a guardian that is this far off.
func nearlyInLine(gap sim.Point) bool { return min(gap.X*gap.X, gap.Y*gap.Y) <= 1 }
