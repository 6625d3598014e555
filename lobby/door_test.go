package lobby

import (
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

func TestTheHostSaysYesAndTheGuestNeedsNoFiles(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	bob := w.join("Bob", ann)
	asked := ann.firstRequest()
	w.run(time.Hour)
	if a, b := ann.status(), bob.status(); asked.Name != "Bob" || asked.From != bob.addr.Addr().String() ||
		a.Phase != party.WaitingRoom || a.FreeSeats != 1 || !a.Advertise || b.Phase != party.Asking || b.Host != "Ann" {
		t.Fatalf("request %+v\n%s", asked, w)
	}
	ann.answer(true)
	w.run(time.Second)
	if a, b := ann.status(), bob.status(); a.Phase != party.Running || b.Phase != party.Running || a.FreeSeats > 0 || b.Advertise ||
		bob.tick() < 55 || bob.roster.seatsOf(bob.self) != 0b10 || bob.Game().Setup.Levels[0].Text != "only the host has this" {
		t.Fatal(w)
	}
	w.agree(ann, bob)
}

func TestARefusalSaysWhy(t *testing.T) {
	for name, stage := range map[string]func(*testing.T, *world){
		"declined": func(_ *testing.T, w *world) {
			ann := w.host(Config{Name: "Ann"})
			bob := w.join("Bob", ann)
			ann.answer(false)
			bob.ends("Ann declined")
		},
		"full, even at a guest's address": func(_ *testing.T, w *world) {
			ann, bob := w.pair(Config{})
			w.join("Cy", ann).ends("Ann's game is full", "schloorp watch")
			w.join("Cy", bob).ends("Ann's game is full")
			w.agree(ann, bob)
		},
		"another got the seat": func(_ *testing.T, w *world) {
			ann := w.host(Config{Name: "Ann"})
			w.join("Bob", ann)
			ann.firstRequest()
			cy := w.join("Cy", ann)
			w.run(time.Second)
			ann.answer(true)
			cy.ends("full")
		},
		"nobody to ask": func(_ *testing.T, w *world) {
			w.join("Bob", w.host(Config{Name: "Ann", Unattended: true})).ends("declined", "--open")
		},
		"older rules": func(t *testing.T, w *world) {
			old := func(string) (sim.Rules, bool) { return sim.Rules{Version: 1}, true }
			ann := w.host(Config{Name: "Ann", Version: "1.4", Policy: openToAll})
			w.call(Config{Name: "Bob", Version: "1.1", Rules: old}, ann, party.ToPlay).ends("different versions", "1.4", "1.1")
			if w.run(time.Second); !ann.reported(Outdated) {
				t.Error("the host is not told")
			}
		},
		"a caller of another protocol": func(t *testing.T, w *world) {
			s := w.stranger(w.host(Config{Name: "Ann", Version: "1.4"}))
			s.send(&hello{Protocol + 1, "9.0"})
			if want := "refused: different versions: Ann has Schloorp 1.4 (protocol 2) and you have 9.0 (protocol 3)"; !strings.HasPrefix(s.other.reason, want) {
				t.Errorf("the reason is %q", s.other.reason)
			}
		},
		"a host of another protocol": func(_ *testing.T, w *world) {
			ann := w.host(Config{Name: "Ann"})
			bob := w.join("Bob", ann)
			w.delay = 50 * time.Millisecond
			w.until("Bob calls", time.Second, func() bool { return len(ann.peers) > 0 })
			ann.peers[0].wire.Close("refused: different versions: \x1b[2J1.0")
			bob.ends("different versions: [2J1.0")
		},
		"nobody there": func(_ *testing.T, w *world) {
			ann := w.host(Config{Name: "Ann"})
			ann.dead = true
			w.join("Bob", ann).ends("no game answers at " + ann.addr.String())
		},
	} {
		t.Run(name, func(t *testing.T) { stage(t, newWorld(t, 1)) })
	}
}

func TestAPrivateGameAsksOnceForEachSpectatorWhoeverHosts(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{Policy: party.Policy{Private: true}})
	wes := w.watch("Wes", bob)
	if asked := ann.firstRequest(); asked.Wish != party.ToWatch || wes.Game() != nil || len(bob.status().Requests) > 0 {
		t.Fatal(w)
	}
	ann.answer(true)
	w.run(time.Second)
	ann.dead = true
	w.run(time.Second)
	bob.goOn()
	w.until("Wes moves over", 10*time.Second, func() bool { return wes.status().Host == "Bob" })
	w.agree(bob, wes)
	w.watch("Xi", bob)
	if asked := bob.firstRequest(); asked.Name != "Xi" {
		t.Errorf("Bob was asked about %s", asked.Name)
	}
}

func TestMakingTheRoomPrivateHasOnlookersAskAndOpeningItLetsThemIn(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	wes := w.watch("Wes", ann)
	w.run(time.Second)
	ann.SetPolicy(ann.clock(), party.Policy{Private: true})
	ann.firstRequest()
	seen := wes.Game().Session.Length()
	if w.run(time.Second); wes.status().Phase != party.Asking || wes.Game().Session.Length() != seen || !bob.reported(NowPrivate) {
		t.Fatal(w)
	}
	ann.SetPolicy(ann.clock(), openToAll)
	if w.agree(ann, bob, wes); !wes.me().Admitted {
		t.Fatal(w)
	}
}

func TestAResumedHostsPrivacyHoldsWhoeverEndsUpHosting(t *testing.T) {
	for _, victimHosts := range []bool{true, false} {
		for _, goOn := range []bool{false, true} {
			w := newWorld(t, 1)
			victim, survivor := w.pair(Config{})
			if !victimHosts {
				victim, survivor = survivor, victim
			}
			from := victim.save()
			victim.dead = true
			if w.run(3 * time.Second); goOn {
				survivor.goOn()
			}
			back := w.resume(victim, from, party.Policy{Private: true})
			w.until("they play", 5*time.Second, back.plays)
			wes := w.watch("Wes", back)
			if w.run(2 * time.Second); wes.Game() != nil || !back.status().Roster.Private {
				t.Errorf("the host crashed %v, the other went on %v:\n%s", victimHosts, goOn, w)
			}
		}
	}
}

func TestSomebodyWhoWasRemovedMustAskHoweverTheyComeBack(t *testing.T) {
	home := netip.MustParseAddr("192.168.1.9")
	for name, comeBack := range map[string]func(w *world, host, mal *node) *node{
		"by ssh under another name": func(w *world, host, _ *node) *node {
			return w.visit(Config{Name: "Pal", Visitor: home}, host, party.ToWatch)
		},
		"by join in an open room": func(w *world, host, mal *node) *node {
			n := w.call(Config{Name: "Pal", Keys: mal.keys}, host, party.ToPlay)
			n.addr = mal.addr
			return n
		},
		"from another of their addresses": func(w *world, host, _ *node) *node {
			n := w.watch("Pal", host)
			n.addr = netip.MustParseAddrPort("[fd00::9]:7447")
			return n
		},
		"from elsewhere, in capitals": func(w *world, host, _ *node) *node { return w.watch("MAL", host) },
	} {
		for _, newHost := range []bool{false, true} {
			w := newWorld(t, 1)
			all := w.table(Config{Policy: openToAll}, 4, "Ann", "Bob")
			host := all[0]
			mal := w.call(Config{Name: "Mal", Addresses: func() []netip.Addr { return []netip.Addr{netip.MustParseAddr("fd00::9")} }}, host, party.ToPlay)
			mal.addr = netip.AddrPortFrom(home, 7447)
			w.until("Mal plays", time.Second, mal.plays)
			all[1].Remove(all[1].clock(), host.self)
			host.Remove(host.clock(), mal.self)
			mal.ends("Ann removed you")
			if mal.dead = true; newHost {
				host.leave()
				host = all[1]
				w.until("Bob hosts", time.Second, host.hosting)
			}
			back := comeBack(w, host, mal)
			if asked := host.firstRequest(); !asked.Removed || back.Game() != nil {
				t.Errorf("%s, to a new host %v:\n%s", name, newHost, w)
			}
		}
	}
}

func TestOneMachineOnSSHHoldsOnlyTwoRequestsAndIsShownAsItself(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	var last *node
	for range maxRequests {
		last = w.visit(Config{Name: "Mal", Visitor: netip.MustParseAddr("192.168.1.9")}, ann, party.ToPlay)
	}
	last.ends("too many requests")
	// Only a door that the host knows can speak for a visitor.
	liar := w.call(Config{Name: "Bob", Visitor: netip.MustParseAddr("192.168.1.10")}, ann, party.ToPlay)
	w.run(time.Second)
	if asked := ann.status().Requests; len(asked) != 3 || asked[0].From != "192.168.1.9" || !asked[0].SSH || asked[2].From != liar.addr.Addr().String() {
		t.Errorf("the requests are %+v", asked)
	}
}

func TestChatAndPingsAreForThoseWhoHaveBeenLetIn(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	wes, xi := w.watch("Wes", ann), w.watch("Xi", ann)
	w.run(time.Second)
	bob.Say(bob.clock(), "our secret")
	wes.Say(wes.clock(), "may I?")
	xi.Point(xi.clock(), sim.Point{X: 1})
	w.run(time.Second)
	if len(wes.chat()) > 0 || !slices.Equal(ann.chat(), []string{"Bob: our secret"}) || bob.reported(Pointed) || !wes.reported(Asked) {
		t.Fatal(w)
	}
	if asked := ann.answer(true); asked.Name != "Wes" || asked.Wish != party.ToTalk {
		t.Fatalf("Ann is asked %+v", asked)
	}
	ann.answer(false)
	w.run(time.Second)
	wes.Point(wes.clock(), sim.Point{X: 3, Y: 4})
	xi.Say(xi.clock(), "and now?")
	w.run(time.Second)
	for _, n := range []*node{ann, bob, wes} {
		points := slices.DeleteFunc(slices.Clone(n.events), func(e Event) bool { return e.Kind != Pointed })
		if chat := n.chat(); chat[len(chat)-1] != "Wes: may I?" || !slices.Equal(points, []Event{{Kind: Pointed, Name: "Wes", At: sim.Point{X: 3, Y: 4}}}) {
			t.Errorf("%s heard %q and saw %v", n.name, chat, points)
		}
	}
	if len(xi.chat()) > 0 || xi.reported(Pointed) || !xi.reported(NotLetIn) || len(ann.status().Requests) > 0 {
		t.Fatal(w)
	}
	w.keepsPace(ann, bob, xi)
}

func TestInAnOpenRoomEverybodyHearsChatOnce(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{Policy: openToAll})
	all := []*node{ann, bob, w.watch("Wes", ann), w.watch("Xi", bob)}
	w.run(time.Second)
	for _, n := range all {
		n.Say(n.clock(), "hi from "+n.name)
	}
	bob.ShowCursor(bob.clock(), 1, 2)
	w.run(time.Second)
	for _, n := range all {
		chat := slices.Sorted(slices.Values(n.chat()))
		if got := party.Names(n.status().Roster.Spectators()); got != "Wes and Xi" || n.reported(MovedCursor) == (n == bob) ||
			!slices.Equal(chat, []string{"Ann: hi from Ann", "Bob: hi from Bob", "Wes: hi from Wes", "Xi: hi from Xi"}) {
			t.Errorf("%s sees %v watching, and heard %v", n.name, got, chat)
		}
	}
}

func TestASpectatorCanComeBeforeTheStartOrInAPause(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	early := w.watch("Wes", ann)
	w.run(10 * time.Second)
	if st := early.status(); st.Phase != party.WaitingRoom || st.Presence != party.Present {
		t.Fatal(w)
	}
	ann.goOn()
	w.run(time.Minute)
	w.agree(ann, early)
	late := w.watch("Xi", ann)
	w.run(time.Second)
	if late.Game().Session.Machine().Checksum() != ann.Game().Session.Machine().Checksum() || late.status().Phase != party.Running {
		t.Fatal(w)
	}
}

func TestPeopleOfOneNameAreNumbered(t *testing.T) {
	w := newWorld(t, 1)
	host := w.host(Config{Name: "Sam", Policy: openToAll})
	guest := w.join("Sam", host)
	w.run(time.Second)
	third := w.watch("sam", host)
	w.run(time.Second)
	if got := []string{host.Name(), guest.Name(), guest.Game().Session.Players()[1].Name, third.Name()}; !slices.Equal(got, []string{"Sam", "Sam 2", "Sam 2", "sam 3"}) {
		t.Errorf("the names are %q", got)
	}
}

func TestOneWithoutTheKeyGetsAQuietPlayersSeatOnlyIfAPersonSaysSo(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{Policy: openToAll})
	w.join("Bob", ann).ends("full")
	bob.Abandon()
	w.run(time.Second)
	w.join("Mal", ann).ends("full")
	back := w.join("Bob", ann)
	if w.run(5 * time.Second); back.Game() != nil || ann.answer(true).Wish != party.ToReturn {
		t.Fatal(w)
	}
	w.until("Bob sits", time.Second, back.plays)
	if w.agree(ann, back); back.Name() != "Bob" {
		t.Fatal(w)
	}
}
