package match

import (
	"errors"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/net/linktest"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

func seatedAs(name string) func(frame.Frame) bool {
	return func(f frame.Frame) bool {
		return f.Phase == party.Running && f.Role == frame.Seated && slices.ContainsFunc(f.Players[:], func(p frame.Player) bool { return p.Occupied && p.Name == name })
	}
}

func offered(f frame.Frame) bool { return f.Room.Me().Offered }

func (m *machine) queue(to *machine) *machine {
	return m.started(Queue([]netip.AddrPort{to.addr}, m.opts))
}

func TestAHostWithNoSeatKeepsTheLogForTwoGuests(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		l.Set(linktest.Conditions{Delay: 25 * time.Millisecond, Loss: 0.05})
		corner := l.machine("Corner", 900)
		corner.opts.Watch = true
		corner.host(long)
		if r := agree(corner, l.machine("Ann", 900).join(corner), l.machine("Bob", 900).join(corner)); r.Seats != 2 || r.Tick != 900 {
			l.t.Errorf("the result is %+v", r)
		}
		if own, err := recordings.Summarize(corner.opts.Record); err != nil || !own.Watched {
			l.t.Errorf("the host's recording is %+v (%v)", own, err)
		}
	})
}

func TestAGameOfOneSeatLetsNobodyElsePlay(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann, setup := l.machine("Ann", 300), setupOf(l.t, long)
		setup.Seats, ann.opts.WaitFor = 1, 1
		_, err := l.machine("Bob", 300).join(ann.started(Host(setup, ann.opts))).Wait()
		if refusal, ok := errors.AsType[*lobby.Refusal](err); !ok || refusal.Reason != lobby.Full || agree(ann).Seats != 1 {
			l.t.Error(err)
		}
	})
}

func TestPlayGoesOnWithinASecondOfTheHostsGoodbye(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		l.Set(linktest.Conditions{Delay: 5 * time.Millisecond})
		corner := l.machine("Corner", 0).attended()
		corner.opts.Watch = true
		corner.host(long)
		ann, bob, wes := l.machine("Ann", 900).attended().join(corner), l.machine("Bob", 900).attended().join(corner), l.machine("Wes", 0).watch(corner)
		time.Sleep(5 * time.Second)
		corner.Do(frame.Quit)
		bob.playsOn(time.Second)
		agree(ann, bob, wes)
	})
}

func TestRotationTakesInANewRunAndAChangeOfGame(t *testing.T) {
	onLAN(t, "deeps", func(l *testLAN) {
		ann, forTwo := l.person("Ann"), setupOf(l.t, "deeps")
		forTwo.Seats = 2
		ann.started(Host(forTwo, ann.opts))
		bob := l.person("Bob").join(ann)
		bob.await("his seat", seatedAs("Bob"))
		cy := l.person("Cy").queue(ann)
		ann.Do(frame.SetPolicy{Open: true, Rotate: true})
		time.Sleep(10 * time.Second)

		ann.Do(frame.Again)
		cy.await("an offer", offered)
		cy.Do(frame.Accept(true))
		cy.await("a seat", seatedAs("Cy"))
		if f := ann.await("that she watches", func(f frame.Frame) bool { return f.Role == frame.Spectator }); !f.Hosting {
			l.t.Error("the hosting moved with the seat")
		}

		forTwo := setupOf(l.t, "monsta")
		forTwo.Seats = 2
		succeed(l.t, ann.Switch(forTwo))
		ann.await("an offer", offered)
		ann.Do(frame.Accept(true))
		f := cy.await("Ann back", func(f frame.Frame) bool { return seatedAs("Ann")(f) && seatedAs("Cy")(f) && f.Setup.Game == "monsta" })
		for _, p := range f.Players[:2] {
			if want := map[string]uint8{"Ann": 0, "Cy": 2}[p.Name]; p.Badge != want {
				l.t.Errorf("%s has badge %d, want %d", p.Name, p.Badge, want)
			}
		}
	})
}

func TestARoomGoesOnWithASavedGameInItsOwnFile(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann := l.machine("Ann", 0).attended().host(long)
		bob := l.machine("Bob", 0).attended().join(ann)
		bob.await("some play", func(f frame.Frame) bool { return f.Tick > 600 })
		succeed(l.t, ann.Switch(setupOf(l.t, "monsta")))
		bob.await("MONSTA", func(f frame.Frame) bool { return f.Setup.Game == "monsta" && f.Tick > 60 })
		succeed(l.t, ann.SwitchToSaved(ann.opts.Record))
		bob.await("the old game, paused", func(f frame.Frame) bool {
			return f.Setup.Game == long && f.Paused && f.Tick > 600 && seatedAs("Bob")(f)
		})
		bob.Do(frame.Resume)
		bob.playsOn(time.Second)
		ann.Do(frame.Quit)
		last := ann.finish()
		if replayed, note, err := verify(ann.opts.Record, ann.opts.rules); replayed.Checksum != last.Checksum || note != "" || err != nil {
			l.t.Errorf("it replays as %+v (%q, %v)", replayed, note, err)
		}
	})
}

func TestAPlayerCanAskAHostInACornerForAnotherGame(t *testing.T) {
	onLAN(t, "deeps", func(l *testLAN) {
		corner := l.machine("Corner", 0)
		corner.opts.Watch, corner.opts.WaitFor = true, 1
		ann := l.person("Ann").join(corner.host("deeps"))
		first := ann.await("her seat", seatedAs("Ann")).Setup
		for _, in := range []sim.Input{ogre.Choose(0), ogre.Choose(1), ogre.GiveUp} {
			time.Sleep(time.Second)
			ann.Do(frame.Press{Input: in, MaxWaiting: 1})
		}
		ann.await("the result", func(f frame.Frame) bool { return len(f.Room.Results) == 1 })
		ann.Do(frame.Again)
		ann.await("a new run", func(f frame.Frame) bool { return f.Setup.Seed != first.Seed && seatedAs("Ann")(f) })
	})
}

func TestASpectatorSeesAPlayersCursor(t *testing.T) {
	onLAN(t, "deeps", func(l *testLAN) {
		ann := l.person("Ann").host("deeps")
		bob, wes := l.person("Bob").join(ann), l.person("Wes").watch(ann)
		bob.await("his seat", seatedAs("Bob"))
		bob.Do(frame.ShowCursor{Seat: 1, At: 2})
		wes.await("the cursor", func(f frame.Frame) bool { return f.Cursors[1] == 2 })
	})
}

func TestAHostWhomTheSystemKeepsOffTheNetworkIsTold(t *testing.T) {
	onLAN(t, long, func(l *testLAN) {
		ann := l.machine("Ann", 60)
		ann.opts.WaitFor, ann.opts.network.permission = 1, func() error { return discovery.ErrNoPermission }
		if !ann.host(long).told("Local Network") {
			l.t.Errorf("she was told %v", ann.lines)
		}
	})
}
