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

func TestATerminalsSpeedIsLearntOnlyFromARunOfStalls(t *testing.T) {
	const second = 1000 // bytes, at the speed of the first
	for name, c := range map[string]struct {
		delays []delay
		apart  time.Duration
		bytes  int64
		want   time.Duration
	}{
		"a slow terminal":   {[]delay{stalled, prompt, stalled, stalled, stalled}, 4 * time.Second, 4 * second, time.Second},
		"a busy moment":     {[]delay{stalled, stalled, stalled}, 4 * time.Second, 4 * second, 0},
		"now and then":      {[]delay{stalled, stalled, stalled, stalled}, time.Minute, 4 * second, 0},
		"a bad network":     {[]delay{stalled, stalled, lost, stalled, stalled}, 4 * time.Second, 4 * second, 0},
		"a picture at rest": {[]delay{stalled, stalled, stalled, stalled}, 4 * time.Second, 10, 0},
	} {
		var p pace
		a := answer{came: time.Unix(1e9, 0)}
		for _, d := range c.delays {
			a = answer{mark: a.mark + c.bytes, asked: a.came.Add(c.apart - time.Second), came: a.came.Add(c.apart), delay: d}
			p.hear(a)
		}
		for age, want := range map[time.Duration]time.Duration{0: c.want * 2, drainTime: c.want * 4 / 3, paceTime: 0} {
			if got := p.timeFor(second, a.came.Add(age)); got != want {
				t.Errorf("%s: %v later the rest is %v, not %v", name, age, got, want)
			}
		}
	}
}
