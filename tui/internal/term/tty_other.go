//go:build !linux

package term

import "github.com/gdamore/tcell/v2"

// Only on Linux is a serial line told from any other terminal.

func openTty() (tcell.Tty, error) { return tcell.NewDevTty() }

func slowLine() bool { return false }

func obeyFlowControl() {}

func awaitOutput() {}
