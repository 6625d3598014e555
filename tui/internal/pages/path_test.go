package pages

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/screentest"
)

func inFolders(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for _, file := range []string{"packs/café/screen.1", "packs/cafè/screen.1", "packs/.hidden", "papers"} {
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCompletePath(t *testing.T) {
	inFolders(t)
	for typed, want := range map[string]string{
		"": "pa packs/ papers", "pac": "packs/", "~/pap": "~/papers", "packs/": "packs/caf cafè/ café/",
		"packs/.": "packs/.hidden", "packs/café/": "packs/café/screen.1", "x": "x", "nowhere/x": "nowhere/x",
	} {
		completed, names := completePath(typed)
		if got := filepath.ToSlash(strings.Join(append([]string{completed}, names...), " ")); got != want {
			t.Errorf("%q gives %q, not %q", typed, got, want)
		}
	}
}

func TestAPackIsPickedOrTyped(t *testing.T) {
	inFolders(t)
	for script, want := range map[string]string{
		"return": "", "down return": "/known", "down down down return": "/known", "up return": "/older", "up up return": "/known",
		"pap tab return": "papers", "'quoted' return": "quoted", "down esc": "none",
	} {
		chosen := "none"
		p := AskForLevels("screen", "", []string{"/known", "/older"}, func(path string) { chosen = path })
		screentest.Shows(t, screentest.Draw(p), "Screens from", "the game's own", "/known")
		if screentest.Type(p, script); chosen != want || !p.Done() {
			t.Errorf("%q chooses %q", script, chosen)
		}
	}
}

func TestATypedPathIsReadAsAShellWould(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for typed, want := range map[string]string{"~/a b": filepath.Join(home, "a b"), `'a b'`: "a b", "~a": "~a", `"`: `"`} {
		if got := TypedPath(typed); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}
