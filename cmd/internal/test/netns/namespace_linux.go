package netns

import (
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"runtime"
	"syscall"

	"golang.org/x/sys/unix"
)

const entered = "SCHLOORP_NETNS_ENTERED"

// Enter lets an ordinary user make LANs. Call it first in main or TestMain. If this
// process may not make network namespaces, it runs the program again inside a user
// namespace, with the same arguments, and exits as that does. If that is forbidden
// too, it returns, and [New] will fail.
func Enter() {
	allowed := make(chan bool)
	onOwnThread(func() { allowed <- unix.Unshare(unix.CLONE_NEWNET) == nil })
	if <-allowed || os.Getenv(entered) != "" {
		return
	}
	self, err := os.Executable()
	if err != nil {
		return
	}
	again := exec.Command(self, os.Args[1:]...)
	again.Stdin, again.Stdout, again.Stderr = os.Stdin, os.Stdout, os.Stderr
	again.Env = append(os.Environ(), entered+"=1")
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  unix.CLONE_NEWUSER,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
	}
	dieWithThread(again)
	runtime.LockOSThread()
	if again.Start() == nil {
		_ = again.Wait() // The exit code says it all.
		os.Exit(again.ProcessState.ExitCode())
	}
	runtime.UnlockOSThread()
}

// inNewNamespace starts a thread in a network namespace of its own, which runs what
// comes on the channel and ends when that is closed.
func inNewNamespace(work <-chan func()) error {
	ready := make(chan error)
	onOwnThread(func() {
		if err := unix.Unshare(unix.CLONE_NEWNET); err != nil {
			ready <- fmt.Errorf("make a network namespace: %w", err)
			return
		}
		// An IPv6 address is otherwise unusable for its first second or two.
		_ = os.WriteFile("/proc/sys/net/ipv6/conf/default/accept_dad", []byte("0"), 0)
		err := bringUp("lo", netip.Prefix{})
		if ready <- err; err == nil {
			for f := range work {
				f()
			}
		}
	})
	return <-ready
}

// dieWithThread has the kernel kill cmd when the thread that starts it ends.
func dieWithThread(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
}
