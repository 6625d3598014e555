package lobby

import (
	"cmp"
	"crypto/ed25519"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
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
	keys keyring
	tally
	// skew is how fast its clock runs, in parts per thousand.
	skew time.Duration
	// Nothing reaches a deaf node or leaves a mute one. A frozen one doesn't run.
	deaf, mute, frozen, dead bool
	wakeAt                   time.Duration
	dials                    []dial
	events                   []Event
	// busyUntil is when it next gets the processor. What is sent to it waits.
	busyUntil time.Duration
	// listed is the ID of the game that it advertises.
	listed string
}

type dial struct {
	to       []netip.AddrPort
	from, at time.Duration
}

type keyring map[string]ed25519.PrivateKey

func (k keyring) Find(id string) ed25519.PrivateKey      { return k[id] }
func (k keyring) Keep(id string, key ed25519.PrivateKey) { k[id] = key }

// wire is one end of a connection. Like QUIC, it holds messages until they can get
// through, and gives up after idleTimeout.
type wire struct {
	owner *node
	other *wire
	id    uint64
	// addr is where the owner was. The connection doesn't survive their moving.
	addr netip.AddrPort
	// outbox is on its way to other. A nil message is the hanging up.
	outbox []letter
	queued int
	// last is the latest message sent, and reason what was given for hanging up.
	last   []byte
	reason string
	// closed is true once this end has hung up or heard that the other has.
	closed, lastLost bool
	contactAt        time.Duration
}

type letter struct {
	at      time.Duration
	message []byte
}

const idleTimeout = 15 * time.Second

func (c *wire) post(message []byte) {
	w := c.owner.w
	at := w.now + w.latency()
	for w.rand.Float64() < min(w.loss, 0.5) {
		at += 2*w.delay + 30*time.Millisecond
	}
	c.outbox, c.queued = append(c.outbox, letter{at, message}), c.queued+len(message)
	w.mailAt = min(w.mailAt, at)
}

func (c *wire) Send(message []byte) {
	if !c.closed {
		c.last = slices.Clone(message)
		c.post(c.last)
	}
}

func (c *wire) Close(reason string) {
	if !c.closed {
		c.post(nil)
		c.closed, c.reason = true, reason
	}
}

func (c *wire) SendDatagram(data []byte) {
	w := c.owner.w
	c.lastLost = w.rand.Float64() < w.loss || c.lastLost && w.rand.Float64() < w.burst
	for send := !c.closed && !c.lastLost && c.open(); send; send = w.rand.Float64() < w.duplicate {
		d := datagram{max(w.now+w.latency(), c.other.owner.busyUntil), c.other, slices.Clone(data)}
		i, _ := slices.BinarySearchFunc(w.datagrams, d.at+1, func(d datagram, at time.Duration) int { return cmp.Compare(d.at, at) })
		w.datagrams = slices.Insert(w.datagrams, i, d)
	}
}

func (c *wire) Queued() int                { return c.queued }
func (c *wire) Trust()                     {}
func (c *wire) Binding() []byte            { return binary.BigEndian.AppendUint64(nil, c.id) }
func (c *wire) RemoteAddr() netip.AddrPort { return c.other.addr }
func (c *wire) RoundTrip() time.Duration   { return 2 * c.owner.w.delay }
func (c *wire) open() bool {
	return c.owner.reaches(c.other.owner) && c.addr == c.owner.addr && c.other.addr == c.other.owner.addr
}
func (c *wire) Receiving() (got, size int) { return 0, 0 }

func (n *node) running() bool         { return !n.frozen && !n.dead }
func (n *node) reaches(to *node) bool { return n.running() && !n.mute && to.running() && !to.deaf }
func (n *node) clock() time.Duration  { return n.w.now + n.w.now/1000*n.skew }
func (n *node) status() Status        { return n.Status(n.clock()) }
func (n *node) tick() sim.Tick        { return n.Game().Session.Machine().Tick() }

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
	return &world{t: t, rand: rand.New(rand.NewPCG(seed, 0))}
}

func (w *world) latency() time.Duration {
	return w.delay + 100*time.Microsecond + time.Duration(w.rand.Int64N(int64(w.jitter)+1))
}

func (w *world) newAddr() netip.AddrPort {
	w.made++
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, byte(w.made >> 16), byte(w.made >> 8), byte(w.made)}), 7447)
}

func (w *world) node(cfg *Config) *node {
	n := &node{w: w, name: cfg.Name, addr: w.newAddr(), keys: keyring{}, tally: tally{rand: sim.NewRand(w.rand.Uint64()), oneIn: 8}}
	if keys, ok := cfg.Keys.(keyring); ok {
		n.keys = keys
	}
	cfg.Keys, cfg.Version = n.keys, cmp.Or(cfg.Version, "1.0")
	if cfg.Rules == nil {
		cfg.Rules = findRules
	}
	cfg.Dial = func(addrs []netip.AddrPort) { n.dials = append(n.dials, dial{addrs, w.now, w.now + 2*w.latency()}) }
	w.nodes = append(w.nodes, n)
	return n
}

func (w *world) host(cfg Config) *node {
	n := w.node(&cfg)
	n.Room = Hold(cfg, newGame(w.t, 1))
	n.Listen()
	return n
}

func (w *world) call(cfg Config, to *node, watch bool) *node {
	n := w.node(&cfg)
	n.Room = Call(n.clock(), cfg, []netip.AddrPort{to.addr}, watch)
	return n
}

// resume hosts a player's game again in a new process, from a recording that
// was saved when they had that ticket.
func (w *world) resume(old *node, saved []byte, ticket Ticket) *node {
	recording, err := lockstep.ParseRecording(saved)
	if err != nil {
		w.t.Fatal(err)
	}
	game := newGame(w.t, old.Game().Setup.Seed)
	game.Session, game.Seating = recording.Session(game.Session.Machine().Game()), old.Game().Seating
	cfg := Config{Name: old.name, Keys: old.keys}
	n := w.node(&cfg)
	n.Room = Hold(cfg, game)
	n.Return(ticket)
	return n
}

func (n *node) save() ([]byte, Ticket) {
	ticket, _ := n.Ticket()
	return n.Game().Session.Record(lockstep.Header{Setup: n.Game().Packed}).Flush(), ticket
}

func (n *node) leave() { n.Quit(n.clock()) }

// pair returns Ann and Bob, a second into their game.
func (w *world) pair(cfg Config) (ann, bob *node) {
	cfg.Name, cfg.Open = "Ann", true
	ann = w.host(cfg)
	cfg.Name = "Bob"
	bob = w.call(cfg, ann, false)
	w.until("both play", 10*time.Second, func() bool { return bob.Game() != nil && bob.tick() >= 60 })
	return ann, bob
}

// connect returns from's end of a new connection.
func (w *world) connect(from, to *node) *wire {
	w.made++
	a := &wire{owner: from, addr: from.addr, id: w.made, contactAt: w.now}
	a.other = &wire{owner: to, addr: to.addr, other: a, id: a.id, contactAt: w.now}
	w.wires = append(w.wires, a, a.other)
	to.Accepted(to.clock(), a.other)
	to.wakeAt = 0
	return a
}

func (w *world) tendDials(n *node) {
	for len(n.dials) > 0 && n.dials[0].at <= w.now {
		d := &n.dials[0]
		i := -1
		for _, addr := range slices.Backward(d.to) {
			if j := slices.IndexFunc(w.nodes, func(to *node) bool { return to.addr == addr && n.reaches(to) && to.reaches(n) }); j >= 0 {
				i = j
			}
		}
		switch {
		case i >= 0:
			n.Dialed(n.clock(), w.connect(n, w.nodes[i]))
		case w.now-d.from > 3*time.Second:
			n.DialFailed()
		default:
			d.at = w.now + 200*time.Millisecond
			return
		}
		n.dials, n.wakeAt = n.dials[1:], 0
	}
}

// tendWire delivers what is due, and returns when more may be.
func (w *world) tendWire(c *wire) time.Duration {
	to := c.other
	if !c.open() || !to.open() {
		if !c.closed && c.owner.running() && w.now-c.contactAt > idleTimeout {
			c.closed, c.outbox, c.owner.wakeAt = true, nil, 0
			c.owner.Closed(c.owner.clock(), c, "")
		}
		return lockstep.Never
	}
	if !to.closed || len(to.outbox) > 0 {
		c.contactAt = w.now
	} else if !c.closed {
		to.outbox, w.mailAt = []letter{{}}, w.now // The other end timed out, and resets this one.
	}
	for len(c.outbox) > 0 && c.outbox[0].at <= w.now {
		m := c.outbox[0].message
		c.outbox, c.queued, to.owner.wakeAt = c.outbox[1:], c.queued-len(m), 0
		switch {
		case to.closed:
		case m == nil:
			to.closed = true
			to.owner.Closed(to.owner.clock(), to, c.reason)
		default:
			to.owner.Message(to.owner.clock(), to, m)
		}
	}
	if len(c.outbox) > 0 {
		return c.outbox[0].at
	}
	return lockstep.Never
}

func (w *world) turn(n *node) {
	now := n.clock()
	for _, ran := n.Step(now, &n.tally); ran; _, ran = n.Step(now, &n.tally) {
		continue
	}
	n.Tend(now)
	if len(n.table.events) > 0 {
		n.events = append(n.events[max(0, len(n.events)-200):], n.Events()...)
	}
	n.wakeAt = w.now + max(time.Microsecond, min(n.Wake()-now, time.Hour))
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
			if other != n && other.listed == st.ID && other.reaches(n) {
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
		w.datagrams = w.datagrams[1:]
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
				if len(n.dials) > 0 {
					next = min(next, n.dials[0].at)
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

func (w *world) String() string {
	var b strings.Builder
	for _, n := range w.nodes {
		fmt.Fprintf(&b, "%s: state %d, error %v, %+v, news %v\n", n.name, n.table.state, n.Err(), n.status(), n.events)
	}
	return b.String()
}

// agree pauses the game, and requires the nodes to come to rest in one state.
func (w *world) agree(nodes ...*node) {
	w.t.Helper()
	nodes[0].Command(sim.Pause)
	w.until("all agree", 10*time.Second, func() bool {
		want := nodes[0].Game().Session.Machine()
		_, paused := want.Paused()
		return paused && !slices.ContainsFunc(nodes, func(n *node) bool {
			return n.Err() != nil || n.Game() == nil || n.Game().Session.Machine().Checksum() != want.Checksum()
		})
	})
}

// ends requires that the node ends, with an error that has all those words in it
// or, given none, with no error.
func (n *node) ends(words ...string) {
	n.w.t.Helper()
	n.w.until(n.name+" ends", time.Minute, n.Ended)
	if err := n.Err(); (err == nil) != (len(words) == 0) {
		n.w.t.Fatalf("%s ended with error %v, want %q", n.name, err, words)
	}
	for _, word := range words {
		if !strings.Contains(n.Err().Error(), word) {
			n.w.t.Errorf("%s ended with %q, which lacks %q", n.name, n.Err(), word)
		}
	}
}
