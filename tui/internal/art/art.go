// Package art holds the drawings of the large size, and paints them on a grid. They are
// data: the text files in the folder "sheets", whose format is described at Parse.
package art

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

//go:embed sheets/*.txt
var sheets embed.FS

// Drawing is a small picture, parts of which may be clear.
type Drawing struct {
	Name string
	// W and H are in cells.
	W, H int

	parts    []part
	mirrored *Drawing
}

// part is one cell of a drawing. With no rune it is clear, and with no paper it keeps
// the background of what it is drawn over.
type part struct {
	char       rune
	ink, paper paint
}

// Shows reports whether a charset has the characters that drawings are made of.
func Shows(charset cell.Charset) bool { return charset == cell.UTF8 }

var library = sync.OnceValue(func() (all []*Drawing) {
	files, _ := fs.Glob(sheets, "sheets/*.txt")
	for _, file := range files {
		text, _ := sheets.ReadFile(file)
		drawings, err := Parse(string(text))
		if err != nil {
			panic(fmt.Sprintf("art: %s: %v", file, err)) // The sheets are part of the program.
		}
		all = append(all, drawings...)
	}
	return all
})

// All returns every drawing, in the order of the sheets. The caller must not change them.
func All() []*Drawing { return library() }

var index = sync.OnceValue(func() map[string]*Drawing {
	byName := map[string]*Drawing{}
	for _, d := range All() {
		byName[d.Name] = d
	}
	return byName
})

// Find returns the drawing of a name, or nil.
func Find(name string) *Drawing { return index()[name] }

// Named is Find for a name that is written in the program, and panics if there is none.
func Named(name string) *Drawing {
	d := Find(name)
	if d == nil {
		panic("art: there is no drawing called " + strings.Clone(name)) // A copy, so that a name made to order stays on the stack.
	}
	return d
}

// Mirrored returns the drawing turned from left to right.
func (d *Drawing) Mirrored() *Drawing { return d.mirrored }

// Draw paints the drawing with its top left corner at x, y, leaving out what is beyond clip.
func (d *Drawing) Draw(g *cell.Grid, clip cell.Rect, x, y int, p Palette) {
	left, right := max(clip.X-x, 0), min(clip.X+clip.W-x, d.W)
	for row := max(clip.Y-y, 0); row < min(clip.Y+clip.H-y, d.H); row++ {
		for column := left; column < right; column++ {
			part := d.parts[row*d.W+column]
			if part.char == 0 {
				continue
			}
			paper := p.ink(part.paper)
			if part.paper == unpainted {
				paper = g.At(x+column, y+row).Style.Background()
			}
			g.Put(x+column, y+row, part.char, p.ink(part.ink).On(paper))
		}
	}
}

// Centered paints the drawing in the middle of an area.
func (d *Drawing) Centered(g *cell.Grid, area cell.Rect, p Palette) {
	d.Draw(g, area, area.X+(area.W-d.W)/2, area.Y+(area.H-d.H)/2, p)
}
