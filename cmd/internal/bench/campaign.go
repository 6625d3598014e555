package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// campaign has two headless bots play all of Ogre's Lair in real time over a clean LAN,
// and samples the resident memory of the larger each second. Memory is flat if the
// median of the last quarter is within 3 MB of the second's; the first is left out, as
// the heap is still finding its size. A -length under 1 stops the game at that share of
// half an hour.
func campaign(b *bench) ([]line, error) {
	const recording = "campaign"
	both, whole := []string{"--bot", "--record", recording}, b.length >= 1
	if !whole {
		both = append(both, "--ticks", strconv.Itoa(b.times(hour/2)))
	}
	p, err := b.pair(netns.Conditions{}, headless, []string{"ogre", "--seed", "1"}, both...)
	if err != nil {
		return nil, err
	}
	defer p.end()
	memory, err := p.sampleMemory(3 * time.Hour)
	if err != nil {
		return nil, err
	}
	hosts, hostErr := p.players[0].Result()
	guests, guestErr := p.players[1].Result()
	file, err := os.Stat(filepath.Join(p.players[0].Home, recording))
	if err = errors.Join(hostErr, guestErr, err); err != nil {
		return nil, err
	}
	if len(memory) < 4 {
		return nil, errors.New("the game ended as it began")
	}
	q, target := quarters(memory), "won, on equal checksums"
	if !whole {
		target = "equal checksums"
	}
	return []line{{
		"a bot campaign between two hosts", target, describeEnd(hosts) + " and " + describeEnd(guests),
		hosts == guests && (hosts.Outcome == "won" || !whole),
	}, {
		"memory over that campaign", "flat apart from the log",
		fmt.Sprintf("%.1f, %.1f, %.1f and %.1f MB by quarters, at most %.1f MB; the recording is %d kB",
			q[0], q[1], q[2], q[3], slices.Max(memory), file.Size()/1000),
		q[3]-q[1] <= 3,
	}}, nil
}

func describeEnd(r drive.Result) string {
	return fmt.Sprintf("%s on level %d at tick %d (%s)", r.Outcome, r.Level, r.Tick, r.Checksum)
}

// sampleMemory goes on until either player has ended.
func (p *party) sampleMemory(limit time.Duration) (samples []float64, err error) {
	for began := time.Now(); time.Since(began) < limit; time.Sleep(time.Second) {
		hosts, hostErr := resident(p.players[0])
		guests, guestErr := resident(p.players[1])
		if hostErr != nil || guestErr != nil {
			return samples, nil // A process that has ended has no memory.
		}
		if samples = append(samples, max(hosts, guests)); len(samples)%300 == 0 {
			log.Printf("bench: after %d minutes, %.1f and %.1f MB", len(samples)/60, hosts, guests)
		}
	}
	return nil, fmt.Errorf("the bots are still playing after %v", limit)
}

// quarters returns the median of each quarter of four or more samples.
func quarters(samples []float64) (medians [4]float64) {
	for i := range medians {
		medians[i] = median(samples[i*len(samples)/4 : (i+1)*len(samples)/4])
	}
	return medians
}
