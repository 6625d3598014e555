package arttest

import (
	"image"
	"math"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A cell is drawn in a real font, and then blurred to a few samples, as at a glance.
const (
	cellWidth, cellHeight = 10, 20
	fontSize, baseline    = 17, 16
	across, down          = 5, 5
)

// figure is what a cell shows, whatever its colours: a character, light on dark or the negative.
type figure struct {
	char                 rune
	underlined, negative bool
}

type shape struct {
	figure
	// strokes has how much of each sample the character covers, and area how much of the cell is light.
	strokes [across * down]float64
	area    float64
	// unlike has the share of strokes that differ from each earlier shape's.
	unlike []float64
}

// shapes numbers the figures that have been seen, from 0 for a blank.
type shapes struct {
	face font.Face
	all  []shape
	ids  map[figure]int
}

func newShapes(t testing.TB) *shapes {
	t.Helper()
	f, err := opentype.Parse(dejavusansmono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(f, &opentype.FaceOptions{Size: fontSize, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	s := &shapes{face: face, ids: map[figure]int{}}
	s.of(figure{char: ' '})
	return s
}

func (s *shapes) of(f figure) int {
	if id, known := s.ids[f]; known {
		return id
	}
	pixels := image.NewAlpha(image.Rect(0, 0, cellWidth, cellHeight))
	pen := font.Drawer{Dst: pixels, Src: image.Opaque, Face: s.face, Dot: fixed.P(0, baseline)}
	pen.DrawString(string(f.char))
	fresh := shape{figure: f}
	for i, alpha := range pixels.Pix {
		x, y := i%cellWidth, i/cellWidth
		if f.underlined && y == baseline+2 {
			alpha = math.MaxUint8
		}
		fresh.strokes[y*down/cellHeight*across+x*across/cellWidth] += float64(alpha) / math.MaxUint8 * across * down / (cellWidth * cellHeight)
	}
	for i := range fresh.strokes {
		fresh.area += fresh.light(i) / (across * down)
	}
	for i := range s.all {
		fresh.unlike = append(fresh.unlike, fresh.differs(&s.all[i]))
	}
	fresh.unlike = append(fresh.unlike, 0)
	s.ids[f], s.all = len(s.all), append(s.all, fresh)
	return s.ids[f]
}

func (a *shape) light(sample int) float64 {
	if a.negative {
		return max(1-a.strokes[sample], 0)
	}
	return a.strokes[sample]
}

// differs returns the share of what is light in either that is not in both. Two letters in
// negative are read by their strokes, as any others are.
func (a *shape) differs(b *shape) float64 {
	isLetter := func(r rune) bool { return r != ' ' && (r < '▀' || r > '▟') }
	var both, either float64
	for i := range a.strokes {
		x, y := a.light(i), b.light(i)
		if a.negative && b.negative && (isLetter(a.char) || isLetter(b.char)) {
			x, y = a.strokes[i], b.strokes[i]
		}
		both, either = both+min(x, y), either+max(x, y)
	}
	if either == 0 {
		return 0
	}
	return 1 - both/either
}

func (s *shapes) compare(a, b sight) (d Difference) {
	used := 0
	for i, x := range a.cells {
		if y := b.cells[i]; x|y != 0 {
			unlike := s.all[max(x, y)].unlike[min(x, y)]
			d.Shape, d.Sharpest, used = d.Shape+unlike, max(d.Sharpest, unlike), used+1
		}
	}
	d.Shape, d.Colour = d.Shape/float64(max(used, 1)), a.colour.distance(b.colour)
	return d
}
