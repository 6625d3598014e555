package store

import (
	"encoding/json"
	"path/filepath"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// Label is what a user has said about a game. It goes by the game's ID, so it
// stays with the game whatever its files are called.
type Label struct {
	Name string `json:"name,omitempty"`
	Kept bool   `json:"kept,omitempty"`
}

func (s *Store) labels() jsonFile[map[string]Label] {
	return jsonFile[map[string]Label](filepath.Join(s.data, "library.json"))
}

// Labels returns the labels by game.
func (s *Store) Labels() (map[string]Label, error) { return s.labels().load() }

// Relabel gives each of the games the label. The zero Label is none.
func (s *Store) Relabel(label Label, games ...string) error {
	return s.labels().update(func(all map[string]Label) map[string]Label {
		if all == nil {
			all = map[string]Label{}
		}
		for _, id := range games {
			if all[id] = label; label == (Label{}) {
				delete(all, id)
			}
		}
		return all
	})
}

// Listing is what a list needs to know of one recording.
type Listing struct {
	// Name, Size and Modified, in Unix nanoseconds, say which file it is true of.
	Name     string `json:"name"`
	Size     int64  `json:"size"`
	Modified int64  `json:"modified"`

	Game    string    `json:"game"`
	Started time.Time `json:"started"`
	// Epochs are the IDs of the log's epochs. The first is the game's.
	Epochs []uint64 `json:"epochs"`
	// Players is everybody who has had a seat.
	Players []string `json:"players"`
	Length  sim.Tick `json:"length"`
	Moves   int      `json:"moves"`
	// First is the level that the game began on, and the rest how it stands.
	First      int         `json:"first"`
	Level      int         `json:"level"`
	Difficulty string      `json:"difficulty,omitempty"`
	Outcome    sim.Outcome `json:"outcome,omitempty"`
	Finished   bool        `json:"finished,omitempty"`
	Bot        bool        `json:"bot,omitempty"`
	Watched    bool        `json:"watched,omitempty"`
	Full       bool        `json:"full,omitempty"`
}

// Status returns as much of the game's as is listed.
func (l *Listing) Status() sim.Status {
	return sim.Status{Level: l.Level, Difficulty: l.Difficulty, Outcome: l.Outcome, Finished: l.Finished}
}

const (
	// indexVersion changes whenever a Listing does.
	indexVersion = 1
	// maxIndexBytes is room for some 200,000 recordings.
	maxIndexBytes = 64 << 20
)

func (s *Store) indexFile() string { return filepath.Join(s.state, "recordings-index.json") }

// Index returns the listings that were last saved. They only save reading the
// recordings again, so an index that can't be understood counts as empty.
func (s *Store) Index() []Listing {
	var index envelope[[]Listing]
	data, err := read(s.indexFile(), maxIndexBytes)
	if err != nil || json.Unmarshal(data, &index) != nil || index.Version != indexVersion {
		return nil
	}
	return index.Entries
}

// SaveIndex replaces the index.
func (s *Store) SaveIndex(all []Listing) error {
	return rewrite(s.indexFile(), func() ([]byte, error) {
		data, err := json.Marshal(envelope[[]Listing]{indexVersion, all})
		return append(data, '\n'), err
	})
}
