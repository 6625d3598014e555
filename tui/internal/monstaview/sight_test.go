package monstaview

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/art/arttest"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

func specimens(charset cell.Charset, looks ...look) (all []arttest.Specimen) {
	for _, l := range looks {
		g := cell.NewGrid(2, 1, charset)
		g.Put(1, 0, l.glyph, l.style)
		all = append(all, arttest.Specimen{Name: string(l.glyph), Picture: g})
	}
	return all
}

func TestPlayersAndDangersAreToldApartByEverybodyOnEveryScreen(t *testing.T) {
	var players, helpers []look
	for seat, glyph := range playerGlyphs {
		players, helpers = append(players, look{glyph, view.AllBadges[seat].Style}), append(helpers, look{glyph, helperStyle})
	}
	harmful := append([]look{{monstaGlyph, monstaStyle}, armedBomb(true)}, helpers...)
	harmless := []look{
		looks[monsta.Target], looks[monsta.Club], looks[monsta.Bomb], looks[monsta.Randomizer], lit, glow, prowl, sharedTrail,
		{'┼', foundWall}, {'│', foundWall}, {'─', foundWall}, {rubbleGlyph, cell.Brown},
	}
	for _, charset := range []cell.Charset{cell.UTF8, cell.ASCII} {
		for i, player := range players {
			arttest.Apart(t, specimens(charset, player), specimens(charset, slices.Concat(players[i+1:], harmful, harmless)...))
		}
		arttest.Apart(t, specimens(charset, harmful...), specimens(charset, harmless...))
	}
}

func TestABlastAndTheEndingDoNotFlash(t *testing.T) {
	r := newParty(t, monsta.Rules(), 1, "w")
	v, meter := r.View.(*mazeView), arttest.NewPhotometer(t)
	at := sim.Point{X: 41, Y: 11}
	v.Update(&r.Context, []sim.Event{{Kind: monsta.Exploded, At: at, Value: 6}}, false)
	var blast, whole []float64
	watch := func() {
		for range 2 * second {
			g := r.screen()
			blast = append(blast, meter.Light(g, cell.Rect{X: int(at.X) - 4, Y: int(at.Y) - 3, W: 9, H: 7}))
			whole = append(whole, meter.Light(g, g.Bounds()))
			r.Step(1)
		}
	}
	watch()
	r.playUntil(r.ended)
	watch()
	if a, b := arttest.Flashes(blast, second), arttest.Flashes(whole, second); a < 1 || max(a, b) > arttest.MaxFlashes {
		t.Errorf("in a second the blast flashes %d times, and the whole screen %d", a, b)
	}
}

func TestTheStatusLineIsInWordsAndLeavesRoomWhateverIsCarried(t *testing.T) {
	r := newParty(t, monsta.Rules(), 1, "Impossible")
	r.Names[1] = strings.Repeat("長", 30)
	seen := map[bool]bool{}
	r.playUntil(func() bool {
		for _, width := range []int{40, 80} {
			text := ""
			for _, s := range statusLine(&r.Context, r.game(), width) {
				text += s.text
			}
			if seen[strings.Contains(text, "Others")] = true; cell.Width(text) > 80-badgeRoom || strings.ContainsAny(text, "=!#?") {
				t.Fatalf("it reads %q", text)
			}
		}
		return r.Tick > 30*second
	})
	if len(seen) < 2 {
		t.Error("it never had to be brief")
	}
}

func TestABigWindowHasAPanelThatTellsAHunterNothing(t *testing.T) {
	screentest.Golden(t, "monsta-panel", newParty(t, monsta.Rules(), 1, "b").Draw(120, 35, cell.UTF8))
	runner, hunter := newHunt(t, 1, 1).playTo(6*second), newHunt(t, 1, 0).playTo(6*second)
	g := runner.Draw(200, 55, cell.UTF8)
	screentest.Golden(t, "hunt-large", g)
	w := runner.View.(view.Board).Windows(&runner.Context, g)[0]
	if at := w.Square(runner.game().Player(sim.Seat(1)).At); g.At(at.X, at.Y).Rune != '@' || at.H != 2 {
		t.Errorf("the runner is not at %v", at)
	}
	if text := hunter.Draw(200, 55, cell.UTF8).String(); strings.Contains(text, "has ") || strings.Contains(text, "to find") {
		t.Errorf("the hunter sees\n%s", text)
	}
}
