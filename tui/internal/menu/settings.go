package menu

import (
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// maxNameBytes is as much of a name as other machines are sent.
const maxNameBytes = 48

// settingsPage applies and saves each change as it is made.
type settingsPage struct {
	m        *Menu
	options  options
	settings []Option
	file     string
	// trouble is a mistake in the file, or a failure to save it.
	trouble error
}

func (p *settingsPage) refresh() {
	if p.trouble == nil {
		p.settings, p.file, p.trouble = p.m.catalog.Settings()
	}
}

func (p *settingsPage) rows() (rows []option) {
	for _, s := range p.settings {
		set := func(value string) {
			if value != s.Value {
				p.trouble = p.m.catalog.Set(s.Name, value)
				p.settings, _, _ = p.m.catalog.Settings()
			}
		}
		row := s.row(set)
		if s.Values == nil {
			row.turn, row.do = nil, func() {
				field := cell.Field{Text: s.Value, MaxBytes: maxNameBytes}
				p.m.ask(&pages.Prompt{Title: s.Label, Help: "Leave it empty to use your login name.", Field: field, Accept: set, Optional: true})
			}
		}
		rows = append(rows, row)
	}
	for i, opt := range gameOptions(p.m.catalog.Games(), func(game Game) { p.m.choose(DefineKeys{game.Name}) }) {
		rows = append(rows, option{key: opt.key, label: "Keys for " + opt.label, help: "See and change them.", gap: i == 0, do: opt.do})
	}
	return append(rows, option{
		key: 'e', label: "Keys for everything else", help: "Pause, help, quit and chat; and watching.", do: func() { p.m.open(&sharedKeysPage{m: p.m}) },
	})
}

func (p *settingsPage) key(ev keys.Event) bool { return p.options.key(p.rows(), ev) }

func (p *settingsPage) draw(g *cell.Grid, area cell.Rect) {
	inside := pages.Frame(g, area, "Settings", chooseTip, changeTip, backTip)
	rows := p.rows()
	help := p.options.draw(g, inside.Inset(4, 0), rows)
	g.Centered(inside.Row(len(rows)+2), help, cell.Silver)
	if p.trouble != nil {
		centered(g, below(inside, len(rows)+3), p.trouble.Error()+"\nUntil that is put right, changes made here last only until you quit.", cell.Warning)
		return
	}
	g.Centered(inside.Row(-2), "You can also edit the settings in", cell.Hint)
	g.Centered(inside.Row(-1), pages.ClipStart(p.file, inside.W), cell.Hint)
}

// sharedKeysPage asks which of the keys that all games share are to be changed.
type sharedKeysPage struct {
	m       *Menu
	options options
}

func (p *sharedKeysPage) rows() []option {
	return []option{
		{key: 'e', label: "In every game", value: "Pause, help, quit and chat", do: func() { p.m.choose(DefineKeys{"common"}) }},
		{key: 'w', label: "Watching", value: "A replay, or a game on the LAN", do: func() { p.m.choose(DefineKeys{"watch"}) }},
	}
}

func (p *sharedKeysPage) key(ev keys.Event) bool { return p.options.key(p.rows(), ev) }

func (p *sharedKeysPage) draw(g *cell.Grid, area cell.Rect) {
	p.options.draw(g, pages.Frame(g, area, "Keys for everything else", chooseTip, backTip).Inset(4, 0), p.rows())
}
