package app

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
	"github.com/schloorp/schloorp/tui/frame"
)

func TestTheNameIsTheFlagThenTheSettingThenTheLogin(t *testing.T) {
	t.Setenv("LOGNAME", "login")
	saved := App{settings: tui.Settings{Name: "Saved"}}
	if got := saved.name("Fl\x1bag") + saved.name(" ") + new(App).name(""); got != "FlagSavedlogin" {
		t.Error(got)
	}
}

func TestOnlyWandererPicksUpWhereItWasLeft(t *testing.T) {
	a := App{store: store.At(t.TempDir())}
	for name, want := range map[string]int{"wanderer": 2, "ogre": 1} {
		setup := sim.Setup{Game: name, Levels: make([]sim.Level, 3)}
		if err := a.store.Reach(setup, 2); err != nil {
			t.Fatal(err)
		}
		if got := a.store.Start(setup); got != want {
			t.Errorf("%s starts at %d, want %d", name, got, want)
		}
	}
}

func TestScoreTablesFollowTheMenuAndARaceReplaysFromItsStart(t *testing.T) {
	wanderer, _ := games.Setup("wanderer", 0)
	tables := describeScores([][]store.Score{
		{{Game: "monsta", Rules: 3, Difficulty: "Expert", Won: true, Elapsed: 3690, Tick: 4000}},
		{{Game: "monsta", Rules: 3, Difficulty: "Novice"}},
		{{Game: "ogre", Bot: true, Rules: 1, Levels: "abcdef", FirstLevel: "cave.txt"}},
		{{Game: "wanderer", Rules: 2, Levels: games.LevelsID(wanderer)}},
	})
	var titles []string
	for _, table := range tables {
		titles = append(titles, table.Title)
	}
	if got := strings.Join(titles, "; "); got != "MONSTA, Novice; MONSTA, Expert; Wanderer; Ogre's Lair, rules 1, from cave.txt (abcd) (by or with the computer)" {
		t.Error(got)
	}
	if race := tables[1].Scores[0]; race.Time != "1:01.5" || race.Points != "" || race.From != 310 {
		t.Errorf("got %+v", race)
	}
}

func TestColumnsLineUpWithWideNames(t *testing.T) {
	var out strings.Builder
	if err := printColumns(&out, [][]string{{"小明", "", "a"}, {"Zoë", "", "b"}}); err != nil || out.String() != "小明  a\nZoë   b\n" {
		t.Errorf("got %q, %v", &out, err)
	}
}

func readMoves(text string) (moves []sim.Input, err error) {
	for r := newMoveReader(strings.NewReader(text), "moves"); ; {
		move, err := r.next()
		if err != nil {
			return moves, err
		}
		moves = append(moves, move)
	}
}

func TestMovesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	want, _ := readMoves("hj.")
	for _, text := range []string{"HJ ", "\ufeffh\r\nj\r.\n\x1a", "\xff\xfeh\x00j\x00.\x00", "\xfe\xff\x00h\x00j\x00."} {
		if got, err := readMoves(text); !errors.Is(err, io.EOF) || len(got) != 3 || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func FuzzMoves(f *testing.F) {
	f.Add("hjkl. \r\n")
	f.Add("\xff\xfeh\x00\x1b")
	f.Fuzz(func(t *testing.T, text string) {
		if moves, err := readMoves(text); len(moves) > len(text) || strings.ContainsAny(err.Error(), "\x1b\n") {
			t.Errorf("got %d moves, and %q", len(moves), err)
		}
	})
}

func TestTheFarewellClaimsOnlyWhatIsTrueAndQuotesItsPath(t *testing.T) {
	setup, _ := games.Setup("wanderer", 1)
	game, err := games.Describe("wanderer").New(setup)
	if err != nil {
		t.Fatal(err)
	}
	a := App{store: store.At(t.TempDir())}
	last := frame.Frame{Setup: &setup, Game: game, Tick: 1, Recording: "my \x1b[2J game"}
	if got := a.farewell(last, match.Options{}); got != `Saved. To go on: schloorp resume $'my \x1b[2J game'`+"\n" {
		t.Errorf("got %q", got)
	}
	if last.Trouble = "the disk is full"; a.farewell(last, match.Options{}) != "" {
		t.Error("a game that is not saved is said to be")
	}
}
