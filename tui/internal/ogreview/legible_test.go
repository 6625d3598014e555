package ogreview

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/art/arttest"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/term"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// easel draws specimens of one size, in one charset.
type easel struct {
	size
	charset cell.Charset
}

var easels = map[string]easel{
	"large": {largeSquares, cell.UTF8}, "small": {smallSquares, cell.UTF8}, "DEC": {smallSquares, cell.DEC}, "ASCII": {smallSquares, cell.ASCII},
}

// draw has paint draw on the middle square of three by three.
func (e easel) draw(name string, paint func(p *pane, at spot)) arttest.Specimen {
	g := cell.NewGrid(3*e.w, 3*e.h, e.charset)
	g.Fill(g.Bounds(), ' ', cell.Plain.On(either(e.large(), floorInk, cell.Plain)))
	paint(&pane{size: e.size, grid: g, area: g.Bounds()}, spot{e.w, e.h})
	return arttest.Specimen{Name: name, Picture: g}
}

func (e easel) looks(looks ...look) (all []arttest.Specimen) {
	for _, l := range looks {
		all = append(all, e.draw(l.drawing.name, func(p *pane, at spot) { p.show(at, l) }))
	}
	return all
}

// players returns each badge's specimens: every hero, facing each way.
func (e easel) players(t *testing.T) (all [party.Badges][]arttest.Specimen) {
	for _, r := range []rig{exploring(t, 4, court()), field(t, 2)} {
		for d := range sim.Directions {
			r.order(r.game().InPlay(), ogre.Face(d), 2)
			for who := range r.game().InPlay().Each {
				for badge := range all {
					r.Badges = view.Badges{1, 1, 1, 1}
					r.Badges[who] = uint8(badge)
					s, v := sceneOf(&r.Context), new(lair)
					name := fmt.Sprintf("the player %c, %s", s.Mark(who), heroLooks[s.game.Character(who).Hero].drawing)
					all[badge] = append(all[badge], e.draw(name, func(p *pane, at spot) {
						if p.large() {
							v.drawBody(s, p, who, at)
						}
						v.drawCharacter(s, p, who, at)
					}))
				}
			}
		}
	}
	return all
}

// harmful reports whether an object can hurt a hero, or breeds what does.
func harmful(o object) bool {
	return o >= rat && o <= theOgre || o >= lava && o <= engine && o != candle || o == burrow
}

// things returns every look that is not a player's, and every region's walls.
func (e easel) things() (dangers, harmless []arttest.Specimen) {
	for o := wall + 1; o < objects; o++ {
		looks := slices.DeleteFunc(o.looks(), func(l look) bool { return l.mark == ogreLook.mark })
		for i := range looks {
			if looks[i].style.Ink() == cell.Plain { // It is a hero's.
				looks[i].style |= cell.FirstPlayer
			}
		}
		if harmful(o) {
			dangers = append(dangers, e.looks(looks...)...)
		} else {
			harmless = append(harmless, e.looks(looks...)...)
		}
	}
	for _, l := range monsterLooks {
		if !e.large() {
			dangers = append(dangers, e.looks(l[1])...)
		}
	}
	dangers = slices.Concat(dangers, e.looks(hostileShots[ogre.Bolt:]...), e.looks(sporeLook))
	harmless = append(harmless, e.draw("the floor", func(*pane, spot) {}))
	for _, shots := range heroShots {
		for _, l := range shots {
			l.style = cell.FirstPlayer
			harmless = append(harmless, e.looks(l)...)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(regionScenery)) {
		place := regionScenery[key]
		top := look{glyph: tileLooks[tile.Wall].glyph, style: place.stone.Main}
		if e.large() {
			harmless = append(harmless, e.draw("a wall's top", func(p *pane, at spot) { p.paint(at, art.Named("wall-top"), place.stone) }))
		}
		harmless = append(harmless, e.draw("a wall of the "+key, func(p *pane, at spot) {
			switch {
			case p.large():
				p.paint(at, art.Named(place.name+"-face"), place.stone)
			case e.charset == cell.UTF8:
				p.glyph(at, place.face, cell.Black.On(place.stone.Main))
			default:
				p.show(at, top)
			}
		}))
	}
	return dangers, harmless
}

func TestPlayersDifferFromAllElse(t *testing.T) {
	for name, e := range easels {
		t.Run(name, func(t *testing.T) {
			players := e.players(t)
			arttest.Apart(t, slices.Concat(players[:]...), slices.Concat(e.things()))
		})
	}
}

func TestTheFirstFourPlayersColoursDiffer(t *testing.T) {
	var swatches []arttest.Specimen
	for _, badge := range view.AllBadges[:sim.MaxSeats] {
		swatch := easels["small"].looks(look{glyph: plain("██"), style: badge.Style, drawing: as(string(badge.Mark))})
		arttest.Judge(t, swatch, swatches, func(v arttest.Viewer, d arttest.Difference) bool {
			// Of the 16 colours, too few are left for those who can't tell red from green.
			return v.Theme != term.Colour || v.Colours < 256 && v.Vision != arttest.Normal || d.Colour >= arttest.MinColour
		})
		swatches = append(swatches, swatch...)
	}
}

// Two players may be the same hero, on a screen with no colours. Then they have only their marks.
func TestPlayersDifferFromEachOther(t *testing.T) {
	for name, e := range easels {
		t.Run(name, func(t *testing.T) {
			players := e.players(t)
			for badge := 1; badge < len(players); badge++ {
				arttest.Judge(t, players[badge], slices.Concat(players[:badge]...), func(_ arttest.Viewer, d arttest.Difference) bool {
					return d.Plain() || d.Sharpest >= arttest.MinShape
				})
			}
		})
	}
}

func TestWhatHarmsDiffersFromWhatDoesNot(t *testing.T) {
	for name, e := range easels {
		t.Run(name, func(t *testing.T) {
			dangers, harmless := e.things()
			arttest.Apart(t, dangers, harmless)
			arttest.Apart(t, e.looks(tileLooks[tile.Pool]), []arttest.Specimen{e.draw("the floor", func(*pane, spot) {})})
		})
	}
}

func TestTheHeroesHaveShapesOfTheirOwn(t *testing.T) {
	var heroes []arttest.Specimen
	for _, l := range heroLooks[ogre.Warden:] {
		hero := easels["large"].looks(look{style: cell.FirstPlayer, drawing: as(l.drawing)})
		arttest.Apart(t, hero, heroes)
		heroes = append(heroes, hero...)
	}
}

func TestEachMonsterHasAShapeOfItsOwn(t *testing.T) {
	var monsters []arttest.Specimen
	for _, l := range monsterLooks {
		l[0].style = cell.Red
		monster := easels["large"].looks(l[0])
		arttest.Apart(t, monster, monsters)
		monsters = append(monsters, monster...)
	}
}
