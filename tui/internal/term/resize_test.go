package term

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/monstaview"
	"github.com/schloorp/schloorp/tui/internal/ogreview"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// resize changes the window, and leaves in it the rubbish that a terminal's reflow may.
func (r *remote) resize(w, h int) {
	r.mu.Lock()
	r.w, r.h = w, h
	r.screen.Resize(w, h)
	_, _ = r.screen.WriteString("\x1b[3;70H\x1b[7;45m" + strings.Repeat("rubbish", 9))
	r.mu.Unlock()
	r.resized <- struct{}{}
	r.Wait(nil, 0)
}

// wrongCell describes the first cell of the terminal that is not as the last picture has it.
func (r *remote) wrongCell() string {
	g := r.grid
	if g.W != r.w || g.H != r.h {
		return fmt.Sprint("the picture is ", g.Bounds())
	}
	for i, c := range g.Cells() {
		c.Style &^= cell.Blink
		got, want := r.screen.CellAt(i%g.W, i/g.W), r.painter.palette.show(c)
		if c.Rune != 0 && (got.Content != g.Character(cell.Cell{Rune: want.char}) || fmt.Sprint(got.Style.Bg) != fmt.Sprint(want.paper) ||
			want.char != ' ' && fmt.Sprint(got.Style.Fg) != fmt.Sprint(want.ink)) {
			return fmt.Sprintf("%d,%d is %#v, and not %+v", i%g.W, i/g.W, got, want)
		}
	}
	return ""
}

func TestResizingInAnyGameLeavesNoWrongCell(t *testing.T) {
	sizes := [][2]int{{200, 55}, {80, 24}, {161, 41}, {120, 35}}
	for _, c := range []struct {
		view.Game
		rules sim.Rules
		setup sim.Setup
	}{
		{ogreview.Game(), ogre.Rules(), sim.Setup{Levels: ogre.Rules().Levels.Builtin()[:1]}},
		{ogreview.Deeps(), ogre.DeepsRules(), sim.Setup{Levels: floors.Run(1)[:1]}},
		{monstaview.Game(), monsta.Rules(), sim.Setup{Difficulty: "Novice"}},
		{monstaview.GameB(), monsta.RulesB(), sim.Setup{Difficulty: "Novice"}},
		{monstaview.Hunt(), monsta.HuntRules(), sim.Setup{}},
		{wandererview.Game(), wanderer.Rules(), sim.Setup{Levels: wanderer.Rules().Levels.Builtin()[:2]}},
	} {
		synctest.Test(t, func(t *testing.T) {
			c.setup.Game, c.setup.Version, c.setup.Seed = c.rules.Name, c.rules.Version, 1
			game, r := screentest.NewRig(t, c.Game, c.rules, c.setup, 2), connect(t, xterm, 80, 24)
			dice := rand.New(rand.NewPCG(1, 2))
			show := func() {
				game.Type([]string{"space e", "right d", "down s", "left a"}[dice.IntN(4)], 25)
				r.Show(func(g *cell.Grid) { game.View.Draw(&game.Context, g) })
				synctest.Wait()
			}
			for i, size := range sizes {
				// Every other time, a picture for the old size is still on its way.
				r.setJam(i%2 == 1)
				show()
				r.resize(size[0], size[1])
				show()
				r.setJam(false)
				for range 2 {
					if show(); r.wrongCell() != "" {
						t.Fatalf("%s at %v: %s", c.Name, size, r.wrongCell())
					}
				}
			}
		})
	}
}
