package ogreview

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// lessonTime is how much play goes by before the lessons give up.
const lessonTime = 60 * sim.TicksPerSecond

// lessons is the keys that a player has found. The others are shown over the
// lair, a few at a time, so that nobody has to read the help before playing.
type lessons struct {
	learnt []string
	// since is just after the tick of the first lesson, or 0.
	since sim.Tick
}

func (l *lessons) learn(action string) {
	if action == actDown || action == actLeft || action == actRight {
		action = actUp // One lesson covers all four.
	}
	if action == actAutoFire {
		l.learn(actFire)
	}
	if !slices.Contains(l.learnt, action) {
		l.learnt = append(l.learnt, action)
	}
}

// due returns the first lessons that a seat still needs.
func (l *lessons) due(s scene, seat sim.Seat) []cell.Tip {
	const atOnce = 3
	alone := s.game.Alone()
	var tips []cell.Tip
	if _, may := s.game.Stray(s.game.Steers(seat)); may { // The line's reminders wait until the lessons are over.
		tips = append(tips, cell.Tip{Key: s.key(seat, actFollow), Does: "join the others"})
	}
	for _, lesson := range [...]struct {
		action, does string
		applies      bool
	}{
		{actUp, "walk", true},
		{actStop, "stop", !s.Held},
		{actAbility, s.ability(s.game.Steers(seat)), s.game.Delving()},
		{actFire, "fire", !s.game.Delving() && !s.game.Character(s.game.Steers(seat)).AutoFire && (s.Held || !s.game.Knows(ogre.FireOn))},
		{actPing, either(s.game.ForParty(), "ping", "ping your partner"), s.canPing() && !s.Shared()},
		{actFollow, "bring your partner along", alone},
		{actSwap, "steer the other", alone},
		{actAutoFire, "leave fire on", (!s.Held || alone) && !s.game.Knows(ogre.FireOn)},
	} {
		if lesson.applies && len(tips) < atOnce && !slices.Contains(l.learnt, lesson.action) {
			name := either(lesson.action == actUp, s.walkKeys(seat), s.key(seat, lesson.action))
			tips = append(tips, cell.Tip{Key: name, Does: lesson.does})
		}
	}
	return tips
}

// drawLessons gives two on one keyboard the half of the row nearest their keys.
func (v *lair) drawLessons(s scene, g *cell.Grid, row cell.Rect) (drew bool) {
	if s.game.Phase() != ogre.Exploring {
		return false
	}
	for seat := range sim.AllSeats.Each {
		l := &v.pads[seat].lessons
		if !s.Local[seat] || !l.open(s) || !s.game.Alone() && !s.alive(s.game.Steers(seat)) {
			continue
		}
		area, who := row, s.game.Steers(seat)
		if s.Shared() {
			area.W /= 2
			area.X += either(s.Layout(seat) == keys.First, area.W, 0)
		}
		const lead = squareWidth + 2
		tips := l.due(s, seat)
		for len(tips) > 0 && cell.TipsWidth(tips...)+lead+1 > area.W {
			tips = tips[:len(tips)-1]
		}
		if len(tips) == 0 {
			continue
		}
		area = area.Center(cell.TipsWidth(tips...)+lead+1, 1)
		g.Fill(area, ' ', cell.Plain)
		g.Glyph(area.X+1, area.Y, s.figure(who)[sim.Right], s.block(who))
		g.Tips(cell.Rect{X: area.X + lead, Y: area.Y, W: area.W - lead - 1, H: 1}, tips...)
		drew = true
	}
	return drew
}

// open reports whether it is still early for this player, who may have come late.
func (l *lessons) open(s scene) bool {
	if l.since == 0 {
		l.since = s.Tick + 1
	}
	return s.Tick < l.since+lessonTime
}

func (s scene) helpTip() cell.Tip { return cell.Tip{Key: s.HelpKey, Does: "help"} }

// reminders are the keys for the line, when it has nothing else to say.
func (s scene) reminders() []cell.Tip {
	tip := func(action, does string) cell.Tip {
		if s.Shared() { // In the order in which the two sit.
			first, second := s.sharers()
			return cell.Tip{Key: s.key(second, action) + " or " + s.key(first, action), Does: does}
		}
		return cell.Tip{Key: s.key(s.Follow, action), Does: does}
	}
	var tips []cell.Tip
	if _, may := s.game.Stray(s.own()); may {
		tips = append(tips, tip(actFollow, "join the others"))
	}
	if !s.game.Character(s.own()).AutoFire {
		tips = append(tips, tip(actFire, "fire"))
	}
	if !s.Held {
		tips = append(tips, tip(actStop, "stop"))
	}
	if s.game.Alone() {
		tips = append(tips, tip(actSwap, "swap"), tip(actFollow, "follow"))
	}
	if s.game.Knows(ogre.KeepFacing) { // The rest are for those who read the help.
		if s.canPing() {
			tips = append(tips, tip(actPing, "ping"))
		}
		tips = append(tips, tip(actBack, "back away"), tip(actMap, "map"))
	} else {
		tips = append(tips, tip(actAim, "aim"), tip(actAutoFire, "auto"), tip(actMap, "map"), tip(actStep, "step"))
	}
	return append(tips, s.helpTip()) // Over the LAN, the badge hides the one in the title.
}

// canPing reports whether there is a ping, and a partner to see it.
func (s scene) canPing() bool { return s.game.Knows(ogre.Ping) && !s.game.Alone() && !s.single() }
