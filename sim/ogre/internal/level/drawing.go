package level

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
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
	t, known := formats[p.Format].tileOf(r)
	mark := byte(r)
	if part, ok := p.part(r); ok {
		if t, known, mark = tile.Floor, true, part.Monster; mark == MarkEel {
			t = tile.Pool
		}
		if part.Champion {
			p.Champions = append(p.Champions, at)
		}
	}
	if !known {
		if p.ForParty() && strings.ContainsRune(CastMarks, r) {
			p.failAt(at, `%q stands for nothing until it is cast: add a line such as "cast: %c wolf"`, r, r)
		} else if first := slices.IndexFunc(formats[1:], func(f format) bool { _, has := f.tileOf(r); return has }); first >= 0 {
			p.failAt(at, "%q stands for nothing in a map of format %d: format %d has it", r, p.Format, first+1)
		} else {
			p.failAt(at, "%q stands for nothing in a map", r)
		}
		return
	}
	p.Board.Set(at, t)
	p.Marks[p.Board.Index(at)] = mark
	if mark != byte(tile.Wall) {
		p.placed[mark] = append(p.placed[mark], at)
	}
	if t.IsGate() {
		p.Gates = append(p.Gates, at)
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
