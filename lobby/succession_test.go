package lobby

import (
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

func TestAfterTheHostsGoodbyeTheOthersPlayOnWithinASecond(t *testing.T) {
	for seed := range uint64(12) {
		w := newWorld(t, seed)
		w.delay = time.Duration(seed%3) * 25 * time.Millisecond
		all := w.table(Config{}, 4, friends[:3+seed%2]...)
		ann, rest := all[0], slices.Concat(all[1:], []*node{w.watch("Wes", all[0])})
		// A person's way to Quit is through the pause menu.
		if w.run(3 * time.Second); seed >= 6 {
			ann.Command(sim.Pause)
			w.run(time.Second)
		}
		ann.leave()
		w.run(time.Second)
		w.keepsPace(rest...)
		if ann.ends(); rest[0].reported(WentOnWithout) || !rest[1].heardOf(NewHost, "Bob") {
			t.Fatal(w)
		}
	}
}

func TestTheHeirIsOneWhomTheOthersCanReach(t *testing.T) {
	w := newWorld(t, 1)
	all := w.table(Config{}, 4, "Ann")
	for _, name := range friends[1:] {
		all = append(all, w.join(name, all[0]))
	}
	w.apart[[2]*node{all[1], all[2]}] = true
	for range 3 {
		all[0].answer(true)
	}
	w.run(5 * time.Second)
	all[0].leave()
	if w.run(time.Second); !all[3].hosting() {
		t.Fatal(w)
	}
	w.keepsPace(all[1:]...)
}

func TestAfterASilenceAnyPlayersWordBringsOnTheHeirWithTheLongestLog(t *testing.T) {
	for speaker := 1; speaker < 4; speaker++ {
		w := newWorld(t, 1)
		w.delay = 40 * time.Millisecond
		all := w.table(Config{}, 4, friends...)
		w.run(3 * time.Second)
		// The first heir is the first to lose the host.
		w.apart[[2]*node{all[0], all[1]}] = true
		w.run(300 * time.Millisecond)
		all[0].dead = true
		w.run(time.Minute)
		longest := all[3].Game().Session.Length()
		if longest <= all[1].Game().Session.Length() || slices.ContainsFunc(all[1:], (*node).hosting) {
			t.Fatal(w)
		}
		all[speaker].goOn()
		w.run(time.Second)
		if w.keepsPace(all[1:]...); all[1].Game().Session.Epochs()[1].Start != longest {
			t.Fatalf("the longest log reached %d, and the epochs are %+v", longest, all[1].Game().Session.Epochs())
		}
	}
}

func TestAMemberWhoStillHasTheHostAcceptsNoOther(t *testing.T) {
	w := newWorld(t, 1)
	all := w.table(Config{}, 4, "Ann", "Bob", "Cy")
	ann, bob, cy := all[0], all[1], all[2]
	w.apart[[2]*node{ann, cy}] = true
	w.run(3 * time.Second)
	cy.goOn()
	if w.run(5 * time.Second); bob.status().Host != "Ann" || bob.hosting() || cy.awaited() != "Bob" {
		t.Fatal(w)
	}
	// Nothing has been played under the other, so it gives way once it can.
	clear(w.apart)
	w.run(4 * time.Second)
	w.keepsPace(all...)
}

func TestARoomThatSplitsInHalvesIsWholeAgainIfTheHeirHasNotBegun(t *testing.T) {
	w := newWorld(t, 1)
	all := w.table(Config{}, 4, friends...)
	for _, near := range all[:2] {
		for _, far := range all[2:] {
			w.apart[[2]*node{near, far}] = true
		}
	}
	w.run(3 * time.Second)
	all[2].goOn()
	if w.run(8 * time.Second); !all[2].hosting() || all[3].status().Host != all[2].name {
		t.Fatal(w)
	}
	clear(w.apart)
	w.run(15 * time.Second)
	w.keepsPace(all...)
}

func TestAHostThatWasCutOffJoinsTheOneWhoWentOn(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	ann.cut(true)
	w.run(3 * time.Second)
	bob.goOn()
	w.run(time.Minute)
	ann.cut(false)
	if w.run(4 * time.Second); !bob.hosting() || !ann.plays() || ann.tick() < 3600 {
		t.Fatal(w)
	}
	w.keepsPace(ann, bob)
}

func TestWhenBothWentOnAloneNothingMergesByItself(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	bob.cut(true)
	w.run(time.Second)
	ann.goOn()
	bob.goOn()
	w.run(time.Second)
	bob.cut(false)
	if w.run(time.Minute); !ann.hosting() || !bob.hosting() || min(ann.tick(), bob.tick()) < 3600 {
		t.Fatal(w)
	}
}

func TestAVisitorOrAnOnlookerNeverHosts(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann", Policy: openToAll})
	bob, wes := w.visit(Config{Name: "Bob", Visitor: netip.MustParseAddr("192.168.1.9")}, ann, party.ToPlay), w.watch("Wes", ann)
	w.run(2 * time.Second)
	ann.leave()
	for _, n := range []*node{ann, bob, wes} {
		n.ends()
	}
	if w.now > 3*time.Second {
		t.Errorf("they ended at %v", w.now)
	}
}

func TestAResumedHostMeetsItsFriendsWhicheverCanCallAndLosesNoTick(t *testing.T) {
	for _, how := range []string{"at the same address", "at another", "after a goodbye", "behind a firewall"} {
		w := newWorld(t, 1)
		all := w.table(Config{}, 4, "Ann", "Bob", "Cy")
		ann, bob := all[0], all[1]
		from := ann.save()
		if w.run(700 * time.Millisecond); how == "after a goodbye" {
			ann.leave()
			ann.ends()
		}
		ann.dead = true
		reached := bob.Game().Session.At(bob.tick())
		back := w.resume(ann, from, party.Policy{})
		if how != "at another" {
			back.addr = ann.addr
		}
		if how == "behind a firewall" {
			back.cfg.Dial = func([]netip.AddrPort) {}
		}
		w.until("they play "+how, 5*time.Second, func() bool { return back.plays() && back.tick() > reached.Tick()+30 && back.roster.free().Count() == 1 })
		w.run(time.Second)
		if w.keepsPace(back, bob, all[2]); back.Game().Session.At(reached.Tick()).Checksum() != reached.Checksum() || back.hosting() == (how == "after a goodbye") {
			t.Errorf("%s:\n%s", how, w)
		}
	}
}

func TestAVisitorWhoCallsByTheHostsOtherAddressIsStillItsVisitor(t *testing.T) {
	w := newWorld(t, 1)
	ann, _ := w.pair(Config{Policy: openToAll})
	from := w.newAddr().Addr()
	cy := w.visit(Config{Name: "Cy", Visitor: from}, ann, party.ToWatch)
	cy.dialer.found = []netip.AddrPort{ann.addr}
	w.run(time.Second)
	if m := ann.roster.find(cy.self); m == nil || !m.visits() || m.origin != from {
		t.Fatal(w)
	}
}

func TestAnHeirWhoMakesWayForTheOldHostUndoesNoTick(t *testing.T) {
	w := newWorld(t, 1)
	w.delay = 40 * time.Millisecond
	all := w.table(Config{}, 3, "Ann", "Bob", "Cy")
	ann, bob, cy := all[0], all[1], all[2]
	w.apart[[2]*node{bob, cy}] = true
	bob.mute = true
	w.run(100 * time.Millisecond)
	bob.cut(true)
	w.run(3 * time.Second)
	had := bob.Game().Session.Length()
	bob.goOn()
	w.until("Bob takes over", 5*time.Second, bob.hosting)
	bob.cut(false)
	w.until("Bob is back with Ann", 20*time.Second, func() bool {
		if bob.Game().Session.Length() < had {
			t.Fatal(w)
		}
		return !bob.hosting() && bob.plays()
	})
	w.agree(ann, bob, cy)
}

func TestAnHeirWhoHasTheNextGameButNotItsRosterDealsTheSeats(t *testing.T) {
	w := newWorld(t, 1)
	all := w.table(Config{}, 4, friends[:4]...)
	bob := all[1]
	bob.Message(bob.clock(), bob.upstream(), encode(&welcome{serial: 99, setup: newGame(t, 2, 2).Packed}))
	all[0].dead = true
	w.run(5 * time.Second)
	bob.goOn()
	w.run(5 * time.Second)
	w.keepsPace(all[1:]...)
}

func TestAResumedHostFindsAnHeirWhoHadOnlyQueued(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.hold(Config{Name: "Ann", Policy: openToAll, WaitFor: 1}, newGame(t, 1, 1), sim.Seating{sim.Person}, nil)
	wes := w.call(Config{Name: "Wes"}, ann, party.ToQueue)
	w.queueIs("Wes")
	from := ann.save()
	ann.leave()
	ann.ends()
	ann.dead = true
	w.until("Wes takes over", 5*time.Second, wes.hosting)
	back := w.resume(ann, from, party.Policy{})
	w.until("they are in one room", 10*time.Second, func() bool {
		return back.hosting() != wes.hosting() && back.roster.host == wes.roster.host
	})
}

func TestAResumedHostKnowsAPlayerWhoVisitsByAFriendsMachine(t *testing.T) {
	w := newWorld(t, 1)
	all := w.table(Config{Policy: openToAll}, 3, "Ann", "Bob")
	ann, bob := all[0], all[1]
	cy := w.call(Config{Name: "Cy", Visitor: w.newAddr().Addr()}, ann, party.ToPlay)
	cy.door, cy.addr = bob, netip.AddrPortFrom(bob.addr.Addr(), cy.addr.Port()+1)
	w.until("Cy plays", 10*time.Second, cy.plays)
	from := ann.save()
	ann.dead = true
	back := w.resume(ann, from, party.Policy{})
	back.addr = ann.addr
	w.until("all three play, with nobody asked", 10*time.Second, func() bool { return back.plays() && back.roster.free() == 0 && cy.plays() })
}

func TestAnHeirDoesNotMakeWayForAHostThatIsStillSayingGoodbye(t *testing.T) {
	w := newWorld(t, 1)
	all := w.table(Config{}, 3, "Ann", "Bob", "Cy")
	ann, bob, cy := all[0], all[1], all[2]
	cy.cut(true)
	w.delay = 20 * time.Millisecond
	ann.leave()
	w.until("Bob takes over", time.Second, bob.hosting)
	bob.cfg.Dial([]netip.AddrPort{ann.addr})
	w.until("Ann has gone", 5*time.Second, func() bool {
		if !bob.hosting() {
			t.Fatal(w)
		}
		return ann.Ended()
	})
}

func TestASecondConnectionToAHostWhoIsInTouchIsSoonEnded(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	bob.cfg.Dial([]netip.AddrPort{ann.addr})
	w.until("it is made", time.Second, func() bool { return bob.peers.find(fellow) != nil })
	w.until("it is ended", redialAfter+time.Second, func() bool { return bob.peers.find(fellow) == nil })
	w.keepsPace(ann, bob)
}

func TestAResumedHostKeepsAPlayersSeatFromTheQueueForAWhile(t *testing.T) {
	for _, comes := range []bool{true, false} {
		w := newWorld(t, 1)
		ann, bob := w.pair(Config{Policy: openToAll})
		wes := w.call(Config{Name: "Wes"}, ann, party.ToQueue)
		w.queueIs("Wes")
		from := ann.save()
		ann.dead = true
		bob.cut(true)
		back := w.resume(ann, from, openToAll)
		back.addr = ann.addr
		w.until("Wes is back", 5*time.Second, func() bool { return back.roster.find(wes.self) != nil })
		if bob.cut(!comes); comes {
			w.until("Bob has his seat", 5*time.Second, func() bool { return back.plays() && back.roster.seatsOf(bob.self) != 0 })
			w.queueIs("Wes")
		} else {
			w.until("Wes can have it", callPatience, func() bool { return wes.me().Offered || wes.sits() })
		}
	}
}
