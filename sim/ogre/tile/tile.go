// Package tile names what can stand on one square of Ogre's Lair.
package tile

import "github.com/schloorp/schloorp/sim"

// Tile is the content of one square. Most are the character that stands for
// them in a level file.
type Tile byte

// The tiles. A gate is named for the way that it lets people through.
const (
	// Void is the dark beyond the outer walls.
	Void     Tile = ' '
	Floor    Tile = '.'
	Wall     Tile = '#'
	TrapDoor Tile = 'X'
	Door     Tile = 'D'
	Block    Tile = '='
	Boulder  Tile = 'O'

	Key       Tile = 'k'
	Food      Tile = '%'
	Gem       Tile = '$'
	Cross     Tile = '+'
	Potion    Tile = '!'
	Shield    Tile = ']'
	FirePower Tile = 'p'
	FireSpeed Tile = 'q'
	Sword     Tile = '/'

	BlueGateUpDown  Tile = '|'
	BlueGateAcross  Tile = '-'
	GreenGateUpDown Tile = ':'
	GreenGateAcross Tile = '~'
	BlueChanger     Tile = '('
	GreenChanger    Tile = '{'

	SlideUp    Tile = '^'
	SlideRight Tile = '>'
	SlideDown  Tile = 'v'
	SlideLeft  Tile = '<'

	Transporter Tile = 'J'
	// Arrival is the far end of a one-way transporter.
	Arrival Tile = 'j'

	RatGenerator     Tile = 'R'
	TrollGenerator   Tile = 'T'
	SpitterGenerator Tile = 'S'
	WraithGenerator  Tile = 'W'
	RandomTurret     Tile = '*'
	AimingTurret     Tile = 'U'
	MovingWall       Tile = 'M'
	// Hands are lurking, and ReachingHands are out and snatching.
	Hands         Tile = 'Y'
	ReachingHands Tile = 'y'
)

// The tiles of level format 2.
const (
	// Pool stops walkers, but not shots.
	Pool     Tile = ','
	Spikes   Tile = 'x'
	Puffball Tile = '?'
	// Burrow lets monsters out while the nearest mechanism is being worked.
	Burrow Tile = 'o'

	Portcullis Tile = 'I'
	// RaisedPortcullis will drop again, unless somebody gets under it.
	RaisedPortcullis Tile = 'i'
	Plate            Tile = '_'
	Winch            Tile = 'L'
	Bell             Tile = 'Q'
	Rune             Tile = 'V'
	// Rail is the track of a lantern.
	Rail Tile = '"'
)

// The tiles of level format 3.
const (
	// Tomb opens on those who pass, unless it is shot first.
	Tomb Tile = '['
	// Candle guards the lich while it burns.
	Candle Tile = ')'
	// Icicles fall soon after somebody passes under them.
	Icicles Tile = '\\'
	// Lens now and then burns its row and column.
	Lens Tile = 'P'
	// Shrine sells a boon to whoever stands on it.
	Shrine Tile = '}'
)

// IsGenerator is true of all four generators.
func (t Tile) IsGenerator() bool {
	return t == RatGenerator || t == TrollGenerator || t == SpitterGenerator || t == WraithGenerator
}

// IsBreakable is true of what shots can destroy.
func (t Tile) IsBreakable() bool {
	return t == Block || t == Puffball || t == Tomb || t == Candle || t.IsGenerator()
}

// IsChanger is true of both changers.
func (t Tile) IsChanger() bool { return t == BlueChanger || t == GreenChanger }

// IsGate is true of a gate of either colour, turned either way.
func (t Tile) IsGate() bool { return t.Changer() != Void }

// IsSlide is true of all four slides.
func (t Tile) IsSlide() bool {
	return t == SlideUp || t == SlideRight || t == SlideDown || t == SlideLeft
}

// IsItem is true of what can be picked up.
func (t Tile) IsItem() bool {
	switch t {
	case Key, Food, Gem, Cross, Potion, Shield, FirePower, FireSpeed, Sword:
		return true
	default:
		return false
	}
}

// IsTrigger is true of tiles that nobody should be put on without asking.
func (t Tile) IsTrigger() bool {
	return t == Potion || t == Transporter || t == TrapDoor || t.IsChanger() || t.IsSlide()
}

// IsSolid is true of what stops walkers and shots from every side.
func (t Tile) IsSolid() bool { return passages[t].solid }

// Changer returns the changer that turns a gate, and Void for any other tile.
func (t Tile) Changer() Tile {
	switch t {
	case BlueGateUpDown, BlueGateAcross:
		return BlueChanger
	case GreenGateUpDown, GreenGateAcross:
		return GreenChanger
	default:
		return Void
	}
}

// Turned returns a gate turned a quarter, and any other tile as it is.
func (t Tile) Turned() Tile {
	switch t {
	case BlueGateUpDown:
		return BlueGateAcross
	case BlueGateAcross:
		return BlueGateUpDown
	case GreenGateUpDown:
		return GreenGateAcross
	case GreenGateAcross:
		return GreenGateUpDown
	default:
		return t
	}
}

// Bars reports whether t is a gate turned against travel in direction d.
func (t Tile) Bars(d sim.Direction) bool { return passages[t].bars>>d&1 == 1 }

// Flow returns the way that a slide runs.
func (t Tile) Flow() sim.Direction {
	switch t {
	case SlideRight:
		return sim.Right
	case SlideDown:
		return sim.Down
	case SlideLeft:
		return sim.Left
	default:
		return sim.Up
	}
}

// Admits reports whether a character going in direction d can step onto t.
func (t Tile) Admits(d sim.Direction) bool { return passages[t].admits>>d&1 == 1 }

// Bears reports whether a boulder going in direction d can roll onto t.
func (t Tile) Bears(d sim.Direction) bool {
	return t == Floor || t.IsChanger() || t.IsSlide() && t.Admits(d)
}
