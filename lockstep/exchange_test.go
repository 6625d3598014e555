package lockstep

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
)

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
			w := newSimulator(t, c.faults)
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
	w := newSimulator(t, faults{})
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
	w := newSimulator(t, faults{})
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
	w := newSimulator(t, faults{delay: 30 * time.Millisecond})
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
	w := newSimulator(t, faults{delay: 25 * time.Millisecond, loss: 0.05})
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
	w := newSimulator(t, faults{delay: 80 * time.Millisecond})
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
		w := newSimulator(t, faults{})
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
		w := newSimulator(t, faults{})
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
