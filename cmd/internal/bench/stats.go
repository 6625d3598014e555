package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
)

const (
	period = time.Second / sim.TicksPerSecond
	// A gap between ticks counts against smooth pace by as much as it exceeds
	// smoothGap, and is a stall if it exceeds stallGap.
	smoothGap = 25 * time.Millisecond
	stallGap  = 34 * time.Millisecond
)

// quantile returns the least sample that the given share of them do not exceed, so 1
// gives the greatest. There must be at least one.
func quantile[T cmp.Ordered](samples []T, share float64) T {
	rank := int(math.Ceil(share*float64(len(samples)) - 1e-9))
	return slices.Sorted(slices.Values(samples))[max(rank, 1)-1]
}

func median[T cmp.Ordered](samples []T) T { return quantile(samples, 0.5) }

// span is a stretch of wall time.
type span struct{ from, to time.Time }

func (s span) length() time.Duration { return s.to.Sub(s.from) }

// sleep waits, and returns the span that it took.
func sleep(d time.Duration) span {
	from := time.Now()
	time.Sleep(d)
	return span{from, time.Now()}
}

// pace sums up how evenly one process ticked.
type pace struct {
	wall, lost    time.Duration
	ticks, stalls int
}

// add counts every gap that overlaps the span, whole, so that neither end hides a stall.
func (p *pace) add(t trace, s span) {
	for i := 1; i < len(t); i++ {
		if t[i].at.After(s.from) && t[i-1].at.Before(s.to) {
			p.ticks++
			p.addGap(t[i].at.Sub(t[i-1].at))
		}
	}
	if last := t[len(t)-1].at; last.Before(s.to) {
		p.addGap(s.to.Sub(last))
	}
}

func (p *pace) addGap(gap time.Duration) {
	p.wall += gap
	p.lost += max(0, gap-smoothGap)
	if gap > stallGap {
		p.stalls++
	}
}

// smooth is the percentage of wall time that was not lost in long gaps.
func (p pace) smooth() float64 { return 100 * (1 - float64(p.lost)/float64(p.wall)) }

// plain is the ticks run, as a percentage of those that wall time allowed.
func (p pace) plain() float64 { return 100 * float64(p.ticks) / sim.TicksPerSecond / p.wall.Seconds() }

func (p pace) stallsAMinute() float64 { return float64(p.stalls) / p.wall.Minutes() }

// paces has one for each player. Each figure is that of the player for whom it is worse.
type paces [duo]pace

func (p *paces) add(traces [duo]trace, s span) {
	for seat, t := range traces {
		p[seat].add(t, s)
	}
}

func (p paces) smooth() float64        { return min(p[0].smooth(), p[1].smooth()) }
func (p paces) stallsAMinute() float64 { return max(p[0].stallsAMinute(), p[1].stallsAMinute()) }

// plain is the one further from 100%, since running fast is wrong too.
func (p paces) plain() float64 {
	if math.Abs(p[0].plain()-100) > math.Abs(p[1].plain()-100) {
		return p[0].plain()
	}
	return p[1].plain()
}

func (p paces) String() string {
	return fmt.Sprintf("smooth %.2f%%, plain %.2f%%, %.1f stalls a minute", p.smooth(), p.plain(), p.stallsAMinute())
}
