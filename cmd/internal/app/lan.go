package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// listTime gives a lost query time to be asked again, within the promised 2 s.
const listTime = 1500 * time.Millisecond

// Join finds a game by name or address, or with no target the only one there is,
// and plays in it or watches it.
func (a *App) Join(target string, watch bool, opts match.Options) error {
	return a.session(opts, func() error {
		err := a.findAndJoin(target, watch, opts)
		if _, several := errors.AsType[severalGames](err); several && a.term != nil {
			catalog, run := a.menus(opts)
			return a.term.ChooseLANGame(catalog, watch, run)
		}
		return err
	})
}

func (a *App) findAndJoin(target string, watch bool, opts match.Options) error {
	s := search{target: strings.TrimSpace(target), watch: watch, browse: discovery.Browse, resolve: discovery.Resolve, held: a.store.HeldSeats()}
	var game found
	err := a.await("Looking for the game…", func(ctx context.Context) (err error) {
		game, err = s.run(ctx)
		return err
	})
	if err != nil {
		return err
	}
	if !watch && !game.typed && !game.mine {
		a.store.ForgetCrashes() // Those games have gone, and needn't be waited for again.
	}
	gotIn, err := a.dial(game.addrs, watch, opts)
	if gotIn && game.typed && !opts.Headless {
		_ = a.store.RememberAddress(s.target) // a convenience, and not worth an error
	}
	return err
}

// dial plays in a game or watches it, and reports whether it got as far as seeing it.
func (a *App) dial(addrs []netip.AddrPort, watch bool, opts match.Options) (gotIn bool, err error) {
	var m *match.Match
	call := func(begin func([]netip.AddrPort, match.Options) (*match.Match, error)) error {
		return a.run(opts, func(opts match.Options) (_ *match.Match, err error) {
			m, err = begin(addrs, opts)
			return m, err
		})
	}
	if watch {
		err = call(match.Watch)
	} else if err = call(match.Join); !opts.Headless {
		err = words.OfferQueue(a.term, err, func() error { return call(match.Queue) })
	}
	return m != nil && m.Frame().Setup != nil, err
}

// listing is a line of "list --json".
type listing struct {
	Name       string `json:"name"`
	Game       string `json:"game"`
	Address    string `json:"address"`
	Level      int    `json:"level"`
	FreeSeats  int    `json:"free_seats"`
	Spectators int    `json:"spectators"`
	Private    bool   `json:"private"`
	Protocol   int    `json:"protocol"`
	Daily      string `json:"daily,omitempty"`
}

// List prints the games on the LAN, one a line.
func (a *App) List(asJSON bool) error {
	ctx, cancel := context.WithTimeout(context.Background(), listTime)
	defer cancel()
	var all []discovery.Game
	for latest := range discovery.Browse(ctx, sim.CleanText) {
		all = latest
	}
	if len(all) == 0 {
		if err := discovery.Permission(); err != nil {
			return err
		}
		a.note(`No games were found on this network. "schloorp host ogre" starts one.`)
	}
	var rows [][]string
	for _, g := range all {
		if asJSON {
			line := listing{g.Name, g.Game, addressOf(g), g.Level, g.FreeSeats, g.Spectators, g.Private, g.Protocol, g.Day}
			if err := json.NewEncoder(a.Stdout).Encode(line); err != nil {
				return err
			}
			continue
		}
		shown := describeLANGame(g, false)
		rows = append(rows, []string{g.Name, g.Game, shown.Address, shown.Standing, shown.Seat, fmt.Sprint(g.Spectators, " watching")})
	}
	return printColumns(a.Stdout, rows)
}

func describeLANGame(g discovery.Game, held bool) tui.LANGame {
	game := games.Describe(g.Game)
	shown := tui.LANGame{
		ID: g.ID, Host: g.Name, Title: game.Title, Address: addressOf(g), Watchers: g.Spectators,
		Standing: fmt.Sprintf("%s %d", game.Unit, max(g.Level, 1)), Seat: "full", Joinable: held || g.FreeSeats > 0,
	}
	if g.Day != "" {
		shown.Standing = "daily, " + shown.Standing
	}
	if g.Private {
		shown.Standing += ", private"
	}
	switch {
	case g.Protocol != lobby.Protocol:
		shown.Seat = "other version"
	case held:
		shown.Seat = "your seat"
	case g.FreeSeats > 1:
		shown.Seat = fmt.Sprint(g.FreeSeats, " seats free")
	case shown.Joinable:
		shown.Seat = "seat free"
	}
	return shown
}
