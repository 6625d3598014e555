//go:build linux

package tui

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

const childVariable = "SCHLOORP_TEST_ECHO"

// TestMain lets the test binary be the program in a pseudo-terminal.
func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		// Under nohup the children would inherit its ignoring of SIGHUP, which a handler undoes.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
		os.Exit(m.Run())
	}
	t, err := Open(Settings{})
	if err == nil {
		err = t.run(&echoScreen{})
		t.Close()
	}
	fmt.Fprintln(os.Stderr, "ended:", err)
}

// echoScreen lists the keys that it gets, and ends or crashes on some.
type echoScreen struct {
	heard []string
	done  bool
}

func (s *echoScreen) Done() bool         { return s.done }
func (s *echoScreen) Release(k keys.Key) { s.heard = append(s.heard, k.String()+"^") }
func (s *echoScreen) LookAway()          {}

func (s *echoScreen) Key(ev keys.Event) {
	s.heard = append(s.heard, ev.Key.String())
	switch ev.Key {
	case 'q':
		s.done = true
	case '!':
		go panic("in another goroutine")
	case '#':
		new(sync.Mutex).Unlock()
	}
}

func (s *echoScreen) Draw(g *cell.Grid) {
	g.Text(0, 0, fmt.Sprintf("ready %dx%d, %d keys", g.W, g.H, len(s.heard)), cell.Plain)
	g.Text(0, 1, "["+strings.Join(s.heard[max(len(s.heard)-20, 0):], " ")+"]", cell.Plain)
}

// session is a command in a pseudo-terminal, and what it has shown.
type session struct {
	t        *testing.T
	cmd      *exec.Cmd
	pty, tty *os.File
	modes    unix.Termios

	mu     sync.Mutex
	sent   []byte
	screen *vt.Emulator
}

// start runs the echo screen, or the given command.
func start(t *testing.T, kind string, w, h uint16, command ...string) *session {
	t.Helper()
	t.Parallel()
	s := &session{t: t, screen: vt.NewEmulator(120, 100)}
	var err error
	if s.pty, s.tty, err = pty.Open(); err != nil {
		t.Skipf("no pseudo-terminal: %v", err)
	}
	s.resize(w, h)
	s.modes = s.currentModes()
	if len(command) == 0 {
		command = os.Args[:1]
	}
	s.cmd = exec.Command(command[0], command[1:]...)
	s.cmd.Env = []string{childVariable + "=1", "TERM=" + kind, "LC_ALL=C", "GORACE=atexit_sleep_ms=0", "GOCOVERDIR=" + t.TempDir()}
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = s.tty, s.tty, s.tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: len(command) > 1}
	if err := s.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		_ = s.cmd.Wait()
		s.tty.Close()
		s.pty.Close()
		s.screen.InputPipe().(io.Closer).Close()
	})
	go s.listen()
	go io.Copy(s.pty, s.screen) //nolint:errcheck // its answers to queries
	return s
}

func (s *session) listen() {
	buf := make([]byte, 4096)
	for {
		n, err := s.pty.Read(buf)
		if err != nil {
			return
		}
		s.mu.Lock()
		s.sent = append(s.sent, buf[:n]...)
		_, _ = s.screen.Write(buf[:n])
		s.mu.Unlock()
	}
}

func (s *session) resize(w, h uint16) {
	if err := pty.Setsize(s.tty, &pty.Winsize{Cols: w, Rows: h}); err != nil {
		s.t.Fatal(err)
	}
}

func (s *session) currentModes() unix.Termios {
	modes, err := unix.IoctlGetTermios(int(s.tty.Fd()), unix.TCGETS)
	if err != nil {
		s.t.Fatal(err)
	}
	return *modes
}

func (s *session) send(input string) {
	if _, err := s.pty.WriteString(input); err != nil {
		s.t.Fatal(err)
	}
}

func (s *session) until(what string, ok func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		s.mu.Lock()
		reached, sent := ok(), s.sent
		s.mu.Unlock()
		if reached {
			return
		}
		if time.Now().After(deadline) {
			s.t.Fatalf("never saw %s in %q", what, sent)
		}
	}
}

func (s *session) expect(text string) {
	s.t.Helper()
	s.until(text, func() bool { return strings.Contains(s.screen.String(), text) })
}

func (s *session) expectRestored() {
	s.t.Helper()
	s.until("the terminal restored", func() bool {
		sent := string(s.sent)
		for on, off := range map[string]string{"\x1b[>31u": "\x1b[<u", "?1049h": "?1049l", "?25l": "?25h", "\x1b=": "\x1b>", "?7l": "?7h", "?2004h": "?2004l"} {
			if strings.LastIndex(sent, on) >= strings.LastIndex(sent, off) {
				return false
			}
		}
		return s.currentModes() == s.modes
	})
}

func TestRawBytesBecomeKeys(t *testing.T) {
	for name, c := range map[string]struct{ kind, input, want string }{
		"NumLock on":         {"vt100", "24680", "[2 4 6 8 0]"},
		"NumLock off":        {"xterm", "\x1b[B\x1bOD\x1b[C\x1bOA\x1b[2~", "[down left right up insert]"},
		"application keypad": {"vt100", "\x1bOr\x1bOt\x1bOv\x1bOx\x1bOp\x1bOM", "[2 4 6 8 0 return]"},
		"Ctrl-W":             {"vt100", "\x17", "[ctrl-w]"},
		"lone Esc":           {"xterm", "\x1b", "[esc]"},
		"kitty":              {"xterm-256color", "\x1b[?31u\x1b[100;129u\x1b[A\x1b[100;129:3u\x1b[O", "[d up d^ up^]"},
		"a long paste":       {"xterm", strings.Repeat("hjkl", 5000), "20000 keys"},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, c.kind, 80, 24)
			s.expect("ready")
			s.send(c.input)
			s.expect(c.want)
		})
	}
}

func TestTheTerminalIsRestoredOnEveryWayOut(t *testing.T) {
	for name, c := range map[string]struct {
		input  string
		signal syscall.Signal
		want   string
	}{
		"quit":        {input: "q", want: "ended: <nil>"},
		"Ctrl-C":      {input: "\x03", want: "ended: interrupted"},
		"SIGTERM":     {signal: syscall.SIGTERM, want: "ended: interrupted"},
		"SIGHUP":      {signal: syscall.SIGHUP, want: "ended: interrupted"},
		"SIGKILL":     {signal: syscall.SIGKILL},
		"panic":       {input: "!", want: "panic: in another goroutine"},
		"fatal error": {input: "#", want: "unlock of unlocked mutex"},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, "xterm-256color", 80, 24)
			s.expect("ready")
			if s.currentModes() == s.modes {
				t.Fatal("the terminal was never made raw")
			}
			s.send(c.input)
			_ = s.cmd.Process.Signal(c.signal)
			var exit *exec.ExitError
			if err := s.cmd.Wait(); err != nil && !errors.As(err, &exit) {
				t.Fatal(err)
			}
			if c.signal != syscall.SIGKILL && s.currentModes() != s.modes {
				t.Error("the process ended before the terminal was restored")
			}
			s.expectRestored()
			s.until(c.want, func() bool { return strings.Contains(string(s.sent), c.want) })
		})
	}
}

func TestCtrlZGivesTheTerminalBackUntilContinued(t *testing.T) {
	s := start(t, "xterm-256color", 80, 24, "/bin/sh", "-mc", `"$0"; echo stopped; read -r line; fg`, os.Args[0])
	s.expect("ready")
	s.send("a\x1a")
	s.expect("stopped")
	s.expectRestored()
	s.send("\n")
	s.expect("[a]")
	s.send("b")
	s.expect("[a b]")
}

func TestASuspendedGameCanBeKilled(t *testing.T) {
	s := start(t, "xterm-256color", 80, 24, "/bin/sh", "-mc", `"$0"; kill %1; bg; wait`, os.Args[0])
	s.expect("ready")
	s.send("\x1a")
	s.expect("ended: interrupted")
	s.expectRestored()
}

func TestResizing(t *testing.T) {
	s := start(t, "xterm", 80, 24)
	s.expect("ready 80x24")
	for _, step := range []struct {
		w, h uint16
		want string
	}{{60, 20, "too small: 60x20"}, {100, 30, "ready 100x30"}} {
		s.resize(step.w, step.h)
		_ = s.cmd.Process.Signal(syscall.SIGWINCH)
		s.expect(step.want)
	}
}

func TestASerialLineWithNoSizeIs80By24(t *testing.T) {
	start(t, "vt100", 0, 0).expect("ready 80x24")
}

func TestAWindowThatIsTooSmallAtTheStartWaitsToBeEnlarged(t *testing.T) {
	s := start(t, "xterm-256color", 79, 24)
	s.expect("too small: 79x24")
	s.resize(80, 24)
	_ = s.cmd.Process.Signal(syscall.SIGWINCH)
	s.expect("ready 80x24")
}

func TestAnUnknownKindOfTerminalPlays(t *testing.T) {
	s := start(t, "one-from-next-year", 80, 24)
	s.expect("ready")
	s.send("\x1b[A")
	s.expect("[up]")
}

// flow stops or starts the terminal's output.
func (s *session) flow(action int) {
	if err := unix.IoctlSetInt(int(s.tty.Fd()), unix.TCXONC, action); err != nil {
		s.t.Fatal(err)
	}
}

func TestAStuckTerminalDoesNotKeepTheProgramFromEnding(t *testing.T) {
	for name, end := range map[string]func(*session){
		"Ctrl-C":  func(s *session) { s.send("\x03") },
		"SIGTERM": func(s *session) { _ = s.cmd.Process.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, "xterm-256color", 80, 24)
			s.expect("ready")
			s.flow(unix.TCOOFF)
			s.send("a")
			end(s)
			if err := s.cmd.Wait(); err != nil || s.currentModes() != s.modes {
				t.Errorf("it ended with %v, and modes %+v", err, s.currentModes())
			}
			s.flow(unix.TCOON)
			s.expectRestored()
			s.expect("ended: interrupted")
		})
	}
}

func TestSIGHUPStaysIgnoredIfItWasAtTheStart(t *testing.T) {
	s := start(t, "xterm-256color", 80, 24, "/bin/sh", "-c", `trap '' HUP; exec "$0"`, os.Args[0])
	s.expect("ready")
	_ = s.cmd.Process.Signal(syscall.SIGHUP)
	s.send("a")
	s.expect("[a]")
	s.send("q")
	s.expect("ended: <nil>")
}

func TestNoTerminalIsRefused(t *testing.T) {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), childVariable+"=1")
	if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), "needs a terminal") {
		t.Errorf("got %q", out)
	}
}
