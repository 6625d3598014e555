package view

import (
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Screen is something that has the whole terminal for a time: a menu, the
// editor, the play screen. It is drawn at the start, after keys, after a
// resize, and when Grid.RedrawIn asks.
type Screen interface {
	// Key takes a press or a repeat. Ctrl-C and Ctrl-Z never arrive, and nor does
	// a paste unless the screen is a Typist.
	Key(keys.Event)
	// Draw paints on a blank grid of at least 80 by 24.
	Draw(*cell.Grid)
	// Done reports whether the screen has finished.
	Done() bool
}

// Typist is a Screen that takes text at times.
type Typist interface {
	// Typing reports whether characters are text just now, and not commands.
	Typing() bool
}

// Live is a Screen that also changes by itself, such as a list of LAN games.
type Live interface {
	Screen
	// Changed receives when there is news. Update is then called, and then Draw.
	Changed() <-chan struct{}
	Update()
}
