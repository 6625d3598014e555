package tui

import (
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

const maxChatBytes = 120

func (p *play) startChat() {
	if !p.online() {
		return
	}
	if p.stage != nil {
		p.stage.letGo()
	}
	p.chat = &cell.Field{MaxBytes: maxChatBytes}
}

func (p *play) chatKey(ev keys.Event) {
	switch {
	case ev.Key == keys.Esc:
		p.chat = nil
	case ev.Key == keys.Enter && ev.Pasted:
		p.chat.Key(keys.Typed(' '))
	case ev.Key == keys.Enter:
		if text := strings.TrimSpace(p.chat.Text); text != "" {
			p.match.Say(text)
		}
		p.chat = nil
	case ev.Kind == keys.Repeat && p.chat.Text == "":
		// The key that opened the line is still down.
	default:
		p.chat.Key(ev)
	}
}

// drawChat shows the line being typed on a row, and the last lines said on the
// rows beside it, towards the middle of the screen.
func (p *play) drawChat(g *cell.Grid, row cell.Rect) {
	said := p.news.said
	top := row.Y - len(said)
	if row.Y < g.H/2 {
		top = row.Y + 1
	}
	for i, line := range said {
		at := cell.Rect{X: row.X, Y: top + i, W: row.W, H: 1}
		g.Fill(at, ' ', cell.Plain)
		drawLine(g, at, line)
	}
	const tip = " Return sends, Esc cancels "
	g.Fill(row, ' ', cell.Plain)
	x := g.Text(row.X+2, row.Y, "Say: ", cell.KeyName)
	p.chat.Draw(g, cell.Rect{X: x, Y: row.Y, W: row.X + row.W - x - len(tip), H: 1}, cell.White)
	g.Right(row, tip, cell.Hint)
}
