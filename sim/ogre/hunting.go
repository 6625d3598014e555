package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

func (g *Game) moveMonsters() {
	for i := range g.monsters {
		m := &g.monsters[i]
		switch {
		case m.health == 0 || m.ailments != (ailments{}) && g.ail(m) || !m.glide():
		case m.rest > 0:
			m.rest--
		case !m.Awake:
			if g.stir(m); m.Awake && !m.Hidden() {
				g.reinforce(i)
			}
		case m.Kind > Wraith && g.scheme(m):
		case !g.attack(m):
			m.poised = false
			if m.Kind == Wraith {
				g.drift(m)
			} else {
				g.hunt(m)
			}
			if m.Kind == Shieldbearer {
				g.faceFoe(m)
			}
		}
	}
}

func (g *Game) stir(m *Monster) {
	scent := g.scentAt(m.At)
	m.Awake = scent > 0 && scent <= wakeRange || (m.Kind == Wraith || m.Kind == Eel) && g.nearestCharacter(m.At, hauntRange) != nil
	m.rest = scentTime
}

// attack bites or spits if a character is placed for it, after a short pause
// that gives a quick player the first shot.
func (g *Game) attack(m *Monster) bool {
	c := g.nearestCharacter(m.At, 1)
	if c != nil && m.Kind != Wraith && !g.board.Open(m.At, Towards(m.At, c.At)) {
		c = nil
	}
	biting := c != nil
	if !biting && m.Kind == Spitter {
		c = g.inLine(m.At, spitRange)
	}
	if c == nil {
		return false
	}
	m.Facing = Towards(m.At, c.At)
	if !m.poised {
		m.poised, m.rest = true, g.rules.breeds[m.Kind].warning
		return true
	}
	if biting {
		g.bite(m, c)
	} else {
		m.rest = g.rules.breeds[m.Kind].rest
		g.launch(Spit, m.At, unit(m.Facing), spitHarm)
	}
	return true
}

func (g *Game) bite(m *Monster, c *Character) {
	m.poised, m.rest = true, g.rules.breeds[m.Kind].rest
	g.hurt(c, g.blowOf(m), m.At, g.rules.breeds[m.Kind].cause)
	if m.Kind == Wraith {
		g.slay(m, nil)
	}
}

// biteParting lets the monsters beside the square that c is leaving snap at it,
// apart from one that it faces. So running through a crowd costs more than
// fighting it, and backing away costs nothing. One that has marked its ground keeps to that.
func (g *Game) biteParting(c *Character, left sim.Point) {
	for d := range sim.Directions {
		m := g.MonsterAt(left.Step(d))
		if m != nil && m.Awake && m.Stance != Aiming && m.Stance != Rushing && d != c.Facing && m.rest <= g.rules.breeds[m.Kind].warning && g.board.Open(left, d) {
			m.Facing = d.Turn(2)
			g.bite(m, c)
		}
	}
}

// hunt steps up the scent. A monster whose way is crowded may step aside, so
// that a swarm spreads round its prey.
func (g *Game) hunt(m *Monster) {
	here := g.scentAt(m.At)
	if here == 0 {
		m.rest = scentTime
		return
	}
	stray := g.rand.Chance(g.rules.breeds[m.Kind].stray)
	first := sim.Direction(g.rand.Below(int32(sim.Directions)))
	for turn := range int(sim.Directions) {
		d := first.Turn(turn)
		to := m.At.Step(d)
		if scent := g.scentAt(to); scent > 0 && (scent < here || stray) && prowls(g.board.At(m.At), g.board.At(to), d) && g.vacant(to) {
			g.moveMonster(m, d)
			return
		}
	}
	m.rest = scentTime
}

// drift takes a wraith straight towards a character, through anything.
func (g *Game) drift(m *Monster) {
	if c := g.nearestCharacter(m.At, 2*hauntRange); c != nil {
		if d := Towards(m.At, c.At); c.At != m.At && g.vacant(m.At.Step(d)) {
			g.moveMonster(m, d)
			return
		}
	}
	m.rest = scentTime
}

func (g *Game) vacant(p sim.Point) bool { return g.unoccupied(p) && !g.warded(p) }

func (g *Game) unoccupied(p sim.Point) bool {
	return g.MonsterAt(p) == nil && g.characterAt(p) == nil && !g.ogre.Covers(p)
}

func (g *Game) moveMonster(m *Monster, d sim.Direction) {
	if from, to := g.board.Index(m.At), g.board.Index(m.At.Step(d)); !m.Hidden() {
		g.crowd[from], g.crowd[to] = 0, g.crowd[from]
	}
	if m.Stance == Aiming {
		m.Stance, m.poised = Upright, false
	}
	if m.Kind == Salamander && m.Stunned == 0 {
		g.smoulder(m.At, 0, g.rules.emberTime)
	}
	m.Facing = d
	if m.stride(d, g.rules.breeds[m.Kind].speed); m.Trait != NoTrait {
		m.Speed = m.Speed * sim.Fixed(g.rules.traits[m.Trait].speed) / 100
	}
}

// scheme does what only the monsters of formats 2 and 3 do, and reports whether that
// took the monster's turn. Otherwise it hunts and bites like any other.
func (g *Game) scheme(m *Monster) bool {
	switch m.Kind {
	case Strangler:
		return g.lash(m)
	case Mender:
		return g.mend(m) || g.keepAway(m)
	case Lobber:
		return g.bombard(m) || g.keepAway(m)
	default:
		return g.trick(m)
	}
}

// faceFoe keeps a shield towards the nearer character, and so bares it to the other.
func (g *Game) faceFoe(m *Monster) {
	if c := g.nearestCharacter(m.At, scentRange); c != nil {
		m.Facing = Towards(m.At, c.At)
	}
}

// windUp begins a warning, and reports false until that is over.
func (g *Game) windUp(m *Monster) (ready bool) {
	if m.poised = !m.poised; m.poised {
		m.rest = g.rules.breeds[m.Kind].warning
	} else {
		m.rest = g.rules.breeds[m.Kind].rest
	}
	return !m.poised
}

// mend heals the monsters round a mender, to more than they began with.
func (g *Game) mend(m *Monster) bool {
	most := func(other *Monster) int32 { return g.vigour(other.Kind) * mendPercent / 100 }
	ailing := func(other *Monster) bool {
		return other.Kind != Mender && other.exposed() && other.health < most(other) && Span(other.At, m.At) <= mendRadius
	}
	o := &g.ogre
	tendsOgre := o.Health > 0 && o.Health < OgreHealth && Span(o.At, m.At) <= mendRadius
	needed := tendsOgre
	for i := range g.monsters {
		needed = needed || ailing(&g.monsters[i])
	}
	if !needed || !g.windUp(m) {
		return needed
	}
	for i := range g.monsters {
		if other := &g.monsters[i]; ailing(other) {
			other.health = min(other.health+most(other)/2, most(other))
			g.emitFrom(Mended, 0, other.At, m.At, 0)
		}
	}
	mends := int32(monsterMends)
	if tendsOgre {
		o.Health, mends = o.Health+1, guardianMends
		g.emitFrom(Mended, 0, o.At, m.At, 0)
	}
	// It spends itself, so that no fight can stall.
	if m.health -= g.vigour(Mender)/mends + 1; m.health <= 0 {
		g.slay(m, nil)
	}
	return true
}

func (g *Game) bombard(m *Monster) bool {
	c := g.nearestCharacter(m.At, lobRange)
	if c != nil && g.windUp(m) {
		g.lob(m.At, c, byLobber)
	}
	return c != nil
}

// keepAway holds a monster back behind the others.
func (g *Game) keepAway(m *Monster) bool {
	if scent := g.scentAt(m.At); scent == 0 || scent > standOff {
		return false
	}
	m.poised, m.rest = false, scentTime
	return true
}
