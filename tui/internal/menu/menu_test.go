package menu

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	bobs  = LANGame{ID: "b", Host: "Bob", Title: "Ogre's Lair", Address: "10.0.0.2:7447", Standing: "level 4", Seat: "free", Watchers: 2, Joinable: true}
	cleos = LANGame{ID: "c", Host: "Cléo", Title: "MONSTA", Address: "10.0.0.3:7447", Standing: "maze 1", Seat: "taken"}
)

func open(t *testing.T, f *fake, script string) *Menu {
	m := New(f, Screens{DefineKeys: f.DefineKeys, Report: func(err error) error {
		if err != nil {
			_ = f.note("shown: %v", err)
		}
		return nil
	}})
	t.Cleanup(func() { _ = m.Close() })
	screentest.Type(m, script)
	return m
}

func wantAsked(t *testing.T, f *fake, want ...string) {
	t.Helper()
	if !slices.Equal(f.asked, want) {
		t.Errorf("the backend was asked %q, want %q", f.asked, want)
	}
}

func TestGoldenScreens(t *testing.T) {
	for name, script := range map[string]string{
		"title": "", "game": "w", "host": "l h", "nobody": "l", "address": "l a down",
		"continue": "c", "replays": "r", "scores": "h", "settings": "s",
	} {
		screentest.Golden(t, name, screentest.Draw(open(t, newFake(), script)))
	}
	f := newFake()
	m := open(t, f, "l")
	f.announce(bobs, cleos)
	screentest.Golden(t, "lan", screentest.Draw(m))

	large := cell.NewGrid(100, 30, cell.ASCII)
	open(t, newFake(), "").Draw(large)
	screentest.Golden(t, "title-large-ascii", large)
}

func TestWhatEachRunOfKeysAsksFor(t *testing.T) {
	play := func(p Plan) string { return fmt.Sprint("play ", p) }
	for script, want := range map[string]string{
		"return return":          play(Plan{Game: "ogre", Start: 1}),
		"m return":               play(Plan{Game: "monsta"}),
		"b t":                    play(Plan{Game: "monstb", Company: SharedKeyboard}),
		"w c":                    play(Plan{Game: "wanderer", Company: BotPartner, Start: 1}),
		"o s s p":                play(Plan{Game: "ogre", Start: 3}),
		"o s right right w":      play(Plan{Game: "ogre", Company: BotsOnly, Start: 1}),
		"o f mine return p":      play(Plan{Game: "ogre", Levels: "mine", Start: 2}),
		"m a h":                  play(Plan{Game: "monsta", Company: Hosted, Access: Anybody}),
		"m a left left h":        play(Plan{Game: "monsta", Company: Hosted, Access: Nobody}),
		"l h m return":           play(Plan{Game: "monsta", Company: Hosted}),
		"w e 2 return":           "edit SCREEN2",
		"w d":                    "keys wanderer",
		"s b":                    "keys monstb",
		"c return":               fmt.Sprint("resume saved ", Alone),
		"c h":                    fmt.Sprint("resume saved ", Hosted),
		"l h s return":           fmt.Sprint("resume saved ", Hosted),
		"r down return":          "replay saved 0",
		"r o quiz return":        "replay quiz 0",
		"r e return":             "export won won.cast",
		"h return":               "replay won 300",
		"h left down return":     "replay second 0",
		"l a 10.0.0.9 return":    "join 10.0.0.9 false",
		"l v down down return":   "join den:7000 true",
		"l return w esc m p esc": play(Plan{Game: "monsta"}),
	} {
		t.Run(script, func(t *testing.T) {
			f := newFake()
			open(t, f, script)
			wantAsked(t, f, want)
		})
	}
}

func TestOnlyQuitLeavesTheTitle(t *testing.T) {
	for script, done := range map[string]bool{"s esc esc esc": false, "s q": false, "q": true, "esc return": true} {
		if open(t, newFake(), script).Done() != done {
			t.Errorf("after %q, done should be %t", script, done)
		}
	}
}

func TestAWrongAnswerIsShownAndKeptToMend(t *testing.T) {
	f := newFake()
	open(t, f, "o f minee return backspace return p")
	wantAsked(t, f, "shown: no such folder", fmt.Sprint("play ", Plan{Game: "ogre", Levels: "mine", Start: 2}))
}

func TestAnErrorThatCannotBeShownEndsTheMenu(t *testing.T) {
	f := newFake()
	f.fail = errors.New("interrupted")
	m := New(f, Screens{Report: func(err error) error { return err }})
	screentest.Type(m, "l a den return")
	if !m.Done() || !errors.Is(m.Close(), f.fail) {
		t.Error("the menu went on")
	}
}

func TestTheCursorStaysOnItsGameAsOthersCome(t *testing.T) {
	f := newFake()
	m := open(t, f, "l")
	f.announce(cleos)
	screentest.Draw(m)
	f.announce(bobs, cleos)
	screentest.Draw(m)
	screentest.Type(m, "return")
	wantAsked(t, f, "join 10.0.0.3:7447 true") // it is full, so watched
}

func TestThePickerEndsAfterOneGame(t *testing.T) {
	f := newFake()
	m := NewPicker(f, false)
	f.announce(bobs, cleos)
	screentest.Draw(m)
	screentest.Type(m, "h return")
	wantAsked(t, f, "join 10.0.0.2:7447 false")
	if !m.Done() || m.Close() != nil {
		t.Error("the picker went on")
	}
}

func TestRecordingsAreReadOnlyAsFarAsTheCursorGoes(t *testing.T) {
	f := newFake()
	f.recordings = make([]Recording, 1000)
	f.recordings[100].File = "old"
	m := open(t, f, "r")
	if f.read > titleLookBack+readAhead {
		t.Errorf("read %d", f.read)
	}
	screentest.Type(m, strings.Repeat("down ", 100)+"return")
	wantAsked(t, f, "replay old 0")
}

func TestSettingsChangeAtOnce(t *testing.T) {
	f := newFake()
	open(t, f, "s n ctrl-u Bo return t s l l")
	if p := f.prefs; p.Name != "Bo" || p.Theme != "green" || p.Bell || !p.Blink {
		t.Errorf("got %+v", p)
	}
}

func TestAMistakeInTheSettingsIsShown(t *testing.T) {
	f := newFake()
	f.mistake = errors.New("settings.toml:3: bell must be true or false")
	screentest.Shows(t, screentest.Draw(open(t, f, "")), "has a mistake")
	screentest.Shows(t, screentest.Draw(open(t, f, "s")), "settings.toml:3: bell")
}

func TestTheDiagnosisIsShown(t *testing.T) {
	screentest.Shows(t, screentest.Draw(open(t, newFake(), "l d down")), "All is well.")
}

func TestEscCancelsAWait(t *testing.T) {
	w := NewWait("Looking", func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() })
	screentest.Shows(t, screentest.Draw(w), "Looking")
	screentest.Type(w, "esc")
	<-w.Changed()
	if w.Update(); !w.Done() || !errors.Is(w.Close(), context.Canceled) {
		t.Error("the wait went on")
	}
}
