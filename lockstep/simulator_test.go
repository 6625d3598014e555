package lockstep

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// faults is what the simulated network does to datagrams, each way.
type faults struct {
	delay, jitter   time.Duration
	loss, duplicate float64
	// deaf cuts the way to a machine, and apart the way between the guests.
	deaf  [1 + sim.MaxSeats]bool
	apart bool
}

type packet struct {
	at      time.Duration
	deliver func(now time.Duration) error
	to      *player
}

// player is a machine. The first is the host.
type player struct {
	*Session
	typist
	// seat is where it sits, or last did. link is nil unless it is a seated guest, and
	// hosts is the host's end of that.
	seat        sim.Seat
	link, hosts *Link
	// skew is how fast the player's clock runs, in parts per thousand.
	skew time.Duration
	// ranAt is when each tick ran, and sent counts datagram bytes.
	ranAt []time.Duration
	sent  int
	// hurries has it make every input early.
	hurries bool
}

func (p *player) clock(now time.Duration) time.Duration { return now + now*p.skew/1000 }

// simulator runs sessions against each other, with no socket or real clock.
type simulator struct {
	t       *testing.T
	rand    *rand.Rand
	now     time.Duration
	faults  faults
	players []*player
	packets []packet
}

// A table says who sits: whether the host does, and how many guests.
type table struct {
	hostSits bool
	guests   int
}

var tables = []table{{true, 1}, {true, 2}, {true, 3}, {false, 1}, {false, 2}, {false, 4}}

// newSimulator seats the host and one guest.
func newSimulator(t *testing.T, f faults) *simulator { return tables[0].start(t, 1, f) }

func (at table) start(t *testing.T, seed uint64, f faults) *simulator {
	w := &simulator{t: t, rand: rand.New(rand.NewPCG(seed, 0)), faults: f}
	var players Players
	seat := sim.Seat(0)
	for i := range uint64(1 + at.guests) {
		p := &player{Session: NewSession(&toy{}), seat: seat, typist: typist{rand: sim.NewRand(seed + i<<32), oneIn: 8}}
		p.Identify(i + 1)
		if w.players = append(w.players, p); i > 0 || at.hostSits {
			players[seat] = p.player()
			seat++
		}
	}
	w.must(w.players[0].Host(0, 7, sim.MaxSeats, players))
	for _, p := range w.players[1:] {
		w.admit(p)
	}
	return w
}

func (p *player) player() Player { return Player{Occupied: true, Machine: p.machine} }

func (w *simulator) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatalf("at %v: %v", w.now, err)
	}
}

func (w *simulator) admit(p *player) {
	host, roundTrip := w.players[0], 2*w.faults.delay
	_, err := copyLog(host.Session, p.Session)
	w.must(err)
	var opening []byte
	p.hosts, opening = host.Admit(host.clock(w.now), uint16(w.rand.Uint32()), sim.SeatSet(0).With(p.seat), roundTrip)
	// A guest hears of the start later.
	p.link, err = p.Join(p.clock(w.now+w.faults.delay+7*time.Millisecond), opening, roundTrip)
	w.must(err)
}

// reseat changes a seat, and lets the other guests' datagrams overtake the news of it.
func (w *simulator) reseat(seat sim.Seat, to Player) {
	announcement := w.players[0].Seat(w.rand.Uint64(), seat, to)
	told := slices.DeleteFunc(slices.Clone(w.players), func(p *player) bool { return p.link == nil })
	if !to.Occupied {
		w.run(time.Duration(w.rand.IntN(200)) * time.Millisecond)
	}
	for _, p := range told {
		w.must(p.Reseat(announcement))
	}
}

func (w *simulator) drop(p *player) {
	w.players[0].Dismiss(p.hosts)
	p.link, p.hosts = nil, nil
	p.StandUp()
	w.reseat(p.seat, Player{})
}

func (w *simulator) sit(p *player) {
	w.reseat(p.seat, p.player())
	w.admit(p)
}

func (w *simulator) send(from, to *player, data []byte, deliver func(now time.Duration) error) {
	from.sent += len(data)
	f := w.faults
	for copies := 1; copies > 0 && len(data) > 0; copies-- {
		if !f.deaf[slices.Index(w.players, to)] && w.rand.Float64() >= f.loss {
			p := packet{w.now + f.delay + 100*time.Microsecond + time.Duration(w.rand.Int64N(int64(f.jitter)+1)), deliver, to}
			i, _ := slices.BinarySearchFunc(w.packets, p.at+1, func(p packet, at time.Duration) int { return cmp.Compare(p.at, at) })
			w.packets = slices.Insert(w.packets, i, p)
		}
		if w.rand.Float64() < f.duplicate {
			copies++
		}
	}
}

// exchange sends what is due both ways on a guest's link, and its hints.
func (w *simulator) exchange(p *player) {
	host := w.players[0]
	receive := func(end **Link, b []byte) func(time.Duration) error {
		return func(now time.Duration) error {
			if *end == nil {
				return nil
			}
			return (*end).Receive(now, b)
		}
	}
	down, up := p.hosts.Datagram(host.clock(w.now), nil), p.link.Datagram(p.clock(w.now), nil)
	w.send(host, p, down, receive(&p.link, down))
	w.send(p, host, up, receive(&p.hosts, up))
	if up == nil || w.faults.apart {
		return
	}
	hint := p.link.Hint(nil)
	for _, other := range w.players[1:] {
		if other != p {
			w.send(p, other, hint, func(time.Duration) error {
				if other.link != nil {
					other.link.TakeHint(sim.SeatSet(0).With(p.seat), hint)
				}
				return nil
			})
		}
	}
}

// run goes from event to event, waking each session only when it asks to be, so
// that a wrong Wake shows as a stall.
func (w *simulator) run(d time.Duration) {
	w.t.Helper()
	for end := w.now + d; w.now < end; {
		for len(w.packets) > 0 && w.packets[0].at <= w.now {
			p := w.packets[0]
			w.packets = w.packets[1:]
			w.must(p.deliver(p.to.clock(w.now)))
		}
		for _, p := range w.players {
			if p.hurries {
				p.Hurry()
			}
			for _, ran := p.Step(p.clock(w.now), p); ran; _, ran = p.Step(p.clock(w.now), p) {
				p.ranAt = append(p.ranAt, w.now)
			}
			if p.link != nil {
				w.exchange(p)
			}
		}
		next := end
		for i, p := range w.players {
			if p.Wake() <= p.clock(w.now) {
				w.t.Fatalf("at %v: machine %d would spin", w.now, i)
			}
			next = min(next, w.now+min(p.Wake()-p.clock(w.now), d))
		}
		if len(w.packets) > 0 {
			next = min(next, w.packets[0].at)
		}
		w.now = next
	}
}

// converge stops the faults and the typing, and requires equal logs. Those who have sat
// throughout must have every press in them once, and in order.
func (w *simulator) converge(cameAndWent ...*player) {
	w.t.Helper()
	w.faults = faults{}
	for _, p := range w.players {
		p.oneIn = 0
	}
	w.run(3 * time.Second)
	a := w.players[len(w.players)-1]
	a.Command(sim.Pause)
	w.run(2 * time.Second)
	for i, p := range w.players {
		if a.log.end() != p.log.end() || a.log.last().ID != p.log.last().ID || !slices.Equal(a.log.entries, p.log.entries) ||
			a.Machine().Checksum() != p.Machine().Checksum() {
			w.t.Fatalf("the logs differ: %v and %v", a.log.end(), p.log.end())
		}
		n := 0
		for _, e := range p.log.entries {
			if in := e.in[p.seat]; in != sim.Idle && in <= sim.MaxPlay && p.Epochs()[0].Players[p.seat].Here && !slices.Contains(cameAndWent, p) {
				if in != press(n) {
					w.t.Fatalf("machine %d's press %d is %d, at tick %d", i, n, in, e.tick)
				}
				n++
			}
		}
		if n != p.presses && !slices.Contains(cameAndWent, p) || p.Err() != nil {
			w.t.Fatalf("machine %d made %d presses and the log has %d; error %v", i, p.presses, n, p.Err())
		}
	}
}

// quality is that of a guest's link or, for the host, of the first guest's.
func (w *simulator) quality(p *player) Quality {
	return cmp.Or(p.link, w.players[1].hosts).Quality(p.clock(w.now))
}

// pace returns the share of time not lost to gaps over 25 ms, the gaps over
// 34 ms, and the ticks run as a share of those due, all since from.
func (p *player) pace(from, to time.Duration) (smooth float64, stalls int, plain float64) {
	var lost time.Duration
	first, _ := slices.BinarySearch(p.ranAt, from)
	for i := first + 1; i < len(p.ranAt); i++ {
		gap := p.ranAt[i] - p.ranAt[i-1]
		lost += max(0, gap-25*time.Millisecond)
		if gap > 34*time.Millisecond {
			stalls++
		}
	}
	return 1 - lost.Seconds()/(to-from).Seconds(), stalls, float64(len(p.ranAt)-first) / float64((to-from)/period)
}
