// Package disk reads and replaces the files that Schloorp keeps. Each is replaced whole
// or not at all, outlasts a power cut once that is done, may be changed by two processes
// at once, and is never overwritten when it cannot be understood.
package disk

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

	"github.com/rogpeppe/go-internal/robustio"
)

const (
	// MaxBytes is far above the size of a key.
	MaxBytes = 4 << 10
	// scrapAge is longer than any write takes.
	scrapAge = time.Hour
	scrapExt = ".part"
)

// sizeOf reports whether there is a file to read, and how long it is.
func sizeOf(path string) (size int64, exists bool, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, false, nil
	case err != nil:
		return 0, false, cannot("read", path, err)
	case !info.Mode().IsRegular():
		return 0, false, fmt.Errorf("%s is not an ordinary file; move it away", path)
	}
	return info.Size(), true, nil
}

// Read returns a file's bytes, or none if it does not exist.
func Read(path string, maxBytes int64) ([]byte, error) {
	switch size, exists, err := sizeOf(path); {
	case !exists:
		return nil, err
	case size > maxBytes:
		return nil, fmt.Errorf("%s is over %d KB, too big to be Schloorp's; move it away", path, maxBytes>>10)
	}
	data, err := robustio.ReadFile(path)
	return data, cannot("read", path, err)
}

// Rewrite replaces a file with what next returns, unless Read would then refuse it. No
// other process can do the same in between, so next may read the file and build on it.
func Rewrite(path string, maxBytes int64, next func() ([]byte, error)) error {
	return Locked(path, func() error {
		data, err := next()
		if err != nil {
			return err
		}
		if int64(len(data)) > maxBytes {
			return fmt.Errorf("cannot save %s: it would be over %d KB; shorten it", path, maxBytes>>10)
		}
		return cannot("save", path, Write(path, data))
	})
}

// Write makes or replaces a file of the user's own, and any folders above it.
func Write(path string, data []byte) error {
	return replace(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// replace writes beside the file and renames, so that a crash or a full disk
// leaves the old one. A symbolic link, as into a dotfiles folder, stays a link.
// Windows refuses the rename while anybody reads the file, so it is retried there.
func replace(path string, write func(io.Writer) error) error {
	path = behindLinks(path)
	dir := folderOf(path)
	if err := MakeFolder(dir); err != nil {
		return err
	}
	clearScraps(dir)
	f, err := os.CreateTemp(dir, ".schloorp-*"+scrapExt)
	if err != nil {
		return Cause(err)
	}
	defer os.Remove(f.Name())
	if old, err := os.Stat(path); err == nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	if err = write(f); err == nil {
		err = Sync(f)
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = robustio.Rename(f.Name(), path)
	}
	if err != nil {
		return Cause(err)
	}
	return SyncFolder(dir)
}

// clearScraps removes what was being written when the program was killed.
func clearScraps(dir string) {
	entries, _ := os.ReadDir(dir) // They do no harm but to take room.
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".schloorp-") || filepath.Ext(e.Name()) != scrapExt {
			continue
		}
		if info, err := e.Info(); err == nil && time.Since(info.ModTime()) > scrapAge {
			_ = os.Remove(filepath.Join(dir, e.Name()))
		}
	}
}

func cannot(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, Cause(err))
}

// Cause drops the operation and the path, which our own message gives better.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// DatedName is how a UniqueName begins.
func DatedName(now time.Time, kind string) string { return now.Format("2006-01-02-150405-") + kind }

// UniqueName keeps apart the files of two processes that start in one second.
func UniqueName(now time.Time, kind string) string {
	return DatedName(now, kind) + "-" + strings.ToLower(rand.Text()[:5])
}
