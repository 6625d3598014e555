package discovery

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// timeEach reports the median and the worst of the times that try returns.
func timeEach(b *testing.B, try func() time.Duration) {
	var times []time.Duration
	for b.Loop() {
		times = append(times, try())
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds(), "median-s")
	b.ReportMetric(times[len(times)-1].Seconds(), "worst-s")
}

// BenchmarkList times "schloorp list" from its start to its exit.
func BenchmarkList(b *testing.B) {
	_, host, guest := twoMachines(b)
	host.host("Ann")
	timeEach(b, func() time.Duration {
		start := time.Now()
		if games := guest.list(); len(games) != 1 {
			b.Fatal("the list is", games)
		}
		return time.Since(start)
	})
}

// BenchmarkLeaving times a game from its end to its leaving another machine's screen.
func BenchmarkLeaving(b *testing.B) {
	for name, end := range endings {
		b.Run(name, func(b *testing.B) {
			_, host, guest := twoMachines(b)
			browser := guest.browse()
			timeEach(b, func() time.Duration {
				game := host.host("Zelda")
				must(b, browser.Expect("Zelda"))
				time.Sleep(rand.N(time.Second)) // to any point between two questions
				gone, start := browser.Watch("the game to go", lacks("Zelda")), time.Now()
				must(b, end(game))
				at, err := gone()
				must(b, err)
				return at.Sub(start)
			})
		})
	}
}
