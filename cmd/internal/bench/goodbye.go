package main

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// goodbyes has two guests play Ogre's Lair, and stops their unseated host with SIGTERM,
// five times on a clean LAN and five on Wi-Fi. It times from just before the signal to the
// end of the last stall that either player's trace has in the next 2 s, which is nothing
// if neither has one. It judges the slowest.
func goodbyes(b *bench) (lines []line, err error) {
	for _, link := range []link{clean, wifi} {
		var took, gaps []time.Duration
		for range b.times(5) {
			over, gap, err := b.goodbye(link)
			if err != nil {
				return lines, err
			}
			took, gaps = append(took, over), append(gaps, gap)
		}
		lines = append(lines, line{
			"from the host's goodbye to play going on, on " + link.name, "1 s",
			fmt.Sprintf("median %s, slowest %s; longest gap between ticks %s; %d tries", ms(median(took)), ms(slices.Max(took)), ms(slices.Max(gaps)), len(took)),
			slices.Max(took) <= time.Second,
		})
	}
	return lines, nil
}

func (b *bench) goodbye(l link) (over, longest time.Duration, err error) {
	turn, err := ogreTurn(b.program.Dir)
	if err != nil {
		return 0, 0, err
	}
	p, err := b.guests(l.conditions, traced, turn.game)
	if err != nil {
		return 0, 0, err
	}
	defer p.end()
	if err := p.settle(); err != nil {
		return 0, 0, err
	}
	signalled := time.Now()
	after := span{signalled, signalled.Add(2 * time.Second)}
	if err := errors.Join(p.watchingHost.Stop(), p.players[0].Expect("the host now")); err != nil {
		return 0, 0, err
	}
	time.Sleep(time.Until(after.to))
	traces, err := p.stop()
	for _, t := range traces {
		itsOver, itsLongest := t.halts(after)
		over, longest = max(over, itsOver), max(longest, itsLongest)
	}
	return over, longest, err
}
