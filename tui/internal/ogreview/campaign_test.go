package ogreview

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// tour is two players pressing keys at random in a built-in level.
type tour struct {
	rig
	random *rand.Rand
}

func newTour(t testing.TB, level int) tour {
	t.Helper()
	return tour{playLevels(t, 2, ogre.Rules().Levels.Builtin()[level-1].Text), rand.New(rand.NewPCG(uint64(level), 0))}
}

func (t tour) run(ticks int) {
	choices := strings.Fields("up down left right / w a s d space")
	for range ticks {
		if t.Tick%15 == 0 {
			t.Type(choices[t.random.IntN(len(choices))], 0)
		}
		t.Step(1)
	}
}

func TestEveryLevelShowsWhoeverIsInPlay(t *testing.T) {
	levels := len(ogre.Rules().Levels.Builtin())
	for level := levels; level >= 1; level -= either(testing.Short(), 8, 1) {
		r := newTour(t, level)
		r.Slow = level%4 == 0
		g := cell.NewGrid(cell.MinWidth+level%3, cell.MinHeight+level%2, charsets[level%len(charsets)])
		for ; r.Tick < 40*second && r.game().Phase() == ogre.Exploring; r.run(23) {
			g.Reset(r.Now)
			r.View.Draw(&r.Context, g)
			for who := range sim.Seat(ogre.Pair) {
				alone := r.at(0).Distance(r.at(1)) > 1
				if _, ok := find(g, who); !ok && alone && r.game().Character(who).State == ogre.Alive {
					t.Fatalf("level %d, tick %d: character %d is not to be seen:\n%s", level, r.Tick, who, g)
				}
			}
		}
	}
}

// BenchmarkDraw is one picture from the middle of a level.
func BenchmarkDraw(b *testing.B) {
	for _, size := range []spot{{80, 24}, {200, 60}} {
		b.Run(fmt.Sprintf("%dx%d", size.x, size.y), func(b *testing.B) {
			r, g := newTour(b, 13), cell.NewGrid(size.x, size.y, cell.UTF8)
			r.run(20 * second)
			b.ReportAllocs()
			for b.Loop() {
				g.Reset(r.Now)
				r.View.Draw(&r.Context, g)
			}
		})
	}
}

// BenchmarkTurn goes from a key, through a tick of the rules, to a changed cell.
func BenchmarkTurn(b *testing.B) {
	r := play(b, 1, "#####", "#@#&#", "###X#", "#####")
	g := r.screen()
	at, _ := find(g, 0)
	turns := [...]struct {
		key  keys.Key
		head rune
	}{{keys.Up, '▲'}, {keys.Right, '►'}}
	for i := 0; b.Loop(); i++ {
		turn := turns[i%len(turns)]
		r.send(turn.key, keys.Press, 1)
		g.Reset(r.Now)
		if r.View.Draw(&r.Context, g); g.At(at.x+1, at.y).Rune != turn.head {
			b.Fatalf("the turn does not show:\n%s", g)
		}
	}
}
