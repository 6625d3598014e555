package visitor

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui"
	"github.com/schloorp/schloorp/tui/frame"
)

// The matches here are local, so that no socket is opened.
func TestAPanicInAVisitorsScreenEndsOnlyThatVisit(t *testing.T) {
	setup, err := games.Setup("wanderer", 1)
	if err != nil {
		t.Fatal(err)
	}
	local := func(opts match.Options) (*match.Match, error) { return match.Local(setup, opts) }
	door, err := Begin(match.Options{Name: "Ann", Store: store.None()}, local)
	if err != nil {
		t.Fatal(err)
	}
	guest, err := local(match.Options{Name: "Bob", Store: store.None()})
	if err != nil {
		t.Fatal(err)
	}

	keys, keyboard := io.Pipe()
	defer keyboard.Close()
	var sent strings.Builder
	resized, playing := make(chan struct{}, 1), false
	device := tui.Device{
		In: keys, Out: &sent, Resized: resized,
		Getenv: func(name string) string { return map[string]string{"TERM": "xterm-256color"}[name] },
		Size: func() (w, h int) {
			if playing {
				panic("no \x1b[2J size")
			}
			return 80, 24
		},
	}
	err = door.onScreen("Bob", device, func(term *tui.Terminal) error {
		playing = true
		resized <- struct{}{}
		return show(term, guest)
	})
	if !errors.Is(err, errCrashed) || guest.Frame().Phase != party.Ended || !strings.Contains(sent.String(), "\x1b[2J") {
		t.Errorf("the visit ended with %v, in phase %d, having sent %q", err, guest.Frame().Phase, &sent)
	}

	var f frame.Frame
	for len(f.Lines) == 0 && f.Phase != party.Ended {
		<-door.Changed()
		f = door.Frame()
	}
	if f.Phase != party.Running || !strings.HasPrefix(f.Lines[0].Text, "Bob's screen on ssh has crashed: no ") {
		t.Errorf("the host is in phase %d, and told %q", f.Phase, f.Lines)
	}
	door.Do(frame.Quit)
	if _, err := door.Wait(); err != nil || !strings.Contains(door.Crash(), "visit_test.go") || strings.Contains(door.Crash(), "\x1b") {
		t.Errorf("the host ended with %v, and printed %q", err, door.Crash())
	}
}
