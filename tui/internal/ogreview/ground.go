package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// The floor is lighter than the dark, and in shadow beside it and under a wall.
const floorInk, shadowInk = cell.Soot, cell.Coal

// drawGround draws the tiles at the large size. Most of the picture is flat colour, which
// costs a terminal nothing as it scrolls.
func (v *lair) drawGround(s scene, p *pane) {
	first, last := p.squares()
	last.Y++ // What is tall reaches up from the row below.
	place := v.survey.scenery
	top, face, feature := art.Named("wall-top"), art.Named(place.name+"-face"), art.Named(place.name+"-feature")
	litter := [...]*art.Drawing{art.Named(place.name + "-litter"), art.Named(place.name + "-rubble")}
	for at := first; at.Y <= last.Y; at.Y++ {
		for at.X = first.X; at.X <= last.X; at.X++ {
			const featureOneIn, litterOneIn = 7, 23
			t, corner := s.tile(at), p.spotOf(at)
			switch {
			case t == tile.Void:
				if s.game.Delving() && s.unexplored(at) {
					p.paint(corner, art.Named("fog"), place.stone)
				}
			case t == tile.Wall && isStone(s.tile(at.Step(sim.Down))):
				p.paint(corner, top, place.stone)
			case t == tile.Wall:
				p.paint(corner, either(scatter(int(at.X), int(at.Y))%featureOneIn == 0, feature, face), place.stone)
			case t == tile.Floor:
				drawFloor(s, p, at)
				if n := scatter(int(at.X), int(at.Y)) % litterOneIn; n < len(litter) {
					p.paint(corner, litter[n], place.stone)
				}
			default:
				drawFloor(s, p, at)
				v.drawTile(s, p, t, at)
			}
		}
	}
}

func drawFloor(s scene, p *pane, at sim.Point) {
	corner := p.spotOf(at)
	p.fill(corner, p.w, p.h, ' ', cell.Plain.On(either(s.dusky(at), shadowInk, floorInk)))
	if s.game.Tile(at.Step(sim.Up)) == tile.Wall {
		p.fill(corner, p.w, 1, ' ', cell.Plain.On(shadowInk))
	}
}
