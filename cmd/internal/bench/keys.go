package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// The targets for a key on its player's own screen, on any link or none.
const ownMedian, ownP99 = 5 * time.Millisecond, 20 * time.Millisecond

// link is a kind of network, and the targets on it.
type link struct {
	name       string
	conditions netns.Conditions
	// partner is the median for a key on the other player's screen.
	partner time.Duration
	// smooth and stalls are those of pace, or zero for no target.
	smooth, stalls float64
	// hostWatches makes guests of both players.
	hostWatches bool
}

// unseated is the same link and targets, with the host watching from a third machine.
func (l link) unseated() link {
	l.name, l.hostWatches = l.name+", host unseated", true
	return l
}

// seat starts a game of two on the link.
func (l link) seat(b *bench, game []string) (*party, error) {
	if l.hostWatches {
		return b.guests(l.conditions, traced, game)
	}
	return b.pair(l.conditions, traced, game)
}

var (
	clean = link{name: "a clean LAN", partner: 12 * time.Millisecond}
	wifi  = link{
		name: "Wi-Fi (2 to 30 ms round trip, 1% loss)", partner: 25 * time.Millisecond,
		conditions: netns.Conditions{Delay: 8 * time.Millisecond, Jitter: 7 * time.Millisecond, Loss: 0.01},
	}
	poor = link{
		name: "a poor link (50 ms round trip, 5% loss)", partner: 42 * time.Millisecond, smooth: 99.8, stalls: 2,
		conditions: netns.Conditions{Delay: 25 * time.Millisecond, Loss: 0.05},
	}
	bad = link{
		name: "a bad link (100 ms round trip, 20% loss)", partner: 72 * time.Millisecond, smooth: 99.5, stalls: 5,
		conditions: netns.Conditions{Delay: 50 * time.Millisecond, Loss: 0.2},
	}
)

// timings holds how long keys took to show: on their player's screen, then on the other.
type timings [2][]time.Duration

func (t *timings) add(more timings) {
	for screen := range t {
		t[screen] = append(t[screen], more[screen]...)
	}
}

func (t timings) String() string {
	text := fmt.Sprintf("own: median %s, p99 %s", ms(median(t[0])), ms(quantile(t[0], 0.99)))
	if len(t[1]) > 0 {
		text += fmt.Sprintf("; partner's: median %s, p99 %s", ms(median(t[1])), ms(quantile(t[1], 0.99)))
	}
	return fmt.Sprintf("%s; %d keys", text, len(t[0]))
}

// keys times keys for 11 s in each game: from just before the key is written to one
// player's terminal, until the bytes that change its cell have been read from that one,
// and from the other. The players take turns. The pause before each key is drawn evenly
// from a range of exactly three ticks, so that keys fall evenly within a tick. The link
// is as it is from before the guest dials. Pace comes from both players' traces of
// those same times, which begin after the warm-up.
func (l link) keys(b *bench) ([]line, error) {
	var seen sitting
	lines, err := b.timeEach("on "+l.name, l.partner, func(pr probe) (timings, error) {
		return seen.play(b, pr, l, b.lasting(11*time.Second))
	})
	if err != nil {
		return lines, err
	}
	pace := aside("pace on "+l.name, seen.String())
	if l.smooth > 0 {
		pace.target = fmt.Sprintf("smooth %v%%, at most %v stalls a minute", l.smooth, l.stalls)
		pace.met = seen.pace.smooth() >= l.smooth && seen.pace.stallsAMinute() <= l.stalls
	}
	return append(lines, pace), nil
}

// offline times keys as on a link, for 5 s in each game, with one player.
func offline(b *bench) ([]line, error) {
	return b.timeEach("offline", 0, func(pr probe) (timings, error) {
		player, err := b.program.Start(drawing, pr.game...)
		if err != nil {
			return timings{}, err
		}
		defer player.Kill()
		if err := pr.prepare(player); err != nil {
			return timings{}, err
		}
		took, _, err := pr.time(b.lasting(5*time.Second), player)
		return took, err
	})
}

// timeEach judges each game's medians, and then the p99 of all their keys together.
func (b *bench) timeEach(where string, partner time.Duration, measure func(probe) (timings, error)) (lines []line, err error) {
	probes, err := b.probes()
	if err != nil {
		return nil, err
	}
	target := "own: median " + ms(ownMedian)
	if partner > 0 {
		target += "; partner's: median " + ms(partner)
	}
	var all timings
	for _, pr := range probes {
		took, err := measure(pr)
		if err != nil {
			return lines, err
		}
		all.add(took)
		met := median(took[0]) <= ownMedian && (partner == 0 || median(took[1]) <= partner)
		lines = append(lines, line{pr.name + " " + where, target, took.String(), met})
	}
	return append(lines, line{"all those keys " + where, "own: p99 " + ms(ownP99), all.String(), quantile(all[0], 0.99) < ownP99}), nil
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
func (s *sitting) play(b *bench, pr probe, l link, length time.Duration) (took timings, err error) {
	for length > 0 {
		p, err := l.seat(b, pr.game)
		if err != nil {
			return took, err
		}
		more, played, err := s.game(p, pr, length)
		if p.end(); err != nil {
			return took, err
		}
		took.add(more)
		length -= played.length()
	}
	return took, nil
}

func (s *sitting) game(p *party, pr probe, length time.Duration) (took timings, played span, err error) {
	if err := p.settle(); err != nil {
		return took, played, err
	}
	if err := pr.prepare(p.players[:]...); err != nil {
		return took, played, err
	}
	if took, played, err = pr.time(length, p.players[:]...); err != nil {
		return took, played, err
	}
	time.Sleep(4 * period) // so that the last gap is not the game's end
	traces, err := p.stop()
	if err != nil {
		return took, played, err
	}
	s.games++
	s.pace.add(traces, played)
	s.warmUps.add(traces, span{to: played.from})
	for _, t := range traces {
		s.delays = append(s.delays, t.during(played).delays()...)
	}
	return took, played, nil
}

// time presses the keys of those players over and over, for so long or until the game
// is spoilt.
func (pr probe) time(length time.Duration, players ...*drive.Process) (took timings, played span, err error) {
	played.from = time.Now()
	for time.Since(played.from) < length && !pr.spoilt(players[0].Picture()) {
		for _, key := range pr.presses {
			if int(key.seat) >= len(players) {
				continue
			}
			// Five ticks is longer than MONSTA makes a player rest between moves.
			time.Sleep(5*period + rand.N(3*period))
			one, err := key.time(slices.Concat(players[key.seat:], players[:key.seat]))
			if err != nil {
				return took, played, err
			}
			took.add(one)
		}
	}
	if played.to = time.Now(); len(took[0]) == 0 {
		err = fmt.Errorf("the game was spoilt before %s could be timed", pr.name)
	}
	return took, played, err
}

// time presses the key at the first of the screens.
func (key press) time(screens []*drive.Process) (took timings, err error) {
	var waits []func() (time.Time, error)
	for _, screen := range screens {
		waits = append(waits, screen.Watch(fmt.Sprintf("the effect of player %d's key %q", key.seat+1, key.key), key.shown))
	}
	pressed := time.Now()
	if err := screens[0].Send(key.key); err != nil {
		return took, err
	}
	for screen, wait := range waits {
		shown, err := wait()
		if err != nil {
			return took, err
		}
		if shown.Before(pressed) {
			return took, errors.New("a key's effect was on the screen before it was pressed:\n" + screens[screen].Picture())
		}
		took[screen] = append(took[screen], shown.Sub(pressed))
	}
	return took, nil
}
