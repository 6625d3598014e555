package recordings

import (
	"fmt"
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
	// Players is everybody who has had a real part.
	Players []string `json:"players"`
	Length  sim.Tick `json:"length"`
	Moves   int      `json:"moves"`
	// First is the level that the game began on, and the rest how it stands.
	First      int         `json:"first"`
	Level      int         `json:"level"`
	Difficulty string      `json:"difficulty,omitzero"`
	Outcome    sim.Outcome `json:"outcome,omitzero"`
	Finished   bool        `json:"finished,omitzero"`
	Rank       int         `json:"rank,omitzero"`
	Short      bool        `json:"short,omitzero"`

	// Bot means that the computer was playing on its own at the end, Watched that the
	// recording is a spectator's, and Full that it has no room for more.
	Bot     bool `json:"bot,omitzero"`
	Watched bool `json:"watched,omitzero"`
	Full    bool `json:"full,omitzero"`
	// Open means that it has no mark of an orderly end.
	Open bool `json:"open,omitzero"`
}

// listingOf describes a recording, whose idle end it may cut off.
func listingOf(r *lockstep.Recording, setup sim.Setup) Listing {
	st := r.Status()
	l := Listing{
		Game: setup.Game, Started: r.Started, Length: r.Length(), Moves: r.Moves(), First: max(int(setup.Start), 1),
		Level: st.Level, Difficulty: st.Difficulty, Outcome: st.Outcome, Finished: st.Finished, Rank: int(setup.Rank), Short: setup.Short,
		Open: !r.Closed(), Bot: true, Watched: !playedHere(r.Epochs()),
	}
	for _, e := range r.Epochs() {
		l.Epochs = append(l.Epochs, e.ID)
	}
	l.Players = creditFor(r.Shares(0, r.Length())).Players
	l.Players = l.Players[:min(len(l.Players), maxListedPlayers)]
	_, err := r.MakeRoom()
	l.Full = err != nil
	for _, p := range r.Players() {
		l.Bot = l.Bot && (p.Bot || !p.Occupied)
	}
	return l
}

// Status returns as much of the game's as is listed.
func (l *Listing) Status() sim.Status {
	return sim.Status{Level: l.Level, Difficulty: l.Difficulty, Outcome: l.Outcome, Finished: l.Finished, Rank: l.Rank}
}

const (
	// indexVersion changes whenever a Listing does.
	indexVersion = 2
	// maxListedPlayers bounds the names listed for one game.
	maxListedPlayers = 16
)

// index holds the listings that were last saved. They only save reading the recordings
// again, so an index that can't be understood counts as empty.
func index(s *store.Store) disk.JSON[[]Listing] {
	return disk.JSON[[]Listing]{Path: s.StateFile("recordings-index.json"), Version: indexVersion, Cache: true}
}

// played returns when the game was last played, in Unix nanoseconds. A time that is yet
// to come is a wrong clock's, and must not put it ahead of what is played from now on.
func (l *Listing) played(now time.Time) int64 {
	const skew = 5 * time.Second // of a file server, or of FAT's coarse times
	for _, t := range []time.Time{time.Unix(0, l.Modified), l.Started} {
		if t.Before(now.Add(skew)) {
			return t.UnixNano()
		}
	}
	return 0
}

func (l *Listing) id() string { return fmt.Sprintf("%016x", l.Epochs[0]) }
