// Package cell is the grid of character cells that every screen draws on, and
// the few widgets that screens share. It knows no terminal. Whatever is drawn,
// a grid holds only printable text that its Charset can show.
package cell

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/schloorp/schloorp/sim"
)

// The smallest grid that a screen is asked to draw on.
const (
	MinWidth  = 80
	MinHeight = 24
)

// Cell is one character position. It is small and has no pointers, as every
// cell is cleared, drawn and compared sixty times a second.
type Cell struct {
	// Rune is 0 in the right half of a wide character. Beyond Unicode, it stands
	// for a character made of several runes: see Grid.Character.
	Rune  rune
	Style Style
}

// Rect is an area of a grid.
type Rect struct{ X, Y, W, H int }

// Inset returns r without dx columns at each side and dy rows at each end.
func (r Rect) Inset(dx, dy int) Rect {
	return Rect{r.X + dx, r.Y + dy, max(r.W-2*dx, 0), max(r.H-2*dy, 0)}
}

// Center returns an area of w by h, or as much as fits, in the middle of r.
func (r Rect) Center(w, h int) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// Row returns row i of r, counted from 0, or back from the last if negative.
func (r Rect) Row(i int) Rect {
	if i < 0 {
		i += r.H
	}
	return Rect{r.X, r.Y + i, r.W, 1}
}

// Below returns r without its first n rows.
func (r Rect) Below(n int) Rect { return Rect{r.X, r.Y + n, r.W, max(r.H-n, 0)} }

// Contains reports whether a cell is in r.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Grid is one picture. Drawing outside it does nothing.
type Grid struct {
	W, H    int
	Charset Charset
	// Now is the time of the picture, on a clock that starts anywhere.
	Now time.Duration

	cells    []Cell
	redrawIn time.Duration
	mouse    mouseMap
	// clusters are the characters of several runes that have ever been drawn.
	clusters []string
}

// NewGrid returns a blank grid.
func NewGrid(w, h int, charset Charset) *Grid {
	g := &Grid{W: w, H: h, Charset: charset, cells: make([]Cell, w*h)}
	g.Reset(0)
	return g
}

// Reset starts a new, blank picture.
func (g *Grid) Reset(now time.Duration) {
	g.Now, g.redrawIn = now, 0
	g.Modal()
	for x := range g.W {
		g.cells[x] = Cell{Rune: ' '}
	}
	for y := 1; y < g.H; y++ {
		copy(g.cells[y*g.W:], g.cells[:g.W])
	}
}

// RedrawIn asks for the next picture to be drawn within d, even if nothing
// happens. An animation calls it each time that it is drawn.
func (g *Grid) RedrawIn(d time.Duration) {
	d = max(d, time.Millisecond)
	if g.redrawIn == 0 || d < g.redrawIn {
		g.redrawIn = d
	}
}

// NextRedraw returns the soonest that RedrawIn asked for, if it was called.
func (g *Grid) NextRedraw() (d time.Duration, asked bool) { return g.redrawIn, g.redrawIn > 0 }

// Bounds returns the whole grid.
func (g *Grid) Bounds() Rect { return Rect{0, 0, g.W, g.H} }

// Roomy reports whether the window is so big that a box made for 80 by 24 would be lost in it.
func (g *Grid) Roomy() bool { return g.W >= roomyWidth && g.H >= roomyHeight }

const roomyWidth, roomyHeight = 110, 32

func (g *Grid) contains(x, y int) bool { return x >= 0 && x < g.W && y >= 0 && y < g.H }

// At returns a cell, which is blank outside the grid.
func (g *Grid) At(x, y int) Cell {
	if !g.contains(x, y) {
		return Cell{Rune: ' '}
	}
	return g.cells[y*g.W+x]
}

// Cells returns every cell, row by row, to be read and not changed.
func (g *Grid) Cells() []Cell { return g.cells }

// Character returns the text of one of this grid's cells.
func (g *Grid) Character(c Cell) string {
	switch {
	case c.Rune == 0:
		return ""
	case c.Rune >= firstCluster:
		return g.clusters[c.Rune-firstCluster]
	}
	return string(c.Rune)
}

const (
	firstCluster = utf8.MaxRune + 1
	// maxClusters bounds what a stranger's chat can make a grid remember.
	maxClusters = 1024
)

// runeFor returns the Cell.Rune for a character.
func (g *Grid) runeFor(char string) rune {
	if r, size := utf8.DecodeRuneInString(char); size == len(char) {
		return r
	}
	i := slices.Index(g.clusters, char)
	if i < 0 && len(g.clusters) == maxClusters {
		return '?'
	} else if i < 0 {
		i, g.clusters = len(g.clusters), append(g.clusters, strings.Clone(char))
	}
	return firstCluster + rune(i)
}

// Put draws a character that is one cell wide, or "?" for one that is not.
func (g *Grid) Put(x, y int, r rune, s Style) { g.set(x, y, Cell{Rune: g.drawable(r), Style: s}) }

func (g *Grid) drawable(r rune) rune {
	if r < ' ' || r > '~' {
		if r = g.Charset.nearest(r); !narrow(r) {
			return '?'
		}
	}
	return r
}

// narrow reports whether r is safe and takes one cell. It knows the blocks that
// games are drawn from, as the Unicode tables are slow for a whole board.
func narrow(r rune) bool {
	if r >= '─' && r <= '◻' || r >= '®' && r <= 'ÿ' || r >= '←' && r <= '≥' {
		return true
	}
	return !sim.Unshowable(r) && utf8.ValidRune(r) && uniseg.StringWidth(string(r)) == 1
}

// set stores a cell, and blanks the other half of a wide one that it breaks.
func (g *Grid) set(x, y int, c Cell) {
	if !g.contains(x, y) {
		return
	}
	i := y*g.W + x
	if g.cells[i].Rune == 0 && c.Rune != 0 {
		g.cells[i-1] = Cell{Rune: ' ', Style: g.cells[i-1].Style}
	}
	if x+1 < g.W && g.cells[i+1].Rune == 0 {
		g.cells[i+1].Rune = ' '
	}
	g.cells[i] = c
}

// Glyph draws the form of a glyph that suits the grid, and returns the column
// after it.
func (g *Grid) Glyph(x, y int, glyph Glyph, s Style) int {
	for _, r := range glyph.In(g.Charset) {
		g.Put(x, y, r, s)
		x++
	}
	return x
}

// Fill covers an area with one character.
func (g *Grid) Fill(area Rect, r rune, s Style) {
	c := Cell{Rune: g.drawable(r), Style: s}
	left, right := max(area.X, 0), min(area.X+area.W, g.W)
	for y := max(area.Y, 0); y < min(area.Y+area.H, g.H) && left < right; y++ {
		// Only at its ends can it cut a wide character in two.
		g.set(left, y, c)
		g.set(right-1, y, c)
		row := g.cells[y*g.W:][left:right]
		for x := range row {
			row[x] = c
		}
	}
}

// Restyle changes the look of what is already drawn in an area.
func (g *Grid) Restyle(area Rect, change func(Style) Style) {
	for y := max(area.Y, 0); y < min(area.Y+area.H, g.H); y++ {
		for x := max(area.X, 0); x < min(area.X+area.W, g.W); x++ {
			c := &g.cells[y*g.W+x]
			c.Style = change(c.Style)
		}
	}
}

// String returns the text of the grid, a line a row, without trailing blanks.
func (g *Grid) String() string {
	var all strings.Builder
	for y := range g.H {
		var row strings.Builder
		for _, c := range g.cells[y*g.W : (y+1)*g.W] {
			row.WriteString(g.Character(c))
		}
		all.WriteString(strings.TrimRight(row.String(), " ") + "\n")
	}
	return all.String()
}
