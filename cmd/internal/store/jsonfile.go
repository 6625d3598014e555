package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
)

// laterVersions are those of the files that are past version 1. Each reads its
// earlier versions as they are, since it only added keys; but the program that
// wrote those would drop the new keys, and so must leave the file alone.
var laterVersions = map[string]int{"scores.json": 2}

// jsonFile is the path of a versioned JSON file that holds a T.
type jsonFile[T any] string

type envelope[T any] struct {
	Version int `json:"version"`
	Entries T   `json:"entries"`
}

func (f jsonFile[T]) version() int { return max(laterVersions[filepath.Base(string(f))], 1) }

// load returns the zero T for a file that is missing or empty.
func (f jsonFile[T]) load() (T, error) {
	var none T
	data, err := read(string(f), maxFileBytes)
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil || len(data) == 0 {
		return none, err
	}
	var content envelope[T]
	err = json.Unmarshal(data, &content)
	switch {
	case content.Version > f.version():
		return none, fmt.Errorf("%s is from a newer Schloorp; upgrade, or move it away to start afresh", f)
	case err != nil || content.Version < 1:
		return none, fmt.Errorf("%s is damaged; mend it, or move it away to start afresh", f)
	}
	return content.Entries, nil
}

func (f jsonFile[T]) update(change func(T) T) error {
	return rewrite(string(f), func() ([]byte, error) {
		old, err := f.load()
		if err != nil {
			return nil, err
		}
		data, err := json.MarshalIndent(envelope[T]{f.version(), change(old)}, "", "  ")
		return append(data, '\n'), err
	})
}

// updateMap is update for a file that holds a map, which is changed in place.
func updateMap[V any](f jsonFile[map[string]V], change func(map[string]V)) error {
	return f.update(func(old map[string]V) map[string]V {
		all := map[string]V{}
		maps.Copy(all, old)
		change(all)
		return all
	})
}

// save is update for a file that only one process writes, and so needs no lock.
func (f jsonFile[T]) save(content T) error {
	data, err := json.MarshalIndent(envelope[T]{f.version(), content}, "", "  ")
	if err == nil {
		err = replace(string(f), append(data, '\n'))
	}
	return cause(err)
}
