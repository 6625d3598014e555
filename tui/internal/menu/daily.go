package menu

import (
	"context"
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// dailyPage starts today's run, and sets the week's results beside those of friends.
type dailyPage struct {
	m       *Menu
	options options
	daily   Daily
	trouble error
	// first is the latest of the days that are in sight.
	first int
}

func (p *dailyPage) refresh() {
	p.m.lookUp("Reading the scores…", func(context.Context) error {
		p.daily, p.trouble = p.m.catalog.Daily()
		p.first = 0
		return nil
	})
}

func (p *dailyPage) rows() []option {
	play := func(seating sim.Seating) func() {
		return func() {
			plan := p.daily.Play
			plan.Seating = seating
			p.m.choose(plan)
		}
	}
	var rows []option
	if save := p.daily.Save; save != "" {
		rows = []option{{key: 'c', label: "Go on with your try", do: func() { p.m.choose(Resume{File: save}) }}}
	}
	return append(rows, []option{
		{key: 'p', label: "Play alone", do: play(alone)},
		{key: 't', label: "Two on this keyboard", do: play(sharing)},
		{key: 'h', label: "Host on the LAN", do: play(hosting)},
	}...)
}

func (p *dailyPage) key(ev keys.Event) bool {
	if by := sideways(ev); by != 0 && len(p.daily.Days) > 0 {
		p.first = cycle(p.first, by, len(p.daily.Days))
	}
	return p.options.key(p.rows(), ev)
}

func (p *dailyPage) showing() (Game, bool) {
	return p.m.gameAt(slices.IndexFunc(p.m.catalog.Games(), func(game Game) bool { return game.Name == p.daily.Play.Game }))
}

func (p *dailyPage) draw(g *cell.Grid, area cell.Rect) {
	tips := []cell.Tip{chooseTip, backTip}
	if len(p.daily.Days) > 1 {
		tips = slices.Insert(tips, 1, cell.Tip{Key: "Left Right", Does: "other days"})
	}
	inside := narrowed(pages.Frame(g, area, "Today's run of the Deeps", tips...))
	terms := "One dungeon for everybody, with every form open. Your one try counts from its first move."
	if p.daily.Tried {
		terms = "You have had your try, so another is only practice. There is a new dungeon in " + p.daily.Left + "."
	}
	rows := p.rows()
	list := inside.Below(g.Paragraph(inside, terms, cell.Sand) + 1)
	p.options.draw(g, list, rows)

	days := list.Below(len(rows) + 1)
	days.H -= 2
	for _, day := range p.daily.Days[min(p.first, len(p.daily.Days)):] {
		if days.H >= 2 {
			g.Section(days, day.Title)
			g.Clickable(days.Row(0), keys.Right)
			days = days.Below(2 + drawDay(g, days.Below(1), day.Scores))
		}
	}
	if p.trouble != nil {
		centered(g, inside.Below(inside.H-2), p.trouble.Error(), cell.Warning)
	} else {
		g.Centered(inside.Row(-1), "In any game with friends, Esc, w and d shares your week with them.", cell.Hint)
	}
}

// drawDay lists as many of a day's results as fit, always with the player's own, and returns how many rows they took.
func drawDay(g *cell.Grid, area cell.Rect, scores []Score) int {
	if len(scores) == 0 {
		g.Left(top(area, 1), "Nobody has played it yet.", cell.Hint)
		return 1
	}
	own, shown := slices.IndexFunc(scores, func(s Score) bool { return s.Own }), min(len(scores), area.H)
	for row := range shown {
		place := row
		if row == shown-1 {
			place = max(row, own)
		}
		s, style, mark := scores[place], cell.Silver, " "
		if s.Own {
			style, mark = cell.White|cell.Bold, "▸"
		}
		result := fmt.Sprintf("%s %7s", s.Standing, s.Points)
		if area.W >= listWidth {
			result += fmt.Sprintf(" %7s", s.Time)
		}
		g.Left(area.Row(row), cell.Clip(fmt.Sprintf("%s%2d. %s", mark, place+1, s.Players), area.W-cell.Width(result)-1), style)
		g.Right(area.Row(row), result, style)
	}
	return shown
}

// drawToday is the title's glimpse of the page.
func drawToday(g *cell.Grid, area cell.Rect, daily Daily) {
	var scores []Score
	if len(daily.Days) > 0 {
		scores = slices.Clone(daily.Days[0].Scores)
	}
	if !daily.Tried {
		area = area.Below(g.Paragraph(top(area, 1), "Your try is waiting, for "+daily.Left+".", cell.Good))
	} else if len(scores) == 0 {
		area = area.Below(g.Paragraph(area, daily.Standing, cell.Sand))
	}
	if len(scores) == 0 && len(daily.Days) < 2 && area.H > 3 {
		g.Paragraph(area.Below(1), "Everybody has the same dungeon today, with every form open. Your week will be listed here, beside those that friends share.", cell.Silver)
	}
	if area.W < listWidth {
		for i := range scores {
			scores[i].Standing = ""
		}
	}
	if len(scores) > 0 {
		area = area.Below(drawDay(g, area, scores) + 1)
	}
	for _, day := range daily.Days[min(1, len(daily.Days)):] {
		if area.H >= 2 {
			g.Section(area, day.Title)
			area = area.Below(1 + drawDay(g, area.Below(1), day.Scores))
		}
	}
}
