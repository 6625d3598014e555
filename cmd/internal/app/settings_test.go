package app

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/tui"
)

// withSettings returns an App that has read a settings file, and a way to edit it.
func withSettings(t *testing.T, text string) (a *App, edit func(string)) {
	a = &App{store: store.At(t.TempDir())}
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
	return a, edit
}

func TestAChangeThatCannotBeSavedLastsUntilTheFileIsMended(t *testing.T) {
	a, edit := withSettings(t, "theme = amber")
	if err := a.set("theme", "green"); err == nil {
		t.Error("a file with a mistake was saved over")
	}
	if p, _, err := a.settingOptions(); p[1].Value != "green" || err == nil {
		t.Errorf("before mending: got %+v, %v", p, err)
	}
	edit(`theme = "amber"`)
	if p, _, err := a.settingOptions(); p[1].Value != "amber" || err != nil {
		t.Errorf("after mending: got %+v, %v", p, err)
	}
}

func TestSavingKeysKeepsThoseOfAnotherGameEditedMeanwhile(t *testing.T) {
	const monsta = "[keys.monsta]\nbomb = ['x']\n"
	a, edit := withSettings(t, monsta)
	edit(monsta + "[keys.ogre]\nfire = ['g']\n")
	if err := a.saveKeys(tui.Keys{"wanderer": {"solo": {"undo": {"z"}}}}); err != nil {
		t.Fatal(err)
	}
	a.readSettings()
	if got := fmt.Sprint(a.settings.Keys); got != "map[ogre:map[solo:map[fire:[g]]] wanderer:map[solo:map[undo:[z]]]]" {
		t.Error(got)
	}
}
