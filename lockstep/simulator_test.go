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
	// deaf cuts the way to a seat.
	deaf [sim.Seats]bool
}

type packet struct {
	at   time.Duration
	to   *player
	data []byte
}

type player struct {
	*Session
	typist
	seat sim.Seat
	// skew is how fast the player's clock runs, in parts per thousand.
	skew time.Duration
	// ranAt is when each tick ran, and sent counts datagram bytes.
	ranAt []time.Duration
	sent  int
	// hurries has it make every input early.
	hurries bool
}

func (p *player) clock(now time.Duration) time.Duration { return now + now*p.skew/1000 }

// simulator runs two sessions against each other, with no socket or real clock.
type simulator struct {
	t       *testing.T
	rand    *rand.Rand
	now     time.Duration
	faults  faults
	players [sim.Seats]*player
	packets []packet
}

func newSimulator(t *testing.T, seed uint64, f faults) *simulator {
	w := &simulator{t: t, rand: rand.New(rand.NewPCG(seed, 0)), faults: f}
	for seat := range sim.Seat(sim.Seats) {
		p := &player{Session: NewSession(&toy{}), seat: seat, typist: typist{rand: sim.NewRand(seed + uint64(seat)<<32), oneIn: 8}}
		if err := p.Begin(0, epoch(7, true, true)); err != nil {
			t.Fatal(err)
		}
		// The second seat hears of the start later.
		p.PlayWith(time.Duration(seat)*(f.delay+7*time.Millisecond), seat, 2*f.delay)
		w.players[seat] = p
	}
	return w
}

func (w *simulator) send(from *player, data []byte) {
	from.sent += len(data)
	f, to := w.faults, w.players[from.seat.Other()]
	for copies := 1; copies > 0; copies-- {
		if !f.deaf[to.seat] && w.rand.Float64() >= f.loss {
			p := packet{w.now + f.delay + 100*time.Microsecond + time.Duration(w.rand.Int64N(int64(f.jitter)+1)), to, data}
			i, _ := slices.BinarySearchFunc(w.packets, p.at+1, func(p packet, at time.Duration) int { return cmp.Compare(p.at, at) })
			w.packets = slices.Insert(w.packets, i, p)
		}
		if w.rand.Float64() < f.duplicate {
			copies++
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
			if err := p.to.Receive(p.to.clock(w.now), p.data); err != nil {
				w.t.Fatalf("at %v: %v", w.now, err)
			}
		}
		next := end
		for _, p := range w.players {
			now := p.clock(w.now)
			if p.hurries {
				p.Hurry()
			}
			for _, ran := p.Step(now, p); ran; _, ran = p.Step(now, p) {
				p.ranAt = append(p.ranAt, w.now)
			}
			if b := p.Datagram(now, nil); b != nil {
				w.send(p, b)
			}
			if p.Wake() <= now {
				w.t.Fatalf("at %v: seat %d would spin", w.now, p.seat)
			}
			next = min(next, w.now+min(p.Wake()-now, d))
		}
		if len(w.packets) > 0 {
			next = min(next, w.packets[0].at)
		}
		w.now = next
	}
}

// converge stops the faults and the typing, and requires equal logs that hold
// every press once and in order.
func (w *simulator) converge() {
	w.t.Helper()
	w.faults = faults{}
	a, b := w.players[0], w.players[1]
	a.oneIn, b.oneIn = 0, 0
	w.run(3 * time.Second)
	a.Command(sim.Pause)
	w.run(2 * time.Second)
	if a.Length() != b.Length() || !slices.Equal(a.log.entries, b.log.entries) || a.Machine().Checksum() != b.Machine().Checksum() {
		w.t.Fatalf("the logs differ: %d and %d ticks", a.Length(), b.Length())
	}
	for _, p := range w.players {
		n := 0
		for _, e := range p.log.entries {
			if in := e.in[p.seat]; in != sim.Idle && in <= sim.MaxPlay {
				if in != press(n) {
					w.t.Fatalf("seat %d's press %d is %d, at tick %d", p.seat, n, in, e.tick)
				}
				n++
			}
		}
		if n != p.presses || p.Err() != nil {
			w.t.Fatalf("seat %d made %d presses and the log has %d; error %v", p.seat, p.presses, n, p.Err())
		}
	}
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
	seeds := uint64(40)
	if testing.Short() {
		seeds = 5
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			w := newSimulator(t, seed, faults{})
			r := w.rand
			w.players[0].skew, w.players[1].skew = time.Duration(r.IntN(21)-10), time.Duration(r.IntN(21)-10)
			w.players[0].Relax()
			for range 40 {
				w.faults = faults{
					delay: time.Duration(r.IntN(150)) * time.Millisecond, jitter: time.Duration(r.IntN(80)) * time.Millisecond,
					loss: r.Float64() * r.Float64(), duplicate: r.Float64() / 3, deaf: [sim.Seats]bool{r.IntN(7) == 0, r.IntN(7) == 0},
				}
				w.players[r.IntN(2)].hurries = r.IntN(2) == 0
				if r.IntN(3) == 0 {
					w.players[r.IntN(2)].Command([]sim.Input{sim.Pause, sim.Resume, sim.Resume}[r.IntN(3)])
				}
				w.run(time.Duration(r.IntN(4000)) * time.Millisecond)
			}
			w.players[0].Command(sim.Resume)
			w.faults = faults{}
			w.run(15 * time.Second)
			w.converge()
			if level := w.players[0].Machine().Game().Status().Level; level < 3 {
				t.Errorf("the game got only to level %d", level)
			}
		})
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
				delay := p.Link(w.now).Delay
				if delay < c.least || delay > c.most || smooth < c.smooth || stalls > c.stalls || plain < c.plain || plain > 1.001 {
					t.Errorf("seat %d: delay %v, smooth %.4f, %d stalls, plain %.4f", p.seat, delay, smooth, stalls, plain)
				}
			}
			w.faults = faults{}
			w.run(15 * time.Second)
			a, b := w.players[0], w.players[1]
			if a.Link(w.now).Delay != 0 || b.Link(w.now).Delay != 0 {
				t.Errorf("on a clean link the delay stayed at %v and %v", a.Link(w.now).Delay, b.Link(w.now).Delay)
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
	if silence := a.Link(w.now).Silence; a.Length() != stuck || silence < 4900*time.Millisecond || (a.sent-sent)/4 > 300 {
		t.Errorf("in the outage: %d ticks ran, silence %v, %d bytes a second", a.Length()-stuck, silence, (a.sent-sent)/4)
	}
	w.faults.loss = 0
	w.run(100 * time.Millisecond)
	if a.Length() == stuck {
		t.Error("play has not resumed after 100 ms")
	}
	w.run(900 * time.Millisecond)
	if ran, delay := a.Length()-stuck, a.Link(w.now).Delay; ran < 50 || ran > 63 || delay != 0 {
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
		if silence := p.Link(w.now).Silence; silence < 900*time.Millisecond {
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
	playAlone(a.Session, epoch(8, true, false), a, 60, nil)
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

func TestAPartnerWhoBreaksTheRulesIsCaught(t *testing.T) {
	for _, c := range []struct {
		name  string
		forge func(d *datagram)
		want  error
	}{
		{"an honest datagram", func(*datagram) {}, nil},
		{"another epoch's", func(d *datagram) { d.tag++; d.first += 9999 }, nil},
		{"the far future", func(d *datagram) { d.first += 9999 }, errOutOfRange},
		{"too far ahead", func(d *datagram) { d.inputs = make([]sim.Input, 200) }, errOutOfRange},
		{"before the epoch", func(d *datagram) { d.first -= 9999 }, errOutOfRange},
		{"an ack of inputs never made", func(d *datagram) { d.ack = 100 }, errOutOfRange},
		{"a changed past", func(d *datagram) { d.first -= 30; d.inputs = []sim.Input{999} }, errChangedInput},
		{"leaving its seat by an input", func(d *datagram) { d.inputs = []sim.Input{sim.Absent} }, errMalformed},
	} {
		w := newSimulator(t, 1, faults{})
		w.run(time.Second)
		a := w.players[0]
		d := datagram{tag: a.pair.tag, first: uint16(a.pair.known())}
		c.forge(&d)
		known := a.pair.known()
		if err := a.Receive(w.now, d.append(nil)); !errors.Is(err, c.want) || a.pair.known() != known {
			t.Errorf("%s: error %v, want %v; %d inputs were taken", c.name, err, c.want, a.pair.known()-known)
		}
	}
}

func FuzzDatagram(f *testing.F) {
	f.Add((&datagram{tag: 7, inputs: []sim.Input{0, 5, sim.Pause}}).append(nil))
	f.Add((&datagram{tag: 7, first: 2, ack: 1, hasReport: true, report: report{lossPercent: 20, sumTick: 20}}).append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		w := newSimulator(t, 1, faults{})
		w.run(100 * time.Millisecond)
		a := w.players[0]
		before := a.Length()
		_ = a.Receive(w.now, data)
		for now := w.now; now < w.now+time.Second; now += period {
			a.Step(now, a)
			if n := len(a.Datagram(now, nil)); n > 400 {
				t.Fatalf("the answer is %d bytes", n)
			}
		}
		if a.Length() > before+maxAhead+1 {
			t.Fatalf("one datagram moved the game on %d ticks", a.Length()-before)
		}
	})
}
