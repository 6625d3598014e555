package match

import (
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/frame"
)

func (l *testLAN) person(name string) *machine {
	m := l.machine(name, 0).attended()
	m.opts.Seating, m.opts.PickUp = sim.Seating{sim.Person}, true
	return m
}

// think makes each input after a pause, and then quits.
func (m *machine) think(seat sim.Seat, pause time.Duration, inputs ...sim.Input) {
	for _, in := range inputs {
		time.Sleep(pause)
		m.Do(frame.Press{Seat: seat, Input: in, MaxWaiting: 1})
	}
	time.Sleep(pause)
	m.Do(frame.Quit)
	m.finish()
}

func movesIn(f frame.Frame) string { return f.Game.(*wanderer.Game).Moves() }

func TestAPositionIsPickedUpAtOnceAndCanBeUndoneAndReplayed(t *testing.T) {
	onLAN(t, "wanderer", func(l *testLAN) {
		ann := l.person("Ann")
		ann.local("wanderer").think(0, time.Second, wanderer.Wait, wanderer.Wait, wanderer.Wait)
		ann.local("wanderer")
		if f := ann.Frame(); f.Phase != party.Running || f.Paused || movesIn(f) != "..." {
			l.t.Fatalf("the first frame is in phase %d, after %q", f.Phase, movesIn(f))
		}
		ann.think(0, time.Second, wanderer.Undo)
		agree(ann)
		if got := movesIn(ann.local("wanderer").Frame()); got != ".." {
			l.t.Errorf("after an undo, it comes back to %q", got)
		}
	})
}

func TestAHostPicksAPackAndAGuestKeepsTheirOwnPlace(t *testing.T) {
	onLAN(t, "wanderer", func(l *testLAN) {
		ann, bob, pack := l.person("Ann"), l.person("Bob"), setupOf(l.t, "wanderer")
		pack.Levels = []sim.Level{{Name: "screen.4", Text: "@  X"}}
		bob.local("wanderer").think(0, time.Second, wanderer.Jump(7), wanderer.Wait)
		bob.join(ann.host("wanderer")).await("his seat", func(f frame.Frame) bool { return f.Phase == party.Running })
		bob.Do(frame.Press{Seat: 1, Input: wanderer.Jump(20), MaxWaiting: 1})
		ann.await("the jump", func(f frame.Frame) bool { return f.Game != nil && f.Game.Status().Level == 20 })

		time.Sleep(time.Second)
		ann.Do(frame.Again)
		bob.await("the host's place", func(f frame.Frame) bool { return f.Setup.Start == 20 && f.Tick > 60 })
		succeed(l.t, ann.Switch(pack))
		bob.await("the pack", func(f frame.Frame) bool { return f.Setup.Levels[0].Name == "screen.4" && f.Tick > 60 })
		bob.think(1, time.Second)

		setup := setupOf(l.t, "wanderer")
		if setup.Start = uint16(bob.opts.Store.Start(setup)); setup.Start != 7 || len(bob.opts.Store.Opening(setup, bob.opts.Seating)) != 1 {
			l.t.Errorf("the guest's own place is now screen %d", setup.Start)
		}
	})
}

func TestAReplayStepsByMoveAndSkipsThinking(t *testing.T) {
	onLAN(t, "wanderer", func(l *testLAN) {
		ann := l.person("Ann")
		ann.local("wanderer").think(0, 10*time.Second, wanderer.Wait, wanderer.Wait, wanderer.Wait, wanderer.Wait)
		p, err := Replay(ann.opts.Record)
		if err != nil {
			l.t.Fatal(err)
		}
		defer p.Do(frame.Quit)
		time.Sleep(time.Second)
		p.Do(frame.SetSpeed(0))
		for i, kind := range []frame.Command{frame.NextMove, frame.NextMove, frame.PreviousMove, frame.PreviousMove, frame.PreviousMove} {
			p.Do(kind)
			time.Sleep(time.Second)
			if f, want := p.Frame(), []int{1, 2, 1, 0, 0}[i]; f.Move != want || f.Moves != 4 || len(movesIn(f)) != want {
				l.t.Fatalf("step %d leads to move %d of %d", i+1, f.Move, f.Moves)
			}
		}
		p.Do(frame.SkipThinking)
		p.Do(frame.SetSpeed(normalSpeed))
		time.Sleep(2 * time.Second)
		turns := 0
		f := p.Frame()
		for _, e := range f.Events {
			if e.Kind == wanderer.Turned {
				turns++
			}
		}
		if f.Tick != f.Length || turns != 4 || f.Jumped {
			l.t.Errorf("after two seconds it is at tick %d of %d, and has shown %d turns", f.Tick, f.Length, turns)
		}
	})
}
