package wanderer

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// A picture is the top left corner of a board that is otherwise rock. Spaces part
// its rows, and a full stop is a blank.
func levelOf(picture, limit string) sim.Level {
	rows := append(strings.Fields(picture), make([]string, Height)...)[:Height]
	for y, row := range rows {
		rows[y] = strings.ReplaceAll(row, ".", " ") + strings.Repeat("#", Width-len(row))
	}
	return sim.Level{Name: "picture", Text: strings.Join(rows, "\n") + "\n\n" + limit}
}

// pictureOf draws as much of the board as another picture covers.
func pictureOf(g *Game, like string) string {
	rows := strings.Fields(like)
	for y, row := range g.Rows()[:len(rows)] {
		rows[y] = strings.ReplaceAll(row[:len(rows[y])], " ", ".")
	}
	return strings.Join(rows, " ")
}

func gameOf(tb testing.TB, levels ...sim.Level) *Game {
	tb.Helper()
	return gameUnder(tb, rulesVersion, levels...)
}

func gameUnder(tb testing.TB, version uint16, levels ...sim.Level) *Game {
	tb.Helper()
	g, err := Rules().New(sim.Setup{Version: version, Levels: levels})
	if err != nil {
		tb.Fatal(err)
	}
	return g.(*Game)
}

// inputsOf reads one key. Those of a solution are turns; u, r, s and n are undo,
// restart, swap and next; _ is nothing. Capitals and the comma are the second seat's.
func inputsOf(key rune, two bool) sim.Inputs {
	in := sim.Inputs{sim.Idle, sim.Absent}
	if two {
		in[1] = sim.Idle
	}
	commands := []sim.Input{Undo, Restart, Swap, Next}
	if i := strings.IndexRune("ursnURSN", key); i >= 0 {
		in[i/len(commands)] = commands[i%len(commands)]
	} else if key != '_' {
		m := parseMoves(string(key))[0]
		in[m.Who] = m.Input
	}
	return in
}

func press(g *Game, keys string, two bool) {
	for _, key := range keys {
		g.Step(inputsOf(key, two))
	}
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// rule is a board before and after some keys.
type rule struct {
	name, before, keys, after string
	// limit is the screen's move limit, and left what should remain of it.
	limit string
	left  int
	score int
	won   bool
	death Cause
}

func testRules(t *testing.T, two bool, rules []rule) {
	t.Helper()
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			g := gameOf(t, levelOf(r.before, r.limit))
			press(g, "_"+r.keys, two)
			s := g.Standing()
			equal(t, "board", pictureOf(g, r.before), r.after)
			equal(t, "score", s.Score, r.score)
			equal(t, "won", s.Outcome == sim.Won, r.won)
			equal(t, "death", s.Death.Cause, r.death)
			if r.limit != "" {
				equal(t, "moves left", s.MovesLeft, r.left)
			}
		})
	}
}
