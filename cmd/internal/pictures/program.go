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

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/settings"
	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
	"github.com/schloorp/schloorp/tui/frame"
)

// play has the bots play a scene's game, and returns what a terminal is sent of the scene.
func (s *scene) play(p drive.Program) (*cast, error) {
	dir, err := os.MkdirTemp(p.Dir, "scene")
	if err != nil {
		return nil, err
	}
	recording := filepath.Join(dir, "scene.schloorp")
	ticks := fmt.Sprint(int((s.at+s.length).Seconds()+1) * sim.TicksPerSecond)
	args := append([]string{"--seed", "1"}, strings.Fields(s.game)...) // so that a scene may give its own
	game, err := p.Start(drive.Options{}, append(args, "--bot", "--headless", "--ticks", ticks, "--record", recording)...)
	if err != nil {
		return nil, err
	}
	if err := game.Wait(); err != nil {
		return nil, err
	}
	if s.cue != nil {
		if s.at, err = s.cue.find(recording); err != nil {
			return nil, err
		}
	}
	var text bytes.Buffer
	err = s.studio.Cast(&text, settings.Default(), func(each func(frame.Frame) error) error {
		return match.Frames(recording, func(f frame.Frame) error {
			if now := timeOf(f.Tick); now < s.at-runUp || now > s.at+s.length {
				return nil
			}
			return each(f)
		})
	})
	if err != nil {
		return nil, err
	}
	return parseCast(text.Bytes())
}

// runUp is how much of a game is drawn before a scene: enough for the camera to settle.
const runUp = 20 * time.Second

// opening runs the program until the last words of its first screen have been drawn.
func opening(lastWords string, args ...string) func(drive.Program, tui.Studio) (*vt.Emulator, error) {
	return func(p drive.Program, st tui.Studio) (*vt.Emulator, error) {
		run, err := p.Start(drive.Options{Terminal: st.Term, Columns: st.Width, Rows: st.Height}, args...)
		if err != nil {
			return nil, err
		}
		defer run.Kill()
		if err := run.Expect(lastWords); err != nil {
			return nil, err
		}
		screen := newScreen(st.Width, st.Height)
		_, err = screen.WriteString(run.Written())
		return screen, err
	}
}

func showDrawings(_ drive.Program, st tui.Studio) (*vt.Emulator, error) {
	text, rows, err := st.Sheet(settings.Default())
	if err != nil {
		return nil, err
	}
	screen := newScreen(st.Width, rows)
	_, err = screen.Write(text)
	return screen, err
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
