package ogreview

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/bot"
	"github.com/schloorp/schloorp/sim/ogre/floors"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/art/arttest"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/term"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// exploring starts a run for a party of first forms, with one of them at this keyboard.
func exploring(t testing.TB, heroes int, levels ...sim.Level) rig {
	t.Helper()
	setup := sim.Setup{Game: "deeps", Version: 2, Seed: 42, Levels: levels, Locked: 1<<32 - 1}
	r := rig{screentest.NewRig(t, Deeps(), ogre.DeepsRules(), setup, 1), t}
	copy(r.Names[:], []string{"Ann", "Bob", "Cy", "Dee"}[:heroes])
	r.Step(1)
	for seat := range heroes {
		r.order(1<<seat, ogre.Choose(seat), 1)
	}
	r.Step(tagTime + second)
	return r
}

func cavern(headers string, rows ...string) sim.Level {
	return sim.Level{Name: "cavern.txt", Text: "ogre level format: 3\n" + headers + "map:\n" + strings.Join(rows, "\n")}
}

// lairIn draws the lair alone, on a grid that it fills.
func (r rig) lairIn(g *cell.Grid) *pane {
	g.Reset(r.Now)
	v, ok := r.View.(*lair)
	if !ok {
		v = &r.View.(*deeps).lair
	}
	return &v.drawPanes(sceneOf(&r.Context), g, g.Bounds())[0]
}

// cellsOf returns the text of one square of a pane.
func cellsOf(p *pane, square sim.Point) (text string) {
	x, y := p.place(p.spotOf(square))
	for i := range p.w * p.h {
		text += string(p.grid.At(x+i%p.w, y+i/p.w).Rune)
	}
	return text
}

// withBots has the computer play every seat for a tick, each time that it is called.
func (r rig) withBots() (tick func()) {
	var bots []sim.Bot
	for seat := range r.game().InPlay().Each {
		bots = append(bots, bot.Perfect(seat, 1))
	}
	return func() {
		for seat, b := range bots {
			r.Waiting[seat] = append(r.Waiting[seat][:0], b.Next(r.Game, nil))
		}
		r.Step(1)
	}
}

func zoom(name string) view.Zoom { return view.Zoom(slices.Index(view.Zooms(), name)) }

func TestTheSizeFollowsTheWindowAndTheSetting(t *testing.T) {
	for _, c := range []struct {
		zoom    string
		w, h    int
		charset cell.Charset
		want    size
	}{
		{"auto", 80, 20, cell.UTF8, smallSquares}, {"auto", 120, 31, cell.UTF8, smallSquares}, {"auto", 144, 36, cell.UTF8, largeSquares},
		{"auto", 200, 35, cell.UTF8, smallSquares}, {"small", 200, 50, cell.UTF8, smallSquares}, {"large", 80, 20, cell.UTF8, largeSquares},
		{"large", 200, 50, cell.ASCII, smallSquares}, {"auto", 200, 50, cell.CJK, smallSquares},
	} {
		r := field(t, 1)
		if r.Zoom = zoom(c.zoom); r.lairIn(cell.NewGrid(c.w, c.h, c.charset)).size != c.want {
			t.Errorf("%+v: got the other size", c)
		}
	}
}

func TestEveryDrawingThatIsNamedExists(t *testing.T) {
	names := slices.Concat(shellDrawings[:], shieldDrawings[:], []string{unlockedLook.drawing.name})
	for o := wall; o < objects; o++ {
		for _, l := range o.looks() {
			names = append(names, l.drawing.name)
		}
	}
	for _, w := range append(ogre.Guardians(), ogre.TheOgre) {
		names = append(names, guardianLooks[w].drawing.name+moodDrawings[fierce], guardianLooks[w].drawing.name+moodDrawings[dazed])
	}
	for _, kind := range ogre.MonsterKinds() {
		names = append(names, monsterLooks[kind][0].drawing.name)
	}
	for _, region := range ogre.Regions() {
		for _, part := range [...]string{"-face", "-feature", "-litter", "-rubble"} {
			names = append(names, regionScenery[region.Key].name+part)
		}
	}
	// Some are named only where they are drawn, and that may be seldom.
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, call := range regexp.MustCompile(`\b(?:as|tinted|art\.Named)\((?:either\(.*?, )?"([a-z-]+)"(?:, "([a-z-]+)")?`).FindAllSubmatch(source, -1) {
			names = append(names, string(call[1]), cmp.Or(string(call[2]), string(call[1])))
		}
	}
	for _, name := range names {
		if art.Find(name) == nil {
			t.Errorf("there is no drawing called %q", name)
		}
	}
}

func TestAWalkGoesCellByCell(t *testing.T) {
	for key, cells := range map[string]spot{"right": {largeSquares.w, 0}, "up": {0, -largeSquares.h}} {
		r := field(t, 1)
		place := func() spot { return largeSquares.spotOfBody(sceneOf(&r.Context), r.game().Character(0).Body) }
		start := place()
		path := []spot{start}
		for r.Type(key, 0); path[len(path)-1] != start.plus(3*cells.x, 3*cells.y) && r.Tick < second; r.Step(1) {
			path = slices.Compact(append(path, place()))
		}
		if want := 1 + 3*abs(cells.x+cells.y); len(path) != want {
			t.Errorf("three squares %s go by %v, want %d places", key, path, want)
		}
	}
}

func TestAResizeLeavesNothingOfTheOtherSize(t *testing.T) {
	resized, steady := sampler(t), sampler(t)
	for _, r := range []rig{resized, steady} {
		r.Type("right", second)
	}
	for _, window := range []size{{80, 20}, {160, 49}, {143, 49}, {300, 90}, {81, 21}} {
		got, want := cell.NewGrid(window.w, window.h, cell.UTF8), cell.NewGrid(window.w, window.h, cell.UTF8)
		steady.View.(*lair).windows = windows{}
		resized.lairIn(got)
		if steady.lairIn(want); !slices.Equal(got.Cells(), want.Cells()) {
			t.Errorf("after a resize to %v the picture is\n%s\nand not\n%s", window, got, want)
		}
	}
}

func TestAPaneKeepsToItsArea(t *testing.T) {
	r := sampler(t)
	r.Zoom = zoom("large")
	g, area := cell.NewGrid(60, 30, cell.UTF8), cell.Rect{X: 7, Y: 5, W: 41, H: 13}
	r.View.(*lair).drawPanes(sceneOf(&r.Context), g, area)
	for i, c := range g.Cells() {
		if !area.Contains(i%g.W, i/g.W) && c != (cell.Cell{Rune: ' '}) {
			t.Fatalf("cell %d,%d is drawn on:\n%s", i%g.W, i/g.W, g)
		}
	}
}

func TestSpectatorsAreToldWhereLargeSquaresAre(t *testing.T) {
	r := field(t, 1)
	r.Step(titleTime)
	g := r.Draw(200, 55, cell.UTF8)
	square := r.View.(*lair).Windows(&r.Context, g)[0].Square(r.at(0))
	if square.W != largeSquares.w || square.H != largeSquares.h || g.At(square.X+1, square.Y+1).Rune != '@' {
		t.Errorf("the player is said to be in %v:\n%s", square, g)
	}
}

func TestTheDarkHidesTheSameInEveryWindow(t *testing.T) {
	r := exploring(t, 1, cavern("", corridor("@.$"+floor(20)+"aAX")...))
	for _, g := range []*cell.Grid{cell.NewGrid(80, 20, cell.UTF8), cell.NewGrid(140, 30, cell.ASCII), cell.NewGrid(300, 90, cell.UTF8)} {
		p := r.lairIn(g)
		if cellsOf(p, r.at(0).Add(sim.Point{X: 2})) == cellsOf(p, r.at(0).Add(sim.Point{X: 23})) || r.game().Tile(r.at(0).Add(sim.Point{X: 23})) != tile.Key {
			t.Fatalf("the gem is not shown, or the key is not where it was put:\n%s", g)
		}
		for x := range int32(27) {
			at := r.at(0).Add(sim.Point{X: x})
			shown := strings.Trim(cellsOf(p, at), " ░▒.") != ""
			if t0 := r.game().Tile(at); (t0.IsItem() || t0 == tile.Door || t0 == tile.TrapDoor) && shown != (t0 == tile.Gem) {
				t.Errorf("%c is drawn as %q in\n%s", t0, cellsOf(p, at), g)
			}
		}
	}
	for _, area := range []cell.Rect{{W: 60, H: 10}, {W: 20, H: 10}} {
		g := cell.NewGrid(area.W, area.H, cell.UTF8)
		if r.View.(*deeps).drawSmallMap(sceneOf(&r.Context), g, area); strings.ContainsAny(g.String(), "kD▼") || !strings.Contains(g.String(), "@") {
			t.Errorf("the map is\n%s", g)
		}
	}
}

// fight starts four against a guardian, in a hall with room for all that it does.
func fight(t testing.TB, w ogre.Guardian) rig {
	t.Helper()
	rows := slices.Repeat([]string{floor(21)}, 17)
	rows[8], rows[0] = "..@.......Z..........", "X"+floor(20)
	headers := "guardian: " + guardianLooks[w].drawing.name + "\n"
	if w == ogre.TheOgre {
		headers, rows[0], rows[8] = "", floor(21), "..@./.....Z.........."
	}
	return exploring(t, 4, cavern(headers, rows...))
}

func TestNothingLargeFlashesMoreThanThreeTimesASecond(t *testing.T) {
	// Large is four squares by four: a guardian, or a fiftieth of the smallest window.
	const side, perSecond, length = 4, 20, 6 * second
	meter := arttest.NewPhotometer(t)
	for w := range ogre.Guardian(len(guardianLooks)) {
		for _, name := range []string{"small", "large"} {
			r := fight(t, w)
			r.Zoom = zoom(name)
			g, tick, lights := cell.NewGrid(100, 40, cell.UTF8), r.withBots(), map[cell.Rect][]float64{}
			for end := r.Tick + length; r.Tick < end; {
				for range second / perSecond {
					tick()
				}
				p := r.lairIn(g)
				for y := 0; y < g.H; y += side * p.h / 2 {
					for x := 0; x < g.W && (p.large() || abs(y-g.H/2) < 12); x += side * p.w / 2 {
						area := cell.Rect{X: x, Y: y, W: side * p.w, H: side * p.h}
						lights[area] = append(lights[area], meter.Light(g, area))
					}
				}
			}
			if o, _ := r.game().Ogre(); o.Health == ogre.OgreHealth {
				t.Errorf("%v was never hurt", w)
			}
			for area, series := range lights {
				if n := arttest.Flashes(series, perSecond); n > arttest.MaxFlashes {
					t.Errorf("%v, %s: %v flashes %d times in a second", w, name, area, n)
				}
			}
		}
	}
}

// Bots play on real floors, which is where monsters wake and shoot from out of sight.
func TestWhatCanHurtShowsInTheDark(t *testing.T) {
	r := exploring(t, 2, floors.Run(3)...)
	g, tick, checked := cell.NewGrid(240, 100, cell.ASCII), r.withBots(), 0
	for r.Tick < 60*second && checked < 50 {
		tick()
		for _, m := range r.game().Monsters() {
			if r.game().Revealed(m.At) || m.Lag > 0 || r.Tick%10 != 0 || !m.Awake {
				continue
			}
			checked++
			if p := r.lairIn(g); strings.Trim(cellsOf(p, m.At), " .") == "" {
				t.Fatalf("the %v awake at %v is not shown:\n%s", m.Kind, m.At, g)
			}
		}
	}
	if checked == 0 {
		t.Error("no monster woke in the dark")
	}
	r = exploring(t, 1, cavern("", corridor("@"+floor(28)+"X")...))
	dark := r.at(0).Add(sim.Point{X: 24})
	p := r.lairIn(g)
	if markGround(sceneOf(&r.Context), p, dark, warningLook, true); r.game().Revealed(dark) || cellsOf(p, dark) != "xx" {
		t.Errorf("warned ground in the dark is %q", cellsOf(p, dark))
	}
}

func TestAPullIsShownByArrowsInwardsAndNotAsABlow(t *testing.T) {
	r := exploring(t, 1, court())
	s, z := sceneOf(&r.Context), &ogre.Zone{Kind: ogre.Field, At: sim.Point{X: 20, Y: 20}, Radius: 9}
	for way, want := range map[sim.Point]string{{X: -9}: ">>", {X: 9}: "<<", {Y: -9}: "vv", {Y: 9}: "^^"} {
		if l, shows := s.zoneLook(z, z.At.Add(way)); !shows || l.glyph.In(cell.ASCII) != want {
			t.Errorf("its edge at %v is %q, shown %v", way, l.glyph.In(cell.ASCII), shows)
		}
	}
	if _, shows := s.zoneLook(z, z.At.Add(sim.Point{X: 10})); shows {
		t.Error("it is shown beyond its reach")
	}
}

func TestThePanelExplainsWhatIsOnALevelAsFarAsThereIsRoom(t *testing.T) {
	r := play(t, 2, "##########", "#@&.....X#", "#t#......#", "##########")
	for _, window := range []size{{120, 35}, {200, 55}} {
		shown := r.Draw(window.w, window.h, cell.UTF8).String()
		if !strings.Contains(shown, "On this level") || !strings.Contains(shown, "Troll:") || strings.Contains(shown, "Rat:") {
			t.Errorf("at %v:\n%s", window, shown)
		}
	}
}

func TestThePanelNamesEachOfARegionsMonstersOnce(t *testing.T) {
	r := exploring(t, 1, floors.Run(6)...)
	if shown := r.Draw(200, 55, cell.UTF8).String(); strings.Count(shown, "Slime: ") != 1 {
		t.Error(shown)
	}
}

// BenchmarkDrawDeeps draws the whole screen as four bots play a floor. The game's time is left out.
func BenchmarkDrawDeeps(b *testing.B) {
	for _, window := range []size{{80, 24}, {120, 35}, {200, 55}} {
		b.Run(fmt.Sprintf("%dx%d", window.w, window.h), func(b *testing.B) {
			r := exploring(b, 4, floors.Run(3)...)
			tick, moments := r.withBots(), []sim.Game{}
			for range 30 * second {
				if tick(); r.Tick%10 == 0 {
					moments = append(moments, r.Game.Clone())
				}
			}
			g := cell.NewGrid(window.w, window.h, cell.UTF8)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				r.Game = moments[i%len(moments)]
				g.Reset(r.Now)
				r.View.Draw(&r.Context, g)
			}
		})
	}
}

func TestAShotStandsOutFromTheLavaThatItCrosses(t *testing.T) {
	r := exploring(t, 1, cavern("region: furnace\n", corridor("X@..,")...))
	at := r.at(0).Add(sim.Point{X: 3})
	p := r.lairIn(cell.NewGrid(80, 20, cell.UTF8))
	drawShot(sceneOf(&r.Context), p, &ogre.Shot{Position: ogre.Vector{X: sim.Whole(at.X), Y: sim.Whole(at.Y)}}, hostileShots[ogre.Bolt])
	seen := term.Appearance(p.grid.At(p.place(p.spotOf(at))), term.Colour, 256)
	if contrast := term.Contrast(seen.Ink, seen.Paper); seen.Rune != '•' || contrast < 3 {
		t.Errorf("the shot is %q, with a contrast of %.1f", seen.Rune, contrast)
	}
}
