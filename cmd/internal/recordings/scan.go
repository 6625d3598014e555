package recordings

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/schloorp/schloorp/cmd/internal/store"
)

// scan lists the readable recordings, the latest played first. The folder is the
// truth: the index only spares reading a file whose name, size and time it knows.
// If ctx ends, it lists what it knows so far.
func scan(ctx context.Context, s *store.Store) []Listing {
	indexed, _ := index(s).Load()
	known := make(map[string]*Listing, len(indexed))
	for i := range indexed {
		known[indexed[i].Name] = &indexed[i]
	}
	files := filesIn(s.RecordingsDir())
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	unchanged := 0
	for i, f := range files {
		if l, ok := known[f.Name]; ok && l.Size == f.Size && l.Modified == f.Modified {
			files[i] = *l
			unchanged++
		} else if ctx.Err() == nil {
			readers.Go(func() error { return fillIn(&files[i], s.RecordingsDir()) })
		}
	}
	_ = readers.Wait() // A file that can't be read is left out, and tried again next time.
	files = slices.DeleteFunc(files, func(l Listing) bool { return len(l.Epochs) == 0 })
	if unchanged != len(files) || unchanged != len(known) {
		_ = index(s).Save(files) // Without it, the next list is only slower.
	}
	now := time.Now()
	slices.SortFunc(files, func(a, b Listing) int {
		return cmp.Or(cmp.Compare(b.played(now), a.played(now)), cmp.Compare(b.Modified, a.Modified), cmp.Compare(b.Name, a.Name))
	})
	return files
}

// filesIn returns a listing for each recording, with only what the folder says of it.
func filesIn(dir string) (files []Listing) {
	entries, _ := os.ReadDir(dir) // no folder, no recordings
	files = make([]Listing, 0, len(entries))
	for _, entry := range entries {
		if !strings.EqualFold(filepath.Ext(entry.Name()), ".schloorp") {
			continue
		}
		if info, err := os.Stat(filepath.Join(dir, entry.Name())); err == nil && info.Mode().IsRegular() {
			files = append(files, Listing{Name: entry.Name(), Size: info.Size(), Modified: info.ModTime().UnixNano()})
		}
	}
	return files
}

func fillIn(l *Listing, dir string) error {
	read, err := Summarize(filepath.Join(dir, l.Name))
	read.Name, read.Size, read.Modified = l.Name, l.Size, l.Modified
	*l = read
	return err
}
