package store

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// Milestone is a game in which this machine has had a seat, at a moment that may be worth
// keeping: the first tick of a sitting, the first move, a change of level or outcome, or
// the last. All but the time and the file come from the log.
type Milestone struct {
	Setup *sim.Setup
	Rules sim.Rules
	// Game is a copy, and ID the same in all sittings and on all machines.
	Game sim.Game
	ID   uint64
	Tick sim.Tick
	// Own means that the game was begun on this machine, whoever has hosted it since.
	Own bool
	// Result is for the whole game or, in a game of races, the race. Level is for the
	// level that has been played up to this moment.
	Result, Level Credit
	// Parts are the people here with a real part, unless the computer has been left to play alone.
	Parts []Part
	// Begun means that somebody has made a move with the clock running, which choosing a
	// hero or a difficulty is not.
	Begun bool
	// Seated means that a person is playing here at this moment.
	Seated bool
	// Last means that the sitting ends here.
	Last bool
	When time.Time
	// Recording is the file that it is in.
	Recording string
}

// Credit is who played a stretch of a game.
type Credit struct {
	// Players are all who had a real part in it, and People those of them who are not bots.
	Players, People []string
	// Here means that one of the Players was on this machine, and Person one of the People.
	Here, Person bool
	// Movers are the people who made any move at all.
	Movers []string
	// Bot means that the computer had a seat, and Moved that anybody made a move.
	Bot, Moved bool
}

func (m *Milestone) id() string { return fmt.Sprintf("%016x", m.ID) }

// takesPart reports whether a person here has got as far as the game has.
func (m *Milestone) takesPart() bool { return m.Seated || m.Result.Person }

func (r *Results) keepProgress(before, m *Milestone) {
	level := m.Game.Status().Level
	if m.takesPart() && (before == nil || !before.takesPart() || before.Game.Status().Level != level) {
		note := r.store.visit
		if m.Own {
			note = r.store.Reach
		}
		r.keep("progress", func() error { return note(*m.Setup, level) })
	}
}

func (r *Results) keepScore(before, m *Milestone) {
	st := m.Game.Status()
	won := st.Outcome == sim.Won
	justWon := won && before != nil && before.Game.Status().Outcome != sim.Won
	// A win may have come while we were catching up, or were away.
	due := justWon || won && before == nil || !won && m.Last && m.Rules.Ranking == sim.ByPoints && st.Score > 0
	if !due || !m.Result.Here || games.Practice(m.Game) {
		return
	}
	score := m.score()
	r.keep("score", func() error {
		place, err := r.store.FileScore(score)
		// A game of many screens is won many times on the way, which is no news.
		switch {
		case err != nil || score.Bot || !justWon || !st.Finished:
		case place == 1:
			r.say("That is the best in the high scores!")
		case place > 1:
			r.say(fmt.Sprintf("That is number %d in the high scores.", place))
		}
		return err
	})
}

func (m *Milestone) score() Score {
	st := m.Game.Status()
	score := Score{
		ID: m.id(), Game: m.Setup.Game, Rules: max(m.Setup.Version, 1), Levels: games.LevelsID(*m.Setup),
		Difficulty: st.Difficulty, Bot: m.Result.Bot, Won: st.Outcome == sim.Won, Score: st.Score, Level: st.Level, Elapsed: st.Elapsed,
		Rank: st.Rank, Short: m.Setup.Short,
		Tick: m.Tick, When: m.When, Players: m.Result.Players, Recording: m.Recording,
	}
	if m.Rules.Ranking == sim.ByTime {
		score.ID += fmt.Sprint("-", st.Level) // Each race in a sitting is a game of its own.
	}
	if len(m.Setup.Levels) > 0 && (m.Rules.Levels != nil || score.Levels != "") {
		score.FirstLevel = m.Setup.Levels[0].Name
	}
	return score
}
