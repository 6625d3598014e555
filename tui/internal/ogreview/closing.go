package ogreview

import (
	"cmp"
	"fmt"
	"slices"
	"time"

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

	middle := s.deedTable(min(width, readingWidth), g.Charset)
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

// bookNotes say what the run has added to the book of somebody here, and what is within reach.
func (s scene) bookNotes(width int) (notes []passage) {
	const labelWidth, mustShow, most = 2, 2, 8
	i := slices.IndexFunc(s.Book[:], func(n *book.News) bool { return n != nil })
	if i < 0 {
		return nil
	}
	news := cmp.Or(s.Book[s.Follow], s.Book[i])
	longest := 0
	line := func(w worth, label span, text string, style cell.Style) {
		r := centred(span{cell.Pad(label.text, labelWidth), label.style}, span{text, style})
		notes, longest = append(notes, passage{w, []row{r}}), max(longest, r.width())
	}
	for i, gain := range news.Gains[:min(len(news.Gains), most)] {
		line(either(i < mustShow, vital, either(i < 2*mustShow, useful, welcome)), gainMarks[gain.Kind], gain.Text, cell.White)
	}
	for i, text := range news.Next {
		line(either(i == 0, vital, welcome), span{"→", cell.Hint}, either(i == 0, "Next: ", "      ")+text, cell.Silver)
	}
	for _, n := range notes { // They are centred as one block.
		n.rows[0].spans[1].text = cell.Pad(n.rows[0].spans[1].text, min(longest, width)-labelWidth)
	}
	return append([]passage{gap}, notes...)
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
