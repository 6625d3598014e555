package games

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/schloorp/schloorp/sim"
)

// Load reads the levels in a file or a folder, ready for a Setup. It is quick:
// a set that is too large is refused before any level is looked into, and a fault
// that only a long search would find is left to "schloorp check".
func Load(format *sim.LevelFormat, path string) ([]sim.Level, error) {
	files, err := LevelFiles(path, format)
	if err != nil {
		return nil, err
	}
	if len(files) > sim.MaxLevels {
		return nil, fmt.Errorf("%s has %d levels, and a game takes at most %d; split the folder", path, len(files), sim.MaxLevels)
	}
	var levels []sim.Level
	total := 0
	for _, file := range files {
		level, err := ReadLevel(file, format.MaxBytes)
		if err != nil {
			return nil, err
		}
		if total += len(level.Text); total > sim.MaxLevelBytes {
			return nil, fmt.Errorf("the levels in %s come to more than %s, the most that a game takes; split the folder", path, size(sim.MaxLevelBytes))
		}
		levels = append(levels, level)
	}
	if err := firstFault(format, levels); err != nil {
		return nil, err
	}
	// A setup goes to guests and into recordings, which have no business with
	// this machine's folders.
	for i := range levels {
		levels[i].Name = filepath.Base(levels[i].Name)
	}
	return levels, nil
}

func firstFault(format *sim.LevelFormat, levels []sim.Level) error {
	if format.Skim != nil {
		return format.Skim(levels)
	}
	for _, level := range levels {
		for _, problem := range format.Check(level) {
			if !problem.Warning {
				return problem
			}
		}
	}
	return nil
}

// ReadLevel reads one file, named by its path. A pipe or a device is refused
// unopened, as it might never end.
func ReadLevel(path string, maxBytes int64) (sim.Level, error) {
	tooBig := sim.Problem{File: path, Message: "this file is over " + size(maxBytes) + ", too big to be a level"}
	switch info, err := os.Stat(path); {
	case err != nil:
		return sim.Level{}, CannotRead(path, err)
	case info.IsDir():
		return sim.Level{}, fmt.Errorf("%s is a folder; name one file in it", path)
	case !info.Mode().IsRegular():
		return sim.Level{}, fmt.Errorf("%s is a pipe or a device; save the level to a file and name that", path)
	case info.Size() > maxBytes:
		return sim.Level{}, tooBig
	}
	f, err := os.Open(path)
	if err != nil {
		return sim.Level{}, CannotRead(path, err)
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(f, maxBytes+1))
	if err != nil {
		return sim.Level{}, CannotRead(path, err)
	}
	if int64(len(text)) > maxBytes {
		return sim.Level{}, tooBig
	}
	return sim.Level{Name: path, Text: string(text)}, nil
}

// CannotRead words a failure to open or read a file that the user named.
func CannotRead(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no file or folder called %s; check the name", path)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

func size(bytes int64) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%d MB", bytes>>20)
	}
	return fmt.Sprintf("%d KB", bytes>>10)
}
