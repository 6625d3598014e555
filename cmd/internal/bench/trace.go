package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// traceFile is where, in its home, a process is told to list its ticks.
const traceFile = "trace"

type tick struct {
	// number counts the ticks that have been run, this one included.
	number int
	at     time.Time
	delay  time.Duration
}

// trace is the ticks of one process, in order.
type trace []tick

// parseTrace returns at least one tick, or an error.
func parseTrace(text string) (trace, error) {
	var t trace
	for line := range strings.Lines(text) {
		var number int
		var nanoseconds, microseconds int64
		if _, err := fmt.Sscan(line, &number, &nanoseconds, &microseconds); err != nil {
			return nil, fmt.Errorf("line %d of the trace: %w", len(t)+1, err)
		}
		t = append(t, tick{number, time.Unix(0, nanoseconds), time.Duration(microseconds) * time.Microsecond})
	}
	if len(t) == 0 {
		return nil, errors.New("the trace has no ticks")
	}
	return t, nil
}

func (t trace) during(s span) trace {
	return slices.DeleteFunc(slices.Clone(t), func(k tick) bool { return k.at.Before(s.from) || k.at.After(s.to) })
}

func (t trace) delays() []time.Duration {
	delays := make([]time.Duration, len(t))
	for i, k := range t {
		delays[i] = k.delay
	}
	return delays
}

// resumption is how far into the span play began again: the first tick to be followed
// by half a second of ticks with no gap over 100 ms. A few ticks that then stop do not
// count. If there is none, it is the whole span.
func (t trace) resumption(s span) time.Duration {
	const steady, halt = 500 * time.Millisecond, 100 * time.Millisecond
	t = t.during(s)
	for first, i := 0, 1; i < len(t); i++ {
		if t[i].at.Sub(t[i-1].at) > halt {
			first = i
		} else if t[i].at.Sub(t[first].at) >= steady {
			return t[first].at.Sub(s.from)
		}
	}
	return s.length()
}

// halts returns how far into the span the last stall in it ended, and its longest gap.
// Ticks that stop for good make a gap up to the span's end.
func (t trace) halts(s span) (over, longest time.Duration) {
	last := s.from
	for _, k := range append(t.during(s), tick{at: s.to}) {
		gap := k.at.Sub(last)
		if last, longest = k.at, max(longest, gap); gap > stallGap {
			over = k.at.Sub(s.from)
		}
	}
	return over, longest
}

// fastForward is the most ticks by which any stretch of the trace outran the clock.
func (t trace) fastForward() float64 {
	var gained, most time.Duration
	for i := 1; i < len(t); i++ {
		gained = max(0, gained+period-t[i].at.Sub(t[i-1].at))
		most = max(most, gained)
	}
	return float64(most) / float64(period)
}

// settling is how far into the span the input delay came down to the limit for good.
func (t trace) settling(s span, limit time.Duration) time.Duration {
	took := s.length()
	for _, k := range slices.Backward(t.during(s)) {
		if k.delay > limit {
			break
		}
		took = k.at.Sub(s.from)
	}
	return took
}

// caughtUp returns when t first ran a tick, numbered above old, within lag of the
// leader's running it.
func (t trace) caughtUp(leader trace, old int, lag time.Duration) (time.Time, bool) {
	for _, k := range t {
		i, found := slices.BinarySearchFunc(leader, k.number, func(l tick, number int) int { return l.number - number })
		if k.number > old && found && k.at.Sub(leader[i].at) <= lag {
			return k.at, true
		}
	}
	return time.Time{}, false
}
