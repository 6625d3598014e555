package arttest

import (
	"slices"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/term"
)

func specimen(text string, s cell.Style) []Specimen {
	g := cell.NewGrid(8, 1, cell.UTF8)
	g.Text(1, 0, text, s)
	return []Specimen{{text, g}}
}

// muddled returns the viewers who can't tell two specimens apart.
func muddled(t *testing.T, a, b []Specimen) (who []Viewer) {
	t.Helper()
	Judge(t, a, b, func(v Viewer, d Difference) bool {
		if !d.Plain() {
			who = append(who, v)
		}
		return true
	})
	return who
}

func TestThingsThatLookAlikeAreCaught(t *testing.T) {
	for _, pair := range [][2]string{{"OO", "00"}, {"+A", "+P"}, {"ÒÓ", "ÖÖ"}, {"██▌█", "██▐█"}, {"█r██", "█t██"}} {
		if len(muddled(t, specimen(pair[0], cell.Red), specimen(pair[1], cell.Red))) != len(Viewers()) {
			t.Errorf("%q passes for unlike %q", pair[0], pair[1])
		}
	}
	Apart(t, specimen("~●", cell.Red), specimen("[]", cell.Red))
}

func TestColourCountsOnlyForThoseWhoSeeIt(t *testing.T) {
	who := muddled(t, specimen("██", cell.Red), specimen("██", cell.Green))
	for v, want := range map[Viewer]bool{
		{term.Colour, 256, Normal}: false, {term.Colour, 256, Deuteranopia}: true, {term.Amber, 256, Normal}: true, {term.Mono, 0, Normal}: true,
	} {
		if slices.Contains(who, v) != want {
			t.Errorf("%v: red is muddled with green: want %v", v, want)
		}
	}
}

func TestWhatIsLostInTheGroundIsCaught(t *testing.T) {
	if who := muddled(t, specimen("≈≈", cell.Coal), specimen("  ", cell.Plain)); !slices.Contains(who, Viewer{term.Colour, 16, Normal}) {
		t.Errorf("black on black is muddled with nothing only by %v", who)
	}
}

func TestFlashesAreCounted(t *testing.T) {
	for _, c := range []struct {
		period, want int
		swing        float64
	}{{60, 1, 0.5}, {20, 3, 0.5}, {14, 5, 0.2}, {6, 0, 0.05}} {
		lights := make([]float64, 180)
		for i := range lights {
			lights[i] = c.swing * float64(i%c.period*2/c.period)
		}
		if got := Flashes(lights, 60); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
