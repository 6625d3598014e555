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
	"github.com/schloorp/schloorp/tui/internal/term"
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
