package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAPlayerWhoseTerminalIsStuckCanPauseAndBeStopped(t *testing.T) {
	h := newHouse(t)
	ada, bob := h.knock()
	h.must(ada.Send("y"))
	h.expect("link", ada, bob)

	tty, err := os.OpenFile(fmt.Sprintf("/proc/%d/fd/1", bob.Pid()), os.O_RDWR|syscall.O_NOCTTY, 0)
	h.must(err)
	defer tty.Close()
	h.must(unix.IoctlSetInt(int(tty.Fd()), unix.TCXONC, unix.TCOOFF))
	defer unix.IoctlSetInt(int(tty.Fd()), unix.TCXONC, unix.TCOON) //nolint:errcheck // only after a failure
	h.press(ada, "\x1b[A", "@▲")                                   // which leaves a picture waiting for Bob's terminal
	h.must(bob.Send("p"))
	h.expect("Bob paused the game", ada)

	h.must(syscall.Kill(bob.Pid(), syscall.SIGTERM))
	h.expect("Bob has left", ada)
	h.must(unix.IoctlSetInt(int(tty.Fd()), unix.TCXONC, unix.TCOON))
	tty.Close()
	h.must(bob.Wait())
	if h.verify(bob).Tick == 0 || !strings.Contains(bob.Picture(), "Saved.") {
		t.Errorf("the game was not saved:\n%s", bob.Picture())
	}
}

func TestAHeadlessHostUnderNohupOutlivesAHangUp(t *testing.T) {
	h := newHouse(t)
	said, stderr, err := os.Pipe()
	h.must(err)
	defer said.Close()
	host := exec.Command("nohup", program.Path(), "host", "ogre", "--open", "--headless", "--bot", "--ticks", "30")
	host.Env, host.Stderr = []string{"HOME=" + t.TempDir()}, stderr
	h.must(h.free[0].Start(host))
	defer host.Process.Kill() //nolint:errcheck // it has usually ended
	h.free = h.free[1:]
	stderr.Close()
	_, err = said.Read(make([]byte, 1)) // it is hosting, so it has set up its signals
	h.must(err)

	h.must(host.Process.Signal(syscall.SIGHUP))
	if r := h.result(h.start("", "join", "--headless", "--bot", "--ticks", "30")); r.Tick != 30 {
		t.Errorf("the guest ended on %+v", r)
	}
	h.must(host.Wait())
}
