package disk

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
)

// JSON is a versioned file that holds a T. Each version reads the earlier ones as they
// are, since it only adds keys.
type JSON[T any] struct {
	Path    string
	Version int
}

// Envelope is what a JSON file holds.
type Envelope[T any] struct {
	Version int `json:"version"`
	Entries T   `json:"entries"`
}

// Load returns the zero T for a file that is missing or empty.
func (f JSON[T]) Load() (T, error) {
	var none T
	data, err := Read(f.Path, MaxBytes)
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil || len(data) == 0 {
		return none, err
	}
	var content Envelope[T]
	err = json.Unmarshal(data, &content)
	switch {
	case content.Version > f.Version:
		return none, fmt.Errorf("%s is from a newer Schloorp; upgrade, or move it away to start afresh", f.Path)
	case err != nil || content.Version < 1:
		return none, fmt.Errorf("%s is damaged; mend it, or move it away to start afresh", f.Path)
	}
	return content.Entries, nil
}

// Update replaces the file with what change makes of it.
func (f JSON[T]) Update(change func(T) T) error {
	return Rewrite(f.Path, func() ([]byte, error) {
		old, err := f.Load()
		if err != nil {
			return nil, err
		}
		data, err := json.MarshalIndent(Envelope[T]{f.Version, change(old)}, "", "  ")
		return append(data, '\n'), err
	})
}

// UpdateMap is Update for a file that holds a map, which is changed in place.
func UpdateMap[V any](f JSON[map[string]V], change func(map[string]V)) error {
	return f.Update(func(old map[string]V) map[string]V {
		all := map[string]V{}
		maps.Copy(all, old)
		change(all)
		return all
	})
}

// Save is Update for a file that only one process writes, and so needs no lock.
func (f JSON[T]) Save(content T) error {
	data, err := json.MarshalIndent(Envelope[T]{f.Version, content}, "", "  ")
	if err == nil {
		err = replace(f.Path, append(data, '\n'))
	}
	return Cause(err)
}
