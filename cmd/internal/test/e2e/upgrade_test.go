package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

// oldHome is a copy of testdata/release-home: all that the first release left in
// somebody's home after an evening. These tests open it with today's commands.
type oldHome struct {
	*testing.T
	dir string
	// results has what the release made of each recording.
	results map[string]drive.Result
}

func newOldHome(t *testing.T) *oldHome {
	o := &oldHome{t, t.TempDir(), map[string]drive.Result{}}
	o.must(os.CopyFS(o.dir, os.DirFS("testdata/release-home")))

	// Two things depend on where the home is: the scores' paths, and a draft's name.
	scores := o.path(".local/share/schloorp/scores.json")
	o.must(os.WriteFile(scores, []byte(strings.ReplaceAll(o.read(scores), "/home/zoe", o.dir)), 0o600))
	draft := o.path(".local/state/schloorp/drafts/screen-")
	o.must(os.Rename(draft+"6227f1d1523bfb5a", fmt.Sprintf("%s%016x", draft, xxhash.Sum64String(o.path("screens/screen.4")))))

	played := time.Now().Add(-time.Hour)
	for line := range strings.Lines(o.read("testdata/release-home-results.txt")) {
		name, text, _ := strings.Cut(line, " ")
		var result drive.Result
		o.must(json.Unmarshal([]byte(text), &result))
		o.results[name], played = result, played.Add(time.Minute)
		o.must(os.Chtimes(o.path(".local/share/schloorp/recordings/"+name), played, played))
	}
	return o
}

func (o *oldHome) must(err error) {
	o.Helper()
	if err != nil {
		o.Fatal(err)
	}
}

func (o *oldHome) path(name string) string { return filepath.Join(o.dir, name) }

func (o *oldHome) read(path string) string {
	o.Helper()
	text, err := os.ReadFile(path)
	o.must(err)
	return string(text)
}

func (o *oldHome) start(options drive.Options, args ...string) *drive.Process {
	o.Helper()
	options.Env = []string{"HOME=" + o.dir}
	p, err := program.Start(options, args...)
	o.must(err)
	o.Cleanup(p.Kill)
	return p
}

func (o *oldHome) result(args ...string) drive.Result {
	o.Helper()
	result, err := o.start(drive.Options{}, args...).Result()
	o.must(err)
	return result
}

// converse takes turns to wait for a text and to type.
func (o *oldHome) converse(p *drive.Process, script ...string) {
	o.Helper()
	for turn := range slices.Chunk(script, 2) {
		o.must(p.Expect(turn[0]))
		o.must(p.Send(turn[1]))
	}
}

func TestOldRecordingsVerifyAndResume(t *testing.T) {
	o := newOldHome(t)
	for name, want := range o.results {
		if got := o.result("replay", name, "--verify"); got != want {
			t.Errorf("%s gives %+v, and gave %+v", name, got, want)
		}
	}
	if got := o.result("resume", "--headless", "--ticks", "110"); got.Game != "monsta" || got.Tick != 110 {
		t.Errorf("the latest unfinished game went on to %+v", got)
	}
	for name, was := range o.results {
		if was.Outcome != "playing" {
			continue
		}
		got := o.result("resume", name, "--bot", "--headless", "--ticks", fmt.Sprint(was.Tick+30))
		if got.Game != was.Game || got.Tick != was.Tick+30 || got.Score < was.Score {
			t.Errorf("%s stood at %+v, and went on to %+v", name, was, got)
		}
	}
}

func TestOldScoresAreKeptBesideNewOnes(t *testing.T) {
	type row = map[string]json.RawMessage
	o := newOldHome(t)
	var old struct{ Entries []row }
	o.must(json.Unmarshal([]byte(o.read(o.path(".local/share/schloorp/scores.json"))), &old))
	o.result("ogre", "--bot", "--headless", "--seed", "1", "--ticks", "900") // which rewrites the file

	scores := o.start(drive.Options{}, "scores", "--json")
	o.must(scores.Wait())
	var rows []row
	for line := range strings.Lines(scores.Written()) {
		var r row
		o.must(json.Unmarshal([]byte(line), &r))
		rows = append(rows, r)
	}
	if len(rows) != len(old.Entries)+1 {
		t.Errorf("there were %d scores, and after one more game there are %d", len(old.Entries), len(rows))
	}
	for _, want := range old.Entries {
		if !slices.ContainsFunc(rows, func(got row) bool {
			got = maps.Clone(got)
			maps.DeleteFunc(got, func(key string, _ json.RawMessage) bool { return want[key] == nil })
			return compact(t, got) == compact(t, want)
		}) {
			t.Errorf("%s is not among\n%s", want, scores.Written())
		}
	}
}

func compact(t *testing.T, row map[string]json.RawMessage) string {
	text, err := json.Marshal(row)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestOldSettingsAndProgressHold(t *testing.T) {
	o := newOldHome(t)
	menu := o.start(drive.Options{Terminal: drive.Xterm})
	o.converse(menu, "You are Zoë", "s", "amber", "")

	// She had reached the second screen, and made "i" her key for up.
	o.must(os.WriteFile(o.path("screens/screen.2"), []byte("X\n@"+strings.Repeat("\n", 15)+"Cellar\n"), 0o600))
	game := o.start(drive.Options{Terminal: drive.Xterm}, "wanderer", "--screens", o.path("screens"))
	o.converse(game, "Cellar", "i", "250", "")
}

func TestAnOldDraftIsOffered(t *testing.T) {
	o := newOldHome(t)
	editor := o.start(drive.Options{Terminal: drive.Xterm}, "wanderer", "-e", o.path("screens/screen.4"))
	o.converse(editor, "unsaved work", "q")
	o.must(editor.Wait())
	if saved := o.read(o.path("screens/screen.4")); !strings.HasPrefix(saved, "  OO* ") {
		t.Errorf("the draft was saved as\n%s", saved)
	}
}

func TestAnOldAddressIsOffered(t *testing.T) {
	h, o := newHouse(t), newOldHome(t)
	menu := o.start(drive.Options{Host: h.free[0], Terminal: drive.Xterm})
	o.converse(menu, "LAN games", "l", "by address", "a", "10.77.0.2", "")
}
