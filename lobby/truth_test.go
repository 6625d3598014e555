package lobby

import (
	"errors"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

func (n *node) paused() bool {
	_, paused := n.Game().Session.Machine().Paused()
	return paused
}

func (n *node) reported(kind EventKind) bool {
	return slices.ContainsFunc(n.events, func(e Event) bool { return e.Kind == kind })
}

func TestAPauseAskedForInAnyStateTakesEffect(t *testing.T) {
	for name, meanwhile := range map[string]func(w *world, ann, bob *node){
		"in an outage":            func(*world, *node, *node) {},
		"and then going on alone": func(_ *world, _, bob *node) { bob.Start(bob.clock()) },
		"while the other went on": func(_ *world, ann, _ *node) { ann.Start(ann.clock()) },
		"after many changes of mind": func(_ *world, _, bob *node) {
			for range 50 {
				bob.Command(sim.Resume)
			}
			bob.Command(sim.Pause)
		},
		"while catching up": func(w *world, ann, bob *node) {
			bob.Command(sim.Resume)
			ann.Start(ann.clock())
			bob.deaf, bob.mute = false, false
			w.until("Bob is let in", time.Minute, func() bool { return bob.table.state == joining })
			bob.Command(sim.Pause)
		},
	} {
		w := newWorld(t, 1)
		w.delay = 20 * time.Millisecond
		ann, bob := w.pair(Config{})
		bob.deaf, bob.mute = true, true
		w.run(time.Second)
		bob.Command(sim.Pause)
		meanwhile(w, ann, bob)
		w.run(time.Second)
		bob.deaf, bob.mute = false, false
		if w.run(5 * time.Second); !bob.paused() || bob.table.state == paired && !ann.paused() {
			t.Errorf("%s, the game runs on:\n%s", name, w)
		}
	}
}

func TestAResumedHostMeetsItsPartnerWhicheverCanCall(t *testing.T) {
	for _, goodbye := range []bool{false, true} {
		for _, addressKept := range []bool{false, true} {
			w := newWorld(t, 1)
			ann, bob := w.pair(Config{})
			saved, ticket := ann.save()
			if w.run(700 * time.Millisecond); goodbye {
				ann.leave()
				ann.ends()
			}
			ann.dead = true
			reached := bob.tick()
			back := w.resume(ann, saved, ticket)
			if addressKept {
				back.addr = ann.addr
			}
			w.until("they play", 5*time.Second, func() bool { return back.table.present() && back.tick() > reached+30 })
			if w.agree(bob, back); back.table.hosting {
				t.Error("they went on from the shorter log")
			}
		}
	}
	t.Run("behind a firewall", func(t *testing.T) {
		w := newWorld(t, 1)
		ann, bob := w.pair(Config{})
		saved, ticket := ann.save()
		ann.dead = true
		back := w.resume(ann, saved, ticket)
		back.addr, back.table.cfg.Dial = ann.addr, func([]netip.AddrPort) {}
		w.until("they play", 5*time.Second, func() bool { return back.table.present() && back.tick() > 120 })
		w.agree(bob, back)
	})
	t.Run("whose seat has been given away", func(t *testing.T) {
		w := newWorld(t, 1)
		ann, bob := w.pair(Config{})
		saved, ticket := ann.save()
		ann.leave()
		w.run(time.Second)
		w.call(Config{Name: "Cy"}, bob, false)
		w.run(time.Second)
		back := w.resume(ann, saved, ticket)
		if w.run(time.Second); !back.reported(Refused) || back.status().ID == ticket.ID || !back.status().SeatFree {
			t.Fatal(w)
		}
	})
}

func TestASpectatorHearsThatTheGameEndedWhenBothPlayersQuit(t *testing.T) {
	for seed := range uint64(40) {
		w := newWorld(t, seed)
		w.delay, w.loss = time.Duration(seed%4)*15*time.Millisecond, float64(seed%3)/10
		ann, bob := w.pair(Config{})
		wes, xi := w.call(Config{Name: "Wes"}, ann, true), w.call(Config{Name: "Xi"}, bob, true)
		w.run(3 * time.Second)
		ann.leave()
		w.run(time.Duration(seed) * 15 * time.Millisecond)
		bob.leave()
		w.until("both spectators end", confirmTime, func() bool { return wes.Ended() && xi.Ended() })
		wes.ends()
		xi.ends()
	}
}

func TestAnUnattendedPlayerDoesNotTakeItsOwnSleepForSilence(t *testing.T) {
	for _, sleep := range []time.Duration{12 * time.Second, time.Hour} {
		w := newWorld(t, 1)
		ann, bob := w.pair(Config{Unattended: true, StopAt: sim.Tick(sleep/time.Second+10) * sim.TicksPerSecond})
		bob.frozen = true
		w.run(sleep)
		bob.frozen = false
		if st := bob.status(); st.Link.Silence > 2*time.Second {
			t.Errorf("Bob says that Ann has been silent for %v", st.Link.Silence)
		}
		ann.ends()
		bob.ends()
		if bob.reported(WentOnWithout) || ann.Game().Session.Machine().Checksum() != bob.Game().Session.Machine().Checksum() {
			t.Fatal(w)
		}
	}
}

func TestASlowMachineIsNamedOnBothScreensAndABadLinkIsNot(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	for range 60 {
		bob.busyUntil = w.now + 75*time.Millisecond
		w.run(100 * time.Millisecond)
	}
	if a, b := ann.status(), bob.status(); a.Slow != "Bob" || b.Slow != "Bob" || a.Pace >= slowPace || a.Pace < 20 {
		t.Fatal(w)
	}
	w.run(2 * time.Second)
	w.audit = func(n *node, st Status) {
		if st.Slow != "" {
			t.Fatalf("%s blames %s", n.name, st.Slow)
		}
	}
	w.delay, w.loss = 50*time.Millisecond, 0.2
	for _, outage := range []time.Duration{400 * time.Millisecond, 900 * time.Millisecond, 5 * time.Second} {
		bob.deaf = true
		w.run(outage)
		bob.deaf = false
		w.run(5 * time.Second)
	}
}

func TestAGameThatIsLeftAlonePausesItself(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	ann.oneIn, bob.oneIn = 0, 0
	if w.run(11 * time.Minute); !ann.paused() || !bob.reported(PausedIdle) || ann.tick() > lockstep.IdleLimit+120 {
		t.Fatal(w)
	}
	bob.Command(sim.Resume)
	if w.run(time.Second); ann.paused() {
		t.Fatal(w)
	}
	cfg := Config{Name: "Cy", Unattended: true}
	offline := w.node(&cfg)
	offline.Room, offline.oneIn = Hold(cfg, newGame(t, 1)), 0
	offline.Start(0)
	ann.dead, bob.dead = true, true
	if w.run(11 * time.Minute); !errors.Is(offline.Err(), ErrIdle) {
		t.Fatal(w)
	}
}

func TestTheHostIsToldOfAGuestWhoLacksTheRules(t *testing.T) {
	old := func(string) (sim.Rules, bool) { return sim.Rules{Version: 1}, true }
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann", Open: true})
	w.call(Config{Name: "Bob", Rules: old}, ann, false).ends("different versions")
	if w.run(time.Second); !ann.reported(Outdated) {
		t.Fatal(w)
	}
	// The doctor hangs up without a word, and is no news.
	ann.events = nil
	s := w.stranger(ann)
	s.send(&hello{Protocol, "1.0"})
	s.Close("")
	if w.run(time.Second); ann.reported(Outdated) {
		t.Errorf("Ann was told %v", ann.events)
	}
}

func TestOneWhoseSeatWasGivenAwayIsNeverToldThatThePartnerLeft(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	bob.frozen = true
	w.run(time.Second)
	ann.Start(ann.clock())
	cy := w.call(Config{Name: "Cy"}, ann, false)
	w.run(time.Second)
	cy.leave()
	ann.table.cfg.Open, bob.frozen = false, false
	ann.Answer(ann.clock(), ann.firstRequest().ID, false)
	if w.run(time.Second); bob.status().Presence != party.Taken {
		t.Fatal(w)
	}
	bob.table.cfg.Unattended = true
	w.until("with nobody to ask, Bob goes on alone", unattendedPatience, func() bool { return bob.table.state == alone })
}
