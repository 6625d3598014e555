package play

import (
	"strings"

	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

const maxChatBytes = 120

func (p *Screen) startChat() {
	if p.online() {
		p.push(&overlay{kind: chatLine, line: cell.Field{MaxBytes: maxChatBytes}})
	}
}

// Typing implements view.Typist.
func (p *Screen) Typing() bool {
	top := p.top()
	_, asking := top.page.(*pages.Prompt)
	return asking || top.kind == chatLine
}

func (p *Screen) chatKey(line *cell.Field, ev keys.Event) {
	switch {
	case ev.Key == keys.Esc:
		p.close(chatLine)
	case ev.Key == keys.Enter && ev.Pasted:
		line.Key(keys.Typed(' '))
	case ev.Key == keys.Enter:
		if text := strings.TrimSpace(line.Text); text != "" {
			p.match.Do(frame.Say(text))
		}
		p.close(chatLine)
	case ev.Kind == keys.Repeat && line.Text == "":
		// The key that opened the line is still down.
	default:
		line.Key(ev)
	}
}

// drawChat shows the line being typed on a row, and the last lines said on the
// rows beside it, towards the middle of the screen.
func (p *Screen) drawChat(g *cell.Grid, row cell.Rect, line *cell.Field) {
	g.Modal() // A click would type the key that it stands for.
	said := p.news.said
	if p.news.inPanel {
		said = nil
	}
	top := row.Y - len(said)
	if row.Y < g.H/2 {
		top = row.Y + 1
	}
	for i, l := range said {
		at := cell.Rect{X: row.X, Y: top + i, W: row.W, H: 1}
		g.Fill(at, ' ', cell.Plain)
		p.drawLine(g, at, l)
	}
	const hint = " Return sends, Esc cancels "
	g.Fill(row, ' ', cell.Plain)
	x := g.Text(row.X+2, row.Y, "Say: ", cell.KeyName)
	line.Draw(g, cell.Rect{X: x, Y: row.Y, W: row.X + row.W - x - len(hint), H: 1}, cell.White)
	g.Right(row, hint, cell.Hint)
}
