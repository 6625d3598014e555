package ogre

import (
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

func BenchmarkReplayCampaign(b *testing.B) { benchmarkReplay(b, Rules(), campaign(), 2, 1) }

func BenchmarkReplayDeeps(b *testing.B) {
	benchmarkReplay(b, DeepsRules(), sim.Setup{Version: deepsVersion, Seed: 1, Levels: floors.Run(1)}, 4, 2, 1)
}

func benchmarkReplay(b *testing.B, rules sim.Rules, setup sim.Setup, parties ...int) {
	for _, seats := range parties {
		played := startBy(b, rules, setup)
		log := playOut(played, seats)
		equal(b, "the outcome", played.Status().Outcome, sim.Won)
		b.Run(fmt.Sprint("players=", seats), func(b *testing.B) {
			for b.Loop() {
				g := startBy(b, rules, setup)
				for _, in := range log {
					g.Step(in)
				}
				equal(b, "the end", g.Status(), played.Status())
			}
			b.ReportMetric(float64(b.N*len(log))/b.Elapsed().Seconds(), "ticks/s")
		})
	}
}

// siege is a hall of monsters, all in range of the scent of two characters who
// run round in it with fire on. Nobody dies, so every tick has the whole crowd.
type siege struct{ *Game }

func newSiege(tb testing.TB, monsters int) siege {
	tb.Helper()
	const side = 30
	cells, r := []byte(floor(side*side)), sim.NewRand(1)
	cells[side*side/2+side/2], cells[side*side/2+side/2+1] = '@', '&'
	for marks := "*UMY" + strings.Repeat("rrrts", monsters/5); marks != ""; {
		if i := r.Below(side * side); cells[i] == '.' {
			cells[i], marks = marks[0], marks[1:]
		}
	}
	var rows []string
	for y := range side {
		rows = append(rows, string(cells[y*side:][:side]))
	}
	s := siege{start(tb, sim.Setup{Version: version, Levels: []sim.Level{file(strings.Join(rows, " "))}})}
	for i := range s.monsters {
		s.monsters[i].health, s.monsters[i].Awake = 1<<30, true
	}
	s.Step(sim.Inputs{AutoFire, AutoFire})
	for range 20 * second {
		s.tick()
	}
	return s
}

func (s siege) tick() {
	s.chars[0].Energy, s.chars[1].Energy = MaxEnergy, MaxEnergy
	way := sim.Direction(s.clock / second)
	s.Step(sim.Inputs{Hold(way), Hold(way.Turn(2))})
}

// The built-in levels have up to about 40 monsters alive at once.
func BenchmarkTick(b *testing.B) {
	for _, monsters := range []int{40, 400} {
		b.Run(fmt.Sprint("monsters=", monsters), func(b *testing.B) {
			s := newSiege(b, monsters)
			b.ReportAllocs()
			for b.Loop() {
				s.tick()
			}
		})
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	s := newSiege(t, 40)
	equal(t, "allocations in ten seconds", testing.AllocsPerRun(1, func() {
		for range 10 * second {
			s.tick()
		}
	}), 0)
}
