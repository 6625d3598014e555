package tui

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/menu"
)

// echoBackend answers each call with an error that spells it.
type echoBackend struct {
	Backend
	prefs Preferences
}

func (*echoBackend) Play(p Plan) error                  { return fmt.Errorf("play %v", p) }
func (*echoBackend) Resume(f string, c Company) error   { return fmt.Errorf("resume %s %d", f, c) }
func (*echoBackend) Replay(f string, at sim.Tick) error { return fmt.Errorf("replay %s %d", f, at) }
func (*echoBackend) Export(f, cast string) error        { return fmt.Errorf("export %s %s", f, cast) }
func (*echoBackend) Join(g LANGame, watch bool) error   { return fmt.Errorf("join %s %t", g.ID, watch) }
func (*echoBackend) Edit(f string) error                { return fmt.Errorf("edit %s", f) }
func (*echoBackend) Diagnose() (string, error)          { return "well", nil }

func (b *echoBackend) Preferences() (Preferences, error)  { return b.prefs, nil }
func (b *echoBackend) SetPreferences(p Preferences) error { b.prefs = p; return nil }

func TestABackendIsGivenEachChoice(t *testing.T) {
	plan := func(c Company) string { return fmt.Sprint("play ", Plan{Company: c}) }
	for want, choice := range map[string]Choice{
		"play {ogre 0 1 mine 3}": PlayChoice{Game: "ogre", Seating: sim.Seating{sim.Person}, Access: Anybody, Levels: "mine", Start: 3},
		plan(SharedKeyboard):     PlayChoice{Seating: sim.Seating{sim.Person, sim.Person}},
		plan(BotPartner):         PlayChoice{Seating: sim.Seating{sim.Person, sim.Computer}},
		plan(BotsOnly):           PlayChoice{Seating: sim.Seating{sim.Computer, sim.Computer}},
		plan(Hosted):             PlayChoice{Seating: sim.Seating{sim.Person, sim.Peer}},
		"resume f 0":             ResumeChoice{File: "f"},
		"resume f 4":             ResumeChoice{File: "f", Host: true},
		"replay f 9":             ReplayChoice{File: "f", From: 9},
		"export f c":             ExportChoice{File: "f", Cast: "c"},
		"join g true":            JoinChoice{Game: LANGame{ID: "g"}, Watch: true},
		"edit f":                 EditChoice{File: "f"},
	} {
		if got := runOn(&echoBackend{}, choice); got == nil || got.Error() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	var report strings.Builder
	if err := runOn(&echoBackend{}, DiagnoseChoice{Report: &report}); err != nil || report.String() != "well" {
		t.Errorf("got %q, %v", &report, err)
	}
}

func (*echoBackend) Browse(ctx context.Context, found func([]LANGame)) {
	found([]LANGame{{ID: "free", Host: "Bob", Joinable: true}, {ID: "full", Host: "Cy"}})
	<-ctx.Done()
}

func TestPickLANGameRunsTheOneGameThatIsPicked(t *testing.T) {
	for _, c := range []struct {
		watch       bool
		input, want string
	}{
		{false, "\r", "join free false"},
		{false, "w", "join free true"},
		{false, "j\r", "join full true"},
		{true, "\r", "join free true"},
		{false, "hadq", "<nil>"}, // It leads to no other page.
		{false, "\x03", "interrupted"},
	} {
		synctest.Test(t, func(t *testing.T) {
			ended := make(chan error, 1)
			send := onDevice(t, Settings{}, func(terminal *Terminal) { ended <- terminal.PickLANGame(&echoBackend{}, c.watch) })
			if picture := send(""); !strings.Contains(picture, "Bob") || !strings.Contains(picture, "Cy") {
				t.Errorf("it shows\n%s", picture)
			}
			send(c.input)
			if got := fmt.Sprint(<-ended); got != c.want {
				t.Errorf("%q gives %s, want %s", c.input, got, c.want)
			}
			time.Sleep(time.Minute) // for the terminal to be given back
		})
	}
}

func TestABackendKeepsItsPreferences(t *testing.T) {
	b := &echoBackend{prefs: Preferences{Name: "Ann", Bell: true, File: "f"}}
	c := catalogOf(b)
	for name, value := range map[string]string{"theme": "amber", "bell": "off", "blink": "on"} {
		if err := c.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	options, file, _ := c.Settings()
	got := file
	for _, o := range options {
		got += " " + o.Value
	}
	if got != "f Ann amber off on" || !b.prefs.Blink {
		t.Errorf("got %q from %+v", got, b.prefs)
	}
}

func TestEverySettingHasAKeyOfItsOwn(t *testing.T) {
	var hotkeys menu.Hotkeys
	taken := "qjk" // the menu's own
	for _, game := range views() {
		taken += string(rune(hotkeys.Take(game.Title)))
	}
	for _, s := range AllSettings() {
		if strings.ContainsRune(taken, s.Key) {
			t.Errorf("%s has the key %c, which is taken", s.Name, s.Key)
		}
		taken += string(s.Key)
	}
}
