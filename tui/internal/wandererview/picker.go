package wandererview

import (
	"fmt"
	"strconv"

	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// maxDigits is one more than any screen's number has, so that a number too big
// is seen to be.
const maxDigits = 4

// picker is the list of screens to jump to. A number may be typed instead.
type picker struct {
	list  cell.List
	typed string
}

func (v *gameView) openPicker(c *view.Context) {
	if v.trial {
		return
	}
	game := gameOf(c)
	v.picker = &picker{list: cell.List{Cursor: game.Standing().Screen - 1}}
	for i := range game.Standing().Screens {
		screen, best := game.Screen(i + 1)
		item := cell.Item{Label: fmt.Sprintf("%3d  %s", i+1, cell.Clip(screen.Title(), 42))}
		if best > 0 {
			item.Note = fmt.Sprintf("solved, %d", best)
		} else if forTwo(&screen) {
			item.Note = "for two"
		}
		v.picker.list.Items = append(v.picker.list.Items, item)
	}
}

func forTwo(screen *wanderer.Screen) bool {
	for p := range Squares() {
		if screen.Tile(p) == wanderer.Partner {
			return true
		}
	}
	return false
}

// screen is the one that Return would go to, or 0 if the number typed is none.
func (p *picker) screen() int {
	if n, err := strconv.Atoi(p.typed); err == nil && (n < 1 || n > len(p.list.Items)) {
		return 0
	}
	return p.list.Cursor + 1
}

func (p *picker) key(ev keys.Event) (chosen bool) {
	switch {
	case ev.Key == keys.Enter || ev.Key == keys.Space:
		return p.screen() > 0
	case ev.Key >= '0' && ev.Key <= '9':
		if len(p.typed) < maxDigits {
			p.typed += string(rune(ev.Key))
		}
	case ev.Key == keys.Backspace || ev.Key == keys.Delete:
		p.typed = p.typed[:max(len(p.typed)-1, 0)]
	default:
		p.typed = ""
		p.list.Key(ev)
	}
	if n, err := strconv.Atoi(p.typed); err == nil && p.screen() > 0 {
		p.list.Cursor = n - 1
	}
	return false
}

func (p *picker) draw(g *cell.Grid, over cell.Rect) {
	area := over.Center(68, len(p.list.Items)+4)
	inside := g.Box(area, "Jump to a screen")
	x := g.Text(inside.X+2, inside.Y, "Number: ", cell.Silver)
	field := cell.Field{Text: p.typed}
	field.Draw(g, cell.Rect{X: x, Y: inside.Y, W: maxDigits + 1, H: 1}, cell.White|cell.Bold)
	if p.screen() == 0 {
		g.Right(inside, fmt.Sprintf("The screens go from 1 to %d.", len(p.list.Items)), cell.Warning)
	}
	p.list.Draw(g, cell.Rect{X: inside.X, Y: inside.Y + 2, W: inside.W, H: inside.H - 2})
	g.Tips(area.Row(-1), cell.Tip{Key: "Up Down", Does: "choose"}, cell.Tip{Key: "Return", Does: "go"}, cell.Tip{Key: "Esc", Does: "stay"})
}
