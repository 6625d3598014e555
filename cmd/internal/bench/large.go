package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// The window in which the Deeps are drawn at the large size, and the targets there.
const (
	largeColumns, largeRows = 200, 55
	largeP99                = 16 * time.Millisecond
	largeShare              = 15
	// slowRead is how long the slow terminal takes over a byte: 20 kB a second.
	slowRead  = 50 * time.Microsecond
	largePace = 99
)

// roaming keeps the party on the move, and so its windows scrolling.
const roaming = "wwaassdd "

// largeSize has four play the Deeps on a clean LAN, each in a window of 200x55. Keys are
// timed as in fourKeys, for 20 s. Then in two more games of 20 s, all walk about on ten
// random keys a second: one for the CPU time of whoever takes most, and one for the pace
// while a guest's terminal reads 20 kB a second.
func largeSize(b *bench) (lines []line, err error) {
	for _, part := range []struct {
		drive.Options
		measure func(*quartet, time.Duration) (line, error)
	}{{traced, largeKeys}, {drawing, largeFootprint}, {traced, largeAndSlow}} {
		part.Columns, part.Rows = largeColumns, largeRows
		q, err := b.quartet(netns.Conditions{}, part.Options, nil)
		if err != nil {
			return lines, err
		}
		var l line
		if err = q.checkLarge(); err == nil {
			l, err = part.measure(q, b.lasting(20*time.Second))
		}
		if q.end(); err != nil {
			return lines, err
		}
		lines = append(lines, l)
	}
	return lines, nil
}

// checkLarge looks for the quarter blocks that drawings are made of. The small size has few.
func (q *quartet) checkLarge() error {
	const leastBlocks = 12
	for _, player := range q.seated {
		picture, blocks := player.Picture(), 0
		for _, quarter := range "▖▗▘▝▙▛▜▟" {
			blocks += strings.Count(picture, string(quarter))
		}
		if blocks < leastBlocks {
			return errors.New("this is not the large size:\n" + picture)
		}
	}
	return nil
}

// roam has everybody, who has been standing, walk about.
func (q *quartet) roam(length time.Duration) (err error) {
	for _, player := range q.seated {
		err = errors.Join(err, player.Send("z"))
	}
	return errors.Join(err, mashKeys(q.seated, roaming, length))
}

func largeKeys(q *quartet, length time.Duration) (line, error) {
	took, _, err := q.time(length)
	if err != nil {
		return line{}, err
	}
	return line{
		"a guest's key, with four at the large size", "own: median " + ms(ownMedian) + ", p99 " + ms(largeP99),
		took.String(), median(took[0]) < ownMedian && quantile(took[0], 0.99) < largeP99,
	}, nil
}

func largeFootprint(q *quartet, length time.Duration) (line, error) {
	before := len(q.seated[0].Written())
	shares, err := cpuShares(func() error { return q.roam(length) }, q.seated...)
	if err != nil {
		return line{}, err
	}
	rate := float64(len(q.seated[0].Written())-before) / length.Seconds() / 1000
	return line{
		"a player of four at the large size", fmt.Sprint("under ", largeShare, "% of a core"),
		fmt.Sprintf("at most %.1f%%; the host's terminal is sent %.0f kB/s", slices.Max(shares), rate), slices.Max(shares) < largeShare,
	}, nil
}

func largeAndSlow(q *quartet, length time.Duration) (line, error) {
	quick, slow := q.seated[0], q.seated[1]
	slow.Throttle(slowRead)
	quickBefore, slowBefore := len(quick.Written()), len(slow.Written())
	played := span{from: time.Now()}
	err := q.roam(length)
	played.to = time.Now()
	share := float64(len(slow.Written())-slowBefore) / float64(len(quick.Written())-quickBefore)
	// Its keys must still work, and its picture come right.
	if err = errors.Join(err, slow.Send("p"), quick.Expect("paused the game"), slow.Expect("Paused")); err != nil {
		return line{}, err
	}
	behind := time.Since(played.to)
	slow.Throttle(0)
	worst, err := q.slowest(played)
	return line{
		"the same, with one terminal that reads 20 kB/s", fmt.Sprint("plain pace ", largePace, "%"),
		fmt.Sprintf("plain pace %.2f%%, smooth %.2f%%; it took %.0f%% of the host's bytes, and showed its pause after %s",
			worst.plain(), worst.smooth(), 100*share, sec(behind)),
		worst.plain() >= largePace,
	}, err
}
