package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// ogreLook stands for the ogre where there is no room for all of him.
var ogreLook = look{theOgre, fancy("Ò▲▲Ó", "OVVO"), cell.Green | cell.Reverse, plain("Z"), as("ogre")}

// guardianLooks do so for every guardian, and name their drawings.
var guardianLooks = [...]look{
	ogre.TheOgre: ogreLook,
	ogre.Crab:    {kingCrab, fancy("▛●●▜", "VooV"), cell.Orange | cell.Reverse, plain("Z"), as("crab")},
	ogre.Mother:  {sporeMother, fancy("▟°°▙", `/oo\`), cell.Purple | cell.Reverse, plain("Z"), as("mother")},
	ogre.Smith:   {smith, fancy("▛▀▀▜", "[oo]"), cell.Rust | cell.Reverse, plain("Z"), as("smith")},
	ogre.Lich:    {lich, fancy("ΨΘΘΨ", "Y00Y"), cell.Purple | cell.Reverse, plain("Z"), as("lich")},
	ogre.Wyrm:    {wyrm, fancy("▚ÒÓ▞", `\OO/`), cell.Blue | cell.Reverse, plain("Z"), as("wyrm")},
	ogre.Engine:  {engine, fancy("╣◙◙╠", "=()="), cell.Gold | cell.Reverse, plain("Z"), as("engine")},
}

// mood is what a guardian's face says.
type mood uint8

const (
	calm mood = iota
	fierce
	// dazed is also for one who sleeps, or is slain.
	dazed
	moods
)

// face is a guardian at the small size: three rows of six columns.
type face [3]cell.Glyph

var (
	horns        = fancy("▙▄▄▄▄▟", `\____/`)
	sleepingFace = face{horns, fancy(" ─  ─ ", "(-  -)"), fancy("▜▲──▲▛", "(V--V)")}
	slainFace    = face{horns, fancy(" X  X ", "(X  X)"), fancy("▜▲──▲▛", "(V--V)")}
)

// guardianFaces has each guardian in each mood. At the large size a mood is a drawing of
// a face, which goes so many rows down the body.
var guardianFaces = [len(guardianLooks)]struct {
	row   int
	small [moods]face
}{
	ogre.TheOgre: {2, [...]face{
		{horns, fancy(" Ò  Ó ", `(O\/O)`), fancy("▜▲══▲▛", "(V==V)")},
		{horns, fancy(" Ò╲╱Ó ", `(O\/O)`), fancy("▜▼▲▲▼▛", "(VWWV)")},
		{horns, fancy(" *  * ", "(*  *)"), fancy("▜▲~~▲▛", "(V~~V)")},
	}},
	ogre.Crab: {1, [...]face{
		{fancy("▛▖●●▗▜", `V\oo/V`), fancy(" ▒▒▒▒ ", "(####)"), fancy("▞▞▀▀▚▚", `//""\\`)},
		{fancy("▌▌ÒÓ▐▐", `Y\OO/Y`), fancy(" ▒▼▼▒ ", "(#WW#)"), fancy("▞▞▀▀▚▚", `//""\\`)},
		{fancy("▗▖**▗▖", `_.**._`), fancy(" ~~~~ ", "(~~~~)"), fancy("▞▞▀▀▚▚", `//""\\`)},
	}},
	ogre.Mother: {4, [...]face{
		{fancy("▟°··°▙", `/o..o\`), fancy("▀ ÒÓ ▀", `"(oo)"`), fancy("▗▛██▜▖", `_/||\_`)},
		{fancy("▟****▙", `/****\`), fancy("▀ ◙◙ ▀", `"(OO)"`), fancy("▞▛██▜▚", `//||\\`)},
		{fancy("▟····▙", `/....\`), fancy("▀ ** ▀", `"(**)"`), fancy("▗▛██▜▖", `_/||\_`)},
	}},
	ogre.Smith: {2, [...]face{
		{fancy("▗▛▀▀▜▖", `.[""].`), fancy("█ ●● █", "[|oo|]"), fancy("▀▐▼▼▌█", ` \VV/T`)},
		{fancy("█▛▀▀▜█", `T[""]T`), fancy("▌ ÒÓ ▐", "||OO||"), fancy("▗▐▼▼▌▖", ` \WW/ `)},
		{fancy("▗▛▀▀▜▖", `.[""].`), fancy("▄ ** ▄", "_|**|_"), fancy("█▐~~▌█", `T\~~/T`)},
	}},
	ogre.Lich: {2, [...]face{
		{fancy("▗▙▟▙▟▖", ` WWWW `), fancy("▐ ΘΘ ▌", " (00) "), fancy("▞▜╫╫▛▚", `/|HH|\`)},
		{fancy("▌▙▟▙▟▐", `YWWWWY`), fancy("▙ ◙◙ ▟", `\(OO)/`), fancy("▗▜▼▼▛▖", ` |VV| `)},
		{fancy("▗▄▄▄▄▖", ` wwww `), fancy("▐ ** ▌", " (**) "), fancy("▞▜~~▛▚", `/|~~|\`)},
	}},
	ogre.Wyrm: {3, [...]face{
		{fancy("▚▗▄▄▖▞", `\.--./`), fancy("▐Ò  Ó▌", "<o  o>"), fancy("▄▜··▛▄", `~\''/~`)},
		{fancy("▚▟██▙▞", `\/^^\/`), fancy("▐Ò╲╱Ó▌", `<O\/O>`), fancy("▄▐▼▼▌▄", `~|VV|~`)},
		{fancy("▖▗▄▄▖▗", `_.--._`), fancy("▐*  *▌", "<*  *>"), fancy("▄▜~~▛▄", `~\~~/~`)},
	}},
	ogre.Engine: {3, [...]face{
		{fancy("▚▟▀▀▙▞", `\=##=/`), fancy("═╣●●╠═", "=|oo|="), fancy("▞▜▄▄▛▚", `/=##=\`)},
		{fancy("▄█▀▀█▄", `+=||=+`), fancy("═╣◙◙╠═", "=|OO|="), fancy("▀█▄▄█▀", `+=||=+`)},
		{fancy("▛▘▘▝▝▜", `/'  '\`), fancy("▌(~~)▐", "|(~~)|"), fancy("▙▖▖▗▗▟", `\.  ./`)},
	}},
}

// moodDrawings end the names of the faces at the large size.
var moodDrawings = [moods]string{fierce: "-fierce", dazed: "-dazed"}

// shellGlyphs and shellDrawings mark a side of a guardian from which shots glance off.
var (
	shellGlyphs = [sim.Directions]cell.Glyph{
		sim.Up: fancy("▄▄", "__"), sim.Right: fancy("▌", "]"), sim.Down: fancy("▀▀", `""`), sim.Left: fancy(" ▐", " ["),
	}
	shellDrawings = [sim.Directions]string{"shell-up", "shell-right", "shell-down", "shell-left"}
)

// divedGlyph is a square of the ground that a guardian has gone under.
var divedGlyph = fancy("≈∽", "~-")
