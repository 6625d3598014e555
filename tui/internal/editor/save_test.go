package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

func names(t *testing.T, dir string) string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	var all []string
	for _, entry := range entries {
		all = append(all, entry.Name())
	}
	return strings.Join(all, " ")
}

// existing opens a SCREEN that is already there.
func existing(t *testing.T, text string, mode os.FileMode) *Editor {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("SCREEN", []byte(text), mode))
	return open(t, "SCREEN", t.TempDir())
}

func TestSaveWritesTheClassicLayout(t *testing.T) {
	e := fresh(t)
	screentest.Type(e, "@x end # space n Tiny return v 9 return Q")
	blank := strings.Repeat(" ", wanderer.Width-1) + "-\n"
	if want := "@X" + blank[2:] + strings.Repeat(blank, wanderer.Height-1) + "Tiny\n9\n"; read(t, "SCREEN") != want || !e.Done() {
		t.Errorf("q wrote:\n%s", read(t, "SCREEN"))
	}
	if left := names(t, ".") + names(t, e.options.Drafts); left != "SCREEN" {
		t.Errorf("the files are %s", left)
	}
}

func TestClassicScreensKeepEveryByte(t *testing.T) {
	paths, err := filepath.Glob("../../../../shared/wanderer/classic/screen.*")
	must(t, err)
	if len(paths) == 0 {
		t.Skip("the classic screens are not beside this checkout")
	}
	dir := t.TempDir()
	for _, path := range paths {
		e, want := open(t, path, dir), read(t, path)
		// The original is only read: saves go to a new file, so they must write.
		e.file = file{path: filepath.Join(dir, filepath.Base(path))}
		if screentest.Type(e, "w"); read(t, e.file.path) != want {
			t.Errorf("saving changes %s", path)
		}
		if screentest.Type(e, "~ w"); read(t, e.file.path) != "~"+want[1:] {
			t.Errorf("editing one square of %s does not change just its byte", path)
		}
		if screentest.Type(e, "u q"); read(t, e.file.path) != want || !e.Done() {
			t.Errorf("saving after an edit and its undo changes %s", path)
		}
	}
	t.Logf("%d screens", len(paths))
}

func TestAnUneditedFileIsNotTouched(t *testing.T) {
	const text = "\ufeff@\tX\r\n\x1a\x1a"
	e := existing(t, text, 0o444)
	if screentest.Type(e, "j l q"); read(t, "SCREEN") != text || !e.Done() {
		t.Errorf("q leaves %q", read(t, "SCREEN"))
	}
}

func TestSaveReplacesTheFileWhole(t *testing.T) {
	e := existing(t, "@X\n", 0o600)
	must(t, os.Link("SCREEN", "old"))
	screentest.Type(e, "* q")
	if old := read(t, "old"); old != "@X\n" || !strings.HasPrefix(read(t, "SCREEN"), "*X") {
		t.Errorf("the old file was written into, and holds %q", old)
	}
	before, _ := os.Stat("old")
	if after, _ := os.Stat("SCREEN"); after.Mode() != before.Mode() {
		t.Errorf("the mode went from %v to %v", before.Mode(), after.Mode())
	}
}

func TestSaveGoesThroughALink(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("pack", 0o755))
	if err := os.Symlink("screen.1", "pack/latest"); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	screentest.Type(open(t, "pack/latest", t.TempDir()), "@ w * q")
	if _, err := os.Readlink("pack/latest"); err != nil || !strings.HasPrefix(read(t, "pack/screen.1"), "@*") {
		t.Errorf("the link was replaced: %v", err)
	}
}

func TestAFailedSaveLosesNothing(t *testing.T) {
	e := existing(t, "@X\n", 0o444)
	screentest.Type(e, "j * p")
	screentest.Shows(t, screentest.Draw(e), "Test play")
	screentest.Type(e, "esc")
	screentest.Shows(t, screentest.Draw(e), "Not saved (w tries again): the file is read-only.")
	screentest.Type(e, "q")
	screentest.Shows(t, screentest.Draw(e), "read-only", "Nothing is lost")
	screentest.Type(e, "ctrl-u nowhere/mine return")
	screentest.Shows(t, screentest.Draw(e), "its folder does not exist")
	if e.Done() || board(e) != "@X|*" {
		t.Fatalf("after failed saves the board is %q", board(e))
	}
	screentest.Type(e, "ctrl-u mine return")
	if !e.Done() || board(open(t, "mine", t.TempDir())) != "@X|*" || read(t, "SCREEN") != "@X\n" || names(t, ".") != "SCREEN mine" {
		t.Errorf("the files are %s", names(t, "."))
	}
}

func TestSaveAsksBeforeOverwritingOtherWork(t *testing.T) {
	e := existing(t, "@X\n", 0o644)
	must(t, os.WriteFile("SCREEN", []byte("theirs"), 0o644))
	must(t, os.WriteFile("other", []byte("precious"), 0o644))
	screentest.Type(e, "* q")
	screentest.Shows(t, screentest.Draw(e), "Another program has changed SCREEN")
	screentest.Type(e, "a ctrl-u other return")
	screentest.Shows(t, screentest.Draw(e), "already a file called other")
	if screentest.Type(e, "n"); e.Done() || read(t, "SCREEN")+read(t, "other") != "theirsprecious" {
		t.Fatal("a file was overwritten unasked")
	}
	if screentest.Type(e, "q y"); !e.Done() || !strings.HasPrefix(read(t, "SCREEN"), "*X") {
		t.Error("y did not overwrite")
	}
}

func TestQuitWithoutSaving(t *testing.T) {
	e := existing(t, "@X\n", 0o644)
	if screentest.Type(e, "* esc esc"); e.Done() {
		t.Fatal("Esc gave work up without a yes")
	}
	if screentest.Type(e, "esc y"); !e.Done() || read(t, "SCREEN") != "@X\n" || names(t, e.options.Drafts) != "" {
		t.Error("the work was not given up")
	}
	e = fresh(t)
	if screentest.Type(e, "esc"); !e.Done() || names(t, ".") != "" {
		t.Error("with nothing to lose, Esc should just quit")
	}
}

func TestWorkOutlivesAnEditorThatIsKilled(t *testing.T) {
	killed := existing(t, "@X\n", 0o644)
	screentest.Type(killed, "j ** n Lost return")

	e := open(t, "SCREEN", killed.options.Drafts)
	screentest.Shows(t, screentest.Draw(e), "unsaved work from last time", "Lost", "changed")
	if board(e) != "@X|**" || read(t, "SCREEN") != "@X\n" {
		t.Errorf("the board is %q", board(e))
	}
	if screentest.Type(e, "u"); board(e) != "@X" {
		t.Errorf("undo leads to %q, not to the file", board(e))
	}
}

func TestANewerFileComesBeforeADraft(t *testing.T) {
	killed := existing(t, "@X\n", 0o644)
	screentest.Type(killed, "j *")
	must(t, os.WriteFile("SCREEN", []byte("@ X\n"), 0o644))
	must(t, os.Chtimes(killed.draftPath(), time.Time{}, time.Now().Add(-time.Hour)))

	e := open(t, "SCREEN", killed.options.Drafts)
	first := board(e)
	if screentest.Type(e, "r"); first != "@ X" || board(e) != "@X|*" {
		t.Errorf("it opens on %q, and redo gives %q", first, board(e))
	}
}

func TestRescue(t *testing.T) {
	e := fresh(t)
	if where := e.Rescue(); where != "" {
		t.Errorf("with nothing to rescue: %s", where)
	}
	pasteInto(e, "@*X")
	if where := e.Rescue(); !strings.Contains(where, "next edit SCREEN") || board(open(t, "SCREEN", e.options.Drafts)) != "@*X" {
		t.Errorf("to the drafts: %s", where)
	}

	e.options.Drafts = filepath.Join(e.draftPath(), "under a file")
	if where := e.Rescue(); !strings.HasSuffix(where, names(t, ".")) || board(open(t, names(t, "."), t.TempDir())) != "@*X" {
		t.Errorf("beside the file: %s", where)
	}

	e.file.path = filepath.Join(e.options.Drafts, "SCREEN")
	t.Setenv("TMPDIR", e.options.Drafts)
	t.Setenv("TMP", e.options.Drafts)
	if where := e.Rescue(); !strings.Contains(where, "\n@*X ") {
		t.Errorf("with nowhere to write: %s", where)
	}
}

func TestOpenRefusesWhatItWouldDamage(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, want := range map[string]string{
		strings.Repeat("#", 41):                      "SCREEN:1:41:",
		"\x7fELF\x00\x01\x02":                        "SCREEN:",
		strings.Repeat(" ", wanderer.MaxFileBytes+1): "over 64 KB",
	} {
		must(t, os.WriteFile("SCREEN", []byte(text), 0o644))
		if _, err := Open("SCREEN", Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := Open(".", Options{}); err == nil || !strings.Contains(err.Error(), "it is a folder") {
		t.Errorf("for a folder: %v", err)
	}
}
