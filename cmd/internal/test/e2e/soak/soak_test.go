package soak

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

var (
	length    = flag.Duration("length", 0, "start evenings for this long, in place of the short slice")
	firstSeed = flag.Uint64("seed", 1, "the first evening's seed")
	atOnce    = flag.Int("evenings", 1, "with -length, how many run at once")

	program drive.Program
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "8") // They mostly wait. The command line overrides this.
	drive.Main(m, &program)
}

// slice has each kind of trouble once, shared out so that its evenings take about as long.
var slice = [][]trouble{
	{longOutage, handOver},
	{guestKilled, hostKilled, changeOfGame},
	{sshKilled, hostLeaves, guestLeaves, blink},
	{leftBehind, hostReplaced},
}

func TestEachTroubleOnce(t *testing.T) {
	if *length > 0 || testing.Short() {
		t.Skip("it is slow, or the soak is running in its place")
	}
	for i, troubles := range slice {
		seed := *firstSeed + uint64(i)
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			newEvening(t, seed).suffer(troubles, func(trouble) {})
		})
	}
}

func TestSoak(t *testing.T) {
	if *length == 0 {
		t.Skip("it needs -length")
	}
	var (
		mu       sync.Mutex
		next     = *firstSeed
		failed   []uint64
		survived = map[string]int{}
		running  sync.WaitGroup
	)
	locked := func(f func()) {
		mu.Lock()
		defer mu.Unlock()
		f()
	}
	began := time.Now()
	for range *atOnce {
		running.Go(func() {
			for skipped := false; time.Since(began) < *length && !skipped; {
				var seed uint64
				locked(func() { seed, next = next, next+1 })
				passed := t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
					defer func() { skipped = t.Skipped() }()
					e := newEvening(t, seed)
					e.suffer(e.deal(), func(tr trouble) { locked(func() { survived[tr.name]++ }) })
				})
				if !passed {
					locked(func() { failed = append(failed, seed) })
				}
			}
		})
	}
	running.Wait()
	t.Logf("seeds %d to %d in %v; %d failed: %v", *firstSeed, next-1, time.Since(began).Round(time.Second), len(failed), failed)
	for _, name := range slices.Sorted(maps.Keys(survived)) {
		t.Logf("%4d %s", survived[name], name)
	}
}
