package main

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre/floors"
)

// markColours has the marks of a map that are not red, which is for what bites.
var markColours = map[string]color.RGBA{
	" ":        {A: 0xff},
	"#":        {0x78, 0x78, 0x84, 0xff},
	".xo=?$%!": {0x2a, 0x2a, 0x30, 0xff},
	",":        {0x14, 0x46, 0xa0, 0xff},
	"@&":       {0x40, 0xff, 0x40, 0xff},
	"aA]pq":    {0xff, 0xd7, 0x00, 0xff},
	"iI":       {0xff, 0x70, 0xff, 0xff},
	"XZ/":      {0xff, 0xff, 0xff, 0xff},
}

func markColour(mark rune, furnace bool) color.RGBA {
	if mark == ',' && furnace {
		return color.RGBA{0xb4, 0x46, 0x0a, 0xff}
	}
	for marks, c := range markColours {
		if strings.ContainsRune(marks, mark) {
			return c
		}
	}
	return color.RGBA{0xe6, 0x28, 0x28, 0xff}
}

// floorSheet draws thirty floors of the Deeps side by side, each from a seed of its own.
func floorSheet() image.Image {
	const across, down, width, height, scale = 6, 5, 112, 96, 2
	sheet := image.NewRGBA(image.Rect(0, 0, across*width*scale, down*height*scale))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	for n := range across * down {
		run := floors.Run(uint64(n + 1))
		header, drawing, _ := strings.Cut(run[n%len(run)].Text, "map:\n")
		drawing, _, _ = strings.Cut(drawing, "\n\n")
		rows, widest := strings.Split(drawing, "\n"), 0
		for _, row := range rows {
			widest = max(widest, len(row))
		}
		corner := image.Pt(n%across*width+(width-widest)/2, n/across*height+(height-len(rows))/2)
		for y, row := range rows {
			for x, mark := range row {
				at := corner.Add(image.Pt(x, y)).Mul(scale)
				ink := image.NewUniform(markColour(mark, strings.Contains(header, "furnace")))
				draw.Draw(sheet, image.Rectangle{at, at.Add(image.Pt(scale, scale))}, ink, image.Point{}, draw.Src)
			}
		}
	}
	return sheet
}
