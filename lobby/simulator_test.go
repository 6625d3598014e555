package lobby

import (
	"flag"
	"fmt"
	"net/netip"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

var hours = flag.Float64("hours", 1, "hours of play for TestEveningsOfTrouble to simulate")
var firstSeed = flag.Uint64("first-seed", 0, "the first of its seeds")
var story = flag.Bool("story", false, "has it log each trouble")

// mostPeople are in an evening's room at once.
const mostPeople = 6

// evening is one seeded room in which everything goes wrong.
type evening struct {
	*world
	// people are those who should be in the room, and barred those who must stay out.
	people, barred []*node
	// comers counts everybody so far, so that each has a name of their own.
	comers int
	ticks  sim.Tick
	// mayFork means that somebody has given up on a host who may be playing on.
	mayFork bool
	// reachedAt is when anything sent by somebody could last get to a node.
	reachedAt map[reach]time.Duration
}

type reach struct {
	from party.ID
	to   *node
}

// confirmed is how far a player's log had got, in one sitting under one host.
type confirmed struct {
	game   *sim.Setup
	host   *node
	sat    uint32
	length sim.Tick
	// roster and its number say whether any of that can have changed.
	roster *roster
	number uint32
}

func (e *evening) chance(oneIn int) bool { return e.rand.IntN(oneIn) == 0 }

func (e *evening) upTo(d time.Duration) time.Duration { return time.Duration(e.rand.Int64N(int64(d))) }

// anybody picks one of the people who is as wanted, or nil.
func (e *evening) anybody(is func(*node) bool) *node {
	some := slices.DeleteFunc(slices.Clone(e.people), func(n *node) bool { return !is(n) })
	if len(some) == 0 {
		return nil
	}
	return some[e.rand.IntN(len(some))]
}

func (e *evening) host() *node { return e.anybody((*node).hosting) }

func ownMachine(n *node) bool { return n.door == nil }
func spectator(n *node) bool  { return !n.sits() }

func (e *evening) name() string {
	e.comers++
	return fmt.Sprint("P", e.comers)
}

func (e *evening) add(n *node) *node {
	n.skew, e.people = time.Duration(e.rand.IntN(21)-10), append(e.people, n)
	if n.door == nil && e.chance(3) {
		// Many machines have this one, for their containers.
		n.alias = netip.MustParseAddrPort("172.17.0.1:7447")
	}
	return n
}

// part takes a process out of the evening, with its visitors.
func (e *evening) part(n *node) {
	n.dead = true
	e.people = slices.DeleteFunc(e.people, func(o *node) bool {
		o.dead = o.dead || o.door == n
		return o.dead
	})
}

func (e *evening) weather() {
	e.delay, e.jitter, e.loss, e.duplicate, e.burst = 0, 0, 0, 0, 0
	if !e.chance(3) {
		e.delay, e.jitter = e.upTo(80*time.Millisecond), e.upTo(40*time.Millisecond)
		e.loss, e.duplicate, e.burst = e.rand.Float64()/5, e.rand.Float64()/10, e.rand.Float64()*0.8
	}
	clear(e.apart)
	guest := func(n *node) bool { return n.machine() != e.host() }
	if a, b := e.anybody(guest), e.anybody(guest); a != b && e.chance(3) {
		e.apart[[2]*node{a.machine(), b.machine()}] = true
	}
}

// oneRoom reports whether all have one host, and its roster, which has just them.
func (e *evening) oneRoom() bool {
	h := e.host()
	return h != nil && len(h.roster.where((*member).present)) == len(e.people) && !slices.ContainsFunc(e.people, func(n *node) bool {
		st := n.status()
		if st.Roster == nil || st.Hosting != (n == h) || st.Advertise != (n == h) || st.Seeking || st.Presence == party.Quiet || n.me().Away ||
			st.Phase == party.CatchingUp || n.sits() != (n.me().Role == party.Seated) {
			return true
		}
		theirs, want := *st.Roster, *h.status().Roster
		theirs.You, theirs.People = want.You, slices.Clone(theirs.People)
		for i := range min(len(theirs.People), len(want.People)) {
			if theirs.People[i].ID == want.Host {
				theirs.People[i].From = want.People[i].From // Each has the host's address as they see it.
			}
		}
		return fmt.Sprint(theirs) != fmt.Sprint(want)
	})
}

// together waits until everybody is in one room, whose game is moving. People do what
// the screens ask of them: they say yes to a friend, and to a seat, and go on when left alone.
func (e *evening) together() {
	e.t.Helper()
	var from sim.Tick
	for waited := 0; ; waited++ {
		e.run(time.Second / 2)
		if waited > 240 {
			e.t.Fatalf("they don't get together:\n%s", e.world)
		}
		for _, n := range e.people {
			if n.Ended() {
				e.t.Fatalf("%s has ended:\n%s", n.name, e.world)
			}
			e.answerScreen(n)
		}
		h := e.host()
		switch {
		case h != nil && waited%30 == 29 && (h.roster.stand == waiting || slices.ContainsFunc(h.roster.awaited(), e.died)):
			h.goOn()
		case e.mayFork && waited == 30 && e.forked():
			e.mendFork()
		case !e.oneRoom() || len(h.roster.queue) > 0 && h.roster.free() != 0:
			from = 0
		case e.anybody((*node).sits) == nil:
			e.anybody(spectator).queue(true)
		case h.roster.stand != playing:
			h.goOn()
		case h.paused():
			e.anybody((*node).sits).Command(sim.Resume)
		case from == 0:
			from = h.tick() + 1
		case h.tick() > from+60:
			e.mayFork = false
			return
		}
	}
}

// forked reports whether people have gone on under two hosts, each with good reason. A
// host who is still waiting for a player has none.
func (e *evening) forked() bool {
	h := e.host()
	return e.anybody(func(n *node) bool { return n.hosting() && n != h }) != nil &&
		e.anybody(func(n *node) bool { return n.hosting() && len(n.roster.awaited()) > 0 }) == nil
}

// mendFork has those who are not with one of the hosts give up their game, and join its.
func (e *evening) mendFork() {
	h := e.host()
	for _, n := range slices.Clone(e.people) {
		if n.roster.host != h.self && !n.dead {
			if e.part(n); n.door == nil {
				e.add(e.call(Config{Name: n.name, Keys: n.keys}, h, party.ToQueue))
			}
		}
	}
}

func (e *evening) died(m *member) bool {
	return e.anybody(func(n *node) bool { return n.self == m.ID }) == nil
}

func (e *evening) answerScreen(n *node) {
	if me := n.me(); me != nil && me.Offered {
		n.Accept(n.clock(), true)
	}
	for _, asked := range n.status().Requests {
		n.Answer(n.clock(), asked.Number, !asked.Removed)
	}
}

// noLies is shown each node's status four times a second.
func (e *evening) noLies(n *node, st Status) {
	for _, other := range e.nodes {
		if other != n && other.reaches(n) {
			e.reachedAt[reach{other.self, n}] = e.now
		}
	}
	// What was on its way, or queued for a sleeper, may yet come.
	const grace = 3 * time.Second
	switch {
	case st.Slow != "",
		st.Presence == party.Present && !st.Hosting && !n.closing() && !n.part.(*guest).election.hostLeft &&
			e.now-e.reachedAt[reach{n.peers.find(ourHost).key().id(), n}] > grace:
		e.t.Fatalf("%s says what isn't so:\n%s", n.name, e.world)
	case slices.Contains(e.barred, n) && st.Roster != nil:
		e.t.Fatalf("%s has got in:\n%s", n.name, e.world)
	}
}

// nothingUndone requires that a player's log only grows, while they keep their seat and their host.
func (e *evening) nothingUndone(n *node) {
	if n.Game() == nil {
		return
	}
	was, length := &n.confirmed, n.Game().Session.Length()
	if length == was.length && n.Game().Setup == was.game {
		return
	}
	if length > was.length && was.host != nil && n.Game().Setup == was.game && n.roster == was.roster && n.roster.number == was.number {
		was.length = length
		return
	}
	if h := was.host; length < was.length && n.Game().Setup == was.game && !h.dead && h.hosting() && n.roster.host == h.self && n.me() != nil {
		if there := h.roster.find(n.self); there != nil && there.sits() && there.sat == was.sat {
			e.t.Fatalf("%s went back from tick %d to %d:\n%s", n.name, was.length, length, e.world)
		}
	}
	n.confirmed = confirmed{}
	if i := slices.IndexFunc(e.nodes, func(h *node) bool { return h.self == n.roster.host && !h.dead }); i >= 0 && n.plays() {
		n.confirmed = confirmed{n.Game().Setup, e.nodes[i], n.me().sat, length, n.roster, n.roster.number}
	}
}

// play goes on until so many ticks have been played.
func (e *evening) play(ticks sim.Tick) {
	var seating sim.Seating
	if !e.chance(4) {
		seating[0] = sim.Person
	}
	e.add(e.hold(Config{Name: e.name(), Policy: party.Policy{Open: e.chance(2)}}, e.newGame(), seating, nil))
	for range 1 + e.rand.IntN(4) {
		e.come()
	}
	for e.together(); e.ticks < ticks; {
		e.weather()
		trouble := troubles[e.rand.IntN(len(troubles))]
		if *story {
			e.t.Logf("%v: %s, after\n%s", e.now, runtime.FuncForPC(reflect.ValueOf(trouble).Pointer()).Name(), e.world)
		}
		trouble(e)
		e.together()
		h := e.host()
		from := h.tick()
		e.run(5*time.Second + e.upTo(40*time.Second))
		if e.ticks += h.tick() - from; h.counting().slips > 0 {
			e.t.Fatalf("an input was lost or repeated: %s\n%s", h.counting().slipped, e.world)
		}
	}
	e.converge()
}

// converge stops the faults. All must then come to one state, which has every input once.
func (e *evening) converge() {
	e.delay, e.jitter, e.loss, e.duplicate = 0, 0, 0, 0
	for _, oneIn := range []int32{1, 0} {
		for _, n := range e.people {
			n.oneIn = oneIn
		}
		e.run(5 * time.Second)
	}
	e.agree(e.people...)
	g := e.host().counting()
	for _, n := range e.people {
		for seat := range n.roster.seatsOf(n.self).Each {
			if g.slips > 0 || g.last[seat] != n.count[seat] {
				e.t.Fatalf("%d slips; %s counted to %d and the game heard %d", g.slips, n.name, n.count[seat], g.last[seat])
			}
		}
	}
}

// TestEveningsOfTrouble plays games of one to four seats through burst loss, duplication,
// reordering, clock skew, blocked links and the troubles. It requires no desync, no lost
// input and no deadlock; that everybody comes to have the host's roster; that the barred
// stay out; and that no player's tick is undone while they keep their seat and their host.
func TestEveningsOfTrouble(t *testing.T) {
	const length = 15 * 60 * sim.TicksPerSecond
	seeds := uint64(*hours * 3600 * sim.TicksPerSecond / length)
	if testing.Short() {
		seeds = 1
	}
	var ticks, simulated atomic.Int64
	t.Cleanup(func() {
		t.Logf("%.1f hours of steady play between troubles, in %.1f simulated, over %d seeds",
			float64(ticks.Load())/sim.TicksPerSecond/3600, time.Duration(simulated.Load()).Hours(), seeds)
	})
	for seed := *firstSeed; seed < *firstSeed+seeds; seed++ {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			e := evening{world: newWorld(t, seed), reachedAt: map[reach]time.Duration{}}
			defer func() {
				if cause := recover(); cause != nil {
					t.Fatalf("%v\n%s", cause, debug.Stack()) // So that the other seeds go on.
				}
			}()
			e.audit, e.stepped = e.noLies, e.nothingUndone
			e.play(length)
			ticks.Add(int64(e.ticks))
			simulated.Add(int64(e.now))
		})
	}
}
