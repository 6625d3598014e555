package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// fresh opens a new SCREEN, in an empty folder that becomes the current one.
func fresh(t *testing.T) *Editor {
	t.Helper()
	t.Chdir(t.TempDir())
	return open(t, "SCREEN", t.TempDir())
}

func open(t testing.TB, path, drafts string) *Editor {
	t.Helper()
	e, err := Open(path, Options{Drafts: drafts, Look: wandererview.Modern})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

// board returns the rows up to the last tile, with "|" between them.
func board(e *Editor) string {
	rows := strings.Split(e.asText(), "\n")[:wanderer.Height]
	for i := range rows {
		rows[i] = strings.TrimRight(rows[i], " -")
	}
	return strings.TrimRight(strings.Join(rows, "|"), "|")
}

func pasteInto(e *Editor, text string) {
	for _, r := range text {
		ev := keys.Typed(r)
		if r == '\n' {
			ev = keys.Event{Key: keys.Enter}
		}
		ev.Pasted = true
		e.Key(ev)
	}
}

func TestGoldenScreens(t *testing.T) {
	e := open(t, filepath.Join(t.TempDir(), "SCREEN"), t.TempDir())
	screentest.Golden(t, "new", screentest.Draw(e))
	screentest.Type(e, `#### return #@*oT return #+ n Demo return v 50 return`)
	g := cell.NewGrid(cell.MinWidth, cell.MinHeight, cell.ASCII)
	e.Draw(g)
	screentest.Golden(t, "begun-ascii", g)
	screentest.Type(e, "v lots return")
	screentest.Golden(t, "limit", screentest.Draw(e))
	screentest.Type(e, "esc ?")
	screentest.Golden(t, "help", screentest.Draw(e))
}

func TestKeys(t *testing.T) {
	for script, want := range map[string]string{
		`@&X*#=:!O<>^/\TAMS+CB~`:               `@&X*#=:!O<>^/\TAMS+CB~`,
		"oxctamsb":                             "OXCTAMSB",
		"l l j j h k *":                        "| *",
		"L L J J H K *":                        "| *",
		"h k *":                                "*",
		"*** h h space":                        "* *",
		"*** backspace h h delete":             " *",
		"** return *":                          "**|*",
		"@ l @":                                "  @",
		"z 7 é":                                "",
		`"hullo 7 return j *`:                  "hullo7|      *",
		`"é" *`:                                "*",
		"# d j j l : l esc l *":                "##| #| #::*",
		"l l # j h # return ### k k home : f":  "::#|::#|###",
		"@ f":                                  "@",
		"*** u U r":                            "**",
		"** u # r":                             "*#",
		"e l l j : ":                           ":::|:::",
		"*** home e l delete":                  "  *",
		"# e l j f":                            "###| ##",
		"e l @ esc *":                          " *",
		"@*: home e l l return j l return":     "| @*:",
		"@*: home e l l return l return":       " @*:",
		"@*: home e l l return j l return u":   "@*:",
		"@*: home e l l return j esc":          "@*:",
		"@*: h e home y j return j return esc": "@*:| *:| *:",
		"@* home e l y return esc":             "@*",
		"** home e l y pagedown end pageup return esc": "**" + strings.Repeat(" ", 36) + "**",
		"* e q p u esc *":  "**",
		"# home d end d u": "#",
	} {
		e := fresh(t)
		screentest.Type(e, script)
		if got := board(e); got != want {
			t.Errorf("%s makes %q, not %q", script, got, want)
		}
	}
}

func TestNoCommandIsATile(t *testing.T) {
	for _, b := range fresh(t).commands {
		if len(b.Keys) != len(strings.Fields(b.Solo)) {
			t.Errorf("%q has a key that is unknown or taken", b.Solo)
		}
		for _, k := range b.Keys {
			if _, tile := wandererview.PieceOf(unicode.ToUpper(rune(k))); tile {
				t.Errorf("%s is both a command and a tile", k)
			}
		}
	}
}

func TestAPasteIsABlockOfTilesAndOneUndo(t *testing.T) {
	e := fresh(t)
	screentest.Type(e, "*")
	pasteInto(e, "@q\tX\n#p"+strings.Repeat(" ", 50)+"#\n")
	if got := board(e); got != "*@q      X| #p" || e.Done() || e.cover != nil {
		t.Errorf("the paste makes %q", got)
	}
	screentest.Shows(t, screentest.Draw(e), "fell outside the board")
	if screentest.Type(e, "u"); board(e) != "*" {
		t.Errorf("undo leaves %q", board(e))
	}
}

func TestWarningsComeAndGo(t *testing.T) {
	e := fresh(t)
	for _, step := range []struct{ script, shows string }{
		{"l", "no start; no exit"},
		{"@", "! no exit"},
		{"x tab", "nothing to warn of"},
		{"s", "Cages (0) and small monsters (1) don't match."},
		{"+ t", "A teleport with no arrival: add an A."},
		{"j j tab", "teleport at row 1, column 6"},
		{"l a tab", "nothing to warn of"},
	} {
		screentest.Type(e, step.script)
		screentest.Shows(t, screentest.Draw(e), step.shows)
	}
}

func TestTitleLimitAndHint(t *testing.T) {
	e := fresh(t)
	screentest.Type(e, "N Old return n Deep return n end er return V 12 return i Dig return")
	if s := e.screen; s.Title() != "Deeper" || s.MoveLimit() != 12 || s.Hint() != "Dig" {
		t.Errorf("got %q, %d and %q", s.Title(), s.MoveLimit(), s.Hint())
	}
	for typed, refusal := range map[string]string{"1e3": "not a whole number", "-1": "from 1 to", strings.Repeat("9", 30): "from 1 to"} {
		screentest.Type(e, "v "+typed+" return")
		screentest.Shows(t, screentest.Draw(e), refusal)
		screentest.Type(e, "esc")
	}
	if screentest.Type(e, "v 0 return"); e.screen.MoveLimit() != 0 {
		t.Error("0 does not remove the limit")
	}
	if screentest.Type(e, "u"); e.screen.MoveLimit() != 12 {
		t.Error("undo does not bring the limit back")
	}
}

func TestPlaySavesAndComesBack(t *testing.T) {
	e := fresh(t)
	screentest.Type(e, "p")
	screentest.Shows(t, screentest.Draw(e), "Cannot play it yet: no start")

	screentest.Type(e, "@*x P l")
	screentest.Shows(t, screentest.Draw(e), "Test play", "Diamonds 1/1")
	if !strings.HasPrefix(read(t, "SCREEN"), "@*X") {
		t.Error("p did not save")
	}
	screentest.Type(e, "l q")
	screentest.Shows(t, screentest.Draw(e), "Editing SCREEN", "Solved in 2 turns.")
	if screentest.Type(e, "u"); e.Done() || board(e) != "@*" {
		t.Errorf("after playing, undo leaves %q", board(e))
	}
}

func TestPlayIsAnimatedAndUsesThePlayersKeys(t *testing.T) {
	e := fresh(t)
	e.options.GameKeys = keys.Overrides{"solo": {"right": {"m"}}}
	screentest.Type(e, "o return @ p m")
	bottom := func(now time.Duration) rune {
		g := cell.NewGrid(cell.MinWidth, cell.MinHeight, cell.ASCII)
		g.Now = now
		e.Draw(g)
		return g.At(0, wandererview.NewLayout(g, wandererview.Plan{Look: wandererview.Modern}).Square(sim.Point{Y: wanderer.Height - 1}).Y).Rune
	}
	if early, late := bottom(0), bottom(time.Second); early != ' ' || late != '(' {
		t.Errorf("the foot of the fall shows %q and then %q", early, late)
	}
}

func TestTheClassicLookShowsWhatIsTyped(t *testing.T) {
	const tiles = `@&X*#=:!O<>^/\TAMS+CB~`
	e := fresh(t)
	screentest.Type(e, tiles+" g")
	screentest.Shows(t, screentest.Draw(e), tiles, "The classic look")
	screentest.Type(e, "p")
	screentest.Shows(t, screentest.Draw(e), `@&X*#=:!O<>^/\T MS+CB~`)
}

func TestACopyOfAnotherScreenNeverReplacesAFileUnasked(t *testing.T) {
	start := wanderer.Rules().Levels.Builtin()[4]
	t.Chdir(t.TempDir())
	edit := func() *Editor {
		e, err := Open("SCREEN", Options{Drafts: t.TempDir(), Start: start})
		must(t, err)
		return e
	}
	e := edit()
	screentest.Shows(t, screentest.Draw(e), "A copy of screen.5")
	screentest.Type(e, "q")
	if full, _ := filepath.Abs("SCREEN"); read(t, "SCREEN") != start.Text || e.SavedTo() != full {
		t.Errorf("it says that it saved to %q", e.SavedTo())
	}

	must(t, os.WriteFile("SCREEN", []byte("@X"), 0o644))
	e = edit()
	screentest.Type(e, "q")
	screentest.Shows(t, screentest.Draw(e), "There is already a file called SCREEN")
	if screentest.Type(e, "esc u"); read(t, "SCREEN") != "@X" || board(e) != "@X" || e.SavedTo() != "" {
		t.Errorf("the file holds %q, and undo shows %q", read(t, "SCREEN"), board(e))
	}
}
