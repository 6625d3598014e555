package wandererview

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

const (
	badgeWidth = 20
	// fewMoves is where the count of moves left turns into a warning.
	fewMoves = 20
)

func (s *scene) drawHeading() {
	row := s.Heading.Inset(1, 0)
	x := s.g.Text(row.X, row.Y, s.screenName(), cell.Silver) + 2
	s.g.Left(cell.Rect{X: x, Y: row.Y, W: row.X + row.W - x, H: 1}, s.screen.Title(), cell.Heading)
}

// screenName gives a screen's place as well, where the numbers don't tell it.
func (s *scene) screenName() string {
	place, count := s.standing.Screen, s.standing.Screens
	switch number := numberOf(s.game, place); {
	case s.use == trying:
		return "Test play"
	case s.use == showing:
		return "A solution"
	case number == place && numberOf(s.game, count) == count:
		return fmt.Sprintf("Screen %d/%d", place, count)
	case count == 1:
		return fmt.Sprintf("Screen %d", number)
	default:
		return fmt.Sprintf("Screen %d (%d of %d)", number, place, count)
	}
}

func (s *scene) drawCounters() {
	const plain = cell.White | cell.Bold
	diamonds := plain
	if s.exitOpen() {
		diamonds = cell.Good
	}
	x := s.DrawCounter(s.g, s.Top.X+1, "Diamonds", fmt.Sprintf("%d/%d", s.standing.Diamonds, s.standing.Needed), diamonds)
	x = s.DrawCounter(s.g, x, "Score", strconv.Itoa(s.game.Status().Score), plain)
	switch left := s.standing.MovesLeft; {
	case left > fewMoves:
		x = s.DrawCounter(s.g, x, "Moves left", strconv.Itoa(left), plain)
	case left >= 0:
		x = s.DrawCounter(s.g, x, "Moves left", strconv.Itoa(left), cell.Danger|cell.Reverse)
	default:
		x = s.DrawCounter(s.g, x, "Moves", "no limit", cell.Silver)
	}
	s.drawNames(cell.Rect{X: x, Y: s.Top.Y, W: s.Top.X + s.Top.W - 1 - x, H: 1})
}

// drawNames says who is which, at the right of an area.
func (s *scene) drawNames(area cell.Rect) {
	trimmings := s.Look.tileWidth() + 3
	room := area.W/wanderer.Seats - trimmings
	if !together(s.c) || s.standing.Wanderers < 2 || room < 1 || s.Large && s.Panel.W > 0 {
		return
	}
	x := area.X + area.W
	for who := wanderer.Seats - 1; who >= 0; who-- {
		name, piece := cell.Clip(name(s.c, sim.Seat(who)), room), s.Look.Dress(wandererPiece(who))
		x -= cell.Width(name) + trimmings
		after := s.g.Glyph(s.g.Text(x, area.Y, " ", cell.Plain), area.Y, piece.Glyph, s.ownStyle(who)|cell.Reverse)
		s.g.Text(after, area.Y, " "+name+" ", s.ownStyle(who))
	}
}

// drawFooter gives the hint a second row if it needs one, at the legend's expense.
func (s *scene) drawFooter() {
	r := s.message()
	s.g.Centered(s.Footer.Row(0), r.text, r.style)
	row := 1
	for _, line := range cell.Wrap(s.screen.Hint(), s.Footer.W) {
		if row <= 2 {
			s.g.Centered(s.Footer.Row(row), line, cell.Sand)
			row++
		}
	}
	explained := s.drawFullLegend(s.Below, s.piecesHere())
	if rest := (cell.Rect{X: s.Footer.X, Y: s.Footer.Y + row, W: s.Footer.W, H: s.Footer.H - 1 - row}); len(s.visit.warnings) > 0 {
		s.drawWarnings(rest)
	} else if !explained {
		s.drawLegend(rest)
	}
	s.g.Tips(s.Footer.Row(-1), s.tips()...)
}

// drawLegend names as many of this screen's pieces as fit.
func (s *scene) drawLegend(area cell.Rect) {
	const gap = 2
	width := func(p Piece) int { return s.Look.tileWidth() + 1 + len(p.Name) + gap }
	rest := s.piecesHere()
	for y := area.Y; y < area.Y+area.H; y++ {
		n, used := 0, -gap
		for ; n < len(rest) && used+width(rest[n]) <= area.W; n++ {
			used += width(rest[n])
		}
		x := area.X + (area.W-used)/2
		for _, p := range rest[:n] {
			s.g.Text(s.g.Glyph(x, y, p.Glyph, p.Style)+1, y, p.Name, cell.Hint)
			x += width(p)
		}
		rest = rest[n:]
	}
}

// piecesHere lists what the screen began with, each name once.
func (s *scene) piecesHere() []Piece {
	var written [128]bool
	for p := range Squares() {
		if tile := s.screen.Tile(p); int(tile) < len(written) {
			written[tile] = true
		}
	}
	var here []Piece
	for _, p := range pieces {
		switch {
		case !written[p.Tile] || p.Does == "" || isWanderer(p.Tile):
		case len(here) > 0 && here[len(here)-1].Name == p.Name:
		case p.Tile == wanderer.Exit && s.exitOpen():
			here = append(here, s.Look.Dress(openExit))
		default:
			here = append(here, s.Look.Dress(p))
		}
	}
	return here
}

// tips are the keys that matter now, the most useful first.
func (s *scene) tips() []cell.Tip {
	if !s.c.Playing() {
		return nil
	}
	var tips []cell.Tip
	add := func(key, does string) {
		if key != "" {
			tips = append(tips, cell.Tip{Key: key, Does: does})
		}
	}
	bound := s.c.Keys.Label
	if s.use == trying {
		add("Esc", "edit")
	}
	switch {
	case s.standing.Outcome == sim.Won:
		add(bound(actSwap), s.whatNext())
	case s.standing.Outcome == sim.Lost:
		add(bound(actUndo), "undo")
	case s.c.Shared():
		add(moveKeys(s.c, keys.First), s.calledBy(0))
		add(moveKeys(s.c, keys.Second), s.calledBy(1))
		add(bound(actUndo), "undo")
	case s.game.CanSwap():
		add(moveKeys(s.c, keys.Solo), "move")
		add(bound(actSwap), "swap")
		add(bound(actUndo), "undo")
	default:
		add(moveKeys(s.c, keys.Solo), "move")
		if s.waitingMatters() {
			add(bound(actWait), "wait")
		}
		add(bound(actUndo), "undo")
	}
	add(bound(actRestart), "restart")
	if s.use == playing {
		if s.standing.Outcome != sim.Won {
			add(bound(actStuck), "stuck")
		}
		add(bound(actJump), "jump")
		add(s.c.HelpKey, "help")
		add(s.c.QuitKey, "quit")
	}
	// Help and quitting matter more than the keys before them, which help lists.
	for len(tips) > 3 && cell.TipsWidth(tips...) > s.Footer.W {
		tips = slices.Delete(tips, len(tips)-3, len(tips)-2)
	}
	return tips
}

// waitingMatters where there is something that moves by itself.
func (s *scene) waitingMatters() bool {
	return slices.ContainsFunc(s.piecesHere(), func(p Piece) bool { return p.Tile == wanderer.BigMonster || p.Tile == wanderer.SmallMonster })
}

func (s *scene) whatNext() string {
	switch {
	case s.use == trying:
		return "play again"
	case s.standing.Screen == s.standing.Screens:
		return "new game"
	default:
		return "next screen"
	}
}
