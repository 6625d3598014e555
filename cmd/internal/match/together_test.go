package match

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/net/linktest"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

// long is a game that the bots don't finish within a test.
const long = "ogre"

func TestEveryGameIsPlayedAndWatchedOverABadLink(t *testing.T) {
	for _, rules := range games.All() {
		onLAN(t, rules.Name, func(l *testLAN) {
			l.Set(linktest.Conditions{Delay: 25 * time.Millisecond, Jitter: 5 * time.Millisecond, Loss: 0.05})
			ann := l.machine("Ann", 1200).host(rules.Name)
			wes := l.machine("Wes", 0).watch(ann)
			time.Sleep(2 * time.Second)
			bob := l.machine("Bob", 1200).join(ann)
			r := agree(ann, bob, wes)
			if due := float64(r.Tick) / sim.TicksPerSecond; r.Tick < 1200 && r.Outcome == "playing" || r.Seconds < due-0.2 || r.Seconds > due+0.3 {
				l.t.Errorf("the result is %+v", r)
			}
		})
	}
}

func TestSpectators(t *testing.T) {
	onLAN(t, "one who arrives 10 s late ends on the players' checksum", func(l *testLAN) {
		ann := l.machine("Ann", 900).host(long)
		bob := l.machine("Bob", 900).join(ann)
		time.Sleep(10 * time.Second)
		agree(ann, bob, l.machine("Wes", 0).watch(ann))
	})
	for _, stopped := range []time.Duration{10 * time.Second, 20 * time.Second} {
		onLAN(t, fmt.Sprint("one who stops for ", stopped, " costs the players nothing"), func(l *testLAN) {
			ann := l.machine("Ann", 1800).host(long)
			bob, wes := l.machine("Bob", 1800).join(ann), l.machine("Wes", 0).watch(ann)
			time.Sleep(2 * time.Second)
			wes.port.Cut(true, true)
			wes.orders.Put(func() { time.Sleep(stopped) })
			time.Sleep(stopped)
			wes.port.Cut(false, false)
			if r := agree(ann, bob, wes); r.Seconds > 30.01 {
				l.t.Errorf("30 s of play took %v", r.Seconds)
			}
		})
	}
	onLAN(t, "one can rewind and return to live", func(l *testLAN) {
		ann := l.machine("Ann", 0).attended().host(long)
		ann.Do(frame.GoOn)
		wes := l.machine("Wes", 0).attended().watch(ann)
		wes.await("the game", func(f frame.Frame) bool { return f.Live && f.Tick > 300 })
		ann.await("Wes", func(f frame.Frame) bool { return party.Names(f.Room.Spectators()) == "Wes" })
		wes.Do(frame.Seek(100))
		wes.await("the past", func(f frame.Frame) bool { return !f.Live && f.Jumped && f.Tick < 105 })
		time.Sleep(time.Second)
		f := wes.await("it play on", func(f frame.Frame) bool { return f.Tick >= 160 && f.Tick < 170 && f.Length > 350 })
		wes.Do(frame.Seek(f.Length))
		wes.await("the present", func(f frame.Frame) bool { return f.Live && f.Tick == f.Length })
	})
}

func TestAfterACrashTheOtherGoesOnAndTheCrashedOneRejoins(t *testing.T) {
	for seat := range 2 {
		onLAN(t, fmt.Sprint("seat ", seat), func(l *testLAN) {
			ann := l.machine("Ann", 1200)
			ann.opts.Open = false
			ann.attended().host(long)
			bob, wes := l.machine("Bob", 1200).join(ann), l.machine("Wes", 0).watch(ann)
			asked := ann.await("Bob's request", func(f frame.Frame) bool { return len(f.Requests) == 1 })
			ann.Do(frame.Answer{Request: asked.Requests[0].Number, Yes: true})
			time.Sleep(3 * time.Second)

			victim, survivor := ann, bob
			if seat == 1 {
				victim, survivor = bob, ann
			}
			victim.kill()
			survivor.Do(frame.GoOn)
			time.Sleep(8 * time.Second)
			listed := survivor.listing()
			if listed == nil || listed.FreeSeats != 1 || listed.Spectators != 1 || len(survivor.opts.Store.HeldSeats()) > 0 ||
				!slices.Equal(slices.Collect(maps.Keys(victim.opts.Store.HeldSeats())), []string{listed.ID}) {
				l.t.Fatalf("the survivor lists %+v", listed)
			}
			back := l.machine(victim.opts.Name, 1200)
			back.opts.Store = victim.opts.Store
			agree(survivor, back.join(survivor), wes)
			if sum, err := recordings.Summarize(back.opts.Record); err != nil || !slices.Equal(sum.Players, []string{"Ann", "Bob"}) {
				l.t.Errorf("the players at the end are %v (%v)", sum.Players, err)
			}
		})
	}
}

func TestResumingAfterACrashPointsToThePartnerWhoMayBeWaiting(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann := l.machine("Ann", 300).host(long)
		bob := l.machine("Bob", 300).join(ann)
		time.Sleep(3 * time.Second)
		crashed := scratchFile(l.t, contents(l.t, ann.opts.Record))
		agree(ann, bob)
		for file, want := range map[string]bool{crashed: true, ann.opts.Record: false} {
			m := l.machine("Ann", 400)
			if told := m.started(Resume(file, m.opts)).told("If Bob is still playing"); told != want {
				l.t.Errorf("told %v, want %v", told, want)
			}
		}
	})
}

func TestTheLinkComesBack(t *testing.T) {
	for _, outage := range []time.Duration{5 * time.Second, time.Minute} {
		onLAN(t, fmt.Sprint("after ", outage), func(l *testLAN) {
			ann := l.machine("Ann", 600).attended().host(long)
			bob := l.machine("Bob", 600).attended().join(ann)
			time.Sleep(3 * time.Second)
			bob.port.Cut(true, true)
			time.Sleep(time.Second)
			f := ann.Frame()
			if f.Link.Partner != party.Quiet || party.Names(f.Link.Awaited) != "Bob" {
				l.t.Errorf("after a second the link is %+v", f.Link)
			}
			time.Sleep(outage - time.Second)
			bob.port.Cut(false, false)
			restored := time.Now()
			ann.await("play resume", func(g frame.Frame) bool { return g.Tick > f.Tick+3 })
			if took := time.Since(restored); outage == 5*time.Second && took > 250*time.Millisecond || took > 2*time.Second {
				l.t.Errorf("it took %v", took)
			}
			agree(ann, bob)
		})
	}
	onLAN(t, "at another address", func(l *testLAN) {
		ann := l.machine("Ann", 600).host(long)
		bob := l.machine("Bob", 600).join(ann)
		time.Sleep(3 * time.Second)
		bob.port.Move("10.0.0.99:7447")
		agree(ann, bob)
	})
}

func TestASavedGameGoesOnOverTheLANFromEitherCopy(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann := l.machine("Ann", 300).host(long)
		bob := l.machine("Bob", 300).join(ann)
		agree(ann, bob)
		for _, owner := range []*machine{ann, bob} {
			host := l.machine(owner.opts.Name, 600)
			host.opts.Record = owner.opts.Record
			host.started(HostResume(owner.opts.Record, host.opts))
			if r := agree(host, l.machine("Cy", 600).join(host)); r.Tick != 600 {
				l.t.Errorf("the result is %+v", r)
			}
		}
	})
}

func TestASoloGameOpensToTheLANAndMovesOnToAnother(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann := l.machine("Ann", 0).attended()
		ann.started(Local(setupOf(l.t, long), ann.opts))
		time.Sleep(time.Second)
		if f := ann.Frame(); f.Role != frame.Local || ann.port != nil {
			l.t.Fatalf("a local game has role %v and socket %v", f.Role, ann.port)
		}
		ann.Do(frame.OpenToLAN)
		ann.await("its address", func(f frame.Frame) bool { return f.Hosting && f.Address == ann.addr.String() })
		bob := l.machine("Bob", 0).attended().join(ann)
		bob.await("his seat", func(f frame.Frame) bool {
			return f.Phase == party.Running && f.Players[1] == frame.Player{Name: "Bob", Occupied: true, Badge: 1} && f.Seating[1].Local()
		})
		succeed(l.t, ann.Switch(setupOf(l.t, "monsta")))
		f := bob.await("the next game", func(f frame.Frame) bool { return f.Setup.Game == "monsta" && f.Tick > 60 })
		bob.Do(frame.Say("again!"))
		ann.await("the chat", func(f frame.Frame) bool { return slices.Contains(f.Lines, frame.Line{From: "Bob", Text: "again!"}) })
		first, err := recordings.Summarize(bob.opts.Record)
		second, err2 := recordings.Summarize(f.Recording)
		if err != nil || err2 != nil || first.Game != long || recordings.InUse(bob.opts.Record) || second.Game != "monsta" || !recordings.InUse(f.Recording) {
			l.t.Errorf("the recordings are %+v and %+v (%v, %v)", first, second, err, err2)
		}
	})
}

// flawed is a real game with one more field, which goes wrong at a chosen tick.
type flawed struct {
	sim.Game
	ticks, goWrongAt, gremlins int64
}

func (g *flawed) Step(in sim.Inputs) []sim.Event {
	if g.ticks++; g.ticks == g.goWrongAt {
		g.gremlins++
	}
	return g.Game.Step(in)
}

func (g *flawed) Clone() sim.Game {
	return &flawed{g.Game.Clone(), g.ticks, g.goWrongAt, g.gremlins}
}

func (g *flawed) Write(w *sim.Writer) {
	g.Game.Write(w)
	w.Int("gremlins", g.gremlins)
}

func (m *machine) goingWrongAt(tick int64) *machine {
	m.opts.Seating[0] = sim.Person
	m.opts.rules = func(name string) (sim.Rules, bool) {
		rules, ok := games.Find(name)
		sound := rules.New
		rules.New = func(s sim.Setup) (sim.Game, error) {
			g, err := sound(s)
			return &flawed{Game: g, goWrongAt: tick}, err
		}
		return rules, ok
	}
	return m
}

func TestADesyncLeavesReportsWhoseDiffNamesTheField(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann := l.machine("Ann", 0).goingWrongAt(0).host(long)
		bob, wes := l.machine("Bob", 0).goingWrongAt(130).join(ann), l.machine("Wes", 0).goingWrongAt(0).watch(ann)
		var dumps [][]string
		for _, m := range []*machine{ann, bob, wes} {
			result, err := m.Wait()
			desync, ok := errors.AsType[*lockstep.DesyncError](err)
			reports, _ := filepath.Glob(filepath.Join(m.opts.Store.ReportsDir(), "*"))
			if !ok || desync.Tick != 140 || result.Tick > 190 || len(reports) != 1 || !strings.Contains(err.Error(), reports[0]) {
				l.t.Fatalf("%s stopped at tick %d with %v, and wrote %v", m.opts.Name, result.Tick, err, reports)
			}
			text, _ := os.ReadFile(reports[0])
			head, dump, _ := strings.Cut(string(text), "\n\n")
			if _, _, err := verify(m.opts.Record, m.opts.rules); err != nil || !strings.Contains(head, "tick: 140") || !strings.Contains(head, "version: test") {
				l.t.Errorf("%s's recording gives %v, and the report starts:\n%s", m.opts.Name, err, head)
			}
			dumps = append(dumps, strings.Split(dump, "\n"))
		}
		diff := slices.DeleteFunc(dumps[1], func(line string) bool { return slices.Contains(dumps[0], line) })
		if !slices.Equal(diff, []string{"gremlins = 1"}) || !slices.Equal(dumps[0], dumps[2]) {
			l.t.Errorf("the reports differ in %q", diff)
		}
	})
}
