package editor

import (
	"unicode"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

const dialogWidth = 68

// dialog is a box over the board. It takes itself off the editor before it acts,
// so that it may open another.
type dialog interface {
	key(*Editor, keys.Event)
	draw(g *cell.Grid, over cell.Rect)
}

// drawBox draws a dialog's text and keys, and returns the rows asked for below.
func drawBox(g *cell.Grid, over cell.Rect, title, text string, rows int, tips ...cell.Tip) cell.Rect {
	area := over.Center(dialogWidth, len(cell.Wrap(text, dialogWidth-4))+rows+4)
	inside := g.Box(area, title).Inset(0, 1)
	used := g.Paragraph(inside, text, cell.Plain)
	g.Tips(area.Row(-1), tips...)
	return cell.Rect{X: inside.X, Y: inside.Y + used, W: inside.W, H: rows + 1}
}

// question is answered by one key. Esc or n leaves things as they are.
type question struct {
	title, text string
	answers     []answer
}

type answer struct {
	key   keys.Key
	label string
	do    func()
}

func (q *question) key(e *Editor, ev keys.Event) {
	if ev.Pasted {
		return
	}
	if ev.Key == keys.Esc || ev.Key == 'n' {
		e.dialog = nil
	}
	for _, a := range q.answers {
		if a.key == ev.Key {
			e.dialog = nil
			a.do()
		}
	}
}

func (q *question) draw(g *cell.Grid, over cell.Rect) {
	var tips []cell.Tip
	for _, a := range q.answers {
		tips = append(tips, cell.Tip{Key: a.key.Label(), Does: a.label})
	}
	drawBox(g, over, q.title, q.text, 0, append(tips, cell.Tip{Key: "Esc", Does: "go on editing"})...)
}

// prompt asks for a line of text, and stays until accept takes it.
type prompt struct {
	title, text string
	field       cell.Field
	// offered means that the field still holds the old value, which typing
	// replaces. Any other key keeps it, to be changed.
	offered bool
	accept  func(string) error
	refusal error
}

func (p *prompt) key(e *Editor, ev keys.Event) {
	switch {
	case ev.Key == keys.Esc && !ev.Pasted:
		e.dialog = nil
	case ev.Key == keys.Enter && !ev.Pasted:
		e.dialog = nil
		if p.refusal = p.accept(p.field.Text); p.refusal != nil {
			e.dialog = p
		}
	default:
		if p.offered && unicode.IsPrint(ev.Text) {
			p.field.Text = ""
		}
		p.offered, p.refusal = false, nil
		p.field.Key(ev)
	}
}

func (p *prompt) draw(g *cell.Grid, over cell.Rect) {
	rows := drawBox(g, over, p.title, p.text, 2,
		cell.Tip{Key: "Return", Does: "accept"}, cell.Tip{Key: "Ctrl-U", Does: "erase"}, cell.Tip{Key: "Esc", Does: "cancel"})
	line := rows.Row(1).Inset(2, 0)
	g.Put(rows.X, line.Y, '▸', cell.KeyName)
	p.field.Draw(g, line, cell.White|cell.Bold)
	if p.offered {
		line.W = min(line.W, cell.Width(p.field.Text))
		g.Restyle(line, func(cell.Style) cell.Style { return cell.Selected })
	}
	if p.refusal != nil {
		g.Left(rows.Row(2), sentence(p.refusal.Error()), cell.Warning)
	}
}
