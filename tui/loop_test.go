package tui

import (
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// form lists the keys that it gets, and takes text between two quotes.
type form struct {
	heard  string
	typing bool
}

func (f *form) Done() bool         { return false }
func (f *form) Typing() bool       { return f.typing }
func (f *form) Draw(g *cell.Grid)  { g.Text(0, 0, "◆", cell.Plain) }
func (f *form) LookAway()          {}
func (f *form) Release(k keys.Key) { f.heard += k.String() + "^" }

func (f *form) Key(ev keys.Event) {
	switch {
	case ev.Key == '"':
		f.typing = !f.typing
	case f.typing:
		f.heard += string(ev.Text)
	default:
		f.heard += ev.Key.String()
	}
}

// lockedWriter lets a test read what a timer may write to next.
type lockedWriter struct {
	io.Writer
	mu *sync.Mutex
}

func (w lockedWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.Writer.Write(p)
}

// serve shows a form on a device.
func serve(t *testing.T, s Settings) (*form, func(input string) (picture string)) {
	f := &form{}
	return f, onDevice(t, s, func(terminal *Terminal) { _ = terminal.run(f) })
}

// onDevice runs a job with a terminal. The function returned types, and gives the picture.
func onDevice(t *testing.T, s Settings, job func(*Terminal)) func(input string) (picture string) {
	in, keyboard := io.Pipe()
	var mu sync.Mutex
	screen := vt.NewEmulator(cell.MinWidth, cell.MinHeight)
	go io.Copy(keyboard, screen) //nolint:errcheck // its answers to queries
	terminal, err := OpenDevice(Device{
		In: in, Out: lockedWriter{screen, &mu}, Size: func() (w, h int) { return 0, 0 },
		Getenv: func(name string) string { return map[string]string{"TERM": "xterm-256color"}[name] },
	}, s)
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		job(terminal)
		terminal.Close()
		screen.InputPipe().(io.Closer).Close()
	}()
	t.Cleanup(func() { keyboard.Close() })
	synctest.Wait()
	return func(input string) string {
		if input != "" {
			_, _ = io.WriteString(keyboard, input)
		}
		synctest.Wait()
		mu.Lock()
		defer mu.Unlock()
		return screen.String()
	}
}

const russianL = "\x1b[1076::108;;1076u"

func TestWhatAScreenHears(t *testing.T) {
	const paste, pressAndRelease = "\x1b[200~for all\x1b[201~", "\x1b[?31u\x1b[97u\x1b[97;1:3u"
	for name, c := range map[string]struct {
		settings    Settings
		input, want string
	}{
		"a paste only as text":      {input: paste + `x"` + paste, want: "xfor all"},
		"the base key, or the text": {input: russianL + `"` + russianL, want: "lд"},
		"a key that is bound":       {Settings{Keys: Keys{"ogre": {"solo": {"fire": {"д"}}}}}, russianL, "д"},
		"releases":                  {input: pressAndRelease, want: "aa^"},
		"none if latched":           {Settings{Controls: "latched"}, pressAndRelease, "a"},
		"always if held":            {Settings{Controls: "held"}, "a", "aa^"},
	} {
		synctest.Test(t, func(t *testing.T) {
			f, send := serve(t, c.settings)
			if send(c.input); f.heard != c.want {
				t.Errorf("%s: heard %q, want %q", name, f.heard, c.want)
			}
		})
	}
}

func TestTheGlyphsSetting(t *testing.T) {
	for glyphs, want := range map[string]string{"": "◆", "unicode": "◆", "ascii": "%"} {
		synctest.Test(t, func(t *testing.T) {
			if _, send := serve(t, Settings{Glyphs: glyphs}); !strings.HasPrefix(send(""), want) {
				t.Errorf("%q draws\n%s", glyphs, send(""))
			}
		})
	}
}

func TestALayoutThatCannotPlayIsExplainedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, send := serve(t, Settings{})
		advised := func(input string) bool { return strings.Contains(send(input), "Latin keyboard layout") }
		if advised(`é"д"` + russianL) {
			t.Error("it objects to an accent, to text, or to a key that works")
		}
		if !advised("д") {
			t.Error("it says nothing")
		}
		if time.Sleep(layoutAdviceTime); advised("") || advised("ц") {
			t.Error("it goes on saying so")
		}
	})
}

func TestAnyWindowThatIsTooSmallSaysWhatItNeeds(t *testing.T) {
	for w := len("80x24"); w < 100; w++ {
		for _, h := range []int{1, 2, 3, 5, 23} {
			g := cell.NewGrid(w, h, cell.ASCII)
			if drawTooSmall(g); !strings.Contains(g.String(), "80x24") {
				t.Fatalf("at %dx%d it shows\n%s", w, h, g)
			}
		}
	}
}
