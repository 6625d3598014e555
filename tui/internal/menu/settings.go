package menu

import (
	"slices"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// maxNameBytes is as much of a name as other machines are sent.
const maxNameBytes = 48

// settingsPage applies and saves each change as it is made.
type settingsPage struct {
	m       *Menu
	options options
	prefs   Preferences
	// trouble is a mistake in the file, or a failure to save it.
	trouble error
}

func (p *settingsPage) refresh() {
	if p.trouble == nil {
		p.prefs, p.trouble = p.m.backend.Preferences()
	}
}

func (p *settingsPage) save() {
	p.trouble = p.m.backend.SetPreferences(p.prefs)
	p.prefs, _ = p.m.backend.Preferences()
}

func (p *settingsPage) rows() []option {
	toggle := func(key keys.Key, label, help string, on *bool) option {
		value := "off"
		if *on {
			value = "on"
		}
		return option{key: key, label: label, value: value, help: help, turn: func(int) { *on = !*on; p.save() }}
	}
	rows := []option{
		{key: 'n', label: "Name", value: p.prefs.Name, help: "What other players see, and what goes in the high scores.", do: p.askName},
		{key: 't', label: "Theme", value: p.prefs.Theme, help: "Colour, a green or amber phosphor, or monochrome.", turn: func(by int) {
			themes := p.prefs.Themes
			p.prefs.Theme = themes[cycle(slices.Index(themes, p.prefs.Theme), by, len(themes))]
			p.save()
		}},
		toggle('s', "Sound the bell", "The terminal's bell marks the big moments.", &p.prefs.Bell),
		toggle('l', "Blinking", "Off, whatever would blink holds still.", &p.prefs.Blink),
	}
	for i, opt := range gameOptions(p.m.backend.Games(), func(game Game) {
		p.m.run(func() error { return p.m.screens.DefineKeys(game.Name) })
	}) {
		rows = append(rows, option{key: opt.key, label: "Keys for " + opt.label, help: "See and change them.", gap: i == 0, do: opt.do})
	}
	return rows
}

func (p *settingsPage) askName() {
	p.m.ask(prompt{
		title: "Name", help: "Leave it empty to use your login name.",
		field: cell.Field{Text: p.prefs.Name, MaxBytes: maxNameBytes},
		accept: func(name string) bool {
			p.prefs.Name = name
			p.save()
			return true
		},
	})
}

func (p *settingsPage) key(ev keys.Event) bool {
	p.options.key(p.rows(), ev)
	return false
}

func (p *settingsPage) draw(g *cell.Grid, area cell.Rect) {
	inside := frame(g, area, "Settings", cell.Tip{Key: "Return", Does: "choose"}, cell.Tip{Key: "Left Right", Does: "change"}, backTip)
	help := p.options.draw(g, below(inside, 1).Inset(4, 0), p.rows())
	g.Centered(inside.Row(12), help, cell.Silver)
	if p.trouble != nil {
		centered(g, below(inside, 14), p.trouble.Error()+"\nUntil that is put right, changes made here last only until you quit.", cell.Warning)
		return
	}
	g.Centered(inside.Row(-2), "You can also edit the settings in", cell.Hint)
	g.Centered(inside.Row(-1), clipLeft(p.prefs.File, inside.W), cell.Hint)
}
