package wanderer

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestAnObstacleIsToldOnTheMoveThatMakesIt(t *testing.T) {
	for _, c := range []struct {
		name, picture, limit, keys string
		want                       Obstacle
	}{
		{"a blast takes a diamond", "###O#### @..:...X ###.#### ###B*###", "", "llll", DiamondDestroyed},
		{"a blast takes the exit", "###O## @..:.. ###.## ###BX#", "", "llll", ExitDestroyed},
		{"a teleport leads nowhere near the exit", "@T#A#X", "", "", ExitCutOff},
		{"a boulder drops into a pit", "#O## @:.X #.## #*##", "", "ll", DiamondCutOff},
		{"a balloon rises into a chimney", "#*## #.## @:.X #^##", "", "ll", DiamondCutOff},
		{"one of two can't leave", "X@#&", "", "", ExitCutOff},
		{"a cage has no monster", "@.+X ....", "", "", CageLeftEmpty},
		{"moves run short", ".@**X", "4", "hl", TooFewMoves},
		{"a capsule is left", "C.@**X", "3", "h", 0},
		{"a bomb may yet open the way", "@O.## ##B=X", "", "", 0},
		{"an arrow may yet pop the balloon", "#@### >:^*X", "", "", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := gameOf(t, levelOf(c.picture, c.limit))
			for _, key := range c.keys {
				if obstacle, _ := g.Obstacle(); obstacle != 0 && c.want != DiamondDestroyed && c.want != ExitDestroyed {
					t.Fatalf("obstacle %d is told too soon", obstacle)
				}
				press(g, string(key), false)
			}
			obstacle, _ := g.Obstacle()
			equal(t, "obstacle", obstacle, c.want)
		})
	}
}

// Small random rooms are played at random, and searched through wherever an
// obstacle is told.
func TestNoPositionWithAnObstacleCanBeWon(t *testing.T) {
	const tiles, width, height = `......:::**OOOO<>^^/\##=!B~TAMS+`, 5, 4
	r, proved := sim.NewRand(16), 0
	for range 1500 {
		room := make([]byte, width*height)
		for i := range room {
			room[i] = tiles[r.Below(int32(len(tiles)))]
		}
		room[r.Below(width*height)] = Exit
		if r.Below(5) == 0 {
			room[r.Below(width*height)] = Partner
		}
		room[r.Below(width*height)] = Player
		var rows []string
		for y := range height {
			rows = append(rows, string(room[y*width:][:width]))
		}
		g := gameOf(t, levelOf(strings.Join(rows, " "), ""))
		for range r.Below(8) {
			g.Step(sim.Inputs{Up + sim.Input(r.Below(5)), sim.Absent})
		}
		if obstacle, _ := g.Obstacle(); obstacle != 0 {
			won, sure := canWin(g.now.clone(), 150)
			if won {
				t.Fatalf("obstacle %d is told of %q after %q, which can be won", obstacle, rows, g.Moves())
			}
			if sure {
				proved++
			}
		}
	}
	if proved < 300 {
		t.Errorf("only %d obstacles were put to the proof", proved)
	}
}

func BenchmarkObstacle(b *testing.B) {
	screens := builtin()
	g := gameOf(b, screens[len(screens)-1])
	for b.Loop() {
		g.Obstacle()
	}
}
