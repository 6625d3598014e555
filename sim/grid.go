package sim

// Point is a place on a board, or a step across it. Y grows downwards.
type Point struct{ X, Y int32 }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Step returns the neighbour of p in direction d.
func (p Point) Step(d Direction) Point {
	switch d & 3 {
	case Up:
		p.Y--
	case Right:
		p.X++
	case Down:
		p.Y++
	default:
		p.X--
	}
	return p
}

// Distance counts the straight steps from p to q, ignoring walls.
func (p Point) Distance(q Point) int32 {
	d := p.Sub(q)
	return max(d.X, -d.X) + max(d.Y, -d.Y)
}

// Direction is one of the four ways across a board.
type Direction uint8

// The directions, clockwise. Loop over them with "range Directions".
const (
	Up Direction = iota
	Right
	Down
	Left
	Directions
)

// Turn returns d turned clockwise by that many quarters: 2 is the opposite way,
// and -1 a left turn.
func (d Direction) Turn(quarters int) Direction { return (d + Direction(quarters)) & 3 }
