package games

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// numbered is a format whose files are called "level.N", and are wrong if they say so.
var numbered = &sim.LevelFormat{
	Builtin:  func() []sim.Level { return []sim.Level{{Name: "level.1"}} },
	MaxBytes: 1 << 20,
	Order: func(name string) (int, bool) {
		n, err := strconv.Atoi(strings.TrimPrefix(name, "level."))
		return n, err == nil
	},
	Recognizes: func(sim.Level) bool { return true },
	Check: func(l sim.Level) []sim.Problem {
		return []sim.Problem{{File: l.Name, Line: 2, Warning: l.Text != "wrong", Message: "odd"}}
	},
}

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestAFolderLoadsInNumericOrderWithoutItsPath(t *testing.T) {
	got, err := Load(numbered, folder(t, map[string]string{"level.10": "c", "level.2": "b", "level.01": "a", "README": "wrong"}))
	want := []sim.Level{{Name: "level.01", Text: "a"}, {Name: "level.2", Text: "b"}, {Name: "level.10", Text: "c"}}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %v, %v; want %v", got, err, want)
	}
}

func TestOneFileLoadsWhateverItsName(t *testing.T) {
	got, err := Load(numbered, filepath.Join(folder(t, map[string]string{"mine": "a"}), "mine"))
	if want := []sim.Level{{Name: "mine", Text: "a"}}; err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %v, %v; want %v", got, err, want)
	}
}

func TestWhatCannotBeLoadedSaysWhy(t *testing.T) {
	several := func(n int, text string) map[string]string {
		files := map[string]string{}
		for i := range n {
			files[fmt.Sprint("level.", i)] = text
		}
		return files
	}
	megabyte := strings.Repeat("x", 1<<20)
	for want, path := range map[string]string{
		"no file or folder called": filepath.Join(t.TempDir(), "missing"),
		"names such as level.1":    folder(t, map[string]string{"README": ""}),
		"level.0:2: odd":           folder(t, several(1, "wrong")),
		"over 1 MB":                folder(t, several(1, megabyte+"x")),
		"more than 4 MB":           folder(t, several(5, megabyte)),
		"at most 999":              folder(t, several(sim.MaxLevels+1, "")),
		"a pipe or a device":       os.DevNull,
	} {
		if _, err := Load(numbered, path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestNotesAndCopiesInAFolderArePassedOverByName(t *testing.T) {
	for game, c := range map[string]struct{ levels, others []string }{
		"ogre": {[]string{"1.txt", "cave (2).txt"}, []string{
			"1.sync-conflict-20261102-093011-ABCDEFG.txt", "1 (Mo's conflicted copy 2026-11-02).txt", "1 (1).txt", "1 - Copy.txt", "1 - Copy (2).txt", "1 copy 2.txt", "credits.txt",
		}},
		"wanderer": {[]string{"screen.1"}, []string{"screen.sync-conflict-20261102-093011-ABCDEFG.1", "screen copy.1"}},
	} {
		format, files := Describe(game).Levels, map[string]string{}
		for _, name := range slices.Concat(c.levels, c.others) {
			if files[name] = format.Builtin()[0].Text; name == "credits.txt" {
				files[name] = "Levels drawn over one wet weekend."
			}
		}
		dir := folder(t, files)
		if levels, err := Load(format, dir); len(levels) != len(c.levels) {
			t.Errorf("%s: got %d levels, %v", game, len(levels), err)
		}
		notes := PassedOver(dir, format)
		for _, name := range c.others {
			if len(notes) != len(c.others) || !strings.Contains(strings.Join(notes, "\n"), name) {
				t.Errorf("%s is not named once in %q", name, notes)
			}
		}
	}
}
