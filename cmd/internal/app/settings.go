package app

import (
	"maps"
	"reflect"

	"github.com/schloorp/schloorp/cmd/internal/settings"
	"github.com/schloorp/schloorp/tui"
)

// readSettings takes up the file if it has changed, as it may in another window.
func (a *App) readSettings() {
	var onFile tui.Settings
	if onFile, a.mistake = settings.Read(a.store.SettingsFile()); !reflect.DeepEqual(onFile, a.onFile) {
		a.settings, a.onFile = onFile, onFile
		a.applySettings()
	}
}

// changeSettings changes this run's settings even if the file cannot be saved.
func (a *App) changeSettings(change func(*tui.Settings)) error {
	change(&a.settings)
	a.applySettings()
	return settings.Change(a.store.SettingsFile(), change)
}

func (a *App) applySettings() {
	if a.term != nil {
		a.term.Apply(a.screenSettings())
	}
}

func (a *App) screenSettings() tui.Settings {
	s := a.settings
	s.Name, s.SaveKeys = a.name(""), a.saveKeys
	s.Notebook = a.store.Notebook()
	return s
}

// saveKeys saves only the tables that differ, so that an edit made to another
// since the file was read is kept.
func (a *App) saveKeys(keys tui.Keys) error {
	old := a.settings.Keys
	return a.changeSettings(func(s *tui.Settings) {
		s.Keys = maps.Clone(s.Keys)
		for table := range old {
			if keys[table] == nil {
				delete(s.Keys, table)
			}
		}
		for table, layouts := range keys {
			if !reflect.DeepEqual(layouts, old[table]) {
				s.Keys[table] = layouts
			}
		}
	})
}

func (a *App) settingOptions() (settings []tui.Option, file string, mistake error) {
	a.readSettings()
	s := a.screenSettings()
	return s.Options(), a.store.SettingsFile(), a.mistake
}

// set saves one setting alone, so that an edit made to the file meanwhile is kept.
func (a *App) set(name, value string) error {
	return a.changeSettings(func(s *tui.Settings) { s.Set(name, value) })
}
