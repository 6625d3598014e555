package match

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// tape is a recording's file. It is made at the first write, and locked while it
// is open, so that another process knows not to resume into it.
type tape struct {
	path string
	say  func(string)

	file io.WriteCloser
	lock *flock.Flock
	// unwritten is kept until the disk takes it, so nothing is lost if room is
	// made before the game ends.
	unwritten []byte
	err       error
}

// uniqueName keeps apart the files of two processes that start in one second.
func uniqueName(now time.Time, kind string) string {
	return now.Format("2006-01-02-150405-") + kind + "-" + strings.ToLower(rand.Text()[:5])
}

// cause strips the operation and the path from an error, for a sentence that
// names the file itself.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (t *tape) open() error {
	if err := os.MkdirAll(filepath.Dir(t.path), 0o700); err != nil {
		return err
	}
	// Recordings are never deleted unasked, so one that is in the way moves aside.
	if info, err := os.Stat(t.path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		aside := t.path
		for n := 1; err == nil; n++ {
			aside = fmt.Sprintf("%s.%d", t.path, n)
			_, err = os.Lstat(aside)
		}
		if err := os.Rename(t.path, aside); err != nil {
			return err
		}
		t.say("The file that was at " + t.path + " is now " + aside + ".")
	}
	f, err := os.OpenFile(t.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err == nil {
		t.file = f
	}
	return err
}

func (t *tape) write(b []byte) {
	if t.unwritten = append(t.unwritten, b...); len(t.unwritten) == 0 {
		return
	}
	var err error
	if t.file == nil {
		err = t.open()
	}
	if err == nil {
		var n int
		n, err = t.file.Write(t.unwritten)
		t.unwritten = t.unwritten[n:]
	}
	switch {
	case err != nil && t.err == nil:
		t.say(fmt.Sprintf("Can't save the game: %v. It will be saved if that is put right.", cause(err)))
	case err == nil && t.err != nil:
		t.say("The game is being saved again, with nothing lost.")
	}
	// On Windows the lock keeps even us from the first byte, so it comes after.
	if t.err = err; err == nil && t.lock == nil {
		t.lock = flock.New(t.path)
		_, _ = t.lock.TryLock() // Where there are no locks, we still want the recording.
	}
}

func (t *tape) close(last []byte) error {
	t.write(last)
	if f, ok := t.file.(*os.File); ok {
		_ = f.Sync() // Devices and pipes can't, and have no need to.
	}
	if t.file != nil {
		t.err = errors.Join(t.err, t.file.Close())
	}
	if t.lock != nil {
		_ = t.lock.Close() // The lock goes with the process in any case.
	}
	if t.err != nil {
		return fmt.Errorf("the end of the game couldn't be saved to %s: %w; any earlier part can still be resumed",
			t.path, cause(t.err))
	}
	return nil
}

// inUse reports whether a running match is recording to the file, which exists.
func inUse(path string) bool {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}
