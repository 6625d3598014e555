package wandererview

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/art/arttest"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

func big(r *screentest.Rig) *cell.Grid { return r.Draw(200, 55, cell.UTF8) }

func TestTheSizeSuitsTheWindowUnlessTheUserSays(t *testing.T) {
	for _, c := range []struct {
		w, h    int
		charset cell.Charset
		plan    Plan
		square  int
	}{
		{160, 40, cell.UTF8, Plan{}, 4}, {159, 55, cell.UTF8, Plan{}, 2}, {200, 39, cell.UTF8, Plan{}, 2},
		{200, 55, cell.UTF8, Plan{Zoom: view.SmallZoom}, 2}, {80, 24, cell.UTF8, Plan{Zoom: view.LargeZoom}, 4},
		{200, 55, cell.UTF8, Plan{Look: Classic, Zoom: view.LargeZoom}, 1}, {200, 55, cell.DEC, Plan{Look: Modern}, 2},
	} {
		if got := NewLayout(cell.NewGrid(c.w, c.h, c.charset), c.plan).Square(sim.Point{}); got.W != c.square {
			t.Errorf("%+v: a square is %v", c, got)
		}
	}
}

func TestTheLargeSizeAndItsPanel(t *testing.T) {
	screentest.Golden(t, "drawings", big(start(t, 2, everyPiece(), titled(level("@"), "The Next One"))))
}

func TestALargeBoardInASmallWindowFollowsThePlayer(t *testing.T) {
	r := start(t, 1, level("@"))
	r.Zoom = view.LargeZoom
	r.Type(strings.Repeat("right ", 38)+strings.Repeat("down ", 15), 1)
	g := r.Draw(80, 24, cell.UTF8)
	screentest.Shows(t, g, "••", "GO", "Diamonds", "? help")
	w := r.View.(view.Board).Windows(&r.Context, g)[0]
	if x, y := screentest.Find(t, g, "••"); w.At(x, y) != (sim.Point{X: 38, Y: 15}) {
		t.Errorf("the player is drawn on %v", w.At(x, y))
	}
}

func TestAStepShowsAtOnceAndThenSlidesHome(t *testing.T) {
	r := start(t, 1, level("@"))
	home, _ := screentest.Find(t, big(r), "••")
	var way []int
	r.Type("right", 1)
	for range 10 {
		x, _ := screentest.Find(t, big(r), "••")
		way = append(way, x-home)
		r.Step(1)
	}
	if _, asks := big(r).NextRedraw(); !slices.Equal(slices.Compact(way), []int{1, 2, 3, 4}) || asks {
		t.Errorf("it went by %v, and still asks for pictures: %v", way, asks)
	}
}

func TestAClickOnAScreenJumpsThereWhateverWasTyped(t *testing.T) {
	r := start(t, 1, level("@"), titled(level("@"), "Second"), titled(level("@"), "Third"))
	r.Type("~ 2", 1)
	screentest.Click(t, picture(r), "Third", r.Send)
	r.Step(1)
	screentest.Shows(t, picture(r), "Screen 3/3")
}

// specimens draws pieces on a bare board, with a blank cell at the left.
func specimens(plan Plan, charset cell.Charset, pieces ...Piece) (all []arttest.Specimen) {
	for _, piece := range pieces {
		l := NewLayout(cell.NewGrid(cell.MinWidth, cell.MinHeight, charset), plan)
		w, h := l.squareSize()
		g := cell.NewGrid(w+1, h, charset)
		l.Board = cell.Rect{X: 1, W: w, H: h}
		l.drawPiece(g, sim.Point{}, piece)
		all = append(all, arttest.Specimen{Name: piece.Name + " " + piece.Glyph.ASCII, Picture: g})
	}
	return all
}

func TestPlayersAndDangersAreToldApartByEverybodyOnEveryScreen(t *testing.T) {
	var harmful, harmless []Piece
	for _, p := range append(pieces[2:], openExit) {
		switch p.Tile {
		case wanderer.Boulder, wanderer.LeftArrow, wanderer.RightArrow, wanderer.Landmine, wanderer.BigMonster, wanderer.SmallMonster, wanderer.Bomb:
			harmful = append(harmful, p)
		default:
			harmless = append(harmless, p)
		}
	}
	for name, c := range map[string]struct {
		Plan
		cell.Charset
	}{
		"large": {Plan{Zoom: view.LargeZoom}, cell.UTF8}, "small": {Plan{}, cell.UTF8}, "modern in ASCII": {Plan{Look: Modern}, cell.ASCII},
		"classic": {Plan{Look: Classic}, cell.UTF8},
	} {
		t.Run(name, func(t *testing.T) {
			of := func(pieces ...Piece) []arttest.Specimen { return specimens(c.Plan, c.Charset, pieces...) }
			arttest.Apart(t, of(pieces[0]), of(pieces[1]))
			arttest.Apart(t, of(pieces[:2]...), of(slices.Concat(harmful, harmless)...))
			arttest.Apart(t, of(harmful...), of(harmless...))
		})
	}
}

func TestAChainOfBombsAndItsUndoingDoNotFlash(t *testing.T) {
	bombs := strings.Repeat("B", wanderer.Width-2)
	r := start(t, 1, level(" O", "@:", "", " "+bombs, " "+bombs, " "+bombs, " "+bombs, " "+bombs, " "+bombs))
	meter := arttest.NewPhotometer(t)
	var lights []float64
	exploded := false
	for _, key := range strings.Fields(strings.Repeat("right left u u ", 6)) {
		r.Type(key, 0)
		for range sim.TicksPerSecond / 5 {
			r.Step(1)
			g := r.Draw(cell.MinWidth, cell.MinHeight, cell.UTF8)
			lights, exploded = append(lights, meter.Light(g, cell.Rect{Y: 2, W: 26, H: 8})), exploded || strings.Contains(g.String(), "▒▒")
		}
	}
	if n := arttest.Flashes(lights, sim.TicksPerSecond); n > arttest.MaxFlashes || !exploded {
		t.Errorf("it flashes %d times in a second; a bomb went off: %v", n, exploded)
	}
}
