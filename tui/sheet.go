package tui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/ogreview"
)

// Sheet returns the bytes that show every drawing of the large size, each over its name,
// and how many rows they take. The studio's height is not used.
func (st Studio) Sheet(s Settings) (text []byte, rows int, err error) {
	const gap = 2
	places, at := make([]cell.Rect, len(art.All())), cell.Rect{}
	for i, d := range art.All() {
		if at.X, at.W = at.X+at.W, max(d.W, len(d.Name))+gap; at.X+at.W > st.Width {
			at.X, at.Y = 0, rows
		}
		at.H = d.H
		places[i], rows = at, max(rows, at.Y+d.H+gap)
	}
	palettes := ogreview.Palettes()
	g := cell.NewGrid(st.Width, rows, cell.UTF8)
	g.Fill(g.Bounds(), ' ', cell.Plain.On(cell.Soot))
	for i, d := range art.All() {
		family, _, _ := strings.Cut(d.Name, "-")
		d.Centered(g, places[i], cmp.Or(palettes[d.Name], palettes[family], art.Tint(cell.FirstPlayer)))
		g.Centered(cell.Rect{X: places[i].X, Y: places[i].Y + d.H, W: places[i].W}, d.Name, cell.Hint.On(cell.Soot))
	}
	painter, err := st.painter(s)
	if err != nil {
		return nil, 0, err
	}
	defer painter.Close()
	return slices.Clone(painter.Paint(g)), rows, nil
}
