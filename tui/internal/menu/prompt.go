package menu

import (
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// maxPathBytes is room for any path that a system will open.
const maxPathBytes = 4096

// prompt asks for a line of text, in a box over the page that opened it.
type prompt struct {
	m           *Menu
	title, help string
	field       cell.Field
	// recent are earlier answers, which Up and Down fetch.
	recent []string
	picked int
	// accept is called once the prompt has closed. If the choice that it makes
	// fails, the prompt comes back with the answer still there to mend.
	accept func(answer string)
	// optional means that an empty answer is one.
	optional bool
	under    page
	// names are those that Tab could not choose between.
	names []string
}

func (p *prompt) isPath() bool { return p.field.MaxBytes == maxPathBytes }

func (m *Menu) ask(p prompt) {
	p.m, p.under, p.picked = m, m.top(), -1
	m.open(&p)
}

// Typing implements view.Typist.
func (m *Menu) Typing() bool {
	_, asking := m.top().(*prompt)
	return asking
}

func (p *prompt) key(ev keys.Event) bool {
	p.names = nil
	switch n := len(p.recent); {
	case ev.Key == keys.Tab && p.isPath() && !ev.Pasted:
		p.field.Text, p.names = pages.CompletePath(p.field.Text)
	case ev.Key == keys.Enter && !ev.Pasted:
		p.submit(strings.TrimSpace(p.field.Text))
	case ev.Key == keys.Down && n > 0:
		p.picked = cycle(p.picked, 1, n)
		p.field.Text = p.recent[p.picked]
	case ev.Key == keys.Up && n > 0:
		p.picked = cycle(max(p.picked, 0), -1, n)
		p.field.Text = p.recent[p.picked]
	default:
		return p.field.Key(ev)
	}
	return true
}

func (p *prompt) submit(answer string) {
	if answer == "" && !p.optional {
		return
	}
	m := p.m
	m.pages = m.pages[:len(m.pages)-1]
	if p.accept(answer); m.choice == nil {
		return
	}
	then := m.then
	m.then = func(ok bool) {
		if !ok {
			m.open(p)
		} else if then != nil {
			then(ok)
		}
	}
}

func (p *prompt) draw(g *cell.Grid, area cell.Rect) {
	const width = 66
	p.under.draw(g, area)
	g.Restyle(area, func(cell.Style) cell.Style { return cell.Hint })
	helpRows := len(cell.Wrap(p.help, width-4))
	tips := []cell.Tip{{Key: "Return", Does: "accept"}, {Key: "Ctrl-U", Does: "erase"}, {Key: "Esc", Does: "cancel"}}
	if len(p.recent) > 0 {
		tips = append(tips, cell.Tip{Key: "Down", Does: "recent"})
	}
	if p.isPath() {
		tips[1] = cell.Tip{Key: "Tab", Does: "complete"}
	}
	inside := frame(g, area.Center(width, helpRows+len(p.recent)+6), p.title, tips...)
	g.Paragraph(inside, p.help, cell.Silver)
	inside = below(inside, helpRows+1)
	g.Put(inside.X, inside.Y, '▸', cell.KeyName)
	p.field.Draw(g, inside.Inset(2, 0), cell.White|cell.Bold)
	for i, answer := range p.recent {
		g.Left(inside.Inset(2, 0).Row(i+1), pages.ClipStart(answer, inside.W-4), cell.Hint)
	}
	g.Left(inside.Inset(2, 0).Row(len(p.recent)+1), strings.Join(p.names, "  "), cell.Silver)
}
