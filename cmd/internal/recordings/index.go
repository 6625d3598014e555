package recordings

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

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

// listingOf describes a recording, whose idle end it may cut off.
func listingOf(r *lockstep.Recording, setup sim.Setup) Listing {
	st := r.Status()
	l := Listing{
		Game: setup.Game, Started: r.Started, Length: r.Length(), Moves: r.Moves(), First: max(int(setup.Start), 1),
		Level: st.Level, Difficulty: st.Difficulty, Outcome: st.Outcome, Finished: st.Finished,
		Bot: true, Watched: true,
	}
	for _, e := range r.Epochs() {
		l.Epochs, l.Watched = append(l.Epochs, e.ID), l.Watched && e.Players.Here() == 0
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

func indexFile(s *store.Store) string { return s.StateFile("recordings-index.json") }

// readIndex returns the listings that were last saved. They only save reading the
// recordings again, so an index that can't be understood counts as empty.
func readIndex(s *store.Store) []Listing {
	var index disk.Envelope[[]Listing]
	data, err := disk.Read(indexFile(s), maxIndexBytes)
	if err != nil || json.Unmarshal(data, &index) != nil || index.Version != indexVersion {
		return nil
	}
	return index.Entries
}

// saveIndex replaces the index.
func saveIndex(s *store.Store, all []Listing) error {
	return disk.Rewrite(indexFile(s), func() ([]byte, error) {
		data, err := json.Marshal(disk.Envelope[[]Listing]{Version: indexVersion, Entries: all})
		return append(data, '\n'), err
	})
}
