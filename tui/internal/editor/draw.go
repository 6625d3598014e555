package editor

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// Draw implements view.Screen.
func (e *Editor) Draw(g *cell.Grid) {
	if e.cover != nil {
		e.cover.Draw(g)
		return
	}
	l := e.layout(g)
	e.look = l.Look
	l.DrawFrame(g)
	e.drawHeading(g, l.Heading.Inset(1, 0))
	e.drawCounters(g, l)
	e.drawBoard(g, l)
	e.drawNote(g, l.Bottom.Inset(1, 0))
	e.drawCommands(g, e.drawPalette(g, l))
	if e.dialog != nil {
		g.Modal()
		e.dialog.draw(g, l.Stage)
	}
}

// layout is large only if the whole board then fits, so that it never moves under the mouse.
func (e *Editor) layout(g *cell.Grid) wandererview.Layout {
	plan := wandererview.Plan{Look: e.look}
	if e.options.Zoom == view.SmallZoom || e.options.Slow {
		plan.Zoom = view.SmallZoom
	}
	return wandererview.NewLayout(g, plan)
}

func (e *Editor) drawHeading(g *cell.Grid, row cell.Rect) {
	state, style := "saved", cell.Hint
	if e.modified() {
		state, style = "changed", cell.Warning
	} else if !e.file.exists {
		state = "new"
	}
	g.Right(row, state, style)
	x := g.Text(row.X, row.Y, "Editing "+cell.Clip(filepath.Base(e.file.path), 24), cell.Silver) + 2
	row = cell.Rect{X: x, Y: row.Y, W: row.X + row.W - x - len(state) - 2, H: 1}
	if title := e.screen.Title(); title != "" {
		g.Left(row, title, cell.Heading)
	} else {
		g.Left(row, "untitled", cell.Hint)
	}
}

func (e *Editor) drawCounters(g *cell.Grid, l wandererview.Layout) {
	const style = cell.White | cell.Bold
	needed := 0
	for p := range wandererview.Squares() {
		if tile := e.screen.Tile(p); tile == wanderer.Diamond || tile == wanderer.Cage {
			needed++
		}
	}
	limit := "none"
	if n := e.screen.MoveLimit(); n > 0 {
		limit = strconv.Itoa(n)
	}
	x := l.DrawCounter(g, l.Top.X+1, "Diamonds", strconv.Itoa(needed), style)
	l.DrawCounter(g, x, "Move limit", limit, style)

	here := "lettering"
	if piece, ok := wandererview.PieceOf(e.screen.Tile(e.cursor)); ok {
		here = piece.Name
	}
	g.Right(l.Top.Inset(1, 0), fmt.Sprintf(" %s at row %d, column %d ", here, e.cursor.Y+1, e.cursor.X+1), cell.Silver)
}

// drawBoard dots the blanks, to count by, and rules the cursor's row and column.
// The cursor shows the file's own character, which few glyphs do.
func (e *Editor) drawBoard(g *cell.Grid, l wandererview.Layout) {
	dot := cell.Glyph{UTF8: "· ", ASCII: "  "}
	screen := e.preview()
	for p := range wandererview.Squares() {
		switch tile := screen.Tile(p); {
		case tile != wanderer.Blank:
			l.DrawTile(g, p, tile, screen.Tile(sim.Point{X: p.X, Y: max(p.Y-1, 0)}))
		case p.X == e.cursor.X || p.Y == e.cursor.Y:
			l.DrawGlyph(g, p, dot, cell.Silver)
		default:
			l.DrawGlyph(g, p, dot, cell.Charcoal)
		}
	}
	if e.mode == selecting || e.mode == carrying {
		for p := range e.marked().squares() {
			g.Restyle(l.Square(p), func(old cell.Style) cell.Style { return (old ^ cell.Reverse).In(cell.Pink).On(cell.Plain) })
		}
	}
	style := cell.White | cell.Bold | cell.Reverse
	if e.mode != placing {
		style = style.In(cell.Pink)
	}
	g.OnMouse(l.Board, func(m keys.Mouse) keys.Key { return e.mouse(m.Action, l.Window().Nearest(l.Window().At(m.X, m.Y))) })
	at := l.Square(e.cursor)
	if l.Large && screen.Tile(e.cursor) != wanderer.Blank {
		g.Restyle(at, func(cell.Style) cell.Style { return style })
		return
	}
	g.Fill(at, ' ', style)
	g.Fill(at.Row(-1), '_', style)
	if tile := screen.Tile(e.cursor); tile != wanderer.Blank && cell.Width(string(tile)) <= at.W {
		g.Text(at.X, at.Y, string(tile), style)
	}
}

// drawNote gives the answer to the latest key or, with none, every warning in brief.
func (e *Editor) drawNote(g *cell.Grid, row cell.Rect) {
	n := e.note
	if problems := e.screen.Problems(); n.text == "" && len(problems) > 0 {
		var gists []string
		for _, p := range problems {
			gist, _, _ := strings.Cut(p.Message, ": ")
			gists = append(gists, gist)
		}
		n = note{"! " + strings.Join(gists, "; "), problemStyle(problems[0])}
		tip := " Tab explains "
		if cell.Width(n.text)+2 > row.W-len(tip) {
			tip = fmt.Sprintf(" Tab: all %d ", len(problems))
		}
		g.Right(row, tip, cell.Silver)
		row.W -= len(tip)
	}
	if n.text != "" {
		g.Left(row, " "+cell.Clip(n.text, row.W-2)+" ", n.style)
	}
}

// drawCommands draws a bar, to set the commands apart from the tiles above.
func (e *Editor) drawCommands(g *cell.Grid, row cell.Rect) {
	style, text := cell.Silver|cell.Reverse, "p play  q save+quit  Esc quit  u undo  n title  v limit  d draw  e block  ? help"
	switch e.mode {
	case drawing:
		piece, _ := wandererview.PieceOf(e.brush)
		style, text = style.In(cell.Pink), fmt.Sprintf("Drawing %s as you move. Type another tile to change; d or Esc to stop.", piece.Name)
	case lettering:
		style, text = style.In(cell.Pink), "Lettering: no letter is a command now. Return or Esc to stop."
	case selecting:
		style, text = style.In(cell.Pink), "Move to the far corner.  y copy  Return move  a tile: fill  Del clear  Esc"
	case carrying:
		style, text = style.In(cell.Pink), "Move the block.  Return put it down  Esc let go"
	case placing:
	}
	g.Fill(row, ' ', style)
	g.Centered(row, text, style)
	if e.mode == placing {
		x := row.X + (row.W-len(text))/2
		for command := range strings.SplitSeq(text, "  ") {
			k, _ := keys.Parse(strings.Fields(command)[0])
			g.Clickable(cell.Rect{X: x, Y: row.Y, W: len(command), H: 1}, k)
			x += len(command) + 2
		}
	}
}
