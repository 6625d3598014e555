package floors

import (
	"embed"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// roomFiles has a folder for each region, and one for rooms that suit any.
//
//go:embed rooms
var roomFiles embed.FS

const anyRegion = "any"

// use is the part that a room can play in a floor.
type use string

const (
	// A passage may break into these anywhere.
	start use = "start"
	hall  use = "hall"
	exit  use = "exit"

	// These are sealed: the way in is by the entrance, and the way on by the portcullis.
	vault use = "vault"
	piece use = "piece"
	arena use = "arena"
	rare  use = "rare"
)

// A room is drawn without its outer walls, in the marks of a level and these.
const (
	rock     = ' '
	entrance = '\''
	// The floor's cast says which monsters these are. A stranger is of another region.
	pack, heavy, special, generator, champion, stranger = '1', '2', '3', '4', '9', '0'
	// loot is food or a gem, prize an upgrade, and focus the place for a key, shrine or trap door.
	loot, prize, focus = '6', '7', '8'

	lever, portcullis = 'i', 'I'
)

// room is a drawing, headed "[Name] use word". The word is the kind of a set piece,
// or how many lots a rare room has in the draw.
type room struct {
	name, region string
	use          use
	word         string
	// link and idea go into the level of a set piece, and story into that of a rare room.
	link, idea, story string
	// cast gives marks a meaning in this drawing, as a level's does.
	cast map[byte]level.Part
	rows []string
}

func (r *room) suits(in *region) bool { return r.region == anyRegion || r.region == in.String() }

// lots favours a region's own rare rooms, which have fewer chances to come up.
func (r *room) lots() int {
	n, _ := strconv.Atoi(r.word)
	if n++; r.region != anyRegion {
		n *= 3
	}
	return n
}

// peril is the least menace at which a rare room may come. Heroes who have no boons yet
// are no match for one that is full of champions or generators.
func (r *room) peril() int {
	count := func(mark rune) int { return strings.Count(strings.Join(r.rows, ""), string(mark)) }
	return count(champion) + (count(generator)+count(rune(tile.RatGenerator)))/2
}

func (r *room) sealed() bool { return r.use != hall && r.use != start && r.use != exit }

// wayIn and wayOn return the marks at which a passage may meet the room.
func (r *room) wayIn() byte {
	if r.sealed() {
		return entrance
	}
	return byte(tile.Floor)
}

func (r *room) wayOn() byte {
	if r.sealed() {
		return portcullis
	}
	return byte(tile.Floor)
}

func drawnRooms() (rooms []*room) {
	folders, _ := roomFiles.ReadDir("rooms") // What is embedded can always be read.
	for _, folder := range folders {
		entries, _ := roomFiles.ReadDir(path.Join("rooms", folder.Name()))
		for _, entry := range entries {
			text, _ := roomFiles.ReadFile(path.Join("rooms", folder.Name(), entry.Name()))
			rooms = append(rooms, readRooms(folder.Name(), string(text))...)
		}
	}
	return rooms
}

func readRooms(region, text string) (rooms []*room) {
	r := new(room) // It takes whatever comes before the first heading.
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \r\n")
		name, heading, _ := strings.Cut(line, "] ")
		switch key, value, _ := strings.Cut(line, ": "); {
		case line == "" || line[0] == ';':
		case line[0] == '[' && strings.TrimSpace(heading) != "":
			words := append(strings.Fields(heading), "")
			r = &room{name: name[1:], region: region, use: use(words[0]), word: words[1]}
			rooms = append(rooms, r)
		case key == "link":
			r.link = value
		case key == "idea":
			r.idea = value
		case key == "story":
			r.story = value
		case key == "cast":
			r.cast = map[byte]level.Part{}
			for entry := range strings.SplitSeq(value, ", ") {
				if mark, words, _ := strings.Cut(entry, " "); mark != "" {
					r.cast[mark[0]], _ = level.ParsePart(words)
				}
			}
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

// pose is one of the ways to lay a drawing down: a bit for each mirror, and one to
// swap rows for columns.
type pose uint8

const (
	mirrorAcross pose = 1 << iota
	mirrorDown
	transpose
)

func (p pose) point(at sim.Point) sim.Point {
	if p&mirrorAcross != 0 {
		at.X = -at.X
	}
	if p&mirrorDown != 0 {
		at.Y = -at.Y
	}
	if p&transpose != 0 {
		at.X, at.Y = at.Y, at.X
	}
	return at
}

// mark turns what has a direction.
func (p pose) mark(mark byte) byte {
	const slides = "^>v<" // They are in the order of straight.
	switch slide := strings.IndexByte(slides, mark); {
	case slide >= 0:
		return slides[slices.Index(straight[:], p.point(straight[slide]))]
	case p&transpose != 0 && mark == level.MarkWallUpDown:
		return byte(tile.MovingWall)
	case p&transpose != 0 && mark == byte(tile.MovingWall):
		return level.MarkWallUpDown
	default:
		return mark
	}
}

func (r *room) width() int32 {
	return int32(len(slices.MaxFunc(r.rows, func(a, b string) int { return len(a) - len(b) })))
}

func (r *room) posed(p pose) (squares []square) {
	middle := sim.Point{X: r.width() / 2, Y: int32(len(r.rows) / 2)}
	for y, row := range r.rows {
		for x, mark := range []byte(row) {
			if mark != rock {
				squares = append(squares, square{p.point(sim.Point{X: int32(x), Y: int32(y)}.Sub(middle)), p.mark(mark)})
			}
		}
	}
	return squares
}
