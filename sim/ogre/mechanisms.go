package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Stage is how far a mechanism has got.
type Stage uint8

// The stages. A mechanism passes over those that it has no use for.
const (
	// Working is while the switches are what matters.
	Working Stage = iota
	// Ambushed is while waves of monsters must be slain.
	Ambushed
	// Racing is while the portcullis is up for a time.
	Racing
	Worked
)

// Works is the state of one mechanism.
type Works struct {
	Stage Stage
	// On is the time for which each switch will stay on.
	On [level.MaxSwitches]int32
	// Step is the pair of runes that is lit, the lantern's rail, or the wave.
	Step int32
	// timer counts the ticks held, the monsters of a wave yet to come, or the ticks of a race left.
	timer int32
	// Stirred is the time for which the burrows stay open, and effort all such time.
	Stirred, effort int32
	missed          int32
	// Home is the fixture that counts its monsters, as in Monster.
	Home int32
	// shorthanded is the time for which some of a party have waited for the rest.
	shorthanded int32
	finishers   sim.SeatSet
}

func (g *Game) setMechanisms() {
	g.works = g.works[:0]
	for range g.level.Mechanisms {
		g.fixtures = append(g.fixtures, fixture{})
		g.works = append(g.works, Works{Home: int32(len(g.fixtures))})
	}
}

func (g *Game) runMechanisms() {
	for i := range g.works {
		w, m := &g.works[i], &g.level.Mechanisms[i]
		switch w.Stage {
		case Working:
			if g.rules.forParty {
				g.workTogether(i)
			} else {
				g.work(w, m)
			}
		case Ambushed:
			g.ambush(w, m)
		case Racing:
			if w.timer--; w.timer <= 0 {
				*w = Works{Home: w.Home, missed: w.missed + 1}
				g.setPortcullis(m, tile.Portcullis)
			} else if g.rules.forParty {
				g.race(i)
			}
		case Worked:
		}
		if w.Stirred = max(w.Stirred-1, 0); w.Stirred > 0 && w.Stage != Worked {
			if w.effort++; m.Waves == 0 && w.effort%(burrowTime*100/g.odds().crowd) == 0 && g.fixtures[w.Home-1].brood < g.crowded(burrowBrood) {
				g.unearth(w, m)
			}
		}
	}
}

// stages returns how many steps a mechanism's switches have, and the ticks of each.
func stages(m *level.Mechanism) (steps, ticks int32) {
	switch m.Kind {
	case tile.Rune:
		return int32(len(m.Switches) / 2), m.Hold*second + 1
	case tile.Rail:
		return int32(len(m.Switches)), railTime
	default:
		return 1, m.Hold*second + 1
	}
}

func (g *Game) work(w *Works, m *level.Mechanism) {
	some, all := g.switchesOn(w, m)
	if some {
		w.Stirred = stirTime
	}
	if !all {
		return
	}
	steps, ticks := stages(m)
	if w.timer++; w.timer < ticks {
		return
	}
	if w.Step, w.timer = w.Step+1, 0; w.Step < steps {
		if m.Kind == tile.Rune {
			for _, at := range m.Pair(int(w.Step)) {
				g.emit(Switched, 0, at, int32(tile.Rune))
			}
		}
		return
	}
	g.trip(w, m)
}

// trip goes on from the switches to what they start.
func (g *Game) trip(w *Works, m *level.Mechanism) {
	if w.Step = 0; m.Waves > 0 {
		w.Stage = Ambushed
	} else {
		g.raise(w, m)
	}
}

// switchesOn reports whether some, and whether all, of what is called for is being done.
func (g *Game) switchesOn(w *Works, m *level.Mechanism) (some, all bool) {
	all = true
	note := func(on bool) { some, all = some || on, all && on }
	switch m.Kind {
	case tile.Rune:
		for _, at := range m.Pair(int(w.Step)) {
			note(g.characterAt(at) != nil)
		}
	case tile.Rail:
		for i := range g.chars {
			note(g.chars[i].State == Alive && Span(g.chars[i].At, m.Switches[w.Step]) <= lanternRadius)
		}
		some = all
	default:
		for i, at := range m.Switches {
			if w.On[i] = max(w.On[i]-1, 0); g.characterAt(at) != nil {
				w.On[i] = g.lingering(w, m)
			}
			note(w.On[i] > 0)
		}
	}
	return some, all
}

// leniently gives more time to one player who has two characters to steer.
func (g *Game) leniently(ticks int32) int32 {
	if g.Alone() {
		return ticks * 3 / 2
	}
	return ticks
}

func (g *Game) lingering(w *Works, m *level.Mechanism) int32 {
	return 1 + g.leniently(m.Linger*(patienceTime+w.effort)/(patienceTime/second))*g.lingerPercent(m)/100
}

func (g *Game) lingerPercent(m *level.Mechanism) int32 {
	if !relay(m) {
		return 100
	}
	return g.rules.odds[max(g.Living().Count(), 1)-1].linger
}

// setOff turns switch i on.
func (g *Game) setOff(by *Character, w *Works, m *level.Mechanism, i int) {
	if w.On[i] = g.lingering(w, m); g.rules.forParty {
		by.helping = w.On[i]
	}
}

// switchAt returns the mechanism that has a switch on p, and which switch it is.
func (g *Game) switchAt(p sim.Point) (w *Works, m *level.Mechanism, i int) {
	for n := range g.works {
		if i = slices.Index(g.level.Mechanisms[n].Switches, p); i >= 0 {
			return &g.works[n], &g.level.Mechanisms[n], i
		}
	}
	return nil, nil, 0
}

func (g *Game) ring(by *Character, at sim.Point) {
	if w, m, i := g.switchAt(at); w.Stage == Working {
		g.setOff(by, w, m, i)
		g.emit(Switched, by.Seat, at, int32(tile.Bell))
	}
}

// tread sees to a character who has just stepped on part of a mechanism. A
// latched walk stops on a switch that is to be stood on.
func (g *Game) tread(c *Character, t tile.Tile) {
	switch t {
	case tile.Plate, tile.Winch, tile.Rune:
		if w, m, _ := g.switchAt(c.At); w.Stage == Working && g.Wanted(c.At) {
			g.emit(Switched, c.Seat, c.At, int32(t))
			if c.gait == latched && m.Linger == 0 {
				c.halt()
			}
		}
	case tile.RaisedPortcullis:
		for i := range g.works {
			if m := &g.level.Mechanisms[i]; slices.Contains(m.Portcullis, c.At) {
				g.finish(&g.works[i], m)
			}
		}
	default:
	}
}

// HandsFull reports whether a character can't fire.
func (g *Game) HandsFull(c *Character) bool {
	if g.board.At(c.At) == tile.Winch {
		w, _, _ := g.switchAt(c.At)
		return w.Stage == Working
	}
	return c.Seized > 0
}

// aimAtBell turns a character to a bell that it could ring, and reports whether there is one.
func (g *Game) aimAtBell(c *Character) bool {
	d, ok := g.BellInLine(c)
	if ok {
		c.Facing = d
	}
	return ok
}

// BellInLine returns the way that a character would shoot to ring a bell that is waiting.
// Of two in line, one of a party takes that which will stop ringing first.
func (g *Game) BellInLine(c *Character) (way sim.Direction, ok bool) {
	var least int32
	for i := range g.works {
		if w, m := &g.works[i], &g.level.Mechanisms[i]; m.Kind == tile.Bell && w.Stage == Working {
			for n, bell := range m.Switches {
				better := !ok || g.rules.forParty && w.On[n] < least
				if better && g.InSights(c.At, bell, g.calling(c).reach-1) && g.Wanted(bell) {
					way, least, ok = Towards(c.At, bell), w.On[n], true
				}
			}
		}
	}
	return way, ok
}

// InSights reports whether a shot from p would get to another square within reach.
func (g *Game) InSights(p, target sim.Point, reach int32) bool {
	distance := p.Distance(target)
	return distance > 0 && distance <= reach && distance == Span(p, target) && g.board.Clear(p, Towards(p, target), distance-1)
}

func (g *Game) ambush(w *Works, m *level.Mechanism) {
	w.Stirred = stirTime
	switch {
	case w.timer > 0:
		if g.clock%waveGap == 0 && g.unearth(w, m) {
			w.timer--
		}
	case g.fixtures[w.Home-1].brood > 0:
	case w.Step < m.Waves:
		w.timer = g.crowded(waveSize + w.Step*waveGrowth)
		w.Step++
		g.emit(WaveCame, 0, m.Switches[0], w.Step)
	default:
		g.raise(w, m)
	}
}

// unearth lets the next of the brood out of one of the burrows.
func (g *Game) unearth(w *Works, m *level.Mechanism) bool {
	if len(m.Burrows) == 0 {
		return false
	}
	f, burrow := &g.fixtures[w.Home-1], m.Burrows[g.rand.Below(int32(len(m.Burrows)))]
	kind := kindOf(g.level.Brood[int(f.made)%len(g.level.Brood)])
	if !g.spawn(kind, burrow.Step(sim.Direction(g.rand.Below(int32(sim.Directions)))), burrow, w.Home) {
		return false
	}
	f.brood++
	f.made++
	return true
}

func (g *Game) raise(w *Works, m *level.Mechanism) {
	if m.Open == 0 {
		g.finish(w, m)
		return
	}
	w.Stage, w.timer = Racing, g.raceTime(w, m)
	if w.Stirred = w.timer; !g.rules.forParty {
		g.setPortcullis(m, tile.RaisedPortcullis)
	}
}

func (g *Game) raceTime(w *Works, m *level.Mechanism) int32 {
	return g.leniently(m.Open*second + w.missed*missedTime)
}

func (g *Game) finish(w *Works, m *level.Mechanism) {
	w.Stage, w.Stirred = Worked, 0
	g.setPortcullis(m, tile.Floor)
	for who := range g.InPlay().Each {
		g.chars[who].Score += mechanismScore
	}
}

func (g *Game) setPortcullis(m *level.Mechanism, t tile.Tile) {
	for _, at := range m.Portcullis {
		if g.board.Set(at, t); t == tile.Portcullis {
			g.crush(at, nil)
		}
	}
	g.emit(PortcullisMoved, 0, m.Portcullis[len(m.Portcullis)/2], int32(t))
}

// Lit reports whether the switch on p is on, or is the rune to stand on, or has the lantern.
func (g *Game) Lit(p sim.Point) bool {
	switch w, m, i := g.switchAt(p); {
	case w == nil || w.Stage != Working:
		return false
	case m.Kind == tile.Rune:
		return g.Wanted(p)
	case m.Kind == tile.Rail:
		return int32(i) == w.Step
	default:
		return w.On[i] > 0 && g.Wanted(p)
	}
}

// Wanted reports whether working the switch on p would count, just now.
func (g *Game) Wanted(p sim.Point) bool {
	switch w, m, i := g.switchAt(p); {
	case w == nil || w.Stage != Working || m.Kind == tile.Rail:
		return false
	case g.rules.forParty:
		open, _ := g.posts(w, m, int32(g.Living().Count()))
		return open.Has(i)
	default:
		return m.Kind != tile.Rune || int32(i%(len(m.Switches)/2)) == w.Step
	}
}
