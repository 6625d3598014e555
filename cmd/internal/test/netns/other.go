//go:build !linux

package netns

import (
	"errors"
	"net/netip"
	"os/exec"
)

var errNotLinux = errors.New("only Linux has network namespaces")

// Enter does nothing on this system.
func Enter() {}

type wires struct{ fabric fabric }

func newWires() (*wires, error)                       { return nil, errNotLinux }
func (*wires) plug(*port, string, netip.Prefix) error { return errNotLinux }
func (*wires) close()                                 {}
func inNewNamespace(<-chan func()) error              { return errNotLinux }
func dieWithThread(*exec.Cmd)                         {}
