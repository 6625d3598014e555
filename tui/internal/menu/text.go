package menu

import (
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// textPage shows a report that may be longer than the screen.
type textPage struct {
	title, text string
	top         int
}

func (p *textPage) key(ev keys.Event) bool {
	const pageful = 18
	switch ev.Key {
	case keys.Up, 'k', '8':
		p.top--
	case keys.Down, 'j', '2':
		p.top++
	case keys.PageUp:
		p.top -= pageful
	case keys.PageDown, keys.Space:
		p.top += pageful
	}
	return false
}

func (p *textPage) draw(g *cell.Grid, area cell.Rect) {
	inside := pages.Frame(g, area, p.title, cell.Tip{Key: "Up Down", Does: "scroll"}, backTip)
	g.Copyable()
	var lines []string
	for line := range strings.SplitSeq(strings.TrimRight(p.text, "\n"), "\n") {
		if cell.Width(line) <= inside.W {
			lines = append(lines, line) // with its indentation
		} else {
			lines = append(lines, cell.Wrap(line, inside.W)...)
		}
	}
	p.top = max(0, min(p.top, len(lines)-inside.H))
	for i, line := range lines[p.top:min(len(lines), p.top+inside.H)] {
		g.Left(inside.Row(i), line, cell.Plain)
	}
}
