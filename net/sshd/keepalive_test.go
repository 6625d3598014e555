package sshd

import (
	"bytes"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAVisitorIsAwayDuringAnOutageAndDroppedOnlyAfterALongOne(t *testing.T) {
	serving(t, func(w *wires) {
		var o outage
		_, s := w.visit(w.logIn(w.dial(1, &o)), "xterm")
		if time.Sleep(2*silence + time.Millisecond); len(s.Away) > 0 {
			w.t.Fatal("one who is idle is away")
		}
		began := time.Now()
		o.begin(time.Minute)
		if away := <-s.Away; !away || time.Since(began) < awayAfter || time.Since(began) > awayAfter+keepAlive {
			t.Errorf("away is %v after %v", away, time.Since(began))
		}
		if away := <-s.Away; away || time.Since(began) != time.Minute {
			t.Errorf("away is %v after %v", away, time.Since(began))
		}

		o.begin(5 * time.Second)
		if time.Sleep(10 * time.Second); <-s.Away || len(s.Away) > 0 {
			t.Error("an old value is kept")
		}

		began = time.Now()
		o.begin(2 * silence)
		if _, err := s.Read(make([]byte, 1)); err == nil || time.Since(began) < silence || time.Since(began) > silence+keepAlive {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
		o.wait()
	})
}

func TestOutputWaitsForAnswersButNotForTheirUsualTime(t *testing.T) {
	serving(t, func(w *wires) {
		const pictures, size = 100, 1000
		var o outage
		_, s := w.visit(w.logIn(w.dial(1, &o)), "xterm")
		var written atomic.Int32
		o.begin(time.Minute)
		go func() {
			for range pictures {
				if _, err := s.Write(bytes.Repeat([]byte("x"), size)); err == nil {
					written.Add(1)
				}
			}
		}()
		if time.Sleep(time.Minute - time.Second); written.Load() != maxUnanswered/size {
			t.Errorf("%d were written in an outage", written.Load())
		}
		o.wait()
		if synctest.Wait(); written.Load() != pictures {
			t.Errorf("%d were written on its ending", written.Load())
		}
	})
}

func TestATerminalsSpeedIsLearntOnlyFromRegularStalls(t *testing.T) {
	// A wait is some seconds with no delay, and then some for one answer.
	type wait struct {
		free, held time.Duration
		delay      delay
	}
	long, short := wait{10, 22, stalled}, wait{1, 2, stalled}
	for name, c := range map[string]struct {
		waits  []wait
		speed  int64 // in bytes a second
		learnt bool
	}{
		"a deep buffer":     {[]wait{long, {0, 0, prompt}, long}, 1000, true},
		"a shallow one":     {[]wait{short, short, short, short, short}, 1000, true},
		"a busy moment":     {[]wait{short, short, short}, 5000, false},
		"stopped twice":     {[]wait{long, {10, 9, stalled}}, 1000, false},
		"now and then":      {[]wait{short, {60, 2, stalled}, {60, 2, stalled}}, 1000, false},
		"a bad network":     {[]wait{long, {10, 22, lost}, long}, 1000, false},
		"a picture at rest": {[]wait{long, long}, 10, false},
	} {
		var p pace
		a := answer{came: time.Unix(1e9, 0)}
		for _, w := range c.waits {
			asked := a.came.Add(w.free * time.Second)
			a = answer{mark: a.mark + c.speed*int64(w.free+w.held), asked: asked, came: asked.Add(w.held * time.Second), delay: w.delay}
			p.hear(a)
		}
		for age, want := range map[time.Duration]time.Duration{0: 6 * time.Second, drainTime: 4 * time.Second, paceTime: 0} {
			if !c.learnt {
				want = 0
			}
			if got := p.timeFor(3*int(c.speed), a.came.Add(age)); got != want {
				t.Errorf("%s: %v later, three seconds' worth is given %v, not %v", name, age, got, want)
			}
		}
	}
}
