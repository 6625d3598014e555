package level

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

const (
	// tileMarks stand for themselves.
	tileMarks = `.#X=O%$+!]pq/|-:~({^>v<RTSW*UMY`
	// standingMarks stand on plain floor.
	standingMarks = `@&rtswZ`
	actorMarks    = `rtswRTSW*UMNY` + newMonsterMarks

	// Format 2 adds these, and the marks of mechanisms.
	newTileMarks    = `,x?o`
	newMonsterMarks = `numzy`
	monsterMarks    = `rtsw` + newMonsterMarks
)

// drawing reads the map, and puts a ring of wall round it. That makes a point's
// coordinates its column and row, counted from 1.
func (p *parser) drawing() {
	rows := p.lines[p.mapLine:p.linksLine()]
	for len(rows) > 0 && isRemark(rows[0]) {
		rows, p.mapLine = rows[1:], p.mapLine+1
	}
	for len(rows) > 0 && isRemark(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	width := 0
	for y, row := range rows {
		if width = max(width, utf8.RuneCountInString(row)); width > MaxSide || y == MaxSide {
			p.fail(p.mapLine+y+1, min(width, MaxSide+1), "the map is over %d by %d, the limit for a level", MaxSide, MaxSide)
			return
		}
	}
	p.Board = Board{Width: int32(width + 2), Height: int32(len(rows) + 2)}
	p.Board.Cells = bytes.Repeat([]byte{byte(tile.Wall)}, int(p.Board.Width*p.Board.Height))
	p.Marks = bytes.Clone(p.Board.Cells)
	floor := bytes.Repeat([]byte{byte(tile.Floor)}, width)
	for y, row := range rows {
		at := sim.Point{X: 1, Y: int32(y + 1)}
		copy(p.Board.Cells[p.Board.Index(at):], floor)
		copy(p.Marks[p.Board.Index(at):], floor)
		for _, mark := range row {
			if mark != rune(tile.Floor) && !unicode.IsSpace(mark) {
				p.place(at, mark)
			}
			at.X++
		}
	}
}

func (p *parser) place(at sim.Point, r rune) {
	t, known := tileOf(r)
	if !known {
		switch t, known = newTileOf(r); {
		case !known:
			p.failAt(at, "%q stands for nothing in a map", r)
			return
		case p.Format < 2:
			p.failAt(at, "%q stands for nothing in a map of format 1: format 2 has it", r)
			return
		}
	}
	mark := byte(r)
	p.Board.Set(at, t)
	p.Marks[p.Board.Index(at)] = mark
	if mark != byte(tile.Wall) {
		p.placed[mark] = append(p.placed[mark], at)
	}
	if t.IsGate() {
		p.Gates = append(p.Gates, at)
	}
}

func tileOf(r rune) (t tile.Tile, known bool) {
	switch mark := byte(r); {
	case r >= unicode.MaxASCII:
		return tile.Void, false
	case strings.ContainsRune(tileMarks, r):
		return tile.Tile(mark), true
	case strings.ContainsRune(standingMarks, r):
		return tile.Floor, true
	case mark == MarkWallUpDown:
		return tile.MovingWall, true
	case isDoor(mark):
		return tile.Door, true
	case isKey(mark):
		return tile.Key, true
	default:
		return tile.Arrival, isPad(mark)
	}
}

// newTileOf is tileOf for the marks of format 2. A switch is a plate until its
// link is read.
func newTileOf(r rune) (t tile.Tile, known bool) {
	switch {
	case strings.ContainsRune(newTileMarks, r):
		return tile.Tile(r), true
	case strings.ContainsRune(newMonsterMarks, r):
		return tile.Floor, true
	case strings.ContainsRune(switchMarks, r):
		return tile.Plate, true
	default:
		return tile.Portcullis, strings.ContainsRune(portcullisMarks, r)
	}
}

// darken turns to Void all that is neither in a chamber nor one of its walls. A
// chamber is a space with anything at all in it.
func (p *parser) darken() {
	b := &p.Board
	inside, lit := make([]bool, len(b.Cells)), make([]bool, len(b.Cells))
	queue, strides := make([]int32, 0, len(b.Cells)), b.Strides()
	enter := func(i int32) {
		if lit[i] = true; !inside[i] && tile.Tile(b.Cells[i]) != tile.Wall {
			inside[i] = true
			queue = append(queue, i)
		}
	}
	for _, places := range p.placed {
		for _, at := range places {
			enter(b.Index(at))
		}
	}
	for len(queue) > 0 {
		i := queue[0]
		queue = queue[1:]
		if t := tile.Tile(b.Cells[i]); t == tile.Hands || t == tile.RandomTurret || t == tile.AimingTurret {
			continue // These are set in walls, and may have the dark behind them.
		}
		for d, stride := range strides {
			enter(i + stride)
			lit[i+stride+strides[(d+1)%len(strides)]] = true
		}
	}
	for i := range b.Cells {
		switch {
		case !lit[i]:
			b.Cells[i] = byte(tile.Void)
		case !inside[i]:
			b.Cells[i] = byte(tile.Wall)
		}
	}
}
