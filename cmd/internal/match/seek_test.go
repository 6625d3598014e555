package match

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// tireless is two bots who start again whenever they have won or lost.
type tireless struct{ seats }

func (s *tireless) Input(seat sim.Seat, g sim.Game, inFlight []sim.Input) sim.Input {
	if g.Status().Outcome != sim.Playing {
		return ogre.Retry
	}
	return s.seats.Input(seat, g, inFlight)
}

// BenchmarkSeek moves about in ten hours of Ogre's Lair.
func BenchmarkSeek(b *testing.B) {
	const length = 10 * 3600 * sim.TicksPerSecond
	game := unpacked(b, setupOf(b, "ogre"))
	s, bots := game.Session, &tireless{seats{game: game, seating: sim.Seating{sim.Computer, sim.Computer}}}
	succeed(b, s.Host(0, 1, 2, lockstep.Players{{Occupied: true}, {Occupied: true}}))
	for s.Length() < length {
		s.Step(s.Wake(), bots)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for name, next := range map[string]func(*lockstep.Playback) sim.Tick{
		"step back": func(p *lockstep.Playback) sim.Tick { return (p.Machine().Tick() + length - 1) % length },
		"anywhere":  func(*lockstep.Playback) sim.Tick { return sim.Tick(random.IntN(length)) },
	} {
		b.Run(name, func(b *testing.B) {
			p := s.Playback(0, length/2)
			var slowest time.Duration
			for b.Loop() {
				began := time.Now()
				p.Seek(0, next(p))
				slowest = max(slowest, time.Since(began))
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-held")
		})
	}
}
