package store

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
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
	return updateMap(s.labels(), func(all map[string]Label) {
		for _, id := range games {
			if all[id] = label; label == (Label{}) {
				delete(all, id)
			}
		}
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

	// Bot means that the computer was playing on its own at the end, Watched that the
	// recording is a spectator's, and Full that it has no room for more.
	Bot     bool `json:"bot,omitempty"`
	Watched bool `json:"watched,omitempty"`
	Full    bool `json:"full,omitempty"`
}

// ListingOf describes a recording, whose idle end it may cut off.
func ListingOf(r *lockstep.Recording, setup sim.Setup) Listing {
	st := r.Status()
	l := Listing{
		Game: setup.Game, Started: r.Started, Length: r.Length(), Moves: r.Moves(), First: max(int(setup.Start), 1),
		Level: st.Level, Difficulty: st.Difficulty, Outcome: st.Outcome, Finished: st.Finished,
		Bot: true, Watched: r.Local == [sim.Seats]bool{},
	}
	for _, e := range r.Epochs() {
		l.Epochs = append(l.Epochs, e.ID)
		for _, p := range e.Players {
			if p.Occupied && len(l.Players) < maxListedPlayers && !slices.Contains(l.Players, p.Name) {
				l.Players = append(l.Players, p.Name)
			}
		}
	}
	_, err := r.MakeRoom()
	l.Full = err != nil
	for _, p := range r.Players() {
		l.Bot = l.Bot && (p.Bot || !p.Occupied)
	}
	return l
}

// Status returns as much of the game's as is listed.
func (l *Listing) Status() sim.Status {
	return sim.Status{Level: l.Level, Difficulty: l.Difficulty, Outcome: l.Outcome, Finished: l.Finished}
}

const (
	// indexVersion changes whenever a Listing does.
	indexVersion = 1
	// maxListedPlayers bounds the names listed for one game.
	maxListedPlayers = 16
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
