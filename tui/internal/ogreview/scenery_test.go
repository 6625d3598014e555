package ogreview

import (
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/term"
)

func TestWithSixteenColoursNoWallHasTheColourOfLavaWaterOrFire(t *testing.T) {
	for region, place := range regionScenery {
		for name, danger := range map[string]cell.Style{"lava": cell.Rust, "water": cell.Navy, "fire": cell.Orange} {
			taken := term.Appearance(cell.Cell{Rune: ' ', Style: cell.Plain.On(danger)}, term.Colour, 16).Paper
			for _, style := range []cell.Style{place.stone.Main, place.stone.Dark, cell.Black.On(place.stone.Main), cell.Black.On(place.stone.Dark)} {
				if seen := term.Appearance(cell.Cell{Rune: '▒', Style: style}, term.Colour, 16); seen.Ink == taken || seen.Paper == taken {
					t.Errorf("a wall of the %s has the colour of %s", region, name)
				}
			}
		}
	}
}
