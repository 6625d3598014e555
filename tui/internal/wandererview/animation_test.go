package wandererview

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

func TestAFallIsSeenOnEveryRow(t *testing.T) {
	r := start(t, 1, level("O", "@"))
	r.Type("l", 1)
	var rows []int32
	for range sim.TicksPerSecond {
		g := picture(r)
		for y := range int32(wanderer.Height) {
			if seen(g, 0, y) == "()" {
				rows = append(rows, y)
			}
		}
		r.Step(1)
	}
	if rows = slices.Compact(rows); len(rows) != wanderer.Height || !slices.IsSorted(rows) {
		t.Errorf("the boulder was seen on rows %v", rows)
	}
	if _, asked := picture(r).NextRedraw(); asked {
		t.Error("a board at rest asks to be drawn again")
	}
}

func TestAPushIsSeenAtOnce(t *testing.T) {
	r := start(t, 1, level("@O"))
	r.Type("l", 1)
	if g := picture(r); seen(g, 1, 0) != "@@" || seen(g, 2, 0) != "()" {
		t.Errorf("just after the key:\n%s", g)
	}
}

func TestTheNextKeyFinishesAFallAndLeavesItsTrail(t *testing.T) {
	r := start(t, 1, level("O", "@"))
	r.Type("l l", 1)
	if g := picture(r); seen(g, 2, 1) != "@@" || seen(g, 0, 15) != "()" || seen(g, 0, 8) != "''" {
		t.Errorf("just after the second key:\n%s", g)
	}
	r.Slow = true
	if g := picture(r); seen(g, 0, 8) != "  " {
		t.Errorf("a slow line is sent a trail:\n%s", g)
	}
}

func TestADeathIsToldWhenItIsSeenAndKeepsItsTrail(t *testing.T) {
	r := start(t, 1, titled(level(`O`, `:@`), "Mind Your Head"))
	r.Type("h j", 1)
	hides(t, picture(r), "flattened")
	r.Step(settleTicks)
	screentest.Golden(t, "flattened", picture(r))
	if r.Bells != 1 {
		t.Errorf("a death rang %d bells", r.Bells)
	}
}

func TestAnAvalancheTooBigToTellIsSoonOver(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(">", 19)}, wanderer.Height)
	rows[0] = strings.Repeat(" ", 19) + "@"
	for _, script := range []string{"", "space"} {
		r := start(t, 1, level(rows...))
		r.Type("l", 1)
		if !slices.ContainsFunc(r.View.(*gameView).animation.pending, isSkipped) {
			t.Fatal("the avalanche is not big enough")
		}
		if r.Type(script, 1); script == "" {
			r.Step(3 * sim.TicksPerSecond)
		}
		showsTheGame(t, r)
	}
}

func showsTheGame(t *testing.T, r *screentest.Rig) {
	t.Helper()
	picture(r)
	a := &r.View.(*gameView).animation
	for p := range Squares() {
		if got, want := a.tiles[p.Y][p.X], gameOf(&r.Context).Tile(p); got != want {
			t.Fatalf("%v is shown as %q, but is %q", p, got, want)
		}
	}
}

// A frame may hold any number of ticks, and come at any point of an animation.
func TestThePictureAlwaysCatchesUp(t *testing.T) {
	const tiles = `        ::::OOO<>^/\*=#B~S+TA`
	seeds := uint64(30)
	if testing.Short() {
		seeds = 3
	}
	for seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		rows := make([]string, wanderer.Height)
		for y := range rows {
			for range wanderer.Width - 1 {
				rows[y] += string(tiles[random.IntN(len(tiles))])
			}
		}
		rows[8] = rows[8][:20] + "@" + rows[8][20:]
		r := start(t, 2, level(rows...))
		for range 40 {
			var events []sim.Event
			for range random.IntN(4) {
				events = append(events, r.Game.Step(sim.Inputs{sim.Input(random.IntN(9)), sim.Input(random.IntN(6))})...)
			}
			r.View.Update(&r.Context, events, false)
			r.Step(random.IntN(8))
			picture(r)
		}
		r.Step(settleTicks)
		showsTheGame(t, r)
	}
}

func BenchmarkDraw(b *testing.B) {
	r := start(b, 2, everyPiece())
	g := cell.NewGrid(cell.MinWidth, cell.MinHeight, cell.UTF8)
	for b.Loop() {
		g.Reset(0)
		r.View.Draw(&r.Context, g)
	}
}
