package wandererview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const deadStyle = cell.Danger | cell.Reverse | cell.Blink

var (
	openExit = Piece{wanderer.Exit, ascii("GO"), cell.Good | cell.Reverse, cell.Good | cell.Reverse, "exit", ""}
	corpse   = Piece{'x', ascii("xx"), deadStyle, deadStyle, "", ""}
)

func (s *scene) exitOpen() bool { return s.standing.Diamonds >= s.standing.Needed }

func (s *scene) drawBoard() {
	tiles, foreseen := s.animation.withSteps(s.c.Ahead.Events), gameOf(s.c.Foreseen())
	for p := range Squares() {
		switch tile := tiles[p.Y][p.X]; {
		case tile == wanderer.Blank || isWanderer(tile):
			s.drawMark(p)
		case tile == wanderer.Exit && s.exitOpen():
			s.drawPiece(s.g, p, openExit)
		default:
			s.DrawTile(s.g, p, tile)
		}
	}
	for who := range s.standing.Wanderers {
		if at, onBoard := foreseen.Wanderer(who); onBoard {
			s.DrawGlyph(s.g, at, wandererPiece(who).Glyph, s.wandererStyle(who))
		}
	}
	switch {
	case s.standing.Outcome == sim.Lost:
		s.drawDeath(s.standing.Death)
	case s.animation.settled():
		s.drawObstacle()
		s.drawLead()
	}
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
	}
}

// wandererStyle lights up only those whom somebody is steering.
func (s *scene) wandererStyle(who int) cell.Style {
	if _, steered := seatOf(s.game, who); steered {
		return s.ownStyle(who) | cell.Reverse
	}
	return s.ownStyle(who)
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
		s.g.Restyle(s.Square(death.At), func(cell.Style) cell.Style { return cell.Danger | cell.Reverse })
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
