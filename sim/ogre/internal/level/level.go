// Package level reads the level files of Ogre's Lair.
package level

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Limits on a level file.
const (
	MaxBytes = 1 << 20
	MaxSide  = 256
	// maxActors bounds the monsters, generators, turrets, hands and moving
	// walls together, and with them the cost of a tick.
	maxActors = 2000

	MaxEnergy  = 200
	MaxUpgrade = 5
	maxMenace  = 9
	maxFloor   = 99
)

// Marks in a map that are not tiles.
const (
	MarkRat        = 'r'
	MarkTroll      = 't'
	MarkSpitter    = 's'
	MarkWraith     = 'w'
	MarkOgre       = 'Z'
	MarkWallUpDown = 'N'

	// These are of format 2.
	MarkShieldbearer = 'n'
	MarkStrangler    = 'u'
	MarkMender       = 'm'
	MarkLobber       = 'z'
	MarkSlime        = 'y'

	markFirst  = '@'
	markSecond = '&'

	locks = 8  // Doors A to H and keys a to h.
	pads  = 10 // Transporters 0 to 9.
)

// Starts is how many characters a level has places for.
const Starts = 2

// Level is a level as it begins. It never changes once read.
type Level struct {
	file, Name, Idea string
	// Format is the version that the file names.
	Format int
	// Standard is the least that a character has after a retry or a late start.
	Standard Kit
	// Menace makes all that can be shot tougher, and all that hurts fiercer.
	Menace int32
	// Par is the seconds that two good players take, or 0 if the file doesn't say.
	Par int32

	Board Board
	// Marks holds the map as it was written, but for its cast, laid out like Board.Cells.
	Marks  []byte
	Starts [Starts]sim.Point
	// Ogre is the middle of the ogre, or the zero Point in a level without him.
	Ogre sim.Point
	// HasSword is false in a level where the ogre can only be fled.
	HasSword bool
	// Gates lists every gate, so that a changer need not search for them.
	Gates []sim.Point

	// These are of format 2.
	Region Region
	// Guardian says who stands at Ogre, if not the ogre himself.
	Guardian   Guardian
	Mechanisms []Mechanism
	// Brood lists the marks of the monsters that burrows let out, in turn.
	Brood string

	// These are of format 3. Floor is the depth that the file names, or 0 if it
	// just follows the level before.
	Floor int32
	// Champions are squares that have a monster's mark, in reading order.
	Champions []sim.Point
	Rare      Rare

	opens   [locks]Locks
	jumps   [pads]sim.Point
	mapLine int
}

// Region is the part of the Deeps whose look a level has.
type Region uint8

// The regions.
const (
	Lair Region = iota
	Cisterns
	Caves
	Furnace
	Crypt
	Glacier
	Works
)

// Guardian is a creature of the ogre's size that shots can kill.
type Guardian uint8

// The guardians.
const (
	NoGuardian Guardian = iota
	Crab
	Mother
	Smith
	Lich
	Wyrm
	Engine
)

// The words for regions and guardians in a header.
var (
	regionNames   = []string{"lair", "cisterns", "caves", "furnace", "crypt", "glacier", "works"}
	guardianNames = []string{"none", "crab", "mother", "smith", "lich", "wyrm", "engine"}
)

func (r Region) String() string { return regionNames[r] }

func (g Guardian) String() string { return guardianNames[g] }

// Kit is what a character carries from one level to the next.
type Kit struct{ Energy, Armour, FirePower, FireSpeed int32 }

// Locks is a set of doors, a bit for each letter.
type Locks uint8

// Lock returns the door at p, or the doors that the key at p opens.
func (l *Level) Lock(p sim.Point) Locks {
	switch mark := l.Marks[l.Board.Index(p)]; {
	case isDoor(mark):
		return 1 << (mark - 'A')
	case isKey(mark):
		return l.opens[mark-'a']
	default:
		return 0
	}
}

// Arrival returns where the transporter at p leads.
func (l *Level) Arrival(p sim.Point) sim.Point { return l.jumps[l.Marks[l.Board.Index(p)]-'0'] }

// Ground returns what is left at p when a boulder rolls off it.
func (l *Level) Ground(p sim.Point) tile.Tile {
	if t := l.Board.At(p); t.IsSlide() || t.IsChanger() {
		return t
	}
	return tile.Floor
}

// Find lists the squares on which t begins, in reading order.
func (l *Level) Find(t tile.Tile) []sim.Point {
	var found []sim.Point
	for i, cell := range l.Board.Cells {
		if tile.Tile(cell) == t {
			found = append(found, l.Board.Point(int32(i)))
		}
	}
	return found
}

// HasOgre reports whether the ogre is in this level.
func (l *Level) HasOgre() bool { return l.Ogre != sim.Point{} }

// EndsInAFight reports whether the ogre or guardian here can be killed.
func (l *Level) EndsInAFight() bool { return l.HasSword || l.Guardian != NoGuardian }

// Problem places a message at the line and column of the file where p is drawn.
func (l *Level) Problem(p sim.Point, message string) sim.Problem {
	return sim.Problem{File: l.file, Line: l.mapLine + int(p.Y), Column: int(p.X), Message: message}
}

func isDoor(mark byte) bool { return mark >= 'A' && mark < 'A'+locks }
func isKey(mark byte) bool  { return mark >= 'a' && mark < 'a'+locks }
func isPad(mark byte) bool  { return mark >= '0' && mark < '0'+pads }
