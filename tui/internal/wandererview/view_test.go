package wandererview

import (
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

// tileWidth is that of the modern look, which most of the tests use.
const tileWidth = 2

// settleTicks is longer than any animation here, and its trails.
const settleTicks = 5 * sim.TicksPerSecond

// level makes a screen of the given first rows. If they have no exit, there is one
// in the far corner.
func level(rows ...string) sim.Level {
	rows = append(rows, make([]string, wanderer.Height-len(rows))...)
	if !strings.Contains(strings.Join(rows, ""), "X") {
		rows[wanderer.Height-1] = fmt.Sprintf("%-*sX", wanderer.Width-1, rows[wanderer.Height-1])
	}
	return sim.Level{Name: "test", Text: strings.Join(rows, "\n") + "\n"}
}

// titled adds the lines that follow the board.
func titled(l sim.Level, lines ...string) sim.Level {
	l.Text += strings.Join(lines, "\n") + "\n"
	return l
}

func start(t testing.TB, players int, levels ...sim.Level) *screentest.Rig {
	t.Helper()
	r := screentest.NewRig(t, Game(), wanderer.Rules(), sim.Setup{Version: wanderer.Rules().Version, Levels: levels}, players)
	r.Look = "modern"
	return r
}

func picture(r *screentest.Rig) *cell.Grid { return r.Draw(cell.MinWidth, cell.MinHeight, cell.ASCII) }

// seen returns the two cells of a square.
func seen(g *cell.Grid, x, y int32) string {
	at := NewLayout(g, Plan{Look: Modern}).Square(sim.Point{X: x, Y: y})
	return string([]rune{g.At(at.X, at.Y).Rune, g.At(at.X+1, at.Y).Rune})
}

func hides(t *testing.T, g *cell.Grid, text string) {
	t.Helper()
	if strings.Contains(g.String(), text) {
		t.Errorf("the screen shows %q:\n%s", text, g)
	}
}

func everyPiece() sim.Level {
	return titled(level(
		`########################################`,
		`#@ & * X O < > ^ / \ ! M S + T A C B ~-#`,
		`#::::==== Hello, é 世                   #`,
		`########################################`,
	), "One of Each", "120", "Look before you leap.")
}

func TestGoldenScreens(t *testing.T) {
	r := start(t, 2, everyPiece())
	for name, charset := range map[string]cell.Charset{"utf8": cell.UTF8, "dec": cell.DEC, "ascii": cell.ASCII} {
		screentest.Golden(t, "pieces-"+name, r.Draw(cell.MinWidth, cell.MinHeight, charset))
	}
	screentest.Golden(t, "large", r.Draw(100, 30, cell.UTF8))

	r = start(t, 1, titled(level("@*X"), "Short"), titled(level("@&X"), "Pair"))
	r.Type("~", 1)
	screentest.Golden(t, "jump", picture(r))
	r.Type("esc l l", 1)
	screentest.Golden(t, "solved", picture(r))
}

func TestEveryPieceLooksDifferentWithoutColour(t *testing.T) {
	for _, charset := range []cell.Charset{cell.UTF8, cell.DEC, cell.ASCII} {
		drawn := map[string]bool{}
		for _, p := range append(pieces[:], openExit, corpse) {
			g := cell.NewGrid(tileWidth+1, 1, charset)
			if width := g.Glyph(0, 0, p.Glyph, p.Style); width != tileWidth || drawn[g.String()] || strings.Contains(g.String(), "?") {
				t.Errorf("charset %d draws %q as %q", charset, p.Tile, g)
			}
			drawn[g.String()] = true
		}
	}
}

func TestClassicKeysWorkInEitherCase(t *testing.T) {
	for _, script := range []string{"l l j j h k space", "L L J J H K .", "right right down down left up 5", "6 6 2 2 4 8 center"} {
		r := start(t, 1, level("@"))
		r.Type(script, 1)
		if got := seen(picture(r), 1, 1); got != "@@" || gameOf(&r.Context).Standing().Turns != 7 {
			t.Errorf("%q leads to:\n%s", script, picture(r))
		}
	}
}

func TestNoKeyIsDropped(t *testing.T) {
	const presses = 1000
	r := start(t, 1, level("@"))
	r.Type(strings.Repeat("l h ", presses/2), 0)
	r.Step(presses)
	if turns := gameOf(&r.Context).Standing().Turns; turns != presses {
		t.Errorf("%d presses made %d turns", presses, turns)
	}
}

func TestReturnTypedAheadOfTheWinGoesOn(t *testing.T) {
	r := start(t, 1, level("@ X"), level("@"))
	r.Type("l l return", 0)
	r.Step(10)
	screentest.Shows(t, picture(r), "Screen 2/2")
}

func TestWhatIsSaid(t *testing.T) {
	for _, test := range []struct {
		players      int
		level        sim.Level
		script, says string
	}{
		{1, level("@!"), "l", "You trod on a landmine."},
		{1, level("@!"), "l u", "You took back a turn."},
		{1, level("@"), "l r u", "You took back the restart."},
		{1, level("@X**"), "l", "The exit is shut: 2 diamonds to go."},
		{1, level("@* X"), "l", "The exit is open!"},
		{1, titled(level("@"), "", "2"), "l", "Moves left 1"},
		{1, titled(level("@"), "", "2"), "l l", "You ran out of moves."},
		{1, level("@OM"), "l", "Got the big monster!"},
		{1, level("@ &"), "", "you steer both: Return swaps."},
		{1, level("@   M&"), "j", "The other wanderer got eaten"},
		{2, level("@ &"), "", "both must leave"},
		{2, level("@"), "", "The first one out wins it for both."},
		{2, level("@ &!"), "d", "Bob trod on a landmine."},
		{2, level("@ &"), "d u", "Ann took back Bob's turn."},
		{2, level("@ &"), "d z", "Bob took back their own turn."},
		{2, level("@ &"), "d r", "Ann started the screen again."},
		{2, level("@ &X"), "d", "Bob got out. Now for Ann!"},
		{2, level("@O", "#"), "", "Bob will come in as soon as the start is clear."},
		{2, titled(level("@"), "", "1"), "j s", "You both ran out of moves."},
	} {
		t.Run(test.says, func(t *testing.T) {
			r := start(t, test.players, test.level)
			r.Type(test.script, 1)
			screentest.Shows(t, picture(r), test.says)
		})
	}
}

func TestAPartnerOverTheLAN(t *testing.T) {
	r := start(t, 1, level("@"))
	r.Type("l", 1)
	r.Names[1] = "Bob"
	r.Step(1)
	screentest.Shows(t, picture(r), "Bob will join in on the next screen, or after a restart.")

	r.Type("r j", 1)
	r.Waiting[1] = []sim.Input{wanderer.Undo}
	r.Step(1)
	screentest.Shows(t, picture(r), "Bob took back your turn.", "@@ You", "&& Bob")
}

func TestSwapShowsWhoIsSteered(t *testing.T) {
	r := start(t, 1, level("@&"))
	lit := func(x int) bool { return picture(r).At(x*tileWidth, 2).Style&cell.Reverse != 0 }
	if !lit(0) || lit(1) {
		t.Error("at the start, the first wanderer alone should be lit")
	}
	r.Type("return", 2)
	r.Send(keys.Event{Key: keys.Enter, Kind: keys.Repeat})
	if r.Step(2); lit(0) || !lit(1) {
		t.Error("after a swap and a repeat of its key, the second alone should be lit")
	}
}

func TestJump(t *testing.T) {
	var levels []sim.Level
	for n := range 30 {
		levels = append(levels, titled(level("@"), fmt.Sprintf("Room %d", n+1)))
	}
	for script, shows := range map[string]string{
		"~ 28 return":             "Screen 28/30",
		"~ down j return":         "Screen 3/30",
		"~ 31 return":             "The screens go from 1 to 30.",
		"~ 0 return":              "The screens go from 1 to 30.",
		"~ 31 backspace return":   "Screen 3/30",
		"~ 99999999999999 return": "The screens go from 1 to 30.",
		"~ 12 esc return":         "Screen 1/30",
	} {
		r := start(t, 1, levels...)
		r.Type(script, 2)
		screentest.Shows(t, picture(r), shows)
	}
}

func TestTheLastScreenEndsTheGame(t *testing.T) {
	r := start(t, 1, level("@X"), level("@X"), level("@X"))
	r.Type("l ~ 3 return l", 1)
	screentest.Shows(t, picture(r), "That was the last screen!", "2 of 3 solved", "500 points", "Return new game")
	if r.Bells != 2 {
		t.Errorf("two wins rang %d bells", r.Bells)
	}
}

func TestASpectatorIsOfferedNoKeys(t *testing.T) {
	r := start(t, 2, level("@ &!"))
	r.Type("d", 1)
	r.Local = [sim.MaxSeats]bool{}
	r.Type("~", 1)
	screentest.Shows(t, picture(r), "Bob trod on a landmine.")
	hides(t, picture(r), "undo")
	hides(t, picture(r), "Jump")
}
