// Package tui is Schloorp's face: keys in, cells out. A Terminal shows the
// menus, and plays a Match through the view of its game. It knows no network,
// and no files but those that the editor edits.
//
// It exports only what joins it to the rest of the program: a Match and a
// Backend, which the caller implements, and the values that they trade in.
package tui

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/term"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// ErrInterrupted means Ctrl-C, a signal to stop, or the terminal going away.
// The caller should close the Terminal and end the program.
var ErrInterrupted = errors.New("interrupted")

// Terminal is the user's terminal, taken over until Close. One goroutine uses it.
type Terminal struct {
	device      *term.Terminal
	settings    Settings
	notices     []string
	interrupted bool
	lastBell    time.Duration
	// parting is why the last match ended, until the user has been told.
	parting string
}

// Open takes over the terminal of standard input and output.
func Open(s Settings) (*Terminal, error) {
	device, err := term.Open(s.look())
	if err != nil {
		return nil, err
	}
	t := &Terminal{device: device, settings: s, lastBell: -bellGap}
	if w, h := device.Size(); !fits(w, h) {
		t.Close()
		return nil, fmt.Errorf("the terminal is too small: it is %dx%d, and must be at least %dx%d; make the window bigger or the font smaller",
			w, h, cell.MinWidth, cell.MinHeight)
	}
	return t, nil
}

func fits(w, h int) bool { return w >= cell.MinWidth && h >= cell.MinHeight }

// Close gives the terminal back as it was found. It may be called again.
func (t *Terminal) Close() {
	t.device.Close()
	if t.parting != "" {
		fmt.Fprintln(os.Stderr, t.parting)
		t.parting = ""
	}
}

// Apply changes the settings from the next picture on.
func (t *Terminal) Apply(s Settings) {
	t.settings = s
	t.device.SetLook(s.look())
}

// Notice leaves a line of news to be shown when play next starts.
func (t *Terminal) Notice(text string) { t.notices = append(t.notices, text) }

// realTime is a screen whose world goes on while nobody is looking.
type realTime interface {
	release(keys.Key)
	// lookAway says that the screen is about to be out of sight.
	lookAway()
}

// run shows a screen until it is done. A screen may run another from its Key.
func (t *Terminal) run(s view.Screen) error {
	live, _ := s.(view.Live)
	for !t.interrupted && !s.Done() {
		if ev, ok := t.device.NextKey(); ok {
			t.deliver(s, ev)
			continue
		}
		again := t.device.Show(func(g *cell.Grid) { drawFitting(s, g) })
		var changed <-chan struct{}
		if live != nil {
			changed = live.Changed()
		}
		if s.Done() {
			break
		}
		switch t.device.Wait(changed, again) {
		case term.Changed:
			live.Update()
		case term.Interrupted:
			t.interrupted = true
		case term.Stirred:
		}
	}
	if t.interrupted {
		return ErrInterrupted
	}
	return nil
}

// pauseLead is time for a pause to reach the partner before the process stops.
const pauseLead = 150 * time.Millisecond

func (t *Terminal) deliver(s view.Screen, ev keys.Event) {
	game, running := s.(realTime)
	switch {
	case ev.Kind == keys.Release:
		if running {
			game.release(ev.Key)
		}
	case ev.Key == keys.Ctrl|'c':
		t.interrupted = true
	case ev.Key == keys.Ctrl|'z':
		if running {
			game.lookAway()
			time.Sleep(pauseLead)
		}
		t.device.Suspend()
	case ev.Key == keys.Ctrl|'l' && !running:
		t.device.Repaint()
	case fits(t.device.Size()):
		s.Key(ev)
	}
}

func drawFitting(s view.Screen, g *cell.Grid) {
	if fits(g.W, g.H) {
		s.Draw(g)
		return
	}
	if game, running := s.(realTime); running {
		game.lookAway()
	}
	text := fmt.Sprintf("The window is too small: %dx%d.\nMake it at least %dx%d to go on.", g.W, g.H, cell.MinWidth, cell.MinHeight)
	g.Paragraph(g.Bounds().Center(cell.Width(text)/2+2, len(cell.Wrap(text, g.W))+1), text, cell.Warning)
}

// console is what the play screen needs of a Terminal.
type console interface {
	now() time.Duration
	held() bool
	slow() bool
	bell()
	repaint()
	keyOverrides() Keys
	saveKeys(Keys) error
}

// bellGap keeps a burst of events from ringing without end.
const bellGap = 250 * time.Millisecond

func (t *Terminal) now() time.Duration { return t.device.Now() }
func (t *Terminal) held() bool         { return t.device.Held() }
func (t *Terminal) slow() bool         { return t.device.Slow }
func (t *Terminal) repaint()           { t.device.Repaint() }
func (t *Terminal) keyOverrides() Keys { return t.settings.Keys }

func (t *Terminal) bell() {
	if t.settings.Bell && t.now()-t.lastBell >= bellGap {
		t.lastBell = t.now()
		t.device.Bell()
	}
}

func (t *Terminal) saveKeys(k Keys) error {
	t.settings.Keys = k
	if t.settings.SaveKeys == nil {
		return nil
	}
	return t.settings.SaveKeys(k)
}
