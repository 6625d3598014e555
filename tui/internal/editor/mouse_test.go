package editor

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

// window is an editor in a window of some size.
type window struct {
	*Editor
	w, h int
}

func (w window) picture() *cell.Grid {
	g := cell.NewGrid(w.w, w.h, cell.UTF8)
	w.Draw(g)
	return g
}

// drag presses the button on the first square, and lets it go on the last.
func (w window) drag(squares ...sim.Point) {
	g := w.picture()
	var moves []keys.Mouse
	for _, p := range squares {
		at := w.layout(g).Window().Square(p)
		moves = append(moves, keys.Mouse{Action: keys.Drag, X: at.X + at.W - 1, Y: at.Y + at.H - 1})
	}
	moves = append(moves, moves[len(moves)-1])
	moves[0].Action, moves[len(moves)-1].Action = keys.ButtonDown, keys.ButtonUp
	screentest.Mouse(g, w.Key, moves...)
}

func (w window) has(t *testing.T, want string) {
	t.Helper()
	if got := board(w.Editor); got != want {
		t.Errorf("at %dx%d the board is %q, want %q", w.w, w.h, got, want)
	}
}

func TestADragPaintsWithWhatWasPickedAndIsOneStepToUndo(t *testing.T) {
	for _, w := range []window{{fresh(t), 80, 24}, {fresh(t), 200, 55}} {
		screentest.Click(t, w.picture(), "boulder", w.Key)
		w.has(t, "")
		w.drag(sim.Point{X: 1}, sim.Point{X: 4}, sim.Point{X: 4, Y: 1}, sim.Point{X: -3, Y: 1})
		w.has(t, " OOOO|OOOOO")
		screentest.Click(t, w.picture(), "Space blank", w.Key)
		w.drag(sim.Point{X: 2})
		w.has(t, " O OO|OOOOO")
		if w.drafted != w.screen {
			t.Error("the painting is not in the draft")
		}
		screentest.Click(t, w.picture(), "u undo", w.Key)
		w.has(t, " OOOO|OOOOO")
		screentest.Type(w, "u")
		w.has(t, "")
	}
}

func TestTheMouseSelectsAndCarriesABlockAndKeepsOutFromUnderADialog(t *testing.T) {
	w := window{fresh(t), 80, 24}
	screentest.Type(w, "e")
	w.drag(sim.Point{}, sim.Point{X: 1, Y: 1})
	screentest.Click(t, w.picture(), "earth", w.Key)
	w.has(t, "::|::")
	screentest.Type(w, "e")
	w.drag(sim.Point{}, sim.Point{X: 1})
	screentest.Type(w, "return")
	w.drag(sim.Point{X: 3})
	w.has(t, "   ::|::")
	screentest.Type(w, "n")
	w.drag(sim.Point{X: 9})
	if screentest.Click(t, w.picture(), "Esc cancel", w.Key); w.dialog != nil {
		t.Error("the dialog is still up")
	}
	w.has(t, "   ::|::")
}
