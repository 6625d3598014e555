package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/netns"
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
	began, before := time.Now(), [duo]netns.Traffic{p.Hosts[0].Sent(), p.Hosts[1].Sent()}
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
