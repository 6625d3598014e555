package ogreview

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	heroWidth   = len("Warden")
	energyLabel = "Energy "
	// lowEnergy is where the bar turns red.
	lowEnergy = ogre.MaxEnergy / 5
)

// drawGauges shows how each character stands: in a tile each where there is room, or else
// a row each for one or two, and half a row for more.
func (v *lair) drawGauges(s scene, g *cell.Grid, l layout) {
	const mostTileWidth, mostRowsWidth = 44, 100
	if s.single() && s.game.Delving() && s.game.Character(s.own()).Hero == ogre.NoHero {
		return
	}
	i, n, area := 0, s.seated().Count(), l.gauges
	if n <= gaugeRows { // They fit under the lair, where the eye is.
		area.W = l.world.W
	}
	for who := range s.seated().Each {
		switch rows := area.Center(mostRowsWidth, gaugeRows); {
		case area.H == tileRows: // Two at a keyboard sit in the opposite order to their seats.
			v.drawGaugeTile(s, g, column(area.Center(n*mostTileWidth, tileRows), either(s.Shared(), n-1-i, i), n).Inset(1, 0), who)
		case n > gaugeRows:
			v.drawHalfRow(s, g, column(rows.Row(i%gaugeRows), i/gaugeRows, 2), who)
		default:
			v.drawWholeRow(s, g, rows.Row(i).Inset(1, 0), who)
			if s.single() && s.game.Character(who).Hero != ogre.NoHero {
				centred(upgrades(s.game.Character(who), g.Charset)...).draw(g, rows.Row(1))
			}
		}
		i++
	}
}

// fields cuts a row into fields from the left, with a blank after each.
type fields struct{ rest cell.Rect }

func (f *fields) take(width int) cell.Rect {
	field := f.rest
	field.W, f.rest.X, f.rest.W = width, f.rest.X+width+1, f.rest.W-width-1
	return field
}

func (v *lair) drawGaugeTile(s scene, g *cell.Grid, area cell.Rect, who sim.Seat) {
	area.W--
	c, top := s.game.Character(who), fields{area.Row(0)}
	drawFigure(s, g, top.take(squareWidth), who)
	role := either(s.game.Delving(), c.Hero.String(), fmt.Sprintf("%d points", c.Score))
	v.drawName(s, g, top.take(top.rest.W-len(role)-1), who)
	g.Right(area.Row(0), role, s.Style(who).Ink())

	v.drawEnergy(s, g, area.Row(1), who, energyLabel)

	if s.game.Delving() {
		drawAbility(s, g, area.Row(2), who)
	} else {
		rowOf(upgrades(c, g.Charset)...).draw(g, area.Row(2))
	}
}

func (v *lair) drawWholeRow(s scene, g *cell.Grid, at cell.Rect, who sim.Seat) {
	const nameWidth, abilityWidth, restWidth = len("Computer 2"), 23, 38
	c, f := s.game.Character(who), fields{at}
	drawFigure(s, g, f.take(squareWidth), who)
	v.drawName(s, g, f.take(nameWidth), who)
	if s.game.Delving() {
		g.Left(f.take(heroWidth+1), c.Hero.String(), s.Style(who).Ink())
	}
	v.drawEnergy(s, g, f.take(f.rest.W-either(s.game.Delving(), abilityWidth+2, restWidth)), who, energyLabel)
	if f.take(0); s.game.Delving() {
		drawAbility(s, g, f.rest, who)
	} else {
		rowOf(upgrades(c, g.Charset)...).draw(g, f.rest)
	}
}

// drawHalfRow needs 40 columns. Everybody's name and ability come first, and then the hero's kind if that fits too.
func (v *lair) drawHalfRow(s scene, g *cell.Grid, at cell.Rect, who sim.Seat) {
	const leastEnergyWidth, blanks = len("##### 200"), 4
	nameWidth, abilityWidth := heroWidth, len("Rampart ready")
	for other := range s.seated().Each {
		nameWidth = max(nameWidth, cell.Width(s.player(other)))
		abilityWidth = max(abilityWidth, len(s.game.Character(other).Form().String())+len(" ready"))
	}
	spare := at.W - 1 - abilityWidth - leastEnergyWidth - blanks
	nameWidth = min(nameWidth, spare)
	spare -= nameWidth
	f := fields{at}
	g.Left(f.take(1), string(s.Mark(who)), either(s.game.Character(who).State == ogre.Dead, s.Style(who), s.block(who)))
	v.drawName(s, g, f.take(nameWidth), who)
	if spare > heroWidth {
		g.Left(f.take(heroWidth), s.game.Character(who).Hero.String(), s.Style(who).Ink())
		spare -= heroWidth + 1
	}
	v.drawEnergy(s, g, f.take(leastEnergyWidth+spare-spare/2), who, "")
	drawAbility(s, g, f.take(abilityWidth+spare/2), who)
}

// drawFigure doesn't turn with the character, which would cost a slow line dear.
func drawFigure(s scene, g *cell.Grid, at cell.Rect, who sim.Seat) {
	if s.game.Character(who).State == ogre.Dead {
		g.Glyph(at.X, at.Y, s.deadGlyph(who), s.Style(who))
	} else {
		g.Glyph(at.X, at.Y, s.figure(who)[sim.Right], either(s.idle(who), s.Style(who), s.block(who)))
	}
}

// drawName also shows who has the sword, and what a lone player's other character is doing.
func (v *lair) drawName(s scene, g *cell.Grid, at cell.Rect, who sim.Seat) {
	name, style := s.player(who), s.Style(who)
	switch {
	case !s.idle(who):
	case s.alive(who) && v.effects.smarting(s, who, alarmTime):
		name, style = " HURT! ", cell.Danger|cell.Reverse
	default:
		name, style = either(s.alive(who) && s.game.Following() && s.game.Phase() == ogre.Exploring, "following", "partner"), cell.Silver
	}
	if l := tileLooks[tile.Sword]; s.game.Character(who).HasSword {
		at.W -= squareWidth
		g.Glyph(at.X+at.W, at.Y, l.glyph, l.style&^cell.Blink)
	}
	g.Left(at, shorten(name, at.W), style)
}

// drawEnergy shows a label, a bar and a number, or why there are none.
func (v *lair) drawEnergy(s scene, g *cell.Grid, at cell.Rect, who sim.Seat, label string) {
	const digits = 3
	c, style := s.game.Character(who), v.energyStyle(s, who)
	bar := cell.Rect{X: at.X + len(label), Y: at.Y, W: at.W - len(label) - digits - 1, H: 1}
	switch {
	case c.State == ogre.Dead:
		g.Left(at, either(s.ghost(who), "GHOST", "DEAD"), cell.Danger)
		return
	case c.State == ogre.Away && c.Hero == ogre.NoHero:
		g.Left(at, "choosing", cell.Hint)
		return
	case c.State == ogre.Below && s.game.Phase() == ogre.Exploring:
		label = "" // It would read as if the energy were down.
		g.Left(at, firstToFit(at.W-digits-1, "gone downstairs", "gone down", "below"), cell.Good)
	default:
		drawBar(g, bar, int(c.Energy), ogre.MaxEnergy, style.Ink())
	}
	g.Left(at, label, cell.Hint)
	g.Right(at, strconv.Itoa(int(c.Energy)), style)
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

// drawAbility says that an ability is ready, with its key if that fits, or how soon it will be.
func drawAbility(s scene, g *cell.Grid, at cell.Rect, who sim.Seat) {
	c, name := s.game.Character(who), s.ability(who)
	switch {
	case c.Hero == ogre.NoHero:
	case c.State == ogre.Away:
		g.Left(at, "choosing", cell.Hint)
	case c.Cooldown > 0:
		// The wording is chosen for the longest wait, so that it stays put as the seconds go.
		format := firstToFit(at.W-cell.Width(name), " in %ds", " %ds", "%ds")
		g.Left(at, name+fmt.Sprintf(format, seconds(sim.Tick(c.Cooldown))), cell.Hint)
	case s.local(who):
		key := s.key(s.game.Steers(who), actAbility)
		g.Left(at, firstToFit(at.W, " "+name+" ready: "+key+" ", name+" ready: "+key, name+" ready"), s.block(who))
	default:
		g.Left(at, name+" ready", s.Style(who))
	}
}

func (s scene) ability(who sim.Seat) string {
	return either(s.ghost(who), "Wail", s.game.Character(who).Form().String())
}

var (
	fullPip, emptyPip = drawn("▪", "◆", "*"), drawn("·", "·", ".")
	// A bar leaves a gap above itself, so that two in a stack don't merge.
	fullBar, emptyBar = drawn("▆", "▒", "#"), drawn("▁", "·", ".")
)

var upgradeNames = [...]string{"Armour", "Power", "Speed"}

func upgradesOf(c ogre.Character) [len(upgradeNames)]int32 {
	return [...]int32{c.Armour, c.FirePower, c.FireSpeed}
}

// upgrades shows a character's as rows of pips, in 36 columns.
func upgrades(c ogre.Character, charset cell.Charset) (spans []span) {
	for i, n := range upgradesOf(c) {
		spans = append(spans,
			span{either(i > 0, " ", "") + upgradeNames[i] + " ", cell.Hint},
			span{strings.Repeat(fullPip.In(charset), int(n)), upgradeInk},
			span{strings.Repeat(emptyPip.In(charset), max(ogre.MaxUpgrade-int(n), 0)), cell.Hint})
	}
	return spans
}

// drawBar rounds up, so that only nothing looks like nothing.
func drawBar(g *cell.Grid, area cell.Rect, n, most int, ink cell.Style) {
	filled := (n*area.W + most - 1) / most
	for i := range area.W {
		g.Glyph(area.X+i, area.Y, either(i < filled, fullBar, emptyBar), either(i < filled, ink, cell.Charcoal))
	}
}
