package tui

import (
	"github.com/schloorp/schloorp/tui/internal/monstaview"
	"github.com/schloorp/schloorp/tui/internal/ogreview"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// views lists the view of every game.
func views() []view.Game {
	return []view.Game{
		wandererview.Game(),
		ogreview.Game(),
		monstaview.Game(),
		monstaview.GameB(),
	}
}

func findView(name string) (view.Game, bool) {
	for _, game := range views() {
		if game.Name == name {
			return game, true
		}
	}
	return view.Game{}, false
}
