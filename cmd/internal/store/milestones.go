package store

import (
	"fmt"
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

	recording string
}

// Reached keeps whatever there is to keep of a milestone.
func (j *Journal) Reached(m Milestone) {
	m.recording = j.Recording()
	j.later(func() {
		for _, keep := range atMilestones {
			keep(j, j.last, &m)
		}
		j.last = &m
	})
}

// atMilestones each keep one kind of thing. before is nil at a sitting's first milestone.
var atMilestones = []func(j *Journal, before, m *Milestone){
	(*Journal).keepProgress,
	(*Journal).keepScore,
	(*Journal).keepMedal,
	(*Journal).keepPuzzles,
	(*Journal).keepDaily,
}

func (j *Journal) keepProgress(before, m *Milestone) {
	if level := m.Game.Status().Level; m.Seating.Has(sim.Person) && (before == nil || before.Game.Status().Level != level) {
		note := j.store.Reach
		if m.Guest {
			note = j.store.Visit
		}
		j.complain("note your progress", note(*m.Setup, level))
	}
}

func (j *Journal) keepScore(before, m *Milestone) {
	st := m.Game.Status()
	won := st.Outcome == sim.Won
	justWon := won && before != nil && before.Game.Status().Outcome != sim.Won
	if !justWon && (won || !m.Last || m.Rules.Ranking != sim.ByPoints || st.Score <= 0) || games.Practice(m.Game) {
		return
	}
	score := m.score()
	place, err := j.store.FileScore(score)
	j.complain("save the score", err)
	// A game of many screens is won many times on the way, which is no news.
	switch {
	case score.Bot || !won || !st.Finished:
	case place == 1:
		j.News.Put("That is the best in the high scores!")
	case place > 1:
		j.News.Put(fmt.Sprintf("That is number %d in the high scores.", place))
	}
}

func (m *Milestone) score() Score {
	st := m.Game.Status()
	score := Score{
		ID: fmt.Sprintf("%016x", m.ID), Game: m.Setup.Game, Rules: max(m.Setup.Version, 1), Levels: games.LevelsID(*m.Setup),
		Difficulty: st.Difficulty, Bot: m.Bot, Won: st.Outcome == sim.Won, Score: st.Score, Level: st.Level, Elapsed: st.Elapsed,
		Tick: m.Tick, When: time.Now(), Players: m.Players, Recording: m.recording,
	}
	if m.Rules.Ranking == sim.ByTime {
		score.ID += fmt.Sprint("-", st.Level) // Each race in a sitting is a game of its own.
	}
	if len(m.Setup.Levels) > 0 && m.Rules.Levels != nil {
		score.FirstLevel = m.Setup.Levels[0].Name
	}
	return score
}
