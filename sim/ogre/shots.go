package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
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

// Vector is a position or a velocity, in squares.
type Vector struct{ X, Y sim.Fixed }

// Square returns the square that a position is in.
func (v Vector) Square() sim.Point { return sim.Point{X: v.X.Round(), Y: v.Y.Round()} }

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

// launch fires a shot from the middle of a square.
func (g *Game) launch(kind ShotKind, from sim.Point, way Vector, harm int32) *Shot {
	speed, reach := hostileSpeed, int32(hostileRange)
	switch {
	case kind == Arrow:
		speed, reach = shotSpeed, shotRange
	case len(g.shots) >= maxShots:
		return nil
	case kind == Rock:
		reach = throwRange
	}
	g.shots = append(g.shots, Shot{
		Kind: kind, harm: harm, Life: int32(sim.Whole(reach) / speed),
		Position: Vector{X: sim.Whole(from.X), Y: sim.Whole(from.Y)},
		Velocity: Vector{X: way.X.Mul(speed), Y: way.Y.Mul(speed)},
	})
	return &g.shots[len(g.shots)-1]
}

func (g *Game) fireCharacters() {
	for i := range g.chars {
		c := &g.chars[i]
		if c.Reload = max(c.Reload-1, 0); c.Reload > 0 || c.State != Alive || g.HandsFull(c) || !g.wantsToFire(c) {
			continue
		}
		c.ShotOwed, c.Reload = false, reloadTime-c.FireSpeed*reloadPerGain
		if c.Hero == NoHero {
			g.launch(Arrow, c.At, unit(c.Facing), shotDamage+c.FirePower).Owner = c.Seat
		} else {
			g.volley(c)
		}
		g.emit(Fired, c.Seat, c.At, 0)
	}
}

// wantsToFire also aims for a character whose fire was left on, if it is idle
// or is standing still with a monster at its elbow.
func (g *Game) wantsToFire(c *Character) bool {
	switch {
	case !g.steered(c) && (c.AutoFire || g.rules.idleFights):
		return g.aim(c, g.rules.guardRange) || g.aimAtBell(c)
	case !c.AutoFire && (!c.trigger || !g.rules.triggerAims):
		return c.ShotOwed || c.trigger
	case c.From == c.At && g.MonsterAt(c.At.Step(c.Facing)) == nil:
		g.aim(c, reflexRange)
	}
	return true
}

func (g *Game) aim(c *Character, reach int32) bool {
	way, distance := g.NearestTarget(c.At, reach)
	if distance > 0 {
		c.Facing = way
	}
	return distance > 0
}

// NearestTarget finds the closest monster, generator or ogre that a shot from p
// would hit. The distance is 0 if there is none within reach.
func (g *Game) NearestTarget(p sim.Point, reach int32) (way sim.Direction, distance int32) {
	for d := range sim.Directions {
		q := p
		for n := int32(1); n <= reach; n++ {
			q = q.Step(d)
			t := g.board.At(q)
			if t.IsGenerator() || !t.IsSolid() && !t.Bars(d) && (g.MonsterAt(q) != nil || g.ogre.Covers(q)) {
				way, distance, reach = d, n, n-1
			}
			if t.IsSolid() || t.Bars(d) {
				break
			}
		}
	}
	return way, distance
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
		g.hurt(c, s.harm, from, [...]Cause{Bolt: ByTurret, Spit: BySpitter, Rock: ByRock}[s.Kind])
	}
	return c == nil
}

// stopsShot reports whether the tile on square to stops a shot that enters it.
func (g *Game) stopsShot(from, to sim.Point) bool {
	t := g.board.At(to)
	return from != to && (t.IsSolid() || t.Bars(Towards(from, to)))
}

// pierce lets an arrow hit any creature on p, and reports whether that spent it.
func (g *Game) pierce(s *Shot, p sim.Point) bool {
	if g.ogre.Covers(p) {
		g.shootOgre(s, p)
		return true
	}
	m := g.quarryOf(s, p)
	return m != nil && g.hit(s, m)
}

// soundness returns the damage that it takes to destroy a breakable tile.
func (g *Game) soundness(t tile.Tile) int32 {
	switch t {
	case tile.Block:
		return g.toughened(blockHealth)
	case tile.Puffball:
		return 1
	default:
		return g.toughened(generatorHealth)
	}
}

func (g *Game) chip(archer *Character, p sim.Point, harm int32) {
	t, wear := g.board.At(p), &g.wear[g.board.Index(p)]
	if *wear += byte(harm); int32(*wear) < g.soundness(t) {
		g.emit(Struck, archer.Seat, p, 0)
		return
	}
	if t.IsGenerator() {
		archer.Score += g.rules.points.generator
		archer.tally.Generators++
	}
	g.demolish(p, archer.Seat)
	if t.IsGenerator() && g.rules.spoils {
		g.board.Set(p, tile.Food)
	}
}
