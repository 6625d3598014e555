//go:build unix && !linux

package term

import "os"

// crashPipe returns a plain pipe, so the watchdog may finish a moment after the
// user's shell has come back.
func crashPipe() (r, w *os.File, err error) { return os.Pipe() }
