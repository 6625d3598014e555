package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The actions, by their names in the settings file.
const (
	actUp       = "up"
	actDown     = "down"
	actLeft     = "left"
	actRight    = "right"
	actFire     = "fire"
	actStop     = "stop"
	actAim      = "aim"
	actStep     = "step"
	actAutoFire = "autofire"
	actSwap     = "swap"
	actFollow   = "follow"
	actBack     = "back"
	actPing     = "ping"
	actMap      = "map"
)

// The keys that answer the cards at the end of a level and of the game. They
// are no keys of the fight, so that a hand still fighting doesn't answer.
const (
	retryKey   keys.Key = 'r'
	newGameKey keys.Key = 'n'
)

// keyTable gives each of two players one end of a laptop's keyboard. The second
// has the keys that a lone player's left hand has, so they are learnt once.
func keyTable() keys.Table {
	return keys.Table{Name: "ogre", Actions: []keys.Action{
		{ID: actUp, Help: "walk up", Solo: "up w 8", First: "up 8", Second: "w"},
		{ID: actDown, Help: "walk down", Solo: "down s 2", First: "down 2", Second: "s"},
		{ID: actLeft, Help: "walk left", Solo: "left a 4", First: "left 4", Second: "a"},
		{ID: actRight, Help: "walk right", Solo: "right d 6", First: "right 6", Second: "d"},
		{ID: actFire, Help: "fire", Solo: "space 0 insert", First: "/ 0 insert", Second: "space"},
		{ID: actStop, Help: "stop walking", Solo: "x 5 center", First: ". 5 center", Second: "x"},
		{ID: actPing, Help: "ping for your partner", Solo: "g", First: "'", Second: "g"},
		{ID: actBack, Help: "walk without turning", Solo: "v", First: "k", Second: "v"},
		{ID: actAim, Help: "stand and shoot", Solo: "z", First: ",", Second: "z"},
		{ID: actStep, Help: "single steps", Solo: "c", First: "l", Second: "c"},
		{ID: actAutoFire, Help: "leave fire on", Solo: "e", First: ";", Second: "e"},
		{ID: actSwap, Help: "swap characters", Solo: "return"},
		{ID: actFollow, Help: "partner follows", Solo: "f"},
		{ID: actMap, Help: "map", Solo: "m", First: "m", Second: "tab"},
	}}
}

// Key implements view.View.
func (v *lair) Key(c *view.Context, ev keys.Event) (used bool) {
	s, age := sceneOf(c), c.Now-v.phaseSince
	settled := age >= fallTime && ev.Kind == keys.Press
	_, onCard := v.account(s)
	switch {
	case v.phase == ogre.Defeated && (ev.Key == retryKey || ev.Key == keys.Enter && settled),
		v.phase == ogre.Victorious && ev.Key == newGameKey && settled,
		s.game.AsksRetry(s.game.Friend(c.Follow)) && ev.Key == retryKey:
		c.Press(c.Follow, ogre.Retry, maxWaiting)
	case onCard && ev.Key == keys.Enter && v.phase == ogre.Victorious:
		v.phaseSince = c.Now - fallTime - lastAccountTime
	case onCard && ev.Key == keys.Enter:
		s.pressForAll(ogre.Ready)
	case v.mapOpen != 0 && v.phase == ogre.Exploring && ev.Key == keys.Esc:
		v.mapOpen = 0
	default:
		return false
	}
	return true
}

// Act implements view.View.
func (v *lair) Act(c *view.Context, seat sim.Seat, action string, kind keys.Kind) {
	s, p := sceneOf(c), &v.pads[seat]
	if !c.Playing() {
		// A replay's clock may be standing still, so nothing can wait for it.
		if action == actMap && kind == keys.Press {
			v.mapOpen = either(v.mapOpen == 0, sim.AllSeats, 0)
		}
		return
	}
	p.lessons.learn(action)
	switch action {
	case actUp:
		p.steer(s, seat, sim.Up, kind)
	case actDown:
		p.steer(s, seat, sim.Down, kind)
	case actLeft:
		p.steer(s, seat, sim.Left, kind)
	case actRight:
		p.steer(s, seat, sim.Right, kind)
	case actFire:
		p.fire(s, seat, kind)
	case actStop:
		if kind == keys.Press {
			p.stop(s, seat)
		}
	default:
		if (action == actBack || action == actPing) && !s.game.Knows(ogre.Ping) {
			v.line.say(s, aside, "This game is under the first rules, which lack that move.")
		} else if st := stanceOf(action); st != walking && c.Held {
			p.holdStance(s, seat, st, kind)
		} else if p.toggles.pressed(action, kind, c.Held, c.Now) {
			v.toggle(s, seat, action)
		}
	}
}

// toggle does an action that a second press undoes.
func (v *lair) toggle(s scene, seat sim.Seat, action string) {
	alone := s.game.Alone()
	switch {
	case action == actMap:
		v.mapOpen ^= sim.SeatSet(0).With(seat)
	case action == actPing:
		s.Press(seat, ogre.Ping, maxWaiting)
	case stanceOf(action) != walking:
		v.pads[seat].toggleStance(s, seat, stanceOf(action))
	case action == actAutoFire:
		v.pads[seat].choseFire = true
		s.Press(seat, ogre.AutoFire, maxWaiting)
		v.line.sayAutoFire(s, seat)
	case s.game.ForParty():
		if action == actFollow {
			v.rejoin(s, seat)
		}
	case !alone:
		v.line.say(s, aside, "Swap and follow are for one player: your partner steers the other character.")
	case action == actSwap:
		s.Press(seat, ogre.Swap, maxWaiting)
	case action == actFollow:
		s.Press(seat, ogre.Follow, maxWaiting)
		v.line.sayFollow(s)
	}
}

// Menu implements view.View.
func (v *lair) Menu(c *view.Context) []view.MenuItem {
	s := sceneOf(c)
	retry := func() { s.pressForAll(ogre.Retry) }
	label := either(s.game.ResumesDuel(), "Retry the fight", "Retry this level")
	switch {
	case v.phase == ogre.Descending:
		return nil
	case v.phase == ogre.Victorious:
		return []view.MenuItem{{Key: newGameKey, Label: "New game", Do: func() { c.Press(c.Follow, ogre.Retry, mustArrive) }}}
	case s.game.AsksRetry(s.game.Friend(c.Follow)):
		label = "Agree to retry"
	case s.game.RetryNeedsBoth() && !c.Shared():
		label = "Ask to retry"
	}
	return []view.MenuItem{{Key: retryKey, Label: label, Do: retry}}
}

// pressForAll gives an input to each seat at this keyboard, whose players can
// agree on it aloud.
func (s scene) pressForAll(in sim.Input) {
	for seat := range sim.AllSeats.Each {
		s.Press(seat, in, mustArrive)
	}
}
