package monsta

import "github.com/schloorp/schloorp/sim"

// huntTuning is all that differs with the number of runners. The hunt report of
// cmd/internal/figures measures it.
type huntTuning struct {
	// stride is the ticks from one step of his to the next, and shuffle the same for a
	// runner who has joined him.
	stride, shuffle int32
	// Each runner starts with carried clubs, and so many more lie about.
	carried, clubs int32
}

var huntTunings = [Seats]huntTuning{
	1: {stride: 22, shuffle: 30, carried: 2, clubs: 5},
	2: {stride: 19, shuffle: 30, carried: 1, clubs: 5},
	3: {stride: 17, shuffle: 26, carried: 1, clubs: 4},
}

func (h *hunt) tuning() *huntTuning { return &huntTunings[h.runners] }

// What is the same in every round. Times are in ticks, lengths in squares.
const (
	// At two columns to a square, the maze fills the width of the screen.
	huntWidth, huntHeight      = 39, 19
	huntBombs, huntRandomizers = 3, 6

	// fewestRounds makes a match last about ten minutes.
	fewestRounds = 6
	// A round is over after RoundTicks. For the first ReadyTicks of those nobody moves.
	RoundTicks sim.Tick = 120 * second
	ReadyTicks sim.Tick = 4 * second
	// restTicks is the time to look at the paths.
	restTicks = 9 * second

	// sightRadius is how near is very near.
	sightRadius = 3
	// NoiseTicks is how long a noise takes to fade.
	NoiseTicks sim.Tick = 3 * second
	// sneezeTicks is how long a runner can keep still, so that hiding is no way to last a round.
	sneezeTicks = 10 * second

	// A hunter who has been within glowRadius of the target for glareTicks is thrown.
	glowRadius = 4
	glareTicks = 3 * second
	// dazeTicks is the rest of a hunter who has been thrown, or has just been made one.
	dazeTicks = 4 * second

	// EscapePoints go to a runner who gets out, and CatchPoints to whoever catches one.
	// The MONSTA has SharePoints for each runner who is lost in any other way.
	EscapePoints = 3
	CatchPoints  = 2
	SharePoints  = 1
)
