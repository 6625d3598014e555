//go:build unix

package term

import (
	"os"
	"os/exec"
	"runtime/debug"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// A keeper restores the terminal if this process dies without doing so. No
// recover can catch a panic in a library's goroutine, a fatal error of the
// runtime or SIGKILL, so it is a child process. It sleeps on a pipe that gets
// the runtime's crash report, and wakes at the first of that or at end of file.
type keeper struct {
	child *exec.Cmd
	pipe  *os.File
	// stderr is the real standard error while it is set aside, or else -1.
	stderr int
}

// keeperScript has the terminal on 3 and 4, and says on 1 when it is ready.
const keeperScript = `trap '' HUP INT QUIT TERM TSTP TTOU
PATH=$PATH:/bin:/usr/bin
modes=$(stty -g <&3)
echo
first=$(dd bs=4096 count=1 2>/dev/null)
[ "$first" = dismissed ] && exit
printf %s "$1" >&4
stty "$modes" <&3
printf %s "$first" >&2
exec cat >&2`

// startKeeper returns nil if there can be none, which is no reason not to play.
func startKeeper(leave string) *keeper {
	r, w, err := crashPipe()
	if err != nil {
		return nil
	}
	defer r.Close()
	k := &keeper{child: exec.Command("/bin/sh", "-c", keeperScript, "schloorp-keeper", leave), pipe: w, stderr: -1}
	k.child.Stdin, k.child.ExtraFiles = r, []*os.File{os.Stdin, os.Stdout}
	onScreen := term.IsTerminal(unix.Stderr)
	if onScreen {
		k.child.Stderr = os.Stderr
	}
	ready, err := k.child.StdoutPipe()
	if err != nil || k.child.Start() != nil {
		w.Close()
		return nil
	}
	if _, err := ready.Read(make([]byte, 1)); err != nil || debug.SetCrashOutput(w, debug.CrashOptions{}) != nil {
		k.dismiss()
		return nil
	}
	if onScreen {
		k.setStderrAside()
	}
	return k
}

// setStderrAside keeps stray messages off the picture, and leaves the keeper to
// print a crash report once, where it can be read.
func (k *keeper) setStderrAside() {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return
	}
	defer null.Close()
	if saved, err := unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 0); err == nil {
		k.stderr = saved
		_ = unix.Dup2(int(null.Fd()), unix.Stderr)
	}
}

// dismiss ends a keeper without its doing anything.
func (k *keeper) dismiss() {
	if k == nil {
		return
	}
	if k.stderr >= 0 {
		_ = unix.Dup2(k.stderr, unix.Stderr)
		_ = unix.Close(k.stderr)
	}
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	_, _ = k.pipe.WriteString("dismissed")
	k.pipe.Close()
	_ = k.child.Wait()
}
