package bot

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// danger is what makes a square a bad place to be.
type danger uint8

const (
	safe danger = iota
	// exposed is in a turret's sights: fine to cross, bad to wait on.
	exposed
	// timed is beside hands or in the way of a moving wall.
	timed
)

// How many steps the bot will go out of its way to avoid each thing.
const (
	timedDetour  = 5
	blockDetour  = 6
	potionDetour = 30
	exitDetour   = 100
	ogreDetour   = 12

	sprayRadius = 6
	// dashLength is the most squares of danger that it tries to time at once.
	dashLength = 10
	// dashPatience is how long it waits for a safe moment before going anyway.
	dashPatience = 3 * second
)

// pathfinder finds the bot's way on foot, touching nothing that matters.
type pathfinder struct {
	dangers []danger
	// came is 1 more than the direction of the step that reached each square.
	came  []uint8
	queue []waypoint
}

type waypoint struct {
	at          sim.Point
	cost, delay int32
}

// survey notes the dangers of a level.
func (f *pathfinder) survey(l *level.Level) {
	b := &l.Board
	f.dangers, f.came = make([]danger, len(b.Cells)), make([]uint8, len(b.Cells))
	mark := func(from sim.Point, d sim.Direction, reach int, what danger) {
		for p := from.Step(d); reach > 0 && (!b.At(p).IsSolid() || b.At(p) == tile.MovingWall); p, reach = p.Step(d), reach-1 {
			f.dangers[b.Index(p)] = max(f.dangers[b.Index(p)], what)
		}
	}
	for i, cell := range l.Marks {
		at := b.Point(int32(i))
		for d := range sim.Directions {
			switch upDown := d == sim.Up || d == sim.Down; {
			case tile.Tile(cell) == tile.Spikes:
				f.dangers[i] = max(f.dangers[i], exposed)
			case tile.Tile(cell) == tile.Hands:
				mark(at, d, 1, timed)
			case tile.Tile(cell) == tile.AimingTurret, tile.Tile(cell) == tile.Lens:
				mark(at, d, boltRange, exposed)
			case tile.Tile(cell) == tile.RandomTurret:
				for p, n := at, 0; n <= sprayRadius; p, n = p.Step(d.Turn(1)), n+1 {
					mark(p, d, sprayRadius, exposed)
				}
			case upDown && cell == level.MarkWallUpDown, !upDown && tile.Tile(cell) == tile.MovingWall:
				f.dangers[i] = timed
				mark(at, d, level.MaxSide, timed)
			}
		}
	}
}

func (b *bot) dangerAt(p sim.Point) danger { return b.paths.dangers[b.game.board.Index(p)] }

// detour returns the extra cost of a step onto p in direction d, or false if
// the bot won't take it.
func (b *bot) detour(p sim.Point, d sim.Direction) (cost int32, ok bool) {
	g := b.game
	switch t := g.board.At(p); {
	case t == tile.Floor, t == tile.MovingWall:
	case t == tile.Spikes:
		cost = timedDetour
	case t == tile.Icicles:
		cost = icicleDetour
	case t == tile.Puffball, t == tile.Tomb, t == tile.Candle:
		cost = potionDetour
	case t == tile.Potion:
		cost = potionDetour
	case t == tile.TrapDoor:
		if !b.advice.Finish {
			cost = exitDetour
		}
	case t.IsBreakable():
		cost = blockDetour
	case !g.Unlocks(p) && (t.IsTrigger() || !t.Admits(d)):
		return 0, false
	}
	if b.dangerAt(p) == timed {
		cost += timedDetour
	}
	if o := &g.ogre; o.Health > 0 {
		if gap := ogre.Span(o.At, p); gap <= 1 {
			cost += 3 * ogreDetour
		} else if o.Action != ogre.Dazed && gap <= 3 {
			cost += ogreDetour / (gap - 1)
		}
	}
	return cost, true
}

// findPath returns the cheapest path from a square to one that is wanted, at a
// cost of up to limit. The path includes both ends. It is nil if there is none.
func (b *bot) findPath(from sim.Point, limit int32, wanted func(p sim.Point, cost int32) bool) []sim.Point {
	f, board := &b.paths, &b.game.board
	strides, guarded := board.Strides(), b.game.ogre.Health > 0
	steps := [...]sim.Point{sim.Up: {Y: -1}, sim.Right: {X: 1}, sim.Down: {Y: 1}, sim.Left: {X: -1}}
	clear(f.came)
	f.came[board.Index(from)] = 1
	f.queue = append(f.queue[:0], waypoint{at: from})
	for i := 0; i < len(f.queue) && f.queue[i].cost <= limit; i++ {
		w := f.queue[i]
		if w.delay > 0 { // A costly square goes round the queue again.
			f.queue = append(f.queue, waypoint{w.at, w.cost + 1, w.delay - 1})
			continue
		}
		if wanted(w.at, w.cost) {
			return f.trace(board, from, w.at)
		}
		here := board.Index(w.at)
		for d := range sim.Directions {
			next := here + strides[d]
			t := tile.Tile(board.Cells[next])
			if f.came[next] != 0 || t == tile.Wall || tile.Tile(board.Cells[here]).Bars(d) {
				continue
			}
			// Most squares are plain, and this is where the bot spends its time.
			to, delay, ok := w.at.Add(steps[d]), int32(0), true
			if t != tile.Floor || f.dangers[next] == timed || guarded && ogre.Span(b.game.ogre.At, to) < ogreBerth {
				delay, ok = b.detour(to, d)
			}
			if ok {
				f.came[next] = uint8(d) + 1
				f.queue = append(f.queue, waypoint{to, w.cost + 1, delay})
			}
		}
	}
	return nil
}

func (f *pathfinder) trace(board *level.Board, from, to sim.Point) []sim.Point {
	path := []sim.Point{to}
	for to != from {
		to = to.Step(sim.Direction(f.came[board.Index(to)] - 1).Turn(2))
		path = append(path, to)
	}
	slices.Reverse(path)
	return path
}

// proceed takes the next step of the errand, or faces what is in its way.
func (b *bot) proceed(c *ogre.Character) sim.Input {
	g, e := b.game, &b.errand
	if len(e.path) < 2 {
		return sim.Idle
	}
	next := e.path[1]
	d := ogre.Towards(c.At, next)
	switch t := g.board.At(next); {
	case t.IsBreakable(), g.Occupied(c, next):
		return turn(c, d)
	case t == tile.MovingWall, b.mustWait(c):
		return sim.Idle
	}
	e.path, b.balked = e.path[1:], 0
	return ogre.Step(d)
}

func turn(c *ogre.Character, d sim.Direction) sim.Input {
	if c.Facing == d {
		return sim.Idle
	}
	return ogre.Face(d)
}

// mustWait reports whether this is a bad moment to pass hands or moving walls,
// or to enter what the ogre is about to flatten.
func (b *bot) mustWait(c *ogre.Character) bool {
	g, path := b.game, b.errand.path[1:]
	if b.threatened(path[0]) && !b.threatened(c.At) {
		return true
	}
	if b.dangerAt(c.At) == timed || b.dangerAt(path[0]) != timed {
		return false
	}
	if b.balked == 0 {
		b.balked = g.clock
	}
	return g.clock-b.balked < dashPatience && !b.dashIsSafe(c.Seat, path)
}

// dashIsSafe walks a copy of the game through the stretch of danger ahead.
func (b *bot) dashIsSafe(who sim.Seat, path []sim.Point) bool {
	var g sight
	b.rehearsal.Copy(b.game.Game)
	g.look(&b.rehearsal)
	c := &g.chars[who]
	for range dashLength * second / 6 {
		in := sim.Idle
		if c.Lag <= c.Speed {
			if len(path) == 0 || c.At != b.game.chars[who].At && b.dangerAt(c.At) != timed {
				return true
			}
			if g.board.At(path[0]) == tile.MovingWall {
				return false
			}
			in, path = ogre.Step(ogre.Towards(c.At, path[0])), path[1:]
		}
		events := b.stepCopy(g.Game, in)
		g.look(g.Game)
		for _, e := range events {
			if e.Seat == who && (e.Kind == ogre.Snatched || e.Kind == ogre.Hurt && g.board.At(e.From) == tile.MovingWall) {
				return false
			}
		}
		if g.level != b.level {
			break
		}
	}
	return true
}
