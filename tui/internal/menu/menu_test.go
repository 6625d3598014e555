package menu

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"go.uber.org/goleak"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	bobs  = LANGame{ID: "b", Host: "Bob", Title: "Ogre's Lair", Address: "10.0.0.2:7447", Standing: "level 4", Seat: "free", Watchers: 2, Joinable: true}
	cleos = LANGame{ID: "c", Host: "Cléo", Title: "MONSTA", Address: "10.0.0.3:7447", Standing: "maze 1", Seat: "taken"}
)

// driven is a menu whose choices are run on a fake, as a Terminal would run them.
type driven struct {
	*Menu
	f *fake
}

func (d driven) Key(ev keys.Event) {
	d.Menu.Key(ev)
	d.runChoices()
}

func (d driven) runChoices() {
	for d.Choice() != nil {
		var err error
		switch c := d.Choice().(type) {
		case Lookup:
			err = c.Job(context.Background())
		case Diagnose:
			_, err = io.WriteString(c.Report, "All is well.")
		default:
			d.f.note("%s", spell(c))
		}
		if err != nil {
			d.f.note("shown: %v", err)
		}
		d.Finish(err)
	}
}

func open(t *testing.T, f *fake, script string, change ...func(*Catalog)) driven {
	catalog := f.catalog()
	for _, c := range change {
		c(&catalog)
	}
	d := driven{New(catalog), f}
	t.Cleanup(d.Close)
	d.runChoices()
	screentest.Type(d, script)
	return d
}

func spell(c Choice) string { return fmt.Sprintf("%T%+v", c, c) }

func wantAsked(t *testing.T, f *fake, want ...string) {
	t.Helper()
	if !slices.Equal(f.asked, want) {
		t.Errorf("the menu asked for %q, want %q", f.asked, want)
	}
}

func TestGoldenScreens(t *testing.T) {
	for name, script := range map[string]string{
		"title": "", "game": "w", "host": "l h", "nobody": "l", "address": "l a down",
		"continue": "c", "replays": "r", "scores": "h", "settings": "s", "daily": "t", "book": "y",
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
	for script, want := range map[string]Choice{
		"return return":          Play{Game: "ogre", Seating: alone, Start: 1},
		"m return":               Play{Game: "monsta", Seating: alone},
		"b t":                    Play{Game: "monstb", Seating: sharing},
		"w c":                    Play{Game: "wanderer", Seating: withComputer, Start: 1},
		"o s s p":                Play{Game: "ogre", Seating: alone, Start: 3},
		"o s right right w":      Play{Game: "ogre", Seating: demo, Start: 1},
		"o f mine return p":      Play{Game: "ogre", Seating: alone, Levels: "mine", Start: 2},
		"m a h":                  Play{Game: "monsta", Seating: hosting, Access: Anybody},
		"m a left left h":        Play{Game: "monsta", Seating: hosting, Access: Nobody},
		"l h m return":           Play{Game: "monsta", Seating: hosting},
		"w e 2 return":           Edit{"SCREEN2"},
		"w d":                    DefineKeys{"wanderer"},
		"s e b":                  DefineKeys{"monstb"},
		"t h":                    Play{Game: "monsta", Seating: hosting, Options: week.Play.Options},
		"c return":               Resume{"saved", false},
		"c h":                    Resume{"saved", true},
		"l h s return":           Resume{"saved", true},
		"r down return":          Replay{"saved", 0},
		"r o quiz return":        Replay{"quiz", 0},
		"r e return":             Export{"won", "won.cast"},
		"h return":               Replay{"won", 300},
		"h left down return":     Replay{"second", 0},
		"l a 10.0.0.9 return":    Join{LANGame{Address: "10.0.0.9"}, false},
		"l v down down return":   Join{LANGame{Address: "den:7000"}, true},
		"l return w esc m p esc": Play{Game: "monsta", Seating: alone},
	} {
		t.Run(script, func(t *testing.T) {
			f := newFake()
			open(t, f, script)
			wantAsked(t, f, spell(want))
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
	wantAsked(t, f, "shown: no such folder", spell(Play{Game: "ogre", Seating: alone, Levels: "mine", Start: 2}))
}

func TestAChoiceCarriesTheSeatingAndTheOptions(t *testing.T) {
	m := open(t, newFake(), "o i", func(c *Catalog) {
		c.Options = func(string) []Option {
			return []Option{{Name: "pace", Key: 'i', Label: "Pace", Values: []string{"slow", "brisk", "wild"}, Value: "brisk"}}
		}
	})
	screentest.Shows(t, screentest.Draw(m), "Pace", "◂ wild ▸")
	screentest.Type(m.Menu, "c")
	want := Play{Game: "ogre", Seating: sim.Seating{sim.Person, sim.Computer}, Start: 1, Options: map[string]string{"pace": "wild"}}
	if !m.Done() || !reflect.DeepEqual(m.Choice(), want) {
		t.Errorf("chose %+v", m.Choice())
	}
}

func TestNothingSlowIsLookedUpFromAKey(t *testing.T) {
	for _, script := range []string{"o", "o f mine return", "o p", "c", "r", "r return", "h", "s esc"} {
		inKey := false
		check := func() {
			if inKey {
				t.Errorf("%q looks something up on the screen's goroutine", script)
			}
		}
		f := newFake()
		m := open(t, f, "", func(c *Catalog) {
			c.Levels = func(ctx context.Context, game, path string) (Pack, error) {
				check()
				return f.Levels(ctx, game, path)
			}
			c.Scores = func() ([]ScoreTable, error) { check(); return f.tables, nil }
			c.Recordings = func(ctx context.Context) ([]Recording, error) { check(); return f.Recordings(ctx) }
		})
		for _, ev := range screentest.Events(script) {
			inKey = true
			m.Menu.Key(ev)
			screentest.Draw(m)
			inKey = false
			m.runChoices()
		}
	}
}

func TestNamingLevelsLooksThemUpOnce(t *testing.T) {
	f := newFake()
	var paths []string
	open(t, f, "o f mine return down up", func(c *Catalog) {
		c.Levels = func(ctx context.Context, game, path string) (Pack, error) {
			paths = append(paths, path)
			return f.Levels(ctx, game, path)
		}
	})
	if !slices.Equal(paths, []string{"", "mine"}) {
		t.Errorf("looked up %q", paths)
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
	wantAsked(t, f, spell(Join{cleos, true})) // it is full, so watched
}

func TestThePickerEndsAfterOneGame(t *testing.T) {
	f := newFake()
	m := NewPicker(f.catalog(), false)
	f.announce(bobs, cleos)
	screentest.Draw(m)
	screentest.Type(m, "h return")
	if !m.Done() || m.Choice() != (Join{Game: bobs}) || f.browsing.Load() {
		t.Errorf("the picker went on, with %v", m.Choice())
	}
}

func TestSettingsChangeAtOnce(t *testing.T) {
	f := newFake()
	open(t, f, "s n return n ctrl-u Bo return t l l")
	wantAsked(t, f, "set name Bo", "set theme green", "set blink off", "set blink on")
}

// fiveGames fills the title page, as the program's own do.
func fiveGames(c *Catalog) {
	games := append(c.Games(), Game{Name: "deeps", Title: "The Deeps"})
	c.Games = func() []Game { return games }
}

func TestACatalogMayLeaveThingsEmpty(t *testing.T) {
	f := newFake()
	f.tables = []ScoreTable{{Title: "Unplayed"}}
	m := open(t, f, "h return", func(c *Catalog) { c.Games = func() []Game { return []Game{{Name: "untitled"}} } })
	screentest.Shows(t, screentest.Draw(m), "Unplayed")
	wantAsked(t, f)
}

func TestAMistakeInTheSettingsIsShown(t *testing.T) {
	f := newFake()
	f.mistake = errors.New("settings.toml:3: bell must be true or false")
	screentest.Shows(t, screentest.Draw(open(t, f, "")), "has a mistake")
	for row := range strings.Lines(screentest.Draw(open(t, f, "", fiveGames)).String()) {
		if strings.Contains(row, "has a mistake") && strings.Contains(row, "Quit") {
			t.Errorf("the warning shares a row: %s", row)
		}
	}
	screentest.Shows(t, screentest.Draw(open(t, f, "s")), "settings.toml:3: bell")
}

func TestTheDiagnosisIsShown(t *testing.T) {
	screentest.Shows(t, screentest.Draw(open(t, newFake(), "l d down")), "All is well.")
}

func TestABriefJobIsNeverShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if w := NewWait("Looking", func(context.Context) error { return nil }); !w.Done() || w.Close() != nil {
			t.Error("the wait would be shown")
		}
	})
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
