package lobby

import (
	"flag"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
)

var hours = flag.Float64("hours", 1, "hours of play for TestEveningsOfTrouble to simulate")

// evening is one seeded game in which everything goes wrong.
type evening struct {
	*world
	players  [sim.Seats]*node
	watchers []*node
}

func (e *evening) chance(oneIn int) bool { return e.rand.IntN(oneIn) == 0 }

func (e *evening) upTo(d time.Duration) time.Duration { return time.Duration(e.rand.Int64N(int64(d))) }

func (e *evening) weather() {
	e.delay, e.jitter, e.loss, e.duplicate, e.burst = 0, 0, 0, 0, 0
	if !e.chance(3) {
		e.delay, e.jitter = e.upTo(80*time.Millisecond), e.upTo(40*time.Millisecond)
		e.loss, e.duplicate, e.burst = e.rand.Float64()/5, e.rand.Float64()/10, e.rand.Float64()*0.8
	}
}

func (e *evening) join(cfg Config, to *node, watch bool) *node {
	n := e.call(cfg, to, watch)
	n.skew = time.Duration(e.rand.IntN(21) - 10)
	n.call.giveUpAt = n.clock() + callPatience
	return n
}

// together waits until both players are seated and the game is moving.
func (e *evening) together() {
	e.t.Helper()
	a, b := e.players[0], e.players[1]
	e.until("both are seated", time.Minute, func() bool {
		return a.partnerPresent(a.clock()) && b.partnerPresent(b.clock()) &&
			a.game.Session.Epoch(a.tick()).ID == b.game.Session.Epoch(b.tick()).ID
	})
	a.Command(sim.Resume)
	from := a.tick()
	e.until("the game moves", time.Minute, func() bool { return a.tick() > from+60 })
}

// trouble does one bad thing to a player, and sees it through.
func (e *evening) trouble() {
	seat := e.rand.IntN(sim.Seats)
	victim, other := e.players[seat], e.players[1-seat]
	// The other may lose patience part of the way through.
	endure := func(d time.Duration) {
		e.run(d / 2)
		if e.chance(2) {
			other.Start(other.clock())
		}
		e.run(d / 2)
	}
	switch e.rand.IntN(7) {
	case 0:
		victim.deaf, victim.mute = !e.chance(3), !e.chance(3)
		endure(e.upTo(25 * time.Second))
		victim.deaf, victim.mute = false, false
	case 1:
		victim.frozen = true
		endure(e.upTo(time.Minute))
		victim.frozen = false
	case 2, 3:
		if victim.dead = e.chance(2); !victim.dead {
			victim.Quit(victim.clock())
			victim.ends()
			e.run(time.Second)
			victim.dead = true
		}
		endure(e.upTo(20 * time.Second))
		e.players[seat] = e.join(Config{Name: victim.name, Keys: victim.keys}, other, false)
	case 4:
		victim.Command(sim.Pause)
		e.until("the pause arrives", time.Minute, func() bool {
			_, paused := other.game.Session.Machine().Paused()
			return paused
		})
		e.run(e.upTo(time.Minute))
	case 5:
		if len(e.watchers) < 2 {
			e.watchers = append(e.watchers, e.join(Config{Name: "Wes"}, victim, true))
		} else {
			e.watchers[0].dead, e.watchers = true, e.watchers[1:]
		}
	case 6:
		if len(e.watchers) > 0 {
			e.watchers[0].frozen = true
			e.run(e.upTo(30 * time.Second))
			e.watchers[0].frozen = false
		}
	}
	e.together()
}

// play returns how many ticks were played.
func (e *evening) play(length time.Duration) sim.Tick {
	e.players[0] = e.host(Config{Name: "Ann", Open: true})
	e.players[1] = e.join(Config{Name: "Bob"}, e.players[0], false)
	for e.together(); e.players[0].tick() < sim.Tick(length/time.Second)*sim.TicksPerSecond; {
		e.weather()
		e.trouble()
		e.run(5*time.Second + e.upTo(40*time.Second))
		for _, n := range append(e.players[:], e.watchers...) {
			if n.state >= closing {
				e.t.Fatalf("%s is out of the game:\n%s", n.name, e.world)
			}
		}
	}
	// The faults stop, and all must come to one state that has every input once.
	e.delay, e.jitter, e.loss, e.duplicate = 0, 0, 0, 0
	for _, n := range e.players {
		n.oneIn = 1
	}
	e.run(time.Second)
	for _, n := range e.players {
		n.oneIn = 0
	}
	e.run(5 * time.Second)
	e.agree(slices.Concat(e.players[:], e.watchers)...)
	g := e.players[0].counting()
	for _, n := range e.players {
		if g.slips > 0 || g.last[n.seat] != n.tally.count {
			e.t.Fatalf("%d slips; %s counted to %d and the game heard %d", g.slips, n.name, n.tally.count, g.last[n.seat])
		}
	}
	return e.players[0].tick()
}

// TestEveningsOfTrouble plays through burst loss, duplication, reordering, one-way
// cuts, clock skew, suspensions, crashes, and people coming and going. It requires
// no desync, no lost input and no deadlock.
func TestEveningsOfTrouble(t *testing.T) {
	const length = 15 * time.Minute
	seeds := uint64(*hours * float64(time.Hour/length))
	if testing.Short() {
		seeds = 1
	}
	var ticks atomic.Int64
	t.Cleanup(func() {
		t.Logf("%.1f hours of play, over %d seeds", float64(ticks.Load())/sim.TicksPerSecond/3600, seeds)
	})
	for seed := range seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			e := evening{world: newWorld(t, seed)}
			ticks.Add(int64(e.play(length)))
		})
	}
}
