package ogreview

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// tally is one of the numbers that the last card gives for each hero.
type tally struct {
	// heading is a column's, and label a row's.
	heading, label string
	of             func(ogre.Counts) int
}

// tallies returns those that suit the size of the party.
func (s scene) tallies() []tally {
	all := []tally{
		{"kills", "kills", func(c ogre.Counts) int { return c.Kills }},
		{"champions", "champions", func(c ogre.Counts) int { return c.Champions }},
		{"dealt", "harm dealt", func(c ogre.Counts) int { return c.Dealt }},
		{"taken", "harm taken", func(c ogre.Counts) int { return c.Taken }},
	}
	if s.game.Company().Count() == 1 {
		return append(all, tally{"gems", "gems", func(c ogre.Counts) int { return c.Gems }})
	}
	return append(all,
		tally{"deaths", "deaths", func(c ogre.Counts) int { return c.Deaths }},
		tally{"rescues", "rescues", func(c ogre.Counts) int { return c.Rescues }})
}

// figureOf returns a hero's number, which stands out if no friend's is as great.
func (s scene) figureOf(t tally, annals *ogre.Annals, who sim.Seat) span {
	n, friends := t.of(annals.Deeds[who].Counts), s.game.Company()&^sim.SeatSet(0).With(who)
	style := either(friends != 0, s.Style(who), cell.White)
	for friend := range friends.Each {
		if t.of(annals.Deeds[friend].Counts) >= n {
			style = cell.Silver
		}
	}
	return span{strconv.Itoa(n), style}
}

// fullName is a hero's mark, player and kind.
func (s scene) fullName(who sim.Seat) string {
	name := either(s.game.Alone() || s.Names[who] == "", "", s.player(who)+", ")
	return fmt.Sprintf("%c %sthe %v", s.Mark(who), name, s.game.Character(who).Hero)
}

// epitaph says what killed a hero, if anything did.
func (s scene) epitaph(who sim.Seat) string {
	if c := s.game.Character(who); c.State == ogre.Dead {
		return "killed by " + s.game.Blame(c.LastBlow)
	}
	return ""
}

// deedTable has two rows for each hero: their numbers, and then their boons and their end.
func (s scene) deedTable(annals ogre.Annals, width int, charset cell.Charset) []passage {
	tallies := s.tallies()
	columnWidth := func(t tally) int {
		widest := len(t.heading)
		for who := range s.game.Company().Each {
			widest = max(widest, len(s.figureOf(t, &annals, who).text))
		}
		return widest + either(width > cell.MinWidth, 4, 2)
	}
	headings := ""
	for _, t := range tallies {
		headings += fmt.Sprintf("%*s", columnWidth(t), t.heading)
	}
	nameWidth := width - len(headings)
	table := []passage{{vital, []row{centred(span{cell.Pad("", nameWidth) + headings, cell.Hint})}}}
	for who := range s.game.Company().Each {
		numbers := centred(span{cell.Pad(s.fullName(who), nameWidth), s.Style(who)})
		for _, t := range tallies {
			figure := s.figureOf(t, &annals, who)
			numbers.spans = append(numbers.spans, span{fmt.Sprintf("%*s", columnWidth(t), figure.text), figure.style})
		}
		table = append(table, passage{vital, []row{numbers}})
		end, build := s.epitaph(who), centred(span{text: "  "})
		if boons := annals.Deeds[who].Boons; len(boons) > 0 {
			build.spans = append(build.spans, boonLine(boons, width-len(end)-4, charset)...)
		} else if end == "" {
			continue
		}
		build.spans = append(build.spans, span{fmt.Sprintf("%*s", width-build.width(), end), cell.Danger})
		table = append(table, passage{useful, []row{build}})
	}
	return table
}

// The width of a hero's column.
const leastDeedWidth, mostDeedWidth = 28, 44

// deedColumns has the same as deedTable, with every boon, to go under each hero's portrait.
func (s scene) deedColumns(width int, charset cell.Charset) (columns [][]row) {
	const figuresWidth = 18
	annals := s.game.Annals()
	width = min(width/max(s.game.Company().Count(), 1), mostDeedWidth) - 2
	for who := range s.game.Company().Each {
		rows := []row{centred(span{s.fullName(who), s.Style(who)})}
		for _, t := range s.tallies() {
			figure := s.figureOf(t, &annals, who)
			rows = append(rows, centred(span{cell.Pad(t.label, max(figuresWidth-len(figure.text), len(t.label)+1)), cell.Hint}, figure))
		}
		columns = append(columns, slices.Concat(rows,
			centre(flow(width, 0, boonSpans(annals.Deeds[who].Boons, charset)...)), verse(width, s.epitaph(who), cell.Danger)))
	}
	return columns
}

func (s scene) drawDeedColumns(g *cell.Grid, area cell.Rect, columns [][]row, pictureRows int) {
	area = area.Center(len(columns)*mostDeedWidth, area.H)
	for i, who := range slices.Collect(s.game.Company().Each) {
		part := column(area, i, len(columns))
		drawHero(g, cell.Rect{X: part.X, Y: part.Y, W: part.W, H: pictureRows}, s.game.Character(who).Hero, s.Style(who))
		drawRows(g, part.Below(pictureRows), columns[i])
	}
}

func tallest(columns [][]row) (rows int) {
	for _, c := range columns {
		rows = max(rows, len(c))
	}
	return rows
}
