package menu

import (
	"fmt"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// gamePage sets one game up, and starts it.
type gamePage struct {
	m       *Menu
	game    Game
	options options
	plan    Plan
	levels  Levels
}

func newGamePage(m *Menu, game Game, suggested Company) *gamePage {
	p := &gamePage{m: m, game: game, plan: Plan{Game: game.Name}}
	if suggested == Hosted {
		p.options.list.Cursor = 2
	}
	return p
}

// refresh keeps the level that the player picked, unless a game has moved them on.
func (p *gamePage) refresh() {
	if p.game.Unit == "" {
		return
	}
	if levels, err := p.m.backend.Levels(p.game.Name, p.plan.Levels); err == nil && levels != p.levels {
		p.levels, p.plan.Start = levels, levels.Start
	}
}

func (p *gamePage) rows() []option {
	play := func(company Company) func() {
		return func() {
			p.plan.Company = company
			p.m.run(func() error { return p.m.backend.Play(p.plan) })
		}
	}
	access := [...]struct{ value, help string }{
		Watchers: {"ask me, but let anyone watch", "You say yes or no to a player. Spectators just come in."},
		Anybody:  {"open to all", "The first player to ask gets the seat."},
		Nobody:   {"private", "Players and spectators alike have to ask you."},
	}
	rows := []option{
		{key: 'p', label: "Play alone", help: "In any game, ? shows the keys and the rules, and Esc pauses.", do: play(Alone)},
		{key: 't', label: "Two on this keyboard", help: "Each of you has your own keys.", do: play(SharedKeyboard)},
		{key: 'h', label: "Host on the LAN", help: "Your friend runs \"schloorp join\", or picks LAN games in the menu.", do: play(Hosted)},
		{key: 'c', label: "With the computer", help: "The computer is your partner.", do: play(BotPartner)},
		{key: 'w', label: "Watch a demo", help: "The computer plays both parts.", do: play(BotsOnly)},
		{
			key: 'a', label: "When hosting", value: access[p.plan.Access].value, help: access[p.plan.Access].help, gap: true,
			turn: func(by int) { p.plan.Access = Access(cycle(int(p.plan.Access), by, len(access))) },
		},
	}
	if p.game.Unit != "" {
		rows = append(rows, p.levelRows()...)
	}
	if p.game.EditorFile != "" {
		rows = append(rows, option{key: 'e', label: "Editor", help: "Make a " + p.game.Unit + " of your own.", do: p.askToEdit})
	}
	return append(rows, option{key: 'd', label: "Define keys", help: "See and change this game's keys.", do: func() {
		p.m.run(func() error { return p.m.screens.DefineKeys(p.game.Name) })
	}})
}

func (p *gamePage) levelRows() []option {
	unit := p.game.Unit
	start := option{
		key: 's', label: "Start at", value: fmt.Sprintf("%s %d of %d", unit, p.plan.Start, p.levels.Count),
		help: "Once you have reached a " + unit + ", you can start from it.",
	}
	if p.levels.Furthest > 1 {
		start.help = fmt.Sprintf("Left and Right pick any %s up to %d.", unit, p.levels.Furthest)
		start.turn = func(by int) { p.plan.Start = 1 + cycle(p.plan.Start-1, by, p.levels.Furthest) }
	}
	from := option{key: 'f', label: capital(unit) + "s from", value: "the game", help: "Play a file or a folder of other " + unit + "s.", do: p.askForLevels}
	if p.plan.Levels != "" {
		from.value = p.plan.Levels
	}
	return []option{start, from}
}

func (p *gamePage) askForLevels() {
	p.m.ask(prompt{
		title: capital(p.game.Unit) + "s from",
		help:  "Name a file or a folder. Leave it empty for the game's own.",
		field: cell.Field{Text: p.plan.Levels, MaxBytes: maxPathBytes},
		accept: func(path string) bool {
			return p.m.run(func() error {
				_, err := p.m.backend.Levels(p.game.Name, path)
				if err == nil {
					p.plan.Levels = path
				}
				return err
			})
		},
	})
}

func (p *gamePage) askToEdit() {
	p.m.ask(prompt{
		title: "Editor",
		help:  "Name the file to edit. If there is none yet, it will be made.",
		field: cell.Field{Text: p.game.EditorFile, MaxBytes: maxPathBytes},
		accept: func(file string) bool {
			return file != "" && p.m.run(func() error { return p.m.backend.Edit(file) })
		},
	})
}

func (p *gamePage) key(ev keys.Event) bool {
	p.options.key(p.rows(), ev)
	return false
}

func (p *gamePage) draw(g *cell.Grid, area cell.Rect) {
	inside := frame(g, area, p.game.Title, cell.Tip{Key: "Return", Does: "choose"}, cell.Tip{Key: "Left Right", Does: "change"}, backTip)
	g.Paragraph(inside.Inset(4, 0), p.game.About, cell.Sand)
	help := p.options.draw(g, below(inside, 6).Inset(4, 0), p.rows())
	g.Centered(inside.Row(-1), help, cell.Silver)
}

// hostPage asks which game to host.
type hostPage struct {
	m       *Menu
	options options
}

func (p *hostPage) rows() []option {
	m := p.m
	return append(
		gameOptions(m.backend.Games(), func(game Game) { m.open(newGamePage(m, game, Hosted)) }),
		option{key: 's', label: "A saved game", value: "Go on with it together", gap: true, do: func() {
			m.open(&recordingsPage{m: m, unfinished: true, company: Hosted})
		}},
	)
}

func (p *hostPage) key(ev keys.Event) bool {
	p.options.key(p.rows(), ev)
	return false
}

func (p *hostPage) draw(g *cell.Grid, area cell.Rect) {
	p.options.draw(g, frame(g, area, "Host which game?", cell.Tip{Key: "Return", Does: "choose"}, backTip), p.rows())
}
