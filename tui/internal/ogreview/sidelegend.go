package ogreview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// sideLegend explains what there is to meet, for a panel with room to spare. Each thing is shown as the lair draws it.
func (s scene) sideLegend(width int, charset cell.Charset, large bool) []passage {
	title, things, w := s.toMeet()
	if len(things) == 0 {
		return nil
	}
	indent := 0
	for _, o := range things {
		if d := o.portrait(); d != nil {
			indent = max(indent, d.W+1)
		}
	}
	notes := []passage{{vital, []row{heading(title, sectionStyle)}}}
	for _, o := range things {
		l, says := o.looks()[0], append([]span{{catalogue[o].name + ": ", cell.White}}, words(s.lore(o), cell.Hint)...)
		switch d := o.portrait(); {
		case !large:
			notes = append(notes, passage{w, flow(width, squareWidth+1, append([]span{{l.glyph.In(charset), l.style}, {text: " "}}, says...)...)})
		case d != nil:
			text := flow(width-indent, 0, says...)
			notes = append(notes, passage{w, append([]row{{}}, painted(max(d.H, len(text)), func(g *cell.Grid, at cell.Rect) {
				d.Draw(g, at, at.X, at.Y, l.palette())
				at.X, at.W = at.X+indent, at.W-indent
				drawRows(g, at, text)
			})...)})
		}
	}
	return notes
}

// toMeet lists all of a region's monsters, which are vital together. For a level it lists
// what is there, as far as there is room: first what needs explaining, and last what is only to be picked up.
func (s scene) toMeet() (title string, things []object, w worth) {
	if !s.game.Delving() {
		things = slices.DeleteFunc(s.objectsHere(), func(o object) bool { return len(o.looks()) == 0 })
		slices.SortStableFunc(things, func(a, b object) int { return cmp.Compare(either(a < block, 1, 0), either(b < block, 1, 0)) })
		return "On this " + strings.ToLower(s.unit()), things, useful
	}
	if region, named := s.region(); named && s.game.Families() != nil && s.game.Phase() != ogre.Forking {
		for _, kind := range region.Monsters {
			if o := monsterObjects[kind]; !slices.Contains(things, o) { // A droplet goes with its slime.
				things = append(things, o)
			}
		}
	}
	return "What lives here", things, vital
}

// portrait returns an object's drawing, if it has one that is small enough for a legend.
func (o object) portrait() *art.Drawing {
	if d := art.Find(o.looks()[0].drawing.name); d != nil && d.H <= faceRows {
		return d
	}
	return nil
}
