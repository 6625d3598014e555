package ogreview

import (
	"fmt"
	"strconv"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// drawTitle shows the level, what the team shares, and the control mode. Its
// right end is left for the play screen's badge.
func drawTitle(s scene, g *cell.Grid, row cell.Rect) {
	const sharedWidth = len("o- Keys 0  + 0  latched")
	level := s.game.Level()
	x := g.Text(row.X+1, row.Y, fmt.Sprintf("%s %d ", s.unit(), level.Number), cell.Silver)
	shared := row.X + row.W - badgeWidth - sharedWidth - 1
	g.Left(cell.Rect{X: x, Y: row.Y, W: shared - x - 1, H: 1}, level.Name, cell.Heading)

	count := func(x int, t tile.Tile, label string, n int) int {
		x = g.Glyph(x, row.Y, tileLooks[t].glyph, either(n > 0, tileLooks[t].style, cell.Hint))
		return g.Text(x, row.Y, label+strconv.Itoa(n), either(n > 0, cell.White|cell.Bold, cell.Hint)) + 2
	}
	x = count(shared, tile.Key, " Keys ", s.game.Keys())
	x = count(x, tile.Cross, "", s.game.Crosses())
	if s.Playing() {
		g.Text(x, row.Y, either(s.Held, "held", "latched"), cell.Hint)
	}
	width := len(s.HelpKey + " help")
	g.Tips(cell.Rect{X: row.X + row.W - width - 1, Y: row.Y, W: width, H: 1}, s.helpTip())
}

// A character's row is 80 columns with its energy bar at the least width.
const (
	nameWidth     = 9
	leastBarWidth = 12
	scoreWidth    = 6
	// lowEnergy is where the bar turns red.
	lowEnergy = ogre.MaxEnergy / 5
)

// drawGauges shows all that there is to know about one character.
func (v *lair) drawGauges(s scene, g *cell.Grid, row cell.Rect, who sim.Seat) {
	c, x := s.game.Character(who), v.drawVitals(s, g, row, who, leastBarWidth+row.W-cell.MinWidth)
	if s.game.Delving() {
		x = drawHero(s, g, x+2, row.Y, who)
	} else {
		x = drawUpgrade(g, x+2, row.Y, "Armour", c.Armour)
		x = drawUpgrade(g, x+1, row.Y, "Power", c.FirePower)
		x = drawUpgrade(g, x+1, row.Y, "Speed", c.FireSpeed)
	}
	if c.AutoFire {
		g.Text(x+1, row.Y, "auto", cell.Good)
	}
	g.Right(cell.Rect{X: row.X + row.W - scoreWidth - 1, Y: row.Y, W: scoreWidth, H: 1}, strconv.Itoa(int(c.Score)), s.Style(who))
}

// drawVitals shows a character's mark, name and energy, and returns the column after them.
func (v *lair) drawVitals(s scene, g *cell.Grid, row cell.Rect, who sim.Seat, barWidth int) (next int) {
	c := s.game.Character(who)
	field := func(x, w int) cell.Rect { return cell.Rect{X: x, Y: row.Y, W: w, H: 1} }
	glyph := s.figure(who)[c.Facing]
	if c.State == ogre.Dead {
		glyph = s.deadGlyph(who)
	}
	x := g.Glyph(row.X+1, row.Y, glyph, either(s.idle(who) || c.State == ogre.Dead, s.Style(who), s.block(who))) + 1

	name, style := s.player(who), s.Style(who)
	switch {
	case !s.idle(who):
	case c.State == ogre.Alive && v.effects.smarting(s, who, alarmTime):
		name, style = "  HURT!  ", cell.Danger|cell.Reverse
	default:
		name, style = either(c.State == ogre.Alive && s.game.Following() && s.game.Phase() == ogre.Exploring, "following", "partner"), cell.Silver
	}
	room := nameWidth - either(c.HasSword, squareWidth, 0)
	g.Left(field(x, room), shorten(name, room), style)
	x += nameWidth + 1
	if l := tileLooks[tile.Sword]; c.HasSword {
		g.Glyph(x-squareWidth-1, row.Y, l.glyph, l.style&^cell.Blink)
	}

	bar := field(x, barWidth)
	energy := v.energyStyle(s, who)
	switch c.State {
	case ogre.Dead:
		g.Centered(bar, either(s.ghost(who), "GHOST", "DEAD"), cell.Danger)
	case ogre.Away:
		g.Centered(bar, "choosing", cell.Hint)
	case ogre.Below:
		g.Centered(bar, "gone down", cell.Good)
	default:
		drawBar(g, bar, int(c.Energy), ogre.MaxEnergy, energy.Ink())
	}
	x += bar.W + 1
	g.Right(field(x, 3), strconv.Itoa(int(c.Energy)), energy)

	return x + 3
}

func (v *lair) energyStyle(s scene, who sim.Seat) cell.Style {
	switch energy := s.game.Character(who).Energy; {
	case v.effects.smarting(s, who, 2*flashTime):
		return cell.White | cell.Reverse
	case energy <= lowEnergy:
		return either(energy > 0, cell.Danger|cell.Blink, cell.Danger)
	case energy <= 2*lowEnergy:
		return cell.Warning
	}
	return cell.Good
}

var (
	fullPip, emptyPip = drawn("▪", "◆", "*"), drawn("·", "·", ".")
	// A bar leaves a gap above itself, so that two in a stack don't merge.
	fullBar, emptyBar = drawn("▆", "▒", "#"), drawn("▁", "·", ".")
)

func drawUpgrade(g *cell.Grid, x, y int, label string, count int32) (next int) {
	x = g.Text(x, y, label, cell.Hint) + 1
	for i := range int32(ogre.MaxUpgrade) {
		x = g.Glyph(x, y, either(i < count, fullPip, emptyPip), either(i < count, upgradeInk, cell.Hint))
	}
	return x
}

// drawBar rounds up, so that only nothing looks like nothing.
func drawBar(g *cell.Grid, area cell.Rect, n, most int, ink cell.Style) {
	filled := (n*area.W + most - 1) / most
	for i := range area.W {
		g.Glyph(area.X+i, area.Y, either(i < filled, fullBar, emptyBar), either(i < filled, ink, cell.Charcoal))
	}
}
