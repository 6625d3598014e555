package main

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

// markColours has the marks of a map that are not red, which is for what bites.
var markColours = map[string]color.RGBA{
	" ":           {A: 0xff},
	"#":           {0x78, 0x78, 0x84, 0xff},
	`.xo=?$%!\[)`: {0x2a, 0x2a, 0x30, 0xff},
	",":           {0x14, 0x46, 0xa0, 0xff},
	"@}":          {0x40, 0xff, 0x40, 0xff},
	"abAB]pq":     {0xff, 0xd7, 0x00, 0xff},
	"ijIJ":        {0xff, 0x70, 0xff, 0xff},
	"XZ/":         {0xff, 0xff, 0xff, 0xff},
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

// floorSheet draws a column of floors for each region of the Deeps, each from a seed of its own.
func floorSheet() image.Image {
	const down, width, height, scale = 5, 144, 104, 2
	regions := []string{"cisterns", "caves", "furnace", "crypt", "glacier", "works"}
	sheet := image.NewRGBA(image.Rect(0, 0, len(regions)*width*scale, down*height*scale))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	drawn := make([]int, len(regions))
	for seed, left := uint64(1), len(regions)*down; left > 0; seed++ {
		run := floors.Run(seed)
		for column, region := range regions {
			var own []sim.Level
			for _, floor := range run {
				if strings.Contains(floor.Name, region) {
					own = append(own, floor)
				}
			}
			if row := drawn[column]; len(own) > 0 && row < down {
				drawFloor(sheet, own[row%len(own)], image.Pt(column*width+width/2, row*height+height/2), scale)
				drawn[column], left = row+1, left-1
			}
		}
	}
	return sheet
}

func drawFloor(sheet draw.Image, floor sim.Level, middle image.Point, scale int) {
	_, drawing, _ := strings.Cut(floor.Text, "map:\n")
	drawing, _, _ = strings.Cut(drawing, "\n\n")
	rows, widest := strings.Split(drawing, "\n"), 0
	for _, row := range rows {
		widest = max(widest, len(row))
	}
	corner := middle.Sub(image.Pt(widest/2, len(rows)/2))
	for y, row := range rows {
		for x, mark := range row {
			at := corner.Add(image.Pt(x, y)).Mul(scale)
			ink := image.NewUniform(markColour(mark, strings.Contains(floor.Name, "furnace")))
			draw.Draw(sheet, image.Rectangle{at, at.Add(image.Pt(scale, scale))}, ink, image.Point{}, draw.Src)
		}
	}
}
