package ogre

import "github.com/schloorp/schloorp/sim"

// Body is something that goes from square to square. For the rules it is on a
// square from the moment that it sets out for it.
type Body struct {
	At, From sim.Point
	Facing   sim.Direction
	// Lag is the part of the step from From that is still to go.
	Lag, Speed sim.Fixed
}

// Position returns where the body is between From and At.
func (b Body) Position() (x, y sim.Fixed) {
	back, lag := b.From.Sub(b.At), max(b.Lag, 0)
	return sim.Whole(b.At.X) + lag*sim.Fixed(back.X), sim.Whole(b.At.Y) + lag*sim.Fixed(back.Y)
}

func standAt(p sim.Point) Body { return Body{At: p, From: p, Facing: sim.Down} }

// glide runs one tick, and reports whether the body is ready for a new step.
// What is left of the tick in which a step ends goes towards the next one.
func (b *Body) glide() bool {
	if b.Lag <= 0 {
		b.From, b.Lag = b.At, 0
		return true
	}
	b.Lag -= b.Speed
	return b.Lag <= 0
}

func (b *Body) stride(d sim.Direction, speed sim.Fixed) {
	b.From, b.At = b.At, b.At.Step(d)
	b.Lag, b.Speed = min(b.Lag, 0)+sim.One, speed
}
