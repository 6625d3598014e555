package menu

import (
	"context"
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// scoresPage shows one table of high scores at a time.
type scoresPage struct {
	m      *Menu
	tables []ScoreTable
	err    error
	shown  int
	table  table[Score]
}

func (s Score) id() string { return fmt.Sprint(s) }

func (p *scoresPage) columns() []column {
	points := column{"  Score", 8}
	if !slices.ContainsFunc(p.tables[p.shown].Scores, func(s Score) bool { return s.Points != "" }) {
		points = column{}
	}
	return []column{{"", 3}, points, {"Time", 8}, {"Players", 19}, {"Got to", 17}, {"Date", 11}}
}

func (p *scoresPage) refresh() {
	p.m.lookUp("Reading the scores…", func(context.Context) error {
		if p.tables, p.err = p.m.catalog.Scores(); len(p.tables) > 0 {
			p.show(min(p.shown, len(p.tables)-1))
		}
		return nil
	})
}

func (p *scoresPage) show(i int) {
	p.shown = i
	scores := p.tables[i].Scores
	p.table.fill(scores, func(s Score, columns []column) string {
		return lineUp(columns, fmt.Sprintf("%2d.", slices.Index(scores, s)+1), fmt.Sprintf("%7s", s.Points), s.Time, s.Players, s.Standing, s.When.Format(dateLayout))
	})
}

func (p *scoresPage) key(ev keys.Event) bool {
	switch {
	case len(p.tables) == 0:
	case sideways(ev) != 0:
		p.table = table[Score]{}
		p.show(cycle(p.shown, sideways(ev), len(p.tables)))
	case p.table.Key(ev):
		score, _ := p.table.current()
		if score.Recording == "" {
			p.m.notice = "That game's recording has been deleted, or moved away."
			break
		}
		p.m.choose(Replay{score.Recording, score.From})
	}
	return false
}

func (p *scoresPage) draw(g *cell.Grid, area cell.Rect) {
	if len(p.tables) == 0 {
		middle := pages.Frame(g, area, "High scores", backTip).Center(64, 4)
		if p.err != nil {
			centered(g, middle, p.err.Error(), cell.Warning)
		} else {
			centered(g, middle, "No scores yet. The first one is yours for the taking.", cell.Silver)
		}
		return
	}
	tips, heading := []cell.Tip{{Key: "Return", Does: "watch the replay"}}, p.tables[p.shown].Title
	if len(p.tables) > 1 {
		tips = append(tips, cell.Tip{Key: "Left Right", Does: "other tables"})
	}
	inside := pages.Frame(g, area, "High scores", append(tips, backTip)...)
	if inside.W >= cell.MinWidth+contentsWidth {
		inside = p.drawContents(g, inside)
	}
	if len(p.tables) > 1 {
		stepper(g, inside, heading)
	} else {
		g.Centered(inside, heading, cell.White|cell.Bold)
	}
	g.Right(inside, fmt.Sprintf("%d of %d", p.shown+1, len(p.tables)), cell.Hint)
	p.table.draw(g, inside.Below(2), p.columns())
}

const contentsWidth = 32

// drawContents lists the tables at the left, and returns the rest of the area.
func (p *scoresPage) drawContents(g *cell.Grid, area cell.Rect) cell.Rect {
	contents, rest := split(area, max(contentsWidth, area.W/3))
	first := max(0, min(p.shown-contents.H/2, len(p.tables)-contents.H))
	for i := first; i < min(len(p.tables), first+contents.H); i++ {
		row := contents.Row(i - first)
		g.Left(row, " "+cell.Pad(p.tables[i].Title, row.W-1), tabStyle(i == p.shown))
		g.OnClick(row, func() keys.Key {
			p.table = table[Score]{}
			p.show(i)
			return 0
		})
	}
	return rest
}

func tabStyle(open bool) cell.Style {
	if open {
		return cell.Heading | cell.Reverse
	}
	return cell.Silver
}
