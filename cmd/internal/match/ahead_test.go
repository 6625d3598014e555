package match

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/net/linktest"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

// drawsAhead seats a person, with a screen that draws ahead.
func (m *machine) drawsAhead() *machine {
	m.opts.Seating[0], m.opts.DrawAhead = sim.Person, true
	return m.attended()
}

// picture is the game that a frame has the screen draw.
func picture(f frame.Frame) sim.Game {
	if f.Ahead.Game != nil {
		return f.Ahead.Game
	}
	return f.Game
}

func running(f frame.Frame) bool { return f.Phase == party.Running && !f.Paused && f.Tick > 0 }

func TestAKeyIsSeenAtOnceAndByThePartnerAfterOneTrip(t *testing.T) {
	for _, delay := range []time.Duration{200 * time.Microsecond, worstDelay} {
		onLAN(t, delay.String(), func(l *testLAN) {
			l.Set(linktest.Conditions{Delay: delay})
			ann := l.machine("Ann", 0).drawsAhead().host("ogre")
			bob := l.machine("Bob", 0).drawsAhead().join(ann)
			bob.await("the game", func(f frame.Frame) bool { return f.Tick > 60 })
			for d := range 2 * sim.Directions {
				faces := func(m *machine) bool {
					synctest.Wait()
					return picture(m.Frame()).(*ogre.Game).Character(0).Facing == d%sim.Directions
				}
				time.Sleep(53 * time.Millisecond)
				if ann.Do(frame.Press{Seat: 0, Input: ogre.Face(d % sim.Directions), MaxWaiting: 1}); !faces(ann) {
					l.t.Errorf("turn %d was not shown at once", d)
				}
				if time.Sleep(delay + time.Millisecond); !faces(bob) {
					l.t.Errorf("turn %d was not shown to the partner as it came", d)
				}
			}
		})
	}
	onLAN(t, "offline", func(l *testLAN) {
		ann := l.machine("Ann", 0).drawsAhead()
		ann.started(Local(setupOf(l.t, "ogre"), ann.opts))
		time.Sleep(time.Second + time.Millisecond)
		ann.Do(frame.Press{Seat: 0, Input: ogre.Face(sim.Left), MaxWaiting: 1})
		if synctest.Wait(); ann.Frame().Game.(*ogre.Game).Character(0).Facing != sim.Left {
			l.t.Error("the turn was not shown at once")
		}
	})
	onLAN(t, "turned off", func(l *testLAN) {
		l.Set(linktest.Conditions{Delay: worstDelay})
		ann := l.machine("Ann", 0).attended().host("ogre")
		l.machine("Bob", 0).join(ann)
		ann.await("the game", func(f frame.Frame) bool { return f.Ahead.Game != nil || f.Tick > 60 })
		if f := ann.Frame(); f.Ahead.Game != nil {
			l.t.Errorf("the picture is %d ticks ahead", f.Ahead.Ticks)
		}
	})
}

// film takes every frame of a match until it ends, as a screen does.
type film struct {
	mu     sync.Mutex
	frames []frame.Frame
}

func (m *machine) film() *film {
	var reel film
	go func() {
		for f := (frame.Frame{}); f.Phase != party.Ended; {
			<-m.Changed()
			if f = m.Frame(); f.Phase == party.Running {
				reel.mu.Lock()
				reel.frames = append(reel.frames, f)
				reel.mu.Unlock()
			}
		}
	}()
	return &reel
}

func (reel *film) taken() []frame.Frame {
	reel.mu.Lock()
	defer reel.mu.Unlock()
	return slices.Clone(reel.frames)
}

// runsForward requires pictures that never go back or skip, and that mostly are ahead
// while there is a partner to wait for.
func (reel *film) runsForward(t *testing.T, name string) {
	t.Helper()
	frames, ahead, paired := reel.taken(), 0, 0
	for i, f := range frames[1:] {
		was, is := picture(frames[i]).Status().Elapsed, picture(f).Status().Elapsed
		if is < was || is > was+12 {
			t.Fatalf("%s's picture went from tick %d of play to %d", name, was, is)
		}
		if f.Ahead.Ticks > 0 {
			ahead++
		}
		if f.Link.Partner == party.Present && !f.Paused {
			paired++
		}
	}
	if ahead == 0 || ahead < paired/2 {
		t.Errorf("only %d of %s's %d pictures were ahead", ahead, name, paired)
	}
}

func TestThePictureNeverGoesBack(t *testing.T) {
	for name, trouble := range map[string]func(l *testLAN, ann, bob *machine){
		"in a pause by either, or both": func(_ *testLAN, ann, bob *machine) {
			for _, pausing := range [][]*machine{{ann}, {bob}, {ann, bob}} {
				for _, m := range pausing {
					m.Do(frame.Pause)
				}
				time.Sleep(time.Second)
				ann.Do(frame.Resume)
				time.Sleep(time.Second)
			}
		},
		"in a pause of no length": func(_ *testLAN, _, bob *machine) {
			bob.Do(frame.Pause)
			bob.Do(frame.Resume)
		},
		"in a stall": func(_ *testLAN, _, bob *machine) {
			bob.port.Cut(true, true)
			time.Sleep(2 * time.Second)
			bob.port.Cut(false, false)
		},
		"as the partner goes and another comes": func(l *testLAN, ann, bob *machine) {
			bob.Do(frame.Quit)
			time.Sleep(2 * time.Second)
			ann.Do(frame.GoOn)
			time.Sleep(time.Second)
			l.machine("Cy", 0).join(ann)
			time.Sleep(3 * time.Second)
		},
		"as a spectator rewinds": func(l *testLAN, ann, _ *machine) {
			wes := l.machine("Wes", 0).drawsAhead().watch(ann)
			wes.await("the game", running)
			wes.Do(frame.Seek(1))
			if f := wes.await("the past", func(f frame.Frame) bool { return !f.Live }); f.Ahead.Game != nil {
				l.t.Error("a spectator was shown a guess")
			}
		},
	} {
		onLAN(t, name, func(l *testLAN) {
			l.Set(linktest.Conditions{Delay: worstDelay, Loss: worstLoss})
			ann := l.machine("Ann", 0).drawsAhead().host("ogre")
			bob := l.machine("Bob", 0).drawsAhead().join(ann)
			bob.await("the game", func(f frame.Frame) bool { return f.Tick > 60 })
			anns, bobs := ann.film(), bob.film()
			time.Sleep(time.Second)
			trouble(l, ann, bob)
			time.Sleep(time.Second)
			before := ann.Frame().Tick
			ann.await("play go on", func(f frame.Frame) bool { return f.Tick > before+30 })
			anns.runsForward(l.t, "Ann")
			bobs.runsForward(l.t, "Bob")
		})
	}
}

func TestThePictureGoesForwardIntoTheNextLevel(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole level")
	}
	onLAN(t, "ogre", func(l *testLAN) {
		l.Set(linktest.Conditions{Delay: worstDelay, Loss: worstLoss})
		ann, bob := l.machine("Ann", 0).attended(), l.machine("Bob", 0).attended()
		ann.opts.DrawAhead, bob.opts.DrawAhead = true, true
		ann.host("ogre")
		bob.join(ann).await("the game", running)
		anns, bobs := ann.film(), bob.film()
		for deadline := time.Now().Add(3 * time.Minute); ; time.Sleep(time.Second) {
			if taken := anns.taken(); len(taken) > 0 && taken[len(taken)-1].Game.Status().Level > 1 {
				break
			}
			if time.Now().After(deadline) {
				l.t.Fatal("the first level was not won")
			}
		}
		time.Sleep(2 * time.Second)
		anns.runsForward(l.t, "Ann")
		bobs.runsForward(l.t, "Bob")
	})
}

func TestEachEventIsToldOnceAndNothingFinalIsForeseen(t *testing.T) {
	for _, rules := range games.All() {
		onLAN(t, rules.Name, func(l *testLAN) {
			l.Set(linktest.Conditions{Delay: worstDelay, Loss: worstLoss})
			ann, bob := l.machine("Ann", 900).attended(), l.machine("Bob", 900).attended()
			ann.opts.DrawAhead, bob.opts.DrawAhead = true, true
			reel := ann.host(rules.Name).film()
			agree(ann, bob.join(ann))
			var told, happened []sim.Event
			frames := reel.taken()
			for _, f := range frames {
				told = append(told, f.Events...)
				if f.Ahead.Game != nil && isFinal(f.Ahead.Game, f.Game.Status(), f.Ahead.Events) {
					l.t.Fatalf("at tick %d, %v was foreseen", f.Tick, f.Ahead.Events)
				}
			}
			err := Frames(ann.opts.Record, func(f frame.Frame) error {
				if f.Tick <= frames[len(frames)-1].Tick {
					happened = append(happened, f.Events...)
				}
				return nil
			})
			if err != nil || len(told) == 0 || !slices.Equal(told, happened) {
				l.t.Errorf("%d events were told, and %d happened; %v", len(told), len(happened), err)
			}
		})
	}
}

// A pause by the partner swallows the keys that cross it on the wire.
func TestAWallIsNotShownForABumpThatAPauseSwallows(t *testing.T) {
	onLAN(t, "monsta", func(l *testLAN) {
		l.Set(linktest.Conditions{Delay: worstDelay})
		setup := setupOf(l.t, "monsta")
		setup.Difficulty = monsta.Novice.String()
		ann := l.machine("Ann", 0).drawsAhead()
		bob := l.machine("Bob", 0).drawsAhead().join(ann.started(Host(setup, ann.opts)))
		start := ann.await("the game", func(f frame.Frame) bool { return f.Tick > 60 }).Game.(*monsta.Game)
		var bump sim.Input
		var wall sim.Point
		for d := range sim.Directions {
			events, withheld := start.Clone().(*monsta.Game).Guess(sim.Only(monsta.Up+sim.Input(d), sim.Idle))
			if withheld && !slices.ContainsFunc(events, start.Final) {
				bump, wall = monsta.Up+sim.Input(d), start.Player(0).At.Step(d)
			}
		}
		found := func(f frame.Frame) bool { return picture(f).(*monsta.Game).Square(wall).Found }
		reel := ann.film()
		bob.Do(frame.Pause)
		time.Sleep(worstDelay * 2 / 3)
		ann.Do(frame.Press{Seat: 0, Input: bump, MaxWaiting: 1})
		time.Sleep(time.Second)
		if slices.ContainsFunc(reel.taken(), found) {
			l.t.Error("the wall was shown")
		}
		bob.Do(frame.Resume)
		time.Sleep(time.Second)
		ann.Do(frame.Press{Seat: 0, Input: bump, MaxWaiting: 1})
		ann.await("the wall", found)
	})
}
