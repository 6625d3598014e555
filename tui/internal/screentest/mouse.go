package screentest

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Find returns the cell where a text first starts on a grid.
func Find(t testing.TB, g *cell.Grid, text string) (x, y int) {
	t.Helper()
	for y, row := range strings.Split(g.String(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			return cell.Width(before), y
		}
	}
	t.Fatalf("the screen does not show %q:\n%s", text, g)
	return 0, 0
}

// Click clicks on a text in a picture, and passes on any key that this stands for.
func Click(t testing.TB, g *cell.Grid, text string, key func(keys.Event)) {
	t.Helper()
	x, y := Find(t, g, text)
	Mouse(g, key, keys.Mouse{Action: keys.ButtonDown, X: x, Y: y}, keys.Mouse{Action: keys.ButtonUp, X: x, Y: y})
}

// Mouse moves the mouse over a picture, and passes on any keys that this stands for.
func Mouse(g *cell.Grid, key func(keys.Event), moves ...keys.Mouse) {
	var pointer cell.Pointer
	for _, m := range moves {
		if ev, ok := pointer.Move(g, m); ok {
			key(ev)
		}
	}
}
