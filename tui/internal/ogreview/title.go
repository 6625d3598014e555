package ogreview

import (
	"fmt"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// drawTitle shows the level, and what the team shares. Its right end is left for the
// play screen's badge.
func drawTitle(s scene, g *cell.Grid, at cell.Rect) {
	width := len(s.HelpKey + " help")
	g.Tips(cell.Rect{X: at.X + at.W - width - 1, Y: at.Y, W: width, H: 1}, s.helpTip())

	var shared row
	carried := func(t tile.Tile, n int, one, many string) {
		if l := tileLooks[t]; n > 0 {
			shared.spans = append(shared.spans, span{strings.TrimSpace(l.glyph.In(g.Charset)), l.style},
				span{fmt.Sprintf(" %d %s  ", n, either(n == 1, one, many)), cell.White | cell.Bold})
		}
	}
	carried(tile.Key, s.game.Keys(), "key", "keys")
	carried(tile.Cross, s.game.Crosses(), "cross", "crosses")
	level := s.game.Level()
	short := fmt.Sprintf(" %s %d", s.unit(), level.Number)
	// The score has a field of its own, so that the rest needn't be sent again as it grows.
	score := rowOf(span{"Score ", cell.Hint}, span{fmt.Sprintf("%-6d", s.game.Status().Score), cell.White})
	if len(short)+cell.Width(level.Name)+4+shared.width()+score.width() <= at.W-badgeWidth {
		shared.spans = append(shared.spans, score.spans...)
	}
	room := at.W - badgeWidth - shared.width()
	shared.draw(g, cell.Rect{X: at.X + room, Y: at.Y, W: shared.width(), H: 1})

	long := fmt.Sprintf("%s of %d", short, level.Count)
	ranked := long
	if rank := s.game.Rank(); rank > 0 {
		ranked += fmt.Sprintf(", rank %d", rank)
	}
	where := firstToFit(room-cell.Width(level.Name)-4, ranked, long, short)
	rowOf(span{where + "  ", cell.Silver}, span{level.Name, cell.Heading}).draw(g, cell.Rect{X: at.X, Y: at.Y, W: room - 2, H: 1})
}

// unit is what this game calls a level.
func (s scene) unit() string { return either(s.game.Delving(), "Floor", "Level") }
