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
