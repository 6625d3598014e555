package store

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// Milestone is a game that is being played on this machine, at a moment that may
// be worth keeping: its first tick here, a change of level or outcome, or its last.
type Milestone struct {
	Setup *sim.Setup
	Rules sim.Rules
	// Game is a copy, and ID the same in all sittings and on all machines.
	Game sim.Game
	ID   uint64
	Tick sim.Tick
	// Seating is this machine's part, and Guest that the game is somebody else's.
	Seating sim.Seating
	Guest   bool
	Players []string
	// Bot means that the computer has had a seat at some time.
	Bot bool
	// Last means that the sitting ends here.
	Last bool
	// PickedUp means that the game began at a position left earlier.
	PickedUp bool
	// Recording is the file that it is in.
	Recording string
}

// Results keeps what there is to keep of one sitting's milestones.
type Results struct {
	store *Store
	say   func(news string)
	last  *Milestone
	bests atomic.Pointer[map[int]sim.Feat]
}

// Results starts on a sitting. say is told what was written, or couldn't be.
func (s *Store) Results(say func(news string)) *Results { return &Results{store: s, say: say} }

// Reached waits for the disk.
func (r *Results) Reached(m Milestone) {
	for _, keep := range atMilestones {
		keep(r, r.last, &m)
	}
	if r.last = &m; m.Last {
		r.last = nil
	}
}

func (r *Results) complain(what string, err error) {
	if err != nil {
		r.say("Couldn't " + what + ": " + err.Error() + ".")
	}
}

// atMilestones each keep one kind of thing. before is nil at a sitting's first milestone.
var atMilestones = []func(r *Results, before, m *Milestone){
	(*Results).keepProgress,
	(*Results).keepScore,
	(*Results).keepMedal,
	(*Results).keepPuzzles,
	(*Results).keepDaily,
}

func (r *Results) keepProgress(before, m *Milestone) {
	if level := m.Game.Status().Level; m.Seating.Has(sim.Person) && (before == nil || before.Game.Status().Level != level) {
		note := r.store.Reach
		if m.Guest {
			note = r.store.visit
		}
		r.complain("note your progress", note(*m.Setup, level))
	}
}

func (r *Results) keepScore(before, m *Milestone) {
	st := m.Game.Status()
	won := st.Outcome == sim.Won
	justWon := won && before != nil && before.Game.Status().Outcome != sim.Won
	if !justWon && (won || !m.Last || m.Rules.Ranking != sim.ByPoints || st.Score <= 0) || games.Practice(m.Game) {
		return
	}
	score := m.score()
	place, err := r.store.FileScore(score)
	r.complain("save the score", err)
	// A game of many screens is won many times on the way, which is no news.
	switch {
	case score.Bot || !won || !st.Finished:
	case place == 1:
		r.say("That is the best in the high scores!")
	case place > 1:
		r.say(fmt.Sprintf("That is number %d in the high scores.", place))
	}
}

func (m *Milestone) score() Score {
	st := m.Game.Status()
	score := Score{
		ID: fmt.Sprintf("%016x", m.ID), Game: m.Setup.Game, Rules: max(m.Setup.Version, 1), Levels: games.LevelsID(*m.Setup),
		Difficulty: st.Difficulty, Bot: m.Bot, Won: st.Outcome == sim.Won, Score: st.Score, Level: st.Level, Elapsed: st.Elapsed,
		Tick: m.Tick, When: time.Now(), Players: m.Players, Recording: m.Recording,
	}
	if m.Rules.Ranking == sim.ByTime {
		score.ID += fmt.Sprint("-", st.Level) // Each race in a sitting is a game of its own.
	}
	if len(m.Setup.Levels) > 0 && m.Rules.Levels != nil {
		score.FirstLevel = m.Setup.Levels[0].Name
	}
	return score
}
