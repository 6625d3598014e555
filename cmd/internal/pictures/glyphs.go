package main

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"unicode/utf8"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"codeberg.org/go-fonts/dejavu/dejavusansmonobold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	cellWidth, cellHeight = 10, 20
	// At this size the font's line drawing reaches every edge of a cell.
	fontSize, baseline = 17, 16
	// shades is how many steps an edge has from paper to ink. Few keep a GIF small.
	shades = 5
)

type glyph struct {
	text             string
	cells            int
	bold, underlined bool
}

// camera holds the fonts, and the shapes that it has drawn with them.
type camera struct {
	// faces are bold, plain and a fallback for symbols.
	faces  []font.Face
	shapes map[glyph]*image.Alpha
}

func newCamera() (*camera, error) {
	c := &camera{shapes: map[glyph]*image.Alpha{}}
	for _, ttf := range [][]byte{dejavusansmonobold.TTF, dejavusansmono.TTF, dejavusans.TTF} {
		f, err := opentype.Parse(ttf)
		if err != nil {
			return nil, err
		}
		face, err := opentype.NewFace(f, &opentype.FaceOptions{Size: fontSize, DPI: 72})
		if err != nil {
			return nil, err
		}
		c.faces = append(c.faces, face)
	}
	return c, nil
}

func (c *camera) shape(g glyph) *image.Alpha {
	if shape, drawn := c.shapes[g]; drawn {
		return shape
	}
	shape := image.NewAlpha(image.Rect(0, 0, max(g.cells, 1)*cellWidth, cellHeight))
	c.shapes[g] = shape
	if r, _ := utf8.DecodeRuneInString(g.text); !drawBlock(shape, r) {
		c.drawLetter(shape, r, g.bold)
	}
	if g.underlined {
		fill(shape, image.Rect(0, baseline+2, shape.Rect.Dx(), baseline+3), 0xff)
	}
	return shape
}

func (c *camera) drawLetter(shape *image.Alpha, r rune, bold bool) {
	faces := c.faces
	if !bold {
		faces = faces[1:]
	}
	face := faces[max(0, slices.IndexFunc(faces, func(f font.Face) bool { _, has := f.GlyphAdvance(r); return has }))]
	advance, _ := face.GlyphAdvance(r)
	pen := font.Drawer{Dst: shape, Src: image.Opaque, Face: face}
	pen.Dot = fixed.Point26_6{X: (fixed.I(shape.Rect.Dx()) - advance) / 2, Y: fixed.I(baseline)}
	pen.DrawString(string(r))
	for i, a := range shape.Pix {
		shape.Pix[i] = uint8((int(a)*(shades-1) + 0x90) / 0xff * 0xff / (shades - 1))
	}
}

// drawBlock draws the block elements exactly, as good terminals do, so that no
// seam shows between them.
func drawBlock(shape *image.Alpha, r rune) bool {
	const w, h = cellWidth, cellHeight
	switch {
	case r == '▀':
		fill(shape, image.Rect(0, 0, w, h/2), 0xff)
	case r >= '▁' && r <= '█':
		fill(shape, image.Rect(0, h*int('█'-r)/8, w, h), 0xff)
	case r >= '▉' && r <= '▏':
		fill(shape, image.Rect(0, 0, w*int('▏'-r+1)/8, h), 0xff)
	case r == '▔':
		fill(shape, image.Rect(0, 0, w, h/8), 0xff)
	case r == '▕':
		fill(shape, image.Rect(w*7/8, 0, w, h), 0xff)
	case r == '▐':
		fill(shape, image.Rect(w/2, 0, w, h), 0xff)
	case r >= '░' && r <= '▓':
		fill(shape, shape.Rect, uint8(0x40*(r-'░'+1)))
	case r >= '▖' && r <= '▟':
		// A bit for each quarter, in reading order.
		quarters := [...]int{4, 8, 1, 13, 9, 7, 11, 2, 6, 14}[r-'▖']
		for i := range 4 {
			if quarters>>i&1 != 0 {
				fill(shape, image.Rect(0, 0, w/2, h/2).Add(image.Pt(i%2*w/2, i/2*h/2)), 0xff)
			}
		}
	default:
		return false
	}
	return true
}

func fill(shape *image.Alpha, area image.Rectangle, alpha uint8) {
	draw.Draw(shape, area, image.NewUniform(color.Alpha{alpha}), image.Point{}, draw.Src)
}
