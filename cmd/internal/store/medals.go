package store

import (
	"fmt"
	"path/filepath"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/sim"
)

// best is the highest medal and the least time on a level, perhaps of two tries.
type best struct {
	Medal sim.Medal `json:"medal"`
	Ticks sim.Tick  `json:"ticks"`
}

func (s *Store) medals() jsonFile[map[string]best] {
	return jsonFile[map[string]best](filepath.Join(s.data, "medals.json"))
}

// medalKey knows a level by its text, so that editing one leaves the others' medals.
func medalKey(game, difficulty string, level sim.Level) string {
	return fmt.Sprintf("%s/%s/%016x", game, difficulty, xxhash.Sum64String(level.Text))
}

// Medals returns the best on each level that has been won, by the level's number.
func (s *Store) Medals(setup sim.Setup, difficulty string) (map[int]sim.Feat, error) {
	all, err := s.medals().load()
	bests := map[int]sim.Feat{}
	for i, level := range setup.Levels {
		if b, ok := all[medalKey(setup.Game, difficulty, level)]; ok {
			bests[i+1] = sim.Feat{Medal: b.Medal, Time: b.Ticks}
		}
	}
	return bests, err
}

func (s *Store) fileMedal(key string, feat sim.Feat) error {
	return updateMap(s.medals(), func(all map[string]best) {
		if old, ok := all[key]; ok {
			feat = sim.Feat{Medal: max(feat.Medal, old.Medal), Time: min(feat.Time, old.Ticks)}
		}
		all[key] = best{feat.Medal, feat.Time}
	})
}

// keepMedal files a level that a person has just won. At other times it reads the
// medals, so that the card after a level has the best from before it.
func (j *Journal) keepMedal(before, m *Milestone) {
	game, graded := m.Game.(sim.Graded)
	// Levels that are made for one game are never played again.
	if !graded || !m.Seating.Has(sim.Person) || m.Rules.Levels == nil || len(m.Rules.Levels.Builtin()) == 0 {
		return
	}
	switch feat, st := game.Cleared(), m.Game.Status(); {
	case feat.Medal == 0:
		bests, _ := j.store.Medals(*m.Setup, st.Difficulty) // A damaged file is reported when it is written to.
		j.bests.Store(&bests)
	case before != nil && !m.Last:
		j.complain("save the medal", j.store.fileMedal(medalKey(m.Setup.Game, st.Difficulty, m.Setup.Levels[st.Level-1]), feat))
	}
}

// Bests returns the game's medals as they stood when its present level began.
func (j *Journal) Bests() map[int]sim.Feat {
	if bests := j.bests.Load(); bests != nil {
		return *bests
	}
	return nil
}
