package monstaview

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// What a big window has round the game: its name above, and a panel beside.

const (
	// The columns of the panel, and between it and the game.
	minPanel, maxPanel, panelGap = 26, 34, 3
	// maxPanelRows is the most that the panel reaches beyond the game, above and below together.
	maxPanelRows = 10
	// titleRows are the name's letters, and then the rows that the game borrows above itself.
	titleRows = len(font) + 2
	// chatRows are kept for the play screen, in a game on the LAN.
	chatRows = 8
)

// surroundings are empty where there is no room.
type surroundings struct{ title, panel cell.Rect }

// surround centres a game of a size along with what fits round it, and returns its place.
func surround(g *cell.Grid, w, h int) (game cell.Rect, s surroundings) {
	side, above := 0, 0
	if room := g.W - w - panelGap - 2; room >= minPanel {
		side = panelGap + min(room, maxPanel)
	}
	if g.H >= h+titleRows+3 {
		above = titleRows - 1
	}
	page := g.Bounds().Center(w+side, h+above)
	game = cell.Rect{X: page.X, Y: page.Y + above, W: w, H: h}
	if above > 0 {
		s.title = cell.Rect{X: game.X, Y: game.Y - titleRows, W: w, H: len(font)}
	}
	if side > 0 {
		s.panel = g.Bounds().Center(side-panelGap, min(h+maxPanelRows, max(g.H-2, h)))
		s.panel.X = game.X + w + panelGap
	}
	return game, s
}

func (s surroundings) drawTitle(g *cell.Grid, word string) {
	if s.title.W > 0 {
		drawWord(g, s.title.Center(wordWidth(word), s.title.H), word, cell.Green)
	}
}

// section is a part of the panel.
type section struct {
	title string
	lines []line
}

// drawPanel shows those sections that fit whole, and returns the room for the queue and the chat.
func (s surroundings) drawPanel(c *view.Context, g *cell.Grid, sections ...section) cell.Rect {
	area, kept := s.panel, 0
	if c.Online {
		kept = chatRows
	}
	for _, part := range sections {
		if len(part.lines) == 0 || 1+len(part.lines) > area.H-kept {
			continue
		}
		g.Section(area, part.title)
		for i, l := range part.lines {
			l.drawLeft(g, area.Row(1+i))
		}
		area = area.Below(len(part.lines) + 2)
	}
	return area
}

func (l look) span() span { return span{string(l.glyph), l.style &^ cell.Blink} }

func explained(l look, format string, args ...any) line {
	return line{l.span(), {" " + fmt.Sprintf(format, args...), cell.Silver}}
}

// mazeSection says what is in the maze, which also explains the symbols.
func mazeSection(game *monsta.Game) section {
	stock := game.Stock()
	return section{"In the maze", []line{
		explained(looks[monsta.Target], "the target"),
		explained(look{monstaGlyph, monstaStyle}, "the MONSTA"),
		explained(looks[monsta.Club], "%s to find", cell.Plural(stock.Clubs, "club")),
		explained(looks[monsta.Bomb], "%s to find", cell.Plural(stock.Bombs, "bomb")),
		explained(looks[monsta.Randomizer], "%s, hidden", cell.Plural(stock.Randomizers, "randomizer")),
	}}
}

func himSection(game *monsta.Game) (s section) {
	d, err := monsta.ParseDifficulty(game.Status().Difficulty)
	if err != nil {
		return s
	}
	m, mood := game.Monsta(), line{{"One step, until provoked", cell.Hint}}
	if m.Provoked {
		mood = line{{fmt.Sprintf("%d%% chance of a step more", m.Percent), cell.Warning}}
	}
	s.title = "The MONSTA"
	for _, text := range cell.Wrap("He moves "+paces[d], minPanel) {
		s.lines = append(s.lines, line{{text, cell.Silver}})
	}
	s.lines = append(s.lines, mood)
	return s
}

// plights are the states that matter more than what somebody carries.
var plights = map[monsta.State]string{
	monsta.Out: "comes in at the next maze", monsta.Captive: "is inside him", monsta.Stuck: "is stuck in slime",
	monsta.Blown: "was blown to bits", monsta.Escaped: "got away", monsta.Hunting: "hunts",
}

// playersSection leaves out what runners carry, unless that may be known.
func playersSection(c *view.Context, game *monsta.Game, pocketsKnown bool) section {
	s := section{title: "Players"}
	for seat := range game.Seated().Each {
		p := game.Player(seat)
		doing, inPlight := plights[p.State]
		if !inPlight {
			if doing = "runs"; pocketsKnown {
				doing = "has " + things(p.Clubs, p.Bombs)
			}
		}
		s.lines = append(s.lines, nameLine(c, seat), line{{"  " + doing, cell.Silver}})
	}
	return s
}

func nameLine(c *view.Context, seat sim.Seat) line {
	return line{{string(playerGlyphs[seat]) + " ", c.Style(seat)}, {c.Names[seat], c.Style(seat).Ink()}}
}

// keysSection is for one player at the keyboard.
func keysSection(c *view.Context, bomb string) (s section) {
	if !c.Playing() || c.Shared() {
		return s
	}
	s.title = "Keys"
	for _, t := range []cell.Tip{
		{Key: c.Keys.Label(bombAction), Does: bomb}, {Key: c.Keys.Label(trailAction), Does: "shows the trail"},
		{Key: c.HelpKey, Does: "helps"}, {Key: "Esc", Does: "pauses"},
	} {
		s.lines = append(s.lines, line{{t.Key, cell.KeyName}, {" " + t.Does, cell.Silver}})
	}
	return s
}
