package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

// ShotKind says what fired a shot.
type ShotKind uint8

// The shots. An Arrow harms only the lair, and the others only characters.
const (
	Arrow ShotKind = iota
	// Bolt comes from a turret.
	Bolt
	Spit
	// Rock is thrown by the ogre.
	Rock
)

// Shot is a missile in flight.
type Shot struct {
	Kind               ShotKind
	Position, Velocity Vector
	// Owner is the character who fired an Arrow.
	Owner sim.Seat

	harm int32
	Life int32
	flight
}

// launch fires a shot from the middle of a square.
func (g *Game) launch(kind ShotKind, from sim.Point, way Vector, harm int32) *Shot {
	speed, reach := hostileSpeed, int32(hostileRange)
	switch {
	case kind == Arrow:
		speed, reach = shotSpeed, shotRange
	case len(g.shots) >= maxShots:
		return nil
	case kind == Rock, kind == Skull:
		reach = throwRange
	}
	g.shots = append(g.shots, Shot{
		Kind: kind, harm: harm, Life: int32(sim.Whole(reach) / speed),
		Position: Vector{X: sim.Whole(from.X), Y: sim.Whole(from.Y)},
		Velocity: Vector{X: way.X.Mul(speed), Y: way.Y.Mul(speed)},
	})
	return &g.shots[len(g.shots)-1]
}

func (g *Game) moveShots() {
	flying := g.shots[:0]
	for _, s := range g.shots {
		if s.Life--; s.Life >= 0 && g.fly(&s) {
			flying = append(flying, s)
		}
	}
	g.shots = flying
}

// fly moves a shot, and reports whether it is still in the air. It goes across
// and then down, so that it can't slip between two walls that meet at a corner.
func (g *Game) fly(s *Shot) bool {
	from := s.Position.Square()
	s.Position.X += s.Velocity.X
	corner := s.Position.Square()
	s.Position.Y += s.Velocity.Y
	at := s.Position.Square()
	switch {
	case g.stopsShot(from, corner):
		return s.Kind == Arrow && !g.strikeTile(s, from, corner)
	case g.stopsShot(corner, at):
		return s.Kind == Arrow && !g.strikeTile(s, corner, at)
	}
	if s.Kind == Arrow {
		return !g.pierce(s, at)
	}
	if g.warded(at) {
		return false
	}
	c := g.characterAt(at)
	if c != nil {
		g.hurt(c, s.harm, from, s.Kind.cause())
	}
	return c == nil
}

// stopsShot reports whether the tile on square to stops a shot that enters it.
func (g *Game) stopsShot(from, to sim.Point) bool {
	t := g.board.At(to)
	return from != to && (t.IsSolid() || t.Bars(Towards(from, to)))
}

// flight is what a hero's shot has besides what any arrow has.
type flight struct {
	// boons are those that it has yet to spend.
	boons   boons
	pierced int32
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
