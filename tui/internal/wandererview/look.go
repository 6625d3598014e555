package wandererview

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// Look is a way of drawing the board.
type Look uint8

// The looks.
const (
	// Auto is Modern where there is Unicode, and Classic elsewhere.
	Auto Look = iota
	// Modern gives each tile a small picture, two cells wide.
	Modern
	// Classic draws each tile as its character in a screen file, as the original
	// game does.
	Classic
)

// Looks returns the looks' names in the settings, in order.
func Looks() []string { return []string{Auto: "auto", Modern: "modern", Classic: "classic"} }

// LookNamed takes any other name for Auto.
func LookNamed(name string) Look { return Look(max(slices.Index(Looks(), name), 0)) }

// In settles Auto for a terminal.
func (l Look) In(charset cell.Charset) Look {
	switch {
	case l != Auto:
		return l
	case charset == cell.UTF8:
		return Modern
	default:
		return Classic
	}
}

// Other is the look that is not this one, which must be settled.
func (l Look) Other() Look {
	if l == Classic {
		return Modern
	}
	return Classic
}

// Describe says what a player has just switched to, and how to keep it.
func (l Look) Describe() string {
	return "The " + Looks()[l] + " look. The settings can keep it."
}

// tileWidth makes a modern tile about square, and the board exactly 80 columns wide.
func (l Look) tileWidth() int {
	if l == Classic {
		return 1
	}
	return 2
}

// classicForms are the characters of those pieces that are not tiles.
var classicForms = map[rune]rune{
	openExitTile: wanderer.Exit, corpseTile: 'x', dozingTile: wanderer.Player, dozingTile + 1: wanderer.Partner,
}

// Dress returns a piece with the Glyph and Style that it has in this look.
func (l Look) Dress(p Piece) Piece {
	if l == Classic {
		p.Glyph, p.Style = ascii(string(cmp.Or(classicForms[p.Tile], p.Tile))), p.classic
	}
	return p
}
