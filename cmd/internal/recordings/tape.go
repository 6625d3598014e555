package recordings

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/lockstep"
)

// tape is a recording's file. It is made at the first write, and locked while it
// is open, so that another process knows not to resume into it.
type tape struct {
	// path is where it was meant to go, and diverted where it went instead, if it did.
	path     string
	diverted atomic.Pointer[string]
	say      func(string)

	file io.WriteCloser
	lock *flock.Flock
	// syncer is nil unless the file is a real one.
	syncer *syncer
	// unwritten is kept until the disk takes it, so nothing is lost if room is
	// made before the game ends.
	unwritten []byte
	// saved means that at least the start of the game is on the disk.
	saved bool
}

// tapeAt names a new recording.
func tapeAt(path string) *tape { return &tape{path: path} }

// where may be called from any goroutine.
func (t *tape) where() string { return *cmp.Or(t.diverted.Load(), &t.path) }

// lockFor returns a recording's lock. On Windows a lock keeps readers out as well,
// so there it is on a file beside the recording.
func lockFor(path string, options ...flock.Option) *flock.Flock {
	if runtime.GOOS == "windows" {
		path = filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock")
	}
	return flock.New(path, options...)
}

// unlock has no error to return: a lock goes with the process in any case, and
// its file is harmless. Windows keeps that file while another process has it open.
func unlock(lock *flock.Flock) {
	if _ = lock.Close(); runtime.GOOS == "windows" {
		_ = os.Remove(lock.Path())
	}
}

// CheckTape refuses, before any game begins, a file that can't be recorded to.
func CheckTape(path string) error {
	if path == "" {
		return nil
	}
	var err error
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		return fmt.Errorf("can't record to %s, which is a folder; give --record a file name", path)
	} else if statErr != nil || info.Mode().IsRegular() {
		var probe *os.File
		if probe, err = os.CreateTemp(filepath.Dir(path), ".schloorp-*"); err == nil {
			_, _ = probe.Close(), os.Remove(probe.Name()) // It is empty, and only in the way.
		}
	}
	if err != nil {
		return fmt.Errorf("can't record to %s: %w; choose another place", path, disk.Cause(err))
	}
	return nil
}

// reopenTape returns a recording to go on in, or nil if it may be in use, is read-only, or is
// no longer the size that it was when read.
func reopenTape(path string, size int64, outdated bool) *tape {
	lock := lockFor(path)
	if locked, _ := lock.TryLock(); !locked {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() == size {
		if f, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
			var marked error
			if outdated {
				_, marked = f.Write(lockstep.Preamble()) // What is added will be in the newest format.
			}
			if _, err = f.Seek(size, io.SeekStart); cmp.Or(marked, err) == nil {
				_ = os.Chtimes(path, time.Time{}, time.Now()) // So that lists look to see if it is in use.
				return &tape{path: path, file: f, lock: lock, saved: true, syncer: &syncer{sync: func() error { return disk.Sync(f) }}}
			}
			_ = f.Close() // It goes on in a new recording.
		}
	}
	unlock(lock)
	return nil
}

// sameFile reports whether two paths lead to one file.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (t *tape) open() error {
	if err := disk.MakeFolder(filepath.Dir(t.path)); err != nil {
		return err
	}
	if info, err := os.Stat(t.path); err == nil && info.Mode().IsRegular() && info.Size() > 0 && t.diverted.Load() == nil {
		t.makeWay()
	}
	f, err := os.OpenFile(t.where(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	t.file, t.lock = f, lockFor(t.where())
	// Its name is in its folder, which is synced once.
	syncName := sync.OnceValue(func() error { return disk.SyncFolder(filepath.Dir(t.where())) })
	t.syncer = &syncer{sync: func() error { return cmp.Or(disk.Sync(f), syncName()) }}
	_, _ = t.lock.TryLock() // Where there are no locks, we still want the recording.
	return nil
}

// makeWay moves aside the file that is in the way, since recordings are never
// deleted unasked. If it won't move, as on Windows while it is open, we do.
func (t *tape) makeWay() {
	var aside string
	for n := 1; ; n++ {
		aside = fmt.Sprintf("%s.%d", t.path, n)
		if _, err := os.Lstat(aside); err != nil {
			break
		}
	}
	if err := robustio.Rename(t.path, aside); err != nil {
		t.diverted.Store(&aside)
		t.say(fmt.Sprintf("The file at %s can't be moved (%v), so this game goes to %s.", t.path, disk.Cause(err), aside))
		return
	}
	t.say("The file that was at " + t.path + " is now " + aside + ".")
}

func (t *tape) write(b []byte) error {
	if t.unwritten = append(t.unwritten, b...); len(t.unwritten) == 0 {
		return nil
	}
	if t.file == nil {
		if err := t.open(); err != nil {
			return err
		}
	}
	n, err := t.file.Write(t.unwritten)
	if n > 0 && t.syncer != nil {
		t.syncer.wrote()
	}
	if t.unwritten = t.unwritten[n:]; err != nil {
		return err
	}
	t.saved = true
	return nil
}

func (t *tape) close() error {
	err := t.write(nil)
	if t.syncer != nil {
		err = cmp.Or(err, t.syncer.close())
	}
	if t.file != nil {
		err = cmp.Or(err, t.file.Close())
	}
	if t.lock != nil {
		unlock(t.lock)
	}
	switch {
	case err == nil:
		return nil
	case t.saved:
		return fmt.Errorf("the end of the game couldn't be saved to %s: %w; the earlier part can still be resumed", t.where(), disk.Cause(err))
	}
	return fmt.Errorf("the game couldn't be saved to %s: %w", t.where(), disk.Cause(err))
}

// InUse reports whether a running match is recording to the file, which exists.
func InUse(path string) bool {
	lock := lockFor(path, flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// unsynced returns why what was written may not have reached the disk, if it may not.
func (t *tape) unsynced() error {
	if t.syncer == nil {
		return nil
	}
	return t.syncer.err()
}
