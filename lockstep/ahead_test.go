package lockstep

import (
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
)

func TestAHurriedTickRunsAtOnceAndGainsNothingOnTheClock(t *testing.T) {
	s := NewSession(&toy{})
	playAlone(s, pair(1, true, false), &typist{}, 1, nil)
	if s.Hurry(); s.Wake() != 0 {
		t.Errorf("with a key waiting, the next tick is at %v", s.Wake())
	}
	for now := time.Millisecond; now < time.Second; now += time.Millisecond {
		s.Hurry()
		s.Step(now, &typist{})
		if want := sim.Tick(now/period) + 2; s.Length() != want {
			t.Fatalf("at %v the game is at tick %d, want %d", now, s.Length(), want)
		}
	}
}

func TestAHurriedInputGoesAtOnceAndKeepsThePace(t *testing.T) {
	for _, f := range []faults{{}, {delay: 50 * time.Millisecond, loss: 0.2}} {
		w := newSimulator(t, f)
		a := w.players[0]
		a.Relax()
		w.run(5 * time.Second)
		for range 500 {
			w.run(2*period + time.Duration(w.rand.Int64N(int64(period))))
			made, sent := a.exchange.known(0), a.sent
			a.Hurry()
			if w.run(1); a.exchange.known(0) == made || a.sent == sent {
				t.Fatalf("%+v: at %v the input was kept waiting", f, w.now)
			}
		}
		for _, p := range w.players {
			if smooth, _, plain := p.pace(5*time.Second, w.now); smooth < 0.999 || plain < 0.998 || plain > 1.001 {
				t.Errorf("%+v: seat %d: smooth %.4f, plain %.4f", f, p.seat, smooth, plain)
			}
		}
		w.converge()
	}
}

func TestWhatIsSureOfTheInputsInFlightIsWhatTheLogGets(t *testing.T) {
	w := newSimulator(t, faults{delay: 50 * time.Millisecond, loss: 0.2})
	a := w.players[0]
	type claim struct {
		from     sim.Tick
		inFlight []sim.Inputs
		sure     int
	}
	var claims []claim
	for i := range 2000 {
		if w.run(5 * time.Millisecond); i%100 == 99 {
			w.players[i/200%2].Command([]sim.Input{sim.Pause, sim.Resume}[i/100%2])
		}
		inFlight, sure := a.InFlight(nil)
		claims = append(claims, claim{a.Length(), inFlight, sure})
	}
	w.converge()
	var sure, guessed int
	for _, c := range claims {
		sure, guessed = sure+c.sure, guessed+len(c.inFlight)-c.sure
		for i, in := range c.inFlight {
			want := a.log.at(c.from + sim.Tick(i))
			if i >= c.sure {
				want[1] = sim.Idle
			}
			if in != want || slices.Contains(in[:], sim.Pause) {
				t.Fatalf("tick %d was foreseen as %v, want %v", c.from+sim.Tick(i), in, want)
			}
		}
	}
	if sure == 0 || guessed == 0 {
		t.Errorf("%d ticks were sure, and %d guessed", sure, guessed)
	}
}

func TestAFriendsKeyShowsAfterOneTripAndAfterTwoIfTheyAreApart(t *testing.T) {
	const trip = 50 * time.Millisecond
	for apart, trips := range map[bool]time.Duration{false: 1, true: 2} {
		w := table{false, 2}.start(t, 1, faults{delay: trip, apart: apart})
		a, b := w.players[1], w.players[2]
		a.oneIn, b.oneIn = 0, 0
		w.run(5 * time.Second)
		for a.oneIn = 1; a.presses == 0; {
			w.run(time.Millisecond)
		}
		a.oneIn = 0
		pressed := w.now
		for shown := false; !shown && w.now < pressed+time.Second; w.run(time.Millisecond) {
			inFlight, _ := b.InFlight(nil)
			shown = len(b.log.entries) > 0 || slices.ContainsFunc(inFlight, func(in sim.Inputs) bool { return in[a.seat] != sim.Idle })
		}
		if took := w.now - pressed; (took - trips*trip).Abs() > 3*time.Millisecond {
			t.Errorf("apart %v: it took %v", apart, took)
		}
		w.converge()
	}
}
