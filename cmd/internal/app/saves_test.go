package app

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// screenSession is an epoch of a made-up game, in which one person plays.
type screenSession struct {
	id      uint64
	player  string
	seconds sim.Tick
}

// tape is a made-up recording. It is its own game and its own player, since a
// list never runs the rules.
type tape struct {
	game                    string
	sittings                []screenSession
	idle, watched, finished bool
	ticks                   int
	started                 time.Time
}

func (*tape) Step(sim.Inputs) []sim.Event { return nil }
func (p *tape) Clone() sim.Game           { return p }
func (*tape) Write(*sim.Writer)           {}

func (p *tape) Status() sim.Status {
	return sim.Status{Level: 1, Difficulty: "Novice", Finished: p.finished}
}

func (p *tape) Input(sim.Seat, sim.Game, []sim.Input) sim.Input {
	if p.ticks++; p.idle || p.ticks%10 > 0 {
		return sim.Idle
	}
	return 1
}

func (p *tape) bytes(t testing.TB) (file []byte) {
	setup, err := games.Setup(cmp.Or(p.game, "monsta"), 1)
	succeed(t, err)
	packed, err := lockstep.EncodeSetup(setup)
	succeed(t, err)
	s, now := lockstep.NewSession(p), time.Duration(0)
	r := s.Record(lockstep.Header{Setup: packed, Started: cmp.Or(p.started, time.Now())})
	for _, e := range p.sittings {
		succeed(t, s.Host(now, e.id, 2, lockstep.Players{{Occupied: true, Name: e.player}}))
		for end := s.Length() + e.seconds*sim.TicksPerSecond; s.Length() < end; now = s.Wake() {
			if _, ran := s.Step(now, p); ran && s.Length()%45 == 0 {
				file = append(file, r.Flush()...)
			}
		}
	}
	if p.watched {
		watcher := lockstep.NewSession(p)
		watcher.Identify(1)
		succeed(t, watcher.Apply(s.Feed(nil).Next(nil)))
		for _, ran := watcher.Step(0, nil); ran; _, ran = watcher.Step(0, nil) {
			continue
		}
		return watcher.Record(lockstep.Header{Setup: packed, Started: time.Now()}).Close()
	}
	return append(file, r.Close()...)
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// shelf is a recordings folder, seen as the menu sees it.
type shelf struct {
	testing.TB
	*menus
	dir     string
	written time.Time
}

func newShelf(t testing.TB) *shelf {
	s := &shelf{t, &menus{}, t.TempDir(), time.Now().Add(-time.Hour)}
	s.app = &App{store: store.At(s.dir)}
	succeed(t, os.MkdirAll(s.app.store.RecordingsDir(), 0o700))
	return s
}

func (s *shelf) path(name string) string {
	return filepath.Join(s.app.store.RecordingsDir(), name+".schloorp")
}

// put adds a file that is newer than all the others.
func (s *shelf) put(name string, data []byte) {
	s.written = s.written.Add(time.Second)
	succeed(s, os.WriteFile(s.path(name), data, 0o600))
	succeed(s, os.Chtimes(s.path(name), s.written, s.written))
}

func (s *shelf) add(name string, p tape, sittings ...screenSession) {
	p.sittings = sittings
	s.put(name, p.bytes(s))
}

// lists checks each row's file, and what else is said of it.
func (s *shelf) lists(want ...string) {
	s.Helper()
	rows, err := s.recordings(s.Context())
	succeed(s, err)
	stem := func(path string) string { return strings.TrimSuffix(filepath.Base(path), ".schloorp") }
	var got []string
	for _, r := range rows {
		facts := []string{stem(r.File), r.Players, r.Name}
		for fact, holds := range map[string]bool{
			"empty": r.Empty, "kept": r.Kept, "scored": r.Scored, "busy": r.InUse,
			"from:" + stem(r.Save.File): r.Resumable, fmt.Sprint("x", r.Files): r.Files > 1,
		} {
			if holds {
				facts = append(facts, fact)
			}
		}
		slices.Sort(facts[3:])
		got = append(got, strings.Join(strings.Fields(strings.Join(facts, " ")), " "))
	}
	if !slices.Equal(got, want) {
		s.Errorf("the list is %q, want %q", got, want)
	}
}

func (s *shelf) resumes(want string) {
	s.Helper()
	if got, err := s.app.latestUnfinished(false, false); got != s.path(want) {
		s.Errorf("resume takes %q (%v), want %s", got, err, want)
	}
}

// idOf returns that of a game whose first sitting has that id.
func idOf(first uint64) uint64 {
	s := lockstep.NewSession(&tape{})
	_ = s.Host(0, first, 2, lockstep.Players{}) // An empty log has room.
	return s.ID()
}

var firstID, secondID = fmt.Sprintf("%016x", idOf(1)), fmt.Sprintf("%016x", idOf(2))

var ann, bob = screenSession{1, "Ann", 20}, screenSession{2, "Bob", 20}

func TestTheFilesOfOneGameAreOneRow(t *testing.T) {
	s := newShelf(t)
	s.add("other", tape{}, screenSession{9, "Cleo", 20})
	s.add("rejoined", tape{}, ann, bob)
	s.add("copied-in-late", tape{}, ann)
	s.lists("rejoined Ann & Bob from:rejoined x2", "other Cleo from:other")
	s.add("watched", tape{watched: true}, ann, bob, screenSession{3, "Ann", 5})
	s.lists("watched Ann & Bob from:watched x3", "other Cleo from:other")
	s.add("forked", tape{}, ann, screenSession{4, "Ann", 1})
	s.lists("forked Ann from:forked x4", "other Cleo from:other")
	s.resumes("forked")
	s.add("ended", tape{finished: true}, ann, screenSession{4, "Ann", 2})
	s.lists("ended Ann x5", "other Cleo from:other")
	s.resumes("other")
}

func TestAGameGoesOnFromAsFarAsItWasSeenToGet(t *testing.T) {
	s := newShelf(t)
	s.add("handed-over", tape{}, ann)
	s.add("watched", tape{watched: true}, ann, bob)
	s.lists("watched Ann & Bob from:watched x2")
	s.resumes("watched")

	s.add("lost", tape{watched: true, finished: true}, ann, bob, screenSession{3, "Bob", 1})
	s.lists("lost Ann & Bob x3")
	if got := recordings.Scan(t.Context(), s.app.store).Onward(s.path("handed-over")); got != s.path("lost") {
		t.Errorf("named, the first file would go on from %s", got)
	}

	s.add("forked", tape{}, ann, screenSession{4, "Ann", 1})
	s.lists("lost Ann & Bob from:forked x4")
	if rows, _ := s.recordings(t.Context()); rows[0].Length != "0:41" || rows[0].Save.Length != "0:21" {
		t.Errorf("Continue would not say what it opens: %+v", rows[0])
	}
}

func TestSlightGamesAreLeftOutUnlessMarked(t *testing.T) {
	s := newShelf(t)
	s.add("idle", tape{idle: true}, ann)
	s.add("brief", tape{}, screenSession{2, "Bob", 3})
	s.lists("brief Bob", "idle Ann empty")
	s.resumes("brief") // as it said it would, on leaving
	succeed(t, s.run(tui.StarChoice{ID: firstID, Kept: true}))
	succeed(t, s.run(tui.NameChoice{ID: secondID, Name: "Mi\x1bne"}))
	s.lists("brief Bob Mine from:brief", "idle Ann from:idle kept")
}

func TestFilesCanBeChangedByHand(t *testing.T) {
	s := newShelf(t)
	s.add("a", tape{finished: true}, ann)
	s.add("b", tape{finished: true}, bob)
	succeed(t, s.run(tui.NameChoice{ID: firstID, Name: "Best"}))
	for _, score := range []store.Score{{Score: 2, ID: firstID + "-1", Recording: s.path("a")}, {Score: 1, Recording: "/old/home/b.schloorp"}} {
		_, err := s.app.store.FileScore(score)
		succeed(t, err)
	}
	scoresLeadTo := func(first, second string) {
		t.Helper()
		if tables, err := s.scores(); tables[0].Scores[0].Recording != first || tables[0].Scores[1].Recording != second {
			t.Errorf("the scores are %+v, %v", tables, err)
		}
	}
	s.lists("b Bob scored", "a Ann Best scored")
	scoresLeadTo(s.path("a"), s.path("b"))

	succeed(t, cmp.Or(os.Rename(s.path("a"), s.path("renamed")), os.Remove(s.path("b")), os.Mkdir(s.path("folder"), 0o700)))
	s.put("junk", []byte("not a recording"))
	s.lists("renamed Ann Best scored")
	scoresLeadTo(s.path("renamed"), "")

	s.add("renamed", tape{finished: true}, screenSession{7, "Dan", 20})
	s.lists("renamed Dan")
	succeed(t, os.WriteFile(filepath.Join(s.dir, "recordings-index.json"), []byte("{"), 0o600))
	s.lists("renamed Dan")
}

func TestAFileThatIsUnchangedIsNotReadAgain(t *testing.T) {
	s := newShelf(t)
	data := (&tape{finished: true, sittings: []screenSession{ann}}).bytes(t)
	s.put("a", data)
	s.lists("a Ann")
	s.written = s.written.Add(-time.Second)
	s.put("a", make([]byte, len(data)))
	s.lists("a Ann")
}

func TestDeletingSparesWhatIsKeptOrInUse(t *testing.T) {
	s := newShelf(t)
	s.add("a1", tape{}, ann)
	s.add("a2", tape{}, ann)
	s.add("b", tape{}, bob)
	refused := func(why string) {
		t.Helper()
		if err := s.run(tui.DeleteChoice{IDs: []string{secondID, firstID}}); !strings.Contains(fmt.Sprint(err), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
	labels := filepath.Join(s.dir, "library.json")
	for text, why := range map[string]string{"{": "damaged", "": "empty", "\n": "damaged", `{"version": 1}`: "damaged", "null": "damaged"} {
		succeed(t, os.WriteFile(labels, []byte(text), 0o600))
		refused("library.json is " + why)
	}
	succeed(t, cmp.Or(os.Remove(labels), s.run(tui.StarChoice{ID: firstID, Kept: true})))
	refused("is kept")
	succeed(t, cmp.Or(s.run(tui.NameChoice{ID: firstID, Name: "Old"}), s.run(tui.StarChoice{ID: firstID})))

	saved, err := recordings.LoadToResume(s.path("a1"), games.Find)
	succeed(t, err)
	journal := recordings.NewSaver(s.app.store, "")
	saved.Reopen()
	journal.Resume(saved)
	refused("is being played")
	s.lists("a1 Ann Old busy x2", "b Bob from:b")
	journal.End(nil)
	succeed(t, journal.Close())

	succeed(t, s.run(tui.DeleteChoice{IDs: []string{firstID}}))
	s.lists("b Bob from:b")
	if left, err := os.ReadFile(labels); strings.Contains(string(left), firstID) || err != nil {
		t.Errorf("the labels are %s, %v", left, err)
	}
}

func TestTwoTerminalsUndoNothingOfEachOthers(t *testing.T) {
	s := newShelf(t)
	s.add("a", tape{}, ann)
	s.add("b", tape{}, bob)
	// Each choice is made from a list that was read before any of them.
	clearOut := tui.DeleteChoice{IDs: []string{firstID, secondID}, Clearing: true}
	succeed(t, s.run(tui.NameChoice{ID: firstID, Name: "Ours"}))
	if err := s.run(clearOut); !strings.Contains(fmt.Sprint(err), "a.schloorp has just been named") {
		t.Error(err)
	}
	succeed(t, cmp.Or(s.run(tui.StarChoice{ID: firstID, Kept: true}), s.run(tui.NameChoice{ID: firstID, Name: "Mine"})))
	s.lists("b Bob from:b", "a Ann Mine from:a kept")
	succeed(t, s.run(tui.StarChoice{ID: firstID}))
	s.lists("b Bob from:b", "a Ann Mine from:a")

	_, err := s.app.store.FileScore(store.Score{Score: 1, ID: secondID})
	succeed(t, cmp.Or(err, s.run(tui.NameChoice{ID: firstID})))
	if err := s.run(clearOut); !strings.Contains(fmt.Sprint(err), "b.schloorp has just got into the high scores") {
		t.Error(err)
	}
	s.lists("b Bob from:b scored", "a Ann from:a")
}

func TestASaveDatedInTheFutureHidesNoNewerOne(t *testing.T) {
	future := time.Now().AddDate(3, 0, 0)
	for _, started := range []time.Time{future, time.Now().AddDate(0, 0, -1)} {
		s := newShelf(t)
		s.add("wrong-clock", tape{started: started}, ann)
		succeed(t, os.Chtimes(s.path("wrong-clock"), future, future))
		s.resumes("wrong-clock")
		s.add("newest", tape{}, bob)
		s.resumes("newest")
		s.lists("newest Bob from:newest", "wrong-clock Ann from:wrong-clock")
	}
}

func TestAScoreWithNoIDFollowsItsRecordingByWhenItBegan(t *testing.T) {
	s := newShelf(t)
	s.add("renamed", tape{finished: true, started: time.Date(2001, 2, 3, 4, 5, 6, 0, time.Local)}, ann)
	_, err := s.app.store.FileScore(store.Score{Score: 1, Recording: s.path("2001-02-03-040506-monsta-abcde")})
	succeed(t, err)
	if tables, err := s.scores(); err != nil || tables[0].Scores[0].Recording != s.path("renamed") {
		t.Errorf("the scores are %+v, %v", tables, err)
	}
}

func TestAScoreKeepsToItsOwnEndingWhenTheFolderHasMoved(t *testing.T) {
	s := newShelf(t)
	s.add("scored", tape{}, ann, screenSession{3, "Ann", 20})
	s.add("other", tape{}, ann, screenSession{4, "Ann", 30})
	source := store.Source{ID: firstID, Recording: filepath.Join(s.dir, "gone", "scored.schloorp")}
	if got := recordings.Scan(t.Context(), s.app.store).Find(source); got != s.path("scored") {
		t.Errorf("its recording is %s", got)
	}
}
