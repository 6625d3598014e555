package lobby

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

func (n *node) firstRequest() Request {
	n.w.t.Helper()
	n.w.until(n.name+" is asked", 5*time.Second, func() bool { return len(n.status().Requests) > 0 })
	return n.status().Requests[0]
}

func TestTheHostSaysYesAndTheGuestNeedsNoFiles(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	bob := w.call(Config{Name: "Bob"}, ann, false)
	asked := ann.firstRequest()
	w.run(time.Hour)
	if a, b := ann.status(), bob.status(); asked.Name != "Bob" || asked.From != bob.addr.Addr() ||
		a.Phase != party.WaitingRoom || !a.SeatFree || !a.Advertise || b.Phase != party.Asking || b.Other != "Ann" {
		t.Fatalf("request %+v\n%s", asked, w)
	}
	ann.Answer(ann.clock(), asked.ID, true)
	w.run(time.Second)
	if a, b := ann.status(), bob.status(); a.Phase != party.Running || b.Phase != party.Running || a.SeatFree || b.Advertise ||
		bob.tick() < 55 || bob.Game().Seating != (sim.Seating{sim.Nobody, sim.Person}) || bob.Game().Setup.Levels[0].Text != "only the host has this" {
		t.Fatal(w)
	}
	w.agree(ann, bob)
}

func TestARefusalSaysWhy(t *testing.T) {
	t.Run("declined", func(t *testing.T) {
		w := newWorld(t, 1)
		ann := w.host(Config{Name: "Ann"})
		bob := w.call(Config{Name: "Bob"}, ann, false)
		ann.Answer(ann.clock(), ann.firstRequest().ID, false)
		bob.ends("Ann declined")
	})
	t.Run("full", func(t *testing.T) {
		w := newWorld(t, 1)
		ann, bob := w.pair(Config{})
		w.call(Config{Name: "Cy"}, ann, false).ends("Ann's game is full", "schloorp watch")
		w.call(Config{Name: "Cy"}, bob, false).ends("Bob's game is full")
		w.agree(ann, bob)
	})
	t.Run("another got the seat", func(t *testing.T) {
		w := newWorld(t, 1)
		ann := w.host(Config{Name: "Ann"})
		w.call(Config{Name: "Bob"}, ann, false)
		asked := ann.firstRequest()
		cy := w.call(Config{Name: "Cy"}, ann, false)
		w.run(time.Second)
		ann.Answer(ann.clock(), asked.ID, true)
		cy.ends("full")
	})
	t.Run("nobody to ask", func(t *testing.T) {
		w := newWorld(t, 1)
		w.call(Config{Name: "Bob"}, w.host(Config{Name: "Ann", Unattended: true}), false).ends("declined", "--open")
	})
	t.Run("older rules", func(t *testing.T) {
		w := newWorld(t, 1)
		old := func(string) (sim.Rules, bool) { return sim.Rules{Version: 1}, true }
		ann := w.host(Config{Name: "Ann", Version: "1.4", Open: true})
		w.call(Config{Name: "Bob", Version: "1.1", Rules: old}, ann, false).ends("different versions", "1.4", "1.1")
	})
	t.Run("another protocol", func(t *testing.T) {
		w := newWorld(t, 1)
		s := w.stranger(w.host(Config{Name: "Ann", Version: "1.4"}))
		s.send(&hello{Protocol + 1, "9.0"})
		if want := "refused: different versions: Ann has Schloorp 1.4 (protocol 2) and you have 9.0 (protocol 3)"; !strings.HasPrefix(s.other.reason, want) {
			t.Errorf("the reason is %q", s.other.reason)
		}
	})
	t.Run("a host of another protocol", func(t *testing.T) {
		w := newWorld(t, 1)
		ann := w.host(Config{Name: "Ann"})
		bob := w.call(Config{Name: "Bob"}, ann, false)
		w.delay = 50 * time.Millisecond
		w.until("Bob calls", time.Second, func() bool { return len(ann.table.peers) > 0 })
		ann.table.peers[0].wire.Close("refused: different versions: \x1b[2J1.0")
		bob.ends("different versions: [2J1.0")
	})
	t.Run("nobody there", func(t *testing.T) {
		w := newWorld(t, 1)
		ann := w.host(Config{Name: "Ann"})
		ann.dead = true
		w.call(Config{Name: "Bob"}, ann, false).ends("no game answers at " + ann.addr.String())
	})
}

func TestAPrivateGameAsksOnceForEachSpectator(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{Private: true})
	wes := w.call(Config{Name: "Wes"}, ann, true)
	if asked := ann.firstRequest(); asked.Watch && wes.Game() == nil {
		ann.Answer(ann.clock(), asked.ID, true)
	}
	w.run(time.Second)
	ann.dead = true
	w.run(time.Second)
	bob.Start(bob.clock())
	w.until("Wes moves over", 10*time.Second, func() bool { return wes.status().Other == "Bob" })
	w.agree(bob, wes)
	w.call(Config{Name: "Xi"}, bob, true)
	if asked := bob.firstRequest(); asked.Name != "Xi" {
		t.Errorf("Bob was asked about %s", asked.Name)
	}
}

func TestEverybodySeesWhoIsWatchingAndHearsChatOnce(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	all := []*node{ann, bob, w.call(Config{Name: "Wes"}, ann, true), w.call(Config{Name: "Xi"}, bob, true)}
	w.run(time.Second)
	for _, n := range all {
		n.Say("hi from " + n.name)
	}
	w.run(time.Second)
	for _, n := range all {
		chat := n.chat()
		if got := slices.Sorted(slices.Values(n.status().Watchers)); !slices.Equal(got, []string{"Wes", "Xi"}) || len(chat) != len(all) {
			t.Errorf("%s sees %v watching, and heard %v", n.name, got, chat)
		}
		for _, from := range all {
			if !slices.Contains(chat, from.name+": hi from "+from.name) {
				t.Errorf("%s didn't hear %s", n.name, from.name)
			}
		}
	}
	w.agree(all...)
}

func TestASpectatorCanComeBeforeTheStartOrInAPause(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	early := w.call(Config{Name: "Wes"}, ann, true)
	w.run(10 * time.Second)
	if st := early.status(); st.Phase != party.WaitingRoom || st.Presence != party.Present {
		t.Fatal(w)
	}
	ann.Start(ann.clock())
	w.run(time.Minute)
	w.agree(ann, early)
	late := w.call(Config{Name: "Xi"}, ann, true)
	w.run(time.Second)
	if late.Game().Session.Machine().Checksum() != ann.Game().Session.Machine().Checksum() || late.status().Phase != party.Running {
		t.Fatal(w)
	}
}

func TestTheSamePeopleSwitchGamesWithoutReconnecting(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	all := []*node{ann, bob, w.call(Config{Name: "Wes"}, ann, true), w.call(Config{Name: "Xi"}, bob, true)}
	w.run(5 * time.Second)
	connections := w.made
	ann.events = nil
	bob.Switch(bob.clock(), newGame(t, 3))
	ann.Switch(ann.clock(), newGame(t, 2))
	w.run(2 * time.Second)
	w.agree(all...)
	for _, n := range all {
		if n.Game().Setup.Seed != 2 || n.tick() < 100 || n.tick() > 130 || w.made != connections {
			t.Errorf("%s has seed %d at tick %d, after %d new connections", n.name, n.Game().Setup.Seed, n.tick(), w.made-connections)
		}
	}
	if len(ann.events) > 0 {
		t.Errorf("nobody came or went, yet Ann was told %v", ann.events)
	}
}

func TestASpectatorIsToldWhenAPlayerHasLeft(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	wes := w.call(Config{Name: "Wes"}, ann, true)
	w.run(time.Second)
	bob.Quit(bob.clock())
	w.run(time.Second)
	if st := wes.status(); st.Presence != party.Left || st.Awaited != "Bob" {
		t.Errorf("Wes sees %+v", st)
	}
}
