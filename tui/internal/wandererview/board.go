package wandererview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const deadStyle = cell.Danger | cell.Reverse | cell.Blink

var (
	openExit = Piece{openExitTile, ascii("GO"), cell.Good | cell.Reverse, cell.Good | cell.Reverse, "exit", "open, and waiting"}
	corpse   = Piece{corpseTile, ascii("xx"), deadStyle, deadStyle, "", ""}
)

func (s *scene) exitOpen() bool { return s.standing.Diamonds >= s.standing.Needed }

func (s *scene) drawBoard() {
	tiles := s.tilesNow()
	if s.slides.follow(&tiles, s.c.Now); !s.Large || s.c.Paused {
		s.slides = slides{last: tiles}
	}
	var sliding []sim.Point
	for p := range Squares() {
		dx, dy := s.slides.lag(p, s.c.Now)
		switch tile := tiles[p.Y][p.X]; {
		case dx != 0 || dy != 0:
			sliding = append(sliding, p)
		case tile == wanderer.Blank:
			s.drawMark(p)
		case isWanderer(tile) || tile == wanderer.Exit:
			s.drawPiece(s.g, p, s.pieceInPlay(tile))
		default:
			s.DrawTile(s.g, p, tile, tiles[max(p.Y-1, 0)][p.X])
		}
	}
	for _, p := range sliding {
		at := s.Window().Square(p)
		dx, dy := s.slides.lag(p, s.c.Now)
		s.pieceInPlay(tiles[p.Y][p.X]).drawWithin(s.g, s.Board, at.X+dx, at.Y+dy)
		s.g.RedrawIn(slideStep / 2)
	}
	switch {
	case s.standing.Outcome == sim.Lost:
		s.drawDeath(s.standing.Death)
	case s.animation.settled():
		s.drawObstacle()
		s.drawLead()
	}
}

// tilesNow has the wanderers where they are foreseen to be, and the rest as far as it has been shown.
func (s *scene) tilesNow() board {
	tiles, foreseen := board(s.animation.withSteps(s.c.Ahead.Events)), gameOf(s.c.Foreseen())
	for p := range Squares() {
		if isWanderer(tiles[p.Y][p.X]) {
			tiles[p.Y][p.X] = wanderer.Blank
		}
	}
	for who := range s.standing.Wanderers {
		if at, onBoard := foreseen.Wanderer(who); onBoard {
			tiles[at.Y][at.X] = wandererPiece(who).Tile
		}
	}
	return tiles
}

// pieceInPlay returns a tile's piece as things stand.
func (s *scene) pieceInPlay(tile rune) Piece {
	switch {
	case tile == wanderer.Player:
		return s.wandererPiece(0)
	case tile == wanderer.Partner:
		return s.wandererPiece(1)
	case tile == wanderer.Exit && s.exitOpen():
		return openExit
	}
	piece, _ := PieceOf(tile)
	return piece
}

// drawMark keeps the marks of a fatal turn, so that the player can see what hit
// them and where it came from. A slow line is spared all others.
func (s *scene) drawMark(p sim.Point) {
	m := s.animation.marks.at[p.Y][p.X]
	fatal := s.standing.Outcome == sim.Lost && m.turn == s.animation.marks.turn
	if m.turn > 0 && (fatal || s.c.Now < m.fades && !s.c.Slow) {
		if s.Look == Classic {
			m.glyph = ascii(m.glyph.ASCII)
		}
		s.DrawGlyph(s.g, p, m.glyph, m.style)
		if at := s.Square(p); s.Large && at.H > 1 {
			s.g.Glyph(at.X+1, at.Y+1, m.glyph, m.style)
		}
	}
}

// wandererPiece lights up only those whom somebody is steering.
func (s *scene) wandererPiece(who int) Piece {
	piece := wandererPiece(who)
	piece.Style = s.ownStyle(who)
	if _, steered := seatOf(s.game, who); steered {
		piece.Style |= cell.Reverse
	} else {
		piece.Tile = dozingTile + rune(who)
	}
	piece.classic = piece.Style
	return piece
}

// ownStyle is the colour of a wanderer's own player. A screen's only wanderer is that of
// whoever steers it.
func (s *scene) ownStyle(who int) cell.Style {
	if seat, steered := seatOf(s.game, who); steered && s.standing.Wanderers < 2 {
		return s.c.Style(seat)
	}
	return s.c.Style(sim.Seat(who))
}

func (s *scene) drawDeath(death wanderer.Death) {
	if OnBoard(death.At) {
		s.blame(death.At)
	}
	if at, onBoard := s.game.Wanderer(death.Who); onBoard {
		s.drawPiece(s.g, at, corpse)
	}
}

// seatOf returns the seat that is steering a wanderer, if any is.
func seatOf(game *wanderer.Game, who int) (sim.Seat, bool) {
	for seat := range sim.Seat(wanderer.Seats) {
		if steered, ok := game.Steers(seat); ok && steered == who {
			return seat, true
		}
	}
	return 0, false
}

// calledBy is what stands for a wanderer in writing: its glyph, unless it has a drawing instead.
func (s *scene) calledBy(who int) string {
	if !s.Large {
		return s.Look.Dress(wandererPiece(who)).Glyph.ASCII
	}
	if seat, steered := seatOf(s.game, who); steered {
		return "(" + cell.Clip(name(s.c, seat), longestName) + ")"
	}
	return "(the other)"
}

// blame marks what has killed somebody, or what stands in the way of a win.
func (s *scene) blame(p sim.Point) {
	at := s.Square(p)
	if !s.Large {
		s.g.Restyle(at, func(cell.Style) cell.Style { return cell.Danger | cell.Reverse })
	} else if at.W > 0 {
		s.g.Spotlight(at, cell.DarkRed)
		s.g.Put(at.X, at.Y, '!', cell.Danger|cell.Reverse)
	}
}
