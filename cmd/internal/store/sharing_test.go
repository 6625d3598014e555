package store

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gofrs/flock"
)

// These tests are of files that another program has open, which matters on Windows.

func holdOpen(t *testing.T, path string, during time.Duration) {
	t.Helper()
	f, err := os.Open(path)
	must(t, err)
	letGo := time.AfterFunc(during, func() { f.Close() })
	t.Cleanup(func() {
		letGo.Stop()
		f.Close()
	})
}

func TestAScoreIsSavedWhileTheTableIsBeingRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := At(t.TempDir())
		must(t, file(s, Score{ID: "a", Score: 1}))
		holdOpen(t, string(s.scores()), time.Second/2)
		must(t, file(s, Score{ID: "b", Score: 2}))
		if got := points(t, s); got != "[[2 1]]" {
			t.Error(got)
		}
	})
}

func TestBothRecordingsAreKeptWhenTheOneInTheWayStaysOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "game")
		write(t, path, "old")
		holdOpen(t, path, time.Hour)
		j := At(t.TempDir()).Journal()
		j.Begin(TapeAt(path))
		j.End([]byte("new"))
		must(t, j.Close())
		other := map[string]string{path: path + ".1", path + ".1": path}[j.Recording()]
		if contents(t, j.Recording()) != "new" || contents(t, other) != "old" || len(j.News.Take()) != 1 {
			t.Errorf("the game is said to be in %s", j.Recording())
		}
	})
}

func TestALiveRecordingCanBeReadButNotResumedInto(t *testing.T) {
	dir := t.TempDir()
	tape := TapeAt(filepath.Join(dir, "game"))
	must(t, tape.write([]byte("abc")))
	if contents(t, tape.path) != "abc" || !InUse(tape.path) || ReopenTape(tape.path, 3) != nil {
		t.Error("it is not both readable and in use")
	}
	if runtime.GOOS == "windows" { // Wine lets a locked byte be read, so we look for the lock.
		reader := flock.New(tape.path)
		if free, err := reader.TryRLock(); !free {
			t.Error("the recording itself is locked:", err)
		}
		must(t, reader.Close())
	}
	must(t, tape.close())
	if left, _ := os.ReadDir(dir); InUse(tape.path) || len(left) != 1 {
		t.Errorf("it is still in use, or has left %v", left)
	}
}
