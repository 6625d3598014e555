package main

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

// slowLineBytes is a little over what a line of 19,200 baud carries in a second.
const slowLineBytes = 2000

// slowLine has a pair play on VT100s over the bad link, with ten random keys a second
// for 12 s. The figure is the mean of the bytes written to their two terminals.
func slowLine(b *bench) (lines []line, err error) {
	for _, game := range []struct {
		title, keys string
		args        []string
	}{
		{"Ogre's Lair", skirmishKeys, skirmish()},
		{"MONSTA", "8624", []string{"monsta", "--seed", "1", "--difficulty", "novice"}},
	} {
		rate, err := b.terminalBytes(game.args, game.keys)
		if err != nil {
			return lines, err
		}
		lines = append(lines, line{
			game.title + " on a VT100", fmt.Sprint("under ", slowLineBytes, " B/s"), fmt.Sprintf("%.0f B/s", rate), rate < slowLineBytes,
		})
	}
	return lines, nil
}

func (b *bench) terminalBytes(game []string, keys string) (perSecond float64, err error) {
	p, err := b.pair(bad.conditions, drive.Options{Terminal: "vt100"}, game)
	if err != nil {
		return 0, err
	}
	defer p.end()
	if err := p.settle(); err != nil {
		return 0, err
	}
	written := func() int { return len(p.players[0].Written()) + len(p.players[1].Written()) }
	began, before := time.Now(), written()
	err = mashKeys(p.players[:], keys, b.lasting(12*time.Second))
	return float64(written()-before) / time.Since(began).Seconds() / float64(len(p.players)), err
}
