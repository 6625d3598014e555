package play

import (
	"slices"

	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// showHelp makes a stage of its own if the game is not in sight yet.
func (p *Screen) showHelp() {
	s, f := p.stage, &p.frame
	if s == nil && f.Game != nil {
		if s, _ = NewStage(p.games, f.Setup, p, p.console.Settings()); s != nil { // starting the game will say why not
			s.Take(f)
		}
	}
	if s == nil {
		return
	}
	help := &pages.Help{Title: s.game.Title, Keys: s.Keys, Common: p.inUse(s.common), Pages: s.view.Help(&s.Context)}
	if p.watching() {
		help.Keys = p.inUse(p.watch)
	}
	help.TurnToTopical()
	p.push(&overlay{kind: fullPage, page: help})
}

// inUse returns those of the common or the watching keys that do something just now.
func (p *Screen) inUse(all keys.Bindings) keys.Bindings {
	return slices.DeleteFunc(slices.Clone(all), func(b keys.Binding) bool {
		hostOnly, lanOnly := b.ID == actYes || b.ID == actNo, b.ID == actChat || b.ID == actQueue || b.ID == actPing
		return hostOnly && !p.frame.Hosting || lanOnly && !p.online()
	})
}

// offerKeys shows two people at one keyboard whose keys are whose, before they start.
func (p *Screen) offerKeys() {
	p.pauseGame()
	p.showKeys(p.resumeGame)
}

// showKeys changes the keys in use. With start set, it also offers to start the game.
func (p *Screen) showKeys(start func()) {
	page := KeysPage(p.console, p.stage.game, p.stage.layouts())
	page.Start = start
	save := page.Save
	page.Save = func(b keys.Bindings) error {
		defer func() { p.stage.bind(p.console.Settings()) }()
		return save(b)
	}
	p.push(&overlay{kind: fullPage, page: page})
}

// KeysPage makes the screen for changing the keys of one keyboard or more,
// each given by the layouts that share it.
func KeysPage(c Console, game view.Game, keyboards ...[]keys.Layout) *pages.DefineKeys {
	page := &pages.DefineKeys{
		Title:  game.Title,
		Common: c.Settings().Keys.In(CommonKeys, keys.Solo),
		Save:   func(b keys.Bindings) error { return c.SaveKeys(c.Settings().Keys.Edited(game.Keys.Name, b)) },
	}
	if game.Keys.Name == CommonKeys.Name {
		page.Common = nil
	}
	for _, layouts := range keyboards {
		own, _ := keys.Share(c.Settings().Keys.In(game.Keys, layouts...), page.Common)
		page.Bindings = append(page.Bindings, own...)
	}
	return page
}
