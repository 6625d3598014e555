package arttest

import (
	"slices"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/term"
)

// MaxFlashes is how often in a second anything large may flash. More can bring on a seizure.
const MaxFlashes = 3

// Photometer measures the light of pictures, in the colour theme with 256 colours.
type Photometer struct {
	shapes *shapes
	lights map[cell.Cell]float64
}

// NewPhotometer returns a photometer.
func NewPhotometer(t testing.TB) *Photometer {
	return &Photometer{newShapes(t), map[cell.Cell]float64{}}
}

// Light returns the mean luminance of an area, from 0 for black to 1 for white.
func (p *Photometer) Light(g *cell.Grid, area cell.Rect) (sum float64) {
	for y := area.Y; y < area.Y+area.H; y++ {
		for x := area.X; x < area.X+area.W; x++ {
			c := g.At(x, y)
			light, known := p.lights[c]
			if !known {
				seen := term.Appearance(c, term.Colour, 256)
				inked := p.shapes.all[p.shapes.of(figure{char: seen.Rune})].area
				light = inked*apply(toXYZ, linear(seen.Ink))[1] + (1-inked)*apply(toXYZ, linear(seen.Paper))[1]
				p.lights[c] = light
			}
			sum += light
		}
	}
	return sum / float64(area.W*area.H)
}

// Flashes returns the most flashes in any second of a series of luminances. As in WCAG, a
// flash is a change of a tenth of white or more, and another back.
func Flashes(lights []float64, perSecond int) (most int) {
	const swing = 0.1
	var turns []int
	low, high, rising := 1.0, 0.0, false
	for i, light := range lights {
		low, high = min(low, light), max(high, light)
		up, down := light-low >= swing && (len(turns) == 0 || !rising), high-light >= swing && (len(turns) == 0 || rising)
		if !up && !down {
			continue
		}
		turns, low, high, rising = append(turns, i), light, light, up
		first, _ := slices.BinarySearch(turns, i-perSecond+1)
		most = max(most, (len(turns)-first+1)/2)
	}
	return most
}
