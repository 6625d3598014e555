package menu

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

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
	pack    Pack
	// recalled is the level to start at, in place of the usual one, or 0.
	recalled int
	// computers is how many more than one of them play beside the first seat.
	computers int
	// offered are the game's own options, as of the last refresh.
	offered []Option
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

// recall sets the page up as the game was last left.
func (p *gamePage) recall(last Play) {
	p.plan.Levels, p.recalled = last.Levels, last.Start
	maps.Copy(p.plan.Options, last.Options)
}

func (p *gamePage) refresh() {
	p.offered = p.m.catalog.Options(p.game.Name)
	if p.game.Unit != "" {
		p.readLevels(p.plan.Levels)
	}
}

// readLevels keeps the level that the player picked, unless a game has moved them on.
func (p *gamePage) readLevels(path string) {
	p.m.lookUp("Reading the "+p.game.Unit+"s…", func(ctx context.Context) error {
		pack, err := p.m.catalog.Levels(ctx, p.game.Name, path)
		if err != nil {
			return err
		}
		if p.recalled > 0 && p.recalled <= pack.Count && path == p.plan.Levels {
			pack.Start, pack.Furthest = p.recalled, max(pack.Furthest, p.recalled)
		}
		if pack.Levels != p.pack.Levels || pack.Solved != p.pack.Solved || path != p.plan.Levels {
			p.plan.Levels, p.plan.Start = path, pack.Start
		}
		p.pack = pack
		return nil
	})
}

func (p *gamePage) rows() []option {
	play := func(seating sim.Seating) func() {
		return func() {
			p.plan.Seating = seating
			for seat := 2; seat < 2+p.computers && seating[1] == sim.Computer; seat++ {
				p.plan.Seating[seat] = sim.Computer
			}
			p.m.choose(p.plan)
		}
	}
	access := [...]struct{ value, help string }{
		Watchers: {"ask me, but let anyone watch", "You say yes or no to a player. Spectators just come in."},
		Anybody:  {"open to all", "Anybody can take a free seat, and chat."},
		Nobody:   {"private", "Players and spectators alike have to ask you."},
	}
	rows := []option{
		{key: 'p', label: "Play alone", help: "In any game, ? shows the keys and the rules, and Esc pauses.", do: play(alone)},
		{key: 't', label: "Two on this keyboard", help: "Each of you has your own keys.", do: play(sharing)},
		{key: 'h', label: "Host on the LAN", help: "Your friend runs \"schloorp join\", or picks LAN games in the menu.", do: play(hosting)},
		{key: 'c', label: "With the computer", help: cmp.Or(p.game.Partner, "The computer is your partner."), do: play(withComputer)},
		{key: 'w', label: "Watch a demo", help: "The computer plays every part.", do: play(demo)},
		{
			key: 'a', label: "When hosting", value: access[p.plan.Access].value, help: access[p.plan.Access].help, gap: true,
			turn: func(by int) { p.plan.Access = Access(cycle(int(p.plan.Access), by, len(access))) },
		},
	}
	if p.game.Secret {
		rows = slices.DeleteFunc(rows, func(o option) bool { return o.key == 't' })
	}
	if most := p.game.Seats - 1; most > 1 {
		rows = append(rows, option{
			key: 'n', label: "Computer players", value: strconv.Itoa(1 + p.computers), help: "How many join you, or the first in a demo.",
			turn: func(by int) { p.computers = cycle(p.computers, by, most) },
		})
	}
	if p.m.inRoom {
		rows = []option{{key: 'p', label: "Play it", help: "Everybody keeps their seat, as far as the game has them.", do: play(hosting)}}
	}
	for _, o := range p.offered {
		if o.Value = p.plan.Options[o.Name]; o.Applies(p.plan.Options) {
			rows = append(rows, o.row(func(value string) { p.plan.Options[o.Name] = value }))
		}
	}
	if p.game.Unit != "" {
		rows = append(rows, p.levelRows()...)
	}
	if p.game.EditorFile != "" && !p.m.inRoom {
		rows = append(rows, option{key: 'e', label: "Editor", help: "Make a " + p.game.Unit + " of your own.", do: p.askToEdit})
	}
	return append(rows, option{key: 'd', label: "Define keys", help: "See and change this game's keys.", do: func() {
		p.m.choose(DefineKeys{p.game.Name})
	}})
}

func (p *gamePage) levelRows() []option {
	unit := p.game.Unit
	start := option{
		key: 's', label: "Start at", value: fmt.Sprintf("%s %d of %d", unit, p.plan.Start, p.pack.Count),
		help: "Once you have reached a " + unit + ", you can start from it.",
	}
	if i := p.plan.Start - 1; i >= 0 && i < len(p.pack.Names) {
		start.value = p.pack.Names[i]
	}
	if p.pack.Furthest > 1 {
		start.help = fmt.Sprintf("Left and Right pick any %s up to %d.", unit, p.pack.Furthest)
		start.turn = func(by int) { p.plan.Start = 1 + cycle(p.plan.Start-1, by, p.pack.Furthest) }
	}
	p.showMedals(&start)
	from := option{key: 'f', label: pages.LevelsFrom(unit), value: "the game", help: "Play a file or a folder of other " + unit + "s.", do: p.askForLevels}
	if p.plan.Levels != "" {
		from.value = pages.ClipStart(p.plan.Levels, 26)
	}
	if p.pack.Recorded {
		from.value += fmt.Sprintf(": %d of %d solved", p.pack.Solved, p.pack.Count)
	}
	return []option{start, from}
}

// showMedals adds to the row that picks a level the best on that level, and a
// count of all the medals at the difficulty chosen.
func (p *gamePage) showMedals(start *option) {
	bests := p.pack.Medals[p.plan.Options["difficulty"]]
	if best, ok := bests[p.plan.Start]; ok {
		start.value += fmt.Sprintf(": %s, %s", best.Medal, best.Time.Clock())
	}
	won := map[sim.Medal]int{}
	for _, best := range bests {
		won[best.Medal]++
	}
	if len(won) > 0 && start.turn != nil {
		start.help = fmt.Sprintf("Left and Right pick one. You have %d gold, %d silver and %d bronze.", won[sim.Gold], won[sim.Silver], won[sim.Bronze])
	}
}

func (p *gamePage) askForLevels() {
	p.m.ask(pages.AskForLevels(p.game.Unit, p.plan.Levels, p.pack.Recent, p.readLevels))
}

func (p *gamePage) askToEdit() {
	p.m.ask(&pages.Prompt{
		Title: "Editor", Help: "Name the file to edit. If there is none yet, it will be made.",
		Field: cell.Field{Text: p.game.EditorFile}, Path: true, Accept: func(file string) { p.m.choose(Edit{file}) },
	})
}

func (p *gamePage) key(ev keys.Event) bool { return p.options.key(p.rows(), ev) }

func (p *gamePage) draw(g *cell.Grid, area cell.Rect) {
	inside := pages.Frame(g, area, p.game.Title, chooseTip, changeTip, backTip)
	rows := p.rows()
	about := g.Paragraph(narrowed(inside), p.game.About, cell.Sand)
	// The list starts in one place whichever of its rows apply.
	list := narrowed(inside).Below(max(about+1, min(6, inside.H-len(p.offered)-10)))
	help := p.options.draw(g, top(list, list.H-2), rows)
	g.Centered(inside.Row(min(list.Y-inside.Y+len(p.offered)+12, inside.H-1)), help, cell.Silver)
}

func (p *gamePage) showing() (Game, bool) { return p.game, true }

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

func (p *hostPage) key(ev keys.Event) bool { return p.options.key(p.rows(), ev) }

func (p *hostPage) draw(g *cell.Grid, area cell.Rect) {
	inside := pages.Frame(g, area, "Host which game?", chooseTip, backTip)
	p.options.draw(g, inside.Center(cell.MinWidth-4, inside.H), p.rows())
}

func (p *hostPage) showing() (Game, bool) { return p.m.gameAt(p.options.list.Cursor) }

// gameAt returns the game in a place in their list, or the nearest.
func (m *Menu) gameAt(i int) (Game, bool) {
	games := m.catalog.Games()
	if len(games) == 0 {
		return Game{}, false
	}
	return games[min(max(i, 0), len(games)-1)], true
}
