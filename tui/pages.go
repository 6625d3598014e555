package tui

import (
	"fmt"

	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// showHelp pauses the game. If it was running, closing the help resumes it.
func (p *play) showHelp() {
	help := p.helpFor(p.stage)
	if p.watching() {
		help.Keys, help.Closed = p.watch, p.holdReplay()
	} else if !p.pause.showing(p.console.now()) {
		p.pauseGame()
		help.Closed = p.resumeGame
	}
	p.page = help
}

// showHelpEarly is for the waiting room, where the game is not on the stage yet.
func (p *play) showHelpEarly() {
	s, err := newStage(p.find, p.frame.Setup, p)
	if err != nil {
		return // and starting the game will say why
	}
	s.take(&p.frame, p.console.keyOverrides())
	p.page = p.helpFor(s)
}

func (p *play) helpFor(s *stage) *pages.Help {
	return &pages.Help{Title: s.game.Title, Keys: s.Keys, Common: p.commonInUse(), Pages: s.view.Help(&s.Context)}
}

// commonInUse returns the common bindings that do something just now.
func (p *play) commonInUse() keys.Bindings {
	var inUse keys.Bindings
	for _, b := range p.common {
		hostOnly := b.ID == actYes || b.ID == actNo
		if hostOnly && p.frame.Role != Host || b.ID == actChat && !p.online() {
			continue
		}
		inUse = append(inUse, b)
	}
	return inUse
}

// offerKeys shows two people at one keyboard whose keys are whose, before they start.
func (p *play) offerKeys() {
	p.pauseGame()
	p.page = p.keysPage(p.resumeGame)
}

// keysPage changes the keys in use. With start set, it also offers to start the game.
func (p *play) keysPage(start func()) view.Screen {
	page := newKeysPage(p.console, p.stage.game, p.stage.layouts())
	page.Start = start
	save := page.Save
	page.Save = func(b keys.Bindings) error {
		defer func() { p.stage.bind(p.console.keyOverrides()) }()
		return save(b)
	}
	return page
}

// newKeysPage makes the screen for changing the keys of one keyboard or more,
// each given by the layouts that share it.
func newKeysPage(c console, game view.Game, keyboards ...[]keys.Layout) *pages.DefineKeys {
	page := &pages.DefineKeys{
		Title:    game.Title,
		Reserved: commonKeys.Bind(c.keyOverrides()[commonKeys.Name], keys.Solo),
		Save:     func(b keys.Bindings) error { return c.saveKeys(c.keyOverrides().edited(game.Keys.Name, b)) },
	}
	for _, layouts := range keyboards {
		page.Bindings = append(page.Bindings, game.Keys.Bind(c.keyOverrides()[game.Keys.Name], layouts...)...)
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
