package ogre

import "github.com/schloorp/schloorp/sim"

// flight is what a hero's shot has besides what any arrow has.
type flight struct {
	// boons are those that it has yet to spend.
	boons            boons
	pierced, bounces int32
	// last is where it last hit, so that it doesn't hit the same monster at once again.
	last sim.Point
}

func (k *calling) flightTime() int32 { return int32(sim.Whole(k.reach) / k.shotSpeed) }

// heading returns the direction that a shot is mostly going.
func (s *Shot) heading() sim.Direction {
	return Towards(sim.Point{}, sim.Point{X: int32(s.Velocity.X), Y: int32(s.Velocity.Y)})
}

// turnTo sends a hero's shot at a square.
func (g *Game) turnTo(s *Shot, at sim.Point) {
	x, y := int32(sim.Whole(at.X)-s.Position.X), int32(sim.Whole(at.Y)-s.Position.Y)
	// This is within a tenth of the true length, with no square root.
	length := int64(max(abs(x), abs(y)) + min(abs(x), abs(y))/2 + 1)
	speed := int64(g.calling(&g.chars[s.Owner]).shotSpeed)
	s.Velocity = Vector{X: sim.Fixed(int64(x) * speed / length), Y: sim.Fixed(int64(y) * speed / length)}
}

// screened reports whether something solid lies between two squares.
func (g *Game) screened(a, b sim.Point) bool {
	for n := int32(1); n < Span(a, b); n++ {
		if g.board.At(along(a, b, n)).IsSolid() {
			return true
		}
	}
	return false
}

// guideShots does what heroes' shots do in the air.
func (g *Game) guideShots() {
	const glance = 4 // Ticks between two looks for a mark.
	for i := range g.shots {
		s := &g.shots[i]
		if s.boons.has(seeker) && s.Life%glance == 0 {
			at := s.Position.Square()
			if m := g.NearestMonster(at.Step(s.heading()), seekRange, s.last); m != nil && m.At != at && !g.screened(at, m.At) {
				g.turnTo(s, m.At)
			}
		}
		for j := 0; s.boons.has(parry) && j < len(g.shots); j++ {
			if other := &g.shots[j]; other.Kind != Arrow && Span(other.Position.Square(), s.Position.Square()) <= parryRange {
				other.Kind, other.Owner, other.harm, other.Life = Arrow, s.Owner, s.harm, second
				other.Velocity = Vector{X: -2 * other.Velocity.X, Y: -2 * other.Velocity.Y}
				g.emit(Deflected, s.Owner, other.Position.Square(), 0)
			}
		}
	}
}

// Blazing is true of a shot that will explode.
func (s *Shot) Blazing() bool { return s.boons.has(blazing) }
