package main

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"io"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
)

const margin = 12

var (
	paper color.Color = color.Black
	ink   color.Color = color.RGBA{0xd0, 0xd0, 0xd0, 0xff}
)

func newScreen(columns, rows int) *vt.Emulator {
	screen := vt.NewEmulator(columns, rows)
	go io.Copy(io.Discard, screen) //nolint:errcheck // these are its answers to queries, which would block it
	return screen
}

// photograph draws a screen's cells as a terminal would.
func (c *camera) photograph(screen *vt.Emulator) *image.RGBA {
	columns, rows := screen.Width(), screen.Height()
	picture := image.NewRGBA(image.Rect(0, 0, columns*cellWidth+2*margin, rows*cellHeight+2*margin))
	draw.Draw(picture, picture.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	for y := range rows {
		for x := range columns {
			cell := screen.CellAt(x, y)
			if cell == nil || cell.Content == "" {
				continue
			}
			front, back := cmp.Or(cell.Style.Fg, ink), cmp.Or(cell.Style.Bg, paper)
			if cell.Style.Attrs&uv.AttrReverse != 0 {
				front, back = back, front
			}
			shape := c.shape(glyph{cell.Content, cell.Width, cell.Style.Attrs&uv.AttrBold != 0, cell.Style.Underline != uv.UnderlineNone})
			place := shape.Rect.Add(image.Pt(margin+x*cellWidth, margin+y*cellHeight))
			draw.Draw(picture, place, image.NewUniform(back), image.Point{}, draw.Src)
			draw.DrawMask(picture, place, image.NewUniform(front), image.Point{}, shape, image.Point{}, draw.Over)
		}
	}
	return picture
}
