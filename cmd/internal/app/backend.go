package app

import (
	"context"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// backend implements tui.Backend with what the commands are made of.
type backend struct {
	app *App
	// opts are the flags of the command that led to the menu.
	opts match.Options
	// seen is the latest list of LAN games, with all their addresses.
	seen atomic.Pointer[[]discovery.Game]
}

func (b *backend) Games() []tui.GameInfo {
	var all []tui.GameInfo
	for _, g := range games.List() {
		info := tui.GameInfo{Name: g.Name, Title: g.Title, Pitch: g.Pitch, About: g.About, EditorFile: g.EditorFile}
		if g.Levels != nil {
			info.Unit = g.Unit
		}
		all = append(all, info)
	}
	return all
}

func (b *backend) Levels(name, path string) (tui.LevelSet, error) {
	game := games.Describe(name)
	setup, err := NewGame{Game: game, Levels: typedPath(path)}.setup()
	if err != nil {
		return tui.LevelSet{}, err
	}
	progress, _ := b.app.store.Progress(setup) // a damaged file means the first level
	return tui.LevelSet{Count: len(setup.Levels), Start: b.app.usualStart(game, setup), Furthest: progress.Furthest}, nil
}

func (b *backend) Play(p tui.Plan) error {
	setup, err := NewGame{Game: games.Describe(p.Game), Levels: typedPath(p.Levels), Start: p.Start}.setup()
	if err != nil {
		return err
	}
	opts := match.Options{
		Players: 1, Bot: p.Company == tui.BotsOnly, BotPartner: p.Company == tui.BotPartner,
		Open: p.Access == tui.Anybody, Private: p.Access == tui.Nobody,
	}
	if p.Company == tui.BotsOnly {
		opts.Name = "Bot 1"
	}
	if p.Company == tui.SharedKeyboard || p.Company == tui.BotsOnly {
		opts.Players = 2
	}
	return b.app.start(setup, p.Company == tui.Hosted, opts)
}

func (b *backend) Edit(file string) error {
	return b.app.term.Edit(typedPath(file), b.app.store.DraftsDir())
}

func (b *backend) Recordings() iter.Seq[tui.Recording] {
	return func(yield func(tui.Recording) bool) {
		for s := range b.app.recordings() {
			if atPrompt(s.Game, s.Status) && s.Status.Level <= 1 {
				continue // there is nothing in it to see
			}
			game := games.Describe(s.Game)
			players := playersOf(s.Players)
			if s.Bot {
				players = "the computer"
			}
			if !yield(tui.Recording{
				File: s.File, Title: game.Title, Players: players, Standing: standing(game, s.Status),
				Length: s.Length.Clock(), When: s.Started.Local(), Resumable: resumable(s) && !s.Bot,
			}) {
				return
			}
		}
	}
}

func (b *backend) Resume(file string, company tui.Company) error {
	return b.app.resume(typedPath(file), company == tui.Hosted, b.opts)
}

func (b *backend) Replay(file string, from sim.Tick) error {
	return b.app.replay(typedPath(file), from)
}

func (b *backend) Export(file, cast string) error {
	if _, err := os.Stat(typedPath(cast)); err == nil {
		return fmt.Errorf("there is already a file called %s; choose another name", cast)
	}
	return b.app.export(file, typedPath(cast))
}

func (b *backend) Scores() ([]tui.ScoreTable, error) {
	tables, err := b.app.store.Scores()
	return describeScores(tables), err
}

func (b *backend) Browse(ctx context.Context, found func([]tui.LANGame)) {
	for all := range discovery.Browse(ctx) {
		b.seen.Store(&all)
		shown := make([]tui.LANGame, len(all))
		for i, g := range all {
			shown[i] = describeLANGame(g, b.app.holdsSeat(g.ID))
		}
		found(shown)
	}
}

func (b *backend) Join(game tui.LANGame, watch bool) error {
	if seen := b.seen.Load(); seen != nil {
		if i := slices.IndexFunc(*seen, func(g discovery.Game) bool { return g.ID == game.ID }); i >= 0 {
			_, err := b.app.dial((*seen)[i].Addrs, watch, b.opts)
			return err
		}
	}
	return b.app.findAndJoin(game.Address, watch, b.opts)
}

func (b *backend) RecentAddresses() []string {
	recent, _ := b.app.store.RecentAddresses() // with none to offer, one can still be typed
	return recent
}

// typedPath does for a path typed in the menu what a shell would have done: it
// drops the quotes that come with a pasted one, and expands "~".
func typedPath(path string) string {
	if n := len(path); n > 1 && path[0] == path[n-1] && strings.ContainsRune(`"'`, rune(path[0])) {
		path = path[1 : n-1]
	}
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return filepath.Join(home, path[1:])
	}
	return path
}
