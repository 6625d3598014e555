package main

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/netns"
	"github.com/schloorp/schloorp/sim"
)

// joining times a bare "schloorp join", from starting the process to the first tick in
// its trace. Each try has a new LAN, so no cache is warm, and an open game of Ogre's
// Lair that has been waiting for 1 to 2 s. There are 10 tries on a clean LAN, of which
// the slowest is judged, and 50 on the bad link; in both, five LANs exist at a time.
func joining(b *bench) ([]line, error) {
	clean, tries, err := b.joins(netns.Conditions{}, b.times(10))
	if err != nil {
		return nil, err
	}
	lines := []line{{
		"from `join` to the first tick, clean LAN", "0.5 s", describeJoins(clean, tries),
		len(clean) == tries && slices.Max(clean) <= 500*time.Millisecond,
	}}
	lossy, tries, err := b.joins(bad.conditions(), b.times(50))
	if err != nil {
		return lines, err
	}
	return append(lines, line{
		"from `join` to the first tick at " + bad.String(), "median 3 s, and no try fails", describeJoins(lossy, tries),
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
	p, err := b.party(sim.Seats, c)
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

const hour = 3600 * sim.TicksPerSecond

// hourOld has two bots play an hour of Ogre's Lair flat out, through the campaign's
// levels over and over, and hosts the recording. It times a bare "schloorp join", from
// starting the process until that runs the hour's next tick. Then it times a bare
// "schloorp watch" of the running game, until that is within half a second of the host.
func hourOld(b *bench) ([]line, error) {
	p, err := b.party(sim.Seats+1, netns.Conditions{})
	if err != nil {
		return nil, err
	}
	defer p.end()
	recording, err := p.recordAnHour()
	if err != nil {
		return nil, err
	}
	if err := p.host(traced, "--resume", recording, "--bot"); err != nil {
		return nil, err
	}
	time.Sleep(time.Second)
	if err := p.join(traced, "--bot"); err != nil {
		return nil, err
	}
	if err := p.settle(); err != nil {
		return nil, err
	}
	watcher, err := p.start(sim.Seats, traced, "watch")
	if err != nil {
		return nil, err
	}
	if err := watcher.Expect("watching"); err != nil {
		return nil, err
	}
	time.Sleep(warmUp)
	if err := watcher.Stop(); err != nil {
		return nil, err
	}
	traces, err := p.stop()
	if err != nil {
		return nil, err
	}
	watched, err := traceOf(watcher)
	if err != nil {
		return nil, err
	}
	arrival := func(what string, t trace, began time.Time) line {
		at, ok := t.caughtUp(traces[0], hour, 500*time.Millisecond)
		if !ok {
			return line{what, "2 s", "never caught up", false}
		}
		return line{what, "2 s", sec(at.Sub(began)), at.Sub(began) <= 2*time.Second}
	}
	return []line{
		arrival("joining a game an hour old", traces[1], p.players[1].Began),
		arrival("watching a game an hour old", watched, watcher.Began),
	}, nil
}

func (p *party) recordAnHour() (recording string, err error) {
	const laps = 5 // The bots take well over a fifth of an hour for one.
	setup, err := games.Setup("ogre", 1)
	if err != nil {
		return "", err
	}
	levels, err := os.MkdirTemp(p.program.Dir, "levels")
	if err != nil {
		return "", err
	}
	// The last level would end the game.
	for i, level := range slices.Repeat(setup.Levels[:len(setup.Levels)-1], laps) {
		if err := os.WriteFile(filepath.Join(levels, fmt.Sprintf("%03d.txt", i)), []byte(level.Text), 0o644); err != nil {
			return "", err
		}
	}
	// A defeat ends a headless game too, so it may take a few seeds.
	for seed := range 10 {
		bots, err := p.start(0, headless, "ogre", "--levels", levels, "--players", "2", "--bot",
			"--seed", strconv.Itoa(seed+1), "--ticks", strconv.Itoa(hour), "--record", "hour")
		if err != nil {
			return "", err
		}
		if result, err := bots.Result(); err != nil || result.Tick == hour {
			return filepath.Join(bots.Home, "hour"), err
		}
	}
	return "", errors.New("the bots never lasted an hour")
}
