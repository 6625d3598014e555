package tui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/menu"
)

func TestADemoRunsWhileSomebodyIsThereAndBlinkingIsOn(t *testing.T) {
	for blink, want := range map[bool]sim.Tick{true: 60, false: 0} {
		synctest.Test(t, func(t *testing.T) {
			ds := demos{t: &Terminal{settings: Settings{Blink: blink}}, all: map[string]*demo{}, start: func(name string) (menu.Demo, error) {
				rules := monsta.Rules()
				setup := sim.Setup{Game: name, Version: rules.Version, Seed: 1, Seats: 1, Difficulty: "Expert"}
				game, err := rules.New(setup)
				return menu.Demo{Setup: &setup, Game: game, Bots: []sim.Bot{rules.NewBot(0, 1)}}, err
			}}
			g := cell.NewGrid(100, 30, cell.UTF8)
			ticksIn := func(from time.Duration) sim.Tick {
				var first sim.Tick
				for now := from; now <= from+time.Second; now += demoStride {
					g.Reset(now)
					if ds.draw(g, cell.Rect{X: 10, Y: 3, W: 80, H: 24}, "monsta"); now == from {
						synctest.Wait()
						ds.draw(g, cell.Rect{X: 10, Y: 3, W: 80, H: 24}, "monsta")
						first = ds.all["monsta"].frame.Tick
					}
				}
				return ds.all["monsta"].frame.Tick - first
			}
			if got := ticksIn(time.Second); got != want || strings.TrimSpace(g.String()) == "" {
				t.Errorf("with blinking %t, a second is %d ticks of\n%s", blink, got, g)
			}
			if _, redraws := g.NextRedraw(); redraws != blink || ticksIn(demoTime) != 0 {
				t.Errorf("with blinking %t, it goes on with nobody there", blink)
			}
		})
	}
}
