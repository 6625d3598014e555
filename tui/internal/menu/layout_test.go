package menu

import (
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

// drawn returns the menu's picture in a window, with a demo that fills its area with its game's initial.
func drawn(d driven, w, h int) *cell.Grid {
	d.Demo = func(g *cell.Grid, area cell.Rect, game string) {
		if area.W < cell.MinWidth || area.H < cell.MinHeight || area.X+area.W > w || area.Y+area.H > h {
			panic(fmt.Sprintf("a demo of %+v in %dx%d", area, w, h))
		}
		g.Centered(area.Center(area.W, 1), "a demo of "+game, cell.Plain)
	}
	g := cell.NewGrid(w, h, cell.UTF8)
	d.Draw(g)
	return g
}

func sixGames(c *Catalog) {
	games := append(c.Games(), Game{Name: "deeps", Title: "The Deeps"}, Game{Name: "hunt", Title: "The Hunt"})
	c.Games = func() []Game { return games }
}

func TestGoldenScreensInLargeWindows(t *testing.T) {
	screentest.Golden(t, "title-120x35", drawn(open(t, newFake(), "down", sixGames), 120, 35))
	screentest.Golden(t, "title-200x55", drawn(open(t, newFake(), "down", sixGames), 200, 55))
	screentest.Golden(t, "book-120x35", drawn(open(t, newFake(), "y"), 120, 35))
}

func TestEveryPageIsWholeInAnyWindow(t *testing.T) {
	for script, texts := range map[string][]string{
		"": {"Ogre's Lair", "Today's run", "Quit", "Return choose"}, "w": {"All about it.", "Define keys"}, "l h": {"A saved game"},
		"r": {"Length", "12:30"}, "h": {"7 Jun 1988"}, "s": {"Keys", "settings.toml"}, "t": {"Sunday", "22950"}, "y right": {"8 to find"},
	} {
		d := open(t, newFake(), script, sixGames)
		for _, w := range []int{80, 81, 100, 119, 120, 146, 164, 165, 200, 300} {
			for _, h := range []int{24, 25, 26, 34, 35, 49, 50, 90} {
				screentest.Shows(t, drawn(d, w, h), texts...)
			}
		}
	}
}

func TestWhatEachRunOfClicksAsksFor(t *testing.T) {
	for clicks, want := range map[string]Choice{
		"Wanderer|With the computer":                                   Play{Game: "wanderer", Seating: withComputer, Start: 1},
		"MONSTB|ask me|Host on":                                        Play{Game: "monstb", Seating: hosting, Access: Anybody},
		"MONSTB|◂ ask me|Host on":                                      Play{Game: "monstb", Seating: hosting, Access: Nobody},
		"Replays|Game: any|Game: |12:30":                               Replay{File: "saved"},
		"High scores|▸  |Esc back|Settings|Keys|Watching":              DefineKeys{"watch"},
		"Your book|Monsters|8 to find|Esc back|Today's run|Play alone": Play{Game: "monsta", Seating: alone, Options: week.Play.Options},
		"Replays|d delete|12:30|y delete for good":                     Delete{IDs: []string{"1"}},
	} {
		for _, size := range [][2]int{{80, 24}, {200, 55}} {
			f := newFake()
			d := open(t, f, "")
			for text := range strings.SplitSeq(clicks, "|") {
				if g := drawn(d, size[0], size[1]); text != "12:30" || strings.Contains(g.String(), text) {
					screentest.Click(t, g, text, d.Key)
				}
			}
			wantAsked(t, f, spell(want))
		}
	}
}

func TestAReportLeavesTheMouseToTheTerminal(t *testing.T) {
	if !screentest.Draw(open(t, newFake(), "l")).WantsMouse() || screentest.Draw(open(t, newFake(), "l d")).WantsMouse() {
		t.Error("the list should have the mouse, and the report not")
	}
}

func TestAnOptionIsOfferedOnlyWhileItApplies(t *testing.T) {
	d := open(t, newFake(), "m u", func(c *Catalog) {
		c.Options = func(string) []Option {
			return []Option{
				{Name: "run", Key: 'r', Label: "Run", Values: []string{"new", "today's"}, Value: "new"},
				{Name: "rank", Key: 'u', Label: "Rank", Values: []string{"0", "1"}, Value: "0", Helps: map[string]string{"1": "More champions."}, Needs: map[string]string{"run": "new"}},
			}
		}
	})
	screentest.Shows(t, screentest.Draw(d), "Rank", "More champions.")
	if screentest.Type(d, "r"); strings.Contains(screentest.Draw(d).String(), "Rank") {
		t.Error("today's run is offered a rank")
	}
}

func TestATryThatWasLeftIsOfferedFirst(t *testing.T) {
	f, left := newFake(), week
	left.Save = "my try"
	open(t, f, "t return", func(c *Catalog) { c.Daily = func() (Daily, error) { return left, nil } })
	wantAsked(t, f, spell(Resume{File: "my try"}))
}
