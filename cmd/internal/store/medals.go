package store

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/sim"
)

// best is the highest medal and the least time on a level, perhaps of two tries.
type best struct {
	Medal sim.Medal `json:"medal"`
	Ticks sim.Tick  `json:"ticks"`
}

// with adds a try, unless that is the zero Feat.
func (b best) with(feat sim.Feat) sim.Feat {
	return sim.Feat{Medal: max(feat.Medal, b.Medal), Time: min(cmp.Or(feat.Time, b.Ticks), b.Ticks)}
}

func (s *Store) medals() disk.JSON[map[string]best] {
	return disk.JSON[map[string]best]{Path: filepath.Join(s.data, "medals.json"), Version: 1}
}

// medalKey knows a level by its text, so that editing one leaves the others' medals.
func medalKey(game, difficulty string, level sim.Level) string {
	return fmt.Sprintf("%s/%s/%016x", game, difficulty, xxhash.Sum64String(level.Text))
}

// Medals returns the best on each level that has been won, by the level's number.
func (s *Store) Medals(setup sim.Setup, difficulty string) (map[int]sim.Feat, error) {
	all, err := s.medals().Load()
	bests := map[int]sim.Feat{}
	for i, level := range setup.Levels {
		// A program built from a clone with CRLF line ends filed its medals under those.
		for _, text := range []string{level.Text, strings.ReplaceAll(level.Text, "\n", "\r\n")} {
			if b, ok := all[medalKey(setup.Game, difficulty, sim.Level{Text: text})]; ok {
				bests[i+1] = b.with(bests[i+1])
			}
		}
	}
	return bests, err
}

func (s *Store) fileMedal(key string, feat sim.Feat) error {
	return disk.UpdateMap(s.medals(), func(all map[string]best) {
		if old, ok := all[key]; ok {
			feat = old.with(feat)
		}
		all[key] = best{feat.Medal, feat.Time}
	})
}

// keepMedal files a level that a person has just won. At other times it reads the
// medals, so that the card after a level has the best from before it.
func (r *Results) keepMedal(before, m *Milestone) {
	game, graded := m.Game.(sim.Graded)
	// Levels that are made for one game are never played again.
	if !graded || !m.takesPart() || m.Rules.Levels == nil || len(m.Rules.Levels.Builtin()) == 0 {
		return
	}
	switch feat, st := game.Cleared(), m.Game.Status(); {
	case feat.Medal == 0:
		bests, _ := r.store.Medals(*m.Setup, st.Difficulty) // A damaged file is reported when it is written to.
		r.bests.Store(&bests)
	case before != nil && !m.Last && m.Level.Person:
		r.keep("medal", func() error {
			return r.store.fileMedal(medalKey(m.Setup.Game, st.Difficulty, m.Setup.Levels[st.Level-1]), feat)
		})
	}
}

// Bests returns the game's medals as they stood when its present level began. Any
// goroutine may call it.
func (r *Results) Bests() map[int]sim.Feat {
	if bests := r.bests.Load(); bests != nil {
		return *bests
	}
	return nil
}
