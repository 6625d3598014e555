package ogreview

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// The looks of level format 2 that change from moment to moment. Each state has a
// glyph of its own, so that none needs colour.
var (
	lavaLook = look{lava, fancy("≈~", ";;"), cell.Orange.On(cell.DarkRed), fancy("≈", ";")}

	risingSpikes = look{spikes, plain(`""`), cell.Orange | cell.Bold, noMark}
	raisedSpikes = look{spikes, fancy("▲▲", "AA"), (cell.White | cell.Bold).On(cell.DarkRed), noMark}
	openBurrow   = look{burrow, fancy("∩∩", "nn"), cell.Red | cell.Bold, noMark}

	litLooks = [1 << 8]look{
		tile.Plate: {plate, plain("OK"), cell.Green | cell.Reverse, plain("_")},
		tile.Winch: {winch, fancy("Φ╝", "Q/"), cell.Green | cell.Reverse, plain("Q")},
		tile.Bell:  {bell, fancy("♫♫", "dd"), cell.Green | cell.Reverse, plain("b")},
		tile.Rune:  {runes, fancy("§§", "??"), cell.Purple | cell.Reverse | cell.Bold, plain("?")},
		tile.Rail:  {lantern, fancy("◙◙", "00"), cell.Yellow | cell.Reverse, plain("0")},
	}

	// shieldGlyphs shows on which side a shieldbearer has its shield.
	shieldGlyphs = [sim.Directions]cell.Glyph{
		sim.Up: fancy("N▀", `N"`), sim.Right: fancy("N▐", "N]"), sim.Down: fancy("N▄", "N_"), sim.Left: fancy("▌N", "[N"),
	}
	unshieldedGlyph = plain("N!")
)

// regionStones has the ink of each region's walls.
var regionStones = map[string]cell.Style{"cisterns": cell.DarkCyan, "caves": cell.DarkPurple, "furnace": cell.Grey}

const wavePulse = 400 * time.Millisecond

// livingLook returns how a tile of format 2 looks just now, given its usual look.
func (s scene) livingLook(l look, t tile.Tile, at sim.Point) look {
	const waveLength = 7
	switch l.object {
	case pool:
		if s.game.Region() == "furnace" {
			l = lavaLook
		}
		if !s.Slow && (scatter(int(at.X), int(at.Y))+s.beat(wavePulse))%waveLength == 0 {
			l.style = l.style.In(either(l.object == lava, cell.Yellow, cell.Cyan))
		}
	case spikes:
		if s.game.SpikesUp(at) {
			return raisedSpikes
		} else if s.game.Threatened(at) {
			return risingSpikes
		}
	case burrow:
		if s.game.Stirring(at) {
			return openBurrow
		}
	case plate, winch, bell, runes, rail:
		if s.game.Lit(at) {
			return litLooks[t]
		}
	default:
	}
	return l
}

// bearing returns a monster's look as it is just now: what ails it, and in a level
// with depths whether it is about to strike.
func (s scene) bearing(l look, m *ogre.Monster) look {
	if m.Kind == ogre.Shieldbearer {
		l.glyph = either(m.Guarding(), shieldGlyphs[m.Facing], unshieldedGlyph)
	}
	switch {
	case m.Stunned > 0:
		l.style = cell.Sand | cell.Underline
	case m.Poised() && (s.game.Delving() || m.Kind > ogre.Wraith):
		l.style = (cell.Yellow | cell.Bold | cell.Underline).On(cell.DarkRed)
	case m.Burning > 0:
		l.style = l.style.In(cell.Orange)
	case m.Chilled > 0:
		l.style = l.style.In(cell.Blue)
	}
	return l
}

// heroShots has each hero's shot, going across and going up or down.
var heroShots = [...][2]cell.Glyph{
	ogre.NoHero: {drawn("━", "─", "-"), drawn("┃", "│", "|")},
	ogre.Warden: {fancy("×", "x"), fancy("×", "x")},
	ogre.Thief:  {drawn("─", "─", "-"), drawn("│", "│", "|")},
	ogre.Witch:  {fancy("¤", "~"), fancy("¤", "~")},
	ogre.Gunner: {fancy("■", "="), fancy("■", "!")},
}

// guardianFaces has the faces of the crab and the Mother: at rest, attacking,
// and dazed or slain.
var guardianFaces = [...][3]face{
	ogre.Crab: {
		{fancy("▛▖●●▗▜", `V\oo/V`), fancy(" ▒▒▒▒ ", "(####)"), fancy("▞▞▀▀▚▚", `//""\\`)},
		{fancy("▌▌ÒÓ▐▐", `Y\OO/Y`), fancy(" ▒▼▼▒ ", "(#WW#)"), fancy("▞▞▀▀▚▚", `//""\\`)},
		{fancy("▗▖**▗▖", `_.**._`), fancy(" ~~~~ ", "(~~~~)"), fancy("▞▞▀▀▚▚", `//""\\`)},
	},
	ogre.Mother: {
		{fancy("▟°··°▙", "/o..o\\"), fancy("▀ ÒÓ ▀", `"(oo)"`), fancy("▗▛██▜▖", `_/||\_`)},
		{fancy("▟****▙", "/****\\"), fancy("▀ ◙◙ ▀", `"(OO)"`), fancy("▞▛██▜▚", `//||\\`)},
		{fancy("▟····▙", "/....\\"), fancy("▀ ** ▀", `"(**)"`), fancy("▗▛██▜▖", `_/||\_`)},
	},
}

// guardianLooks stand for them where there is no room for all of one.
var guardianLooks = [...]look{
	ogre.TheOgre: ogreLook,
	ogre.Crab:    {kingCrab, fancy("▛●●▜", "VooV"), cell.Orange | cell.Reverse, plain("Z")},
	ogre.Mother:  {sporeMother, fancy("▟°°▙", `/oo\`), cell.Pink | cell.Reverse, plain("Z")},
}

// otherLooks are all those that are not the usual look of a tile or a monster.
var otherLooks = slices.Concat(
	guardianLooks[:], litLooks[:], zoneLooks[:], []look{lavaLook, risingSpikes, raisedSpikes, openBurrow, warningLook, tetherLook},
)

// guise turns the ogre's face, and the word over his head, into a guardian's.
func (s scene) guise(o ogre.Ogre, f face, word string) (face, string) {
	who := s.game.Guardian()
	if who == ogre.TheOgre {
		return f, word
	}
	if o.Action == ogre.Hefting {
		word = either(who == ogre.Crab, " GEYSERS! ", [...]string{" SPORES! ", " ROOTS! ", " HER BROOD! "}[o.NextThrow()])
	}
	switch {
	case o.Health == 0 || o.Action == ogre.Dazed:
		return guardianFaces[who][2], word
	case o.Action > ogre.Stalking:
		return guardianFaces[who][1], word
	default:
		return guardianFaces[who][0], word
	}
}

var shellGlyphs = [sim.Directions]cell.Glyph{
	sim.Up: fancy("▄▄", "__"), sim.Right: fancy("▌", "]"), sim.Down: fancy("▀▀", `""`), sim.Left: fancy(" ▐", " ["),
}

// drawShell marks the side of the crab from which shots glance off.
func drawShell(s scene, p *pane, o ogre.Ogre) {
	if s.game.Guardian() != ogre.Crab || o.Health == 0 || o.Action == ogre.Dazed {
		return
	}
	front, at := sim.Point{}.Step(o.Facing).Step(o.Facing), s.spotOfBody(o.Body)
	for _, q := range [...]sim.Point{front, front.Step(o.Facing.Turn(1)), front.Step(o.Facing.Turn(-1))} {
		p.glyph(spot{at.x + int(q.X)*squareWidth, at.y + int(q.Y)}, shellGlyphs[o.Facing], cell.White|cell.Bold)
	}
}
