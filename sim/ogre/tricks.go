package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// trick is scheme for the monsters of level format 3.
func (g *Game) trick(m *Monster) bool {
	if m.Stance == Aiming && m.poised {
		g.letFly(m)
		return true
	}
	if m.Stance == Aiming {
		m.Stance = Upright
	}
	reach := g.rules.breeds[m.Kind].reach
	switch m.Kind {
	case Eel:
		return g.lurk(m)
	case Cinder, Wisp:
		return g.aimRound(m, reach)
	case Magnet:
		return m.reload == 0 && g.nearestCharacter(m.At, 1) == nil && g.aimRound(m, reach)
	case Skeleton:
		return g.getUp(m)
	case Shade:
		return g.creep(m)
	case Wolf, Yeti:
		return g.rush(m) || g.nearestCharacter(m.At, 1) == nil && g.aimAlong(m, reach)
	case Sentry:
		return g.aimAlong(m, reach)
	default:
		return false
	}
}

// aimRound takes aim at all round a monster, if somebody is well within reach.
func (g *Game) aimRound(m *Monster, reach int32) bool {
	c := g.nearestCharacter(m.At, reach)
	if c == nil || g.screened(m.At, c.At) {
		return false
	}
	g.takeAim(m, c)
	return true
}

// aimAlong takes aim at somebody in the monster's row or column, or else steps towards such a line.
func (g *Game) aimAlong(m *Monster, reach int32) bool {
	if c := g.inLine(m.At, reach); c != nil {
		if g.takeAim(m, c); m.Kind == Wolf {
			g.emit(Howled, c.Seat, m.At, 0)
		}
		return true
	}
	c := g.nearestCharacter(m.At, reach)
	// Only where the way is straight, or this and the scent could pull it to and fro.
	if c == nil || g.scentAt(m.At) != m.At.Distance(c.At)+1 {
		return false
	}
	d := intoLine(m.At, c.At)
	if to := m.At.Step(d); g.scentAt(to) >= g.scentAt(m.At) || !g.canStep(m, d) {
		return false
	}
	m.poised = false
	g.moveMonster(m, d)
	return true
}

// intoLine returns the step from p that closes the smaller of its gaps to q, or the only one.
func intoLine(p, q sim.Point) sim.Direction {
	switch gap := q.Sub(p); {
	case gap.X == 0 || gap.Y == 0:
	case abs(gap.X) < abs(gap.Y):
		q.Y = p.Y
	default:
		q.X = p.X
	}
	return Towards(p, q)
}

func (g *Game) canStep(m *Monster, d sim.Direction) bool {
	to := m.At.Step(d)
	return prowls(g.board.At(m.At), g.board.At(to), d) && g.vacant(to)
}

// lurk keeps an eel under water until somebody on the bank is in line. Out of water it only bites.
func (g *Game) lurk(m *Monster) bool {
	const notice = 3 // Times its reach.
	reach := g.rules.breeds[Eel].reach
	if g.board.At(m.At) != tile.Pool {
		return false
	}
	if m.Stance != Submerged {
		g.hide(m, Submerged, g.rules.diveTime)
		return true
	}
	if c := g.inLine(m.At, reach); c != nil && g.reveal(m) {
		g.takeAim(m, c)
		g.emit(Surfaced, c.Seat, m.At, 0)
		return true
	}
	if c := g.nearestCharacter(m.At, notice*reach); c != nil {
		for _, d := range [...]sim.Direction{intoLine(m.At, c.At), Towards(m.At, c.At)} {
			if g.board.At(m.At.Step(d)) == tile.Pool {
				g.moveMonster(m, d)
				return true
			}
		}
	}
	m.rest = scentTime
	return true
}

// collapse turns a skeleton's death into a heap of bones, and reports whether it had a rising left.
func (g *Game) collapse(m *Monster, by *Character) bool {
	if m.Kind != Skeleton || m.Stance == Bones || m.count >= g.rules.mostRisings {
		return false
	}
	g.hide(m, Bones, g.rules.boneTime)
	m.health, m.Awake = 1, true
	m.count++
	g.emit(Collapsed, by.Seat, m.At, 0)
	return true
}

func (g *Game) treadOnBones(m *Monster) {
	if c := g.characterAt(m.At); c != nil {
		g.slay(m, c)
	}
}

func (g *Game) getUp(m *Monster) bool {
	if m.Stance != Bones {
		return false
	}
	if m.rest = scentTime; g.reveal(m) {
		m.health = g.fullHealth(m) * g.rules.risenPercent / 100
		g.emit(Rose, 0, m.At, 0)
	}
	return true
}

// creep holds a shade still while somebody faces it, and then puts it behind them.
func (g *Game) creep(m *Monster) bool {
	const glance = 4
	c := g.watcher(m.At)
	if c == nil || g.nearestCharacter(m.At, 1) != nil {
		m.Stance = Upright
		return false
	}
	m.Stance, m.poised, m.rest = Frozen, false, glance-1
	if m.count += glance; m.count >= g.rules.stareTime && g.slipBehind(m, c) {
		m.count = 0
	}
	return true
}

// watcher returns a hero who faces p and can see it, or nil.
func (g *Game) watcher(p sim.Point) *Character {
	for i := range g.chars {
		if c := &g.chars[i]; c.State == Alive && Span(c.At, p) < wakeRange && Towards(c.At, p) == c.Facing && !g.screened(c.At, p) {
			return c
		}
	}
	return nil
}

// slipBehind moves a monster to a few squares behind a hero, or failing that to one side.
func (g *Game) slipBehind(m *Monster, c *Character) bool {
	const least, most = 2, 4
	for _, turn := range [...]int{2, 1, -1} {
		d, to, n := c.Facing.Turn(turn), c.At, 0
		for ; n < most && g.board.At(to.Step(d)) == tile.Floor; n++ {
			to = to.Step(d)
		}
		if n >= least && g.vacant(to) {
			g.emitFrom(Blinked, c.Seat, to, m.At, 0)
			g.transfer(m, to)
			return true
		}
	}
	return false
}

// rush takes a charging wolf one square on.
func (g *Game) rush(m *Monster) bool {
	if m.Stance != Rushing {
		return false
	}
	if m.count--; m.count >= 0 && g.canStep(m, m.Facing) {
		g.moveMonster(m, m.Facing)
		m.Speed = g.rules.rushSpeed
		return true
	}
	m.Stance, m.rest = Upright, g.rules.breeds[Wolf].rest
	if c := g.characterAt(m.At.Step(m.Facing)); c != nil && m.count >= 0 {
		g.bite(m, c)
	}
	return true
}

// turnMirror shuts and opens a mirror, and throws back any shot that it has just stopped.
func (g *Game) turnMirror(m *Monster) {
	m.count = (m.count + 1) % (g.rules.shutTime + g.rules.openTime)
	if m.Stance = Upright; m.count < g.rules.shutTime && !m.poised && m.Stunned == 0 {
		m.Stance = Shut
	}
	if m.reload == g.rules.glintTime {
		g.launch(Glint, m.At, unit(m.Facing), g.rules.glintHarm)
	}
}

// reflect has a mirror stop a shot. The list of shots is in use, so turnMirror throws it.
func (g *Game) reflect(m *Monster, s *Shot) {
	if m.reload == 0 {
		m.Facing, m.reload = s.heading().Turn(2), g.rules.glintTime
	}
}

// drag pulls a hero some squares towards p, over bare floor.
func (g *Game) drag(c *Character, p sim.Point) {
	from := c.At
	for n := int32(0); n < g.rules.dragSquares && c.State == Alive && c.Seized == 0 && !g.warded(c.At); n++ {
		d := Towards(c.At, p)
		if to := c.At.Step(d); !g.board.Open(c.At, d) || g.board.At(to) != tile.Floor || g.MonsterAt(to) != nil || g.ogre.Covers(to) {
			break
		}
		g.enter(c, d, pushSpeed)
	}
	if c.At != from {
		c.From = from
		g.emitFrom(Dragged, c.Seat, c.At, from, 0)
	}
}

// Chilled reports whether the cold is slowing a hero's feet and ability.
func (g *Game) Chilled(who sim.Seat) bool { return g.numb[who] > 0 }

func (g *Game) benumb(c *Character) {
	if c.State == Alive && c.Grace == 0 {
		g.numb[c.Seat] = g.rules.numbTime
		g.emit(Numbed, c.Seat, c.At, 0)
	}
}

// runCold slows the step that a chilled hero is making, and holds their ability back.
func (g *Game) runCold() {
	for i := range g.chars {
		if g.numb[i] == 0 {
			continue
		}
		c := &g.chars[i]
		g.numb[i]--
		if c.Speed = min(c.Speed, g.rules.numbSpeed); c.Cooldown > 0 {
			c.Cooldown += g.clock % 2
		}
	}
}
