package recordings

import (
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
)

// milestones finds those of one sitting, as it is played or as its recording is run.
type milestones struct {
	game *lobby.Game
	// reach is given each, with no time and no file.
	reach func(store.Milestone)
	// status and cleared are as at the last, which was at tick. None has been, if that is 0.
	status  sim.Status
	cleared sim.Feat
	tick    sim.Tick
	// levelFrom is when the level began or, if that is later, the sitting.
	levelFrom sim.Tick
	// unmoved means that this is a daily run that has yet to have its first move.
	unmoved bool
	// epochs is how many there were when this machine was last seen to have had no seat.
	epochs int
}

// ticked looks at the tick that has just run.
func (w *milestones) ticked() {
	s := w.game.Session
	if w.tick == 0 {
		if epochs := s.Epochs(); len(epochs) == w.epochs || !playedHere(epochs) {
			w.epochs = len(epochs)
			return
		}
		w.levelFrom = s.Machine().Tick() - 1
	}
	game, cleared := s.Machine().Game(), sim.Feat{}
	if graded, ok := game.(sim.Graded); ok {
		cleared = graded.Cleared()
	}
	st := game.Status()
	if w.tick != 0 && st.Level == w.status.Level && st.Outcome == w.status.Outcome && cleared == w.cleared && (!w.unmoved || !s.Moved()) {
		return
	}
	m := w.milestone(s.Machine().Tick())
	if w.tick != 0 && st.Level != w.status.Level {
		w.levelFrom = m.Tick
	}
	w.status, w.cleared, w.tick = st, cleared, m.Tick
	w.unmoved = !m.Begun && games.Day(*w.game.Setup) != ""
	w.reach(m)
}

// finish ends the sitting.
func (w *milestones) finish() {
	if w.tick == 0 {
		return
	}
	machine := w.game.Session.Machine()
	end := machine.Tick()
	if machine.Game().Status().Finished && w.status.Finished {
		end = w.tick // Whoever has sat down since had no part in it.
	}
	m := w.milestone(end)
	m.Last, w.tick = true, 0
	w.reach(m)
}

func (w *milestones) milestone(at sim.Tick) store.Milestone {
	g, s := w.game, w.game.Session
	game, players := s.Machine().Game(), s.Epoch(at-1).Players
	shares := s.ResultShares(g.Rules.Ranking, at)
	result := creditFor(shares)
	if leaders := sim.ContestOf(game).Leaders; leaders != 0 {
		result.Players = namesOf(leaders, s.Epochs(), at)
	}
	return store.Milestone{
		Setup: g.Setup, Rules: g.Rules, Game: game.Clone(), ID: s.ID(), Tick: at, Own: begunHere(s.Epochs()),
		Parts: partsAt(shares, s.Epochs(), at), Result: result, Level: creditFor(s.Shares(min(w.levelFrom, at), at)),
		Begun: creditFor(s.Shares(playFrom(g.Rules.Ranking, game.Status(), at), at)).Moved, Seated: players.Seating().Has(sim.Person),
	}
}

// playFrom returns a tick that is not after a game's first move. Until that is made, it is
// after the choices which open the game.
func playFrom(ranking sim.Ranking, st sim.Status, at sim.Tick) sim.Tick {
	started := at - min(st.Elapsed, at)
	switch {
	case ranking == sim.ByTime:
		return started
	case st.Level > 1 || st.Score > 0:
		return 0 // Play has long begun, and the clock may have stopped since.
	}
	return min(started+1, at) // The last choice is made in the clock's first tick.
}
