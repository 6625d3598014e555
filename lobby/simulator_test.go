package lobby

import (
	"flag"
	"fmt"
	"net/netip"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

var hours = flag.Float64("hours", 1, "hours of play for TestEveningsOfTrouble to simulate")
var firstSeed = flag.Uint64("first-seed", 0, "the first of its seeds")

// evening is one seeded game in which everything goes wrong.
type evening struct {
	*world
	players  [sim.Seats]*node
	watchers []*node
	// guests counts the spectators so far, so that each has a name of their own.
	guests int
	// slips is how many the game may have, for the times that its log was cut back.
	slips int
	// gone has the names of those who said goodbye in the present trouble, and taken
	// the player whose seat was given away in it.
	gone  map[string]bool
	taken *node
	// reachedAt is when anything sent by somebody of that name could last get to a node.
	reachedAt map[reach]time.Duration
}

type reach struct {
	from string
	to   *node
}

func (e *evening) chance(oneIn int) bool { return e.rand.IntN(oneIn) == 0 }

func (e *evening) upTo(d time.Duration) time.Duration { return time.Duration(e.rand.Int64N(int64(d))) }

func (e *evening) weather() {
	e.delay, e.jitter, e.loss, e.duplicate, e.burst = 0, 0, 0, 0, 0
	if !e.chance(3) {
		e.delay, e.jitter = e.upTo(80*time.Millisecond), e.upTo(40*time.Millisecond)
		e.loss, e.duplicate, e.burst = e.rand.Float64()/5, e.rand.Float64()/10, e.rand.Float64()*0.8
	}
}

func (e *evening) join(cfg Config, to *node, watch bool) *node {
	n := e.node(&cfg)
	n.skew = time.Duration(e.rand.IntN(21) - 10)
	n.Room = Call(n.clock(), cfg, []netip.AddrPort{to.addr}, watch)
	return n
}

// together waits until both players are seated and the game is moving.
func (e *evening) together() {
	e.t.Helper()
	a, b := e.players[0], e.players[1]
	e.until("both are seated", time.Minute, func() bool {
		return a.status().Presence == party.Present && b.status().Presence == party.Present && a.table.state == paired && b.table.state == paired &&
			a.Game().Session.Epoch(a.tick()).ID == b.Game().Session.Epoch(b.tick()).ID
	})
	from := a.tick()
	for tries := 0; a.tick() <= from+60; tries++ {
		if a.paused() {
			a.Command(sim.Resume)
		}
		if e.run(time.Second); tries > 60 {
			e.t.Fatalf("the game doesn't move:\n%s", e.world)
		}
	}
}

// endure lets time pass, in which a player may lose patience.
func (e *evening) endure(n *node, d time.Duration) {
	e.run(d / 2)
	if e.chance(2) {
		n.Start(n.clock())
	}
	e.run(d / 2)
}

// remove ends a player's process, with a goodbye or without.
func (e *evening) remove(n *node) {
	if e.chance(2) {
		e.gone[n.name] = true
		n.leave()
		n.ends()
		e.run(time.Second)
	}
	n.dead = true
}

// troubles each do one bad thing to a player, and see it through.
var troubles = []func(e *evening, victim, other *node){
	(*evening).cut, (*evening).sleep, (*evening).rejoin, (*evening).rejoin, (*evening).pause, (*evening).comeAndWatch,
	(*evening).comeAndWatch, (*evening).dozeOff, (*evening).resumeAsHost, (*evening).quitTogether, (*evening).takeTheSeat, (*evening).move,
	(*evening).handOver, (*evening).leaveToTheQueue,
}

func (e *evening) cut(victim, other *node) {
	victim.deaf, victim.mute = !e.chance(3), !e.chance(3)
	e.endure(other, e.upTo(25*time.Second))
	victim.deaf, victim.mute = false, false
}

// sleep is a machine with nobody at it, which must not give up on waking.
func (e *evening) sleep(victim, other *node) {
	victim.frozen = true
	e.endure(other, e.upTo(time.Minute))
	victim.frozen, victim.table.cfg.Unattended = false, true
	e.run(3 * time.Second)
	victim.table.cfg.Unattended = false
}

func (e *evening) rejoin(victim, other *node) {
	e.remove(victim)
	e.endure(other, e.upTo(20*time.Second))
	e.players[victim.table.seat] = e.join(Config{Name: victim.name, Keys: victim.keys}, other, false)
}

func (e *evening) pause(victim, other *node) {
	victim.Command(sim.Pause)
	e.until("the pause arrives", time.Minute, func() bool {
		_, paused := other.Game().Session.Machine().Paused()
		return paused
	})
	e.run(e.upTo(time.Minute))
}

func (e *evening) comeAndWatch(victim, _ *node) {
	if e.guests++; len(e.watchers) < 2 {
		e.watchers = append(e.watchers, e.join(Config{Name: fmt.Sprint("Wes", e.guests)}, victim, true))
	} else {
		e.watchers[0].dead, e.watchers = true, e.watchers[1:]
	}
}

func (e *evening) dozeOff(_, _ *node) {
	if len(e.watchers) > 0 {
		e.watchers[0].frozen = true
		e.run(e.upTo(30 * time.Second))
		e.watchers[0].frozen = false
	}
}

func (e *evening) resumeAsHost(victim, other *node) {
	saved, ticket := victim.save()
	e.run(e.upTo(750 * time.Millisecond))
	e.remove(victim)
	e.endure(other, e.upTo(20*time.Second))
	back := e.resume(victim, saved, ticket)
	if e.players[victim.table.seat] = back; e.chance(2) {
		back.addr = victim.addr
	}
	e.until("they meet", time.Minute, func() bool { return back.table.state == paired && other.table.state == paired && other.table.present() })
	if back.table.hosting {
		e.slips++ // They go on from the recording, which lacks the other's last words.
	}
}

// quitTogether ends the game for the spectators. The players then resume it.
func (e *evening) quitTogether(victim, other *node) {
	saved, ticket := other.save()
	e.gone[victim.name], e.gone[other.name] = true, true
	victim.leave()
	e.run(e.upTo(100 * time.Millisecond))
	other.leave()
	asked := e.now
	for _, n := range slices.Concat(e.watchers, e.players[:]) {
		n.ends()
	}
	if e.now-asked > 2*confirmTime {
		e.t.Fatalf("it took %v for all to end", e.now-asked)
	}
	for _, n := range e.nodes {
		n.dead = true
	}
	host := e.resume(other, saved, ticket)
	e.watchers, e.players[other.table.seat] = nil, host
	e.players[victim.table.seat] = e.join(Config{Name: victim.name, Keys: victim.keys}, host, false)
}

// takeTheSeat gives it to a stranger during an outage. Its holder watches instead.
func (e *evening) takeTheSeat(victim, other *node) {
	e.taken, victim.deaf, victim.mute = victim, true, true
	e.run(2*time.Second + e.upTo(20*time.Second))
	other.Start(other.clock())
	other.table.cfg.Open = true
	e.guests++
	e.players[victim.table.seat] = e.join(Config{Name: fmt.Sprint("Cy", e.guests)}, other, false)
	e.together()
	victim.deaf, victim.mute = false, false
	e.until("they find their seat taken", time.Minute, func() bool { return victim.status().Presence == party.Taken })
	victim.Watch(victim.clock())
	if e.watchers = append(e.watchers, victim); len(e.watchers) > 2 {
		e.watchers[0].dead, e.watchers = true, e.watchers[1:]
	}
}

func (e *evening) move(victim, other *node) {
	if victim.addr = e.newAddr(); e.chance(2) {
		other.addr = e.newAddr()
	}
	e.run(time.Second)
}

// swap makes a player of the first spectator.
func (e *evening) swap(leaver *node) {
	next := e.watchers[0]
	e.until(next.name+" sits", time.Minute, func() bool { return next.table.state == paired })
	e.players[slices.Index(e.players[:], leaver)], e.watchers = next, e.watchers[1:]
}

// handOver sometimes has both players give their seats to one spectator at once.
func (e *evening) handOver(victim, other *node) {
	if len(e.watchers) == 0 {
		return
	}
	name := e.watchers[0].name
	e.until("both could hand over", time.Minute, func() bool {
		return slices.Contains(victim.status().Hopefuls, name) && slices.Contains(other.status().Hopefuls, name)
	})
	if victim.HandOver(victim.clock(), name); e.chance(3) {
		other.HandOver(other.clock(), name)
	}
	e.until("one stands up", time.Minute, func() bool { return victim.table.state == watching || other.table.state == watching })
	if other.table.state == watching {
		victim = other
	}
	e.swap(victim)
	e.watchers = append(e.watchers, victim)
}

// leaveToTheQueue has all the spectators queue, and the first get the seat.
func (e *evening) leaveToTheQueue(victim, other *node) {
	var names []string
	for _, n := range e.watchers {
		names = append(names, n.name)
		n.Queue(true)
		e.until("everybody sees the queue", time.Minute, func() bool {
			return !slices.ContainsFunc(slices.Concat(e.players[:], e.watchers), func(n *node) bool { return !slices.Equal(n.status().Queue, names) })
		})
	}
	if len(names) == 0 {
		return
	}
	other.table.cfg.Open, e.gone[victim.name] = true, true
	victim.leave()
	e.swap(victim)
	victim.ends()
	victim.dead = true
	for _, n := range e.watchers {
		n.Queue(false)
	}
}

// noLies is shown each node's status four times a second.
func (e *evening) noLies(n *node, st Status) {
	for _, other := range e.nodes {
		if other != n && other.reaches(n) {
			e.reachedAt[reach{other.name, n}] = e.now
		}
	}
	// What was on its way, or queued for a sleeper, may yet come.
	const grace = 3 * time.Second
	switch silent := e.now - e.reachedAt[reach{st.Other, n}]; {
	case st.Presence == party.Present && silent > grace,
		st.Presence == party.Left && !e.gone[st.Awaited],
		st.Presence == party.Taken && n != e.taken,
		st.Slow != "":
		e.t.Fatalf("%s says what isn't so:\n%s", n.name, e.world)
	}
}

// wholeTruth waits until everybody can say who is there, and then expects no more
// to be said of those who went.
func (e *evening) wholeTruth() {
	e.t.Helper()
	var watchers []string
	for _, n := range e.watchers {
		watchers = append(watchers, n.name)
	}
	slices.Sort(watchers)
	knows := func(n *node) bool {
		st := n.status()
		slices.Sort(st.Watchers)
		with := slices.IndexFunc(e.players[:], func(p *node) bool { return p != n && p.name == st.Other })
		return st.Phase == party.Running && st.Presence == party.Present && with >= 0 && !st.SeatFree && len(st.Requests) == 0 && len(st.Queue) == 0 &&
			slices.Equal(st.Watchers, watchers) && st.Watching == slices.Contains(e.watchers, n) &&
			(st.Watching || st.Hosting != e.players[with].table.hosting && st.Advertise == st.Hosting)
	}
	all := slices.Concat(e.players[:], e.watchers)
	for waited := 0; slices.ContainsFunc(all, func(n *node) bool { return !knows(n) }); waited++ {
		if e.run(time.Second); waited > 60 {
			e.t.Fatalf("not everybody knows who is there, with %v watching:\n%s", watchers, e.world)
		}
	}
	clear(e.gone)
	e.taken = nil
}

// play returns how many ticks were played.
func (e *evening) play(length time.Duration) sim.Tick {
	e.players[0] = e.host(Config{Name: "Ann", Open: true})
	e.players[1] = e.join(Config{Name: "Bob"}, e.players[0], false)
	for e.together(); e.players[0].tick() < sim.Tick(length/time.Second)*sim.TicksPerSecond; {
		e.weather()
		for _, n := range e.watchers {
			n.count = sim.Idle // Given a seat, they start counting afresh.
		}
		seat := e.rand.IntN(sim.Seats)
		troubles[e.rand.IntN(len(troubles))](e, e.players[seat], e.players[1-seat])
		e.together()
		e.run(5*time.Second + e.upTo(40*time.Second))
		e.wholeTruth()
		slips := e.players[0].counting().slips
		if slips > e.slips {
			e.t.Fatalf("%d inputs were lost or repeated:\n%s", slips-e.slips, e.world)
		}
		e.slips = slips
	}
	// The faults stop, and all must come to one state that has every input once.
	e.delay, e.jitter, e.loss, e.duplicate = 0, 0, 0, 0
	for _, n := range e.players {
		n.oneIn = 1
	}
	e.run(time.Second)
	for _, n := range e.players {
		n.oneIn = 0
	}
	e.run(5 * time.Second)
	e.agree(slices.Concat(e.players[:], e.watchers)...)
	g := e.players[0].counting()
	for _, n := range e.players {
		if g.slips > e.slips || g.last[n.table.seat] != n.count {
			e.t.Fatalf("%d slips; %s counted to %d and the game heard %d", g.slips, n.name, n.count, g.last[n.table.seat])
		}
	}
	return e.players[0].tick()
}

// TestEveningsOfTrouble plays through burst loss, duplication, reordering, one-way
// cuts, clock skew, sleep, crashes, changed addresses, and people coming and going. It
// requires no desync, no lost input and no deadlock, and that what each machine says
// about who is there is true.
func TestEveningsOfTrouble(t *testing.T) {
	const length = 15 * time.Minute
	seeds := uint64(*hours * float64(time.Hour/length))
	if testing.Short() {
		seeds = 1
	}
	var ticks atomic.Int64
	t.Cleanup(func() {
		t.Logf("%.1f hours of play, over %d seeds", float64(ticks.Load())/sim.TicksPerSecond/3600, seeds)
	})
	for seed := *firstSeed; seed < *firstSeed+seeds; seed++ {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			e := evening{world: newWorld(t, seed), gone: map[string]bool{}, reachedAt: map[reach]time.Duration{}}
			e.audit = e.noLies
			ticks.Add(int64(e.play(length)))
		})
	}
}
