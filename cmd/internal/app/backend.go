package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync/atomic"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/library"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// backend serves the menus with what the commands are made of.
type backend struct {
	app *App
	// opts are the flags of the command that led to the menu.
	opts match.Options
	// seen is the latest list of LAN games, with all their addresses.
	seen   atomic.Pointer[[]discovery.Game]
	levels levelCache
}

// menus returns what the menus look things up in, and what runs their choices.
func (a *App) menus(opts match.Options) (tui.Catalog, func(tui.Choice) error) {
	b := &backend{app: a, opts: opts, levels: levelCache{load: games.Load}}
	return tui.Catalog{
		Games: gameInfos, Options: optionsOf, Levels: b.pack, Recordings: b.recordings, Scores: b.scores,
		Browse: b.browse, RecentAddresses: b.recentAddresses, Settings: a.settingOptions, Set: a.set,
	}, b.run
}

func (b *backend) run(choice tui.Choice) error {
	switch c := choice.(type) {
	case tui.PlayChoice:
		return b.play(c)
	case tui.ResumeChoice:
		return b.app.resume(c.File, c.Host, b.opts)
	case tui.ReplayChoice:
		return b.app.replay(c.File, c.From)
	case tui.ExportChoice:
		if _, err := os.Stat(c.Cast); err == nil {
			return fmt.Errorf("there is already a file called %s; choose another name", c.Cast)
		}
		return b.app.export(c.File, c.Cast)
	case tui.LabelChoice:
		return b.relabel(c)
	case tui.DeleteChoice:
		return library.Delete(b.app.store, c.IDs)
	case tui.JoinChoice:
		return b.join(c.Game, c.Watch)
	case tui.EditChoice:
		return b.edit(c.File)
	case tui.DiagnoseChoice:
		return b.app.diagnose(c.Report)
	}
	return errors.ErrUnsupported
}

func gameInfos() []tui.GameInfo {
	var all []tui.GameInfo
	for _, g := range games.List() {
		info := tui.GameInfo{Name: g.Name, Title: g.Title, Pitch: g.Pitch, About: g.About, Partner: g.Partner, EditorFile: g.EditorFile}
		if g.Levels != nil {
			info.Unit = g.Unit
		}
		all = append(all, info)
	}
	return all
}

func (b *backend) play(c tui.PlayChoice) error {
	n := NewGame{Game: games.Describe(c.Game), Levels: c.Levels, Start: c.Start}
	opts := match.Options{Seating: c.Seating, Open: c.Access == tui.Anybody, Private: c.Access == tui.Nobody}
	if c.Seating[1] == sim.Peer {
		opts.Seating[1] = sim.Nobody // until one comes
	}
	if !c.Seating.Has(sim.Person) {
		opts.Name = "Bot 1"
	}
	for _, o := range gameOptions(n.Game) {
		o.apply(c.Options[o.Name], &n, &opts)
	}
	var setup sim.Setup
	err := b.app.await("Reading the "+n.Game.Unit+"s…", func(ctx context.Context) (err error) {
		setup, err = b.levels.setup(ctx, n)
		return err
	})
	if err != nil {
		return err
	}
	b.app.personalize(n, &setup, &opts)
	return b.app.start(setup, c.Seating.Has(sim.Peer), opts)
}

func (b *backend) scores() ([]tui.ScoreTable, error) {
	tables, err := b.app.store.Scores()
	b.findRecordings(tables)
	return describeScores(tables), err
}

func (b *backend) browse(ctx context.Context, found func([]tui.LANGame)) {
	for all := range discovery.Browse(ctx) {
		b.seen.Store(&all)
		shown, held := make([]tui.LANGame, len(all)), b.app.store.HeldSeats()
		for i, g := range all {
			_, mine := held[g.ID]
			shown[i] = describeLANGame(g, mine)
		}
		found(shown)
	}
}

func (b *backend) join(game tui.LANGame, watch bool) error {
	if seen := b.seen.Load(); seen != nil {
		if i := slices.IndexFunc(*seen, func(g discovery.Game) bool { return g.ID == game.ID }); i >= 0 {
			_, err := b.app.dial((*seen)[i].Addrs, watch, b.opts)
			return err
		}
	}
	return b.app.findAndJoin(game.Address, watch, b.opts)
}

func (b *backend) recentAddresses() []string {
	recent, _ := b.app.store.RecentAddresses() // with none to offer, one can still be typed
	return recent
}
