package ogreview

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// choice is a list of offers on the screen.
type choice struct {
	// who is the character that they are offered to.
	who    sim.Seat
	offers []ogre.Offer
	// seats are those whose cursors are on it: one, or at a fork both at this keyboard.
	seats sim.SeatSet
}

func (s scene) choiceOf(seat sim.Seat) choice {
	who := s.game.Chooser(seat)
	return choice{who, s.game.Offers(who), sim.SeatSet(0).With(seat)}
}

// kind is that of the offers, or with none that of a boon.
func (ch choice) kind() ogre.OfferKind {
	if len(ch.offers) == 0 {
		return ogre.BoonOffer
	}
	return ch.offers[0].Kind
}

func (ch choice) of(kind ogre.OfferKind) bool { return len(ch.offers) > 0 && ch.kind() == kind }

// deciding reports whether play has stopped for everybody to choose.
func (s scene) deciding() bool {
	return s.game.Phase() == ogre.Choosing || s.game.Phase() == ogre.Forking
}

// drawChoices gives two on one keyboard half of the screen each, except at a fork, where
// they have the same ways before them.
func (v *deeps) drawChoices(s scene, g *cell.Grid, area cell.Rect) {
	first, second := s.sharers()
	switch {
	case !s.Shared():
		v.drawChoice(s, g, area, s.choiceOf(s.watchedChooser()))
	case s.game.Phase() == ogre.Forking:
		ch := s.choiceOf(first)
		ch.seats = ch.seats.With(second)
		v.drawChoice(s, g, area, ch)
	case area.H >= 2*cell.MinHeight: // Each has the room of a whole small screen, and the width for cards.
		area.H /= 2
		v.drawChoice(s, g, area, s.choiceOf(first))
		area.Y += area.H
		v.drawChoice(s, g, area, s.choiceOf(second))
	default:
		v.drawChoice(s, g, column(area, 0, 2), s.choiceOf(second))
		v.drawChoice(s, g, column(area, 1, 2), s.choiceOf(first))
	}
}

// watchedChooser returns the seat whose offers to show. One who only watches goes on to
// the next when the seat that they follow has chosen.
func (s scene) watchedChooser() sim.Seat {
	own := s.game.Steers(s.own())
	if s.Playing() || s.game.Choices(s.game.Chooser(own)) > 0 {
		return own
	}
	for seat := range s.seated().Each {
		if s.game.Choices(seat) > 0 {
			return seat
		}
	}
	return own
}

// drawChoice lays out a heading, the offers and some notes, from the top down.
func (v *deeps) drawChoice(s scene, g *cell.Grid, area cell.Rect, ch choice) {
	// The notes change as others choose. Their room is fixed, so that the offers stay put.
	const leastNoteRows, trackRows = 2, 3
	mostNoteRows := 4 + s.seated().Count()
	g.Fill(area, ' ', cell.Plain)
	head := []row{centred(span{s.question(ch), s.Style(ch.who)})}
	if area.H > cell.MinHeight {
		head = append(head, row{})
	}
	hand := v.deal(s, g.Charset, ch, area.W, area.H-len(head)-leastNoteRows-1)
	noteRows := min(area.H-len(head)-hand.height-1, mostNoteRows)
	height := len(head) + hand.height + 1 + noteRows
	if track := s.track(area.W); area.H-height >= trackRows && (!s.Shared() || ch.of(ogre.WayOffer)) {
		head = slices.Concat(track, make([]row, trackRows-len(track)), head)
		height += trackRows
	}
	area = area.Center(area.W, height)
	drawRows(g, area, head)
	area = area.Below(len(head))
	hand.draw(g, area)
	area = area.Below(hand.height)
	g.Tips(area, s.choiceTips(ch)...)
	drawRows(g, area.Below(1), fit(noteRows, v.choiceNotes(s, ch, min(area.W-2, readingWidth), g.Charset)...))
}

// readingWidth is the longest that a row of prose is let be.
const readingWidth = 100

// question heads a choice. One who only watches is told who is choosing.
func (s scene) question(ch choice) string {
	mark, hero := string(s.Mark(ch.who))+" ", s.game.Character(ch.who).Hero.String()
	switch left := s.game.Choices(ch.who); {
	case ch.of(ogre.WayOffer):
		return "The stairs fork. Which way?"
	case len(ch.offers) == 0:
		return mark + hero + " is ready"
	case !s.Playing():
		what := [...]string{ogre.BoonOffer: "a boon", ogre.HeroOffer: "a hero", ogre.FormOffer: "an ability"}
		return mark + s.player(ch.who) + " is choosing " + what[ch.kind()]
	case ch.of(ogre.HeroOffer):
		return mark + "Choose " + either(s.idle(ch.who), "your partner's", "your") + " hero"
	case ch.of(ogre.FormOffer):
		return mark + hero + ": choose your ability"
	default:
		return mark + hero + ": take a boon" + either(left > 1, fmt.Sprintf(" (%d to go)", left), "")
	}
}

func (s scene) choiceTips(ch choice) (tips []cell.Tip) {
	takes := either(ch.of(ogre.WayOffer), "vote", "take")
	for seat := range ch.seats.Each {
		if s.Local[seat] && len(ch.offers) > 0 {
			// Two sit in the opposite order to their seats.
			tips = append([]cell.Tip{{Key: s.walkKeys(seat), Does: "pick"}, {Key: s.key(seat, actAbility), Does: takes}}, tips...)
		}
	}
	return tips
}

// hurryTime is when one who is slow to choose is told that the others won't wait.
const hurryTime = 15 * sim.TicksPerSecond

// choiceNotes go under the offers: who is waiting for whom, and what everybody has.
func (v *deeps) choiceNotes(s scene, ch choice, width int, charset cell.Charset) []passage {
	notes := []passage{gap, {vital, verse(width, s.wait(ch), either(len(ch.offers) > 0, cell.Warning, cell.White))}}
	if ch.of(ogre.HeroOffer) || ch.of(ogre.FormOffer) {
		for _, note := range s.rankNotes(width) {
			notes = append(notes, passage{note.worth, centre(note.rows)})
		}
	}
	if held := boonSpans(s.game.Boons(ch.who), charset); len(held) > 0 {
		notes = append(notes, passage{useful, centre(flow(width, 0, append([]span{{"Has: ", cell.Hint}}, held...)...))})
	}
	for other := range s.seated().Each {
		if other != ch.who && (!s.Shared() || !s.local(other)) && s.game.Phase() != ogre.Forking {
			notes = append(notes, passage{welcome, []row{centred(
				span{string(s.Mark(other)) + " " + s.player(other) + " ", s.Style(other).Ink()}, span{v.doing(s, other), cell.Hint})}})
		}
	}
	return append(notes, passage{welcome, verse(width, s.choiceAdvice(ch), cell.Hint)})
}

// wait says who is waiting for whom, if that matters.
func (s scene) wait(ch choice) string {
	left, hurried := s.game.Patience()
	switch chosen := s.game.Choices(ch.who) == 0; {
	case s.game.Phase() == ogre.Forking && hurried:
		return fmt.Sprintf("Most votes win, and chance settles a tie. They are counted in %d s.", seconds(left))
	case s.game.Phase() == ogre.Forking:
		return ""
	case chosen && s.game.ForParty():
		return fmt.Sprintf("Waiting up to %d s for the others.", seconds(left))
	case chosen:
		return "Waiting for " + s.player(ogre.Other(ch.who)) + ", who may take their time."
	case s.game.Phase() != ogre.Choosing:
		return "Play goes on. You are safe here, and join in once you have chosen."
	case hurried && left < hurryTime:
		return fmt.Sprintf("The others set off in %d s. You can join them when you have chosen.", seconds(left))
	case ch.of(ogre.HeroOffer) && s.game.Alone() && s.Playing():
		return "You lead two heroes: " + s.key(s.Follow, actSwap) + " swaps them, and " + s.key(s.Follow, actFollow) + " has the other follow."
	}
	return ""
}

// choiceAdvice is what somebody on their first run needs to know to choose.
func (s scene) choiceAdvice(ch choice) string {
	hero := s.game.Character(ch.who).Hero
	born := slices.IndexFunc(s.game.Families(), func(f ogre.Family) bool { return f.Hero == hero })
	switch {
	case slices.ContainsFunc(ch.offers, func(o ogre.Offer) bool { return len(o.Completes) > 0 }):
		return "An open combined boon is offered on the stairs, and adds to all your harm."
	case ch.of(ogre.BoonOffer) && born >= 0:
		return fmt.Sprintf("Two of a family make a bond. Being the %v counts as one of %s.", hero, s.game.Families()[born].Name)
	case ch.of(ogre.WayOffer):
		return "A way's risk and its reward hold until its guardian falls."
	case !ch.of(ogre.HeroOffer) || !s.Playing():
		return ""
	case s.single():
		return "You need only the directions, and " + s.key(ch.who, actAbility) + " for your hero's ability."
	}
	return "What one of you stuns takes double harm from any other."
}

// doing says, after a friend's name, where they have got to in their choosing.
func (v *deeps) doing(s scene, who sim.Seat) string {
	offers, at := s.game.Offers(who), v.cursor(s, s.game.Steers(who))
	switch {
	case len(offers) == 0:
		return "is the " + s.game.Character(who).Hero.String() + ", and ready"
	case at < len(offers) && !s.idle(who):
		return "is looking at " + either(offers[at].Kind == ogre.HeroOffer, "the ", "") + offers[at].Name
	}
	return "has yet to choose"
}
