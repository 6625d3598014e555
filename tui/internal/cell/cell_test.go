package cell

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

func line(g *Grid) string { return strings.TrimSuffix(g.String(), "\n") }

func TestTextIsHeldToTheCharset(t *testing.T) {
	const text = "╭─◆█→ Zoë e\u0301 山田"
	for charset, want := range map[Charset]string{UTF8: text, DEC: "┌─◆▒> Zoe e ????", ASCII: "+-%#> Zoe e ????"} {
		g := NewGrid(20, 1, charset)
		if end := g.Text(0, 0, text, Plain); line(g) != want || end != Width(text) {
			t.Errorf("charset %d: got %q ending at %d, want %q ending at %d", charset, line(g), end, want, Width(text))
		}
	}
}

func TestControlCodesAreNeverDrawn(t *testing.T) {
	g := NewGrid(20, 1, UTF8)
	x := g.Text(0, 0, "a\x1b[2Jb\u009b\u202e\r\n\xffc", Plain)
	g.Put(x, 0, 0x1b, Plain)
	g.Put(x+1, 0, '山', Plain)
	if want := "a[2Jbc??"; line(g) != want {
		t.Errorf("got %q, want %q", line(g), want)
	}
}

func TestHalfAWideCharacterIsNeverLeft(t *testing.T) {
	g := NewGrid(7, 1, UTF8)
	g.Text(0, 0, "山田山田", Plain)
	g.Put(1, 0, 'a', Plain)
	g.Put(2, 0, 'b', Plain)
	if want := " ab 山?"; line(g) != want {
		t.Errorf("got %q, want %q", line(g), want)
	}
}

func TestClipAndWrap(t *testing.T) {
	if got := Clip("山田太郎", 6); got != "山田…" {
		t.Errorf("clipped to %q", got)
	}
	got, want := Wrap("one two three\n\nunbreakable", 7), []string{"one two", "three", "", "unbreak", "able"}
	if !slices.Equal(got, want) {
		t.Errorf("wrapped as %q, want %q", got, want)
	}
}

func TestLinesJoinUp(t *testing.T) {
	got := string([]rune{Line(false, true, true, false), Line(true, true, true, true), Line(true, false, true, true), Line(false, false, false, true)})
	if got != "┌┼┤─" {
		t.Errorf("got %q", got)
	}
}

func TestListKeepsTheCursorInSight(t *testing.T) {
	l := List{Items: []Item{{Label: "a"}, {Label: "b"}, {Label: "c"}, {Key: 'x', Label: "d"}}}
	if l.Key(keys.Event{Key: keys.Up}) || l.Cursor != 3 {
		t.Fatalf("Up from the top went to %d", l.Cursor)
	}
	g := NewGrid(12, 2, ASCII)
	if l.Draw(g, g.Bounds()); g.String() != "     c     ^\n> x  d\n" {
		t.Errorf("got\n%s", g)
	}
	if l.Cursor = 0; !l.Key(keys.Typed('X')) || l.Cursor != 3 {
		t.Error("an item's own key did not choose it")
	}
}

func TestFieldErasesWholeCharactersAndKeepsToItsLimit(t *testing.T) {
	f := Field{MaxBytes: 7}
	for _, r := range "ae\u0301山山" {
		f.Key(keys.Typed(r))
	}
	for _, want := range []string{"ae\u0301山", "ae\u0301", "a", "", ""} {
		if f.Text != want {
			t.Fatalf("got %q, want %q", f.Text, want)
		}
		f.Key(keys.Event{Key: keys.Backspace})
	}
}

func FuzzText(f *testing.F) {
	f.Add("a\x1b]0;x\a 山e\u0301👩‍👩‍👧\u202e", int8(-1), uint8(0))
	f.Add("╭─╮\xff", int8(7), uint8(1))
	f.Fuzz(func(t *testing.T, text string, x int8, charset uint8) {
		g := NewGrid(9, 1, Charset(charset%3))
		g.Text(0, 0, "山田山田", Plain)
		g.Text(int(x), 0, text, Plain)
		for i, c := range g.Cells() {
			if c.Rune == 0 {
				continue
			}
			char := g.Character(c)
			wide := i+1 < g.W && g.Cells()[i+1].Rune == 0
			if strings.ContainsFunc(char, sim.Unshowable) || wide != (uniseg.StringWidth(char) > 1) {
				t.Fatalf("cell %d holds %q; wide is %v", i, char, wide)
			}
			if g.Charset == ASCII && c.Rune >= utf8.RuneSelf {
				t.Fatalf("cell %d holds %q in ASCII", i, char)
			}
		}
	})
}

func TestASpotlightKeepsADrawingAndAlwaysShows(t *testing.T) {
	g := NewGrid(3, 1, UTF8)
	g.Put(1, 0, '▟', Red)
	g.Put(2, 0, '▀', Red.On(Blue))
	g.Spotlight(g.Bounds(), Lime)
	if want := []Cell{{' ', Lime | Reverse}, {'▟', Red.On(Lime)}, {'▀', Red.On(Blue)}}; !slices.Equal(g.Cells(), want) {
		t.Errorf("got %v", g.Cells())
	}
	if g.Spotlight(Rect{2, 0, 1, 1}, Lime); g.At(2, 0).Style != Lime|Reverse {
		t.Error("a solid square is not marked")
	}
}
