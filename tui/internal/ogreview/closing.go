package ogreview

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/book"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// drawClosing is the card on which every run ends: its story, what each player did, what
// the book has gained, and the command that plays it again.
func (v *deeps) drawClosing(s scene, g *cell.Grid, age time.Duration) {
	// Portraits are shown if they leave leastOtherRows.
	const mostWidth, leastOtherRows = 140, 12
	won := v.phase == ogre.Victorious
	if won && !s.Slow {
		drawConfetti(g, int(age/confettiPulse))
	}
	// The top row is the badge's, and the bottom one the news'.
	room := g.Bounds().Inset(0, 1).Center(clamp(s.game.Company().Count()*mostDeedWidth, readingWidth, mostWidth), g.H)
	width, height := room.W-cardFrame, room.H-2
	deeds := s.deedColumns(width, g.Charset)
	above, below := s.storyNotes(width, won, g.Charset), append(s.bookNotes(width), v.rerunNotes(width)...)

	middle := s.deedTable(s.game.Annals(), min(width, readingWidth), g.Charset)
	for scale := 1; scale <= 2 && art.Shows(g.Charset); scale++ {
		picture := scale * portraitRows
		if tall := picture + tallest(deeds); len(deeds)*max(scale*portraitWidth, leastDeedWidth) <= width && tall+scale*leastOtherRows <= height {
			middle = []passage{{vital, painted(tall, func(g *cell.Grid, area cell.Rect) { s.drawDeedColumns(g, area, deeds, picture) })}}
		}
	}
	rows := fit(height, slices.Concat(above, middle, below)...)
	box := room.Center(room.W, len(rows)+2)
	region, _ := s.region()
	inside := g.Box(box, either(won, "You have conquered "+either(s.game.Short(), region.Name, "the Deeps"), "The Deeps have claimed you"))
	drawRows(g, inside, rows)

	_, mayRestart := restarter(s.Context)
	switch quit := (cell.Tip{Key: s.QuitKey, Does: "quit"}); {
	case !s.Playing():
	case mayRestart:
		g.Tips(box.Row(-1), cell.Tip{Key: newGameKey.Label(), Does: "a new dungeon"}, quit)
	default:
		g.Tips(box.Row(-1), cell.Tip{Key: quit.Key, Does: "quit, or stay, and the host can start another"})
	}
	if !ogre.IsDrawn(v.setup) {
		g.Copyable()
	}
}

// storyNotes say how the run ended, where, and for how many points.
func (s scene) storyNotes(width int, won bool, charset cell.Charset) []passage {
	status := s.game.Status()
	terms := "on " + status.Difficulty
	if status.Rank > 0 {
		terms = fmt.Sprintf("at rank %d", status.Rank)
	}
	notes := []passage{gap}
	if won {
		notes = append(notes, passage{ornament, append(banner(charset), row{})})
	}
	return append(notes,
		passage{vital, verse(width, s.game.Heroes()+" "+s.game.Fate()+".", either(won, cell.Good, cell.White|cell.Bold))},
		passage{vital, verse(width, fmt.Sprintf("%d points in %s, %s", status.Score, status.Elapsed.Clock(), terms), cell.Heading)},
		gap, passage{welcome, s.track(width)}, gap)
}

// gainMarks go before the book's lines, which say for themselves what they are.
var gainMarks = [...]span{
	book.Opened: {"★", combinedInk}, book.Achieved: {"★", combinedInk}, book.Best: {"▲", cell.Good}, book.Found: {"+", numbersInk},
}

// bookNotes say what the run has added to the books of those here, and what is within reach.
// Two at a keyboard share the room, and a line that is for only one of them has their mark.
func (s scene) bookNotes(width int) (notes []passage) {
	const labelWidth, mustShow, most = 2, 2, 8
	var readers sim.SeatSet
	for seat, news := range s.Book {
		if news != nil {
			readers = readers.With(sim.Seat(seat))
		}
	}
	gains := merged(s, readers, func(n *book.News) []book.Gain { return n.Gains })
	next := merged(s, readers, func(n *book.News) []string { return n.Next })
	longest := 0
	line := func(w worth, label span, whose sim.SeatSet, text string, style cell.Style) {
		r := centred(span{cell.Pad(label.text, labelWidth), label.style})
		for who := range either(s.Shared() && whose.Count() == 1, whose, 0).Each {
			r.spans = append(r.spans, span{string(s.Mark(who)) + " ", s.Style(who)})
		}
		r.spans = append(r.spans, span{text, style})
		notes, longest = append(notes, passage{w, []row{r}}), max(longest, r.width())
	}
	for i, gain := range gains[:min(len(gains), most)] {
		line(either(i < mustShow, vital, either(i < 2*mustShow, useful, welcome)), gainMarks[gain.item.Kind], gain.whose, gain.item.Text, cell.White)
	}
	for i, goal := range next {
		first := i < readers.Count()
		line(either(i == 0, vital, either(first, useful, welcome)), span{"→", cell.Hint}, goal.whose, either(first || s.Shared(), "Next: ", "      ")+goal.item, cell.Silver)
	}
	for _, n := range notes { // They are centred as one block.
		r := &n.rows[0]
		r.spans = append(r.spans, span{text: strings.Repeat(" ", max(min(longest, width)-r.width(), 0))})
	}
	return either(notes == nil, nil, append([]passage{gap}, notes...))
}

// owned is a line of news, and the seats whose books have it.
type owned[T comparable] struct {
	item  T
	whose sim.SeatSet
}

// merged takes a line from each reader's list in turn, and says once what they have in common.
func merged[T comparable](s scene, readers sim.SeatSet, list func(*book.News) []T) (all []owned[T]) {
	for i, more := 0, true; more; i++ {
		more = false
		for who := range readers.Each {
			items := list(s.Book[who])
			if i >= len(items) {
				continue
			}
			more = true
			if at := slices.IndexFunc(all, func(o owned[T]) bool { return o.item == items[i] }); at >= 0 {
				all[at].whose = all[at].whose.With(who)
			} else {
				all = append(all, owned[T]{items[i], sim.SeatSet(0).With(who)})
			}
		}
	}
	return all
}

func (v *deeps) rerunNotes(width int) []passage {
	if ogre.IsDrawn(v.setup) {
		return []passage{gap}
	}
	return []passage{
		gap, {useful, verse(width, "The same run, for a friend to beat:", cell.Hint)},
		{vital, []row{centred(span{ogre.Rerun(v.setup), cell.White | cell.Bold})}}, gap,
	}
}
