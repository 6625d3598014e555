package tui

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// showHelp makes a stage of its own if the game is not in sight yet.
func (p *play) showHelp() {
	s, f := p.stage, &p.frame
	if s == nil && f.Game != nil {
		if s, _ = newStage(p.find, f.Setup, p, p.console.current()); s != nil { // starting the game will say why not
			s.take(f)
		}
	}
	if s == nil {
		return
	}
	help := &pages.Help{Title: s.game.Title, Keys: s.Keys, Common: p.inUse(p.common), Pages: s.view.Help(&s.Context)}
	if p.watching() {
		help.Keys = p.inUse(p.watch)
	}
	help.TurnToTopical()
	p.push(&overlay{kind: fullPage, page: help})
}

// inUse returns those of the common or the watching keys that do something just now.
func (p *play) inUse(all keys.Bindings) keys.Bindings {
	return slices.DeleteFunc(slices.Clone(all), func(b keys.Binding) bool {
		hostOnly, lanOnly := b.ID == actYes || b.ID == actNo, b.ID == actChat || b.ID == actQueue || b.ID == actPing
		return hostOnly && !p.hosting() || lanOnly && !p.online()
	})
}

// offerKeys shows two people at one keyboard whose keys are whose, before they start.
func (p *play) offerKeys() {
	p.pauseGame()
	p.showKeys(p.resumeGame)
}

// showKeys changes the keys in use. With start set, it also offers to start the game.
func (p *play) showKeys(start func()) {
	page := newKeysPage(p.console, p.stage.game, p.stage.layouts())
	page.Start = start
	save := page.Save
	page.Save = func(b keys.Bindings) error {
		defer func() { p.stage.bind(p.console.current()) }()
		return save(b)
	}
	p.push(&overlay{kind: fullPage, page: page})
}

// newKeysPage makes the screen for changing the keys of one keyboard or more,
// each given by the layouts that share it.
func newKeysPage(c console, game view.Game, keyboards ...[]keys.Layout) *pages.DefineKeys {
	page := &pages.DefineKeys{
		Title:    game.Title,
		Reserved: c.current().Keys.in(commonKeys, keys.Solo),
		Save:     func(b keys.Bindings) error { return c.saveKeys(c.current().Keys.edited(game.Keys.Name, b)) },
	}
	for _, layouts := range keyboards {
		page.Bindings = append(page.Bindings, c.current().Keys.in(game.Keys, layouts...)...)
	}
	return page
}

// defineKeys lets the user change a game's keys, for playing alone and for two
// on one keyboard.
func (t *Terminal) defineKeys(game string) error {
	g, ok := findView(game)
	if !ok {
		return fmt.Errorf("there is no game called %q", game)
	}
	return t.run(newKeysPage(t, g, []keys.Layout{keys.Solo}, []keys.Layout{keys.First, keys.Second}))
}
