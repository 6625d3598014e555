package store

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/sim"
)

const (
	// maxFriends bounds the runs that are kept for one day.
	maxFriends = 64
	// friendsKept is for how long after its day a friend's run is.
	friendsKept = 30 * 24 * time.Hour
)

// Shared is a friend's daily run, as it came out when it was played again here.
type Shared struct {
	// From is who sent it, and When the time that they did.
	From string `json:"from"`
	Score
}

func (s *Store) friends() disk.JSON[[]Shared] {
	return disk.JSON[[]Shared]{Path: filepath.Join(s.data, "friends.json"), Version: 1}
}

// Friends returns the runs that have been shared with this machine.
func (s *Store) Friends() ([]Shared, error) { return s.friends().Load() }

// FileShared keeps a run. Each friend has one a day, which can only go on from where it was left.
func (s *Store) FileShared(run Shared) error {
	var refusal error
	err := s.friends().Update(func(all []Shared) []Shared {
		oldest := run.When.Add(-friendsKept).Format(time.DateOnly)
		all = slices.DeleteFunc(all, func(old Shared) bool { return old.Day < oldest })
		thatDay := 0
		for i, old := range all {
			switch {
			case old.Day != run.Day:
				continue
			case !sim.SameName(old.From, run.From):
				thatDay++
				continue
			case old.ID != run.ID || !old.Unfinished && old.Score.Score != run.Score.Score:
				refusal = errors.New("they have sent another for that day")
			case old.Unfinished && old.Tick < run.Tick:
				all[i] = run
			}
			return all
		}
		if thatDay >= maxFriends {
			refusal = fmt.Errorf("that day has %d already", maxFriends)
			return all
		}
		return append(all, run)
	})
	return cmp.Or(err, refusal)
}
