package ogreview

import (
	"fmt"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// settleTime keeps a key that was meant for something else, or that repeats, from
// taking an offer unseen.
const settleTime = 600 * time.Millisecond

// list tells one list of offers from the next: its floor, whose it is, and how many are to come.
type list struct {
	floor int
	who   sim.Seat
	left  int
}

// picker is one player's place in a list of offers.
type picker struct {
	list list
	at   int
	// since is when the list came up, or an offer was last taken.
	since time.Duration
}

func (p *picker) act(s scene, seat sim.Seat, action string) {
	n := len(s.game.Offers(s.game.Chooser(seat)))
	switch {
	case n == 0:
	case action == actUp, action == actLeft:
		p.at = (p.at + n - 1) % n
	case action == actDown, action == actRight:
		p.at = (p.at + 1) % n
	case action == actAbility, action == actSwap:
		if s.Now-p.since >= settleTime {
			s.Press(seat, ogre.Choose(p.at), maxWaiting)
		}
		p.since = max(p.since, s.Now-settleTime/2)
	}
	p.show(s.Context, seat)
}

// show lets those who watch see the cursor.
func (p *picker) show(c *view.Context, seat sim.Seat) {
	if shower, ok := c.Controls.(view.CursorShower); ok && c.Local[seat] {
		shower.ShowCursor(seat, uint8(p.at))
	}
}

// drawChoices gives two on one keyboard the half of the screen nearest their keys.
func (v *deeps) drawChoices(s scene, g *cell.Grid, area cell.Rect) {
	area = area.Center(cell.MinWidth, area.H)
	if !s.Shared() {
		v.drawChoice(s, g, area.Inset(2, 0), s.game.Steers(s.own()))
		return
	}
	first, second := s.sharers()
	area.W /= 2
	v.drawChoice(s, g, area, second)
	area.X += area.W
	v.drawChoice(s, g, area, first)
}

// row is a line of a card.
type row struct {
	text  string
	style cell.Style
}

func wrapped(text string, indent, width int, style cell.Style) (rows []row) {
	for _, line := range cell.Wrap(text, width-indent) {
		rows = append(rows, row{strings.Repeat(" ", indent) + line, style})
	}
	return rows
}

func (v *deeps) drawChoice(s scene, g *cell.Grid, area cell.Rect, seat sim.Seat) {
	const frame, indent = 4, 4
	who, width := s.game.Chooser(seat), area.W-frame
	c, offers := s.game.Character(who), s.game.Offers(who)
	title := fmt.Sprintf("%c %v: take a boon", s.Mark(who), c.Hero)
	switch {
	case len(offers) == 0:
		title = fmt.Sprintf("%c %v", s.Mark(who), c.Hero)
	case c.Hero == ogre.NoHero:
		title = fmt.Sprintf("%c Choose %s", s.Mark(who), either(s.idle(who), "your partner's hero", "your hero"))
	case s.game.Choices(who) > 1:
		title += fmt.Sprintf(" (%d to go)", s.game.Choices(who))
	}

	var rows []row
	for i, offer := range offers {
		picked := i == either(s.Local[seat], v.pickers[seat].at, int(s.Cursors[seat]))
		name := either(picked, " > ", "   ") + offer.Name + either(offer.ForTwo, " (with friends) ", " ")
		rows = append(rows, row{name, either(picked, cell.Selected, cell.White|cell.Bold)})
		// Half a screen has room to explain only one hero.
		if picked || !s.Shared() || offer.Ability == "" {
			rows = append(rows, wrapped(offer.Does, indent, width, cell.Silver)...)
			if offer.Ability != "" {
				rows = append(rows, wrapped(offer.Ability, indent, width, s.Style(who).Ink())...)
			}
		}
		if offer.Ability == "" && i == len(offers)-1 || !s.Shared() && offer.Ability == "" {
			rows = append(rows, row{})
		}
	}
	rows = append(rows, s.choiceNotes(seat, width)...)
	box := area.Center(area.W, min(len(rows)+2, area.H))
	inside := g.Box(box, title)
	for i, r := range rows[:min(len(rows), inside.H)] {
		g.Left(inside.Row(i), r.text, r.style)
	}
	if s.Local[seat] && len(offers) > 0 {
		g.Tips(box.Row(-1), cell.Tip{Key: s.key(seat, actUp) + "/" + s.key(seat, actDown), Does: "pick"}, cell.Tip{Key: s.key(seat, actAbility), Does: "take"})
	}
}

// choiceNotes go under a seat's offers: who is waiting for whom, and what everybody has.
func (s scene) choiceNotes(seat sim.Seat, width int) (rows []row) {
	who := s.game.Chooser(seat)
	c := s.game.Character(who)
	left, hurried := s.game.Patience()
	note := func(text string, style cell.Style) { rows = append(rows, wrapped(text, 0, width, style)...) }
	if c.Hero == ogre.NoHero {
		rows = append(rows, row{})
	}
	switch chosen := s.game.Choices(who) == 0; {
	case chosen && s.game.ForParty():
		note(fmt.Sprintf("Waiting up to %d s for the others.", seconds(left)), cell.White)
	case chosen:
		note("Waiting for "+s.player(ogre.Other(who))+", who may take their time.", cell.White)
	case s.game.Phase() != ogre.Choosing:
		note("Play goes on. You are safe here, and join the others once you have chosen.", cell.Warning)
	case hurried && left < hurryTime:
		note(fmt.Sprintf("The others set off in %d s. You can join them when you have chosen.", seconds(left)), cell.Warning)
	case c.Hero == ogre.NoHero && s.game.Alone() && s.Playing():
		note("You lead two heroes: "+s.key(seat, actSwap)+" swaps them, and "+s.key(seat, actFollow)+" has the other follow.", cell.White)
	case c.Hero == ogre.NoHero && !s.Shared() && !s.single():
		note("What one of you stuns takes double harm from any other.", cell.Hint)
	}
	if held := boonNames(c); held != "" {
		note("Has: "+held, cell.Hint)
	}
	for other := range s.seated().Each {
		if friend := s.game.Character(other); other != who && friend.Hero != ogre.NoHero && !s.Shared() {
			text := fmt.Sprintf("%c is the %v", s.Mark(other), friend.Hero)
			if held := boonNames(friend); held != "" {
				text += ": " + held
			}
			rows = append(rows, row{cell.Clip(text, width), cell.Hint})
		}
	}
	return rows
}

// hurryTime is when one who is slow to choose is told that the others won't wait.
const hurryTime = 15 * sim.TicksPerSecond

func boonNames(c ogre.Character) string {
	var names []string
	for _, b := range c.Boons() {
		names = append(names, b.Name)
	}
	return strings.Join(names, ", ")
}
