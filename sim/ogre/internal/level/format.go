package level

import (
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// format is what a level may hold. A released one never changes: a new mark or word
// belongs to the next, so that old rules are never handed it.
type format struct {
	// tiles stand for themselves, and monsters on plain floor. The capital of a switch is its portcullis.
	tiles, monsters, switches string
	// These are the last of each list that it has.
	region   Region
	guardian Guardian
	kind     tile.Tile
	monster  byte
	// forParty means that it is for any number up to four, who all start at the first start.
	forParty bool
}

const (
	newestFormat   = 3
	firstTiles     = `.#X=O%$+!]pq/|-:~({^>v<RTSW*UMY`
	secondTiles    = firstTiles + ",x?o"
	secondMonsters = "rtswnumzy"
)

var formats = [newestFormat + 1]format{
	1: {tiles: firstTiles, monsters: "rtsw"},
	2: {tiles: secondTiles, monsters: secondMonsters, switches: "ijkl", region: Furnace, guardian: Mother, kind: tile.Rail},
	3: {tiles: secondTiles + `[)\P}`, monsters: secondMonsters, switches: "ijkl", region: Works, guardian: Engine, kind: tile.Rail, monster: MarkMagnet, forParty: true},
}

// tileOf returns what a mark puts on the board. A switch is a plate until its link is read.
func (f format) tileOf(r rune) (t tile.Tile, known bool) {
	switch mark := byte(r); {
	case r >= unicode.MaxASCII:
		return tile.Void, false
	case strings.ContainsRune(f.tiles, r):
		return tile.Tile(mark), true
	case strings.ContainsRune(f.monsters, r), mark == markFirst, mark == markSecond, mark == MarkOgre:
		return tile.Floor, true
	case mark == MarkWallUpDown:
		return tile.MovingWall, true
	case isDoor(mark):
		return tile.Door, true
	case isKey(mark):
		return tile.Key, true
	case strings.ContainsRune(f.switches, r):
		return tile.Plate, true
	case strings.ContainsRune(f.switches, unicode.ToLower(r)):
		return tile.Portcullis, true
	default:
		return tile.Arrival, isPad(mark)
	}
}

// ForParty reports whether the level is meant for any number up to four, and not for two.
func (l *Level) ForParty() bool { return formats[l.Format].forParty }
