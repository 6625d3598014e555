package wandererview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// visit is what the view holds for as long as one screen is in play.
type visit struct {
	screen int
	// record is as it stood before this attempt, for a win to be compared with.
	record view.Record
	// warnings are those of "schloorp check", until the first turn.
	warnings []sim.Problem
	lead     lead
	// around are the screens that the side panel lists.
	around []listedScreen
}

func (v *gameView) followScreen(c *view.Context) {
	standing := gameOf(c).Standing()
	screen, _ := gameOf(c).Screen(standing.Screen)
	arrived := standing.Screen != v.visit.screen
	if arrived {
		v.visit, v.cover = visit{screen: standing.Screen, around: screensAround(c)}, nil
		v.slides = slides{}
	}
	if arrived || standing.Turns == 0 {
		v.visit.record = recordOf(c, &screen)
	}
	switch {
	case standing.Turns > 0:
		v.visit.warnings = nil
	case v.use == playing && c.Playing() && !slices.Contains(v.warned, standing.Screen):
		v.visit.warnings, v.warned = screen.Problems(), append(v.warned, standing.Screen)
	}
	v.visit.lead.follow(gameOf(c))
}

func recordOf(c *view.Context, screen *wanderer.Screen) view.Record {
	if c.Notebook == nil || !c.Playing() {
		return view.Record{}
	}
	return c.Notebook.Record(screen.ID())
}

// drawWarnings has room for one: the first of those that say most.
func (s *scene) drawWarnings(area cell.Rect) {
	all := s.visit.warnings
	p := slices.MaxFunc(all, func(a, b sim.Problem) int {
		return cmp.Compare(strings.Count(a.Message, ": "), strings.Count(b.Message, ": "))
	})
	text := p.Error() + "."
	if len(all) > 1 {
		text += fmt.Sprintf(` "schloorp check" lists %d more.`, len(all)-1)
	}
	for i, line := range cell.Wrap(text, area.W) {
		if i < area.H {
			s.g.Centered(area.Row(i), line, cell.Warning)
		}
	}
}

func (v *gameView) keepScreens(c *view.Context) {
	folder, err := c.Notebook.Keep(v.setup.Levels)
	if err != nil {
		v.cover = &question{title: "Not kept", text: fmt.Sprintf("The screens could not be kept: %v.", err)}
		return
	}
	v.cover = &question{title: "Kept", text: "These screens are now among your packs in the menu. The files are in\n\n" + folder}
}
