package e2e

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

// Each folder in testdata/homes is all that a release, named by its commit, left in
// /home/zoe after an evening. Nothing in them may ever be changed.
const (
	firstHome = "b9be3e5"
	// secondHome has every kind of file. Its desync report came of a game with a build
	// that gave a point too many for a diamond.
	secondHome = "ce4a996"
	// partnersHome is Bob's, who was hosting the last game in secondHome when Zoë crashed.
	partnersHome = "ce4a996-partner"

	dataDir       = ".local/share/schloorp/"
	stateDir      = ".local/state/schloorp/"
	recordingsDir = dataDir + "recordings/"
	indexFile     = stateDir + "recordings-index.json"
)

var everyHome = []string{firstHome, secondHome}

// inEachHome runs a test for each release. It is for the test to call Parallel, as newHouse does.
func inEachHome(t *testing.T, test func(t *testing.T, release string)) {
	t.Parallel()
	for _, release := range everyHome {
		t.Run(release, func(t *testing.T) { test(t, release) })
	}
}

// oldHome is a copy of a release's home, for today's program to open.
type oldHome struct {
	*testing.T
	release, dir string
}

// newOldHome makes the copy. Its seat keys are as new as their files, so none has expired.
func newOldHome(t *testing.T, release string) *oldHome {
	o := &oldHome{t, release, t.TempDir()}
	o.must(os.CopyFS(o.dir, os.DirFS(filepath.Join("testdata/homes", release))))
	if release != partnersHome {
		o.relocate()
		o.dateRecordings()
	}
	return o
}

// relocate mends what depends on where the home is: two files' paths, and the name of
// the one draft, which is of screens/screen.4.
func (o *oldHome) relocate() {
	for _, name := range []string{dataDir + "scores.json", dataDir + "packs.json"} {
		if o.has(name) {
			o.write(name, strings.ReplaceAll(o.read(name), "/home/zoe", o.dir))
		}
	}
	drafts, err := os.ReadDir(o.path(stateDir + "drafts"))
	o.must(err)
	name := fmt.Sprintf("screen-%016x", xxhash.Sum64String(o.path("screens/screen.4")))
	o.must(os.Rename(o.path(stateDir+"drafts/"+drafts[0].Name()), o.path(stateDir+"drafts/"+name)))
}

// dateRecordings gives back the times that git drops. They order the games, and an
// index is trusted only for files whose times it has right.
func (o *oldHome) dateRecordings() {
	date := func(name string, at time.Time) { o.must(os.Chtimes(o.path(recordingsDir+name), at, at)) }
	if !o.has(indexFile) {
		for i, r := range o.recordings() {
			date(r.name, time.Date(2026, time.December, 25, 13, i, 0, 0, time.UTC))
		}
		return
	}
	var index struct {
		Entries []struct {
			Name     string
			Modified int64
		}
	}
	o.must(json.Unmarshal([]byte(o.read(indexFile)), &index))
	for _, e := range index.Entries {
		date(e.Name, time.Unix(0, e.Modified))
	}
}

// oldRecording is a file in the recordings folder, and the line that its own release
// printed for "replay --verify".
type oldRecording struct {
	name, line string
	drive.Result
}

// recordings returns them all, the latest played last.
func (o *oldHome) recordings() (all []oldRecording) {
	text, err := os.ReadFile(filepath.Join("testdata/homes", o.release+"-results.txt"))
	o.must(err)
	for line := range strings.Lines(string(text)) {
		var r oldRecording
		r.name, r.line, _ = strings.Cut(strings.TrimSpace(line), " ")
		o.must(json.Unmarshal([]byte(r.line), &r.Result))
		all = append(all, r)
	}
	return all
}

// latestUnfinished is the game that "resume" takes when it is given no file.
func (o *oldHome) latestUnfinished() oldRecording {
	unfinished := slices.DeleteFunc(o.recordings(), func(r oldRecording) bool { return r.Outcome != "playing" })
	return unfinished[len(unfinished)-1]
}

func (o *oldHome) must(err error) {
	o.Helper()
	if err != nil {
		o.Fatal(err)
	}
}

func (o *oldHome) path(name string) string { return filepath.Join(o.dir, name) }

func (o *oldHome) has(name string) bool {
	_, err := os.Stat(o.path(name))
	return err == nil
}

func (o *oldHome) read(name string) string {
	o.Helper()
	text, err := os.ReadFile(o.path(name))
	o.must(err)
	return string(text)
}

func (o *oldHome) write(name, text string) {
	o.Helper()
	o.must(os.WriteFile(o.path(name), []byte(text), 0o600))
}

// files returns the contents of each file by its name, but for the locks, which hold nothing.
func (o *oldHome) files() map[string]string {
	all := map[string]string{}
	o.must(fs.WalkDir(os.DirFS(o.dir), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() && filepath.Ext(name) != ".lock" {
			all[name] = o.read(name)
		}
		return err
	}))
	return all
}

// start runs the program in this home. As in a shell, an argument may begin with "~/".
func (o *oldHome) start(options drive.Options, args ...string) *drive.Process {
	o.Helper()
	args = slices.Clone(args)
	for i, arg := range args {
		if name, ok := strings.CutPrefix(arg, "~/"); ok {
			args[i] = o.path(name)
		}
	}
	options.Env = []string{"HOME=" + o.dir}
	p, err := program.Start(options, args...)
	o.must(err)
	o.Cleanup(p.Kill)
	return p
}

// output runs a command that must succeed, and returns all that it wrote.
func (o *oldHome) output(args ...string) string {
	o.Helper()
	p := o.start(drive.Options{}, args...)
	o.must(p.Wait())
	return p.Written()
}

func (o *oldHome) result(args ...string) drive.Result {
	o.Helper()
	result, err := o.start(drive.Options{}, args...).Result()
	o.must(err)
	return result
}

func (o *oldHome) decode(text string) (object map[string]any) {
	o.Helper()
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		o.Fatalf("%v in:\n%s", err, text)
	}
	return object
}

// includes reports whether one decoded JSON value has all that another has. It may have
// more keys and more elements, in any order.
func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && includes(got[key], value)
		}
		return ok
	case []any:
		got, ok := got.([]any)
		for _, value := range want {
			ok = ok && slices.ContainsFunc(got, func(element any) bool { return includes(element, value) })
		}
		return ok
	}
	return got == want
}
