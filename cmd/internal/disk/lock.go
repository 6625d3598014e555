package disk

import (
	"context"
	"errors"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const (
	// lockPatience keeps a stopped process from hanging this one.
	lockPatience = 5 * time.Second
	// lockRetry leaves the holder time to work: each try opens the lock's file.
	lockRetry = 20 * time.Millisecond
)

// NoLocks reports whether a lock failed because the file system has none, as NFS
// has none without its lock daemon.
func NoLocks(err error) bool {
	return errors.Is(err, syscall.ENOLCK) || errors.Is(err, errors.ErrUnsupported)
}

// Locked does a job while no other process can change a file. Where there are NoLocks it
// does the job all the same: the file is still replaced whole.
func Locked(path string, job func() error) error {
	dir, name := filepath.Dir(path), filepath.Base(path)
	if err := MakeFolder(dir); err != nil {
		return cannot("save", path, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, "."+name+".lock"))
	switch _, err := lock.TryLockContext(ctx, lockRetry); {
	case err == nil || NoLocks(err):
		defer lock.Close()
		return job()
	case ctx.Err() != nil:
		return cannot("save", path, errors.New("another copy of Schloorp is holding it"))
	default:
		return cannot("save", path, err)
	}
}
