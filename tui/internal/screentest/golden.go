// Package screentest helps to test screens and views without a terminal.
package screentest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// Golden compares the text of a grid with testdata/NAME.golden, which
// "go test -update" writes.
func Golden(t testing.TB, name string, g *cell.Grid) {
	t.Helper()
	file, got := filepath.Join("testdata", name+".golden"), g.String()
	if *update {
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatalf("%v; run the test with -update to make it", err)
	}
	if got != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("the screen differs from %s; if that is meant, run with -update\ngot:\n%swant:\n%s", file, got, want)
	}
}

// Shows fails the test unless each text is somewhere on the grid.
func Shows(t testing.TB, g *cell.Grid, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(g.String(), text) {
			t.Errorf("the screen does not show %q:\n%s", text, g)
		}
	}
}

// Draw returns a screen's picture, at 80 by 24 in UTF-8.
func Draw(s view.Screen) *cell.Grid {
	g := cell.NewGrid(cell.MinWidth, cell.MinHeight, cell.UTF8)
	s.Draw(g)
	return g
}

// Events returns a press for each word of a script. A word is a key's name, as
// in the settings file, or else text to type: "down down return Ann return".
func Events(script string) []keys.Event {
	var events []keys.Event
	for word := range strings.FieldsSeq(script) {
		k, err := keys.Parse(word)
		switch {
		case err == nil && k == keys.Space:
			events = append(events, keys.Typed(' '))
		case err == nil && (k >= keys.Enter || k == keys.Tab):
			events = append(events, keys.Event{Key: k})
		default:
			for _, r := range word {
				events = append(events, keys.Typed(r))
			}
		}
	}
	return events
}

// Type sends a screen the Events of a script, and draws it after each.
func Type(s view.Screen, script string) {
	for _, ev := range Events(script) {
		s.Key(ev)
		Draw(s)
	}
}
