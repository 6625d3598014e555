package editor

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

// Windows refuses to replace a file that is open.
func TestASaveOutwaitsAReader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "screen.1")
		must(t, replace(path, "old"))
		reader, err := os.Open(path)
		must(t, err)
		time.AfterFunc(time.Second/2, func() { reader.Close() })
		must(t, replace(path, "new"))
		if time.Sleep(time.Second); read(t, path) != "new" {
			t.Error("the file is not replaced")
		}
	})
}
