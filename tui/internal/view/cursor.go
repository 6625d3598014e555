package view

import "github.com/schloorp/schloorp/sim"

// CursorShower is Controls that pass on where a player is in a list, for those who watch.
type CursorShower interface {
	ShowCursor(seat sim.Seat, at uint8)
}
