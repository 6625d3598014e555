package route

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// A hall is one node however many changers stand in it, yet a flood looks at each.
func TestTheLimitOnWorkHoldsInAHallFullOfChangers(t *testing.T) {
	rows := strings.Repeat("\n"+strings.Repeat(".(", 100)+"\n"+strings.Repeat(".", 200), 100)
	l, problems := level.Parse(sim.Level{Text: "ogre level format: 1\nmap:\n@&.#X#\n...###" + rows})
	if l == nil {
		t.Fatal(problems)
	}
	const allowed = 100_000
	s := NewSearch(l, Position{&l.Board, l.Starts})
	if verdict := s.Run(allowed); verdict != Searching {
		t.Fatalf("the verdict is %d already", verdict)
	}
	floods, edges := int(s.world.stamp), len(s.world.nodes[s.world.node(l.Starts[0])].edges)
	if floods*edges > 2*allowed*edgesPerWork {
		t.Errorf("%d units of work went on %d floods of %d edges each", allowed, floods, edges)
	}
}
