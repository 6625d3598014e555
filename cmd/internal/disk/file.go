// Package disk reads and replaces the small files that Schloorp keeps. Each is replaced
// whole or not at all, may be changed by two processes at once, and is never
// overwritten when it cannot be understood.
package disk

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

const (
	// MaxBytes is far above anything that is written through this package.
	MaxBytes = 4 << 20
	// lockPatience keeps a stopped process from hanging this one.
	lockPatience = 5 * time.Second
	// lockRetry leaves the holder time to work: each try opens the lock's file.
	lockRetry = 20 * time.Millisecond
)

// Read returns a file's bytes, or none if it does not exist.
func Read(path string, maxBytes int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", path, Cause(err))
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not an ordinary file; move it away", path)
	case info.Size() > maxBytes:
		return nil, fmt.Errorf("%s is over %d KB, too big to be Schloorp's; move it away", path, maxBytes>>10)
	}
	data, err := robustio.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, Cause(err))
	}
	return data, nil
}

// Rewrite replaces a file with what next returns. No other process can do the
// same in between, so next may read the file and build on it.
func Rewrite(path string, next func() ([]byte, error)) error {
	cannotSave := func(err error) error { return fmt.Errorf("cannot save %s: %w", path, Cause(err)) }
	dir, name := filepath.Split(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return cannotSave(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, "."+name+".lock"))
	if _, err := lock.TryLockContext(ctx, lockRetry); ctx.Err() != nil && err != nil {
		return cannotSave(errors.New("another copy of Schloorp is holding it"))
	} else if err != nil {
		return cannotSave(err)
	}
	defer lock.Close()

	data, err := next()
	if err != nil {
		return err
	}
	if err := replace(path, data); err != nil {
		return cannotSave(err)
	}
	return nil
}

// replace writes beside the file and renames, so that a crash or a full disk
// leaves the old one. A symbolic link, as into a dotfiles folder, stays a link.
// Windows refuses the rename while anybody reads the file, so it is retried there.
func replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	f, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	if old, err := os.Stat(path); err == nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	if _, err = f.Write(data); err == nil {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return robustio.Rename(f.Name(), path)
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

// UniqueName keeps apart the files of two processes that start in one second.
func UniqueName(now time.Time, kind string) string {
	return now.Format("2006-01-02-150405-") + kind + "-" + strings.ToLower(rand.Text()[:5])
}
