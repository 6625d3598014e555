// Package settings reads settings.toml, and changes it in place.
package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

const (
	settingsVersion  = 1
	maxSettingsBytes = 64 << 10
)

// Read reads the settings file. Even with an error, which gives the line of
// the first mistake, the result is usable: defaults stand in for what is wrong.
func Read(path string) (tui.Settings, error) {
	_, settings, err := read(path)
	return settings, err
}

// Change applies a change to the file as it is now, keeping its
// comments and layout. It leaves a file with a mistake in it alone.
func Change(path string, change func(*tui.Settings)) error {
	return disk.Rewrite(path, maxSettingsBytes, func() ([]byte, error) {
		doc, settings, err := read(path)
		if err != nil {
			return nil, err
		}
		change(&settings)
		return edit(doc, settings)
	})
}

func read(path string) (document, tui.Settings, error) {
	raw, err := disk.Read(path, maxSettingsBytes)
	if err != nil {
		return document{}, Default(), err
	}
	doc, err := parseDocument(raw)
	settings, mistake := interpret(doc)
	if err == nil {
		err = mistake
	}
	if problem, ok := errors.AsType[sim.Problem](err); ok {
		problem.File = path
		err = problem
	}
	return doc, settings, err
}

// Default gives those of somebody who has changed nothing.
func Default() tui.Settings {
	settings := tui.Settings{Keys: tui.Keys{}}
	for _, s := range tui.AllSettings() {
		if s.Switch != nil {
			*s.Switch(&settings) = true
		}
	}
	return settings
}

func interpret(doc document) (tui.Settings, error) {
	settings := Default()
	var first error
	for _, e := range doc.entries {
		err := take(&settings, e)
		if err == nil {
			continue
		}
		problem := sim.Problem{Line: doc.line(e.start), Message: err.Error()}
		if errors.Is(err, errNewer) {
			return Default(), problem
		}
		if first == nil {
			first = problem
		}
	}
	return settings, first
}

var errNewer = errors.New("these settings are from a newer Schloorp; upgrade, or move the file away")

func take(settings *tui.Settings, e entry) error {
	var names []string
	for _, s := range tui.AllSettings() {
		if s.Name == e.name() {
			return takeSetting(settings, s, e)
		}
		names = append(names, s.Name)
	}
	switch last := e.path[len(e.path)-1]; {
	case e.name() == "version":
		return checkVersion(e)
	case e.path[0] != "keys":
		return fmt.Errorf("there is no setting called %q; there are %s and keys", e.name(), strings.Join(names, ", "))
	case len(e.path) != 4:
		return errors.New("keys go under a heading for their game, such as [keys.ogre.solo]")
	case last == "version" || slices.Contains(names, last):
		return fmt.Errorf("%s must come above the first [keys] heading", last)
	}
	return takeKeys(settings.Keys, e)
}

func checkVersion(e entry) error {
	n, err := strconv.Atoi(e.text)
	if err != nil || n < 1 {
		return fmt.Errorf("version must be %d", settingsVersion)
	} else if n > settingsVersion {
		return errNewer
	}
	return nil
}

func takeSetting(settings *tui.Settings, s tui.Setting, e entry) error {
	choice := strings.Replace(strings.ToLower(strings.TrimSpace(e.text)), "color", "colour", 1)
	switch {
	case s.Switch != nil && e.kind == unstable.Bool:
		*s.Switch(settings) = e.text == "true"
	case s.Switch != nil:
		return fmt.Errorf("%s must be true or false, without quotes", s.Name)
	case s.Choices == nil && e.kind == unstable.String:
		*s.Text(settings) = e.text
	case s.Choices == nil:
		return fmt.Errorf(`%s must be text in quotes, such as "Ann"`, s.Name)
	case e.kind == unstable.String && (choice == "" || slices.Contains(s.Choices, choice)):
		*s.Text(settings) = choice
	default:
		return fmt.Errorf(`%s must be one of "%s"`, s.Name, strings.Join(s.Choices, `", "`))
	}
	return nil
}

func takeKeys(keys tui.Keys, e entry) error {
	game, layout, action := e.path[1], e.path[2], e.path[3]
	if e.list == nil {
		return fmt.Errorf(`%s must be a list of keys in quotes, such as ["w", "up"]`, action)
	}
	err := tui.CheckKeys(game, layout, action, e.list)
	if err == nil {
		keys.Set(game, layout, action, e.list)
	}
	return err
}
