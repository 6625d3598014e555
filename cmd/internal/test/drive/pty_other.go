//go:build !unix

package drive

import (
	"errors"
	"os"
	"os/exec"
)

func openTerminal(*exec.Cmd, int, int) (ours, theirs *os.File, err error) {
	return nil, nil, errors.New("this system has no pseudo-terminals")
}
