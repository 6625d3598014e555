package term

import (
	"io"
	"os"

	"github.com/gdamore/tcell/v2/terminfo"
)

// Device is a terminal that is handed over, such as an ssh session's. Nothing
// that it says is trusted, and one process may serve many at once.
//
// Nobody can restore it if this process dies or the line is cut. So between pictures it
// is in no special mode, and reports no key releases, focus or pastes.
type Device struct {
	// In and Out carry raw bytes, and either may wait for ever. The end of In is
	// an interrupt. The caller closes them once the Terminal is closed.
	In  io.Reader
	Out io.Writer
	// Getenv gives TERM, the locale and NO_COLOR.
	Getenv func(name string) string
	// Size gives the columns and rows, or 0 for what is not known.
	Size func() (w, h int)
	// Baud is the speed that the terminal claims for its line, or 0 if it is not known.
	Baud int
	// Resized gets a value when Size has changed. It may be nil.
	Resized <-chan struct{}
	// Interrupted is closed when the program is to stop. It may be nil.
	Interrupted <-chan struct{}
}

// A driver does for a Device whatever needs the operating system.
type driver interface {
	// describe looks up a kind of terminal in the system's database.
	describe(name string) (terminfo.Terminfo, bool)
	// slow reports whether the terminal is on a slow line.
	slow() bool
	// distant reports whether a network lies between, which may split a sequence.
	distant() bool
	// guarded reports whether there is a way to restore the terminal when things go wrong.
	guarded() bool
	// take makes the terminal raw. If the process dies, it is to be sent leave.
	take(leave string) error
	// release undoes take. It ends the Read of a reader, which then closes input.
	release(input <-chan []byte)
	// suspender returns what stops the program until it is continued, or nil if
	// there is no shell to go back to.
	suspender() func()
	// continued gets a value when the program goes on after anything stopped it.
	continued() <-chan os.Signal
	// close is the last call. It is given what the terminal has not taken.
	close(unsent []byte)
}

// handedOver is the driver of a Device that is only what its fields say.
type handedOver struct{}

func (handedOver) describe(string) (terminfo.Terminfo, bool) { return terminfo.Terminfo{}, false }
func (handedOver) slow() bool                                { return false }
func (handedOver) distant() bool                             { return true }
func (handedOver) guarded() bool                             { return false }
func (handedOver) take(string) error                         { return nil }
func (handedOver) release(<-chan []byte)                     {}
func (handedOver) suspender() func()                         { return nil }
func (handedOver) continued() <-chan os.Signal               { return nil }
func (handedOver) close([]byte)                              {}
