//go:build linux

package main

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const asProgram = "SCHLOORP_TEST_AS_PROGRAM"

// TestMain lets the test binary be the program in a pseudo-terminal.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// visit runs the program, and takes turns to wait for a text and to type. The
// last keys must end it.
func visit(t *testing.T, line string, script ...string) {
	t.Helper()
	cmd := exec.Command(testBinary, strings.Fields(line)...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "TERM=xterm-256color", "LC_ALL=C.UTF-8")
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Skip("cannot run in a pseudo-terminal:", err)
	}
	defer terminal.Close()
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	screen := vt.NewEmulator(80, 24)
	go func() { _, _ = io.Copy(io.Discard, screen) }()
	for buf := make([]byte, 1<<16); len(script) > 0; script = script[2:] {
		for last := ""; !strings.Contains(screen.String(), script[0]); {
			if now := screen.String(); strings.TrimSpace(now) != "" {
				last = now // the program clears the screen as it ends
			}
			n, err := terminal.Read(buf)
			if err != nil {
				t.Fatalf("%q never appeared (%v):\n%s", script[0], cmd.Wait(), last)
			}
			_, _ = screen.Write(buf[:n])
		}
		_, _ = terminal.WriteString(script[1])
	}
	go func() { _, _ = io.Copy(io.Discard, terminal) }()
	if err := cmd.Wait(); err != nil {
		t.Fatal(err)
	}
}

var testBinary, _ = os.Executable()

func TestAnEveningInTheMenu(t *testing.T) {
	inEmptyHome(t)
	write(t, "pack/screen.1", corridor)
	write(t, "pack/screen.2", strings.Replace(corridor, "Corridor", "Cellar", 1))
	visit(t, "",
		"Every game is saved", "sn\x15Zoë\rq",
		"You are Zoë", "wfpack\r",
		"screen 1 of 2", "p",
		"Corridor", "lll\r",
		"2/2", "q",
		"Save and quit", "q",
		"screen 2 of 2", "q",
		"Wanderer, screen 2", "h",
		"watch the replay", "qc\r",
		"Cellar", "\x03",
	)
	if scores := succeed(t, "scores").stdout; !strings.Contains(scores, "Zoë") {
		t.Errorf("the scores are:\n%s", scores)
	}
	visit(t, "wanderer --screens pack", "Cellar", "\x03")
	if r := result(t, "wanderer --screens pack --headless --ticks 1"); r.Level != 1 {
		t.Errorf("a script began on screen %d", r.Level)
	}
}
