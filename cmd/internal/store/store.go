// Package store knows the user's folders, and keeps what outlives a game: high
// scores, medals, progress, seats and recent addresses.
package store

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"github.com/schloorp/schloorp/cmd/internal/disk"
)

// Store is one user's folders.
type Store struct{ config, data, state string }

// Open finds the user's folders by the XDG variables. It creates nothing.
func Open() (*Store, error) {
	xdg.Reload()
	s := &Store{
		config: filepath.Join(xdg.ConfigHome, "schloorp"),
		data:   filepath.Join(xdg.DataHome, "schloorp"),
		state:  filepath.Join(xdg.StateHome, "schloorp"),
	}
	// With no home, the library would put everything under the root folder.
	home, _ := os.UserHomeDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"} {
		if !filepath.IsAbs(home) && !filepath.IsAbs(os.Getenv(variable)) {
			return nil, errors.New("cannot find your home folder; set HOME to its full path")
		}
	}
	return s, nil
}

// At keeps everything under one folder.
func At(dir string) *Store { return &Store{config: dir, data: dir, state: dir} }

// None is the store of somebody who is visiting. Nothing is kept for them, and no
// path in it leads anywhere.
func None() *Store { return At(os.DevNull) }

// Keeps reports whether the store is a real one.
func (s *Store) Keeps() bool { return s.data != os.DevNull }

// SettingsFile is the file that people may edit.
func (s *Store) SettingsFile() string { return filepath.Join(s.config, "settings.toml") }

// RecordingsDir is where games are recorded.
func (s *Store) RecordingsDir() string { return filepath.Join(s.data, "recordings") }

// ReportsDir is where desync reports go.
func (s *Store) ReportsDir() string { return filepath.Join(s.state, "reports") }

// seatsDir is where the keys to seats in network games are kept.
func (s *Store) seatsDir() string { return filepath.Join(s.state, "seats") }

// DraftsDir is where the editor keeps work that has not been saved.
func (s *Store) DraftsDir() string { return filepath.Join(s.state, "drafts") }

// DataFile is where a file of the user's own is kept.
func (s *Store) DataFile(name string) string { return filepath.Join(s.data, name) }

// StateFile is where a file is kept that could be done without.
func (s *Store) StateFile(name string) string { return filepath.Join(s.state, name) }

// Report writes a desync report, and returns its path.
func (s *Store) Report(text string) (string, error) {
	path := filepath.Join(s.ReportsDir(), disk.UniqueName(time.Now(), "desync")+".txt")
	return path, disk.Write(path, []byte(text))
}
