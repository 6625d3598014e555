package monsta

import (
	"fmt"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// shortSeeds bounds the seeds of the mazes after the first, so that they are easy to pass on.
const shortSeeds = 10_000_000

// Attempt says which maze this is, and how it has gone before in this game.
type Attempt struct {
	// Seed makes this maze the first of a new game.
	Seed uint64
	// Retries counts the times that it has been played already, and so been seen whole.
	Retries int
	// Best is the quickest win of those, or 0.
	Best sim.Tick
}

func (a Attempt) write(w *sim.Writer) {
	w.Bits("seed", a.Seed)
	w.Int("retries", int64(a.Retries))
	w.Int("best", int64(a.Best))
}

// Attempt returns what is known of this maze's past. In version 1 of the rules
// only the first maze has a seed, and the rest are not ok. Nor is any of the Hunt's.
func (g *Game) Attempt() (a Attempt, ok bool) {
	if !g.rules.reseeds && g.maze > 1 || g.hunt != nil {
		return Attempt{}, false
	}
	return g.attempt, true
}

// Rerun returns the command that plays this maze at this difficulty, or "" if none does.
func (g *Game) Rerun() string {
	a, ok := g.Attempt()
	if !ok || g.phase == Asking {
		return ""
	}
	name := "monsta"
	if g.board.wraps {
		name = "monstb"
	}
	return fmt.Sprintf("schloorp %s --seed %d --difficulty %s", name, a.Seed, strings.ToLower(g.difficulty.String()))
}

// nextMaze draws a new board. Its seed follows from the last one alone, so that
// friends who start from one seed meet the same mazes however they play.
func (g *Game) nextMaze() {
	if g.rules.reseeds {
		r := sim.NewRand(^g.attempt.Seed)
		stride := 1 + uint64(r.Below(shortSeeds-1))
		g.attempt = Attempt{Seed: (g.attempt.Seed%shortSeeds + stride) % shortSeeds}
		g.rand = sim.NewRand(g.attempt.Seed)
	}
	g.drawMaze()
}

// sameMaze draws the board that has just been played, as it was at the start.
func (g *Game) sameMaze() {
	a := &g.attempt
	if a.Retries++; g.phase == Victory && (a.Best == 0 || g.elapsed < a.Best) {
		a.Best = g.elapsed
	}
	g.rand = sim.NewRand(a.Seed)
	g.drawMaze()
}
