package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// heroShots has each hero's shot, going across and going up or down. It takes its owner's ink.
var heroShots = [...][2]look{
	ogre.NoHero: {shotLook("arrow", drawn("━", "─", "-"), 0), shotLook("arrow-down", drawn("┃", "│", "|"), 0)},
	ogre.Warden: {shotLook("axe", fancy("×", "x"), 0), shotLook("axe", fancy("×", "x"), 0)},
	ogre.Thief:  {shotLook("knife", drawn("─", "─", "-"), 0), shotLook("knife-down", drawn("│", "│", "|"), 0)},
	ogre.Witch:  {shotLook("spark", fancy("¤", "~"), 0), shotLook("spark", fancy("¤", "~"), 0)},
	ogre.Gunner: {shotLook("cannonball", fancy("■", "="), 0), shotLook("cannonball", fancy("■", "!"), 0)},
}

var (
	hostileShots = [...]look{
		ogre.Bolt:  shotLook("bolt", fancy("•", "*"), cell.Orange|cell.Bold),
		ogre.Spit:  shotLook("spit", drawn("°", "°", "o"), cell.Green|cell.Bold),
		ogre.Rock:  shotLook("rock", fancy("●▪", "O."), cell.Sand|cell.Bold),
		ogre.Glint: shotLook("glint", fancy("◊", "%"), cell.Red|cell.Bold),
		ogre.Skull: shotLook("skull", fancy("Θ", "0"), cell.Lime|cell.Bold),
	}
	// sporeLook is what the Mother throws for rocks.
	sporeLook = shotLook("spore", fancy("☼", "*"), cell.Lime|cell.Bold)
)

func shotLook(drawing string, glyph cell.Glyph, s cell.Style) look {
	return look{glyph: glyph, style: s, drawing: as(drawing)}
}

func drawShot(s scene, p *pane, shot *ogre.Shot, l look) {
	at := p.spotOf(shot.Position.Square())
	if s.tile(shot.Position.Square()) == tile.Pool && s.molten() { // Most inks are lost against it.
		l.style = l.style.In(cell.White)
	}
	if !s.Slow {
		at.x = int((shot.Position.X*sim.Fixed(p.w) + sim.One/4).Round())
	}
	if !p.large() {
		p.glyph(at, l.glyph, l.style)
		return
	}
	d := art.Named(l.drawing.name)
	if shot.Velocity.X < 0 != (l.drawing.name == "axe" && shot.Life/spinTicks%2 == 0) {
		d = d.Mirrored()
	}
	if !s.Slow {
		at.y = int((shot.Position.Y * sim.Fixed(p.h)).Round())
	}
	p.stand(at, d, l.palette())
}

// spinTicks is how long an axe takes to turn over.
const spinTicks = 4

// drawOwnShots draws the heroes'. They are most of what moves, so a slow line is spared those of a party's other screens.
func drawOwnShots(s scene, p *pane) {
	shown := either(s.Slow && s.game.ForParty(), s.watched(), sim.AllSeats)
	for _, shot := range s.game.Shots() {
		if shot.Kind == ogre.Arrow && shown.Has(shot.Owner) && s.revealed(shot.Position.Square()) {
			upDown := abs(int(shot.Velocity.Y)) > abs(int(shot.Velocity.X))
			l := heroShots[s.game.Character(shot.Owner).Hero][either(upDown, 1, 0)]
			l.style = either(shot.Blazing(), cell.Orange|cell.Bold, s.Style(shot.Owner))
			drawShot(s, p, &shot, l)
		}
	}
}

// drawHostileShots draws them in the dark too.
func drawHostileShots(s scene, p *pane) {
	for _, shot := range s.game.Shots() {
		if shot.Kind != ogre.Arrow {
			spore := shot.Kind == ogre.Rock && s.game.Guardian() == ogre.Mother
			drawShot(s, p, &shot, either(spore, sporeLook, hostileShots[shot.Kind]))
		}
	}
}
