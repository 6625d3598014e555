// Package arttest judges pictures as people would see them: on every kind of screen, and
// with or without red or green blindness. Only tests use it.
package arttest

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/term"
)

// Two pictures are told apart if either measure reaches its limit.
const (
	// MinShape is the share of their strokes that must differ. Changing one of two letters
	// falls short of it, and so does changing a few cells of a large drawing.
	MinShape = 0.4
	// MinColour is the distance in CIELAB between their mean colours. About 2 can just be seen.
	MinColour = 30
)

// Specimen is a picture of one thing on its ground. Those compared must be of one size,
// with bare ground in the top left cell.
type Specimen struct {
	Name    string
	Picture *cell.Grid
}

// Viewer is somebody at a screen.
type Viewer struct {
	Theme   term.Theme
	Colours int
	Vision  Vision
}

func (v Viewer) String() string {
	return fmt.Sprintf("theme %d, %d colours, %v", v.Theme, v.Colours, v.Vision)
}

// Viewers returns every theme with 256, 16, 8 and no colours, as each Vision sees it.
func Viewers() []Viewer {
	all := []Viewer{{term.Mono, 0, Normal}}
	for _, theme := range [...]term.Theme{term.Colour, term.Green, term.Amber} {
		for _, colours := range [...]int{256, 16, 8} {
			for vision := range visions {
				all = append(all, Viewer{theme, colours, vision})
			}
		}
	}
	return all
}

// Difference is how unlike two pictures are to a viewer.
type Difference struct {
	// Shape is the share of strokes that differ, over the cells that either uses, and
	// Sharpest that share in the one cell that differs most.
	Shape, Sharpest float64
	Colour          float64
}

// Plain reports whether the two can be told apart at a glance.
func (d Difference) Plain() bool { return d.Shape >= MinShape || d.Colour >= MinColour }

// Apart fails the test unless every viewer can tell each of some specimens from each of others.
func Apart(t testing.TB, some, others []Specimen) {
	t.Helper()
	Judge(t, some, others, func(_ Viewer, d Difference) bool { return d.Plain() })
}

// Judge is Apart by another rule. It reports each pair of names once.
func Judge(t testing.TB, some, others []Specimen, enough func(Viewer, Difference) bool) {
	t.Helper()
	shapes, reported := newShapes(t), map[[2]string]bool{}
	for _, v := range Viewers() {
		seen := make([]sight, len(others))
		for i, b := range others {
			seen[i] = v.see(b.Picture, shapes)
		}
		for _, a := range some {
			own := v.see(a.Picture, shapes)
			for i, b := range others {
				if d := shapes.compare(own, seen[i]); !enough(v, d) && !reported[[2]string{a.Name, b.Name}] {
					reported[[2]string{a.Name, b.Name}] = true
					t.Errorf("%s looks like %s (%v): shape %.2f, colour %.0f", a.Name, b.Name, v, d.Shape, d.Colour)
				}
			}
		}
	}
}

// sight is a picture as it is seen: a shape for each cell, and the mean colour of them all.
type sight struct {
	cells  []int
	colour lab
}

// faintest is the least distance in CIELAB at which a stroke counts as seen.
const faintest = 12

func (v Viewer) see(g *cell.Grid, shapes *shapes) (s sight) {
	ground := v.Vision.perceive(term.Appearance(g.At(0, 0), v.Theme, v.Colours).Paper)
	var area float64
	for _, c := range g.Cells() {
		seen := term.Appearance(c, v.Theme, v.Colours)
		ink, paper := v.Vision.perceive(seen.Ink), v.Vision.perceive(seen.Paper)
		f := figure{char: seen.Rune, underlined: seen.Attributes&cell.Underline != 0}
		if ink.distance(paper) < faintest {
			f = figure{char: ' '}
		}
		// Of two colours that both stand out from the ground, the darker is a hole in the other.
		f.negative = paper.distance(ground) >= faintest && (f.char == ' ' || paper.l > ink.l)
		if f.char != ' ' && !f.negative && ink.distance(ground) < faintest {
			f = figure{char: ' '}
		}
		id := shapes.of(f)
		colour, lit := ink, shapes.all[id].area
		if f.negative {
			colour = paper
		}
		s.cells, s.colour, area = append(s.cells, id), s.colour.plus(colour, lit), area+lit
	}
	if area == 0 {
		return sight{s.cells, ground}
	}
	return sight{s.cells, lab{}.plus(s.colour, 1/area)}
}
