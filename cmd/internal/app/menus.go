package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync/atomic"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui"
)

// menus serves the menus with what the commands are made of.
type menus struct {
	app *App
	// opts are the flags of the command that led to the menu.
	opts match.Options
	// seen is the latest list of LAN games, with all their addresses.
	seen   atomic.Pointer[[]discovery.Game]
	levels levelCache
}

// menus returns what the menus look things up in, and what runs their choices.
func (a *App) menus(opts match.Options) (tui.Catalog, func(tui.Choice) error) {
	m := a.newMenus(opts)
	return m.catalog(), func(choice tui.Choice) error {
		err := m.run(choice)
		if a.unfiled == "" || errors.Is(err, tui.ErrInterrupted) {
			return err
		}
		told := a.term.Tell("Not everything was saved", a.unfiled)
		if told == nil {
			a.unfiled, a.parting = "", ""
		}
		return cmp.Or(told, err)
	}
}

func (a *App) newMenus(opts match.Options) *menus {
	return &menus{app: a, opts: opts, levels: levelCache{load: games.Load}}
}

func (m *menus) catalog() tui.Catalog {
	a := m.app
	return tui.Catalog{
		Games: gameInfos, Options: m.optionsOf, Levels: m.pack, Recordings: m.recordings, Scores: m.scores,
		Daily: m.daily, Book: m.book, Demo: demoOf,
		Browse: m.browse, RecentAddresses: m.recentAddresses, Settings: a.settingOptions, Set: a.set,
	}
}

func (m *menus) run(choice tui.Choice) error {
	switch c := choice.(type) {
	case tui.PlayChoice:
		return m.play(c)
	case tui.ResumeChoice:
		return m.app.resume(c.File, c.Host, m.opts)
	case tui.ReplayChoice:
		return m.app.replay(c.File, c.From)
	case tui.ExportChoice:
		if _, err := os.Stat(c.Cast); err == nil {
			return fmt.Errorf("there is already a file called %s; choose another name", c.Cast)
		}
		return m.app.export(c.File, c.Cast)
	case tui.NameChoice:
		return m.rename(c)
	case tui.StarChoice:
		return m.star(c)
	case tui.DeleteChoice:
		return recordings.Delete(m.app.store, c.IDs, c.Clearing)
	case tui.JoinChoice:
		return m.join(c.Game, c.Watch)
	case tui.EditChoice:
		return m.edit(c.File)
	case tui.DiagnoseChoice:
		return m.app.diagnose(c.Report)
	}
	return errors.ErrUnsupported
}

func gameInfos() []tui.GameInfo {
	var all []tui.GameInfo
	for _, g := range games.List() {
		info := tui.GameInfo{Name: g.Name, Title: g.Title, Pitch: g.Pitch, About: g.About, Partner: g.Partner, Seats: int(g.MostSeats(g.Version)), EditorFile: g.EditorFile, Secret: g.Secret}
		if g.Levels != nil {
			info.Unit = g.Unit
		}
		all = append(all, info)
	}
	return all
}

func (m *menus) play(c tui.PlayChoice) error {
	setup, opts, err := m.prepare(c)
	if err != nil {
		return err
	}
	return m.app.start(setup, c.Seating.Has(sim.Peer), opts)
}

// prepare turns a page's choices into a game.
func (m *menus) prepare(c tui.PlayChoice) (setup sim.Setup, opts match.Options, err error) {
	n := NewGame{Game: games.Describe(c.Game), Levels: c.Levels, Start: c.Start}
	opts = match.Options{Seating: c.Seating, Open: c.Access == tui.Anybody, Private: c.Access == tui.Nobody}
	for seat := range c.Seating.Of(sim.Peer).Each {
		opts.Seating[seat] = sim.Nobody // until one comes
	}
	if opts.Name = m.opts.Name; !c.Seating.Has(sim.Person) {
		opts.Name = "Bot 1"
	}
	for _, o := range gameOptions(n.Game, ogre.TopRank) {
		if o.Applies(c.Options) {
			o.apply(c.Options[o.Name], &n, &opts)
		}
	}
	err = m.app.await("Reading the "+n.Game.Unit+"s…", func(ctx context.Context) (err error) {
		setup, err = m.levels.setup(ctx, n)
		return err
	})
	if err == nil {
		m.app.evening.began(n)
		m.app.personalize(n, &setup, &opts)
	}
	return setup, opts, err
}

func (m *menus) scores() ([]tui.ScoreTable, error) {
	_, _ = recordings.Settle(m.app.store) // Reading the scores says if they are damaged.
	tables, err := m.app.listedScores()
	return describeScores(tables), err
}

func (m *menus) browse(ctx context.Context, found func([]tui.LANGame)) {
	for all := range discovery.Browse(ctx, sim.CleanText) {
		m.seen.Store(&all)
		shown, held := make([]tui.LANGame, len(all)), m.app.store.HeldSeats()
		for i, g := range all {
			_, mine := held[g.ID]
			shown[i] = describeLANGame(g, mine)
		}
		found(shown)
	}
}

func (m *menus) join(game tui.LANGame, watch bool) error {
	if seen := m.seen.Load(); seen != nil {
		if i := slices.IndexFunc(*seen, func(g discovery.Game) bool { return g.ID == game.ID }); i >= 0 {
			_, err := m.app.dial((*seen)[i].Addrs, watch, m.opts)
			return err
		}
	}
	return m.app.findAndJoin(game.Address, watch, m.opts)
}

func (m *menus) recentAddresses() []string {
	recent, _ := m.app.store.RecentAddresses() // with none to offer, one can still be typed
	return recent
}

// demoOf starts a game for two bots. A run of the Deeps is a short one, which is soon made.
func demoOf(name string) (tui.Demo, error) {
	game := games.Describe(name)
	setup, err := NewGame{Game: game, Short: game.HasLadder(game.Version)}.setup()
	if err != nil {
		return tui.Demo{}, err
	}
	if game.Levels != nil && !game.PicksUp {
		setup.Start = min(2, uint16(len(setup.Levels))) // The first has little going on.
	}
	setup.Seats = 2
	begun, err := game.New(setup)
	return tui.Demo{Setup: &setup, Game: begun, Bots: []sim.Bot{game.NewBot(0, setup.Seed), game.NewBot(1, setup.Seed)}}, err
}
