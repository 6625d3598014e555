package main

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"
)

const milli = time.Millisecond

var zero = time.Unix(1000, 0)

func between(from, to time.Duration) span { return span{zero.Add(from), zero.Add(to)} }

func gaps(n int, gap time.Duration) []time.Duration { return slices.Repeat([]time.Duration{gap}, n) }

// ticking makes a trace that starts at zero.
func ticking(runs ...[]time.Duration) trace {
	t := trace{{number: 1, at: zero}}
	for i, gap := range slices.Concat(runs...) {
		t = append(t, tick{number: i + 2, at: t[i].at.Add(gap)})
	}
	return t
}

func whole(t trace) span { return span{zero, t[len(t)-1].at} }

func near(a, b float64) bool { return math.Abs(a-b) < 0.01 }

func TestAQuantileIsASampleChosenByRank(t *testing.T) {
	var samples []int
	for i := range 200 {
		samples = append(samples, 200-i)
	}
	for share, want := range map[float64]int{0: 1, 0.07: 14, 0.5: 100, 0.99: 198, 1: 200} {
		if got := quantile(samples, share); got != want {
			t.Errorf("quantile %v is %d, not %d", share, got, want)
		}
	}
	if samples[0] != 200 || median([]int{9, 1, 5}) != 5 || quantile([]int{7}, 0.99) != 7 {
		t.Error("the samples were reordered, or a small set went wrong")
	}
	if got := quarters([]float64{1, 1, 9, 2, 2, 2, 3, 0, 3, 4, 4, 4}); got != [4]float64{1, 2, 3, 4} {
		t.Errorf("the quarters are %v", got)
	}
}

func TestPace(t *testing.T) {
	for _, c := range []struct {
		name          string
		trace         trace
		smooth, plain float64
		stalls        int
	}{
		{"even", ticking(gaps(600, period)), 100, 100, 0},
		{"running slow shows in plain pace", ticking(gaps(400, 25*milli)), 100, 66.67, 0},
		{"catching up shows in smooth pace", ticking(gaps(1, time.Second), gaps(59, 0), gaps(540, period)), 90.25, 100, 1},
		{"34 ms is no stall, and 35 is", ticking(gaps(1, 34*milli), gaps(1, 35*milli), gaps(49, 19*milli)), 98.1, 85, 1},
	} {
		var p pace
		p.add(c.trace, whole(c.trace))
		if !near(p.smooth(), c.smooth) || !near(p.plain(), c.plain) || p.stalls != c.stalls {
			t.Errorf("%s: smooth %v, plain %v, %d stalls", c.name, p.smooth(), p.plain(), p.stalls)
		}
	}
}

func TestAStallCountsIfAnyOfItIsInTheSpan(t *testing.T) {
	stalling := ticking(gaps(100, 10*milli), gaps(1, time.Second), gaps(100, 10*milli))
	for s, want := range map[span]int{
		between(0, 900*milli): 0, between(0, 1010*milli): 1, between(1990*milli, 3000*milli): 1,
		between(2100*milli, 3000*milli): 0, between(2100*milli, 4000*milli): 1, // the game has stopped
	} {
		var p pace
		if p.add(stalling, s); p.stalls != want {
			t.Errorf("%d stalls in %v, not %d", p.stalls, s, want)
		}
	}
}

func TestEachFigureIsTheWorsePlayers(t *testing.T) {
	var p paces
	p.add([2]trace{ticking(gaps(1000, 10*milli)), ticking(gaps(540, period), gaps(2, 501*milli))}, between(0, 10*time.Second))
	if got, want := p.String(), "smooth 90.48%, plain 166.67%, 12.0 stalls a minute"; got != want {
		t.Errorf("got %q, not %q", got, want)
	}
}

func TestPlayHasResumedOnlyOnceItKeepsGoing(t *testing.T) {
	falseStart := ticking(gaps(1, 5050*milli), gaps(3, 10*milli), gaps(1, 300*milli), gaps(100, period))
	after := between(5*time.Second, 12*time.Second)
	if got := falseStart.resumption(after); got != 380*milli {
		t.Errorf("it resumed after %v", got)
	}
	if got := ticking(gaps(10, period)).resumption(after); got != after.length() {
		t.Errorf("a game that never resumed did so after %v", got)
	}
}

func TestFastForwardIsNotExcusedByAnEarlierStall(t *testing.T) {
	if got := ticking(gaps(1, time.Second), gaps(20, period/2), gaps(60, period)).fastForward(); !near(got, 10) {
		t.Errorf("double speed for 20 ticks gained %v", got)
	}
	if got := ticking(gaps(1, time.Second), gaps(600, period)).fastForward(); got != 0 {
		t.Errorf("an even pace gained %v", got)
	}
}

func TestTheDelayHasSettledOnlyOnceItStaysDown(t *testing.T) {
	ticks := ticking(gaps(5, time.Second))
	ticks[0].delay, ticks[2].delay = 90*milli, 30*milli
	if got := ticks.settling(whole(ticks), 20*milli); got != 3*time.Second {
		t.Errorf("it settled after %v", got)
	}
	ticks[5].delay = 30 * milli
	if got := ticks.settling(between(0, 7*time.Second), 20*milli); got != 7*time.Second {
		t.Errorf("a delay that ended high settled after %v", got)
	}
}

func TestCatchingUpIsRunningANewTickSoonAfterTheLeader(t *testing.T) {
	leader := ticking(gaps(9, 100*milli))
	follower := ticking(gaps(1, 500*milli), gaps(8, 10*milli)) // Its sixth tick is the first within 50 ms.
	if at, ok := follower.caughtUp(leader, 1, 50*milli); !ok || at.Sub(zero) != 540*milli {
		t.Errorf("it caught up after %v, %v", at.Sub(zero), ok)
	}
	if _, ok := follower.caughtUp(leader, 10, time.Hour); ok {
		t.Error("it caught up without a new tick")
	}
}

func TestReadingATraceAndCPUTime(t *testing.T) {
	got, err := parseTrace("7 1000000000000 0\n8 1000016000000 2500\n")
	if err != nil || !slices.Equal(got, trace{{7, zero, 0}, {8, zero.Add(16 * milli), 2500 * time.Microsecond}}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"", "1 2\n", "one two three\n"} {
		if _, err := parseTrace(text); err == nil {
			t.Errorf("%q passed for a trace", text)
		}
	}
	if cpu, err := parseCPUTime("42 (odd) name) S 1 42 42 0 -1 4194304 900 0 0 0 120 35 7 7 20 0"); err != nil || cpu != 1550*milli {
		t.Errorf("got %v, %v", cpu, err)
	}
}

func TestAFailedTryIsReportedAndTheOthersKept(t *testing.T) {
	failure := errors.New("no")
	got, err := atOnce(5, 2, func(i int) (int, error) { return i, map[int]error{3: failure}[i] })
	if slices.Sort(got); !slices.Equal(got, []int{0, 1, 2, 4}) || !errors.Is(err, failure) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAHaltLastsUntilTheLastStallEnds(t *testing.T) {
	steady := gaps(10, 10*milli)
	for name, c := range map[string]struct {
		trace         trace
		over, longest time.Duration
	}{
		"none":       {ticking(gaps(60, 10*milli)), 0, 10 * milli},
		"two":        {ticking(steady, gaps(1, 200*milli), steady, gaps(1, 50*milli), steady), 450 * milli, 200 * milli},
		"never ends": {ticking(steady), 500 * milli, 400 * milli},
	} {
		if over, longest := c.trace.halts(between(0, 500*milli)); over != c.over || longest != c.longest {
			t.Errorf("%s: over after %v, and the longest gap is %v", name, over, longest)
		}
	}
}
