package tui

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"testing"

	"github.com/charmbracelet/x/vt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

// botFrames plays so many ticks of MONSTA with a bot.
func botFrames(t *testing.T, ticks sim.Tick) func(func(frame.Frame) error) error {
	rules := monsta.Rules()
	setup := sim.Setup{Game: rules.Name, Version: rules.Version, Seed: 7, Difficulty: "Novice"}
	game, err := rules.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	bot := rules.NewBot(0, 1)
	return func(each func(frame.Frame) error) error {
		f := frame.Frame{Phase: party.Running, Role: frame.Replay, Setup: &setup, Game: game, Seating: sim.Seating{sim.Peer}, Players: [sim.MaxSeats]frame.Player{{Name: "Ann", Occupied: true}}}
		for f.Tick = 1; f.Tick <= ticks; f.Tick++ {
			f.Events = game.Step(sim.Inputs{bot.Next(game, nil), sim.Absent})
			if err := each(f); err != nil {
				return err
			}
		}
		return nil
	}
}

func TestACastPlaysBackAsTheGame(t *testing.T) {
	var file bytes.Buffer
	if err := Cast(&file, Settings{Blink: true}, botFrames(t, 3*sim.TicksPerSecond+30)); err != nil {
		t.Fatal(err)
	}
	lines := json.NewDecoder(&file)
	var header castHeader
	if err := lines.Decode(&header); err != nil || header.Version != 2 || header.Width != 80 || header.Height != 24 {
		t.Fatalf("the header is %+v, %v", header, err)
	}
	screen, last := vt.NewEmulator(header.Width, header.Height+10), 0.0
	for lines.More() {
		var at float64
		var kind, text string
		if err := lines.Decode(&[]any{&at, &kind, &text}); err != nil || kind != "o" || at < last {
			t.Fatalf("after %v s comes %q at %v s, %v", last, kind, at, err)
		}
		last = at
		_, _ = screen.WriteString(text)
	}
	if !regexp.MustCompile(`Novice +00:03`).MatchString(screen.String()) {
		t.Errorf("the cast ends on\n%s", screen)
	}
	if at := screen.CursorPosition(); at.X != 0 || at.Y != header.Height {
		t.Errorf("the cursor is left at %v, not below the picture", at)
	}
	if want := 3.5 + castTail.Seconds(); last < want || last > want+0.1 {
		t.Errorf("the cast lasts %v s, want %v", last, want)
	}
}

func TestACastReportsAFailureToWrite(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	if err := Cast(w, Settings{}, botFrames(t, 2)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
