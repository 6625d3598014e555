package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// look is how something that fills one square is drawn. No two objects have a
// glyph in common in any charset, so colour is never needed to tell them apart.
type look struct {
	object object
	glyph  cell.Glyph
	style  cell.Style
	// mark stands for it on the map, where a square is one column.
	mark cell.Glyph
}

// noMark is for what the map leaves out.
var noMark cell.Glyph

func plain(s string) cell.Glyph        { return cell.Glyph{UTF8: s, ASCII: s} }
func fancy(s, ascii string) cell.Glyph { return cell.Glyph{UTF8: s, ASCII: ascii} }
func drawn(s, dec, ascii string) cell.Glyph {
	return cell.Glyph{UTF8: s, DEC: dec, ASCII: ascii}
}

const (
	blueInk  = cell.Blue | cell.Bold
	greenInk = cell.Green | cell.Bold
	// upgradeInk is shared with the gauges that the upgrades fill.
	upgradeInk = cell.Orange | cell.Bold
	// turretStyle is a block in the ink of its bolts.
	turretStyle = cell.Orange | cell.Bold | cell.Reverse
)

var generatorStyle = (cell.White | cell.Bold | cell.Underline).On(cell.DarkRed)

// tileLooks has every tile but the floor and the void. A wall takes its ink from
// the level.
var tileLooks = [1 << 8]look{
	tile.Wall:     {wall, drawn("▒▒", "▒▒", "##"), cell.Grey, noMark},
	tile.TrapDoor: {trapDoor, fancy("▼▼", "XX"), cell.Green | cell.Reverse, fancy("▼", "X")},
	tile.Door:     {door, plain("[]"), cell.Sand | cell.Reverse, plain("D")},
	tile.Block:    {block, drawn("╬╬", "┼┼", "%%"), cell.Sand.On(cell.Charcoal), fancy("╬", "=")},
	tile.Boulder:  {boulder, plain("()"), cell.Silver | cell.Reverse, plain("O")},

	tile.Key:       {key, drawn("o╖", "o┐", "o-"), cell.Yellow | cell.Bold, plain("k")},
	tile.Food:      {food, fancy("♥ ", "<3"), cell.Pink | cell.Bold, fancy("♥", "%")},
	tile.Gem:       {gem, drawn("◆ ", "◆ ", "$ "), cell.Cyan | cell.Bold, drawn("◆", "◆", "$")},
	tile.Cross:     {cross, fancy("† ", "+ "), cell.White | cell.Bold, fancy("†", "+")},
	tile.Potion:    {potion, plain("!?"), cell.Purple | cell.Bold, plain("!")},
	tile.Shield:    {shield, plain("+A"), upgradeInk, plain("A")},
	tile.FirePower: {firePower, plain("+P"), upgradeInk, plain("P")},
	tile.FireSpeed: {fireSpeed, plain("+S"), upgradeInk, plain("S")},
	tile.Sword:     {sword, drawn("╪═", "┼─", "+-"), cell.White | cell.Bold | cell.Blink, plain("/")},

	tile.BlueGateAcross:  {blueGate, fancy("══", "=="), blueInk, plain("-")},
	tile.BlueGateUpDown:  {blueGate, fancy("║║", "||"), blueInk, plain("|")},
	tile.GreenGateAcross: {greenGate, fancy("╍╍", "~~"), greenInk, plain("~")},
	tile.GreenGateUpDown: {greenGate, fancy("╏╏", "::"), greenInk, plain(":")},
	tile.BlueChanger:     {blueChanger, fancy("B¤", "B*"), (cell.White | cell.Bold).On(cell.DarkBlue), plain("B")},
	tile.GreenChanger:    {greenChanger, fancy("G¤", "G*"), (cell.White | cell.Bold).On(cell.DarkGreen), plain("G")},

	tile.SlideUp:     {slide, fancy("↑↑", "^^"), cell.DarkCyan, plain("^")},
	tile.SlideRight:  {slide, fancy("→→", ">>"), cell.DarkCyan, plain(">")},
	tile.SlideDown:   {slide, fancy("↓↓", "vv"), cell.DarkCyan, plain("v")},
	tile.SlideLeft:   {slide, fancy("←←", "<<"), cell.DarkCyan, plain("<")},
	tile.Transporter: {transporter, fancy("«»", "<>"), (cell.White | cell.Bold).On(cell.Purple), fancy("«", "J")},
	tile.Arrival:     {arrival, fancy("»«", "><"), cell.Purple, plain("j")},

	tile.RatGenerator:     {generator, fancy("⌂R", "#R"), generatorStyle, fancy("⌂", "M")},
	tile.TrollGenerator:   {generator, fancy("⌂T", "#T"), generatorStyle, fancy("⌂", "M")},
	tile.SpitterGenerator: {generator, fancy("⌂S", "#S"), generatorStyle, fancy("⌂", "M")},
	tile.WraithGenerator:  {generator, fancy("⌂W", "#W"), generatorStyle, fancy("⌂", "M")},
	tile.RandomTurret:     {randomTurret, fancy("☼☼", "**"), turretStyle, plain("*")},
	tile.AimingTurret:     {aimingTurret, drawn("╣╠", "┤├", "}{"), turretStyle, plain("*")},
	tile.MovingWall:       {movingWall, fancy("▚▚", "//"), (cell.Orange | cell.Bold).On(cell.DarkRed), noMark},
	tile.Hands:            {hands, plain("mm"), cell.Sand.On(cell.Charcoal), noMark},
	tile.ReachingHands:    {hands, fancy("ΨΨ", "YY"), cell.Red | cell.Reverse, noMark},

	tile.Portcullis:       {portcullis, fancy("╥╥", "HH"), (cell.White | cell.Bold).On(cell.Charcoal), plain("H")},
	tile.RaisedPortcullis: {portcullis, fancy("╨╨", "hh"), cell.Green | cell.Bold, plain("H")},
	tile.Plate:            {plate, fancy("○○", "__"), (cell.White | cell.Bold).On(cell.Brown), plain("_")},
	tile.Winch:            {winch, fancy("Φ╗", "Q="), (cell.White | cell.Bold).On(cell.Brown), plain("Q")},
	tile.Bell:             {bell, fancy("╭╮", `/\`), cell.Yellow | cell.Reverse, plain("b")},
	tile.Rune:             {runes, fancy("§ ", "? "), cell.Purple, plain("?")},
	tile.Rail:             {rail, fancy("┄┄", ".."), cell.Brown, noMark},
	tile.Burrow:           {burrow, fancy("∩ ", "n "), cell.Brown, noMark},
	tile.Pool:             {pool, fancy("≈ ", ",,"), cell.Blue.On(cell.DarkBlue), fancy("≈", ",")},
	tile.Spikes:           {spikes, plain("''"), cell.Grey, noMark},
	tile.Puffball:         {puffball, fancy("♣♣", "{}"), cell.Sand | cell.Bold, noMark},
}

// unlockedGlyph is a door whose key is held. It must stand out in a row of doors.
var unlockedGlyph = plain("o]")

// monsterLooks has each monster facing right, and facing left.
var monsterLooks = [...][2]look{
	ogre.Rat:     facing(rat, fancy("~●", "~r"), fancy("●~", "r~"), cell.Red|cell.Bold),
	ogre.Troll:   facing(troll, fancy("ÒÓ", "TT"), fancy("ÒÓ", "TT"), cell.Red|cell.Reverse),
	ogre.Spitter: facing(spitter, fancy("Θ<", "s<"), fancy(">Θ", ">s"), cell.Green|cell.Bold),
	ogre.Wraith:  facing(wraith, fancy("ΩΩ", "ww"), fancy("ΩΩ", "ww"), cell.White|cell.Bold),

	ogre.Shieldbearer: facing(shieldbearer, shieldGlyphs[sim.Right], shieldGlyphs[sim.Left], cell.Orange|cell.Bold),
	ogre.Strangler:    facing(strangler, fancy("ƒƒ", "ff"), fancy("ƒƒ", "ff"), cell.Pink|cell.Reverse),
	ogre.Mender:       facing(mender, plain("M+"), plain("+M"), cell.Green|cell.Reverse),
	ogre.Lobber:       facing(lobber, fancy("L°", "Lo"), fancy("°L", "oL"), cell.Orange|cell.Reverse),
	ogre.Slime:        facing(slime, fancy("●●", "oo"), fancy("●●", "oo"), cell.Green|cell.Bold),
	ogre.Droplet:      facing(slime, plain(".o"), plain("o."), cell.Green|cell.Bold),
}

func facing(o object, right, left cell.Glyph, s cell.Style) [2]look {
	return [...]look{{object: o, glyph: right, style: s}, {object: o, glyph: left, style: s}}
}

// ogreLook stands for the ogre where there is no room for all of him.
var ogreLook = look{theOgre, fancy("Ò▲▲Ó", "OVVO"), cell.Green | cell.Reverse, plain("Z")}

// worn returns the look of a block or a generator that is half destroyed.
func (l look) worn() look {
	if l.object == block {
		l.glyph = drawn("┼╴", "┼·", "%.")
	}
	l.style = l.style.In(cell.Orange).On(cell.Plain) &^ cell.Bold
	return l
}

var arrowheads = [sim.Directions]cell.Glyph{
	sim.Up: fancy("▲", "^"), sim.Right: fancy("►", ">"), sim.Down: fancy("▼", "v"), sim.Left: fancy("◄", "<"),
}

// characterGlyphs has each badge's mark, with a head for the way that it faces.
var characterGlyphs = func() (all [party.Badges][sim.Directions]cell.Glyph) {
	for i, badge := range view.AllBadges {
		body := string(badge.Mark)
		for d, head := range arrowheads {
			all[i][d] = fancy(body+head.UTF8, body+head.ASCII)
		}
		head := arrowheads[sim.Left]
		all[i][sim.Left] = fancy(head.UTF8+body, head.ASCII+body)
	}
	return all
}()

// figure is a character, facing each way.
func (s scene) figure(who sim.Seat) *[sim.Directions]cell.Glyph {
	return &characterGlyphs[s.Badges.Of(who)]
}

// deadGlyph is a character who has fallen.
func (s scene) deadGlyph(who sim.Seat) cell.Glyph {
	return fancy(string(s.Mark(who))+"×", string(s.Mark(who))+"x")
}

// block is a solid block of the character's colour.
func (s scene) block(who sim.Seat) cell.Style { return s.Style(who) | cell.Reverse }
