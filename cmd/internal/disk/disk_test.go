package disk

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
)

func TestAFileIsSyncedBeforeItsRenameAndEachFolderAfter(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no folder is synced here")
	}
	root := t.TempDir()
	path := filepath.Join(root, "new", "file")
	var synced []string
	defer func(was func(*os.File) error) { syncFile = was }(syncFile)
	syncFile = func(f *os.File) error {
		_, missing := os.Stat(path)
		name := strings.TrimPrefix(f.Name(), root)
		synced = append(synced, fmt.Sprintf("%.7s %v", name, missing == nil))
		return nil
	}
	fixture.Must(t, Write(path, []byte("abc")))
	if want := []string{" false", "/new/.s false", "/new true"}; !slices.Equal(synced, want) {
		t.Errorf("got %q, want %q", synced, want)
	}
}

func TestALinkStaysThoughItsTargetIsNotThereYet(t *testing.T) {
	t.Chdir(t.TempDir())
	for link, target := range map[string]string{"file": "between", "between": filepath.Join("dotfiles", "mine"), "folder": filepath.Join("far", "away")} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip("no symbolic links here:", err)
		}
	}
	for path, target := range map[string]string{"file": "dotfiles/mine", "folder/file": "far/away/file"} {
		fixture.Must(t, Rewrite(path, 9, func() ([]byte, error) { return []byte("abc"), nil }))
		if _, err := os.Readlink(strings.TrimSuffix(path, "/file")); err != nil || fixture.Contents(t, target) != "abc" {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestNothingIsWrittenThatCouldNotBeRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	fixture.Write(t, path, "old")
	err := Rewrite(path, 1024, func() ([]byte, error) { return make([]byte, 1025), nil })
	if !strings.Contains(fmt.Sprint(err), "would be over 1 KB") || fixture.Contents(t, path) != "old" {
		t.Error(err)
	}
}

func TestWhatAKilledWriterLeftIsClearedOnceItIsOld(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, age := range map[string]time.Duration{".schloorp-1.part": 2 * scrapAge, ".schloorp-2.part": 0, "mine.part": 2 * scrapAge} {
		fixture.Write(t, name, "")
		fixture.Must(t, os.Chtimes(name, time.Time{}, time.Now().Add(-age)))
	}
	fixture.Must(t, Write("file", nil))
	if left, _ := filepath.Glob("*"); !slices.Equal(left, []string{".schloorp-2.part", "file", "mine.part"}) {
		t.Error(left)
	}
}

// FuzzJSON checks that whatever is understood can be saved, and read as it was.
func FuzzJSON(f *testing.F) {
	for _, text := range []string{"\ufeff" + `{"version": 1, "entries": {"a": ["b\u0000"]}}`, `{"version":1,"entries":{}}`, "{\"version\":1,\"entries\":{\"\xff\":[]}}"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := JSON[map[string][]string]{Path: filepath.Join(t.TempDir(), "file"), Version: 1}
		fixture.Write(t, file.Path, text)
		read, err := file.Load()
		if err != nil {
			return
		}
		fixture.Must(t, file.Save(read))
		if again, err := file.Load(); err != nil || !maps.EqualFunc(read, again, slices.Equal) {
			t.Errorf("%q became %q, %v", read, again, err)
		}
	})
}
