package store

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// jsonVersion is the version of the scores, progress and addresses files.
const jsonVersion = 1

// jsonFile is the path of a versioned JSON file that holds a T.
type jsonFile[T any] string

type envelope[T any] struct {
	Version int `json:"version"`
	Entries T   `json:"entries"`
}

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
	case content.Version > jsonVersion:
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
		data, err := json.MarshalIndent(envelope[T]{jsonVersion, change(old)}, "", "  ")
		return append(data, '\n'), err
	})
}

// save is update for a file that only one process writes, and so needs no lock.
func (f jsonFile[T]) save(content T) error {
	data, err := json.MarshalIndent(envelope[T]{jsonVersion, content}, "", "  ")
	if err == nil {
		err = replace(string(f), append(data, '\n'))
	}
	return cause(err)
}
