package play

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Windows shows squares 10,10 to 47,30 of a board of 100 by 100.
func (boxView) Windows(*view.Context, *cell.Grid) []view.Window {
	return []view.Window{{
		Area: cell.Rect{X: 1, Y: 1, W: 77, H: 21}, Corner: cell.Rect{X: -19, Y: -9, W: 2, H: 1},
		Size: sim.Point{X: 100, Y: 100}, Player: sim.Point{X: 20, Y: 20},
	}}
}

func liveWatcher(f *frame.Frame) { f.Live = true }

func (r *rig) ping(from string, x, y int32) {
	r.frame(func(f *frame.Frame) { f.Pings = []frame.Ping{{From: from, At: sim.Point{X: x, Y: y}}} })
	r.next.Pings = nil
}

func TestASpectatorAimsAPingFromThePlayer(t *testing.T) {
	r := newRig(t, asSpectator, liveWatcher)
	r.shows("x ping", "? keys")
	r.press("x right right up", "")
	r.shows("◂here?", "Return show everybody")
	r.press("return", "ping {22 19}")
	r.hides("here?")
	r.press("x left esc", "")
	r.hides("Quit")
	r.press("x "+strings.Repeat("left down ", 30)+"return", "ping {10 30}")
}

func TestASpectatorIsToldWhyTheyCannotPing(t *testing.T) {
	for why, change := range map[string]func(*frame.Frame){
		"go live": func(f *frame.Frame) { f.Live = false },
	} {
		r := newRig(t, asSpectator, liveWatcher, change)
		r.press("x", "")
		r.shows(why)
	}
}

func TestAPingIsShownForAWhileAndOnlyOnItsLevel(t *testing.T) {
	r := newRig(t, asHost)
	r.ping("Cleo", 30, 15)
	if g := r.draw(); g.At(41, 6).Style&cell.Reverse == 0 || !strings.Contains(g.String(), "◂Cleo") {
		t.Errorf("the square is not marked:\n%s", g)
	}
	r.wait(pingLife)
	r.hides("Cleo")
	r.ping("Cleo", 30, 15)
	r.frame(func(f *frame.Frame) { f.Game = stillGame{status: sim.Status{Level: 2}} })
	r.hides("Cleo")
}

func TestALabelKeepsInTheWindowAndOffThePlayer(t *testing.T) {
	for at, want := range map[sim.Point]string{
		{X: 19, Y: 20}: "Cleo▸", {X: 0, Y: 20}: "│◂Cleo", {X: 99, Y: 99}: "▼Cleo▸", {X: 20, Y: 0}: "▲Cleo", {X: 47, Y: 12}: "Cleo▸",
	} {
		r := newRig(t, asGuest)
		r.ping("Cleo", at.X, at.Y)
		r.shows(want)
	}
}

func TestPingsOffTheBoardOrInAFloodAreDropped(t *testing.T) {
	r := newRig(t, asHost)
	for _, n := range []int32{-1, 100, math.MaxInt32, math.MinInt32} {
		r.ping("Cleo", n, n)
		r.hides("Cleo")
	}
	for i := range int32(20) {
		r.ping(fmt.Sprint("Fan", i/2), 30, 10+i)
	}
	if n := strings.Count(r.draw().String(), "Fan"); n != maxPings {
		t.Errorf("%d are shown", n)
	}
}

func TestAPlayerMutesPings(t *testing.T) {
	r := newRig(t, asGuest, watchedBy("Dan"))
	r.ping("Cleo", 12, 12)
	r.types("esc w m")
	r.shows("Unmute spectators' pings")
	r.types("esc")
	r.ping("Cleo", 12, 12)
	r.hides("Cleo")
	r.types("w m esc")
	r.ping("Cleo", 12, 12)
	r.shows("Cleo")
}

func TestEveryViewSaysWhereItDrewThePlayer(t *testing.T) {
	for _, c := range []struct {
		rules             sim.Rules
		difficulty, start string
		player            string
	}{
		{ogre.Rules(), "", "x", "@"}, {ogre.DeepsRules(), "hard", "return", "@"},
		{monsta.Rules(), "Novice", "", "O"}, {monsta.RulesB(), "Novice", "", "O"}, {wanderer.Rules(), "", "", "@"},
	} {
		game, _ := view.Find(realGames(), c.rules.Name)
		setup := sim.Setup{Game: c.rules.Name, Version: c.rules.Version, Seed: 1, Difficulty: c.difficulty}
		if c.rules.Levels != nil {
			setup.Levels = c.rules.Levels.Builtin()[:1]
		} else if c.rules.Name == "deeps" {
			setup.Levels = ogre.Rules().Levels.Builtin()[:1]
		}
		r := screentest.NewRig(t, game, c.rules, setup, 1)
		for range 4 {
			r.Step(2 * sim.TicksPerSecond)
			r.Type(c.start, 1)
		}
		for _, size := range [][2]int{{80, 24}, {171, 50}} {
			g := r.Draw(size[0], size[1], cell.ASCII)
			windows := r.View.(view.Board).Windows(&r.Context, g)
			if len(windows) != 1 {
				t.Fatalf("%s has %d windows:\n%s", game.Name, len(windows), g)
			}
			m := marker{g: g, Window: windows[0]}
			at := m.Square(m.Player)
			before := g.At(at.X, at.Y)
			m.mark(m.Player, "Cleo", pingInk)
			after := g.At(at.X, at.Y)
			if !strings.ContainsRune(c.player, after.Rune) || (before.Style^after.Style)&cell.Reverse == 0 || !strings.Contains(g.String(), "Cleo") {
				t.Errorf("%s marks %q at %v:\n%s", game.Name, after.Rune, at, g)
			}
		}
	}
}
