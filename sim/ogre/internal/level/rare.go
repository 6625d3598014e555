package level

import (
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// Rare is a room that is announced to those who find it. From and To are its top
// left and bottom right squares. It is zero in a level that has none.
type Rare struct {
	Name, Story string
	From, To    sim.Point
}

// Contains reports whether p is in the room.
func (r *Rare) Contains(p sim.Point) bool {
	return r.Name != "" && p.X >= r.From.X && p.X <= r.To.X && p.Y >= r.From.Y && p.Y <= r.To.Y
}

func (p *parser) readRare(line int, key, value string) {
	switch p.rareLine = line; key {
	case "rare":
		p.Rare.Name = sim.CleanText(value, maxName)
	case "story":
		p.Rare.Story = sim.CleanText(value, maxIdea)
	default:
		p.readCorners(line, value)
	}
}

// readCorners reads "3,4 to 20,11".
func (p *parser) readCorners(line int, value string) {
	first, second, _ := strings.Cut(strings.ToLower(value), "to")
	from, to := readSquare(first), readSquare(second)
	if from.X < 1 || from.Y < 1 || to.X < from.X || to.Y < from.Y {
		p.fail(line, 1, `rare at must be the column and row of the top left and bottom right squares, as in "3,4 to 20,11", not %q`,
			sim.CleanText(value, maxQuoted))
	}
	p.Rare.From, p.Rare.To = from, to
}

// readSquare reads "3,4". What is not a number is read as 0.
func readSquare(text string) sim.Point {
	column, row, _ := strings.Cut(text, ",")
	x, _ := strconv.ParseInt(strings.TrimSpace(column), 10, 32)
	y, _ := strconv.ParseInt(strings.TrimSpace(row), 10, 32)
	return sim.Point{X: int32(x), Y: int32(y)}
}

func (p *parser) checkRare() {
	switch r := p.Rare; {
	case r == Rare{}:
	case r.Name == "":
		p.fail(p.rareLine, 1, `the rare room has no name: add a line such as "rare: The Larder"`)
	case r.To == sim.Point{}:
		p.fail(p.rareLine, 1, `the rare room has no place: add a line such as "rare at: 3,4 to 20,11"`)
	case r.To.X > p.Board.Width-2 || r.To.Y > p.Board.Height-2:
		p.fail(p.rareLine, 1, "the rare room ends at %d,%d, outside the map of %d by %d", r.To.X, r.To.Y, p.Board.Width-2, p.Board.Height-2)
	}
}
