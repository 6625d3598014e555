package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// spectators measures the players' pace and the host's CPU time over 20 s of random keys
// in Ogre's Lair, and again once 64 spectators have come. Each is a headless process on
// a host of its own, run under nice since it stands for another machine, and must end
// without a desync, having run the period's last tick a second later. Pace counts as unchanged if neither
// figure falls by more than 0.2 of a percentage point.
func spectators(b *bench) ([]line, error) {
	const crowd = 64
	p, err := b.party(duo+crowd, netns.Conditions{})
	if err != nil {
		return nil, err
	}
	defer p.end()
	if err := p.begin(traced, skirmish()); err != nil {
		return nil, err
	}
	if err := p.settle(); err != nil {
		return nil, err
	}
	var spans []span
	play := func() error {
		from, err := time.Now(), p.mash(b.lasting(20*time.Second))
		spans = append(spans, span{from, time.Now()})
		return err
	}
	cpuAlone, err := cpuShares(play, p.players[0])
	if err != nil {
		return nil, err
	}
	watchers, err := p.gather(crowd)
	if err != nil {
		return nil, err
	}
	cpu, err := cpuShares(play, append([]*drive.Process{p.players[0]}, watchers...)...)
	if err != nil {
		return nil, err
	}
	memory, err := peakResident(p.players[0])
	if err != nil {
		return nil, err
	}
	time.Sleep(time.Second) // Spectators are a little behind.
	reached, err := dismiss(watchers)
	if err != nil {
		return nil, err
	}
	traces, err := p.stop()
	if err != nil {
		return nil, err
	}
	var alone, watched paces
	alone.add(traces, spans[0])
	watched.add(traces, spans[1])
	last := len(traces[0].during(span{to: spans[1].to}))
	behind := time.Duration(max(0, last-slices.Min(reached))) * period
	followed := len(slices.DeleteFunc(reached, func(tick int) bool { return tick < last }))
	return []line{{
		"pace with 64 spectators", "unchanged",
		fmt.Sprintf("%v; with none, %v; %d followed to the end, the last %s short", watched, alone, followed, sec(behind)),
		followed == crowd && watched.asGoodAs(alone),
	}, {
		"the host with 64 spectators, drawing included", "under 10% of a core",
		fmt.Sprintf("%.1f%% of a core, %.1f MB; with none, %.1f%%", cpu[0], memory, cpuAlone[0]), cpu[0] < 10,
	}, aside("a headless spectator", fmt.Sprintf("median %.1f%% of a core", median(cpu[1:])))}, nil
}

func (p paces) asGoodAs(before paces) bool {
	return p.smooth() >= before.smooth()-0.2 && p.plain() >= before.plain()-0.2
}

// gather fills the machines after the players' with spectators.
func (p *party) gather(crowd int) (watchers []*drive.Process, err error) {
	for i := range crowd {
		watcher, err := p.start(duo+i, drive.Options{Nice: true}, "watch", p.Hosts[0].Addr.String(), "--name", fmt.Sprint("Fan", i+1))
		if err != nil {
			return nil, err
		}
		watchers = append(watchers, watcher)
		time.Sleep(30 * time.Millisecond)
	}
	err = p.players[0].Until("the whole crowd", func(picture string) bool {
		return drive.Shows(fmt.Sprint(crowd, " watching"))(picture) || drive.Shows(fmt.Sprint("+", crowd))(picture)
	})
	time.Sleep(warmUp)
	return watchers, err
}

// dismiss stops the spectators all at once, and returns the tick that each had reached.
func dismiss(watchers []*drive.Process) ([]int, error) {
	return atOnce(len(watchers), len(watchers), func(i int) (int, error) {
		if err := watchers[i].Stop(); err != nil {
			return 0, err
		}
		result, err := watchers[i].Result()
		return result.Tick, err
	})
}
