package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/schloorp/schloorp/sim"
)

// program is a fresh build of Schloorp, in a home folder of its own.
type program struct{ home string }

func buildProgram(home string) (program, error) {
	build := exec.Command("go", "build", "-o", home, "./cmd/schloorp")
	build.Stderr = os.Stderr
	return program{home}, build.Run()
}

func (p program) command(args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.home, "schloorp"), args...)
	cmd.Dir = p.home
	cmd.Env = []string{"HOME=" + p.home, "LOGNAME=Player", "TERM=xterm-256color", "LANG=C.UTF-8"}
	return cmd
}

// play has the bots play a game for a time, and returns its export.
func (p program) play(game string, length time.Duration) (*cast, error) {
	const recording = "scene.schloorp"
	defer os.Remove(filepath.Join(p.home, recording))
	ticks := fmt.Sprint(int(length.Seconds()+1) * sim.TicksPerSecond)
	args := append([]string{"--seed", "1"}, strings.Fields(game)...) // so that a scene may give its own
	if said, err := p.command(append(args, "--bot", "--headless", "--ticks", ticks, "--record", recording)...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, said)
	}
	export := p.command("replay", recording, "--cast", "-")
	export.Stderr = os.Stderr
	text, err := export.Output()
	if err != nil {
		return nil, err
	}
	return parseCast(text)
}

// showTitle runs the menu until its last line has been drawn.
func (p program) showTitle(screen *vt.Emulator) error {
	cmd := p.command()
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: columns, Rows: rows})
	if err != nil {
		return err
	}
	defer terminal.Close()
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	for buf := make([]byte, 1<<16); !strings.Contains(screen.String(), "straight there"); {
		n, err := terminal.Read(buf)
		if err != nil {
			return fmt.Errorf("the menu did not appear: %w\n%s", cmd.Wait(), screen)
		}
		_, _ = screen.Write(buf[:n]) // an emulator takes any bytes
	}
	go io.Copy(io.Discard, terminal) //nolint:errcheck // it ends in an error when the program does
	_, err = terminal.WriteString("q")
	return errors.Join(err, cmd.Wait())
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
