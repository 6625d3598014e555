package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/netns"
	"github.com/schloorp/schloorp/sim"
)

// cleanKeys times keys for 45 s in each of two games: from just before the key is
// written to one player's terminal, until the bytes that change its cell have been read
// from both. The players take turns. The pause before each key is drawn evenly from a
// range of exactly three ticks, so that keys fall evenly within a tick.
func cleanKeys(b *bench) ([]line, error) {
	var seen sitting
	lines, err := seen.playEach(b, netns.Conditions{}, 45*time.Second, func(key string, took []time.Duration) line {
		return line{
			"key to both screens, clean LAN: " + key, "median 15 ms, p99 30 ms", describeKeys(took),
			median(took) <= 15*time.Millisecond && quantile(took, 0.99) <= 30*time.Millisecond,
		}
	})
	if err != nil {
		return lines, err
	}
	return append(lines, aside("pace, clean LAN", seen.String())), nil
}

// playEach times keys for that long in each game, and has each game's times judged.
func (s *sitting) playEach(b *bench, link netns.Conditions, length time.Duration,
	judge func(key string, took []time.Duration) line,
) (lines []line, err error) {
	probes, err := b.probes()
	if err != nil {
		return nil, err
	}
	for _, pr := range probes {
		took, err := s.play(b, pr, link, b.lasting(length))
		if err != nil {
			return lines, err
		}
		lines = append(lines, judge(pr.name, took))
	}
	return lines, nil
}

func describeKeys(took []time.Duration) string {
	return fmt.Sprintf("median %s, p99 %s, of %d keys", ms(median(took)), ms(quantile(took, 0.99)), len(took))
}

// lossy is a link, and the targets on it.
type lossy struct {
	roundTrip      time.Duration
	lossPercent    float64
	smooth, stalls float64
	key            time.Duration
}

var (
	poor = lossy{roundTrip: 50 * time.Millisecond, lossPercent: 5, smooth: 99.8, stalls: 2, key: 65 * time.Millisecond}
	bad  = lossy{roundTrip: 100 * time.Millisecond, lossPercent: 20, smooth: 99.5, stalls: 5, key: 115 * time.Millisecond}
)

func (l lossy) String() string {
	return fmt.Sprintf("%d ms round trip and %v%% loss", l.roundTrip.Milliseconds(), l.lossPercent)
}

func (l lossy) conditions() netns.Conditions {
	return netns.Conditions{Delay: l.roundTrip / 2, Loss: l.lossPercent / 100}
}

// measure times keys as cleanKeys does, for a minute in each game, on a link that is
// lossy from before the guest dials. Pace comes from both players' traces of those same
// two minutes, which begin after the warm-up.
func (l lossy) measure(b *bench) ([]line, error) {
	var seen sitting
	lines, err := seen.playEach(b, l.conditions(), time.Minute, func(key string, took []time.Duration) line {
		return line{
			fmt.Sprintf("key to both screens at %v: %s", l, key), fmt.Sprintf("median %d ms", l.key.Milliseconds()),
			describeKeys(took), median(took) <= l.key,
		}
	})
	if err != nil {
		return lines, err
	}
	return append(lines, line{
		"pace at " + l.String(), fmt.Sprintf("smooth %v%%, at most %v stalls a minute", l.smooth, l.stalls),
		seen.String(), seen.pace.smooth() >= l.smooth && seen.pace.stallsAMinute() <= l.stalls,
	}), nil
}

// sitting gathers what the traces of some games say.
type sitting struct {
	pace, warmUps paces
	delays        []time.Duration
	games         int
}

func (s *sitting) String() string {
	return fmt.Sprintf("%v, over %.0f s; median input delay %s; %d more stalls in %d warm-ups",
		s.pace, s.pace[0].wall.Seconds(), ms(median(s.delays)), max(s.warmUps[0].stalls, s.warmUps[1].stalls), s.games)
}

// play times keys for so long, in as many games as that takes.
func (s *sitting) play(b *bench, pr probe, c netns.Conditions, length time.Duration) (took []time.Duration, err error) {
	for length > 0 {
		p, err := b.pair(c, traced, pr.game)
		if err != nil {
			return nil, err
		}
		more, played, err := s.game(p, pr, length)
		if p.end(); err != nil {
			return nil, err
		}
		took, length = append(took, more...), length-played.length()
	}
	return took, nil
}

func (s *sitting) game(p *party, pr probe, length time.Duration) (took []time.Duration, played span, err error) {
	if err := p.settle(); err != nil {
		return nil, played, err
	}
	played.from = time.Now()
	for time.Since(played.from) < length && !pr.spoilt(p.players[0].Picture()) {
		for _, key := range pr.presses {
			// Five ticks is longer than MONSTA makes a player rest between moves.
			time.Sleep(5*period + rand.N(3*period))
			latency, err := p.timeKey(key)
			if err != nil {
				return nil, played, err
			}
			took = append(took, latency)
		}
	}
	if played.to = time.Now(); len(took) == 0 {
		return nil, played, fmt.Errorf("the game was spoilt before %s could be timed", pr.name)
	}
	time.Sleep(4 * period) // so that the last gap is not the game's end
	traces, err := p.stop()
	if err != nil {
		return nil, played, err
	}
	s.games++
	s.pace.add(traces, played)
	s.warmUps.add(traces, span{to: played.from})
	for _, t := range traces {
		s.delays = append(s.delays, t.during(played).delays()...)
	}
	return took, played, nil
}

// timeKey returns how long a key took to show on the slower screen.
func (p *party) timeKey(key press) (worse time.Duration, err error) {
	var waits [sim.Seats]func() (time.Time, error)
	for seat, player := range p.players {
		waits[seat] = player.Watch(fmt.Sprintf("the effect of player %d's key %q", key.seat+1, key.key), key.shown)
	}
	pressed := time.Now()
	if err := p.players[key.seat].Send(key.key); err != nil {
		return 0, err
	}
	for _, wait := range waits {
		shown, err := wait()
		if err != nil {
			return 0, err
		}
		if shown.Before(pressed) {
			return 0, errors.New("a key's effect was on the screen before it was pressed:\n" + p.players[key.seat].Picture())
		}
		worse = max(worse, shown.Sub(pressed))
	}
	return worse, nil
}
