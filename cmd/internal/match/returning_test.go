package match

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/net/linktest"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

func (m *machine) playsOn(within time.Duration) {
	m.t.Helper()
	began, from := time.Now(), m.Frame().Length
	m.await("play go on", func(f frame.Frame) bool { return f.Link.Partner == party.Present && f.Tick > from+30 })
	if took := time.Since(began); took > within {
		m.t.Errorf("it took %v", took)
	}
}

func TestAHostWhoResumesAfterACrashIsPlayingAgainWithinFiveSeconds(t *testing.T) {
	for _, where := range []string{"at the same address", "at another", "after the guest went on alone"} {
		onLAN(t, where, func(l *testLAN) {
			ann := l.machine("Ann", 900).attended().host(long)
			bob := l.machine("Bob", 900).attended().join(ann)
			time.Sleep(3 * time.Second)
			crashed := scratchFile(l.t, contents(l.t, ann.opts.Record))
			ann.kill()
			back := l.machine("Ann", 900).attended()
			back.opts.Store, back.opts.Record, back.opts.Open = ann.opts.Store, crashed, false
			if where == "at the same address" {
				back.addr = ann.addr
			} else if where != "at another" {
				bob.Do(frame.GoOn)
			}
			back.started(HostResume(crashed, back.opts))
			bob.playsOn(5 * time.Second)
			agree(bob, back)
		})
	}
}

func TestAPlayerWhoseSeatWasTakenWatchesFirstInTheQueue(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann := l.machine("Ann", 1500).attended().host(long)
		bob := l.machine("Bob", 1500).attended().join(ann)
		time.Sleep(2 * time.Second)
		bob.port.Cut(true, true)
		time.Sleep(2 * time.Second)
		ann.Do(frame.GoOn)
		cy := l.machine("Cy", 1500).join(ann)
		time.Sleep(2 * time.Second)
		bob.port.Cut(false, false)
		f := bob.await("the game", func(f frame.Frame) bool { return f.Role == frame.Spectator && f.Players[1].Name == "Cy" })
		agree(ann, cy, bob)
		if !bob.told("Your seat has been given away") || !slices.Equal(f.Room.Queue, []party.ID{f.Room.You}) {
			l.t.Errorf("he was told %v, and the queue is %v", bob.lines, f.Room.Queue)
		}
		if own, err := recordings.Summarize(f.Recording); err != nil || own.Watched {
			l.t.Errorf("his own game is %+v (%v)", own, err)
		}
	})
}

func TestPlayersFindEachOtherWhenBothAddressesChange(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann := l.machine("Ann", 900).attended().host(long)
		bob, wes := l.machine("Bob", 900).attended().join(ann), l.machine("Wes", 0).watch(ann)
		time.Sleep(3 * time.Second)
		ann.move("10.0.1.1:7447")
		bob.move("10.0.1.2:7447")
		ann.playsOn(5 * time.Second)
		agree(ann, bob, wes)
	})
}

// bulky is a game whose setup is that many bytes, even when packed.
func bulky(t *testing.T, size int) sim.Setup {
	setup := setupOf(t, "monsta")
	noise := make([]byte, size)
	_, _ = rand.Read(noise)
	setup.Levels = []sim.Level{{Name: "noise", Text: string(noise)}}
	return setup
}

func (m *machine) ignoringLevels() *machine {
	find := m.opts.rules
	m.opts.rules = func(name string) (sim.Rules, bool) {
		rules, ok := find(name)
		start := rules.New
		rules.New = func(s sim.Setup) (sim.Game, error) {
			if name == "monsta" {
				s.Levels = nil
			}
			return start(s)
		}
		return rules, ok
	}
	return m
}

func TestATransferThatIsMovingIsNeverTimedOutAndShowsItsProgress(t *testing.T) {
	const size = 440 << 10
	slow := linktest.Conditions{Delay: 50 * time.Millisecond, Loss: 0.2}
	receives := func(m *machine) {
		m.t.Helper()
		began := time.Now()
		for _, part := range []int{size / 10, size / 2, size * 9 / 10} {
			m.await("progress", func(f frame.Frame) bool {
				return f.Phase == party.Connecting && f.Received > part && f.Expected >= size
			})
		}
		m.await("the game", func(f frame.Frame) bool { return f.Phase == party.Running && len(f.Setup.Levels) == 1 && f.Tick > 10 })
		if took := time.Since(began); took < 11*time.Second {
			m.t.Errorf("it took %v, which is too quick to show anything", took)
		}
	}
	onLAN(t, "to a newcomer", func(l *testLAN) {
		l.Set(slow)
		ann := l.machine("Ann", 0).attended().ignoringLevels()
		ann.started(Host(bulky(l.t, size), ann.opts))
		receives(l.machine("Bob", 0).ignoringLevels().join(ann))
	})
	onLAN(t, "of the next game", func(l *testLAN) {
		ann := l.machine("Ann", 0).attended().ignoringLevels().host(long)
		bob := l.machine("Bob", 0).ignoringLevels().join(ann)
		bob.playsOn(time.Second)
		l.Set(slow)
		succeed(l.t, ann.Switch(bulky(l.t, size)))
		receives(bob)
	})
}

func TestAGameLeftRunningUpToTheLimitStillOpens(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs ten million ticks, twice")
	}
	const limit = 48 * 3600 * sim.TicksPerSecond
	onLAN(t, "idle", func(l *testLAN) {
		m := l.machine("Ann", limit+1)
		m.opts.Seating[0], m.opts.rules = sim.Person, func(string) (sim.Rules, bool) {
			return sim.Rules{Version: 9, New: func(sim.Setup) (sim.Game, error) { return still{}, nil }}, true
		}
		if _, err := m.started(Local(sim.Setup{Game: "still"}, m.opts)).Wait(); !strings.Contains(fmt.Sprint(err), "48 hours") {
			l.t.Fatal(err)
		}
		full := m.opts.Record
		if r, _, err := verify(full, m.opts.rules); err != nil || r.Tick != limit {
			l.t.Errorf("it replays as %+v (%v)", r, err)
		}
		m.opts.Ticks = lockstep.IdleLimit + 100
		if r := m.started(Resume(full, m.opts)).finish(); r.Tick != m.opts.Ticks || !m.told("had been left running") {
			l.t.Errorf("it resumes as %+v", r)
		}
		if sum, err := recordings.Summarize(full); err != nil || sum.Length != limit || sum.Full {
			l.t.Errorf("the file is now %+v (%v)", sum, err)
		}
	})
}

// still is a game in which nothing happens.
type still struct{}

func (still) Step(sim.Inputs) []sim.Event { return nil }
func (still) Clone() sim.Game             { return still{} }
func (still) Write(*sim.Writer)           {}
func (still) Status() sim.Status          { return sim.Status{} }

func TestRejoiningAgainAndAgainFilesOneScore(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann := l.machine("Ann", 0).attended().host(long)
		first := l.machine("Bob", 0).join(ann)
		first.await("some points", func(f frame.Frame) bool { return f.Tick > 1800 })
		first.Do(frame.Quit)
		first.finish()
		for range 3 {
			bob := l.machine("Bob", 0)
			bob.opts.Store = first.opts.Store
			bob.join(ann).playsOn(time.Minute)
			time.Sleep(5 * time.Second)
			bob.Do(frame.Quit)
			bob.finish()
		}
		if tables, err := first.opts.Store.Scores(); err != nil || len(tables) != 1 || len(tables[0]) != 1 {
			l.t.Errorf("the scores are %+v (%v)", tables, err)
		}
	})
}

func TestAPauseTooBriefToBeDrawnIsStillReported(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		m := l.machine("Ann", 0).attended().local(long)
		m.Do(frame.Pause)
		m.Do(frame.Resume)
		time.Sleep(time.Second)
		if f, next := m.Frame(), m.Frame(); f.Paused || !f.Resumed || next.Resumed {
			l.t.Errorf("paused %v, resumed %v and then %v", f.Paused, f.Resumed, next.Resumed)
		}
	})
}

func TestAnErrorComesWithAdvice(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		_, err := l.machine("Bob", 0).join(l.machine("Nobody", 0)).Wait()
		if !errors.As(err, new(*lobby.NoAnswerError)) || !strings.Contains(err.Error(), "schloorp doctor") {
			l.t.Error(err)
		}
	})
}
