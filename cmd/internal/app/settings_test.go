package app

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/tui"
)

// withSettings returns a backend that has read a settings file, and a way to edit it.
func withSettings(t *testing.T, text string) (b *backend, edit func(string)) {
	a := &App{store: store.At(t.TempDir())}
	edit = func(text string) {
		file := a.store.SettingsFile()
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	edit(text)
	a.readSettings()
	return &backend{app: a}, edit
}

func TestAChangeThatCannotBeSavedLastsUntilTheFileIsMended(t *testing.T) {
	b, edit := withSettings(t, "theme = amber")
	p, _ := b.Preferences()
	p.Theme = "green"
	if err := b.SetPreferences(p); err == nil {
		t.Error("a file with a mistake was saved over")
	}
	if p, err := b.Preferences(); p.Theme != "green" || err == nil {
		t.Errorf("before mending: got %+v, %v", p, err)
	}
	edit(`theme = "amber"`)
	if p, err := b.Preferences(); p.Theme != "amber" || err != nil {
		t.Errorf("after mending: got %+v, %v", p, err)
	}
}

func TestSavingKeysKeepsThoseOfAnotherGameEditedMeanwhile(t *testing.T) {
	const monsta = "[keys.monsta]\nbomb = ['x']\n"
	b, edit := withSettings(t, monsta)
	edit(monsta + "[keys.ogre]\nfire = ['g']\n")
	if err := b.app.saveKeys(tui.Keys{"wanderer": {"solo": {"undo": {"z"}}}}); err != nil {
		t.Fatal(err)
	}
	b.app.readSettings()
	if got := fmt.Sprint(b.app.settings.Keys); got != "map[ogre:map[solo:map[fire:[g]]] wanderer:map[solo:map[undo:[z]]]]" {
		t.Error(got)
	}
}
