package ogreview

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// urgency decides which of two things the line says, and how.
type urgency uint8

const (
	aside urgency = iota
	notice
	alarm
)

var urgencyStyles = [...]cell.Style{aside: cell.White, notice: cell.Heading, alarm: cell.Danger | cell.Reverse}

const (
	sayTime = 2500 * time.Millisecond
	// lineWidth is what the line can say in the smallest window.
	lineWidth = cell.MinWidth - 2
)

// line is the row under the lair, which says one thing at a time.
type line struct {
	text    string
	urgency urgency
	until   time.Duration
	// If bound, it is true only for as long as character who stays on square at.
	bound bool
	who   sim.Seat
	at    sim.Point
}

func (l *line) say(s scene, u urgency, text string) {
	if u >= l.urgency || s.Now >= l.until {
		*l = line{text: text, urgency: u, until: s.Now + sayTime}
	}
}

// sayHere says something that is stale once a character has moved on.
func (l *line) sayHere(s scene, who sim.Seat, text string) {
	if l.say(s, aside, text); l.text == text {
		l.bound, l.who, l.at = true, who, s.game.Character(who).At
	}
}

func (l *line) expire(s scene) {
	if l.bound && s.game.Character(l.who).At != l.at {
		*l = line{}
	}
}

// report words the events that the picture alone would leave unclear.
func (l *line) report(s scene, e sim.Event) {
	switch e.Kind {
	case ogre.Hurt:
		if s.idle(e.Seat) && s.Playing() {
			l.callForHelp(s)
		} else if left := s.game.Character(e.Seat).Energy; left > 0 && left <= lowEnergy && left+e.Value > lowEnergy {
			l.say(s, notice, s.nameIs(e.Seat)+" nearly out of energy. Find food"+either(s.game.ForParty(), ": a generator leaves some!", "!"))
		}
	case ogre.Died:
		l.say(s, alarm, s.death(e.Seat)+"!"+s.swordNews())
	case ogre.Pinged:
		l.reportPing(s, e)
	case ogre.Arrived:
		l.say(s, notice, fmt.Sprintf("%s joined in, as the %v.", s.name(e.Seat), s.game.Character(e.Seat).Hero))
	case ogre.Departed:
		l.say(s, notice, fmt.Sprintf("%c the %v has left, and can come back with all that they had.", s.Mark(e.Seat), s.game.Character(e.Seat).Hero))
	case ogre.RetryAsked:
		l.until = 0 // The advice has it, for as long as it stands.
	case ogre.DuelBegan:
		l.until = 0
		l.say(s, alarm, "The fight is on! You both catch your breath, and a retry will start here.")
	case ogre.Revived:
		l.until = 0
		l.say(s, notice, s.name(e.Seat)+" came back to life"+either(s.game.SharesEnergy(), ", with half of "+s.whose(sim.Seat(e.Value))+" energy.", "."))
	case ogre.Swapped:
		if l.urgency == alarm && s.alive(s.game.Friend(e.Seat)) {
			l.until = 0 // The call for help has been answered.
		}
	case ogre.PickedUp:
		l.reportFind(s, e)
	case ogre.Destroyed:
		l.reportGenerator(s, e)
	case ogre.Snatched:
		l.say(s, notice, s.name(e.Seat)+" lost one "+objectOf(e).noun()+" to the hands in the wall!")
	case ogre.Barred:
		if s.local(e.Seat) && tile.Tile(e.Value).IsGate() && s.canPing() {
			l.say(s, aside, "The gate is turned against you. "+s.key(s.game.Steers(e.Seat), actPing)+" asks your partner to press its changer.")
		} else if s.local(e.Seat) {
			l.say(s, aside, whyBarred(objectOf(e), s.game.Keys()))
		}
	case ogre.Halted:
		if t := tile.Tile(e.Value); s.local(e.Seat) && !t.IsGate() && !t.IsChanger() && t != tile.Shrine {
			l.sayHere(s, e.Seat, "Stopped before the "+objectOf(e).noun()+". Press the direction again to go on.")
		}
	case ogre.GatesTurned:
		l.say(s, aside, s.name(e.Seat)+" turned the "+either(objectOf(e) == blueChanger, "blue", "green")+" gates. "+gateAdvice(s, s.game.Friend(e.Seat)))
	default:
		l.reportSightings(s, e)
		if l.reportDepths(s, e); !l.reportGuardian(s, e) {
			l.reportOgre(s, e)
		}
	}
}

func (l *line) callForHelp(s scene) {
	if l.urgency != alarm || s.Now >= l.until {
		s.Bell()
	}
	remedy := s.key(s.Follow, actSwap) + " swaps"
	if !s.game.Character(s.own()).AutoFire && !s.game.IdleFights() {
		remedy += ", and " + s.key(s.Follow, actAutoFire) + " has it fight back"
	}
	l.say(s, alarm, "Your partner is being hurt! "+remedy+".")
}

func (l *line) reportFind(s scene, e sim.Event) {
	switch found := objectOf(e); {
	case found == key:
		l.say(s, aside, s.name(e.Seat)+" found a key. Its door is blinking.")
	case found == sword:
		l.say(s, notice, s.name(e.Seat)+" took the sword! "+either(s.local(e.Seat) || s.game.Alone() || s.single(),
			"Touch the ogre when he is dazed or turned away.", "Your shots will turn the ogre's back to it."))
	case found >= shield && found <= fireSpeed && s.game.ForParty() && !s.single():
		l.say(s, aside, s.name(e.Seat)+" found "+either(found == shield, "a ", "")+found.noun()+" for everybody.")
	case found == cross && s.game.Crosses() > 0:
		l.say(s, aside, s.name(e.Seat)+" took a cross. It is kept until one of you needs it.")
	}
}

func (l *line) reportOgre(s scene, e sim.Event) {
	switch {
	case e.Kind == ogre.OgreRoared && ogre.Action(e.Value) == ogre.Stalking:
		l.say(s, alarm, "The ogre is awake!")
	case e.Kind == ogre.OgreUnhurt && !s.swordDrawn():
		l.say(s, aside, "Shots bounce off him. Without the sword, run!")
	case e.Kind == ogre.OgreTaunted && s.game.Character(e.Seat).HasSword:
		l.until = 0 // His back is no longer turned.
	case e.Kind == ogre.OgreTaunted:
		l.say(s, notice, s.name(e.Seat)+" drew the ogre off"+either(s.swordDrawn(), ": his back is turned!", "."))
	case e.Kind == ogre.OgreParried && s.single():
		l.say(s, aside, "Parried! Dodge his charge or his stomp, and strike while he is dazed.")
	case e.Kind == ogre.OgreParried:
		l.say(s, aside, "Parried! Strike while he is dazed, or while shots draw him to the other.")
	case e.Kind == ogre.OgreWounded && l.urgency == aside:
		l.until = 0 // Advice about parries has been taken.
	case e.Kind == ogre.OgreSlain:
		l.until = 0
		l.say(s, notice, s.name(e.Seat)+" slew the ogre!")
	}
}

func whyBarred(by object, keysHeld int) string {
	switch {
	case by == door && keysHeld > 0:
		return "Locked, and no key of yours fits. Yours is for a door that blinks."
	case by == door:
		return "Locked. Its key is somewhere on this level."
	case by == portcullis:
		return "The portcullis is down. Its switches are somewhere near."
	case by == blueGate:
		return "The gate is turned against you. A blue changer will turn it."
	case by == greenGate:
		return "The gate is turned against you. A green changer will turn it."
	case by == slide:
		return "The slide runs the other way."
	}
	return "The boulder won't go that way."
}

// sayAutoFire is called as the input is made, so the game is still as it was.
func (l *line) sayAutoFire(s scene, seat sim.Seat) {
	whose := either(s.Shared(), s.player(seat)+": ", "")
	switch {
	case s.game.Character(s.game.Steers(seat)).AutoFire:
		l.say(s, aside, whose+"Fire is off. "+s.key(seat, actFire)+" fires, and "+s.key(seat, actAutoFire)+" leaves it on again.")
	case s.game.Alone() && !s.game.IdleFights():
		l.say(s, aside, "Fire is on for both, and your partner picks its own targets.")
	default:
		l.say(s, aside, whose+"Fire is left on, the way you face.")
	}
}

// sayFollow is called as the input is made, like sayAutoFire.
func (l *line) sayFollow(s scene) {
	l.say(s, aside, either(s.game.Following(), "Your partner will wait there.", "Your partner will follow you."))
}

// drawLine says what matters most: news, then what the player must do, then the
// name of something new, and last the boons held or the keys, unless a lesson is teaching them.
func (v *lair) drawLine(s scene, g *cell.Grid, in layout, teaching bool) {
	row := in.line
	text, style := v.advice(s), cell.Warning
	if s.Now < v.line.until {
		text, style = v.line.text, urgencyStyles[v.line.urgency]
	}
	if text != "" {
		v.guide.giveWay(s.Now)
		g.Centered(row, " "+strings.TrimSpace(text)+" ", style)
	} else if s.game.Phase() != ogre.Exploring || v.opening(s) {
		v.guide.giveWay(s.Now) // A card is being read, and may hide what would be named.
	} else if l, ok := v.guide.next(s.Now); ok {
		drawIntroduction(s, g, row, l)
	} else if _, strayed := s.game.Stray(s.own()); in.side.W == 0 && !strayed && !teaching && drawBoonLine(s, g, row) {
		return
	} else if s.Playing() && !teaching {
		g.Tips(row, s.reminders()...)
	}
}

func drawIntroduction(s scene, g *cell.Grid, at cell.Rect, l look) {
	centred(span{l.glyph.In(g.Charset), l.style}, span{" " + catalogue[l.object].name + ": ", cell.White | cell.Bold}, span{s.lore(l.object), cell.Silver}).draw(g, at)
}

// advice is what stays true until a player does something about it.
func (v *lair) advice(s scene) string {
	if s.game.Phase() != ogre.Exploring {
		return ""
	}
	for who := range s.game.InPlay().Each {
		if text := retryAdvice(s, who); text != "" {
			return text
		}
	}
	for who := range s.game.InPlay().Each {
		if text := v.stanceAdvice(s, who); text != "" {
			return text
		}
	}
	if s.game.ForParty() {
		return s.partyAdvice()
	}
	for _, who := range [...]sim.Seat{s.own(), s.game.Friend(s.own())} {
		switch state, mine := s.game.Character(who).State, s.name(who) == "You"; {
		case state == ogre.Dead && s.game.Crosses() > 0:
			return s.death(who) + ", but the cross you kept is at work."
		case state == ogre.Dead && s.game.OutOfCrosses():
			return s.death(who) + ", and no cross is left."
		case state == ogre.Dead && mine:
			return s.death(who) + ". " + s.name(s.game.Friend(who)) + " must take a cross."
		case state == ogre.Dead:
			return s.death(who) + ". A cross brings them back."
		case state == ogre.Below && mine && s.game.Alone():
			return "Your partner has yet to come down. A direction key climbs back."
		case state == ogre.Below && mine:
			return "Waiting for " + s.player(s.game.Friend(who)) + " to come down. A direction key climbs back."
		case state == ogre.Below:
			return s.name(who) + " is down the trap door, and waiting."
		}
	}
	return cmp.Or(gateAdvice(s, s.own()), gateAdvice(s, s.game.Friend(s.own())))
}

// retryAdvice keeps a request for a retry before both players until it lapses.
func retryAdvice(s scene, who sim.Seat) string {
	switch {
	case !s.game.AsksRetry(s.game.Steers(who)):
		return ""
	case s.local(who):
		return "You have asked to retry. Play goes on unless " + s.player(s.game.Friend(who)) + " agrees."
	}
	return s.player(who) + " asks to retry this level." + either(s.Playing(), " Press "+retryKey.Label()+" to agree, or play on.", "")
}

// gateAdvice says how a gate is turned when a character who waits in it hides it.
func gateAdvice(s scene, who sim.Seat) string {
	t, waits := s.gateUnder(who)
	if !waits {
		return ""
	}
	return s.nameIs(who) + " in a " + tileLooks[t].object.noun() + ", open " + either(t.Bars(sim.Up), "left and right.", "up and down.")
}

// stanceAdvice explains a stance that has been left on, perhaps by mistake.
func (v *lair) stanceAdvice(s scene, who sim.Seat) string {
	seat := s.game.Steers(who)
	if v.pads[seat].stance == walking || s.Held || !s.local(who) || !s.alive(who) {
		return ""
	}
	whose := either(s.Shared(), s.player(who)+": ", "")
	if v.pads[seat].stance == aiming {
		return whose + "Standing: directions turn and fire. " + s.key(seat, actAim) + " walks again."
	}
	if v.pads[seat].stance == backing {
		return whose + "You walk without turning. " + s.key(seat, actBack) + " or " + s.key(seat, actStop) + " ends that."
	}
	return whose + "Single steps: one square a press. " + s.key(seat, actStep) + " walks again."
}
