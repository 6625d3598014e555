package friends

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Recordings returns the person's files, the one last written to last.
func (p *Person) Recordings() []string {
	files, err := filepath.Glob(filepath.Join(p.Home, ".local/share/schloorp/recordings/*.schloorp"))
	p.group.Must(err)
	written := map[string]time.Time{}
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			written[file] = info.ModTime()
		}
	}
	slices.SortStableFunc(files, func(a, b string) int { return written[a].Compare(written[b]) })
	return files
}

// Log reads as much of the person's present game as has been saved.
func (p *Person) Log() (*lockstep.Recording, error) {
	files := p.Recordings()
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no recording", p.Name)
	}
	data, err := os.ReadFile(files[len(files)-1])
	if err != nil {
		return nil, err
	}
	log, err := lockstep.ParseRecording(data)
	if err == nil && len(log.Epochs()) == 0 {
		err = fmt.Errorf("%s's game has not begun", p.Name)
	}
	return log, err
}

// PlayGoesOn waits until those people's recordings have the same players in the same game,
// and have all grown past where the longest then was. There must be so many players, or as
// many as the game seats. It ends any pause, and returns the players' names, by seat.
func (g *Group) PlayGoesOn(many int, people ...*Person) (players []string) {
	g.Helper()
	var epoch lockstep.Epoch
	var goal sim.Tick
	g.Until(func() error {
		for _, p := range g.People {
			if p.needed {
				p.Resuming()
			}
		}
		var lengths []sim.Tick
		var last lockstep.Epoch
		for i, p := range people {
			log, err := p.Log()
			if err != nil {
				return err
			}
			theirs := log.Epochs()[len(log.Epochs())-1]
			if i > 0 && theirs.ID != last.ID {
				return fmt.Errorf("%s has recorded %v from tick %d, but %s %v from tick %d", people[i-1].Name, names(last), last.Start, p.Name, names(theirs), theirs.Start)
			}
			last, lengths = theirs, append(lengths, log.Length())
		}
		if last.ID != epoch.ID {
			epoch, goal = last, slices.Max(lengths)+sim.TicksPerSecond/4
		}
		if players = names(epoch); len(players) != min(many, int(epoch.Seats)) || slices.Min(lengths) < goal {
			return fmt.Errorf("%v are playing, and the recordings stand at ticks %v", players, lengths)
		}
		return nil
	})
	return players
}

func names(e lockstep.Epoch) (names []string) {
	for _, p := range e.Players {
		if p.Occupied {
			names = append(names, p.Name)
		}
	}
	return names
}

// CheckRecordings plays each file against its checksums. Any two of one game must also be
// in the same state, at the last tick of the last epoch that they share.
func (g *Group) CheckRecordings(files ...string) {
	g.Helper()
	var all []*recordings.Saved
	for i, file := range files {
		saved, err := recordings.Load(file, games.Find)
		g.Must(err)
		g.Must(saved.Run(func([]sim.Event) error { return nil }))
		for j, other := range all {
			tick := lastShared(saved.Recording, other.Recording)
			if tick > 0 && saved.Game.Session.At(tick).Checksum() != other.Game.Session.At(tick).Checksum() {
				g.Fatalf("%s and %s differ at tick %d", files[i], files[j], tick)
			}
		}
		all = append(all, saved)
	}
}

func lastShared(a, b *lockstep.Recording) sim.Tick {
	n := 0
	for n < min(len(a.Epochs()), len(b.Epochs())) && a.Epochs()[n].ID == b.Epochs()[n].ID {
		n++
	}
	if n == 0 {
		return 0
	}
	end := func(r *lockstep.Recording) sim.Tick {
		if n < len(r.Epochs()) {
			return r.Epochs()[n].Start
		}
		return r.Length()
	}
	return min(end(a), end(b))
}
