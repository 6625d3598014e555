package art

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

func picture(d *Drawing) *cell.Grid {
	g := cell.NewGrid(d.W, d.H, cell.UTF8)
	d.Draw(g, g.Bounds(), 0, 0, Tint(cell.Red))
	return g
}

func parsed(t *testing.T, sheet string) *Drawing {
	t.Helper()
	all, err := Parse(sheet)
	if err != nil {
		t.Fatal(err)
	}
	return all[0]
}

func TestEveryDrawingHasItsOwnNameAndCanBeShown(t *testing.T) {
	for _, d := range All() {
		if Named(d.Name) != d {
			t.Errorf("two drawings are called %s", d.Name)
		}
		if text := picture(d).String(); strings.TrimSpace(text) == "" || strings.Contains(text, "?") {
			t.Errorf("%s comes out as\n%s", d.Name, text)
		}
	}
}

func TestPixelsBecomeBlocksAndQuotesCharacters(t *testing.T) {
	d := parsed(t, "; remark\n= a\n #.ww'<\n ##kky.\n")
	if got := picture(d).String() + picture(d.Mirrored()).String(); got != "▙▀<\n>▀▟\n" {
		t.Errorf("got\n%s", got)
	}
	for x, want := range []cell.Style{cell.Red, cell.White.On(cell.Black), cell.Yellow} {
		if got := picture(d).At(x, 0).Style; got != want {
			t.Errorf("cell %d has style %x, want %x", x, got, want)
		}
	}
	if got := picture(parsed(t, "= half|\n.#\n##")).String(); got != "▟▙\n" {
		t.Errorf("a half and its mirror make %q", got)
	}
}

func TestADrawingKeepsToItsClipAndShowsTheGroundThrough(t *testing.T) {
	g := cell.NewGrid(4, 1, cell.UTF8)
	g.Fill(g.Bounds(), '~', cell.Blue.On(cell.Navy))
	parsed(t, "= a\n##..#.##\n##..#.##").Draw(g, cell.Rect{X: 1, W: 2, H: 1}, 0, 0, Tint(cell.Red))
	if g.String() != "~~▌~\n" || g.At(2, 0).Style != cell.Red.On(cell.Navy) {
		t.Errorf("got %q, in style %x", g, g.At(2, 0).Style)
	}
}

func TestABadSheetIsRefusedWithTheReason(t *testing.T) {
	for sheet, want := range map[string]string{
		"##":             "line 1",
		"= a b\n##":      "under 2 names",
		"= a":            "must be even",
		"= a\n###\n###":  "must be even",
		"= a\n##\n####":  "row 2",
		"= a\n#!\n##":    "'!' is no ink",
		"= a\n'\x1b\n##": "one cell wide",
		"= a\n'x\n.#":    "an ink below",
		"= a\n" + strings.Repeat("##\n", MaxSide+2): "from 2 to",
	} {
		if _, err := Parse(sheet); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", sheet, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("= a b|\n#. '*\n-+ yk\n")
	f.Fuzz(func(t *testing.T, sheet string) {
		all, _ := Parse(sheet)
		for _, d := range all {
			if len(d.parts) != d.W*d.H || d.Mirrored().Mirrored() != d {
				t.Fatalf("%+v is malformed", d)
			}
			picture(d.Mirrored())
		}
	})
}
