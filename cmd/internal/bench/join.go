package main

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// joining times a bare "schloorp join", from starting the process to the first tick in
// its trace. Each try has a new LAN, so no cache is warm, and an open game of Ogre's
// Lair that has been waiting for 1 to 2 s. There are 10 tries on a clean LAN, of which
// the slowest is judged, and 50 on the bad link; in both, five LANs exist at a time.
func joining(b *bench) ([]line, error) {
	quick, tries, err := b.joins(netns.Conditions{}, b.times(10))
	if err != nil {
		return nil, err
	}
	lines := []line{{
		"from `join` to the first tick, clean LAN", "0.5 s", describeJoins(quick, tries),
		len(quick) == tries && slices.Max(quick) <= 500*time.Millisecond,
	}}
	lossy, tries, err := b.joins(bad.conditions, b.times(50))
	if err != nil {
		return lines, err
	}
	return append(lines, line{
		"from `join` to the first tick on " + bad.name, "median 3 s, and no try fails", describeJoins(lossy, tries),
		len(lossy) == tries && median(lossy) <= 3*time.Second,
	}), nil
}

func describeJoins(took []time.Duration, tries int) string {
	return fmt.Sprintf("median %s, slowest %s; %d of %d tries", sec(median(took)), sec(slices.Max(took)), len(took), tries)
}

// joins returns the times of the tries that worked, and fails only if none did.
func (b *bench) joins(c netns.Conditions, n int) (took []time.Duration, tries int, err error) {
	took, err = atOnce(n, 5, func(int) (time.Duration, error) { return b.joinOnce(c) })
	if err != nil && len(took) > 0 {
		log.Print("bench: some tries failed: ", err)
		err = nil
	}
	return took, n, err
}

func (b *bench) joinOnce(c netns.Conditions) (time.Duration, error) {
	p, err := b.party(duo, c)
	if err != nil {
		return 0, err
	}
	defer p.end()
	if err := p.host(drawing, "ogre"); err != nil {
		return 0, err
	}
	time.Sleep(time.Second + rand.N(time.Second))
	if err := p.join(traced, "--ticks", "10"); err != nil {
		return 0, err
	}
	guest := p.players[1]
	if err := guest.Wait(); err != nil {
		return 0, err
	}
	t, err := traceOf(guest)
	if err != nil {
		return 0, err
	}
	return t[0].at.Sub(guest.Began), nil
}

// atOnce runs n jobs, so many at a time, and returns the results of those that worked.
func atOnce[T any](n, most int, job func(i int) (T, error)) (results []T, err error) {
	var mu sync.Mutex
	var all sync.WaitGroup
	places := make(chan struct{}, most)
	for i := range n {
		places <- struct{}{}
		all.Go(func() {
			result, failure := job(i)
			<-places
			mu.Lock()
			defer mu.Unlock()
			if err = errors.Join(err, failure); failure == nil {
				results = append(results, result)
			}
		})
	}
	all.Wait()
	return results, err
}
