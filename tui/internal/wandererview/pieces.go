package wandererview

import (
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// Piece is how a tile looks, and what to tell a player about it. No two have the
// same glyph in any charset, so colour is never needed.
type Piece struct {
	Tile rune
	// Glyph and Style are of the modern look, until Look.Dress changes them.
	Glyph          cell.Glyph
	Style, classic cell.Style
	// Name is a word or two, and Does the rest of a line in the legend.
	Name, Does string
}

// rockInk is both the ink and the background of rock, which is so solid in colour, and
// in monochrome a pattern that no wanderer is lost against.
const rockInk = cell.Sea

// letteringStyle looks as solid as lettering is, with colour or without.
var letteringStyle = (cell.White | cell.Underline).On(rockInk)

func ascii(s string) cell.Glyph { return cell.Glyph{UTF8: s, ASCII: s} }

func fancy(utf8, plain string) cell.Glyph { return cell.Glyph{UTF8: utf8, ASCII: plain} }

// pieces are in the order of the legend. Those that do nothing are not in it.
var pieces = [...]Piece{
	{wanderer.Player, ascii("@@"), cell.FirstPlayer | cell.Reverse, cell.FirstPlayer | cell.Reverse, "wanderer", "you, or player 1"},
	{wanderer.Partner, ascii("&&"), cell.SecondPlayer | cell.Reverse, cell.SecondPlayer | cell.Reverse, "partner", "player 2"},
	{wanderer.Diamond, cell.Glyph{UTF8: "◄►", DEC: "◆◆", ASCII: "**"}, cell.Ice | cell.Bold, cell.Cyan | cell.Bold, "diamond", "collect them all"},
	{wanderer.Exit, ascii("XX"), (cell.Lime | cell.Bold).On(cell.DarkGreen), cell.Good, "exit", "opens at the last diamond"},
	{wanderer.Boulder, ascii("()"), (cell.White | cell.Bold).On(cell.Ash), cell.White | cell.Bold, "boulder", "falls; push it sideways"},
	{wanderer.LeftArrow, fancy("<═", "<-"), cell.Orange | cell.Bold, cell.Orange | cell.Bold, "arrow", "flies left"},
	{wanderer.RightArrow, fancy("═>", "->"), cell.Orange | cell.Bold, cell.Orange | cell.Bold, "arrow", "flies right"},
	{wanderer.Balloon, ascii("^^"), cell.Pink | cell.Bold, cell.Pink | cell.Bold, "balloon", "rises; push it sideways"},
	{wanderer.Slash, ascii("//"), cell.Sand | cell.Bold, cell.Sand, "deflector", "things slide off it"},
	{wanderer.Backslash, ascii(`\\`), cell.Sand | cell.Bold, cell.Sand, "deflector", "the other way"},
	{wanderer.Landmine, ascii("!!"), cell.Danger, cell.Danger, "landmine", "don't step on it"},
	{wanderer.BigMonster, fancy("▼▼", "MM"), cell.Danger | cell.Reverse, cell.Danger, "big monster", "hunts you; crush it"},
	{wanderer.SmallMonster, fancy("••", "ss"), cell.Green | cell.Reverse, cell.Good, "small monster", "hugs the wall"},
	{wanderer.Cage, fancy("╬╬", "++"), cell.Green, cell.Green, "cage", "makes a monster a diamond"},
	{wanderer.Teleport, fancy("»«", "TT"), (cell.White | cell.Bold).On(cell.DarkPurple), cell.Purple | cell.Bold, "teleport", "works once"},
	{wanderer.Capsule, ascii("C+"), cell.Yellow | cell.Bold, cell.Yellow | cell.Bold | cell.Underline, "time capsule", "250 more moves"},
	{wanderer.Bomb, fancy("●*", "B!"), cell.Danger, cell.Danger | cell.Reverse, "bomb", "goes off when it is hit"},
	{wanderer.Thingy, ascii("~~"), (cell.White | cell.Bold).On(cell.DarkCyan), cell.Cyan, "thingy", "push it any way"},
	{wanderer.Earth, cell.Glyph{UTF8: "░░", DEC: "··", ASCII: ".."}, cell.Brown, cell.Brown, "earth", "dig through it"},
	{wanderer.SoftRock, cell.Glyph{UTF8: "┴┬", DEC: "┴┬", ASCII: "=="}, cell.DarkCyan | cell.Reverse, cell.DarkCyan, "soft rock", "a bomb breaks it"},
	{wanderer.Rock, cell.Glyph{UTF8: "##", DEC: "▒▒", ASCII: "##"}, rockInk.On(rockInk), cell.Blue, "rock", "nothing breaks it"},
	{wanderer.Arrival, ascii("AA"), cell.Purple | cell.Bold, cell.Purple, "arrival", ""},
	{wanderer.Filler, ascii(" -"), cell.Charcoal, cell.Charcoal, "blank", ""},
	{wanderer.Blank, ascii("  "), cell.Plain, cell.Plain, "blank", ""},
}

// PieceOf finds a tile's piece. Lettering has none.
func PieceOf(tile rune) (Piece, bool) {
	for i := range pieces {
		if pieces[i].Tile == tile {
			return pieces[i], true
		}
	}
	return Piece{}, false
}

// wandererPiece is the piece of wanderer 0 or 1.
func wandererPiece(who int) Piece { return pieces[who] }

func isWanderer(tile rune) bool { return tile == wanderer.Player || tile == wanderer.Partner }

// travels reports whether a tile is one whose every step is worth showing.
func travels(tile rune) bool {
	switch tile {
	case wanderer.Boulder, wanderer.LeftArrow, wanderer.RightArrow, wanderer.Balloon, wanderer.Thingy:
		return true
	}
	return false
}
