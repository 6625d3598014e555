package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// fixture is a tile that acts: a generator, a turret, hands, a moving wall, a tomb, a lens or a candle.
type fixture struct {
	at      sim.Point
	wait    int32
	heading sim.Direction // Of a moving wall.
	// A generator has brood of its monsters alive, and has made made in all. A tomb that rattles has made 1.
	brood, made int32
}

func (g *Game) runFixtures() {
	for i := range g.fixtures {
		f := &g.fixtures[i]
		f.wait--
		t := g.board.At(f.at)
		switch {
		case t == tile.ReachingHands:
			g.grope(f)
		case f.wait > 0, g.level.Board.At(f.at) == tile.Candle:
		case t == tile.Tomb:
			g.disturb(f)
		case t == tile.Lens:
			g.focus(f)
		case t == tile.Hands:
			g.board.Set(f.at, tile.ReachingHands)
			f.wait = handsOutTime
		case t == tile.MovingWall:
			g.moveWall(f)
		case t == tile.RandomTurret:
			g.sprayTurret(f)
		case t == tile.AimingTurret:
			g.aimTurret(f)
		case t.IsGenerator():
			g.generate(f, kindOf(byte(t)), int32(i+1))
		}
	}
}

// generate makes a monster on a free side, if a character is near enough.
func (g *Game) generate(f *fixture, kind MonsterKind, home int32) {
	f.wait = scentTime
	brood := g.crowded(g.byMenace(g.rules.breeds[kind].brood*g.rules.broodPercent/100, mildBroodPercent))
	if f.brood >= brood {
		return
	}
	if g.nearestCharacter(f.at, generatorRange) == nil {
		g.sendAfter(f, kind, home)
		return
	}
	first := sim.Direction(g.rand.Below(int32(sim.Directions)))
	for turn := range int(sim.Directions) {
		at := f.at.Step(first.Turn(turn))
		scent := g.scentAt(at)
		near := scent > 0 && scent <= generatorRange || kind == Wraith && g.nearestCharacter(at, hauntRange) != nil
		if near && g.spawn(kind, at, f.at, home) {
			f.brood++
			if f.made++; f.made >= g.byMenace(brood, 0) {
				f.wait = g.byMenace(g.rules.breeds[kind].spawnTime*g.rules.spawnPercent/100, mildTimePercent) * 100 / g.odds().crowd
			}
			return
		}
	}
}

// byMenace scales n from mildPercent of it, with no menace, up to all of it.
func (g *Game) byMenace(n, mildPercent int32) int32 {
	percent := mildPercent + (100-mildPercent)*min(g.menace(), fullMenace)/fullMenace
	return (n*percent + 50) / 100
}

func (g *Game) spawn(kind MonsterKind, at, from sim.Point, home int32) bool {
	if g.board.At(at) != tile.Floor || !g.vacant(at) || len(g.monsters) >= maxMonsters {
		return false
	}
	m := g.addMonster(kind, at, home)
	m.Awake, m.rest = true, g.rules.breeds[kind].warning
	if paid := g.rules.points.paidBrood; paid != unlimited {
		m.unpaid = home == 0 || g.fixtures[home-1].made >= paid
	}
	g.emitFrom(Spawned, 0, at, from, int32(kind))
	return true
}

// demolish clears away the block or generator at p.
func (g *Game) demolish(p sim.Point, by sim.Seat) {
	g.emit(Destroyed, by, p, int32(g.board.At(p)))
	if g.board.At(p) == tile.Puffball {
		g.addZone(Zone{Kind: Spores, At: p, Radius: puffRadius, Left: puffFuse, Owner: by, harm: puffHarm, cause: byPuffball})
	}
	g.board.Set(p, tile.Floor)
	for i := range g.fixtures {
		// Lest it take a moving wall that passes over the spot for itself.
		if f := &g.fixtures[i]; f.at == p && g.level.Board.At(p) != tile.Candle {
			f.at = sim.Point{}
		}
	}
}

func (g *Game) sprayTurret(f *fixture) {
	f.wait = randomReload
	if g.nearestCharacter(f.at, 2*turretRange) != nil {
		g.launch(Bolt, f.at, compass(g.rand.Below(compassPoints)), turretHarm)
	}
}

func (g *Game) aimTurret(f *fixture) {
	if c := g.inLine(f.at, turretRange); c != nil {
		g.launch(Bolt, f.at, unit(Towards(f.at, c.At)), turretHarm)
		f.wait = aimedReload
	} else {
		f.wait = 0
	}
}

// inLine returns a character who stands in the row or column of p, within
// reach and with nothing between, or nil.
func (g *Game) inLine(p sim.Point, reach int32) *Character {
	for i := range g.chars {
		c := &g.chars[i]
		distance := p.Distance(c.At)
		if c.State == Alive && distance <= reach && distance == Span(p, c.At) && g.board.Clear(p, Towards(p, c.At), distance) {
			return c
		}
	}
	return nil
}

// grope lets hands that are out snatch from a character beside them.
func (g *Game) grope(f *fixture) {
	if c := g.nearestCharacter(f.at, 1); c != nil && c.Grace == 0 && g.snatch(c, f.at) {
		g.board.Set(f.at, tile.Hands)
		f.wait = handsSated
	} else if f.wait <= 0 {
		g.board.Set(f.at, tile.Hands)
		f.wait = handsCycle - handsOutTime
	}
}

// snatch takes one upgrade, chosen by chance from those that c has.
func (g *Game) snatch(c *Character, from sim.Point) bool {
	pick := g.rand.Below(c.Armour + c.FirePower + c.FireSpeed)
	for _, item := range [...]tile.Tile{tile.Shield, tile.FirePower, tile.FireSpeed} {
		count := c.upgrade(item)
		if pick -= *count; pick < 0 {
			*count--
			c.Grace = handsOutTime // One slip in a row of hands costs one upgrade.
			g.emitFrom(Snatched, c.Seat, c.At, from, int32(item))
			return true
		}
	}
	return false
}

// moveWall goes to and fro over bare floor. It rebounds from a character,
// hurting more if there is something solid behind them.
func (g *Game) moveWall(f *fixture) {
	f.wait = wallStepTime
	to := f.at.Step(f.heading)
	blocked := g.board.At(to) != tile.Floor || g.ogre.Covers(to)
	for i := range g.chars {
		if c := &g.chars[i]; c.At == to && c.State == Alive && g.board.At(to) == tile.Floor {
			harm := int32(wallHarm)
			if !g.board.Open(to, f.heading) {
				harm = pinnedHarm
			}
			g.hurt(c, harm, f.at, byMovingWall)
			blocked = true
		}
	}
	if blocked {
		f.heading = f.heading.Turn(2)
		return
	}
	g.crush(to, nil)
	g.board.Set(f.at, tile.Floor)
	g.board.Set(to, tile.MovingWall)
	f.at = to
}

// soundness returns the damage that it takes to destroy a breakable tile.
func (g *Game) soundness(t tile.Tile) int32 {
	switch t {
	case tile.Block:
		return g.toughened(blockHealth)
	case tile.Puffball:
		return 1
	case tile.Tomb:
		return g.toughened(g.rules.tombHealth)
	case tile.Candle:
		return g.toughened(g.rules.candleHealth)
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
	g.afterBreaking(archer, p, t)
}
