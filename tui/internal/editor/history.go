package editor

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// version is the screen at one time, and where the work on it was going on.
type version struct {
	screen wanderer.Screen
	cursor sim.Point
}

// history is the present version and all the others, at under 3 KB each.
type history struct {
	version
	past, future []version
}

// commit makes next the present screen, as one step to undo.
func (h *history) commit(next wanderer.Screen) {
	if next != h.screen {
		h.past, h.future = append(h.past, h.version), nil
		h.screen = next
	}
}

func (h *history) undo() bool { return h.step(&h.past, &h.future) }

func (h *history) redo() bool { return h.step(&h.future, &h.past) }

// step leaves the cursor on the change, in either direction.
func (h *history) step(from, to *[]version) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, version{h.screen, next.cursor})
	h.version = next
	return true
}
