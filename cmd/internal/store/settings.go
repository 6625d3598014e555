package store

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/schloorp/schloorp/sim"
)

const (
	settingsVersion  = 1
	maxSettingsBytes = 64 << 10
)

// Settings are a person's preferences.
type Settings struct {
	// Name and Theme are empty until they are chosen.
	Name, Theme string
	Bell, Blink bool
	// Keys holds the bindings that differ from the usual ones: the names of the
	// keys, by game, layout and action.
	Keys map[string]map[string]map[string][]string
}

// Vocabulary is the part of the settings that only the screen can judge.
type Vocabulary struct {
	Themes []string
	// CheckKeys says what is wrong with one binding, if anything.
	CheckKeys func(game, layout, action string, keys []string) error
}

// Settings reads the settings file. Even with an error, which gives the line of
// the first mistake, the result is usable: defaults stand in for what is wrong.
func (s *Store) Settings(words Vocabulary) (Settings, error) {
	_, settings, err := s.readSettings(words)
	return settings, err
}

// ChangeSettings applies a change to the file as it is now, keeping its
// comments and layout. It leaves a file with a mistake in it alone.
func (s *Store) ChangeSettings(words Vocabulary, change func(*Settings)) error {
	return rewrite(s.SettingsFile(), func() ([]byte, error) {
		doc, settings, err := s.readSettings(words)
		if err != nil {
			return nil, err
		}
		change(&settings)
		return edit(doc, settings, words)
	})
}

func (s *Store) readSettings(words Vocabulary) (document, Settings, error) {
	raw, err := read(s.SettingsFile(), maxSettingsBytes)
	if err != nil {
		return document{}, defaultSettings(), err
	}
	doc, err := parseDocument(raw)
	settings, mistake := interpret(doc, words)
	if err == nil {
		err = mistake
	}
	if problem, ok := errors.AsType[sim.Problem](err); ok {
		problem.File = s.SettingsFile()
		err = problem
	}
	return doc, settings, err
}

func defaultSettings() Settings {
	return Settings{Bell: true, Blink: true, Keys: map[string]map[string]map[string][]string{}}
}

func interpret(doc document, words Vocabulary) (Settings, error) {
	settings := defaultSettings()
	var first error
	for _, e := range doc.entries {
		err := settings.take(e, words)
		if err == nil {
			continue
		}
		problem := sim.Problem{Line: doc.line(e.start), Message: err.Error()}
		if errors.Is(err, errNewer) {
			return defaultSettings(), problem
		}
		if first == nil {
			first = problem
		}
	}
	return settings, first
}

var errNewer = errors.New("these settings are from a newer Schloorp; upgrade, or move the file away")

func (s *Settings) take(e entry, words Vocabulary) error {
	switch name := e.name(); name {
	case "version":
		n, err := strconv.Atoi(e.text)
		if err != nil || n < 1 {
			return fmt.Errorf("version must be %d", settingsVersion)
		} else if n > settingsVersion {
			return errNewer
		}
	case "name":
		if e.kind != unstable.String {
			return errors.New(`name must be text in quotes, such as "Ann"`)
		}
		s.Name = e.text
	case "theme":
		theme := strings.Replace(strings.ToLower(strings.TrimSpace(e.text)), "color", "colour", 1)
		if e.kind != unstable.String || theme != "" && !slices.Contains(words.Themes, theme) {
			return fmt.Errorf(`theme must be one of "%s"`, strings.Join(words.Themes, `", "`))
		}
		s.Theme = theme
	case "bell":
		return takeSwitch(&s.Bell, e)
	case "blink":
		return takeSwitch(&s.Blink, e)
	default:
		if e.path[0] != "keys" {
			return fmt.Errorf("there is no setting called %q; there are name, theme, bell, blink and keys", name)
		}
		return s.takeKeys(e, words)
	}
	return nil
}

func takeSwitch(on *bool, e entry) error {
	if e.kind != unstable.Bool {
		return fmt.Errorf("%s must be true or false, without quotes", e.name())
	}
	*on = e.text == "true"
	return nil
}

func (s *Settings) takeKeys(e entry, words Vocabulary) error {
	if len(e.path) != 4 {
		return errors.New("keys go under a heading for their game, such as [keys.ogre.solo]")
	}
	game, layout, action := e.path[1], e.path[2], e.path[3]
	if slices.Contains([]string{"version", "name", "theme", "bell", "blink"}, action) {
		return fmt.Errorf("%s must come above the first [keys] heading", action)
	}
	if e.list == nil {
		return fmt.Errorf(`%s must be a list of keys in quotes, such as ["w", "up"]`, action)
	}
	if err := words.CheckKeys(game, layout, action, e.list); err != nil {
		return err
	}
	if s.Keys[game] == nil {
		s.Keys[game] = map[string]map[string][]string{}
	}
	if s.Keys[game][layout] == nil {
		s.Keys[game][layout] = map[string][]string{}
	}
	s.Keys[game][layout][action] = e.list
	return nil
}
