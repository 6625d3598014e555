package pages

import (
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Pack is a view.Screen that asks which screens to play: the game's own, a pack
// that has been opened before, or a path.
type Pack struct {
	// Known are the paths to offer.
	Known []string
	// Chosen is given a path, or "" for the game's own.
	Chosen func(path string)

	list  cell.List
	field cell.Field
	// names are those that Tab could not choose between.
	names []string
	done  bool
}

// Done implements view.Screen.
func (p *Pack) Done() bool { return p.done }

// Key implements view.Screen.
func (p *Pack) Key(ev keys.Event) {
	const maxPathBytes = 4096
	p.fill()
	p.names, p.field.MaxBytes = nil, maxPathBytes
	switch ev.Key {
	case keys.Esc:
		p.done = true
	case keys.Enter:
		p.done = true
		p.Chosen(FromHome(strings.TrimSpace(p.field.Text)))
	case keys.Tab:
		p.field.Text, p.names = CompletePath(p.field.Text)
	case keys.Up, keys.Down:
		p.list.Key(ev)
		p.field.Text = append([]string{""}, p.Known...)[p.list.Cursor]
	default:
		p.field.Key(ev)
	}
}

func (p *Pack) fill() {
	p.list.Items = []cell.Item{{Label: "The game's own"}}
	for _, path := range p.Known {
		p.list.Items = append(p.list.Items, cell.Item{Label: ClipStart(path, 64)})
	}
}

// Draw implements view.Screen.
func (p *Pack) Draw(g *cell.Grid) {
	p.fill()
	n := len(p.list.Items)
	area := g.Bounds().Center(72, n+8)
	inside := g.Box(area, "Which screens?").Inset(0, 1)
	p.list.Draw(g, cell.Rect{X: inside.X, Y: inside.Y, W: inside.W, H: n})
	row := inside.Row(n + 1)
	x := g.Text(row.X+2, row.Y, "Or a path: ", cell.Silver)
	p.field.Draw(g, cell.Rect{X: x, Y: row.Y, W: row.X + row.W - x, H: 1}, cell.White|cell.Bold)
	g.Left(inside.Row(n+3).Inset(2, 0), strings.Join(p.names, "  "), cell.Hint)
	g.Tips(area.Row(-1), cell.Tip{Key: "Up Down", Does: "choose"}, cell.Tip{Key: "Tab", Does: "complete"},
		cell.Tip{Key: "Return", Does: "play"}, cell.Tip{Key: "Esc", Does: "back"})
}
