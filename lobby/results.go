package lobby

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// result is a row of the evening's results.
type result struct {
	// id is the game's or, in a game of races, the race's.
	id uint64
	party.Result
}

func (r *result) fields(c *codec) {
	st := &r.Status
	number(c, &r.id)
	c.text(&r.Game, maxWordBytes)
	list(c, &r.Players, sim.MaxSeats, c.name)
	c.choice((*uint8)(&st.Outcome), uint8(sim.Lost))
	c.count(&st.Level)
	c.count(&st.Score)
	c.text(&st.Difficulty, maxWordBytes)
	number(c, &st.Elapsed)
	c.flags(&st.Finished)
}

// watchGame looks for a new level, at which seats rotate, and for an outcome.
func (h *host) watchGame() {
	s := h.game.Session
	if h.roster.stand < playing || s.Machine().Tick() < h.play.from {
		return
	}
	was := h.seen
	h.seen = s.Machine().Game().Status()
	if was.Level > 0 && h.seen.Level > was.Level {
		h.rotate()
	}
	if was.Level > 0 && h.seen.Outcome != was.Outcome && h.seen.Outcome != sim.Playing {
		h.noteResult()
	}
}

// noteResult adds how the game stands to the evening's results, if it has got anywhere.
func (h *host) noteResult() {
	s := h.game.Session
	row := result{s.ID(), party.Result{Game: h.game.Setup.Game, Status: s.Machine().Game().Status()}}
	if row.Status.Outcome == sim.Playing && row.Status.Score == 0 {
		return
	}
	if h.game.Rules.Ranking == sim.ByTime {
		row.id += uint64(row.Status.Level)
	}
	for _, share := range s.ResultShares(h.game.Rules.Ranking, s.Machine().Tick()) {
		if share.Real && len(row.Players) < sim.MaxSeats {
			row.Players = append(row.Players, share.Name)
		}
	}
	others := slices.DeleteFunc(slices.Clone(h.roster.results), func(r result) bool { return r.id == row.id })
	h.roster.results = slices.Concat(others[max(0, len(others)+1-maxResults):], []result{row})
}
