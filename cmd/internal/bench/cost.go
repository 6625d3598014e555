package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/drive"
	"github.com/schloorp/schloorp/cmd/internal/netns"
	"github.com/schloorp/schloorp/sim"
)

// payload counts UDP payload at the switch, QUIC's own bytes included and mDNS aside,
// for the player who sends more: over 15 s of random keys in Ogre's Lair, and over 10 s
// that begin 2 s into a pause.
func payload(b *bench) ([]line, error) {
	p, err := b.pair(netns.Conditions{}, drawing, skirmish())
	if err != nil {
		return nil, err
	}
	defer p.end()
	if err := p.settle(); err != nil {
		return nil, err
	}
	playing, err := p.rate("playing", 3200, func() error { return p.mash(b.lasting(15 * time.Second)) })
	if err != nil {
		return nil, err
	}
	if err := errors.Join(p.players[0].Send("p"), p.players[1].Expect("paused the game")); err != nil {
		return nil, err
	}
	time.Sleep(2 * time.Second)
	paused, err := p.rate("paused", 300, idle(b.lasting(10*time.Second)))
	return []line{playing, paused}, err
}

func idle(length time.Duration) func() error {
	return func() error {
		time.Sleep(length)
		return nil
	}
}

func (p *party) rate(doing string, limit float64, job func() error) (line, error) {
	began, before := time.Now(), [sim.Seats]netns.Traffic{p.Hosts[0].Sent(), p.Hosts[1].Sent()}
	err := job()
	var bytes, packets float64
	for seat, was := range before {
		now, seconds := p.Hosts[seat].Sent(), time.Since(began).Seconds()
		if rate := float64(now.Bytes-was.Bytes) / seconds; rate > bytes {
			bytes, packets = rate, float64(now.Packets-was.Packets)/seconds
		}
	}
	return line{
		"UDP payload each way, clean LAN, " + doing, fmt.Sprintf("under %v B/s", limit),
		fmt.Sprintf("%.0f B/s in %.1f packets a second", bytes, packets), bytes < limit,
	}, err
}

// footprint reads user and system time, and peak resident memory, from /proc, for
// whichever player of Ogre's Lair uses more: over 20 s of random keys on the first
// level, and over 15 s of bots on a late one, where their thinking is counted too. Then
// it does so for 10 s at the title menu and in the waiting room.
func footprint(b *bench) ([]line, error) {
	cpu, memory, err := b.gameFootprint(func(p *party) error { return p.mash(b.lasting(20 * time.Second)) }, skirmish())
	if err != nil {
		return nil, err
	}
	const figures = "%.1f%% of a core, %.1f MB"
	lines := []line{{"a player's process, drawing included", "5% of a core, 40 MB", fmt.Sprintf(figures, cpu, memory), cpu <= 5 && memory <= 40}}

	cpu, memory, err = b.gameFootprint(func(*party) error { return idle(b.lasting(15 * time.Second))() },
		[]string{"ogre", "--seed", "1", "--level", "13"}, "--bot")
	if err != nil {
		return lines, err
	}
	lines = append(lines, aside("the same on level 13, with a bot thinking", fmt.Sprintf(figures, cpu, memory)))

	menus, err := b.menuFootprint()
	if err != nil {
		return lines, err
	}
	return append(lines, line{
		"in a menu", "near 0% of a core (under 0.5%)",
		fmt.Sprintf("%.1f%% at the title, %.1f%% in the waiting room", menus[0], menus[1]), slices.Max(menus) < 0.5,
	}), nil
}

func (b *bench) gameFootprint(play func(*party) error, game []string, both ...string) (cpu, memory float64, err error) {
	p, err := b.pair(netns.Conditions{}, drawing, game, both...)
	if err != nil {
		return 0, 0, err
	}
	defer p.end()
	if err := p.settle(); err != nil {
		return 0, 0, err
	}
	shares, err := cpuShares(func() error { return play(p) }, p.players[:]...)
	if err != nil {
		return 0, 0, err
	}
	hosts, hostErr := peakResident(p.players[0])
	guests, guestErr := peakResident(p.players[1])
	return slices.Max(shares), max(hosts, guests), errors.Join(hostErr, guestErr)
}

func (b *bench) menuFootprint() ([]float64, error) {
	p, err := b.party(2, netns.Conditions{})
	if err != nil {
		return nil, err
	}
	defer p.end()
	title, err := p.start(1, drawing)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(title.Expect("Wanderer"), p.host(drawing, "ogre")); err != nil {
		return nil, err
	}
	time.Sleep(warmUp)
	return cpuShares(idle(b.lasting(10*time.Second)), title, p.players[0])
}

// spectators measures the players' pace and the host's CPU time over 20 s of random keys
// in Ogre's Lair, and again once 64 spectators have come. Each is a headless process on
// a host of its own, run under nice since it stands for another machine, and must end
// without a desync, having followed to the end. Pace counts as unchanged if neither
// figure falls by more than 0.2 of a percentage point.
func spectators(b *bench) ([]line, error) {
	const crowd = 64
	p, err := b.party(sim.Seats+crowd, netns.Conditions{})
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
	cpu, err := cpuShares(play, p.players[0])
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
	followed := len(slices.DeleteFunc(reached, func(tick int) bool { return tick < last }))
	return []line{{
		"pace with 64 spectators", "unchanged", fmt.Sprintf("%v; with none, %v; %d followed to the end", watched, alone, followed),
		followed == crowd && watched.smooth() >= alone.smooth()-0.2 && watched.plain() >= alone.plain()-0.2,
	}, {
		"the host with 64 spectators, drawing included", "under 10% of a core",
		fmt.Sprintf("%.1f%% of a core, %.1f MB; with none, %.1f%%", cpu[0], memory, cpuAlone[0]), cpu[0] < 10,
	}}, nil
}

// gather fills the machines after the players' with spectators.
func (p *party) gather(crowd int) (watchers []*drive.Process, err error) {
	for i := range crowd {
		watcher, err := p.start(sim.Seats+i, drive.Options{Nice: true}, "watch", p.Hosts[0].Addr.String(), "--name", fmt.Sprint("Fan", i+1))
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
