package ogreview

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

const second = sim.TicksPerSecond

// rig is the view on a real game.
type rig struct {
	*screentest.Rig
	t testing.TB
}

func playLevels(t testing.TB, players int, texts ...string) rig {
	t.Helper()
	setup := sim.Setup{Game: "ogre", Version: 1, Seed: 1}
	for _, text := range texts {
		setup.Levels = append(setup.Levels, sim.Level{Name: "test.txt", Text: text})
	}
	return rig{screentest.NewRig(t, Game(), ogre.Rules(), setup, players), t}
}

func levelText(energy int, rows ...string) string {
	return fmt.Sprintf("ogre level format: 1\nname: The Yard\nidea: Room to try things.\nenergy: %d\nmap:\n%s\n", energy, strings.Join(rows, "\n"))
}

// play starts a level with the given map.
func play(t testing.TB, players int, rows ...string) rig {
	t.Helper()
	return playLevels(t, players, levelText(150, rows...))
}

func sampler(t testing.TB) rig {
	t.Helper()
	text, err := os.ReadFile("testdata/sampler.txt")
	if err != nil {
		t.Fatal(err)
	}
	return playLevels(t, 1, string(text))
}

// field is a bare level of many screens, with both characters in its middle.
func field(t testing.TB, players int) rig {
	t.Helper()
	const w, h = 160, 80
	rows := make([]string, h)
	for y := range rows {
		rows[y] = "#" + strings.Repeat(".", w-2) + "#"
	}
	rows[0], rows[h-1] = strings.Repeat("#", w), strings.Repeat("#", w)
	rows[1] = "#X" + rows[1][2:]
	rows[h/2] = rows[h/2][:w/2] + "@" + rows[h/2][w/2+1:]
	rows[h/2+1] = rows[h/2+1][:w/2] + "&" + rows[h/2+1][w/2+1:]
	return play(t, players, rows...)
}

// overLAN makes the second seat somebody else's.
func (r rig) overLAN() rig {
	r.Names[1] = "Bob"
	r.Step(1)
	return r
}

// remote gives an input to the seat that is played elsewhere.
func (r rig) remote(in sim.Input) { r.Waiting[1] = append(r.Waiting[1], in) }

func (r rig) game() *ogre.Game { return r.Game.(*ogre.Game) }

func (r rig) at(who sim.Seat) sim.Point { return r.game().Character(who).At }

func (r rig) screen() *cell.Grid { return r.Draw(cell.MinWidth, cell.MinHeight, cell.UTF8) }

// watch runs the game and draws every frame, as the camera and the guide need.
func (r rig) watch(ticks int) *cell.Grid {
	g := r.screen()
	for range ticks {
		r.Step(1)
		g.Reset(r.Now)
		r.View.Draw(&r.Context, g)
	}
	return g
}

// until runs the game until the screen shows a text.
func (r rig) until(text string) *cell.Grid {
	r.t.Helper()
	for range 60 * second / 3 {
		if g := r.screen(); strings.Contains(g.String(), text) {
			return g
		}
		r.Step(3)
	}
	r.t.Fatalf("the screen never showed %q:\n%s", text, r.screen())
	return nil
}

func (r rig) shows(texts ...string) {
	r.t.Helper()
	screentest.Shows(r.t, r.screen(), texts...)
}

func (r rig) hides(text string) {
	r.t.Helper()
	if g := r.screen(); strings.Contains(g.String(), text) {
		r.t.Errorf("the screen shows %q:\n%s", text, g)
	}
}

func (r rig) send(k keys.Key, kind keys.Kind, ticks int) {
	r.Send(keys.Event{Key: k, Kind: kind})
	r.Step(ticks)
}

// find returns where a living character is drawn in the lair.
func find(g *cell.Grid, who sim.Seat) (at spot, ok bool) {
	for y := rowsAbove; y < g.H-rowsBelow; y++ {
		for x := range g.W {
			pair := string([]rune{g.At(x, y).Rune, g.At(x+1, y).Rune})
			for i := range len(heroGlyphs) * int(sim.Directions) {
				glyph := heroGlyphs[i/int(sim.Directions)][who][i%int(sim.Directions)]
				if pair == glyph.In(g.Charset) && g.At(x, y).Style == g.At(x+1, y).Style {
					return spot{x, y}, true
				}
			}
		}
	}
	return spot{}, false
}

// page returns the text of each page of help whose title begins like this.
func (r rig) page(title string) string {
	var text strings.Builder
	for _, page := range r.View.Help(&r.Context) {
		if strings.HasPrefix(page.Title, title) {
			for _, e := range page.Legend {
				text.WriteString(e.Glyph.ASCII + " " + e.Text + "\n")
			}
			text.WriteString(page.Text + "\n")
		}
	}
	return text.String()
}
