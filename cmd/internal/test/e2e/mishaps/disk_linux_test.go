package mishaps

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
)

// smallDisk is the root of a real file system that is quick to fill.
type smallDisk string

// mountDisk makes one that only the test's own thread has mounted, so that it goes when
// the test ends, however it ends. Everybody else reaches it through that thread's root.
func mountDisk(t *testing.T) smallDisk {
	dir := t.TempDir()
	runtime.LockOSThread()
	err := unix.Unshare(unix.CLONE_NEWNS)
	if err == nil {
		err = unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, "")
	}
	if err == nil {
		err = unix.Mount("small", dir, "tmpfs", 0, "size=16m")
	}
	if err != nil {
		t.Skip("no disk can be mounted without root or user namespaces:", err)
	}
	t.Cleanup(func() { fixture.Must(t, unix.Unmount(dir, unix.MNT_DETACH)) })
	return smallDisk(fmt.Sprintf("/proc/%d/task/%d/root%s", os.Getpid(), unix.Gettid(), dir))
}

func (d smallDisk) path(name string) string { return filepath.Join(string(d), name) }

// fill leaves only that many pages free.
func (d smallDisk) fill(t *testing.T, spare int) {
	f, err := os.Create(d.path("ballast"))
	fixture.Must(t, err)
	defer f.Close()
	size := 0
	for chunk := make([]byte, 1<<20); err == nil; {
		var n int
		n, err = f.Write(chunk)
		size += n
	}
	if !errors.Is(err, unix.ENOSPC) {
		t.Fatal(err)
	}
	fixture.Must(t, f.Truncate(int64(size-spare*os.Getpagesize())))
}

func (d smallDisk) makeRoom(t *testing.T) { fixture.Must(t, os.RemoveAll(d.path("ballast"))) }
