package wanderer

import (
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// The size of every screen.
const (
	Width  = 40
	Height = 16
)

// The tiles, each of which is its character in a screen file. Any other
// character is lettering, as solid as SoftRock, and stays on the board as it is. So a
// new tile needs a byte above ASCII, which deal gives it only under new rules.
const (
	Blank        = ' '
	Player       = '@'
	Partner      = '&'
	Rock         = '#'
	SoftRock     = '='
	Earth        = ':'
	Diamond      = '*'
	Exit         = 'X'
	Landmine     = '!'
	Capsule      = 'C'
	Slash        = '/'
	Backslash    = '\\'
	Boulder      = 'O'
	LeftArrow    = '<'
	RightArrow   = '>'
	Balloon      = '^'
	Teleport     = 'T'
	BigMonster   = 'M'
	SmallMonster = 'S'
	Cage         = '+'
	Bomb         = 'B'
	Thingy       = '~'
	// Arrival and Filler are only in files. In play they are Blank.
	Arrival = 'A'
	Filler  = '-'
)

// foreign stands on a board for lettering outside ASCII. Lettering never moves,
// so the screen still knows which character it is.
const foreign = '?'

func isLettering(r rune) bool { return !strings.ContainsRune(` @&#=:*X!C/\O<>^TMS+B~A-`, r) }

func isWanderer(tile byte) bool { return tile == Player || tile == Partner }

// wandererTile and wandererOf convert between a wanderer's number and its tile.
func wandererTile(who int) byte { return [...]byte{Player, Partner}[who] }

func wandererOf(tile byte) int {
	if tile == Partner {
		return 1
	}
	return 0
}

// square is an index into a board's cells, or the difference of two.
//
// The cells have a margin of rock as deep as any rule looks beyond the edge, so
// that no rule needs to test for it.
type square int

const (
	margin = 3
	stride = Width + 2*margin
	cells  = stride * (Height + 2*margin)

	up    square = -stride
	down  square = stride
	left  square = -1
	right square = 1

	// nowhere is a corner of the margin, where nothing ever goes.
	nowhere square = 0
)

func squareAt(x, y int) square { return square((y+margin)*stride + x + margin) }

// points spares every event two divisions.
var points = func() (table [cells]sim.Point) {
	for s := range int32(cells) {
		table[s] = sim.Point{X: s%stride - margin, Y: s/stride - margin}
	}
	return table
}()

func (s square) point() sim.Point { return points[s] }

func (s square) onBoard() bool { return inside(s.point()) }

func inside(p sim.Point) bool { return p.X >= 0 && p.X < Width && p.Y >= 0 && p.Y < Height }

var steps = [sim.Directions]square{up, right, down, left}

func stepTowards(d sim.Direction) square { return steps[d&3] }

// mirrored reflects a step in the line of a backslash: down becomes right, and
// up becomes left.
func mirrored(step square) square {
	if step == left || step == right {
		return step * stride
	}
	return step / stride
}
