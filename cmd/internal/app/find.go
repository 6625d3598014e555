package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/sim"
)

const (
	// secondGameWait is how long to listen for a second game before taking the first for
	// the only one. Answers to one query come within milliseconds of each other.
	secondGameWait = 120 * time.Millisecond
	// betterMatchWait is how long a poor match waits for a better one, whose first
	// answer may have been lost.
	betterMatchWait = 1500 * time.Millisecond
	// ownSeatWait is how long any other game waits for the one that we crashed out of.
	// The partner there lists it only on noticing that we have gone.
	ownSeatWait = 3 * time.Second
	// searchTime outlasts a run of lost queries, or a host who is just starting.
	searchTime = 6 * time.Second
)

// search finds the game that somebody means by "join" or "watch".
type search struct {
	// target is a host's name, a game's name, an address, or empty for any game.
	target string
	watch  bool

	browse  func(context.Context, discovery.Cleaner) <-chan []discovery.Game
	resolve func(context.Context, string) ([]netip.AddrPort, error)
	// held has the games in which this user has a seat, and is true of those that
	// were left by a crash.
	held map[string]bool
}

// found is a game's addresses.
type found struct {
	addrs []netip.AddrPort
	// typed means that the target was an address, and mine that we have a seat there.
	typed, mine bool
}

// severalGames is the error of a search that cannot choose for itself.
type severalGames []discovery.Game

func (s severalGames) Error() string {
	return fmt.Sprintf("there are %d games to choose from (%s); add a name or an address", len(s), hostsOf(s))
}

func hostsOf(games []discovery.Game) string {
	const most = 5
	var hosts []string
	for _, game := range games[:min(len(games), most)] {
		hosts = append(hosts, game.Name+" at "+addressOf(game))
	}
	if len(games) > most {
		hosts = append(hosts, "and more")
	}
	return strings.Join(hosts, ", ")
}

func (s search) run(ctx context.Context) (found, error) {
	if isAddress(s.target) {
		addrs, err := s.resolve(ctx, s.target)
		return found{addrs: addrs, typed: true}, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var (
		seen, matches []discovery.Game
		decide        <-chan time.Time
		firstMatch    time.Time
	)
	lists, machine, giveUp := s.browse(ctx, sim.CleanText), s.lookUpMachine(ctx), time.After(searchTime)
	for {
		select {
		case seen = <-lists:
			var wait time.Duration
			if matches, wait = s.best(seen); len(matches) == 0 {
				decide = nil
				break
			}
			if decide == nil {
				firstMatch = time.Now()
			}
			if matches[0].Distant {
				wait = max(wait, betterMatchWait)
			}
			decide = time.After(wait - time.Since(firstMatch))
		case <-decide:
			if len(matches) > 1 {
				return found{}, severalGames(matches)
			}
			return found{addrs: matches[0].Addrs, mine: s.mine(matches[0])}, nil
		case addrs := <-machine:
			if len(matches) == 0 {
				return found{addrs: addrs, typed: true}, nil
			}
		case <-giveUp:
			if len(matches) == 0 {
				return found{}, cmp.Or(discovery.Permission(), s.nobody(seen))
			}
			giveUp = time.After(betterMatchWait)
		case <-ctx.Done():
			return found{}, ctx.Err()
		}
	}
}

// best narrows the games down, and says how long to listen on before believing it.
func (s search) best(games []discovery.Game) ([]discovery.Game, time.Duration) {
	var least time.Duration
	if slices.Contains(slices.Collect(maps.Values(s.held)), true) {
		least = ownSeatWait
	}
	if s.target != "" {
		named := where(games, func(g discovery.Game) bool { return sim.SameName(g.Name, s.target) })
		if len(named) == 0 {
			named = where(games, func(g discovery.Game) bool { return sameLetters(g.Name, s.target) })
		}
		if len(named) > 0 {
			games, least = named, 0
		} else {
			games = where(games, func(g discovery.Game) bool { return strings.EqualFold(g.Game, s.target) })
		}
	}
	if s.watch {
		return games, secondGameWait
	}
	if crashed := where(games, func(g discovery.Game) bool { return s.held[g.ID] }); len(crashed) > 0 {
		return crashed, 0
	}
	if mine := where(games, s.mine); len(mine) > 0 {
		return mine, least
	}
	if free := where(games, func(g discovery.Game) bool { return g.FreeSeats > 0 }); len(free) > 0 {
		return free, max(least, secondGameWait)
	}
	// A full game is still worth dialling, for the host's own word on it.
	return games, max(least, betterMatchWait)
}

func (s search) mine(g discovery.Game) bool {
	_, held := s.held[g.ID]
	return held
}

// lookUpMachine tries the target as the name of a machine. A plain word is far
// more often a person's, so the LAN gets the first chance at it.
func (s search) lookUpMachine(ctx context.Context) <-chan []netip.AddrPort {
	if s.target == "" {
		return nil
	}
	delay := betterMatchWait
	if strings.Contains(s.target, ".") {
		delay = secondGameWait
	}
	machine := make(chan []netip.AddrPort, 1)
	go func() {
		select {
		case <-time.After(delay):
			if addrs, err := s.resolve(ctx, s.target); err == nil {
				machine <- addrs
			}
		case <-ctx.Done():
		}
	}()
	return machine
}

func (s search) nobody(seen []discovery.Game) error {
	switch {
	case s.target == "":
		return errors.New(`no games were found on this network; have a friend run "schloorp host ogre", or give the address on their screen, or run "schloorp doctor"`)
	case len(seen) == 0:
		return fmt.Errorf(`no game or machine called %q was found on this network; give the address on the host's screen, or run "schloorp doctor"`, s.target)
	}
	return fmt.Errorf("no game or machine called %q was found; those hosting are %s", s.target, hostsOf(seen))
}

// isAddress reports whether a target cannot be meant as anybody's name. A
// mistyped IP address counts, so that it is refused at once.
func isAddress(target string) bool {
	_, _, noPort := net.SplitHostPort(target)
	_, notIP := netip.ParseAddr(strings.Trim(target, "[]"))
	dottedDigits := strings.Contains(target, ".") && strings.Trim(target, "0123456789.") == ""
	return notIP == nil || dottedDigits || target == "localhost" || noPort == nil && !strings.Contains(target, " ")
}

func where(games []discovery.Game, keep func(discovery.Game) bool) []discovery.Game {
	return slices.DeleteFunc(slices.Clone(games), func(g discovery.Game) bool { return !keep(g) })
}

func addressOf(game discovery.Game) string {
	if len(game.Addrs) == 0 {
		return ""
	}
	return game.Addrs[0].String()
}
