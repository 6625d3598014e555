//go:build unix

package drive

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"github.com/creack/pty"
)

// openTerminal makes a pseudo-terminal to control cmd.
func openTerminal(cmd *exec.Cmd, columns, rows int) (ours, theirs *os.File, err error) {
	if ours, theirs, err = pty.Open(); err != nil {
		return nil, nil, fmt.Errorf("no pseudo-terminal: %w", err)
	}
	if err := pty.Setsize(theirs, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}); err != nil {
		ours.Close()
		theirs.Close()
		return nil, nil, err
	}
	cmd.Stdin, cmd.SysProcAttr = theirs, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	return ours, theirs, nil
}
