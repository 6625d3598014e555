package app

import (
	"cmp"
	"maps"
	"reflect"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/tui"
)

func vocabulary() store.Vocabulary {
	return store.Vocabulary{Themes: tui.Themes(), CheckKeys: tui.CheckKeys}
}

// readSettings takes up the file if it has changed, as it may in another window.
func (a *App) readSettings() {
	var onFile store.Settings
	if onFile, a.mistake = a.store.Settings(vocabulary()); !reflect.DeepEqual(onFile, a.onFile) {
		a.settings, a.onFile = onFile, onFile
		a.applySettings()
	}
}

// changeSettings changes this run's settings even if the file cannot be saved.
func (a *App) changeSettings(change func(*store.Settings)) error {
	change(&a.settings)
	a.applySettings()
	return a.store.ChangeSettings(vocabulary(), change)
}

func (a *App) applySettings() {
	if a.term != nil {
		a.term.Apply(a.screenSettings())
	}
}

func (a *App) screenSettings() tui.Settings {
	s := a.settings
	return tui.Settings{Theme: s.Theme, Bell: s.Bell, Blink: s.Blink, Keys: s.Keys, SaveKeys: a.saveKeys}
}

// saveKeys saves only the tables that differ, so that an edit made to another
// since the file was read is kept.
func (a *App) saveKeys(keys tui.Keys) error {
	old := a.settings.Keys
	return a.changeSettings(func(s *store.Settings) {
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

func (a *App) preferences() tui.Preferences {
	s := a.settings
	return tui.Preferences{
		Name: a.name(""), Theme: cmp.Or(s.Theme, tui.Themes()[0]), Bell: s.Bell, Blink: s.Blink,
		Themes: tui.Themes(), File: a.store.SettingsFile(),
	}
}

func (b *backend) Preferences() (tui.Preferences, error) {
	b.app.readSettings()
	return b.app.preferences(), b.app.mistake
}

// SetPreferences saves only what differs, so that an edit made to the file since
// it was read is kept, and the login name is not written down as a choice.
func (b *backend) SetPreferences(p tui.Preferences) error {
	old := b.app.preferences()
	return b.app.changeSettings(func(s *store.Settings) {
		setIfChanged(&s.Name, old.Name, p.Name)
		setIfChanged(&s.Theme, old.Theme, p.Theme)
		setIfChanged(&s.Bell, old.Bell, p.Bell)
		setIfChanged(&s.Blink, old.Blink, p.Blink)
	})
}

func setIfChanged[T comparable](setting *T, was, now T) {
	if now != was {
		*setting = now
	}
}
