package disk

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/rogpeppe/go-internal/robustio"
)

// JSON is a versioned file that holds a T. Each version reads the earlier ones as they
// are, since it only adds keys. It is read and written as a stream, and has no limit on
// its size, so whatever is written can be read.
type JSON[T any] struct {
	Path    string
	Version int
	// Cache marks a file that is only for the program: it is on one line, and one of any
	// other version is not understood.
	Cache bool
}

// envelope is what a JSON file holds.
type envelope[T any] struct {
	Version int `json:"version"`
	Entries *T  `json:"entries"`
}

const bufferBytes = 64 << 10

// A path or a name need not be UTF-8.
var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// Load returns the zero T for a file that is missing. We write no empty file, so that
// one has lost whatever it held.
func (f JSON[T]) Load() (none T, err error) {
	switch size, exists, err := sizeOf(f.Path); {
	case !exists:
		return none, err
	case size == 0:
		return none, fmt.Errorf("%s is empty; put back a copy, or delete it to start afresh", f.Path)
	}
	var content envelope[T]
	err = f.decode(&content)
	_, unreadable := errors.AsType[*fs.PathError](err)
	switch {
	case unreadable:
		return none, cannot("read", f.Path, err)
	case content.Version > f.Version:
		return none, fmt.Errorf("%s is from a newer Schloorp; upgrade, or move it away to start afresh", f.Path)
	case err != nil || content.Entries == nil || content.Version < 1 || f.Cache && content.Version != f.Version:
		return none, fmt.Errorf("%s is damaged; mend it, or move it away to start afresh", f.Path)
	}
	return *content.Entries, nil
}

func (f JSON[T]) decode(content *envelope[T]) error {
	var source io.Reader
	if file, err := os.Open(f.Path); err == nil {
		defer file.Close()
		source = file
	} else if data, err := robustio.ReadFile(f.Path); err == nil { // which outwaits a rename on Windows
		source = bytes.NewReader(data)
	} else {
		return err
	}
	text := bufio.NewReaderSize(source, bufferBytes)
	if first, _, err := text.ReadRune(); err == nil && first != '\ufeff' {
		_ = text.UnreadRune() // It has just been read.
	}
	return json.UnmarshalRead(text, content, lenient)
}

// Update replaces the file with what change makes of it.
func (f JSON[T]) Update(change func(T) T) error {
	return Locked(f.Path, func() error {
		old, err := f.Load()
		if err != nil {
			return err
		}
		return cannot("save", f.Path, f.Save(change(old)))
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

// Save replaces the file whatever it holds, and takes no lock.
func (f JSON[T]) Save(content T) error {
	options := json.JoinOptions(lenient, json.Deterministic(true))
	if !f.Cache {
		options = json.JoinOptions(options, jsontext.WithIndent("  "))
	}
	return replace(f.Path, func(w io.Writer) error {
		text := bufio.NewWriterSize(w, bufferBytes)
		if err := json.MarshalEncode(jsontext.NewEncoder(text, options), envelope[T]{f.Version, &content}, options); err != nil {
			return err
		}
		return text.Flush()
	})
}
