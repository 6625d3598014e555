package recordings

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gofrs/flock"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
)

// smallDisk takes only as many bytes as it has room for.
type smallDisk struct {
	bytes.Buffer
	room int
}

func (d *smallDisk) Close() error { return nil }

func (d *smallDisk) Write(b []byte) (int, error) {
	n, _ := d.Buffer.Write(b[:min(len(b), d.room-d.Len())])
	if n < len(b) {
		return n, syscall.ENOSPC
	}
	return n, nil
}

func TestAFullDiskIsTroubleUntilRoomIsMadeAndLosesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, disk := newJournal(store.At(t.TempDir())), &smallDisk{room: 5}
		j.begin(&tape{path: filepath.Join(t.TempDir(), "game"), file: disk})
		for _, b := range []string{"abc", "def", "ghi"} {
			j.append([]byte(b))
		}
		if synctest.Wait(); !strings.Contains(j.Trouble(), syscall.ENOSPC.Error()) || len(j.News.Take()) != 1 {
			t.Errorf("the trouble is %q", j.Trouble())
		}
		disk.room = 12
		j.append([]byte("jkl"))
		if synctest.Wait(); j.Trouble() != "" {
			t.Errorf("the trouble is still %q", j.Trouble())
		}
		j.End([]byte("m"))
		if err := j.Close(); disk.String() != "abcdefghijkl" || !strings.Contains(fmt.Sprint(err), "can still be resumed") {
			t.Errorf("the disk has %q, and the error is %v", disk, err)
		}
	})
}

func TestAGameThatEndsOnAFullDiskIsSavedOnceThereIsRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, disk := newJournal(store.At(t.TempDir())), &smallDisk{}
		j.begin(&tape{path: filepath.Join(t.TempDir(), "first"), file: disk})
		j.End([]byte("abc"))
		j.begin(tapeAt(filepath.Join(t.TempDir(), "second")))
		j.append([]byte("def"))
		if synctest.Wait(); j.Trouble() == "" {
			t.Error("there is no warning")
		}
		disk.room = 3
		j.End(nil)
		if err := j.Close(); err != nil || disk.String() != "abc" {
			t.Errorf("the disk has %q, and the error is %v", disk, err)
		}
	})
}

func TestAGameOfWhichNothingWasSavedIsNotSaidToBeResumable(t *testing.T) {
	unsaved := tape{file: &smallDisk{}, unwritten: []byte("abc")}
	if err := unsaved.close(); err == nil || strings.Contains(err.Error(), "resumed") {
		t.Error(err)
	}
}

func TestBothRecordingsAreKeptWhenTheOneInTheWayStaysOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "game")
		fixture.Write(t, path, "old")
		fixture.HoldOpen(t, path, time.Hour)
		j := newJournal(store.At(t.TempDir()))
		j.begin(tapeAt(path))
		j.End([]byte("new"))
		fixture.Must(t, j.Close())
		other := map[string]string{path: path + ".1", path + ".1": path}[j.Recording()]
		if fixture.Contents(t, j.Recording()) != "new" || fixture.Contents(t, other) != "old" || len(j.News.Take()) != 1 {
			t.Errorf("the game is said to be in %s", j.Recording())
		}
	})
}

func TestALiveRecordingCanBeReadButNotResumedInto(t *testing.T) {
	dir := t.TempDir()
	live := tapeAt(filepath.Join(dir, "game"))
	fixture.Must(t, live.write([]byte("abc")))
	if fixture.Contents(t, live.path) != "abc" || !InUse(live.path) || reopenTape(live.path, 3, false) != nil {
		t.Error("it is not both readable and in use")
	}
	if runtime.GOOS == "windows" { // Wine lets a locked byte be read, so we look for the lock.
		reader := flock.New(live.path)
		if free, err := reader.TryRLock(); !free {
			t.Error("the recording itself is locked:", err)
		}
		fixture.Must(t, reader.Close())
	}
	fixture.Must(t, live.close())
	if left, _ := os.ReadDir(dir); InUse(live.path) || len(left) != 1 {
		t.Errorf("it is still in use, or has left %v", left)
	}
}

func TestWhatIsWrittenIsSyncedWithinFiveSecondsThoughTheDiskIsSlow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		var written, synced int
		slowSync := func() error {
			time.Sleep(time.Millisecond) // A block of this very instant has yet to be counted.
			mu.Lock()
			sofar := written
			mu.Unlock()
			time.Sleep(time.Second)
			mu.Lock()
			defer mu.Unlock()
			synced = max(synced, sofar)
			return nil
		}
		j, file := newJournal(store.At(t.TempDir())), &smallDisk{room: 100}
		j.begin(&tape{file: file, syncer: &syncer{sync: slowSync}})
		const blocks, behind = 20, int(5*time.Second/saveEvery) - 1
		for i := range blocks + behind + 1 {
			if i < blocks { // and then the game is paused
				j.append([]byte{1})
			}
			synctest.Wait()
			mu.Lock()
			if written = file.Len(); written != min(i+1, blocks) || synced < min(i-behind, blocks) {
				t.Errorf("after %d blocks, %d are written and %d synced", i+1, written, synced)
			}
			mu.Unlock()
			time.Sleep(saveEvery)
		}
		j.End(nil)
		fixture.Must(t, j.Close())
	})
}

func TestAFailedSyncIsTroubleAndTheGameIsNotCalledSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, once := newJournal(store.At(t.TempDir())), make(chan error, 1)
		once <- syscall.EIO
		close(once)
		j.begin(&tape{file: &smallDisk{room: 9}, syncer: &syncer{sync: func() error { return <-once }}})
		j.append([]byte("abc"))
		time.Sleep(2 * syncAfter)
		j.append([]byte("def"))
		if synctest.Wait(); !strings.Contains(j.Trouble(), syscall.EIO.Error()) {
			t.Errorf("the trouble is %q", j.Trouble())
		}
		if j.End(nil); j.Close() == nil {
			t.Error("it is called saved")
		}
	})
}
