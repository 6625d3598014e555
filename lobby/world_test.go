package lobby

import (
	"cmp"
	"crypto/ed25519"
	"encoding/binary"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// world is a simulated LAN of rooms, with no socket or real clock.
type world struct {
	t    testing.TB
	rand *rand.Rand
	now  time.Duration

	delay, jitter   time.Duration
	loss, duplicate float64
	// burst is the chance that a lost datagram takes the next one with it.
	burst float64

	// apart has the pairs of machines that can't reach each other.
	apart map[[2]*node]bool

	nodes     []*node
	datagrams []datagram
	wires     []*wire
	made      uint64
	// mailAt is when a wire next has anything to deliver, or may have timed out.
	mailAt time.Duration
	// browseAt is when those who are seeking next hear of listed games, and audit,
	// if set, is shown what each running node then says.
	browseAt time.Duration
	audit    func(*node, Status)
	// stepped, if set, is shown a node after each of its turns.
	stepped func(*node)
}

type datagram struct {
	at   time.Duration
	to   *wire
	data []byte
}

// node is one process.
type node struct {
	*Room
	w    *world
	name string
	addr netip.AddrPort
	// alias is another address of its own, which may be another machine's too.
	alias netip.AddrPort
	// door is the node whose machine it runs on, for a visitor by ssh.
	door *node
	keys keyring
	tally
	// side is its half of a network that has split.
	side int
	// skew is how fast its clock has run since it was born, in parts per thousand.
	skew, born time.Duration
	// Nothing reaches a deaf node or leaves a mute one. A frozen one doesn't run.
	deaf, mute, frozen, dead bool
	wakeAt                   time.Duration
	dials                    []*dial
	events                   []Event
	// busyUntil is when it next gets the processor. What is sent to it waits.
	busyUntil time.Duration
	// listed is the ID of the game that it advertises.
	listed    string
	confirmed confirmed
	// restless counts the turns in a row after which it has asked for another at once.
	restless int
}

type dial struct {
	to       []netip.AddrPort
	from, at time.Duration
}

type keyring map[string]ed25519.PrivateKey

func (k keyring) Find(id string) ed25519.PrivateKey      { return k[id] }
func (k keyring) Keep(id string, key ed25519.PrivateKey) { k[id] = key }

func (n *node) machine() *node {
	if n.door != nil {
		return n.door
	}
	return n
}

func (n *node) running() bool { m := n.machine(); return !n.frozen && !n.dead && !m.frozen && !m.dead }
func (n *node) reaches(to *node) bool {
	a, b := n.machine(), to.machine()
	return n.running() && to.running() && (a == b || !a.mute && !b.deaf && a.side == b.side && (len(n.w.apart) == 0 || !n.w.apart[[2]*node{a, b}] && !n.w.apart[[2]*node{b, a}]))
}

func (n *node) addresses() []netip.Addr {
	if n.alias.IsValid() {
		return []netip.Addr{n.alias.Addr(), n.addr.Addr()}
	}
	return []netip.Addr{n.addr.Addr()}
}

func (n *node) cut(cut bool)   { n.deaf, n.mute = cut, cut }
func (n *node) hosting() bool  { _, is := n.part.(*host); return is }
func (n *node) goOn()          { n.GoOn(n.clock()) }
func (n *node) queue(yes bool) { n.Queue(n.clock(), yes) }

// plays reports whether the node has a seat in the log, as it knows that.
func (n *node) plays() bool {
	if n.Game() == nil || n.closing() || !n.Game().Session.Writing() {
		return false
	}
	players := n.Game().Session.Players()
	return players.Here() != 0 && n.sits()
}

// upstream returns a guest's connection to its host.
func (n *node) upstream() *wire { return n.peers.find(ourHost).wire.(*wire) }

func (n *node) awaited() (names string) {
	for _, p := range n.status().Awaited {
		names += p.Name
	}
	return names
}

func (n *node) reported(kind EventKind) bool {
	return slices.ContainsFunc(n.events, func(e Event) bool { return e.Kind == kind })
}

func (n *node) firstRequest() party.Request {
	n.w.t.Helper()
	n.w.until(n.name+" is asked", 5*time.Second, func() bool { return len(n.status().Requests) > 0 })
	return n.status().Requests[0]
}

func (n *node) answer(yes bool) party.Request {
	n.w.t.Helper()
	asked := n.firstRequest()
	n.Answer(n.clock(), asked.Number, yes)
	return asked
}
func (n *node) clock() time.Duration { return n.w.now + (n.w.now-n.born)/1000*n.skew }
func (n *node) status() Status       { return n.Status(n.clock()) }

func (n *node) tick() sim.Tick {
	if n.Game() == nil {
		return 0
	}
	return n.Game().Session.Machine().Tick()
}

// chat returns the lines that the node has been shown, as "who: what".
func (n *node) chat() (lines []string) {
	for _, e := range n.events {
		if e.Kind == Said {
			lines = append(lines, e.Name+": "+e.Text)
		}
	}
	return lines
}

// heardOf reports whether the node has had that kind of news of somebody.
func (n *node) heardOf(kind EventKind, name string) bool {
	return slices.ContainsFunc(n.events, func(e Event) bool { return e.Kind == kind && e.Name == name })
}

func newWorld(t testing.TB, seed uint64) *world {
	return &world{t: t, apart: map[[2]*node]bool{}, rand: rand.New(rand.NewPCG(seed, 0))}
}

func (w *world) latency() time.Duration {
	return w.delay + 100*time.Microsecond + time.Duration(w.rand.Int64N(int64(w.jitter)+1))
}

func (w *world) newAddr() netip.AddrPort {
	w.made++
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, byte(w.made >> 16), byte(w.made >> 8), byte(w.made)}), 7447)
}

func (w *world) node(cfg *Config) *node {
	n := &node{w: w, born: w.now, name: cfg.Name, addr: w.newAddr(), keys: keyring{}, tally: tally{rand: sim.NewRand(w.rand.Uint64()), oneIn: 8}}
	if keys, ok := cfg.Keys.(keyring); ok {
		n.keys = keys
	}
	cfg.Keys, cfg.Version = n.keys, cmp.Or(cfg.Version, "1.0")
	var seed [32]byte
	binary.BigEndian.PutUint64(seed[:], w.rand.Uint64())
	cfg.Random = rand.NewChaCha8(seed)
	if cfg.Rules == nil {
		cfg.Rules = findRules
	}
	if cfg.Addresses == nil {
		cfg.Addresses = n.addresses
	}
	cfg.Dial = func(addrs []netip.AddrPort) { n.dials = append(n.dials, &dial{addrs, w.now, w.now + 2*w.latency()}) }
	w.nodes = append(w.nodes, n)
	return n
}

// host holds a game for two, with a seat in it.
func (w *world) host(cfg Config) *node {
	return w.hold(cfg, newGame(w.t, 1, 2), sim.Seating{sim.Person}, nil)
}

func (w *world) hold(cfg Config, game *Game, seating sim.Seating, ticket *Ticket) *node {
	n := w.node(&cfg)
	cfg.WaitFor = cmp.Or(cfg.WaitFor, 2)
	n.Room = Hold(cfg, game, seating, ticket)
	n.Listen()
	return n
}

func (w *world) call(cfg Config, to *node, wish party.Wish) *node {
	n := w.node(&cfg)
	n.Room = Call(n.clock(), cfg, []netip.AddrPort{to.addr}, wish)
	return n
}

func (w *world) join(name string, to *node) *node {
	return w.call(Config{Name: name}, to, party.ToPlay)
}
func (w *world) watch(name string, to *node) *node {
	return w.call(Config{Name: name}, to, party.ToWatch)
}

// visit calls from the host's own machine, for somebody who has come to it by ssh.
func (w *world) visit(cfg Config, door *node, wish party.Wish) *node {
	n := w.node(&cfg)
	n.door, n.addr = door, netip.AddrPortFrom(door.addr.Addr(), uint16(10_000+w.made%50_000))
	n.Room = Call(n.clock(), cfg, []netip.AddrPort{loopback(door.addr)}, wish)
	return n
}

func loopback(a netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), a.Port())
}

// saved is what a player has on their disk.
type saved struct {
	recording []byte
	ticket    *Ticket
	seats     sim.SeatSet
}

// resume hosts a player's game again in a new process.
func (w *world) resume(old *node, from saved, policy party.Policy) *node {
	recording, err := lockstep.ParseRecording(from.recording)
	if err != nil {
		w.t.Fatal(err)
	}
	game, err := Unpack(recording.Setup, findRules)
	if err != nil {
		w.t.Fatal(err)
	}
	game.Session = recording.Session(game.Session.Machine().Game())
	var seating sim.Seating
	for seat := range from.seats.Each {
		seating[seat] = sim.Person
	}
	return w.hold(Config{Name: old.name, Keys: old.keys, Policy: policy}, game, seating, from.ticket)
}

func (n *node) save() saved {
	return saved{n.Game().Session.Record(lockstep.Header{Setup: n.Game().Packed}).Flush(), n.Ticket(), n.roster.seatsOf(n.self)}
}

func (n *node) leave() { n.Quit(n.clock()) }

var openToAll = party.Policy{Open: true}

// pair returns Ann and Bob, a second into their game. Nobody else is let in unasked.
func (w *world) pair(cfg Config) (ann, bob *node) {
	all := w.table(cfg, 2, "Ann", "Bob")
	return all[0], all[1]
}

// table seats those people in a game with so many seats, the first of them hosting.
func (w *world) table(cfg Config, seats uint8, names ...string) (all []*node) {
	w.t.Helper()
	policy := cfg.Policy
	cfg.Name, cfg.Policy, cfg.WaitFor = names[0], openToAll, len(names)
	all = append(all, w.hold(cfg, newGame(w.t, 1, seats), sim.Seating{sim.Person}, nil))
	for _, cfg.Name = range names[1:] {
		n := w.call(cfg, all[0], party.ToPlay)
		w.until(n.name+" is in", 10*time.Second, n.sits)
		all = append(all, n)
	}
	w.until("all play", 10*time.Second, func() bool { return !slices.ContainsFunc(all, func(n *node) bool { return n.tick() < 60 }) })
	all[0].SetPolicy(all[0].clock(), policy)
	return all
}

// keepsPace requires that the game runs at its full speed, but for the input delay's settling, and that the nodes stay in step.
func (w *world) keepsPace(nodes ...*node) {
	w.t.Helper()
	tick := nodes[0].tick()
	if w.run(time.Second); nodes[0].tick() < tick+57 || nodes[0].counting().slips > 0 {
		w.t.Fatalf("%d ticks ran in a second:\n%s", nodes[0].tick()-tick, w)
	}
	w.agree(nodes...)
}

func (w *world) turn(n *node) {
	now := n.clock()
	n.follow(n.Room)
	for _, ran := n.Step(now, &n.tally); ran; _, ran = n.Step(now, &n.tally) {
		continue
	}
	if n.Tend(now); w.stepped != nil {
		w.stepped(n)
	}
	if len(n.news.events) > 0 {
		n.events = append(n.events[max(0, len(n.events)-200):], n.Events()...)
	}
	sleep := n.Wake() - now
	if n.restless++; sleep > 0 {
		n.restless = 0
	} else if n.restless > 1000 {
		w.t.Fatalf("%s never sleeps:\n%s", n.name, w)
	}
	n.wakeAt = w.now + max(time.Microsecond, min(sleep, time.Hour))
}

// browse stands in for mDNS.
func (w *world) browse() {
	w.browseAt = w.now + 250*time.Millisecond
	for _, n := range w.nodes {
		if !n.running() || w.now < n.busyUntil {
			continue
		}
		st := n.status()
		if n.listed = ""; st.Advertise {
			n.listed = st.ID
		}
		if w.audit != nil {
			w.audit(n, st)
		}
		if !st.Seeking {
			continue
		}
		var found []netip.AddrPort
		for _, other := range w.nodes {
			if other.listed == st.ID && other.reaches(n) {
				if other.alias.IsValid() {
					found = append(found, other.alias)
				}
				found = append(found, other.addr)
			}
		}
		n.Found(found)
	}
}

func (w *world) deliverDatagrams() {
	for len(w.datagrams) > 0 && w.datagrams[0].at <= w.now {
		if d := w.datagrams[0]; d.to.owner.running() && !d.to.closed {
			d.to.owner.Datagram(d.to.owner.clock(), d.to, d.data)
			d.to.owner.wakeAt = 0
		}
		w.datagrams = slices.Delete(w.datagrams, 0, 1)
	}
}

// run goes from event to event. Rooms are woken only when they ask to be, or when
// something reaches them.
func (w *world) run(d time.Duration) {
	w.wires = slices.DeleteFunc(w.wires, func(c *wire) bool {
		return c.owner.dead || c.closed && (len(c.outbox) == 0 || c.other.closed || c.other.owner.dead)
	})
	w.nodes = slices.DeleteFunc(w.nodes, func(n *node) bool { return n.dead })
	for _, n := range w.nodes {
		n.wakeAt = 0
	}
	w.mailAt = 0
	for end := w.now + d; w.now < end; {
		if w.now >= w.browseAt {
			w.browse()
		}
		w.deliverDatagrams()
		for _, n := range w.nodes {
			if !n.running() {
				continue
			}
			n.wakeAt = max(n.wakeAt, n.busyUntil)
			if w.tendDials(n); n.wakeAt <= w.now {
				w.turn(n)
			}
		}
		if w.now >= w.mailAt {
			w.mailAt = w.now + time.Second
			for _, c := range w.wires {
				due := w.tendWire(c)
				w.mailAt = min(w.mailAt, due)
			}
		}
		next := min(end, w.mailAt, w.browseAt)
		for _, n := range w.nodes {
			if n.running() {
				next = min(next, n.wakeAt)
				for _, d := range n.dials {
					next = min(next, d.at)
				}
			}
		}
		if len(w.datagrams) > 0 {
			next = min(next, w.datagrams[0].at)
		}
		w.now = max(w.now, next)
	}
}

func (w *world) until(what string, limit time.Duration, done func() bool) {
	w.t.Helper()
	for end := w.now + limit; !done(); w.run(10 * time.Millisecond) {
		if w.now > end {
			w.t.Fatalf("after %v, still waiting until %s:\n%s", limit, what, w)
		}
	}
}
