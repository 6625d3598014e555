package wandererview

import (
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// leadLength lets each move be one digit on the board.
const leadLength = 9

// lead is the next few moves of a solution. It shows while the player follows
// them, and again if a slip is undone.
type lead struct {
	// moves are from the start of the screen, and from is the first to show.
	moves []wanderer.Move
	from  int
	// ahead are those still to make, or none if the game is not on the way.
	ahead []wanderer.Move
}

func newLead(advice wanderer.Advice) lead {
	return lead{moves: advice.Moves[:min(advice.Kept+leadLength, len(advice.Moves))], from: advice.Kept}
}

func (l *lead) follow(game *wanderer.Game) {
	l.ahead = nil
	if turns := game.Standing().Turns; turns >= l.from && turns < len(l.moves) && game.Moves() == wanderer.Spell(l.moves[:turns]) {
		l.ahead = l.moves[turns:]
	}
}

func (s *scene) leadsOn() []wanderer.Move { return s.visit.lead.ahead }

// spellOut words moves for the line under the board, with whose they are.
func (s *scene) spellOut(moves []wanderer.Move) string {
	var words []string
	for i, m := range moves {
		if s.standing.Wanderers > 1 && (i == 0 || m.Who != moves[i-1].Who) {
			words = append(words, s.calledBy(m.Who))
		}
		words = append(words, [...]string{wanderer.Up: "↑", wanderer.Right: "→", wanderer.Down: "↓", wanderer.Left: "←", wanderer.Wait: "wait"}[m.Input])
	}
	return strings.Join(words, " ")
}

// drawLead numbers the squares to step on, and lights up those that hold something.
// It stops at a teleport, which leads out of sight.
func (s *scene) drawLead() {
	var at [2]sim.Point
	for who := range at {
		at[who], _ = s.game.Wanderer(who)
	}
	drawn := map[sim.Point]bool{}
	for i, m := range s.leadsOn() {
		if m.Input == wanderer.Wait {
			continue
		}
		p := at[m.Who].Step(sim.Direction(m.Input - wanderer.Up))
		tile, style := s.game.Tile(p), s.ownStyle(m.Who)
		switch at[m.Who] = p; {
		case !OnBoard(p):
			return
		case drawn[p] || isWanderer(tile):
		case tile == wanderer.Blank || tile == wanderer.Earth:
			s.DrawGlyph(s.g, p, ascii(strconv.Itoa(i+1)+" "), style)
		case s.Large:
			s.g.Left(s.Square(p), strconv.Itoa(i+1), style|cell.Reverse)
		default:
			s.g.Restyle(s.Square(p), func(old cell.Style) cell.Style { return old.On(cell.Plain) | cell.Reverse })
		}
		if drawn[p] = true; tile == wanderer.Teleport {
			return
		}
	}
}
