package wanderer

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// Standing is how things stand on the screen in play.
type Standing struct {
	// Screen counts from 1, up to Screens.
	Screen, Screens int
	// Outcome is this screen's; Game.Status has the whole game's.
	Outcome sim.Outcome
	// Death is set while the Outcome is Lost.
	Death Death
	// Score is this screen's too.
	Score            int
	Diamonds, Needed int
	// MovesLeft is -1 if there is no limit.
	MovesLeft int
	// Turns is how many there are to undo.
	Turns int
	// Wanderers is how many started: 1 or 2. A partner who finds only one has
	// to wait for a restart or the next screen.
	Wanderers int
	// ForTwo means that both wanderers must leave by the exit.
	ForTwo bool
	// Helped means that some of this screen's solution has been shown in this game.
	Helped bool
}

// Standing sums up the screen in play.
func (g *Game) Standing() Standing {
	b := &g.now
	s := Standing{
		Screen: int(g.current) + 1, Screens: len(g.screens),
		Outcome: b.outcome, Death: b.death,
		Score: int(b.score), Diamonds: int(b.diamonds), Needed: int(b.needed),
		MovesLeft: int(b.movesLeft), Turns: int(b.turns),
		Wanderers: 2, ForTwo: b.party == duo, Helped: slices.Contains(g.helped, g.current),
	}
	if b.party == solo {
		s.Wanderers = 1
	}
	return s
}

// Tile returns what is on a square now. Beyond the edge is Rock.
func (g *Game) Tile(p sim.Point) rune {
	if !inside(p) {
		return Rock
	}
	tile := g.now.cells[squareAt(int(p.X), int(p.Y))]
	if written := g.screens[g.current].Tile(p); tile == foreign && isLettering(written) {
		return written
	}
	return rune(tile)
}

// Rows returns the whole board as text.
func (g *Game) Rows() []string {
	rows := make([]string, Height)
	for y := range rows {
		var row [Width]rune
		for x := range row {
			row[x] = g.Tile(sim.Point{X: int32(x), Y: int32(y)})
		}
		rows[y] = string(row[:])
	}
	return rows
}

// Wanderer returns where wanderer 0 or 1 stands, if it is on the board. Draw it
// there whatever Tile says: teleporting onto a monster can hide it for a turn.
func (g *Game) Wanderer(who int) (at sim.Point, onBoard bool) {
	return g.now.wanderers[who].point(), g.now.wanderers[who] != nowhere
}

// Screen returns a screen as it was written, counted from 1 up to
// Standing.Screens, and the best score with which it has been won, or 0.
func (g *Game) Screen(n int) (s Screen, best int) { return g.screens[n-1], int(g.best[n-1]) }
