package wandererview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	trailTime = 350 * time.Millisecond
	flashTime = 300 * time.Millisecond
)

// mark is what an event leaves for a moment on a blank square: the trail of
// something that has passed, or the flash of something that has gone.
type mark struct {
	glyph cell.Glyph
	style cell.Style
	fades time.Duration
	// turn numbers the turn that made it, from 1.
	turn int
}

type marks struct {
	at       [wanderer.Height][wanderer.Width]mark
	turn     int
	allFaded time.Duration
}

func (m *marks) note(e sim.Event, now time.Duration) {
	switch e.Kind {
	case wanderer.Turned:
		m.turn++
	case wanderer.Moved:
		if travels(e.Value) {
			glyph, style := trailOf(e)
			m.put(e.From, glyph, style, now+trailTime)
		}
	case wanderer.Teleported:
		m.put(e.From, fancy("‹›", "%%"), cell.Purple|cell.Bold, now+flashTime)
		m.surround(e.At, fancy("··", "''"), cell.Purple|cell.Bold, now+flashTime)
	case wanderer.Destroyed:
		piece, _ := PieceOf(e.Value)
		m.surround(e.At, ascii(`'.`), piece.Style.On(cell.Plain), now+flashTime)
	case wanderer.Caged:
		m.surround(e.At, ascii(`'.`), cell.Cyan|cell.Bold, now+flashTime)
	case wanderer.Exploded:
		m.surround(e.At, fancy("▒▒", "%%"), cell.Orange, now+flashTime)
		m.put(e.At, fancy("▒▒", "%%"), cell.Yellow|cell.Bold, now+flashTime)
	}
}

func trailOf(e sim.Event) (cell.Glyph, cell.Style) {
	switch e.Value {
	case wanderer.LeftArrow, wanderer.RightArrow:
		return fancy("╌╌", "- "), cell.Brown
	case wanderer.Balloon:
		return fancy("╎╎", "''"), cell.Purple
	case wanderer.Boulder:
		return fancy("╎╎", "''"), cell.Grey
	default:
		return ascii("  "), cell.Plain
	}
}

func (m *marks) put(p sim.Point, glyph cell.Glyph, style cell.Style, fades time.Duration) {
	if OnBoard(p) {
		m.at[p.Y][p.X] = mark{glyph, style, fades, m.turn}
		m.allFaded = max(m.allFaded, fades)
	}
}

func (m *marks) surround(centre sim.Point, glyph cell.Glyph, style cell.Style, fades time.Duration) {
	for i := range int32(9) {
		m.put(centre.Add(sim.Point{X: i%3 - 1, Y: i/3 - 1}), glyph, style, fades)
	}
}
