// Package term is a real terminal: it takes it over, sends it pictures, reads
// its keys, and gives it back however the program ends. It is the only package
// that knows tcell, which draws the cells; keys are decoded by package keys.
//
// One goroutine uses a Terminal, and it is not the one that runs the game. It
// never waits long for output: a terminal that is behind misses pictures.
package term

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Terminal is a Device, taken over.
type Terminal struct {
	Profile
	device  Device
	driver  driver
	started time.Time
	// stderr takes the parting words, if the terminal is this process's own.
	stderr io.Writer

	painter *Painter
	grid    *cell.Grid
	sender  *sender
	// skipped is set while the last picture is unsent, and ringing while a bell is.
	skipped, ringing bool
	shownAt          time.Duration

	// input is nil while the terminal is given back. Closing stopReading ends it.
	input       chan []byte
	stopReading chan struct{}
	decoder     keys.Decoder
	queue       []keys.Event
	lastInput   time.Duration
	timer       *time.Timer
	queries     queries
	mouse       mouse
}

// Open takes a terminal over. It must be closed.
func Open(d Device, look Look) (*Terminal, error) { return open(d, handedOver{}, look) }

func open(d Device, system driver, look Look) (*Terminal, error) {
	t := &Terminal{device: d, driver: system, started: time.Now(), timer: time.NewTimer(0)}
	var err error
	if t.Profile, err = identify(d.Getenv, system.describe); err != nil {
		system.close(nil)
		return nil, err
	}
	byteTime := t.byteTime(d.Baud)
	t.Slow = t.Slow || system.slow() || byteTime > 0
	if !system.guarded() {
		t.unguard()
	}
	t.painter = NewPainter(t.Profile, look)
	t.decoder.Patient = t.Slow || system.distant()
	t.sender = startSender(d.Out, byteTime)
	if err := t.take(); err != nil {
		t.Close("")
		return nil, fmt.Errorf("cannot take over the terminal: %w", err)
	}
	return t, nil
}

// Close gives the terminal back as it was found, and then prints any parting
// words. It may be called again.
func (t *Terminal) Close(parting string) {
	if t.painter == nil {
		return
	}
	last := t.leave()
	switch {
	case parting == "":
	case t.stderr != nil:
		defer fmt.Fprintln(t.stderr, parting)
	default:
		last += strings.Join(cell.Wrap(parting, t.grid.W), "\r\n") + "\r\n"
	}
	var unsent []byte
	if !t.giveBack(last) {
		unsent = []byte(last)
	}
	t.sender.stop()
	t.driver.close(unsent)
	t.painter.Close()
	t.painter = nil
}

func (t *Terminal) take() error {
	if err := t.driver.take(t.leave()); err != nil {
		return err
	}
	t.input, t.stopReading = make(chan []byte, 1), make(chan struct{})
	go read(t.device.In, t.input, t.stopReading)
	t.measure()
	t.sender.send([]byte(t.enter(t.grid.H)))
	t.survey()
	return nil
}

// giveBack undoes take, and reports whether the terminal took the last bytes.
func (t *Terminal) giveBack(last string) (sent bool) {
	if t.input == nil {
		return true
	}
	t.settle()
	t.sender.send([]byte(last))
	sent = t.awaitSent()
	close(t.stopReading)
	t.driver.release(t.input)
	t.input, t.mouse = nil, mouse{}
	t.queue = append(t.queue, t.decoder.LetGo()...)
	return sent
}

// read passes input on until it ends or is no longer wanted.
func read(in io.Reader, input chan<- []byte, stop <-chan struct{}) {
	defer close(input)
	var buf [4096]byte
	for {
		n, _ := in.Read(buf[:])
		if n == 0 {
			return
		}
		select {
		case input <- append([]byte(nil), buf[:n]...):
		case <-stop:
			return
		}
	}
}

// maxSide bounds the grid, whatever size the terminal claims.
const maxSide = 1000

// measure makes a new grid, so the next picture is sent whole.
func (t *Terminal) measure() {
	w, h := t.device.Size()
	side := func(n, usual int) int { return min(cmp.Or(max(n, 0), usual), maxSide) }
	t.grid = cell.NewGrid(side(w, cell.MinWidth), side(h, cell.MinHeight), t.Charset())
}

// Suspend gives the terminal back and stops the process, as Ctrl-Z does to other
// programs, and takes it over again once the process is continued. It does
// nothing if there is no shell to go back to, or the terminal takes no output.
func (t *Terminal) Suspend() {
	if suspend := t.driver.suspender(); suspend != nil && t.awaitSent() {
		t.giveBack(t.leave())
		suspend()
		t.resume()
	}
}

// signalLag is time for a signal sent along with SIGCONT to be noticed.
const signalLag = 50 * time.Millisecond

// resume takes the terminal afresh. If it does not, Wait reports an interrupt.
func (t *Terminal) resume() {
	t.giveBack(t.leave())
	select {
	case <-t.device.Interrupted:
		// A shell continues a stopped job only so that it can die.
	case <-time.After(signalLag):
		_ = t.take()
	}
}

// Now returns the time on the clock that pictures are drawn by.
func (t *Terminal) Now() time.Duration { return time.Since(t.started) }

// Size returns the terminal's width and height.
func (t *Terminal) Size() (w, h int) { return t.grid.W, t.grid.H }

// SetLook changes the look from the next picture on.
func (t *Terminal) SetLook(look Look) {
	before := t.painter.look.Glyphs
	if t.painter.SetLook(look); look.Glyphs != before && t.input != nil {
		t.survey()
		t.suitGrid()
	}
}

// Bell rings the bell along with the next picture.
func (t *Terminal) Bell() { t.ringing = true }

// On a slow line, pictures are slowGap apart, except for answerTime after a key.
const (
	slowGap    = 60 * time.Millisecond
	answerTime = 20 * time.Millisecond
)

// Show draws a picture and sends what has changed. It returns how soon to draw
// again even if nothing happens, or 0 for no need. If the terminal is still busy
// the picture is skipped, and Wait returns once it is free.
func (t *Terminal) Show(draw func(*cell.Grid)) (again time.Duration) {
	if now := t.Now(); t.Slow && t.painter.grid != nil && now > t.lastInput+answerTime {
		if rest := t.shownAt + slowGap - now; rest > 0 {
			return rest
		}
	}
	t.shownAt = t.Now()
	t.grid.Reset(t.Now())
	draw(t.grid)
	t.mouse.outdated = false
	t.paint()
	again, _ = t.grid.NextRedraw()
	return again
}

func (t *Terminal) paint() {
	if t.skipped = t.input == nil || !t.sender.idle(); t.skipped {
		return
	}
	changes := append(t.painter.Paint(t.grid), t.suitMouse()...)
	if t.ringing {
		changes, t.ringing = append(changes, '\a'), false
	}
	t.sender.send(changes)
}

// Repaint sends the whole of the last picture again, and waits until it has gone.
func (t *Terminal) Repaint() {
	t.painter.forget()
	if t.awaitSent() {
		t.paint()
		t.awaitSent()
	}
}
