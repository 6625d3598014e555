//go:build linux

package openssh

import (
	"crypto/ed25519"
	"errors"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"github.com/schloorp/schloorp/cmd/internal/test/netns"
	"github.com/schloorp/schloorp/net/reach"
	"github.com/schloorp/schloorp/net/sshd"
)

func TestMain(m *testing.M) {
	netns.Enter()
	os.Exit(m.Run())
}

const port = 7447

// rig is a host, and a machine to call it from.
type rig struct {
	testing.TB
	host, guest *netns.Host
}

func newRig(t testing.TB) rig {
	hosts := netns.ForTest(t, 2).Hosts
	return rig{t, hosts[0], hosts[1]}
}

func (r rig) must(err error) {
	r.Helper()
	if errors.Is(err, exec.ErrNotFound) {
		r.Skip(err)
	} else if err != nil {
		r.Fatal(err)
	}
}

// listen starts a server, whose sessions last as long as it does.
func (r rig) listen() (server *sshd.Server, visits <-chan *sshd.Session) {
	_, key, _ := ed25519.GenerateKey(nil)
	sessions := make(chan *sshd.Session, 1)
	r.must(r.host.Do(func() (err error) {
		server, err = sshd.Listen(port, reach.Nearby, key, func(s *sshd.Session) error {
			sessions <- s
			<-s.Ending
			return nil
		})
		return err
	}))
	r.Cleanup(server.Close)
	return server, sessions
}

func (r rig) command() *exec.Cmd {
	cmd := exec.Command("ssh", "-F", "none", "-o", "UserKnownHostsFile=/dev/null", "-o", "StrictHostKeyChecking=no",
		"-o", "IdentityFile=none", "-o", "LogLevel=ERROR", "-p", "7447", r.host.Addr.String())
	cmd.Env = []string{"TERM=vt100"}
	return cmd
}

// call runs ssh on a line of that speed, such as unix.B9600, and returns the terminal's end.
func (r rig) call(speed uint32) *os.File {
	ours, theirs, err := pty.Open()
	r.must(err)
	defer theirs.Close()
	r.Cleanup(func() { ours.Close() })
	modes, err := unix.IoctlGetTermios(int(theirs.Fd()), unix.TCGETS)
	r.must(err)
	modes.Cflag = modes.Cflag&^unix.CBAUD | speed
	r.must(unix.IoctlSetTermios(int(theirs.Fd()), unix.TCSETS, modes))
	cmd := r.command()
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = theirs, theirs, theirs, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	r.must(r.guest.Start(cmd))
	r.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	return ours
}
