package art

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// MaxSide is the most pixels that a drawing may have, across or down.
const MaxSide = 160

// Parse reads a sheet. A line that begins with "=" names some drawings, and the lines after
// it have their rows side by side, with spaces between. A line that begins with ";" is a
// remark.
//
//	= key      lamp|
//	  .##..... ..'*
//	  #..##### ..y.
//	  .##..#.# ...n
//	  ........ ..nn
//
// A letter is a pixel, and two by two of them make a cell, so a pixel is twice as tall as
// it is wide. The letters are listed in palette.go: "." is clear, and "#", "-" and "+" are the
// Palette's. A cell can show two inks, or one if any of it is clear; its rarest are dropped.
//
// A cell that begins with a quote is a character: the one after the quote, in the ink and on
// the paper of the two letters below. A name that ends in "|" is of a left half, which is
// mirrored to make the right.
func Parse(sheet string) (all []*Drawing, err error) {
	var strip []draft
	finish := func() error {
		for _, d := range strip {
			drawing, err := d.finish()
			if err != nil {
				return fmt.Errorf("%q: %w", d.name, err)
			}
			all = append(all, drawing)
		}
		strip = nil
		return nil
	}
	for i, line := range strings.Split(sheet, "\n") {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0][0] == ';':
		case fields[0] == "=":
			if err := finish(); err != nil {
				return nil, err
			}
			for _, name := range fields[1:] {
				strip = append(strip, draft{name: name})
			}
		case len(fields) != len(strip):
			return nil, fmt.Errorf("line %d has %d rows side by side, under %d names", i+1, len(fields), len(strip))
		default:
			for n, row := range fields {
				strip[n].rows = append(strip[n].rows, []rune(row))
			}
		}
	}
	if err := finish(); err != nil {
		return nil, err
	}
	return all, nil
}

// draft is a drawing as it is written.
type draft struct {
	name string
	rows [][]rune
}

func (d draft) finish() (*Drawing, error) {
	if len(d.rows) == 0 || len(d.rows)%2 != 0 || len(d.rows[0])%2 != 0 || max(len(d.rows), len(d.rows[0])) > MaxSide {
		return nil, fmt.Errorf("its width and height must be even, and from 2 to %d", MaxSide)
	}
	if i := slices.IndexFunc(d.rows, func(row []rune) bool { return len(row) != len(d.rows[0]) }); i >= 0 {
		return nil, fmt.Errorf("row %d is not as long as the first", i+1)
	}
	name, half := strings.CutSuffix(d.name, "|")
	drawing, mirrored := &Drawing{Name: name}, &Drawing{Name: name}
	for y := 0; y < len(d.rows); y += 2 {
		var row []part
		for x := 0; x < len(d.rows[y]); x += 2 {
			p, err := partOf([4]rune{d.rows[y][x], d.rows[y][x+1], d.rows[y+1][x], d.rows[y+1][x+1]})
			if err != nil {
				return nil, fmt.Errorf("row %d: %w", y+1, err)
			}
			row = append(row, p)
		}
		if half {
			row = append(row, mirror(row)...)
		}
		drawing.parts, mirrored.parts = append(drawing.parts, row...), append(mirrored.parts, mirror(row)...)
		drawing.W, drawing.H = len(row), drawing.H+1
	}
	mirrored.W, mirrored.H = drawing.W, drawing.H
	drawing.mirrored, mirrored.mirrored = mirrored, drawing
	return drawing, nil
}

// quadrants has the character for each set of a cell's pixels: a bit each, in reading order.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// partOf returns the cell that four letters make, in reading order.
func partOf(letters [4]rune) (part, error) {
	quoted := letters[0] == '\''
	var pixels [4]paint
	for i, letter := range letters {
		p, known := paints[letter]
		if !known && (!quoted || i > 1) {
			return part{}, fmt.Errorf("%q is no ink", letter)
		}
		pixels[i] = p
	}
	if !quoted {
		return blockOf(pixels), nil
	}
	if cell.Width(string(letters[1])) != 1 || pixels[2] == unpainted {
		return part{}, errors.New("a quote needs a character one cell wide, and an ink below")
	}
	return part{letters[1], pixels[2], pixels[3]}, nil
}

func blockOf(pixels [4]paint) part {
	commonest := func(but paint) (best paint) {
		most := 0
		for _, p := range pixels {
			n := 0
			for _, other := range pixels {
				if other == p {
					n++
				}
			}
			if p != unpainted && p != but && n > most {
				best, most = p, n
			}
		}
		return best
	}
	ink := commonest(unpainted)
	paper := commonest(ink)
	switch {
	case ink == unpainted:
		return part{}
	case slices.Contains(pixels[:], unpainted):
		paper = unpainted
	case paper == unpainted && ink.weight() == 0:
		return part{' ', ink, ink}
	case paper == unpainted:
		return part{'█', ink, ink}
	case paper.weight() > ink.weight():
		ink, paper = paper, ink
	}
	bits := 0
	for i, p := range pixels {
		if p != paper {
			bits |= 1 << i
		}
	}
	return part{quadrants[bits], ink, paper}
}

// opposites are pairs of characters, each the other in a mirror.
var opposites = []rune("▘▝▖▗▌▐▞▚▛▜▙▟▏▕╱╲◄►<>()[]«»┌┐└┘├┤╭╮╰╯╔╗╚╝╠╣←→ÒÓ")

func mirror(row []part) []part {
	row = slices.Clone(row)
	slices.Reverse(row)
	for i, p := range row {
		if n := slices.Index(opposites, p.char); n >= 0 {
			row[i].char = opposites[n^1]
		}
	}
	return row
}
