package lockstep

import (
	"cmp"
	"errors"
	"fmt"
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
func newSimulator(t *testing.T, seed uint64, f faults) *simulator { return tables[0].start(t, seed, f) }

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

func TestLogsConvergeAfterAnyFaults(t *testing.T) {
	seeds := uint64(42)
	if testing.Short() {
		seeds = 6
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			w := tables[seed%6].start(t, seed, faults{})
			r, last := w.rand, w.players[len(w.players)-1]
			anybody := func() *player { return w.players[r.IntN(len(w.players))] }
			for _, p := range w.players {
				p.skew = time.Duration(r.IntN(21) - 10)
			}
			w.players[0].Relax()
			var cameAndWent []*player
			for range 40 {
				w.faults = faults{
					delay: time.Duration(r.IntN(150)) * time.Millisecond, jitter: time.Duration(r.IntN(80)) * time.Millisecond,
					loss: r.Float64() * r.Float64(), duplicate: r.Float64() / 3, apart: r.IntN(2) == 0,
				}
				w.faults.deaf[r.IntN(len(w.players))] = r.IntN(4) == 0
				anybody().hurries = r.IntN(2) == 0
				if r.IntN(3) == 0 {
					anybody().Command([]sim.Input{sim.Pause, sim.Resume, sim.Resume}[r.IntN(3)])
				}
				if w.run(time.Duration(r.IntN(4000)) * time.Millisecond); seed%12 >= 6 && r.IntN(4) == 0 {
					w.drop(last)
					w.run(time.Duration(r.IntN(300)) * time.Millisecond)
					w.sit(last)
					cameAndWent = []*player{last}
				}
			}
			last.Command(sim.Resume)
			w.faults = faults{}
			w.run(15 * time.Second)
			w.converge(cameAndWent...)
			for _, p := range w.players {
				if len(p.log.rewinds) > 0 && !slices.Contains(cameAndWent, p) {
					t.Errorf("one who stayed was rewound to %v", p.log.rewinds)
				}
			}
			if level := w.players[0].Machine().Game().Status().Level; level < 3 {
				t.Errorf("the game got only to level %d", level)
			}
		})
	}
}

func TestEveryTableKeepsThePaceOnABadLink(t *testing.T) {
	for _, at := range tables {
		for _, f := range []faults{{}, {delay: 50 * time.Millisecond, loss: 0.2}} {
			w := at.start(t, 1, f)
			w.run(65 * time.Second)
			for i, p := range w.players {
				if smooth, stalls, plain := p.pace(5*time.Second, w.now); smooth < 0.995 || stalls > 4 || plain < 0.995 || plain > 1.001 {
					t.Errorf("%+v, %+v: machine %d: smooth %.4f, %d stalls, plain %.4f", at, f, i, smooth, stalls, plain)
				}
			}
			w.converge()
		}
	}
}

func TestDelayFitsTheLinkAndKeepsThePace(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		name          string
		faults        faults
		skew          time.Duration
		least, most   time.Duration
		smooth, plain float64
		stalls        int
	}{
		{"a clean LAN", faults{}, 0, 0, 0, 1, 0.999, 0},
		{"a clean LAN with a fast clock", faults{}, 10, 0, 0, 1, 0.999, 0},
		{"wireless jitter", faults{delay: 2 * ms, jitter: 15 * ms}, 0, 10 * ms, 30 * ms, 0.999, 0.998, 0},
		{"50 ms and 5% loss", faults{delay: 25 * ms, loss: 0.05}, 0, 30 * ms, 55 * ms, 0.999, 0.998, 1},
		{"100 ms and 20% loss", faults{delay: 50 * ms, loss: 0.2}, 0, 70 * ms, 100 * ms, 0.999, 0.998, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newSimulator(t, 1, c.faults)
			w.players[1].skew = c.skew
			w.run(65 * time.Second)
			for _, p := range w.players {
				smooth, stalls, plain := p.pace(5*time.Second, w.now)
				delay := w.quality(p).Delay
				if delay < c.least || delay > c.most || smooth < c.smooth || stalls > c.stalls || plain < c.plain || plain > 1.001 {
					t.Errorf("seat %d: delay %v, smooth %.4f, %d stalls, plain %.4f", p.seat, delay, smooth, stalls, plain)
				}
			}
			w.faults = faults{}
			w.run(15 * time.Second)
			a, b := w.players[0], w.players[1]
			if w.quality(a).Delay != 0 || w.quality(b).Delay != 0 {
				t.Errorf("on a clean link the delay stayed at %v and %v", w.quality(a).Delay, w.quality(b).Delay)
			}
			last := min(len(a.ranAt), len(b.ranAt)) - 1
			if apart := (a.ranAt[last] - b.ranAt[last]).Abs(); apart > 6*ms {
				t.Errorf("the same tick ran %v apart", apart)
			}
			w.converge()
		})
	}
}

func TestPlayResumesAfterAnOutageWithoutFastForward(t *testing.T) {
	w := newSimulator(t, 1, faults{})
	w.run(2 * time.Second)
	a := w.players[0]
	w.faults.loss = 1
	w.run(time.Second)
	stuck, sent := a.Length(), a.sent
	w.run(4 * time.Second)
	if silence := w.quality(a).Silence; a.Length() != stuck || silence < 4900*time.Millisecond || (a.sent-sent)/4 > 300 {
		t.Errorf("in the outage: %d ticks ran, silence %v, %d bytes a second", a.Length()-stuck, silence, (a.sent-sent)/4)
	}
	w.faults.loss = 0
	w.run(100 * time.Millisecond)
	if a.Length() == stuck {
		t.Error("play has not resumed after 100 ms")
	}
	w.run(900 * time.Millisecond)
	if ran, delay := a.Length()-stuck, w.quality(a).Delay; ran < 50 || ran > 63 || delay != 0 {
		t.Errorf("in the next second %d ticks ran, and the delay is %v", ran, delay)
	}
	w.converge()
}

func TestAOneWayCutShowsOnBothSides(t *testing.T) {
	w := newSimulator(t, 1, faults{})
	w.run(time.Second)
	w.faults.deaf[1] = true
	w.run(time.Second)
	for _, p := range w.players {
		if silence := w.quality(p).Silence; silence < 900*time.Millisecond {
			t.Errorf("seat %d has been waiting only %v", p.seat, silence)
		}
	}
}

func TestAPauseMakesNoTicksAndEitherPlayerEndsIt(t *testing.T) {
	w := newSimulator(t, 1, faults{delay: 30 * time.Millisecond})
	a, b := w.players[0], w.players[1]
	w.run(time.Second)
	b.Command(sim.Pause)
	w.run(time.Second)
	length, sent := a.Length(), a.sent
	w.run(time.Hour)
	if by, paused := a.Machine().Paused(); !paused || by != 1 || a.Length() != length || (a.sent-sent)/3600 > 70 {
		t.Fatalf("paused %v by %d; %d ticks ran; %d bytes a second", paused, by, a.Length()-length, (a.sent-sent)/3600)
	}
	a.Command(sim.Resume)
	w.run(time.Second)
	if _, paused := b.Machine().Paused(); paused || b.Length()-length < 45 || b.Length()-length > 61 {
		t.Errorf("a second after resuming: paused %v, %d ticks ran", paused, b.Length()-length)
	}
	w.converge()
}

func TestADesyncStopsTheGameWithinASecondAndGivesTheTick(t *testing.T) {
	w := newSimulator(t, 1, faults{delay: 25 * time.Millisecond, loss: 0.05})
	w.run(2 * time.Second)
	at := w.players[1].Machine().Tick()
	w.players[1].Machine().Game().(*toy).hash ^= 1
	w.run(time.Second)
	for _, p := range w.players {
		desync, ok := errors.AsType[*DesyncError](p.Err())
		if !ok || desync.Tick <= at || desync.Tick > at+checkEvery || p.Length() > at+sim.TicksPerSecond {
			t.Errorf("corrupted at tick %d; seat %d is at tick %d with error %v", at, p.seat, p.Length(), p.Err())
		}
	}
}

func TestInputsInFlightSurviveGoingOnAlone(t *testing.T) {
	w := newSimulator(t, 1, faults{delay: 80 * time.Millisecond})
	a := w.players[0]
	a.oneIn = 1
	w.run(time.Second)
	w.faults.loss = 1
	w.run(time.Second)
	made := a.presses
	a.oneIn = 0
	w.drop(w.players[1])
	w.run(time.Second)
	var got []sim.Input
	for _, e := range a.log.entries {
		if e.in[0] != sim.Idle {
			got = append(got, e.in[0])
		}
	}
	if len(got) != made || got[made-1] != press(made-1) {
		t.Errorf("%d presses were made, and the log has %d", made, len(got))
	}
	if in := a.log.at(a.Length() - 1); in[1] != sim.Absent {
		t.Errorf("the empty seat's input is %d", in[1])
	}
}

func TestAGuestWhoBreaksTheRulesIsCaught(t *testing.T) {
	for _, c := range []struct {
		name  string
		forge func(d *datagram)
		want  error
	}{
		{"an honest datagram", func(*datagram) {}, nil},
		{"another link's", func(d *datagram) { d.tag++; d.first += 9999 }, nil},
		{"the far future", func(d *datagram) { d.first += 9999 }, errOutOfRange},
		{"too far ahead", func(d *datagram) { d.streams[1] = make([]sim.Input, 200) }, errOutOfRange},
		{"before the link", func(d *datagram) { d.first -= 9999 }, errOutOfRange},
		{"an ack of inputs never made", func(d *datagram) { d.ack = 100 }, errOutOfRange},
		{"a changed past", func(d *datagram) { d.first -= 30; d.streams[1] = []sim.Input{999} }, errChangedInput},
		{"leaving its seat by an input", func(d *datagram) { d.streams[1] = []sim.Input{sim.Absent} }, errMalformed},
		{"inputs for another's seat", func(d *datagram) { d.seats, d.streams[2] = 0b110, []sim.Input{5} }, errMalformed},
	} {
		w := newSimulator(t, 1, faults{})
		w.run(time.Second)
		l := w.players[1].hosts
		known := l.x.known(1)
		d := datagram{tag: l.tag, first: uint16(known), seats: 0b10}
		c.forge(&d)
		if err := l.Receive(w.now, d.append(nil)); !errors.Is(err, c.want) || l.x.known(1) != known {
			t.Errorf("%s: error %v, want %v; %d inputs were taken", c.name, err, c.want, l.x.known(1)-known)
		}
	}
}

func FuzzDatagram(f *testing.F) {
	f.Add((&datagram{seats: 0b10, streams: [sim.MaxSeats][]sim.Input{1: {0, 5, sim.Pause}}}).append(nil))
	f.Add((&datagram{seats: 0b1101, first: 2, ack: 1, hasReport: true, report: report{lossPercent: 20, sumTick: 20}}).append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		w := newSimulator(t, 1, faults{})
		w.run(100 * time.Millisecond)
		guest := w.players[1]
		guest.link.tag, guest.hosts.tag = 0, 0
		guest.link.TakeHint(sim.AllSeats, data)
		for p, l := range map[*player]*Link{w.players[0]: guest.hosts, guest: guest.link} {
			before := p.Length()
			_ = l.Receive(w.now, data)
			for now := w.now; now < w.now+time.Second; now += period {
				p.Step(now, p)
				if p.InFlight(nil); len(l.Datagram(now, nil)) > 1100 {
					t.Fatal("the answer is too long for a packet")
				}
			}
			if p.Length() > before+maxAhead+1 {
				t.Fatalf("one datagram moved the game on %d ticks", p.Length()-before)
			}
		}
	})
}

// FuzzOpening gives a guest what a host might say as it seats them, and then as it seats another.
func FuzzOpening(f *testing.F) {
	host := played(30)
	announcement := host.Seat(1, 1, Player{Occupied: true, Name: "Cy", Machine: 9})
	_, opening := host.Admit(0, 5, 0b10, 0)
	f.Add(opening, announcement)
	f.Fuzz(func(t *testing.T, opening, announcement []byte) {
		s := played(30)
		s.Follow()
		l, err := s.Join(0, opening, 0)
		if err != nil {
			return
		}
		_ = s.Reseat(announcement)
		for now := time.Duration(0); now < time.Second; now += period {
			s.Step(now, &typist{oneIn: 2})
			s.InFlight(nil)
			l.Datagram(now, nil)
		}
		if _, err := ParseRecording(s.Record(header).Close()); err != nil {
			t.Fatal("the recording", err)
		}
	})
}
