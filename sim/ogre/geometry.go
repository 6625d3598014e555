package ogre

import "github.com/schloorp/schloorp/sim"

// Towards returns the direction that does most to bring p to q.
func Towards(p, q sim.Point) sim.Direction {
	switch d := q.Sub(p); {
	case abs(d.X) >= abs(d.Y) && d.X > 0:
		return sim.Right
	case abs(d.X) >= abs(d.Y):
		return sim.Left
	case d.Y > 0:
		return sim.Down
	default:
		return sim.Up
	}
}

// Span is the distance from p to q when a diagonal step counts as one.
func Span(p, q sim.Point) int32 { return max(abs(p.X-q.X), abs(p.Y-q.Y)) }

func abs(n int32) int32 { return max(n, -n) }

// Vector is a position or a velocity, in squares.
type Vector struct{ X, Y sim.Fixed }

// Square returns the square that a position is in.
func (v Vector) Square() sim.Point { return sim.Point{X: v.X.Round(), Y: v.Y.Round()} }

const compassPoints = 16

// compass returns a vector of length 1, clockwise from up.
func compass(point int32) Vector {
	sines := [...]sim.Fixed{0, 25080, 46341, 60547, sim.One}
	v := Vector{X: sines[point%4], Y: -sines[4-point%4]}
	for range point / 4 % 4 {
		v = Vector{X: -v.Y, Y: v.X}
	}
	return v
}

func unit(d sim.Direction) Vector { return compass(int32(d) * compassPoints / 4) }

// along returns the square that is n steps down the straight line from a to b.
func along(a, b sim.Point, n int32) sim.Point {
	gap, steps := b.Sub(a), sim.Fixed(max(Span(a, b), 1))
	return a.Add(Vector{X: sim.Whole(gap.X*n) / steps, Y: sim.Whole(gap.Y*n) / steps}.Square())
}
