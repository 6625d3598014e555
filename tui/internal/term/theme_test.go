package term

import (
	"image/color"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

func TestEveryInkHasAColour(t *testing.T) {
	for ink, row := range inks {
		if row.of256 < 16 {
			t.Errorf("ink %d has no row in the table", ink)
		}
	}
}

func TestTheFirstPlayerIsYellowAndNoTwoPeopleAreAlike(t *testing.T) {
	for _, colours := range []int{256, 16, 8} {
		used := map[color.RGBA]bool{}
		for i, badge := range view.AllBadges[:4] {
			ink := Appearance(cell.Cell{Rune: badge.Mark, Style: badge.Style}, Colour, colours).Ink
			if yellow := ink.R > 200 && ink.G > 200 && ink.B == 0; used[ink] || yellow != (i == 0) {
				t.Errorf("with %d colours, player %d is %v", colours, i+1, ink)
			}
			used[ink] = true
		}
	}
}

func TestWithFewColoursNoOtherInkIsThatOfTheFirstThreePlayers(t *testing.T) {
	for _, colours := range []int{16, 8} {
		for _, badge := range view.AllBadges[:3] {
			own := Appearance(cell.Cell{Rune: 'x', Style: badge.Style}, Colour, colours).Ink
			for ink := range cell.Inks {
				if Appearance(cell.Cell{Rune: 'x', Style: ink | cell.Bold}, Colour, colours).Ink == own && ink != badge.Style.Ink() {
					t.Errorf("with %d colours, ink %d in bold is %c's", colours, ink, badge.Mark)
				}
			}
		}
	}
}

func TestWithFewColoursWritingIsNeverLostOnItsBackground(t *testing.T) {
	for _, colours := range []int{16, 8} {
		for ink := range cell.Inks {
			for paper := range cell.Inks {
				seen := Appearance(cell.Cell{Rune: 'x', Style: ink.On(paper)}, Colour, colours)
				if !unlit(ink) && (seen.Rune != 'x' || Contrast(seen.Ink, seen.Paper) < 2) {
					t.Errorf("with %d colours, ink %d on %d is %+v", colours, ink, paper, seen)
				}
			}
		}
		if water := Appearance(cell.Cell{Rune: ' ', Style: cell.Blue.On(cell.DarkBlue)}, Colour, colours); water.Paper.B == 0 {
			t.Errorf("with %d colours, water is %+v", colours, water)
		}
	}
}

func TestWhatBlinksChangesButStaysPlainToSee(t *testing.T) {
	for _, theme := range []Theme{Colour, Green, Amber} {
		for _, colours := range []int{256, 16, 8} {
			for _, ink := range []cell.Style{cell.Red, cell.Green, cell.Pink, cell.White, cell.Yellow, cell.Cyan} {
				p := newPalette(theme, colours)
				steady := p.show(cell.Cell{Rune: '*', Style: ink | cell.Bold})
				other := p.blinked(steady)
				if other == steady || Contrast(rgb(other.ink), rgb(other.paper)) < 3 || colours == 256 && theme == Colour && Contrast(rgb(other.ink), rgb(other.paper)) < 10 {
					t.Errorf("theme %d, %d colours, ink %d: it goes from %+v to %+v", theme, colours, ink, steady, other)
				}
			}
		}
	}
}
