package tui

import (
	"github.com/schloorp/schloorp/tui/internal/monstaview"
	"github.com/schloorp/schloorp/tui/internal/ogreview"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// views lists the view of every game, in the order of the menu.
func views() []view.Game {
	return []view.Game{
		ogreview.Game(),
		ogreview.Deeps(),
		monstaview.Game(),
		monstaview.GameB(),
		monstaview.Hunt(),
		wandererview.Game(),
	}
}
