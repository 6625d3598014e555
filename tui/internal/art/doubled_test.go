package art

import (
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

func TestDoubledMakesEachPixelACell(t *testing.T) {
	all, err := Parse("= step\n  r...\n  rrrr")
	if err != nil {
		t.Fatal(err)
	}
	g := cell.NewGrid(4, 2, cell.UTF8)
	if all[0].Doubled().Centered(g, g.Bounds(), Palette{}); g.String() != "█\n████\n" {
		t.Errorf("it comes out as:\n%s", g)
	}
	if got := g.At(0, 0).Style; got != cell.Red.On(cell.Red) {
		t.Errorf("a pixel has the style %#x, so a font's seams would show", got)
	}
}
