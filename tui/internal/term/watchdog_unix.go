//go:build unix

package term

import (
	"io"
	"os"
	"os/exec"
	"runtime/debug"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// A watchdog restores the terminal if this process dies without doing so. No
// recover can catch a panic in a library's goroutine, a fatal error of the
// runtime or SIGKILL, so it is a child process. It sleeps on a pipe that gets
// the runtime's crash report, and wakes at the first of that or at end of file.
type watchdog struct {
	child *exec.Cmd
	pipe  *os.File
	// deferred takes standard error while that would be written over the picture,
	// and stderr is the real one meanwhile.
	deferred *os.File
	stderr   int
}

// watchdogScript has the terminal on 3 and 4, and says on 1 when it is ready. The
// first line of a fatal error is not part of the report, and is found on 5.
const watchdogScript = `trap '' HUP INT QUIT TERM TSTP TTOU
PATH=$PATH:/bin:/usr/bin
modes=$(stty -g <&3)
echo
first=$(dd bs=4096 count=1 2>/dev/null)
[ "$first" = dismissed ] && exit
printf %s "$1" >&4
stty "$modes" <&3
grep '^fatal error' >&2 2>/dev/null <&5
printf %s "$first" >&2
exec cat >&2`

// startWatchdog returns nil if there can be none, which is no reason not to play.
func startWatchdog(leave string) *watchdog {
	r, w, err := crashPipe()
	if err != nil {
		return nil
	}
	defer r.Close()
	dog := &watchdog{child: exec.Command("/bin/sh", "-c", watchdogScript, "schloorp-watchdog", leave), pipe: w}
	dog.child.Stdin, dog.child.ExtraFiles = r, []*os.File{os.Stdin, os.Stdout}
	var deferred *os.File
	if term.IsTerminal(unix.Stderr) {
		if dog.deferred, deferred = scratchFile(); deferred != nil {
			defer deferred.Close()
			dog.child.Stderr, dog.child.ExtraFiles = os.Stderr, append(dog.child.ExtraFiles, dog.deferred)
		}
	}
	ready, err := dog.child.StdoutPipe()
	if err != nil || dog.child.Start() != nil {
		dog.dismiss()
		return nil
	}
	if _, err := ready.Read(make([]byte, 1)); err != nil || debug.SetCrashOutput(w, debug.CrashOptions{}) != nil {
		dog.dismiss()
		return nil
	}
	if deferred != nil {
		if dog.stderr, err = unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 0); err == nil {
			_ = unix.Dup2(int(deferred.Fd()), unix.Stderr)
		}
	}
	return dog
}

// scratchFile returns the two ends of a file that has no name, or neither.
func scratchFile() (r, w *os.File) {
	w, err := os.CreateTemp("", "schloorp-stderr-")
	if err != nil {
		return nil, nil
	}
	defer os.Remove(w.Name())
	if r, err = os.Open(w.Name()); err != nil {
		w.Close()
		return nil, nil
	}
	return r, w
}

// dismiss ends a watchdog without its doing anything, and shows what was written
// to standard error in its time.
func (dog *watchdog) dismiss() {
	if dog == nil {
		return
	}
	if dog.stderr > 0 {
		_ = unix.Dup2(dog.stderr, unix.Stderr)
		_ = unix.Close(dog.stderr)
	}
	if dog.deferred != nil {
		_, _ = io.Copy(os.Stderr, dog.deferred)
		dog.deferred.Close()
	}
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	_, _ = dog.pipe.WriteString("dismissed")
	dog.pipe.Close()
	_ = dog.child.Wait()
}
