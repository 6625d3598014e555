// Package term is the real terminal: it takes it over, sends it pictures, reads
// its keys, and gives it back however the program ends. It is the only package
// that knows tcell, which draws the cells; keys are decoded by package keys.
//
// One goroutine uses a Terminal, and it is not the one that runs the game.
package term

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Terminal is the terminal of standard input and output, taken over.
type Terminal struct {
	Profile
	tty     tcell.Tty
	painter *Painter
	grid    *cell.Grid
	started time.Time

	keeper  *keeper
	engaged bool
	signals *signals
	resized chan struct{}

	decoder   keys.Decoder
	queue     []keys.Event
	lastInput time.Duration
	input     chan []byte
	timer     *time.Timer
}

// Present reports whether standard input and output are a terminal.
func Present() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

// Open takes the terminal over. It must be closed.
func Open(look Look) (*Terminal, error) {
	if !Present() {
		return nil, errors.New("this needs a terminal, but input or output is redirected; run it in a terminal, or add --headless")
	}
	profile, err := Identify(os.Getenv)
	if err != nil {
		return nil, err
	}
	profile.Slow = profile.Slow || slowLine()
	t := &Terminal{Profile: profile, started: time.Now(), resized: make(chan struct{}, 1), timer: time.NewTimer(0)}
	if t.tty, err = openTty(); err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w", err)
	}
	t.tty.NotifyResize(func() {
		select {
		case t.resized <- struct{}{}:
		default:
		}
	})
	if t.painter, err = NewPainter(profile, look); err != nil {
		return nil, err
	}
	t.signals = watchSignals()
	if err := t.engage(); err != nil {
		t.Close()
		return nil, fmt.Errorf("cannot take over the terminal: %w", err)
	}
	return t, nil
}

// Close gives the terminal back as it was found. It may be called again.
func (t *Terminal) Close() {
	if t.painter == nil {
		return
	}
	t.disengage()
	t.signals.stop()
	t.painter.Close()
	t.painter = nil
}

func (t *Terminal) engage() error {
	t.keeper = startKeeper(t.leave())
	if err := t.tty.Start(); err != nil {
		t.keeper.dismiss()
		return err
	}
	obeyFlowControl()
	t.engaged = true
	t.input = make(chan []byte, 1)
	go read(t.tty, t.input)
	t.write([]byte(t.enter()))
	t.painter.forget()
	t.measure()
	return nil
}

func (t *Terminal) disengage() {
	if !t.engaged {
		return
	}
	t.engaged = false
	t.write([]byte(t.leave()))
	// These fail only if the terminal has gone, when nothing is left to restore.
	_ = t.tty.Drain()
	for range t.input { // until the reader has stopped
	}
	_ = t.tty.Stop()
	t.keeper.dismiss()
	t.queue = append(t.queue, t.decoder.LetGo()...)
}

// read passes input on until the terminal is drained or has gone.
func read(tty io.Reader, input chan<- []byte) {
	defer close(input)
	var buf [4096]byte
	for {
		n, _ := tty.Read(buf[:])
		if n == 0 {
			return
		}
		input <- append([]byte(nil), buf[:n]...)
	}
}

// write ignores errors: a terminal that has gone is noticed by its reader.
func (t *Terminal) write(b []byte) {
	if len(b) > 0 {
		_, _ = t.tty.Write(b)
	}
}

// maxSide bounds the grid, whatever size the terminal claims.
const maxSide = 1000

func (t *Terminal) measure() {
	size, err := t.tty.WindowSize()
	// A serial line has no size, and tcell's guess is a row more than a VT100's.
	if _, rows, _ := term.GetSize(int(os.Stdout.Fd())); err != nil || rows == 0 && os.Getenv("LINES") == "" {
		size = tcell.WindowSize{Width: cell.MinWidth, Height: cell.MinHeight}
	}
	t.grid = cell.NewGrid(min(max(size.Width, 1), maxSide), min(max(size.Height, 1), maxSide), t.Charset)
}

// Suspend gives the terminal back and stops the process, as Ctrl-Z does to
// other programs, and takes it over again once the process is continued.
func (t *Terminal) Suspend() {
	t.disengage()
	t.signals.suspend()
	t.resume()
}

// signalLag is time for a signal sent along with SIGCONT to be noticed.
const signalLag = 50 * time.Millisecond

func (t *Terminal) resume() {
	t.disengage()
	select {
	case <-t.signals.interrupted:
		// A shell continues a stopped job only so that it can die.
	case <-time.After(signalLag):
		if t.engage() != nil {
			t.signals.interrupt()
		}
	}
}

// Now returns the time on the clock that pictures are drawn by.
func (t *Terminal) Now() time.Duration { return time.Since(t.started) }

// Size returns the terminal's width and height.
func (t *Terminal) Size() (w, h int) { return t.grid.W, t.grid.H }

// SetLook changes the look from the next picture on.
func (t *Terminal) SetLook(look Look) { t.painter.SetLook(look) }

// Bell rings the bell.
func (t *Terminal) Bell() { t.write([]byte{'\a'}) }

// Show draws a picture and sends what has changed. It returns how soon to draw
// again even if nothing happens, or 0 for no need.
func (t *Terminal) Show(draw func(*cell.Grid)) (again time.Duration) {
	t.grid.Reset(t.Now())
	draw(t.grid)
	t.write(t.painter.Paint(t.grid))
	if t.Slow {
		// Better to skip pictures than to queue them up behind the line.
		awaitOutput()
	}
	again, _ = t.grid.NextRedraw()
	return again
}

// Repaint sends the whole of the last picture again, and waits until it has gone.
func (t *Terminal) Repaint() {
	t.painter.forget()
	t.write(t.painter.Paint(t.grid))
	awaitOutput()
}
