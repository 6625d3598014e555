package menu

import (
	"strings"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// logo has two rows of dots to a row of cells: # is slime, and : is an eye.
const logo = `
 ######   ######  ##   ##  ##        ::::::    ::::::   ######   ###### 
#######  #######  ##   ##  ##       ::::::::  ::::::::  #######  #######
##       ##       ##   ##  ##       ::::::::  ::::::::  ##   ##  ##   ##
##       ##       ##   ##  ##       ::::::::  ::::::::  ##   ##  ##   ##
######   ##       #######  ##       ::::::::  ::::::::  #######  #######
 ######  ##       #######  ##       ::::::::  ::::::::  ######   ###### 
     ##  ##       ##   ##  ##       ::::::::  ::::::::  ## ##    ##     
     ##  ##       ##   ##  ##       ::::::::  ::::::::  ##  ##   ##     
#######  #######  ##   ##  #######  ::::::::  ::::::::  ##   ##  ##     
######    ######  ##   ##  #######   ::::::    ::::::   ##   ##  ##     
 #  #       #      #        #   #                             #  #      
 #          #               #                                 #         
            #                                                           
 #                          #                                           `

const (
	logoWidth, logoHeight = 72, 7
	// The eyes are eyeWidth cells across, and begin at these columns.
	leftEye, rightEye, eyeWidth = 36, 46, 8
	// glance is how long the eyes rest before they move.
	glance = 1700 * time.Millisecond
)

// coarseRows are the rows of dots that stand for all, where there are no half blocks.
var coarseRows = [logoHeight]int{0, 2, 4, 7, 9, 10, 12}

// drawLogo draws the name with the MONSTA looking out of it, round about him
// if lively and otherwise down at the menu.
func drawLogo(g *cell.Grid, area cell.Rect, scale int, lively bool) {
	left := area.X + (area.W-logoWidth*scale)/2
	dots := strings.Split(logo, "\n")[1:]
	for y := range logoHeight * scale {
		above, beneath := dots[2*y/scale], dots[(2*y+1)/scale]
		if g.Charset != cell.UTF8 && scale == 1 {
			above, beneath = dots[coarseRows[y]], dots[coarseRows[y]]
		}
		for x := range logoWidth * scale {
			upper, lower := above[x/scale], beneath[x/scale]
			ink := cell.Green
			if upper == ':' || lower == ':' {
				ink = cell.White
			} else if y/scale > 4 {
				ink = cell.DarkGreen
			}
			switch {
			case upper != ' ' && lower != ' ':
				g.Put(left+x, area.Y+y, '█', ink.On(ink)) // Some fonts leave a seam between rows.
			case upper != ' ':
				g.Put(left+x, area.Y+y, '▀', ink)
			case lower != ' ':
				g.Put(left+x, area.Y+y, '▄', ink)
			}
		}
	}
	looks := [...]struct{ x, y int }{{1, 2}, {4, 2}, {4, 1}, {1, 2}, {1, 1}, {3, 2}}
	look := looks[0]
	if lively {
		look = looks[int(g.Now/glance)%len(looks)]
		g.RedrawIn(glance - g.Now%glance)
	}
	for _, eye := range [...]int{leftEye, rightEye} {
		g.Fill(cell.Rect{X: left + (eye+look.x)*scale, Y: area.Y + look.y*scale, W: (eyeWidth/2 - 1) * scale, H: 2 * scale}, ' ', cell.Plain)
	}
}
