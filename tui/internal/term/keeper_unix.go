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

// A keeper restores the terminal if this process dies without doing so. No
// recover can catch a panic in a library's goroutine, a fatal error of the
// runtime or SIGKILL, so it is a child process. It sleeps on a pipe that gets
// the runtime's crash report, and wakes at the first of that or at end of file.
type keeper struct {
	child *exec.Cmd
	pipe  *os.File
	// aside takes standard error while that would be written over the picture,
	// and stderr is the real one meanwhile.
	aside  *os.File
	stderr int
}

// keeperScript has the terminal on 3 and 4, and says on 1 when it is ready. The
// first line of a fatal error is not part of the report, and is found on 5.
const keeperScript = `trap '' HUP INT QUIT TERM TSTP TTOU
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

// startKeeper returns nil if there can be none, which is no reason not to play.
func startKeeper(leave string) *keeper {
	r, w, err := crashPipe()
	if err != nil {
		return nil
	}
	defer r.Close()
	k := &keeper{child: exec.Command("/bin/sh", "-c", keeperScript, "schloorp-keeper", leave), pipe: w}
	k.child.Stdin, k.child.ExtraFiles = r, []*os.File{os.Stdin, os.Stdout}
	var aside *os.File
	if term.IsTerminal(unix.Stderr) {
		if k.aside, aside = scratchFile(); aside != nil {
			defer aside.Close()
			k.child.Stderr, k.child.ExtraFiles = os.Stderr, append(k.child.ExtraFiles, k.aside)
		}
	}
	ready, err := k.child.StdoutPipe()
	if err != nil || k.child.Start() != nil {
		k.dismiss()
		return nil
	}
	if _, err := ready.Read(make([]byte, 1)); err != nil || debug.SetCrashOutput(w, debug.CrashOptions{}) != nil {
		k.dismiss()
		return nil
	}
	if aside != nil {
		if k.stderr, err = unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 0); err == nil {
			_ = unix.Dup2(int(aside.Fd()), unix.Stderr)
		}
	}
	return k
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

// dismiss ends a keeper without its doing anything, and shows what was written
// to standard error in its time.
func (k *keeper) dismiss() {
	if k == nil {
		return
	}
	if k.stderr > 0 {
		_ = unix.Dup2(k.stderr, unix.Stderr)
		_ = unix.Close(k.stderr)
	}
	if k.aside != nil {
		_, _ = io.Copy(os.Stderr, k.aside)
		k.aside.Close()
	}
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	_, _ = k.pipe.WriteString("dismissed")
	k.pipe.Close()
	_ = k.child.Wait()
}
