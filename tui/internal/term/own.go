package term

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/gdamore/tcell/v2/terminfo/dynamic"
	"golang.org/x/term"
)

// stopGrace is how long the program has to end by itself after a signal: more
// than it takes to say goodbye to a partner and then give up on the terminal.
const stopGrace = 10 * time.Second

// Present reports whether standard input and output are a terminal.
func Present() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

// OpenOwn takes over the terminal of standard input and output, and with it the
// process's signals. It must be closed.
func OpenOwn(look Look) (*Terminal, error) {
	if !Present() {
		return nil, errors.New("this needs a terminal, but input or output is redirected; run it in a terminal, or add --headless")
	}
	tty, err := openTty()
	if err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w", err)
	}
	resized := make(chan struct{}, 1)
	tty.NotifyResize(func() { nudge(resized) })
	o := &own{tty: tty, slowLine: slowLine(), continues: make(chan os.Signal, 1), closed: make(chan struct{})}
	t, err := open(Device{In: o, Out: o, Getenv: ownVariable, Size: o.size, Resized: resized, Interrupted: o.watchSignals()}, o, look)
	if err == nil {
		t.stderr = os.Stderr
	}
	return t, err
}

// own is the driver of this process's terminal. All that a process has only one
// of is used from here: standard input, the environment and signals.
type own struct {
	tty       tcell.Tty
	slowLine  bool
	watchdog  *watchdog
	continues chan os.Signal
	closed    chan struct{}
}

func ownVariable(name string) string {
	switch {
	case name == "NO_COLOR":
		return isolateTcell()
	case name == "TERM" && runtime.GOOS == "windows":
		return cmp.Or(os.Getenv(name), "xterm-256color")
	}
	return os.Getenv(name)
}

// Read takes a byte at a time on Windows, where tcell would wait 10 ms to see if
// a longer buffer could be filled.
func (o *own) Read(b []byte) (int, error) {
	if runtime.GOOS == "windows" {
		b = b[:1]
	}
	return o.tty.Read(b)
}

// Write waits for a slow line, so that pictures are skipped and not queued.
func (o *own) Write(b []byte) (int, error) {
	n, err := o.tty.Write(b)
	if o.slowLine && err == nil {
		awaitOutput()
	}
	return n, err
}

func (o *own) size() (w, h int) {
	// A serial line has no size, and tcell's guess is a row more than a VT100's.
	w, h, _ = term.GetSize(int(os.Stdout.Fd()))
	columns, _ := strconv.Atoi(os.Getenv("COLUMNS"))
	lines, _ := strconv.Atoi(os.Getenv("LINES"))
	return cmp.Or(w, columns), cmp.Or(h, lines)
}

// watchSignals returns a channel that a signal to stop closes.
func (o *own) watchSignals() <-chan struct{} {
	interrupted, ending := make(chan struct{}), make(chan os.Signal, 1)
	signal.Notify(ending, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(ending, syscall.SIGHUP)
	}
	notifyContinued(o.continues)
	go func() {
		defer signal.Stop(ending)
		select {
		case <-o.closed:
			return
		case <-ending:
			close(interrupted)
		}
		select {
		case <-o.closed:
		case <-time.After(stopGrace):
			os.Exit(1) // the game is saved as it goes, and the watchdog does the rest
		}
	}()
	return interrupted
}

func (*own) describe(name string) (terminfo.Terminfo, bool) {
	info, _, err := dynamic.LoadTerminfo(name)
	if err != nil {
		return terminfo.Terminfo{}, false
	}
	return *info, true
}

func (o *own) slow() bool                  { return o.slowLine }
func (*own) guarded() bool                 { return true }
func (*own) distant() bool                 { return os.Getenv("SSH_TTY") != "" }
func (o *own) continued() <-chan os.Signal { return o.continues }

func (o *own) take(leave string) error {
	o.watchdog = startWatchdog(leave)
	if err := o.tty.Start(); err != nil {
		o.watchdog.dismiss()
		return err
	}
	obeyFlowControl()
	return nil
}

// releaseWait bounds the change of modes, which some systems hold up until all
// output has been taken.
const releaseWait = time.Second

func (o *own) release(input <-chan []byte) {
	released := make(chan struct{})
	go func() {
		defer close(released)
		// These fail only if the terminal has gone, when nothing is left to restore.
		_ = o.tty.Drain()
		for range input { // until the reader has stopped
		}
		_ = o.tty.Stop()
	}()
	select {
	case <-released:
		o.watchdog.dismiss()
	case <-time.After(releaseWait): // the watchdog restores it when it can
	}
}

func (o *own) close(unsent []byte) {
	signal.Stop(o.continues)
	close(o.closed)
	if len(unsent) > 0 {
		deliverLater(unsent)
	}
}
