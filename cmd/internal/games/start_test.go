package games

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

const header = "ogre level format: 1\nmap:\n"

// levelFolder fills a folder with n levels, taking the texts in turn.
func levelFolder(tb testing.TB, pattern string, n int, texts ...string) string {
	dir := tb.TempDir()
	for i := range n {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf(pattern, i+1)), []byte(texts[i%len(texts)]), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return dir
}

func TestStartingRunsNoLongSearch(t *testing.T) {
	format := *Describe("ogre").Levels
	format.Check = func(l sim.Level) []sim.Problem {
		t.Errorf("%s was searched in full", l.Name)
		return nil
	}
	_, err := Load(&format, "testdata/many-gates.txt")
	must(t, err)
}

func TestASetThatIsTooLargeIsRefusedUnexamined(t *testing.T) {
	format := *numbered
	format.Skim = func([]sim.Level) error {
		t.Error("the levels were examined")
		return nil
	}
	_, err := Load(&format, levelFolder(t, "level.%d", 5, strings.Repeat("x", 1<<20)))
	if err == nil || !strings.Contains(err.Error(), "more than 4 MB") {
		t.Errorf("got %v", err)
	}
}

func TestAPlainMistakeStillStopsAGameAsCheckWordsIt(t *testing.T) {
	format := Describe("ogre").Levels
	for want, drawing := range map[string]string{
		"stands for nothing":            "@&\u00a7X",
		"trap door can't be reached":    "@&#X",
		"by only one of the characters": "@#&X",
		"behind its own door":           "@&XAa",
		"sword can't be reached":        "@&...#/\n...Z.##\n.....##",
	} {
		dir := levelFolder(t, "%d.txt", 3, header+"@&X", header+"@&.X", header+drawing)
		_, err := Load(format, dir)
		checked := format.Check(sim.Level{Name: filepath.Join(dir, "3.txt"), Text: header + drawing})
		if err == nil || !strings.Contains(err.Error(), want) ||
			!slices.ContainsFunc(checked, func(p sim.Problem) bool { return p.Error() == err.Error() }) {
			t.Errorf("%q: got %v, and check says %v", want, err, checked)
		}
	}
}

func TestEveryBuiltInLevelCanBeLoadedAsAFile(t *testing.T) {
	format := Describe("ogre").Levels
	for _, level := range format.Builtin() {
		must(t, format.Skim([]sim.Level{level}))
	}
}

// BenchmarkStart is all that a set of levels costs before the first tick.
func BenchmarkStart(b *testing.B) {
	builtin := func(game string) (texts []string) {
		for _, level := range Describe(game).Levels.Builtin() {
			texts = append(texts, level.Text)
		}
		return texts
	}
	gates, err := os.ReadFile("testdata/many-gates.txt")
	if err != nil {
		b.Fatal(err)
	}
	sparse := header + "@&" + strings.Repeat("\n", 255) + strings.Repeat(".", 255) + "X"
	dense := header + "@&X\n"
	r := sim.NewRand(1)
	for range 255 {
		row := make([]byte, 256)
		for x := range row {
			row[x] = "..$O"[r.Below(4)] // Noise from a few marks is the slowest to pack.
		}
		dense += string(row) + "\n"
	}
	for _, set := range []struct {
		name, game, pattern string
		levels              int
		texts               []string
		refused             bool
	}{
		{"many gates", "ogre", "%d.txt", 1, []string{string(gates)}, false},
		{"999 of many gates", "ogre", "%d.txt", 999, []string{string(gates)}, false},
		{"600 ordinary", "ogre", "%d.txt", 600, builtin("ogre"), false},
		{"most squares and text", "ogre", "%d.txt", 125, []string{dense, sparse}, false},
		{"999 screens", "wanderer", "screen.%d", 999, builtin("wanderer"), false},
		{"too much text", "ogre", "%d.txt", 999, []string{dense}, true},
		{"too many squares", "ogre", "%d.txt", 999, []string{sparse}, true},
	} {
		b.Run(set.name, func(b *testing.B) {
			dir := levelFolder(b, set.pattern, set.levels, set.texts...)
			for b.Loop() {
				if err := start(Describe(set.game), dir); (err != nil) != set.refused {
					b.Fatal("the error is", err)
				}
			}
		})
	}
}

func start(game Game, path string) error {
	levels, err := Load(game.Levels, path)
	if err != nil {
		return err
	}
	packed, err := lockstep.EncodeSetup(sim.Setup{Game: game.Name, Version: game.Version, Levels: levels})
	if err != nil {
		return err
	}
	setup, err := lockstep.DecodeSetup(packed)
	if err == nil {
		_, err = game.New(setup)
	}
	return err
}
