package term

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// remote is a Terminal together with the emulator at the other end of its Device.
// It is for use under synctest, which also shows that no goroutine is left.
type remote struct {
	*Terminal
	t        *testing.T
	keyboard *io.PipeWriter
	resized  chan struct{}
	stop     chan struct{}
	w, h     int

	mu     sync.Mutex
	screen *vt.Emulator
	sent   string
	// jam, if not nil, holds up every write until it is closed.
	jam chan struct{}
}

// guarded is a driver that lets a terminal be put in every mode.
type guarded struct{ handedOver }

func (guarded) guarded() bool { return true }

func connect(t *testing.T, env string, w, h int) *remote {
	t.Helper()
	return connectBy(t, guarded{}, env, w, h, 0)
}

func connectBy(t *testing.T, system driver, env string, w, h, baud int) *remote {
	t.Helper()
	r := &remote{t: t, w: w, h: h, screen: vt.NewEmulator(120, 50), resized: make(chan struct{}, 1), stop: make(chan struct{})}
	var in io.Reader
	in, r.keyboard = io.Pipe()
	go io.Copy(io.Discard, r.screen) //nolint:errcheck // a test types any answer itself
	var err error
	size := func() (int, int) { return r.w, r.h }
	r.Terminal, err = open(Device{In: in, Out: r, Getenv: environment(env), Size: size, Baud: baud, Resized: r.resized, Interrupted: r.stop}, system, Look{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		r.Close("")
		r.setJam(false)
		r.keyboard.Close()
		r.screen.InputPipe().(io.Closer).Close()
	})
	synctest.Wait()
	return r
}

func (r *remote) Write(b []byte) (int, error) {
	r.mu.Lock()
	jam := r.jam
	r.mu.Unlock()
	if jam != nil {
		<-jam
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sent += string(b)
	return r.screen.Write(b)
}

func (r *remote) setJam(on bool) {
	r.mu.Lock()
	if r.jam != nil {
		close(r.jam)
	}
	if r.jam = nil; on {
		r.jam = make(chan struct{})
	}
	r.mu.Unlock()
	synctest.Wait()
}

func (r *remote) show(text string) {
	r.Show(func(g *cell.Grid) { g.Text(0, 0, text, cell.Red) })
	synctest.Wait()
}

func (r *remote) topLine() string {
	line, _, _ := strings.Cut(r.screen.String(), "\n")
	return strings.TrimSpace(line)
}

// press types some bytes, and returns the first key that they make.
func (r *remote) press(input string) keys.Key {
	go io.WriteString(r.keyboard, input) //nolint:errcheck // it is missed below
	r.Wait(nil, time.Second)
	ev, _ := r.NextKey()
	return ev.Key
}

func TestOneProcessServesTwoTerminals(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := connect(t, xterm, 100, 30), connect(t, vt100, 0, 0)
		a.show("Zoë")
		b.show("Zoë")
		if a.topLine() != "Zoë" || b.topLine() != "Zoe" || !strings.Contains(a.sent, "38;5;203;") || !vt100Only.MatchString(b.sent) {
			t.Errorf("they were sent %.200q and %q", a.sent, b.sent)
		}
		if ka, kb := a.press("a"), b.press("\x1bOA"); ka != 'a' || kb != keys.Up {
			t.Errorf("they heard %v and %v", ka, kb)
		}

		a.w, a.h = 1<<30, 40
		a.resized <- struct{}{}
		a.Wait(nil, 0)
		if a.grid.W != maxSide || a.grid.H != 40 || b.grid.W != 80 || b.grid.H != 24 {
			t.Errorf("their sizes are %v and %v", a.grid.Bounds(), b.grid.Bounds())
		}

		close(a.stop)
		if a.Wait(nil, 0) != Interrupted || b.Wait(nil, time.Second) != Stirred {
			t.Error("the interrupt did not go to one terminal alone")
		}
		a.Close("Goodbye\a.")
		b.Suspend()
		if b.show("on"); !strings.HasSuffix(a.sent, "\x1b[?1049l\x1b[23;0;0tGoodbye.\r\n") || b.topLine() != "on" {
			t.Errorf("one ended on %q, and the other shows %q", a.sent[len(a.sent)-40:], b.topLine())
		}
		if b.keyboard.Close(); b.Wait(nil, 0) != Interrupted {
			t.Error("the end of input is not an interrupt")
		}
	})
}

func TestKeysAreHeardAndPicturesSkippedWhileNothingIsRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := connect(t, xterm, 80, 24)
		r.setJam(true)
		for _, text := range []string{"first", "QQQ", "last"} {
			r.Bell()
			r.show(text)
			if k := r.press("p"); k != 'p' {
				t.Fatalf("heard %v", k)
			}
		}
		if r.Now() != 0 {
			t.Errorf("the keys waited %v", r.Now())
		}
		r.setJam(false)
		r.Wait(nil, 0) // which must return, for the last picture to be drawn again
		if r.show("last"); r.topLine() != "last" || strings.Contains(r.sent, "Q") || strings.Count(r.sent, "\a") != 2 {
			t.Errorf("it shows %q, after %d bells", r.topLine(), strings.Count(r.sent, "\a"))
		}
	})
}

func TestNothingWaitsLongForAStuckTerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := connect(t, xterm, 80, 24)
		r.press("\x1b[?31u\x1b[2;5R")
		r.setJam(true)
		r.show("x")
		r.Repaint()
		if r.Close("bye"); r.Now() > 3*time.Second {
			t.Errorf("a repaint and closing took %v", r.Now())
		}
	})
}

func TestAStrangersTERMIsNeverACommandOrAPath(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "infocmp"), []byte("#!/bin/sh\n: >\"$0.ran\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	before := len(builtIn())
	for _, name := range []string{"wezterm", "xterm-88color-256color", "-A/tmp", "../x", "\x1b[2J", strings.Repeat("x", 9999)} {
		p, err := Identify(environment("TERM=" + name))
		if err != nil || !terminalName.MatchString(p.Name) {
			t.Errorf("%.20q is called %.20q, %v", name, p.Name, err)
		}
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 || len(builtIn()) != before {
		t.Errorf("infocmp was run, or a description kept: %v", files)
	}
}

func TestThisProcesssEnvironmentDecidesNothingForAnotherTerminal(t *testing.T) {
	cmd := exec.Command(os.Args[0], "-test.run=TestThemes|TestAVT100GetsNothingThatItLacks")
	cmd.Env = append(os.Environ(), "NO_COLOR=1", "LC_ALL=C", "TERM=dumb", "COLORTERM=truecolor", "RUNEWIDTH_EASTASIAN=1", "LINES=1", "COLUMNS=1")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestSymbolsSuitTheTerminalUnlessTheUserSays(t *testing.T) {
	for _, c := range []struct {
		env          string
		glyphs       Glyphs
		answer, want string
	}{
		{xterm, Suitable, "\x1b[2;5R", "▒─ Zoë 山"},
		{xterm, Suitable, "", "▒─ Zoë 山"},
		{xterm, Suitable, "\x1b[2;9R", "#- Zoë 山"},
		{xterm, Unicode, "\x1b[2;9R", "▒─ Zoë 山"},
		{xterm, ASCII, "\x1b[2;5R", "#- Zoe ??"},
		{xterm + " LC_ALL=C", Unicode, "", "▒─ Zoë 山"},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := connect(t, c.env, 80, 24)
			r.show("▒─ Zoë 山")
			if k := r.press(c.answer + "x"); k != 'x' {
				t.Errorf("the answer was taken for %v", k)
			}
			r.SetLook(Look{Glyphs: c.glyphs})
			synctest.Wait()
			if r.show("▒─ Zoë 山"); r.topLine() != c.want {
				t.Errorf("%+v: it shows %q", c, r.topLine())
			}
		})
	}
}

func TestNothingThatTheTerminalSendsIsLeftForTheShell(t *testing.T) {
	const lag = 700 * time.Millisecond
	for name, c := range map[string]struct{ early, late string }{
		"the first answers":           {"", "\x1b[?31u\x1b[2;5R"},
		"the release of the last key": {"\x1b[?31u\x1b[2;5R\x1b[113u", "\x1b[113;1:3u\x1b[2;1R"},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := connect(t, xterm, 80, 24)
			if c.early != "" {
				r.press(c.early)
			}
			time.AfterFunc(lag, func() { _, _ = io.WriteString(r.keyboard, c.late) })
			if r.Close(""); r.Now() != lag {
				t.Errorf("%s came after %v, and it closed after %v", name, lag, r.Now())
			}
		})
	}
}

func TestATerminalThatNeverAnswersIsNotWaitedForLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := connect(t, xterm, 80, 24)
		time.Sleep(answerWait)
		if r.Close(""); r.Now() != answerWait {
			t.Errorf("it closed after %v", r.Now())
		}
	})
}

func TestASlowLineIsSentNoMoreThanItCarries(t *testing.T) {
	for _, c := range []struct {
		env   string
		baud  int
		paced bool
	}{{vt100, 9600, true}, {xterm, 19200, true}, {xterm, 9600, false}, {xterm, 38400, false}, {xterm, 0, false}} {
		synctest.Test(t, func(t *testing.T) {
			const seconds, picture = 60, 1000
			r := connectBy(t, handedOver{}, c.env, 80, 24, c.baud)
			for i := range seconds * 10 {
				r.Show(func(g *cell.Grid) {
					for y := range 4 {
						g.Text(0, y, strings.Repeat(string(rune('a'+i%26)), 80), cell.Plain)
					}
				})
				time.Sleep(time.Second / 10)
			}
			synctest.Wait()
			carried := seconds * c.baud / 10
			if paced := len(r.sent) > carried/2 && len(r.sent) < carried+picture; paced != c.paced || r.Slow != c.paced {
				t.Errorf("%+v: %d bytes were sent, and it is slow: %v", c, len(r.sent), r.Slow)
			}
		})
	}
}

func TestASlowLineGetsFewerPicturesButAKeysAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := connect(t, vt100, 80, 24)
		time.Sleep(time.Second)
		drawn := 0
		count := func(*cell.Grid) { drawn++ }
		r.Show(count)
		time.Sleep(slowGap / 3)
		if again := r.Show(count); drawn != 1 || again != slowGap-slowGap/3 {
			t.Errorf("%d were drawn, and the next is due in %v", drawn, again)
		}
		r.press("p")
		if r.Show(count); drawn != 2 {
			t.Error("a key's picture was held back")
		}
	})
}
