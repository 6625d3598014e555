package menu

import (
	"slices"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// anotherPage is a host's choice of what the room plays next.
type anotherPage struct {
	m       *Menu
	options options
	// last has how each game of the evening was left.
	last []Play
}

// NewAnother opens the games that a room can move on to. It is Done once a Play, an
// Again or a Resume has succeeded.
func NewAnother(c Catalog, last []Play) *Menu {
	m := newMenu(c)
	m.inRoom = true
	m.open(&anotherPage{m: m, last: last})
	return m
}

func (p *anotherPage) rows() []option {
	m := p.m
	rows := []option{{key: 'a', label: "Again", value: "The same game, set up the same way", do: func() { m.choose(Again{}) }}}
	games := gameOptions(m.catalog.Games(), func(game Game) {
		page := newGamePage(m, game, false)
		if i := slices.IndexFunc(p.last, func(plan Play) bool { return plan.Game == game.Name }); i >= 0 {
			page.recall(p.last[i])
		}
		m.open(page)
	})
	games[0].gap = true
	return append(append(rows, games...), option{key: 's', label: "A saved game", value: "Go on with it together", gap: true, do: func() {
		m.open(&recordingsPage{m: m, unfinished: true, host: true})
	}})
}

func (p *anotherPage) key(ev keys.Event) bool { return p.options.key(p.rows(), ev) }

func (p *anotherPage) draw(g *cell.Grid, area cell.Rect) {
	inside := pages.Frame(g, area, "Play again, or another game", chooseTip, backTip)
	g.Centered(inside.Row(0), "Everybody comes along. The game that you leave can be taken up again.", cell.Silver)
	p.options.draw(g, inside.Center(cell.MinWidth-4, inside.H).Below(2), p.rows())
}
