package pages

import (
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// maxPathBytes is room for any path that a system will open.
const maxPathBytes = 4096

// Prompt is a view.Screen that asks for a line of text, in a box.
type Prompt struct {
	Title, Help string
	cell.Field
	// Path has Tab complete the answer, which is then read by TypedPath.
	Path bool
	// Optional means that an empty answer is one.
	Optional bool
	// Recent are earlier answers, which Up and Down fetch.
	Recent []string
	Accept func(answer string)

	// picked counts from 1, and is 0 until one of Recent has been fetched.
	picked int
	// names are those that Tab could not choose between.
	names []string
	done  bool
}

// AskForLevels asks where a game's levels, which it calls units, are to come from.
func AskForLevels(unit, path string, recent []string, accept func(path string)) *Prompt {
	return &Prompt{
		Title: LevelsFrom(unit), Help: "Name a file or a folder. Leave it empty for the game's own.",
		Field: cell.Field{Text: path}, Path: true, Optional: true, Recent: recent, Accept: accept,
	}
}

// LevelsFrom returns "Screens from" for "screen", and so on.
func LevelsFrom(unit string) string { return strings.ToUpper(unit[:1]) + unit[1:] + "s from" }

// Done implements view.Screen.
func (p *Prompt) Done() bool { return p.done }

// Key implements view.Screen.
func (p *Prompt) Key(ev keys.Event) {
	answer := strings.TrimSpace(p.Text)
	if p.Path {
		answer, p.MaxBytes = TypedPath(answer), maxPathBytes
	}
	p.names = nil
	switch n := len(p.Recent); {
	case ev.Pasted:
		p.Field.Key(ev)
	case ev.Key == keys.Esc:
		p.done = true
	case ev.Key == keys.Tab && p.Path:
		p.Text, p.names = completePath(p.Text)
	case ev.Key == keys.Enter && ev.Kind == keys.Press && (answer != "" || p.Optional):
		p.done = true
		p.Accept(answer)
	case ev.Key == keys.Down && n > 0:
		p.picked = p.picked%n + 1
		p.Text = p.Recent[p.picked-1]
	case ev.Key == keys.Up && n > 0:
		p.picked = (max(p.picked, 1)+n-2)%n + 1
		p.Text = p.Recent[p.picked-1]
	default:
		p.Field.Key(ev)
	}
}

// Draw implements view.Screen.
func (p *Prompt) Draw(g *cell.Grid) {
	tips := []cell.Tip{{Key: "Return", Does: "accept"}, {Key: "Ctrl-U", Does: "erase"}, {Key: "Esc", Does: "cancel"}}
	if len(p.Recent) > 0 {
		tips = append(tips, cell.Tip{Key: "Down", Does: "recent"})
	}
	if p.Path {
		tips[1] = cell.Tip{Key: "Tab", Does: "complete"}
	}
	g.Modal()
	below := TextBox(g, max(g.W/2, 66), p.Title, p.Help, len(p.Recent)+2, tips...)
	g.Put(below.X, below.Y+1, '▸', cell.KeyName)
	below = below.Inset(2, 0)
	p.Field.Draw(g, below.Row(1), cell.White|cell.Bold)
	for i, answer := range p.Recent {
		g.Left(below.Row(i+2), ClipStart(answer, below.W), cell.Hint)
		g.OnClick(below.Row(i+2), func() keys.Key {
			p.picked, p.Text = i+1, answer
			return 0
		})
	}
	g.Left(below.Row(len(p.Recent)+2), strings.Join(p.names, "  "), cell.Silver)
}

// Frame draws a border with a title and tips, and returns the room inside.
func Frame(g *cell.Grid, area cell.Rect, title string, tips ...cell.Tip) cell.Rect {
	inside := g.Box(area, title)
	g.Tips(area.Inset(2, 0).Row(-1), tips...)
	return inside.Inset(0, 1)
}

// TextBox draws a paragraph in a Frame, and returns the rows asked for below it.
func TextBox(g *cell.Grid, width int, title, text string, rows int, tips ...cell.Tip) cell.Rect {
	inside := Frame(g, g.Bounds().Center(width, len(cell.Wrap(text, width-4))+rows+4), title, tips...)
	inside.Y, inside.H = inside.Y+g.Paragraph(inside, text, cell.Silver), rows
	return inside
}
