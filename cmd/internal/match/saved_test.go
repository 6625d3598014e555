package match

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/net/link"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

func (m *machine) local(game string) *machine { return m.started(Local(setupOf(m.t, game), m.opts)) }

func contents(t *testing.T, path string) []byte {
	t.Helper()
	b, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func scratchFile(t *testing.T, b []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "copy.schloorp")
	if err := os.WriteFile(path, b, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestACrashLosesAtMostTheLastSecond(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		m := l.machine("Ann", 0).attended().local(long)
		for range 20 {
			time.Sleep(930 * time.Millisecond)
			onDisk, shown := scratchFile(l.t, contents(l.t, m.opts.Record)), m.Frame().Tick
			if got, note, err := Verify(onDisk); err != nil || shown-got.Tick >= sim.TicksPerSecond || !strings.Contains(note, "cut short") {
				l.t.Fatalf("at tick %d the file reaches %d (%q, %v)", shown, got.Tick, note, err)
			}
		}
	})
}

func TestResume(t *testing.T) {
	resume := func(l *testLAN, file string, ticks sim.Tick) (m *machine, notes []string) {
		m = l.machine("Ann", ticks)
		m.opts.Record = ""
		m.started(Resume(file, m.opts)).finish()
		f := m.Frame()
		for _, line := range f.Lines {
			notes = append(notes, line.Text)
		}
		m.opts.Record = f.Recording
		return m, notes
	}
	onLAN(t, "goes on in the same file", func(l *testLAN) {
		first := l.machine("Ann", 500).local(long)
		first.finish()
		before := contents(l.t, first.opts.Record)
		m, notes := resume(l, first.opts.Record, 900)
		if r := agree(m); r.Tick != 900 || len(notes) > 0 || m.opts.Record != first.opts.Record || !bytes.HasPrefix(contents(l.t, m.opts.Record), before) {
			l.t.Errorf("it ended on %+v in %s, with notes %q", r, m.opts.Record, notes)
		}
	})
	onLAN(t, "drops a torn tail with a note, and leaves that file alone", func(l *testLAN) {
		first := l.machine("Ann", 500).local(long)
		first.finish()
		whole := contents(l.t, first.opts.Record)
		torn := scratchFile(l.t, whole[:len(whole)-3])
		m, notes := resume(l, torn, 900)
		if r := agree(m); r.Tick != 900 || !strings.Contains(notes[0], "torn tail was dropped") || len(contents(l.t, torn)) != len(whole)-3 {
			l.t.Errorf("it ended on %+v, with notes %q", r, notes)
		}
	})
	onLAN(t, "keeps out of a file that is being played", func(l *testLAN) {
		first := l.machine("Ann", 300).attended().local(long)
		time.Sleep(2 * time.Second)
		m, _ := resume(l, first.opts.Record, 900)
		if agree(m).Tick != 900 || agree(first).Tick != 300 {
			l.t.Error("one of the games was cut short")
		}
	})
	onLAN(t, "leaves the file as it was if it can't host", func(l *testLAN) {
		m := l.machine("Ann", 500).local(long)
		m.finish()
		before := contents(l.t, m.opts.Record)
		m.opts.network.listen = func(int) (*link.Endpoint, error) { return nil, link.ErrPortInUse }
		_, err := HostResume(m.opts.Record, m.opts)
		if after := contents(l.t, m.opts.Record); err == nil || !bytes.Equal(after, before) || recordings.InUse(m.opts.Record) {
			l.t.Errorf("the error is %v, and the file went from %d bytes to %d", err, len(before), len(after))
		}
	})
	onLAN(t, "waits for a person to be ready", func(l *testLAN) {
		first := l.machine("Ann", 500)
		first.opts.Seating[1] = sim.Computer
		first.local(long).finish()
		m := l.machine("Ann", 0).attended()
		m.opts.Seating[0] = sim.Person
		f := m.started(Resume(first.opts.Record, m.opts)).await("the pause", func(f frame.Frame) bool { return f.Paused })
		if f.Tick != 501 || !f.Seating[0].Local() || !f.Seating[1].Local() {
			l.t.Errorf("paused at tick %d with players %+v", f.Tick, f.Players)
		}
	})
}

func TestABadRecordingIsNamedAndLeftUntouched(t *testing.T) {
	whole := contents(t, "../games/testdata/monsta-1.schloorp")
	flipped, newer := slices.Clone(whole), slices.Clone(whole)
	flipped[len(whole)/2] ^= 4
	newer[12], newer[13] = 9, ^byte(9)
	for want, file := range map[string][]byte{
		"is empty": {}, "is cut short": whole[:20], "is damaged": flipped, "is from a newer Schloorp": newer,
		"is not a Schloorp recording": []byte("name: a level\n####\n"),
	} {
		path := scratchFile(t, file)
		_, _, verifyErr := Verify(path)
		_, replayErr := Replay(path)
		_, resumeErr := Resume(path, Options{Store: store.At(t.TempDir())})
		for _, err := range []error{verifyErr, replayErr, resumeErr} {
			if err == nil || !strings.HasPrefix(err.Error(), path+" "+want) || !bytes.Equal(contents(t, path), file) {
				t.Errorf("got %v, want %q and the file as it was", err, want)
			}
		}
	}
}

func TestARecordingInTheWayIsMovedAsideAndAGameNeverBegunLeavesNone(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		m := l.machine("Ann", 100).local(long)
		m.finish()
		first := contents(l.t, m.opts.Record)
		m.host(long).Do(frame.Quit)
		m.finish()
		m.local("monsta").finish()
		if files, _ := filepath.Glob(m.opts.Record + "*"); len(files) != 2 || !bytes.Equal(contents(l.t, m.opts.Record+".1"), first) {
			l.t.Errorf("the files are %v", files)
		}
	})
}

func TestAReplayPausesStepsSeeksAndChangesSpeed(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		played := l.machine("Ann", 3000).local(long)
		played.finish()
		m, err := Replay(played.opts.Record)
		if err != nil {
			l.t.Fatal(err)
		}
		defer m.Do(frame.Quit)
		m.Do(frame.Seek(600))
		at := func(tick sim.Tick) {
			l.t.Helper()
			time.Sleep(time.Second + time.Millisecond)
			if f := m.Frame(); f.Tick != tick || f.Length != 3000 || f.Role != frame.Replay || f.Phase != party.Running {
				l.t.Fatalf("at tick %d of %d in phase %d, want tick %d", f.Tick, f.Length, f.Phase, tick)
			}
		}
		at(660)
		m.Do(frame.SetSpeed(400))
		at(900)
		m.Do(frame.SetSpeed(0))
		at(900)
		m.Do(frame.Seek(899))
		at(899)
		m.Do(frame.Seek(2990))
		m.Do(frame.SetSpeed(100))
		at(3000)
	})
}

func TestAWinIsFiledWithItsRecordingAndABotsApart(t *testing.T) {
	onLAN(t, "monsta", func(l *testLAN) {
		m := l.machine("Ann", 0)
		setup := setupOf(l.t, "monsta")
		setup.Difficulty = "Novice"
		for setup.Seed = 1; m.started(Local(setup, m.opts)).finish().Outcome != "won"; {
			setup.Seed++
		}
		tables, err := m.opts.Store.Scores()
		if err != nil || len(tables) != 1 || len(tables[0]) != 1 {
			l.t.Fatalf("the scores are %+v (%v)", tables, err)
		}
		if s := tables[0][0]; !s.Bot || !s.Won || s.Difficulty != "Novice" || s.Recording != m.opts.Record || s.Tick != m.result.Tick {
			l.t.Errorf("the score is %+v", s)
		}
	})
}
