package wandererview

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// picker is the list of screens to jump to. A number may be typed instead.
type picker struct {
	list cell.List
	// numbers are the screens' own, which may start at 0 and have gaps.
	numbers []int
	solved  int
	typed   string
	// keyed is where the last key left the cursor. Only a click moves it from there.
	keyed int
}

func (v *gameView) openPicker(c *view.Context) {
	if v.use != playing {
		return
	}
	game := gameOf(c)
	p := &picker{list: cell.List{Cursor: game.Standing().Screen - 1}}
	for i := range game.Standing().Screens {
		screen, best := game.Screen(i + 1)
		record := recordOf(c, &screen)
		record.Score = max(record.Score, best)
		if record.Solved() {
			p.solved++
		}
		p.numbers = append(p.numbers, numberOf(game, i+1))
		p.list.Items = append(p.list.Items, cell.Item{
			Label: fmt.Sprintf("%3d  %s", p.numbers[i], cell.Clip(screen.Title(), 28)), Note: noteOn(&screen, record),
		})
	}
	v.cover = p
}

// numberOf returns the number of the screen in a place, counted from 1.
func numberOf(game *wanderer.Game, place int) int {
	screen, _ := game.Screen(place)
	if n, ok := screen.Number(); ok {
		return n
	}
	return place
}

func noteOn(screen *wanderer.Screen, r view.Record) string {
	how := "solved"
	if r.Helped {
		how = "helped"
	}
	switch {
	case r.Turns > 0:
		return fmt.Sprintf("%s %5d points %4d turns", how, r.Score, r.Turns)
	case r.Solved():
		return fmt.Sprintf("%s, %d", how, r.Score)
	case forTwo(screen):
		return "for two"
	}
	return ""
}

func forTwo(screen *wanderer.Screen) bool {
	for p := range Squares() {
		if screen.Tile(p) == wanderer.Partner {
			return true
		}
	}
	return false
}

// place is where Return would go, or 0 if no screen has the number typed.
func (p *picker) place() int {
	if n, err := strconv.Atoi(p.typed); err == nil {
		return slices.Index(p.numbers, n) + 1
	}
	return p.list.Cursor + 1
}

// maxDigits is one more than any screen's number has, so that a number too big
// is seen to be.
func (p *picker) maxDigits() int { return len(strconv.Itoa(slices.Max(p.numbers))) + 1 }

func (p *picker) key(v *gameView, c *view.Context, ev keys.Event) {
	if p.list.Cursor != p.keyed {
		p.typed = ""
	}
	switch {
	case ev.Key == keys.Enter || ev.Key == keys.Space:
		if p.place() > 0 {
			press(c, c.Follow, wanderer.Jump(p.place()))
			v.cover = nil
		}
	case ev.Key >= '0' && ev.Key <= '9':
		if len(p.typed) < p.maxDigits() {
			p.typed += string(rune(ev.Key))
		}
	case ev.Key == keys.Backspace || ev.Key == keys.Delete:
		p.typed = p.typed[:max(len(p.typed)-1, 0)]
	default:
		p.typed = ""
		p.list.Key(ev)
	}
	if p.place() > 0 {
		p.list.Cursor = p.place() - 1
	}
	p.keyed = p.list.Cursor
}

func (p *picker) draw(s *scene) {
	g, area := s.g, s.Stage.Center(74, len(p.list.Items)+4)
	inside := g.Box(area, "Jump to a screen")
	x := g.Text(inside.X+2, inside.Y, "Number: ", cell.Silver)
	field := cell.Field{Text: p.typed}
	field.Draw(g, cell.Rect{X: x, Y: inside.Y, W: p.maxDigits() + 1, H: 1}, cell.White|cell.Bold)
	first, last := slices.Min(p.numbers), slices.Max(p.numbers)
	switch n, _ := strconv.Atoi(p.typed); {
	case p.place() > 0:
		g.Right(inside.Inset(2, 0), fmt.Sprintf("%d of %d solved", p.solved, len(p.numbers)), cell.Silver)
	case n > first && n < last:
		g.Right(inside, fmt.Sprintf("This pack has no screen %d.", n), cell.Warning)
	default:
		g.Right(inside, fmt.Sprintf("The screens go from %d to %d.", first, last), cell.Warning)
	}
	p.list.Draw(g, cell.Rect{X: inside.X, Y: inside.Y + 2, W: inside.W, H: inside.H - 2})
	g.Tips(area.Row(-1), cell.Tip{Key: "Up Down", Does: "choose"}, cell.Tip{Key: "Return", Does: "go"}, cell.Tip{Key: "Esc", Does: "stay"})
}
