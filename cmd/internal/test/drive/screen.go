package drive

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"
)

// The usual size of a terminal.
const (
	Columns = 80
	Rows    = 24
)

// Xterm is the usual Terminal. It reports no key releases.
const Xterm = "xterm-256color"

// terminal is an emulator at our end of a pseudo-terminal.
type terminal struct {
	keys   *os.File
	screen *vt.Emulator
}

func newTerminal(pty *os.File, columns, rows int) *terminal {
	t := &terminal{pty, vt.NewEmulator(columns, rows)}
	go io.Copy(pty, t.screen) //nolint:errcheck // its answers to queries, until either end closes
	return t
}

// close ends the answers. The emulator's own Close races with its Read.
func (t *terminal) close() {
	if answers, ok := t.screen.InputPipe().(io.Closer); ok {
		answers.Close()
	}
}

// watch is somebody waiting for a picture.
type watch struct {
	ok   func(picture string) bool
	seen chan time.Time
}

// output takes what a process writes.
type output struct{ *Process }

func (o output) Write(text []byte) (int, error) {
	time.Sleep(time.Duration(len(text)) * time.Duration(o.byteTime.Load()))
	arrived := time.Now()
	o.mu.Lock()
	defer o.mu.Unlock()
	o.written = append(o.written, text...)
	if o.terminal != nil {
		_, _ = o.terminal.screen.Write(text) // An emulator takes any bytes.
	}
	o.look(arrived)
	return len(text), nil
}

func (p *Process) look(now time.Time) {
	if len(p.watches) == 0 {
		return
	}
	picture := p.picture()
	p.watches = slices.DeleteFunc(p.watches, func(w *watch) bool {
		ok := w.ok(picture)
		if ok {
			w.seen <- now
		}
		return ok
	})
}

func (p *Process) picture() string {
	if p.terminal == nil {
		return string(p.written)
	}
	return p.terminal.screen.String()
}

// Picture is the text on the screen or, without a terminal, all that was written.
func (p *Process) Picture() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.picture()
}

// Written is every byte of standard output and standard error so far.
func (p *Process) Written() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return string(p.written)
}

// Send types on the process's terminal.
func (p *Process) Send(keys string) error {
	if _, err := p.terminal.keys.WriteString(keys); err != nil {
		return p.failure(err)
	}
	return nil
}

// Throttle has the terminal take so long over each byte from now on.
func (p *Process) Throttle(byteTime time.Duration) { p.byteTime.Store(int64(byteTime)) }

// Scribble puts text on the screen behind the program's back.
func (p *Process) Scribble(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, _ = p.terminal.screen.WriteString(text) // An emulator takes any bytes.
}

// Watch shows ok the picture now and after every change, until it says yes; ok must
// not call the Process. The function returned waits for that, and tells when the
// bytes that made the picture were read.
func (p *Process) Watch(what string, ok func(picture string) bool) (wait func() (time.Time, error)) {
	w := &watch{ok, make(chan time.Time, 1)}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.watches = append(p.watches, w)
	p.look(time.Now())
	return func() (time.Time, error) {
		select {
		case at := <-w.seen:
			return at, nil
		case <-time.After(p.patience):
			return time.Time{}, p.failure(fmt.Errorf("never showed %s", what))
		case <-p.ended:
			if len(w.seen) > 0 {
				return <-w.seen, nil
			}
			return time.Time{}, p.failure(fmt.Errorf("ended (%v) without showing %s", p.cmd.ProcessState, what))
		}
	}
}

// Until waits for a picture that ok accepts.
func (p *Process) Until(what string, ok func(picture string) bool) error {
	_, err := p.Watch(what, ok)()
	return err
}

// Expect waits for a picture with the text in it.
func (p *Process) Expect(text string) error { return p.Until(fmt.Sprintf("%q", text), Shows(text)) }

// Shows accepts a picture with the text in it.
func Shows(text string) func(picture string) bool {
	return func(picture string) bool { return strings.Contains(picture, text) }
}

// At returns the character at a place in a picture that has no wide ones.
func At(picture string, column, row int) rune {
	if lines := strings.Split(picture, "\n"); row >= 0 && row < len(lines) {
		if line := []rune(lines[row]); column >= 0 && column < len(line) {
			return line[column]
		}
	}
	return ' '
}
