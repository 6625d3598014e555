package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// outages cuts the guest off at the switch, twice on a clean LAN and twice on the poor
// link, for 5 s and up to a quarter more, so that the end is out of step with any retry
// timer. It reads both traces for the 7 s after each cut ends, and judges the worst.
// Lockstep may make up two ticks of lateness, so gaining over three on the clock is
// fast-forwarding. The input delay is normal once it stays within a tick of the highest
// that it was in the 2 s before the cut. The first cut comes 3 s into the game, so that
// it covers the kernel's first check of its ARP entry for the partner.
func outages(b *bench) (lines []line, err error) {
	for _, link := range []link{clean, poor} {
		r, err := b.recoveries(link.conditions, b.times(2))
		if err != nil {
			return lines, err
		}
		var each []string
		for _, took := range r.resumed {
			each = append(each, sec(took))
		}
		lines = append(lines, line{
			"after a 5 s outage on " + link.name, "play within 0.25 s, no fast-forward, normal input delay within 5 s",
			fmt.Sprintf("play in %s; at most %.1f ticks gained; normal delay in %s", strings.Join(each, ", "), r.gained, sec(r.settled)),
			slices.Max(r.resumed) <= 250*time.Millisecond && r.gained <= 3 && r.settled <= 5*time.Second,
		})
	}
	return lines, nil
}

type recovery struct {
	resumed []time.Duration // after each cut
	settled time.Duration
	gained  float64
}

func (b *bench) recoveries(c netns.Conditions, cuts int) (worst recovery, err error) {
	turn, err := ogreTurn(b.program.Dir)
	if err != nil {
		return worst, err
	}
	p, err := b.pair(c, traced, turn.game)
	if err != nil {
		return worst, err
	}
	defer p.end()
	if err := p.settle(); err != nil {
		return worst, err
	}
	var befores, afters []span
	for range cuts {
		now := time.Now()
		befores = append(befores, span{now.Add(-2 * time.Second), now})
		p.Hosts[1].Cut(true)
		time.Sleep(5*time.Second + rand.N(time.Second/4))
		p.Hosts[1].Cut(false)
		afters = append(afters, sleep(7*time.Second))
	}
	traces, err := p.stop()
	if err != nil {
		return worst, err
	}
	worst.resumed = make([]time.Duration, cuts)
	for _, t := range traces {
		for i, after := range afters {
			normal := slices.Max(append(t.during(befores[i]).delays(), 0))
			worst.resumed[i] = max(worst.resumed[i], t.resumption(after))
			worst.settled = max(worst.settled, t.settling(after, normal+period))
			worst.gained = max(worst.gained, t.during(after).fastForward())
		}
	}
	return worst, nil
}
