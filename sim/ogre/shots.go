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
