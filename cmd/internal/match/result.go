package match

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
)

// Result is the result line.
type Result struct {
	// Game is empty if no game began.
	Game       string   `json:"game"`
	Tick       sim.Tick `json:"tick"`
	Checksum   string   `json:"checksum"`
	Outcome    string   `json:"outcome"`
	Level      int      `json:"level"`
	Score      int      `json:"score"`
	Seconds    float64  `json:"seconds"`
	Rules      uint16   `json:"rules"`
	Difficulty string   `json:"difficulty"`
	// Seats is the most that were taken at once.
	Seats int `json:"seats"`
	// Deaths is empty in a game that doesn't count them.
	Deaths json.Number `json:"deaths,omitempty"`
	// Rank is empty in a game that has no ladder.
	Rank json.Number `json:"rank,omitempty"`
	// Escaped and Caught are empty except in a game whose players are opposed.
	Escaped json.Number `json:"escaped,omitempty"`
	Caught  json.Number `json:"caught,omitempty"`
	// Boast is from games.Boast, and is printed apart.
	Boast string `json:"-"`
}

func resultOf(g *lobby.Game) Result {
	m := g.Session.Machine()
	st := m.Game().Status()
	r := Result{
		Game: g.Setup.Game, Tick: m.Tick(), Checksum: fmt.Sprintf("%016x", m.Checksum()), Outcome: st.Outcome.String(),
		Level: st.Level, Score: st.Score, Rules: max(g.Setup.Version, 1), Difficulty: st.Difficulty,
		Boast: games.Boast(g.Setup, m.Game()),
	}
	for _, e := range g.Session.Epochs() {
		if e.Start < max(m.Tick(), 1) {
			r.Seats = max(r.Seats, e.Players.Occupied().Count())
		}
	}
	if g.Rules.CountsDeaths {
		r.Deaths = json.Number(strconv.Itoa(st.Deaths))
	}
	if game := games.Describe(g.Setup.Game); game.HasLadder(game.Version) {
		r.Rank = json.Number(strconv.Itoa(st.Rank))
	}
	if c := sim.ContestOf(m.Game()); g.Rules.Opposed {
		r.Escaped, r.Caught = json.Number(strconv.Itoa(c.Escaped)), json.Number(strconv.Itoa(c.Caught))
	}
	return r
}
