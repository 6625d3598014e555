package play

import (
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// What the boxes show beside their choices, in a big window.

// drawReminders is for the pause menu: the keys, and under them the chat.
func (p *Screen) drawReminders(g *cell.Grid, area cell.Rect) {
	bound := p.stage.Keys
	if p.watching() {
		bound = p.inUse(p.watch)
	}
	g.Section(area, "Keys")
	area = area.Below(2)
	p.drawPanel(g, area.Below(pages.DrawKeys(g, area, bound)+1))
}

// drawCompany is for the waiting room: who is here, and under them the chat or, with
// nobody to talk to, the game's keys.
func (p *Screen) drawCompany(g *cell.Grid, area cell.Rect) {
	g.Section(area, "Here")
	area = area.Below(2)
	people := area
	people.H = area.H / 2
	area = area.Below(p.drawPeople(g, people) + 1)
	if p.frame.Setup == nil || p.watching() || len(p.frame.Room.Others()) > 0 {
		p.drawSaid(g, area)
		return
	}
	game, _ := view.Find(p.games, p.frame.Setup.Game)
	g.Section(area, "Keys")
	pages.DrawKeys(g, area.Below(2), p.console.Settings().Keys.In(game.Keys, keys.Solo))
}
