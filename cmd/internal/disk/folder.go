package disk

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"unicode/utf8"
)

// syncFile is replaced by tests, which can't cut the power.
var syncFile = (*os.File).Sync

// Sync waits until what was written to a file would outlast a power cut. Devices, pipes
// and some file systems can't promise that, which is no error.
func Sync(f *os.File) error {
	if info, err := f.Stat(); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil
	}
	if err := syncFile(f); !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
		return Cause(err)
	}
	return nil
}

// SyncFolder is Sync for the names in a folder, which Windows does by itself.
func SyncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	f, err := os.Open(dir)
	if errors.Is(err, fs.ErrPermission) {
		return nil // It may be written in, but not opened.
	} else if err != nil {
		return Cause(err)
	}
	defer f.Close()
	return Sync(f)
}

// MakeFolder is os.MkdirAll for the user alone, and for good. A link to a folder that is
// not there yet stays a link.
func MakeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return Cause(err)
	}
	dir = behindLinks(dir)
	parent := folderOf(dir)
	if parent != dir {
		if err := MakeFolder(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return Cause(err)
	}
	return SyncFolder(parent)
}

// folderOf is filepath.Dir without its cleaning, as ".." means something else after a
// link to a folder.
func folderOf(path string) string {
	separator := func(r rune) bool { return r < utf8.RuneSelf && os.IsPathSeparator(byte(r)) }
	dir, _ := filepath.Split(strings.TrimRightFunc(path, separator))
	if trimmed := strings.TrimRightFunc(dir, separator); trimmed != filepath.VolumeName(dir) {
		return trimmed
	}
	return cmp.Or(dir, ".")
}

// behindLinks follows symbolic links, even to a file that is not there yet.
func behindLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = dir + target
		}
		path = target
	}
	return path
}
