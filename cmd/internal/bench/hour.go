package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
	"github.com/schloorp/schloorp/sim"
)

const hour = 3600 * sim.TicksPerSecond

// hourOld has two bots play an hour of Ogre's Lair flat out, through the campaign's
// levels over and over, and hosts the recording. It times a bare "schloorp join", from
// starting the process until that runs the hour's next tick. Then it times a bare
// "schloorp watch" of the running game, until that is within half a second of the host.
func hourOld(b *bench) ([]line, error) {
	p, err := b.party(duo+1, netns.Conditions{})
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
	watcher, err := p.start(duo, traced, "watch")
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
