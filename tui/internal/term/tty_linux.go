package term

import (
	"os"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// openTty prefers standard input's terminal, which may not be the controlling one.
func openTty() (tcell.Tty, error) {
	if tty, err := tcell.NewDevTtyFromDev("/dev/stdin"); err == nil {
		return tty, nil
	}
	return tcell.NewDevTty()
}

// slowLine reports whether the terminal is on a line of 19,200 baud or less.
func slowLine() bool {
	modes, err := unix.IoctlGetTermios(unix.Stdout, unix.TCGETS)
	return err == nil && modes.Cflag&unix.CBAUD != unix.B0 && modes.Cflag&unix.CBAUD <= unix.B19200
}

// obeyFlowControl lets a terminal on a slow line say that it is falling behind,
// as a VT100 does, which raw mode would take for keys.
func obeyFlowControl() {
	if modes, err := unix.IoctlGetTermios(unix.Stdout, unix.TCGETS); err == nil && slowLine() {
		modes.Iflag |= unix.IXON
		_ = unix.IoctlSetTermios(unix.Stdout, unix.TCSETS, modes)
	}
}

// awaitOutput waits until all that was written has gone down the line.
func awaitOutput() {
	for unix.IoctlSetInt(unix.Stdout, unix.TCSBRK, 1) == unix.EINTR { //nolint:revive // trying again
	}
}

// crashPipe returns a pipe that holds one write at a time. The runtime writes
// its report in many small pieces, so a crashing process cannot end, and the
// user's shell cannot come back to a raw terminal, until the watchdog has done.
func crashPipe() (r, w *os.File, err error) {
	var fds [2]int
	if unix.Pipe2(fds[:], unix.O_CLOEXEC|unix.O_DIRECT) != nil {
		return os.Pipe()
	}
	_, _ = unix.FcntlInt(uintptr(fds[1]), unix.F_SETPIPE_SZ, 1)
	return os.NewFile(uintptr(fds[0]), "crash"), os.NewFile(uintptr(fds[1]), "crash"), nil
}
