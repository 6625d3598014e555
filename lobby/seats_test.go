package lobby

import (
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

var friends = []string{"Ann", "Bob", "Cy", "Di"}

func TestOneToFourPlayWithTheHostSeatedOrNot(t *testing.T) {
	for seats := 1; seats <= sim.MaxSeats; seats++ {
		for _, seating := range []sim.Seating{{sim.Person}, {}} {
			w := newWorld(t, 1)
			w.delay = 10 * time.Millisecond
			all := []*node{w.hold(Config{Name: "Host", Policy: openToAll, WaitFor: seats}, newGame(t, 1, uint8(seats)), seating, nil)}
			for _, name := range friends[seating.Local().Count():seats] {
				if w.run(time.Second); all[0].status().Phase != party.WaitingRoom {
					t.Fatalf("it has started without %s:\n%s", name, w)
				}
				all = append(all, w.join(name, all[0]))
			}
			w.run(2 * time.Second)
			if w.keepsPace(all...); all[0].Game().Session.Epochs()[0].Players.Occupied().Count() != seats {
				t.Fatal(w)
			}
		}
	}
}

func TestAFriendDropsInAndOutWithoutStoppingOrRewindingAnybody(t *testing.T) {
	w := newWorld(t, 1)
	w.delay = 2 * time.Millisecond
	all := w.table(Config{Policy: openToAll}, 4, "Ann", "Bob")
	w.run(time.Minute)
	for _, change := range []func(){
		func() { all = append(all, w.call(Config{Name: "Cy", Hands: Hands{Extra: 1}}, all[0], party.ToPlay)) },
		func() { all[2].leave(); all = all[:2] },
	} {
		tick := all[1].tick()
		change()
		if w.run(time.Second); all[1].tick() < tick+58 || all[0].roster.free().Count() != 2*(3-len(all)) {
			t.Fatalf("%d ticks ran in that second:\n%s", all[1].tick()-tick, w)
		}
	}
	w.keepsPace(all...)
}

func TestAQuietPlayerIsNamedWithinASecondAndPlayResumesByItself(t *testing.T) {
	for _, paused := range []bool{false, true} {
		for _, outage := range []time.Duration{3 * time.Second, time.Hour} {
			if testing.Short() {
				outage = min(outage, time.Minute)
			}
			w := newWorld(t, 1)
			all := w.table(Config{}, 3, "Ann", "Bob", "Cy")
			ann, bob, cy := all[0], all[1], all[2]
			if paused {
				w.agree(all...)
			}
			bob.cut(true)
			if w.run(time.Second); ann.awaited() != "Bob" || cy.awaited() != "Bob" || bob.awaited() != "Ann" || ann.status().FreeSeats > 0 {
				t.Fatal(w)
			}
			w.run(outage)
			bob.cut(false)
			tick := ann.tick()
			ann.Command(sim.Resume)
			if w.run(2 * time.Second); ann.tick() < tick+50 || cy.status().Presence != party.Present || len(ann.Game().Session.Epochs()) > 1 {
				t.Fatalf("paused %v, after %v:\n%s", paused, outage, w)
			}
			w.keepsPace(all...)
		}
	}
}

func TestAMachineThatCallsItsOwnAddressStillFindsTheOther(t *testing.T) {
	w := newWorld(t, 1)
	w.delay = 50 * time.Millisecond
	ann, bob := w.pair(Config{})
	for _, n := range []*node{ann, bob} {
		n.alias = netip.MustParseAddrPort("[fe80::1%eth0]:7447")
	}
	bob.cut(true)
	w.run(17 * time.Second)
	bob.cut(false)
	ann.addr, bob.addr = w.newAddr(), w.newAddr()
	w.run(2 * time.Second)
	w.keepsPace(ann, bob)
}

func TestAnyPlayerWhoCrashesGetsTheirSeatBackWithNoPrompt(t *testing.T) {
	for seat := range sim.Seat(2) {
		for _, goOn := range []bool{false, true} {
			w := newWorld(t, 1)
			players := w.table(Config{}, 2, "Ann", "Bob")
			victim, survivor := players[seat], players[1-seat]
			wes := w.watch("Wes", players[0])
			w.run(time.Second)
			victim.dead = true
			if w.run(time.Second); !survivor.status().Advertise {
				t.Fatal("the survivor doesn't list the game")
			}
			if goOn {
				survivor.goOn()
			}
			w.run(10 * time.Second)
			back := w.call(Config{Name: victim.name, Keys: victim.keys}, survivor, party.ToPlay)
			if w.run(time.Second); !back.plays() || back.roster.seatsOf(back.self).First() != seat || back.me().Badge != uint8(seat) {
				t.Fatalf("seat %d, going on %v:\n%s", seat, goOn, w)
			}
			w.agree(survivor, back, wes)
		}
	}
}

func TestOneWhoseSeatWasGivenAwayIsToldAndIsFirstInTheQueue(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{Policy: openToAll})
	bob.frozen = true
	w.run(time.Second)
	ann.goOn()
	cy := w.join("Cy", ann)
	w.run(time.Second)
	w.call(Config{Name: "Di"}, ann, party.ToQueue)
	w.run(time.Second)
	bob.frozen = false
	if w.queueIs("Bob", "Di"); !bob.reported(SeatTaken) {
		t.Fatal(w)
	}
	w.agree(ann, bob, cy)
}

func TestALonePlayerIsAskedBeforeGoingOnAndASpectatorIsToldWhy(t *testing.T) {
	for leaver := range 2 {
		w := newWorld(t, 1)
		players := w.table(Config{}, 2, "Ann", "Bob")
		wes, stays := w.watch("Wes", players[0]), players[1-leaver]
		w.run(time.Second)
		players[leaver].leave()
		w.run(time.Second)
		tick := stays.tick()
		w.run(time.Minute)
		for _, n := range []*node{stays, wes} {
			if n.status().Presence != party.Left || n.awaited() != players[leaver].name || n.tick() != tick {
				t.Fatal(w)
			}
		}
		stays.goOn()
		w.keepsPace(stays, wes)
	}
}

func TestAnUnattendedPlayerGoesOnAtOnceAfterAGoodbyeAndTenSecondsAfterASilence(t *testing.T) {
	for leaver := range 2 {
		for goodbye, wait := range map[bool]time.Duration{true: 0, false: 10 * time.Second} {
			w := newWorld(t, 1)
			players := w.table(Config{Unattended: true}, 2, "Ann", "Bob")
			stays := players[1-leaver]
			if w.agree(players[leaver], stays); goodbye {
				players[leaver].leave()
			} else {
				players[leaver].dead = true
			}
			if w.run(wait - time.Second); !stays.paused() {
				t.Fatal(w)
			}
			w.run(time.Second + wait/8)
			w.keepsPace(stays)
		}
	}
}

func TestAVisitorWhoLosesSightOfTheGameStandsItStillUntilTheyAreBack(t *testing.T) {
	for _, goOn := range []bool{false, true} {
		w := newWorld(t, 1)
		ann := w.hold(Config{Name: "Ann", Policy: openToAll, WaitFor: 1}, newGame(t, 1, 2), sim.Seating{}, nil)
		bob, wes := w.visit(Config{Name: "Bob", Visitor: netip.MustParseAddr("192.168.1.9")}, ann, party.ToPlay), w.watch("Wes", ann)
		w.run(2 * time.Second)
		bob.SetAway(bob.clock(), true)
		tick := ann.tick()
		if w.run(200 * time.Millisecond); wes.awaited() != "Bob" || goOn && ann.awaited() != "Bob" {
			t.Fatal(w)
		}
		if goOn {
			ann.goOn()
		}
		if w.run(time.Minute); ann.tick() > tick+1 || wes.Ended() {
			t.Fatal(w)
		}
		bob.SetAway(bob.clock(), false)
		w.run(time.Second)
		w.keepsPace(bob, ann, wes)
	}
}

func TestAStandInMakesWayForAPersonAndOutlastsTheHost(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.hold(Config{Name: "Ann", Policy: openToAll}, newGame(t, 1, 3), sim.Seating{sim.Person, sim.Computer, sim.Computer}, nil)
	bob := w.join("Bob", ann)
	w.run(time.Second)
	ann.leave()
	w.run(time.Second)
	bob.goOn()
	if players := bob.Game().Session.Players(); players.Seating() != (sim.Seating{sim.Nobody, sim.Person, sim.Computer}) {
		t.Fatalf("the players are %+v", players)
	}
	w.keepsPace(bob)
}

func TestEverybodyComesAlongToAnotherGameAsFarAsItHasSeats(t *testing.T) {
	w := newWorld(t, 1)
	w.delay = 10 * time.Millisecond
	all := w.table(Config{}, 4, friends...)
	ann := all[0]
	all = append(all, w.watch("Wes", ann))
	w.run(5 * time.Second)
	connections := w.made
	ann.counting().outcome = sim.Won
	w.run(time.Second)
	all[1].Switch(all[1].clock(), newGame(t, 3, 4))
	ann.Switch(ann.clock(), newGame(t, 2, 2))
	w.queueIs("Cy", "Di")
	w.agree(all...)
	for _, n := range all {
		results := n.status().Roster.Results
		if n.Game().Setup.Seed != 2 || n.tick() < 45 || n.tick() > 70 || w.made != connections || len(results) != 1 || !slices.Equal(results[0].Players, friends) {
			t.Errorf("%s has seed %d at tick %d, after %d new connections, and the results %v", n.name, n.Game().Setup.Seed, n.tick(), w.made-connections, results)
		}
	}
	ann.Switch(ann.clock(), newGame(t, 3, 4))
	w.run(time.Second)
	all[3].Accept(all[3].clock(), true)
	if w.queueIs("Cy"); !all[3].plays() || all[3].Game().Session.Players()[2].Badge != 3 {
		t.Fatal(w)
	}
}

func TestWhatCrossesAChangeOfGameIsNoOffence(t *testing.T) {
	w := newWorld(t, 1)
	w.delay = 200 * time.Millisecond
	all := w.table(Config{}, 4, "Ann", "Bob", "Cy")
	ann, bob, cy := all[0], all[1], all[2]
	bob.leave()
	cy.Say(cy.clock(), "again!")
	ann.Switch(ann.clock(), newGame(t, 2, 4))
	if bob.ends(); !ann.heardOf(Departed, "Bob") || ann.reported(Expelled) || !slices.Equal(ann.chat(), []string{"Cy: again!"}) {
		t.Fatal(w)
	}
	w.run(3 * time.Second)
	w.keepsPace(ann, cy)
}
