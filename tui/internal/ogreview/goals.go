package ogreview

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// A medal can be played for only if its feats are known before the card: they are
// named as a level opens, counted as generators fall, and kept up on the map.

// feat is one of the three things that a medal is given for.
type feat struct {
	done       bool
	name, says string
}

func featsOf(card ogre.Card) [3]feat {
	deaths := int(card.Tallies[0].Deaths + card.Tallies[1].Deaths)
	return [...]feat{
		{card.Swift, "Within par", card.Time.Clock() + ", par " + card.Par.Clock()},
		{card.Thorough, "Every generator", fmt.Sprintf("%d of %d", int(card.Generators)-generatorsLeft(card), card.Generators)},
		{card.Unbeaten, "Nobody died", either(deaths == 0 && !card.Unbeaten, "a death in an earlier try", counted(deaths, "death", "deaths"))},
	}
}

func generatorsLeft(card ogre.Card) int {
	return int(card.Generators - card.Tallies[0].Generators - card.Tallies[1].Generators)
}

func (f feat) star(charset cell.Charset) string { return either(f.done, won, missed).In(charset) }

func (f feat) style() cell.Style { return either(f.done, cell.Good, cell.Hint) }

// goldTerms says what a gold medal takes here, while one can be won.
func (s scene) goldTerms() string {
	card, kept := s.game.Card()
	if !kept || !card.Unbeaten {
		return ""
	}
	terms := "gold: within " + card.Par.Clock()
	if card.Generators > 0 {
		terms += ", " + cell.Plural(int(card.Generators), "generator")
	}
	return terms + ", no deaths"
}

func (l *line) reportGenerator(s scene, e sim.Event) {
	switch card, kept := s.game.Card(); {
	case !kept || objectOf(e) != generator:
	case card.Thorough:
		l.say(s, notice, "That was the last generator!")
	default:
		l.say(s, aside, s.name(e.Seat)+" shot a generator down: "+fmt.Sprint(generatorsLeft(card))+" to go.")
	}
}

// drawGoals heads a map with the level's idea and how the feats stand, and returns
// the area that is left. Half a screen has no room for them.
func drawGoals(s scene, g *cell.Grid, area cell.Rect) cell.Rect {
	const mostIdeaRows, gap = 2, 4
	card, kept := s.game.Card()
	if !kept || area.W < cell.MinWidth {
		return area
	}
	rows := 0
	if idea := s.game.Level().Idea; idea != "" {
		lines := wrapEvenly(idea, area.W-2)
		for ; rows < min(len(lines), mostIdeaRows); rows++ {
			g.Centered(area.Row(rows), lines[rows], cell.White)
		}
	}
	feats, width := featsOf(card), -gap
	feats[1].says += " generators"
	for _, f := range feats {
		width += len("* ") + len(f.says) + gap
	}
	row := area.Row(rows).Center(width, 1)
	for _, f := range feats {
		row.X = g.Text(row.X, row.Y, f.star(g.Charset)+" "+f.says, f.style()) + gap
	}
	area.Y, area.H = area.Y+rows+1, area.H-rows-1
	return area
}
