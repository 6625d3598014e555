package ogreview

import (
	"cmp"

	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// look is how something that fills one square is drawn. No two objects have a
// glyph in common in any charset, so colour is never needed to tell them apart.
type look struct {
	object object
	glyph  cell.Glyph
	style  cell.Style
	// mark stands for it on the map, where a square is one column.
	mark    cell.Glyph
	drawing drawing
}

// drawing is how something looks at the large size.
type drawing struct {
	// name is that of a drawing in package art.
	name string
	// tint is its colour, if that is not the ink of its glyph.
	tint cell.Style
}

func as(name string) drawing                      { return drawing{name: name} }
func tinted(name string, tint cell.Style) drawing { return drawing{name, tint} }

func (l look) palette() art.Palette { return art.Tint(cmp.Or(l.drawing.tint, l.style)) }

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

const generatorStyle = cell.Red | cell.Reverse | cell.Underline

// tileLooks has every tile but the floor and the void. A wall takes its ink from
// the level.
var tileLooks = [1 << 8]look{
	tile.Wall:     {wall, drawn("▒▒", "▒▒", "##"), cell.Grey, noMark, as("wall-top")},
	tile.TrapDoor: {trapDoor, fancy("∨∨", "XX"), cell.Green | cell.Reverse, fancy("▼", "X"), as("trap-door")},
	tile.Door:     {door, plain("[]"), cell.Sand | cell.Reverse, plain("D"), as("door")},
	tile.Block:    {block, drawn("╬╬", "┼┼", "%%"), cell.Sand.On(cell.Charcoal), fancy("╬", "="), as("block")},
	tile.Boulder:  {boulder, plain("()"), cell.Silver | cell.Reverse, plain("O"), as("boulder")},

	tile.Key:       {key, drawn("o╖", "o┐", "o-"), cell.Yellow | cell.Bold, plain("k"), as("key")},
	tile.Food:      {food, fancy("♥ ", "<3"), cell.Pink | cell.Bold, fancy("♥", "%"), as("food")},
	tile.Gem:       {gem, drawn("◆ ", "◆ ", "$ "), cell.Cyan | cell.Bold, drawn("◆", "◆", "$"), as("gem")},
	tile.Cross:     {cross, fancy("† ", "+ "), cell.White | cell.Bold, fancy("†", "+"), as("cross")},
	tile.Potion:    {potion, plain("!?"), cell.Purple | cell.Bold, plain("!"), as("potion")},
	tile.Shield:    {shield, plain("+A"), upgradeInk, plain("A"), as("shield")},
	tile.FirePower: {firePower, plain("+P"), upgradeInk, plain("P"), as("fire-power")},
	tile.FireSpeed: {fireSpeed, plain("+S"), upgradeInk, plain("S"), as("fire-speed")},
	tile.Sword:     {sword, drawn("╪═", "┼─", "+-"), cell.White | cell.Bold | cell.Blink, plain("/"), as("sword")},

	tile.BlueGateAcross:  {blueGate, fancy("══", "=="), blueInk, plain("-"), as("blue-gate-across")},
	tile.BlueGateUpDown:  {blueGate, fancy("║║", "||"), blueInk, plain("|"), as("blue-gate-down")},
	tile.GreenGateAcross: {greenGate, fancy("╍╍", "~~"), greenInk, plain("~"), as("green-gate-across")},
	tile.GreenGateUpDown: {greenGate, fancy("╏╏", "::"), greenInk, plain(":"), as("green-gate-down")},
	tile.BlueChanger:     {blueChanger, fancy("B¤", "B="), cell.Blue | cell.Reverse, plain("B"), tinted("blue-changer", cell.Blue)},
	tile.GreenChanger:    {greenChanger, fancy("G¤", "G="), cell.Green | cell.Reverse, plain("G"), tinted("green-changer", cell.Green)},

	tile.SlideUp:     {slide, fancy("↑↑", "^^"), cell.DarkCyan, plain("^"), as("slide-up")},
	tile.SlideRight:  {slide, fancy("→→", ">>"), cell.DarkCyan, plain(">"), as("slide-right")},
	tile.SlideDown:   {slide, fancy("↓↓", "vv"), cell.DarkCyan, plain("v"), as("slide-down")},
	tile.SlideLeft:   {slide, fancy("←←", "<<"), cell.DarkCyan, plain("<"), as("slide-left")},
	tile.Transporter: {transporter, fancy("«»", "<>"), (cell.White | cell.Bold).On(cell.Purple), fancy("«", "J"), tinted("transporter", cell.Purple)},
	tile.Arrival:     {arrival, fancy("»«", "><"), cell.Purple, plain("j"), as("arrival")},

	tile.RatGenerator:     {generator, fancy("⌂R", "-R"), generatorStyle, fancy("⌂", "M"), tinted("rat-generator", cell.Red)},
	tile.TrollGenerator:   {generator, fancy("⌂T", "-T"), generatorStyle, fancy("⌂", "M"), tinted("troll-generator", cell.Red)},
	tile.SpitterGenerator: {generator, fancy("⌂S", "-S"), generatorStyle, fancy("⌂", "M"), tinted("spitter-generator", cell.Red)},
	tile.WraithGenerator:  {generator, fancy("⌂W", "-W"), generatorStyle, fancy("⌂", "M"), tinted("wraith-generator", cell.Red)},
	tile.RandomTurret:     {randomTurret, fancy("☼☼", "**"), turretStyle, plain("*"), as("random-turret")},
	tile.AimingTurret:     {aimingTurret, drawn("╣╠", "┤├", "}{"), turretStyle, plain("*"), as("aiming-turret")},
	tile.MovingWall:       {movingWall, fancy("▚▚", "//"), (cell.Orange | cell.Bold).On(cell.DarkRed), noMark, as("moving-wall")},
	tile.Hands:            {hands, plain("mm"), cell.Sand.On(cell.Charcoal), noMark, as("hands")},
	tile.ReachingHands:    {hands, fancy("ΨΨ", "WW"), cell.Red | cell.Reverse, noMark, as("hands-reaching")},

	tile.Portcullis:       {portcullis, fancy("╥╥", "HH"), (cell.White | cell.Bold).On(cell.Charcoal), plain("H"), as("portcullis")},
	tile.RaisedPortcullis: {portcullis, fancy("╨╨", "hY"), cell.Green | cell.Bold, plain("H"), as("portcullis-raised")},
	tile.Plate:            {plate, fancy("○○", "__"), (cell.White | cell.Bold).On(cell.Brown), plain("_"), tinted("plate", cell.Sand)},
	tile.Winch:            {winch, fancy("Φ╗", "Q="), (cell.White | cell.Bold).On(cell.Brown), plain("Q"), tinted("winch", cell.Sand)},
	tile.Bell:             {bell, fancy("╭╮", `/\`), cell.Yellow | cell.Reverse, plain("b"), as("bell")},
	tile.Rune:             {runes, fancy("§ ", "? "), cell.Purple, plain("?"), as("rune")},
	tile.Rail:             {rail, fancy("┄┄", ".."), cell.Brown, noMark, as("rail")},
	tile.Burrow:           {burrow, fancy("∩ ", "n "), cell.Brown, noMark, as("burrow")},
	tile.Pool:             {pool, fancy("≈ ", ",,"), cell.Aqua.On(cell.Navy), fancy("≈", ","), as("water")},
	tile.Spikes:           {spikes, plain("''"), cell.Grey, noMark, as("spikes")},
	tile.Puffball:         {puffball, fancy("♣♣", "{}"), cell.Sand | cell.Bold, noMark, as("puffball")},

	tile.Shrine:  {shrine, fancy("╞╡", "$$"), cell.Aqua | cell.Reverse, fancy("Ω", "S"), as("shrine")},
	tile.Tomb:    {tomb, fancy("▐†", "tT"), cell.Silver | cell.Bold, noMark, as("tomb")},
	tile.Candle:  {candle, fancy("ìí", "ii"), cell.Lime | cell.Reverse, plain("i"), as("candle")},
	tile.Icicles: {icicles, fancy("▾▾", "``"), cell.Ice, noMark, as("icicles")},
	tile.Lens:    {lens, fancy("◊◊", "(O"), cell.Red | cell.Bold, plain("*"), as("lens")},
}

// unlockedLook is a door whose key is held. It must stand out in a row of doors.
var unlockedLook = look{door, plain("o]"), cell.White | cell.Reverse | cell.Blink, plain("D"), tinted("door-unlocked", cell.Yellow)}

// worn returns the look of a block or a generator that is half destroyed.
func (l look) worn() look {
	if l.object == block {
		l.glyph, l.drawing = drawn("┼╴", "┼·", "%."), as("block-worn")
	}
	l.drawing.tint = cell.Orange
	l.style = l.style.In(cell.Orange).On(cell.Plain) &^ cell.Bold
	return l
}
