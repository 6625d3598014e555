package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/sim"
)

// play has the bots play a game for a time, and returns its export.
func play(p drive.Program, game string, length time.Duration) (*cast, error) {
	dir, err := os.MkdirTemp(p.Dir, "scene")
	if err != nil {
		return nil, err
	}
	recording, export := filepath.Join(dir, "scene.schloorp"), filepath.Join(dir, "scene.cast")
	ticks := fmt.Sprint(int(length.Seconds()+1) * sim.TicksPerSecond)
	args := append([]string{"--seed", "1"}, strings.Fields(game)...) // so that a scene may give its own
	for _, args := range [][]string{
		append(args, "--bot", "--headless", "--ticks", ticks, "--record", recording),
		{"replay", recording, "--cast", export},
	} {
		step, err := p.Start(drive.Options{}, args...)
		if err != nil {
			return nil, err
		}
		if err := step.Wait(); err != nil {
			return nil, err
		}
	}
	text, err := os.ReadFile(export)
	if err != nil {
		return nil, err
	}
	return parseCast(text)
}

// showTitle runs the menu until its last line has been drawn.
func showTitle(p drive.Program, screen *vt.Emulator) error {
	menu, err := p.Start(drive.Options{Terminal: drive.Xterm})
	if err != nil {
		return err
	}
	defer menu.Kill()
	if err := menu.Expect("straight there"); err != nil {
		return err
	}
	_, err = screen.WriteString(menu.Written())
	return err
}

// cast is what is left to play of an asciicast.
type cast []output

type output struct {
	seconds float64
	text    string
}

func parseCast(text []byte) (*cast, error) {
	_, events, _ := bytes.Cut(text, []byte("\n"))
	var c cast
	for line := range bytes.Lines(events) {
		var o output
		if err := json.Unmarshal(line, &[]any{&o.seconds, new(string), &o.text}); err != nil {
			return nil, err
		}
		c = append(c, o)
	}
	return &c, nil
}

func (c *cast) playTo(at time.Duration, screen *vt.Emulator) {
	for ; len(*c) > 0 && (*c)[0].seconds <= at.Seconds(); *c = (*c)[1:] {
		_, _ = screen.WriteString((*c)[0].text) // an emulator takes any bytes
	}
}
