package ogreview

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// The looks of the later level formats that change from moment to moment. Each state has a
// glyph of its own, so that none needs colour.
var (
	lavaLook = look{lava, fancy("≈~", ";;"), cell.Black.On(cell.Rust), fancy("≈", ";"), as("lava")}

	risingSpikes = look{spikes, plain(`""`), cell.Orange | cell.Bold, noMark, as("spikes-rising")}
	raisedSpikes = look{spikes, fancy("▲▲", "AM"), (cell.White | cell.Bold).On(cell.DarkRed), noMark, as("spikes-up")}
	openBurrow   = look{burrow, fancy("∩∩", "n!"), cell.Red | cell.Bold, noMark, as("burrow-open")}
	rattlingTomb = look{tomb, fancy("▞†", "!T"), cell.Orange | cell.Reverse, noMark, as("tomb-rattling")}

	litLooks = [1 << 8]look{
		tile.Plate: {plate, plain("OK"), (cell.White | cell.Bold | cell.Underline).On(cell.DarkGreen), plain("_"), tinted("plate-lit", cell.Green)},
		tile.Winch: {winch, fancy("Φ╝", "Q/"), cell.Green | cell.Reverse, plain("Q"), as("winch-lit")},
		tile.Bell:  {bell, fancy("♫♫", "dd"), cell.Green | cell.Reverse, plain("b"), as("bell-lit")},
		tile.Rune:  {runes, fancy("§§", "??"), cell.Purple | cell.Reverse | cell.Bold, plain("?"), as("rune-lit")},
		tile.Rail:  {lantern, fancy("◙◙", "00"), cell.Yellow | cell.Reverse, plain("0"), as("lantern")},
	}
)

const wavePulse = 400 * time.Millisecond

// molten is true where the pools are of lava.
func (s scene) molten() bool { return s.game.Region() == "furnace" }

// livingLook returns how a tile of those looks just now, given its usual look.
func (s scene) livingLook(l look, t tile.Tile, at sim.Point) look {
	const waveLength = 7
	switch l.object {
	case pool:
		if s.molten() {
			l = lavaLook
		}
		if !s.Slow && (scatter(int(at.X), int(at.Y))+s.beat(wavePulse))%waveLength == 0 {
			l.style = either(l.object == lava, l.style.On(cell.Orange), l.style.In(cell.Ice))
			l.drawing = as(either(l.object == lava, "lava-bubble", "water-ripple"))
		}
	case spikes:
		if s.game.SpikesUp(at) {
			return raisedSpikes
		} else if s.game.Threatened(at) {
			return risingSpikes
		}
	case burrow:
		if s.game.Stirring(at) {
			return openBurrow
		}
	case tomb:
		if s.game.Rattling(at) {
			return rattlingTomb
		}
	case plate, winch, bell, runes, rail:
		if s.game.Lit(at) {
			return litLooks[t]
		}
	default:
	}
	return l
}

// otherLooks are all those that are not the usual look of a tile or a monster.
var otherLooks = slices.Concat(
	guardianLooks[:], litLooks[:], zoneLooks[:], stanceLooks[:],
	[]look{lavaLook, risingSpikes, raisedSpikes, openBurrow, rattlingTomb, warningLook, tetherLook, eyesLook},
)
