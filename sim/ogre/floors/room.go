package floors

import (
	"embed"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

//go:embed rooms/*.txt
var roomFiles embed.FS

// use is the part that a room can play in a floor.
type use string

const (
	start use = "start"
	hall  use = "hall"
	vault use = "vault"
	piece use = "piece"
	arena use = "arena"
)

// A room is drawn without its outer walls, in the marks of a level and these.
const (
	rock     = ' '
	entrance = '\''
	// The floor's stock says which monsters these are.
	pack, heavy, special, generator = '1', '2', '3', '4'
	// hazard is the region's own, and loot is food or a gem.
	hazard, loot = '5', '6'
	// prize is an upgrade, and focus the place for a key or a trap door.
	prize, focus = '7', '8'

	portcullis = 'I'
)

// room is a drawing, headed "[Name] use word...". The words are the regions in
// which it may be used, if not all, or the kind of a set piece.
type room struct {
	name  string
	use   use
	words []string
	// link and idea go into the level of a set piece.
	link, idea string
	rows       []string
}

func (r *room) suits(region level.Region) bool {
	return r.use == piece || len(r.words) == 0 || slices.Contains(r.words, region.String())
}

// sealed is true of a room that is entered only where its drawing says.
func (r *room) sealed() bool { return r.use != hall && r.use != start }

func drawnRooms() (rooms []*room) {
	entries, _ := roomFiles.ReadDir("rooms") // What is embedded can always be read.
	for _, entry := range entries {
		text, _ := roomFiles.ReadFile("rooms/" + entry.Name())
		rooms = append(rooms, readRooms(string(text))...)
	}
	return rooms
}

func readRooms(text string) (rooms []*room) {
	r := new(room) // It takes whatever comes before the first heading.
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \r\n")
		name, heading, _ := strings.Cut(line, "]")
		switch key, value, _ := strings.Cut(line, ": "); {
		case line == "" || line[0] == ';':
		case line[0] == '[' && strings.TrimSpace(heading) != "":
			words := strings.Fields(heading)
			r = &room{name: name[1:], use: use(words[0]), words: words[1:]}
			rooms = append(rooms, r)
		case key == "link":
			r.link = value
		case key == "idea":
			r.idea = value
		default:
			r.rows = append(r.rows, line)
		}
	}
	return rooms
}

// square is one mark of a room, placed from the room's middle.
type square struct {
	at   sim.Point
	mark byte
}

// A pose is one of the ways to lay a room down: a bit for each mirror, and one
// to swap rows for columns.
const (
	mirrorAcross = 1 << iota
	mirrorDown
	transpose
	// tallest is the most rows that a room may have, so that it fits a screen.
	tallest = 19
)

func (r *room) width() int32 {
	return int32(len(slices.MaxFunc(r.rows, func(a, b string) int { return len(a) - len(b) })))
}

// poses counts the ways in which the room may be laid.
func (r *room) poses() int32 {
	if r.width() > tallest {
		return transpose
	}
	return 2 * transpose
}

func (r *room) posed(pose int32) (squares []square) {
	middle := sim.Point{X: r.width() / 2, Y: int32(len(r.rows) / 2)}
	for y, row := range r.rows {
		for x, mark := range []byte(row) {
			at := sim.Point{X: int32(x), Y: int32(y)}.Sub(middle)
			if pose&mirrorAcross != 0 {
				at.X = -at.X
			}
			if pose&mirrorDown != 0 {
				at.Y = -at.Y
			}
			if pose&transpose != 0 {
				at.X, at.Y = at.Y, at.X
				if mark == level.MarkWallUpDown {
					mark = 'M'
				}
			}
			if mark != rock {
				squares = append(squares, square{at, mark})
			}
		}
	}
	return squares
}
