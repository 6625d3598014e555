package menu

import (
	"slices"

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
				p.m.lively = valueOf(p.settings, "blink") == "on"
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
	return append(rows, option{key: 'e', label: "Keys", help: "See and change the keys of each game.", gap: true, do: func() { p.m.open(&keysPage{m: p.m}) }})
}

func (p *settingsPage) key(ev keys.Event) bool { return p.options.key(p.rows(), ev) }

func (p *settingsPage) draw(g *cell.Grid, area cell.Rect) {
	inside := pages.Frame(g, area, "Settings", chooseTip, changeTip, backTip)
	rows := p.rows()
	help := p.options.draw(g, narrowed(inside), rows)
	g.Centered(inside.Row(len(rows)+2), help, cell.Silver)
	if p.trouble != nil {
		centered(g, inside.Below(len(rows)+3), p.trouble.Error()+"\nUntil that is put right, changes made here last only until you quit.", cell.Warning)
		return
	}
	g.Centered(inside.Row(-2), "You can also edit the settings in", cell.Hint)
	g.Centered(inside.Row(-1), pages.ClipStart(p.file, inside.W), cell.Hint)
}

func valueOf(settings []Option, name string) string {
	if i := slices.IndexFunc(settings, func(o Option) bool { return o.Name == name }); i >= 0 {
		return settings[i].Value
	}
	return ""
}

// keysPage asks whose keys are to be changed.
type keysPage struct {
	m       *Menu
	options options
}

func (p *keysPage) rows() []option {
	rows := gameOptions(p.m.catalog.Games(), func(game Game) { p.m.choose(DefineKeys{game.Name}) })
	for i := range rows {
		rows[i].value = ""
	}
	return append(rows,
		option{key: 'e', label: "In every game", value: "Pause, help, quit and chat", gap: true, do: func() { p.m.choose(DefineKeys{"common"}) }},
		option{key: 'v', label: "Watching", value: "A replay, or a game on the LAN", do: func() { p.m.choose(DefineKeys{"watch"}) }},
	)
}

func (p *keysPage) key(ev keys.Event) bool { return p.options.key(p.rows(), ev) }

func (p *keysPage) draw(g *cell.Grid, area cell.Rect) {
	p.options.draw(g, narrowed(pages.Frame(g, area, "Keys", chooseTip, backTip)), p.rows())
}
