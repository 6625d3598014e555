// Package tui is Schloorp's face: keys in, cells out. A Terminal shows the
// menus, and plays a Match through the view of its game. It knows no network,
// and no files but those that the editor edits.
//
// It exports only what joins it to the rest of the program: a Match and a
// Catalog, which the caller provides, and the values that they trade in.
package tui

import (
	"errors"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/term"
)

// ErrInterrupted means Ctrl-C, a signal to stop, or the terminal going away.
// The caller should close the Terminal and end the program.
var ErrInterrupted = errors.New("interrupted")

// Terminal is a user's terminal, taken over until Close. One goroutine uses it.
type Terminal struct {
	device      *term.Terminal
	settings    Settings
	notices     []string
	interrupted bool
	lastBell    time.Duration
	lastKey     time.Duration
	layout      layoutAdvice
	// parting is why the last match ended, until the user has been told.
	parting string
}

// Device is a terminal that is handed over, such as an ssh session's: its bytes
// in and out, its size, its variables and its interrupt. One process may serve
// many at once.
type Device = term.Device

// Open takes over the terminal of standard input and output.
func Open(s Settings) (*Terminal, error) {
	return newTerminal(s, term.OpenOwn)
}

// OpenDevice takes over a terminal that is not this process's own. It is fit for a
// shell after any picture, so it reports no key releases, and play on it is latched.
func OpenDevice(d Device, s Settings) (*Terminal, error) {
	return newTerminal(s, func(look term.Look) (*term.Terminal, error) { return term.Open(d, look) })
}

func newTerminal(s Settings, open func(term.Look) (*term.Terminal, error)) (*Terminal, error) {
	device, err := open(s.look())
	if err != nil {
		return nil, err
	}
	t := &Terminal{device: device, lastBell: -bellGap}
	t.Apply(s)
	return t, nil
}

func fits(w, h int) bool { return w >= cell.MinWidth && h >= cell.MinHeight }

// Close gives the terminal back as it was found. It may be called again.
func (t *Terminal) Close() { t.device.Close(t.parting) }

// Apply changes the settings from the next picture on.
func (t *Terminal) Apply(s Settings) {
	t.settings = s
	t.device.SetLook(s.look())
	t.device.SetKeyboard(s.keyboard())
}

// Notice leaves a line of news to be shown when play next starts.
func (t *Terminal) Notice(text string) { t.notices = append(t.notices, text) }
