package tui

import (
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// drawTooSmall asks for a bigger window, in as many words as there is room for.
func drawTooSmall(g *cell.Grid) {
	least := fmt.Sprintf("%dx%d", cell.MinWidth, cell.MinHeight)
	var lines []string
	for _, text := range []string{
		fmt.Sprintf("The window is too small: %dx%d.\nMake it at least %s to go on.", g.W, g.H, least),
		"Too small: needs " + least,
		"Needs " + least,
		least,
	} {
		if lines = cell.Wrap(text, g.W); len(lines) <= g.H {
			break
		}
	}
	area := g.Bounds().Center(g.W, len(lines))
	for i, line := range lines {
		g.Centered(area.Row(i), line, cell.Warning)
	}
}

const layoutAdviceTime = 8 * time.Second

// layoutAdvice says, once, why letter keys do nothing on a non-Latin layout in a
// terminal that does not tell which key was pressed.
type layoutAdvice struct {
	// until is 0 before it is given.
	until time.Duration
}

// hear takes a key that was meant as a command.
func (a *layoutAdvice) hear(k keys.Key, s *Settings, now time.Duration) {
	if a.until == 0 && k.Foreign() && !slices.Contains(s.keyboard().Bound, k) {
		a.until = now + layoutAdviceTime
	}
}

func (a *layoutAdvice) draw(g *cell.Grid) {
	if g.Now >= a.until {
		return
	}
	row := g.Bounds().Row(-1)
	g.Fill(row, ' ', cell.Warning|cell.Reverse)
	g.Centered(row, "Letter keys need a Latin keyboard layout: switch to one, or use the arrows.", cell.Warning|cell.Reverse)
	g.RedrawIn(a.until - g.Now)
}
