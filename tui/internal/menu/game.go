package menu

import (
	"cmp"
	"context"
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// The ways to fill the seats.
var (
	alone        = sim.Seating{sim.Person, sim.Nobody}
	sharing      = sim.Seating{sim.Person, sim.Person}
	hosting      = sim.Seating{sim.Person, sim.Peer}
	withComputer = sim.Seating{sim.Person, sim.Computer}
	demo         = sim.Seating{sim.Computer, sim.Computer}
)

// gamePage sets one game up, and starts it.
type gamePage struct {
	m       *Menu
	game    Game
	options options
	plan    Play
	levels  Levels
	medals  map[string]map[int]sim.Feat
}

func newGamePage(m *Menu, game Game, host bool) *gamePage {
	p := &gamePage{m: m, game: game, plan: Play{Game: game.Name, Options: map[string]string{}}}
	for _, o := range m.catalog.Options(game.Name) {
		p.plan.Options[o.Name] = o.Value
	}
	if host {
		p.options.list.Cursor = 2
	}
	return p
}

func (p *gamePage) refresh() {
	if p.game.Unit != "" {
		p.readLevels(p.plan.Levels)
	}
}

// readLevels keeps the level that the player picked, unless a game has moved them on.
func (p *gamePage) readLevels(path string) {
	p.m.lookUp("Reading the "+p.game.Unit+"s…", func(ctx context.Context) error {
		levels, err := p.m.catalog.Levels(ctx, p.game.Name, path)
		if err == nil && (levels != p.levels || path != p.plan.Levels) {
			p.levels, p.plan.Levels, p.plan.Start = levels, path, levels.Start
		}
		if medals := p.m.catalog.Medals; medals != nil && err == nil {
			p.medals = medals(ctx, p.game.Name, path)
		}
		return err
	})
}

func (p *gamePage) rows() []option {
	play := func(seating sim.Seating) func() {
		return func() {
			p.plan.Seating = seating
			p.m.choose(p.plan, nil)
		}
	}
	access := [...]struct{ value, help string }{
		Watchers: {"ask me, but let anyone watch", "You say yes or no to a player. Spectators just come in."},
		Anybody:  {"open to all", "The first player to ask gets the seat."},
		Nobody:   {"private", "Players and spectators alike have to ask you."},
	}
	rows := []option{
		{key: 'p', label: "Play alone", help: "In any game, ? shows the keys and the rules, and Esc pauses.", do: play(alone)},
		{key: 't', label: "Two on this keyboard", help: "Each of you has your own keys.", do: play(sharing)},
		{key: 'h', label: "Host on the LAN", help: "Your friend runs \"schloorp join\", or picks LAN games in the menu.", do: play(hosting)},
		{key: 'c', label: "With the computer", help: cmp.Or(p.game.Partner, "The computer is your partner."), do: play(withComputer)},
		{key: 'w', label: "Watch a demo", help: "The computer plays both parts.", do: play(demo)},
		{
			key: 'a', label: "When hosting", value: access[p.plan.Access].value, help: access[p.plan.Access].help, gap: true,
			turn: func(by int) { p.plan.Access = Access(cycle(int(p.plan.Access), by, len(access))) },
		},
	}
	for _, o := range p.m.catalog.Options(p.game.Name) {
		o.Value = p.plan.Options[o.Name]
		rows = append(rows, o.row(func(value string) { p.plan.Options[o.Name] = value }))
	}
	if p.game.Unit != "" {
		rows = append(rows, p.levelRows()...)
	}
	if p.game.EditorFile != "" {
		rows = append(rows, option{key: 'e', label: "Editor", help: "Make a " + p.game.Unit + " of your own.", do: p.askToEdit})
	}
	return append(rows, option{key: 'd', label: "Define keys", help: "See and change this game's keys.", do: func() {
		p.m.choose(DefineKeys{p.game.Name}, nil)
	}})
}

func (p *gamePage) levelRows() []option {
	unit := p.game.Unit
	start := option{
		key: 's', label: "Start at", value: fmt.Sprintf("%s %d of %d", unit, p.plan.Start, p.levels.Count),
		help: "Once you have reached a " + unit + ", you can start from it.",
	}
	if name := p.m.catalog.LevelName; name != nil {
		start.value = cmp.Or(name(p.game.Name, p.plan.Levels, p.plan.Start), start.value)
	}
	if p.levels.Furthest > 1 {
		start.help = fmt.Sprintf("Left and Right pick any %s up to %d.", unit, p.levels.Furthest)
		start.turn = func(by int) { p.plan.Start = 1 + cycle(p.plan.Start-1, by, p.levels.Furthest) }
	}
	p.showMedals(&start)
	from := option{key: 'f', label: capital(unit) + "s from", value: "the game", help: "Play a file or a folder of other " + unit + "s.", do: p.askForLevels}
	if p.plan.Levels != "" {
		from.value = pages.ClipStart(p.plan.Levels, 26)
	}
	if p.levels.Recorded {
		from.value += fmt.Sprintf(": %d of %d solved", p.levels.Solved, p.levels.Count)
	}
	return []option{start, from}
}

func (p *gamePage) askForLevels() {
	var recent []string
	if packs := p.m.catalog.Packs; packs != nil {
		recent = packs(p.game.Name)
	}
	p.m.ask(prompt{
		title:  capital(p.game.Unit) + "s from",
		help:   "Name a file or a folder. Leave it empty for the game's own.",
		field:  cell.Field{Text: p.plan.Levels, MaxBytes: maxPathBytes},
		accept: p.readLevels, optional: true, recent: recent,
	})
}

func (p *gamePage) askToEdit() {
	p.m.ask(prompt{
		title:  "Editor",
		help:   "Name the file to edit. If there is none yet, it will be made.",
		field:  cell.Field{Text: p.game.EditorFile, MaxBytes: maxPathBytes},
		accept: func(file string) { p.m.choose(Edit{file}, nil) },
	})
}

func (p *gamePage) key(ev keys.Event) bool {
	p.options.key(p.rows(), ev)
	return false
}

func (p *gamePage) draw(g *cell.Grid, area cell.Rect) {
	inside := frame(g, area, p.game.Title, cell.Tip{Key: "Return", Does: "choose"}, cell.Tip{Key: "Left Right", Does: "change"}, backTip)
	g.Paragraph(inside.Inset(4, 0), p.game.About, cell.Sand)
	rows := p.rows()
	help := p.options.draw(g, below(inside, min(6, inside.H-len(rows)-3)).Inset(4, 0), rows)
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
		gameOptions(m.catalog.Games(), func(game Game) { m.open(newGamePage(m, game, true)) }),
		option{key: 's', label: "A saved game", value: "Go on with it together", gap: true, do: func() {
			m.open(&recordingsPage{m: m, unfinished: true, host: true})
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
