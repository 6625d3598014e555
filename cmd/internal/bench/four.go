package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
	"github.com/schloorp/schloorp/sim"
)

// quartet is a host and three guests, seated in that order.
type quartet struct {
	*party
	seated []*drive.Process
}

// fourLinks have the targets for a key on another guest's screen, and for the plain pace.
var fourLinks = []struct {
	link
	friend time.Duration
	pace   float64
}{{clean, 3 * time.Millisecond, 0}, {wifi, 16 * time.Millisecond, 0}, {bad, 56 * time.Millisecond, 99}}

const ownWithFour = 3 * time.Millisecond

// fourKeys times keys as link.keys does, for 20 s on each link, with four in the Deeps. The
// guests take turns, and each key is timed to its own screen and to the next guest's.
func fourKeys(b *bench) ([]line, error) { return b.timeFour("", nil) }

// fourBlocked is fourKeys with no route between any two guests, so that all goes by the host.
func fourBlocked(b *bench) ([]line, error) {
	return b.timeFour(", guests' links blocked", func(p *party) (err error) {
		for _, from := range p.Hosts[1:] {
			for _, to := range p.Hosts[1:] {
				if from != to {
					err = errors.Join(err, from.IP("route add blackhole "+to.Addr.String()))
				}
			}
		}
		return err
	})
}

func (b *bench) timeFour(how string, block func(*party) error) (lines []line, err error) {
	for _, l := range fourLinks {
		q, err := b.quartet(l.conditions, traced, block)
		if err != nil {
			return lines, err
		}
		took, worst, err := q.time(b.lasting(20 * time.Second))
		if q.end(); err != nil {
			return lines, err
		}
		row := line{
			"a guest's key, with four on " + l.name + how, "own: median " + ms(ownWithFour),
			fmt.Sprintf("%v; plain pace %.2f%%, smooth %.2f%%", took, worst.plain(), worst.smooth()), median(took[0]) < ownWithFour,
		}
		if block == nil {
			row.target += "; partner's: median " + ms(l.friend)
			row.met = row.met && median(took[1]) <= l.friend && worst.plain() >= l.pace
		}
		lines = append(lines, row)
	}
	return lines, nil
}

// quartet starts a run of the Deeps for four, and returns once it has warmed up.
func (b *bench) quartet(c netns.Conditions, o drive.Options, prepare func(*party) error) (_ *quartet, err error) {
	p, err := b.party(sim.MaxSeats, c)
	if err != nil {
		return nil, err
	}
	q := &quartet{party: p}
	if prepare != nil {
		err = prepare(p)
	}
	if err == nil {
		err = q.sit(o)
	}
	if err != nil {
		p.end()
		return nil, err
	}
	time.Sleep(warmUp)
	return q, nil
}

func (q *quartet) sit(o drive.Options) error {
	turn := deepsTurn()
	if err := q.host(o, append(turn.game, "--seats", "4")...); err != nil {
		return err
	}
	q.seated = []*drive.Process{q.players[0]}
	for i, name := range []string{"Bob", "Cy", "Di"} {
		guest, err := q.start(1+i, o, "join", "--name", name, q.Hosts[0].Addr.String())
		if err != nil {
			return err
		}
		q.seated = append(q.seated, guest)
		if err := q.players[0].Expect(name); err != nil {
			return err
		}
	}
	return turn.prepare(q.seated...)
}

// time has the guests turn to and fro, and returns the pace of the slowest of the four.
func (q *quartet) time(length time.Duration) (took timings, worst pace, err error) {
	guests, played := q.seated[1:], span{from: time.Now()}
	for round := 0; time.Since(played.from) < length; round++ {
		key, heads := "ws"[round%2:][:1], []string{upward, downward}[round%2]
		for i, mark := range "&34" {
			time.Sleep(5*period + rand.N(3*period))
			one, err := press{sim.Seat(1 + i), key, facing(mark, heads)}.time([]*drive.Process{guests[i], guests[(i+1)%len(guests)]})
			if err != nil {
				return took, worst, err
			}
			took.add(one)
		}
	}
	played.to = time.Now()
	worst, err = q.slowest(played)
	return took, worst, err
}

// slowest ends the game, and returns the worst of the four's paces over a span.
func (q *quartet) slowest(played span) (worst pace, err error) {
	time.Sleep(4 * period)
	for i, player := range slices.Backward(q.seated) {
		if err := player.Stop(); err != nil {
			return worst, err // That includes a desync.
		}
		t, err := traceOf(player)
		if err != nil {
			return worst, err
		}
		var own pace
		if own.add(t, played); i == len(q.seated)-1 || own.plain() < worst.plain() {
			worst = own
		}
	}
	return worst, nil
}

// fourFootprint is footprint for the host of four in the Deeps, over 20 s in which each
// presses ten random keys a second.
func fourFootprint(b *bench) ([]line, error) {
	q, err := b.quartet(netns.Conditions{}, drawing, nil)
	if err != nil {
		return nil, err
	}
	defer q.end()
	shares, err := cpuShares(func() error { return mashKeys(q.seated, "wwassddd ", b.lasting(20*time.Second)) }, q.seated[:2]...)
	if err != nil {
		return nil, err
	}
	memory, err := peakResident(q.seated[0])
	return []line{{
		"the host of four, drawing included", "12% of a core, 40 MB",
		fmt.Sprintf("%.1f%% of a core, %.1f MB; a guest %.1f%%", shares[0], memory, shares[1]), shares[0] < 12 && memory < 40,
	}}, err
}
