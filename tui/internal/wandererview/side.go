package wandererview

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The side panel: how the screen stands, who is who, and the screens round about.

const (
	// maxListed is how many screens the panel may name.
	maxListed = 31
	// chatRows are kept for the play screen, in a game on the LAN.
	chatRows = 14
	// The most that the legend has to say of a piece.
	longestName, longestDoes = len("small monster"), len("makes a monster a diamond")
	longestEntry             = len("big monster hunts you; crush it")
)

// listedScreen is a line in the panel's list.
type listedScreen struct {
	place  int
	label  string
	solved bool
}

// screensAround lists those nearest to the one in play.
func screensAround(c *view.Context) (list []listedScreen) {
	game, standing := gameOf(c), gameOf(c).Standing()
	first := max(min(standing.Screen-maxListed/2, standing.Screens+1-maxListed), 1)
	for place := first; place <= min(standing.Screens, first+maxListed-1); place++ {
		screen, best := game.Screen(place)
		label := fmt.Sprintf("%2d %s", numberOf(game, place), screen.Title())
		list = append(list, listedScreen{place, label, best > 0 || recordOf(c, &screen).Solved()})
	}
	return list
}

// drawSide returns the part of the panel that is left for the queue and the chat.
func (s *scene) drawSide() (spare cell.Rect) {
	if s.Panel.W == 0 {
		return spare
	}
	area := s.drawProgress(s.Panel)
	if together(s.c) || s.standing.Wanderers > 1 {
		area = s.drawPlayers(area)
	}
	if s.c.Online {
		spare = area.Below(max(area.H-chatRows, 0))
		area.H -= spare.H + 1
	}
	if s.use == playing && s.standing.Screens > 1 && area.H > 3 {
		s.drawScreens(area)
	}
	return spare
}

// drawProgress returns the room below what it has drawn.
func (s *scene) drawProgress(area cell.Rect) cell.Rect {
	st, row := s.standing, 2
	say := func(style cell.Style, format string, args ...any) {
		s.g.Left(area.Row(row), fmt.Sprintf(format, args...), style)
		row++
	}
	s.g.Section(area, "This screen")
	s.g.Bar(area.Row(1), int64(st.Diamonds), int64(st.Needed), cell.Cyan)
	switch {
	case st.Outcome == sim.Won:
		say(cell.Good, "Solved.")
	case s.exitOpen():
		say(cell.Good, "Now make for the exit.")
	default:
		say(cell.White|cell.Bold, "%s to go", Count(st.Needed-st.Diamonds, "diamond"))
	}
	say(cell.Silver, "%s, %s", Count(st.Score, "point"), Count(st.Turns, "turn"))
	if was := s.visit.record; was.Turns > 0 {
		say(cell.Hint, "Best: %s, %s", Count(was.Score, "point"), Count(was.Turns, "turn"))
	}
	return area.Below(row + 1)
}

func (s *scene) drawPlayers(area cell.Rect) cell.Rect {
	s.g.Section(area, "Wanderers")
	area = area.Below(1)
	for who := range s.standing.Wanderers {
		label, style := "waits to be swapped to", cell.Hint
		if _, onBoard := s.game.Wanderer(who); !onBoard {
			label = "not on the board"
		} else if seat, steered := seatOf(s.game, who); steered {
			label, style = name(s.c, seat), s.ownStyle(who)
		}
		piece := s.wandererPiece(who)
		at := s.drawSample(area.X, area.Y, piece)
		s.g.Left(cell.Rect{X: at.X + at.W + 1, Y: area.Y, W: area.W - at.W - 1, H: 1}, label, style)
		area = area.Below(2*at.H - 1)
	}
	if !s.Large {
		area = area.Below(1)
	}
	return area
}

func (s *scene) drawScreens(area cell.Rect) {
	s.g.Section(area, "Screens")
	area, list := area.Below(1), s.visit.around
	first := max(min(s.standing.Screen-list[0].place-area.H/2, len(list)-area.H), 0)
	for i, screen := range list[first:min(first+area.H, len(list))] {
		row, mark, style := area.Row(i), "  ", cell.Hint
		switch {
		case screen.place == s.standing.Screen:
			mark, style = "▸ ", cell.Heading
		case screen.solved:
			mark, style = "★ ", cell.Green
		}
		s.g.Left(row, mark+screen.label, style)
	}
}

// drawSample draws a piece off the board, at the board's size, and returns its cells.
func (s *scene) drawSample(x, y int, piece Piece) cell.Rect {
	w, h := s.squareSize()
	if piece = s.Look.Dress(piece); s.Large {
		piece.DrawLarge(s.g, x, y)
	} else {
		s.g.Glyph(x, y, piece.Glyph, piece.Style)
	}
	return cell.Rect{X: x, Y: y, W: w, H: h}
}

// drawFullLegend says what each piece does, and reports whether there was room to.
func (s *scene) drawFullLegend(area cell.Rect, here []Piece) bool {
	w, h := s.squareSize()
	width, height := w+3+longestEntry, 1
	if s.Large {
		width, height = w+2+longestDoes, h+1
	}
	columns := min(area.W/width, len(here))
	if columns == 0 || (len(here)+columns-1)/columns*height > area.H {
		return false
	}
	width = min(area.W/columns, width+2)
	area = area.Center(columns*width, area.H)
	for i, piece := range here {
		at := s.drawSample(area.X+i%columns*width, area.Y+i/columns*height, piece)
		x := at.X + at.W + 1
		if end := s.g.Text(x, at.Y, piece.Name, cell.Silver); !s.Large {
			x = end + 1
		}
		s.g.Left(cell.Rect{X: x, Y: at.Y + at.H - 1, W: at.X + width - 1 - x, H: 1}, piece.Does, cell.Hint)
	}
	return true
}
