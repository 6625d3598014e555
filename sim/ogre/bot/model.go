package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// skill is the limits of one kind of player. The difficulties are tuned against
// these, so a change here makes every figure about them stale.
type skill struct {
	// These are in milliseconds: how late it sees a monster, the least between two
	// keys, and the standard deviation of a key's timing.
	reaction, keyGap, jitter int32
	// misaim is the chance that it turns the wrong way to shoot.
	misaim sim.Fixed
	// pauseGap is the mean of the ticks between two moments of standing still.
	pauseGap int32
}

// Average returns a model of an ordinary player.
func Average(seat sim.Seat, seed uint64) sim.Bot {
	return &model{bot: newBot(seat, seed, exploring), skill: average}
}

// Novice returns a model of a slow and clumsy one.
func Novice(seat sim.Seat, seed uint64) sim.Bot {
	return &model{bot: newBot(seat, seed, exploring), skill: novice}
}

// Runner returns a model of an ordinary player who runs past all that they can.
func Runner(seat sim.Seat, seed uint64) sim.Bot {
	return &model{bot: newBot(seat, seed, rushing), skill: average}
}

var (
	average = skill{reaction: 250, keyGap: 200, jitter: 60, misaim: sim.One / 10, pauseGap: 15 * second}
	novice  = skill{reaction: 400, keyGap: 333, jitter: 85, misaim: sim.One / 5, pauseGap: 8 * second}
)

const (
	pauseLeast = second / 2
	pauseMost  = 2 * second
	// boulderCare is how near a boulder a model goes by single steps.
	boulderCare = 2
)

func ticksOf(milliseconds int32) int32 { return (milliseconds*second + 500) / 1000 }

// model plays as a person does at a terminal with latched keys. The bot says what
// to do, from a late sight of the monsters, and the model's fingers do it.
type model struct {
	bot
	skill skill
	eyes  ogre.Hindsight
	// squares is the size of the board that the eyes are on.
	squares int
	fingers
}

// fingers is the state of a model's keys. Its times are readings of the clock.
type fingers struct {
	// key is on its way down, and lands at due.
	key sim.Input
	due int32
	// free is when the next key can be pressed, and pause when it next stands still.
	free, pause int32
	// slip is how late the next turn of a walk will be, or how early.
	slip int32
	// judged is the square from which it last chose its way, while walking.
	judged sim.Point
}

// Next returns the input that follows those in flight.
func (m *model) Next(game sim.Game, inFlight []sim.Input) sim.Input {
	g := m.foresee(game.(*ogre.Game), inFlight)
	if m.isNewTry() || m.squares != len(g.board.Cells) {
		m.eyes, m.squares, m.fingers = ogre.Hindsight{}, len(g.board.Cells), fingers{pause: g.clock + m.skill.pauseGap}
	}
	g.Game = m.eyes.See(g.Game, ticksOf(m.skill.reaction)) // Only the creatures differ.
	g.ogre, _ = g.Ogre()
	if in, settled := m.attend(); settled {
		return in
	}
	c := &g.chars[g.Steers(m.seat)]
	if m.key == sim.Idle && g.clock >= m.free && (c.State != ogre.Dead || g.IsGhost(c)) {
		m.think(c)
	}
	if m.key == sim.Idle || g.clock < m.due {
		return sim.Idle
	}
	key := m.key
	m.key, m.free = sim.Idle, max(m.free, g.clock+ticksOf(m.skill.keyGap))
	return key
}

// think chooses the next key, if one is called for: once a square while walking.
func (m *model) think(c *ogre.Character) {
	clock, walking := m.game.clock, c.Latched() && c.From != c.At
	switch {
	case !c.AutoFire:
		m.press(ogre.AutoFire, 0)
	case clock >= m.pause:
		m.press(ogre.Stop, 0)
		m.free = clock + pauseLeast + m.rand.Below(pauseMost-pauseLeast)
		m.pause = m.free + m.skill.pauseGap/2 + m.rand.Below(m.skill.pauseGap)
	case c.StepOwed, walking && c.At == m.judged, !walking && clock < m.wake:
	default:
		m.judged = c.At
		m.carryOut(c, m.decide(c), walking)
	}
}

func (m *model) press(key sim.Input, delay int32) { m.key, m.due = key, m.game.clock+delay }

// carryOut finds the key for what the bot wants.
func (m *model) carryOut(c *ogre.Character, wish sim.Input, walking bool) {
	group, d := ogre.SplitOrder(wish)
	switch {
	case group == ogre.Step(sim.Up):
		m.walk(c, d, walking)
	case group == ogre.Face(sim.Up):
		if m.rand.Chance(m.skill.misaim) {
			d = d.Turn(1 + 2*int(m.rand.Below(2)))
		}
		m.press(ogre.Face(d), 0)
		m.free = m.game.clock + 2*ticksOf(m.skill.keyGap) // It is two keys: the direction, and stop.
	case wish != sim.Idle:
		m.press(wish, 0)
	case c.Latched():
		m.press(ogre.Stop, m.lateness(c))
	default:
		m.wake = m.game.clock + reactionLeast + m.rand.Below(reactionMost-reactionLeast)
	}
}

// walk sets off in direction d, or keeps on. The errand's path begins one square on.
func (m *model) walk(c *ogre.Character, d sim.Direction, walking bool) {
	path, leg := m.errand.path, int32(1)
	for int(leg) < len(path) && path[leg] == path[leg-1].Step(d) {
		leg++
	}
	careful := m.nearBoulder(c.At.Step(d))
	if walking && c.Way == d && !careful {
		// A turn that is early by more than half a square comes a square too soon.
		if m.slip < -squareTime/2 && leg == 1 && len(path) > 1 && !m.pitfall(c.At, ogre.Towards(path[0], path[1])) {
			m.press(ogre.Latch(ogre.Towards(path[0], path[1])), 0)
			m.slip = m.error()
		}
		return
	}
	delay := max(m.error(), 0)
	if walking {
		delay = m.lateness(c)
	}
	// A walk that would be over before the next key could end it is made in steps.
	if careful || leg*squareTime < ticksOf(m.skill.keyGap) {
		m.press(ogre.Step(d), delay)
	} else {
		m.press(ogre.Latch(d), delay)
	}
}

// lateness returns the wait before a key that is aimed at the middle of this
// stride. Past its end, the character overshoots.
func (m *model) lateness(c *ogre.Character) int32 {
	slip := m.slip
	m.slip = m.error()
	if c.Lag <= 0 || m.pitfall(c.At, c.Way) || m.nearBoulder(c.At) {
		return 0
	}
	return max(int32(c.Lag/c.Speed)-squareTime/2+slip, 0)
}

// error draws a key's timing error in ticks. Three even draws make a fair bell.
func (m *model) error() int32 {
	sd := m.skill.jitter
	sum := m.rand.Below(2*sd) + m.rand.Below(2*sd) + m.rand.Below(2*sd) - 3*sd
	if sum < 0 {
		return -ticksOf(-sum)
	}
	return ticksOf(sum)
}

// pitfall reports whether a slip in direction d would set something off. There
// people take care.
func (m *model) pitfall(p sim.Point, d sim.Direction) bool {
	for range 3 {
		if p = p.Step(d); m.game.board.At(p).IsTrigger() || m.game.board.At(p) == tile.Boulder {
			return true
		}
	}
	return false
}

func (m *model) nearBoulder(p sim.Point) bool {
	const side = 2*boulderCare + 1
	for i := range int32(side * side) {
		if m.game.board.At(p.Add(sim.Point{X: i%side - boulderCare, Y: i/side - boulderCare})) == tile.Boulder {
			return true
		}
	}
	return false
}
