package app

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/net/discovery"
)

func lanGame(name, game string, host, freeSeats int) discovery.Game {
	addr := netip.MustParseAddrPort(fmt.Sprintf("10.0.0.%d:7447", host))
	return discovery.Game{ID: name, Name: name, Game: game, FreeSeats: freeSeats, Addrs: []netip.AddrPort{addr}}
}

// heard is the list of games from some moment on.
type heard struct {
	at    time.Duration
	games []discovery.Game
}

// simulatedSearch has a seat held in Kim's game, and knows machines called "den".
func simulatedSearch(target string, watch bool, script []heard) search {
	return search{
		target: target, watch: watch,
		held: map[string]bool{"Kim": false},
		resolve: func(_ context.Context, address string) ([]netip.AddrPort, error) {
			if strings.HasPrefix(address, "den") || address == "10.0.0.9" {
				return []netip.AddrPort{netip.MustParseAddrPort("10.0.0.9:7447")}, nil
			}
			return nil, errors.New("not an address")
		},
		browse: func(context.Context, discovery.Cleaner) <-chan []discovery.Game {
			lists := make(chan []discovery.Game, len(script))
			for _, h := range script {
				time.AfterFunc(h.at, func() { lists <- h.games })
			}
			return lists
		},
	}
}

func TestWhichGameIsJoinedAndHowSoon(t *testing.T) {
	const ms = time.Millisecond
	ann, bob := lanGame("Ann", "ogre", 1, 1), lanGame("Bob", "monsta", 2, 1)
	full, mine := lanGame("Fay", "ogre", 3, 0), lanGame("Kim", "ogre", 4, 0)
	renee := lanGame("Renée", "ogre", 5, 1)
	at := func(d time.Duration, games ...discovery.Game) heard { return heard{d, games} }
	for name, c := range map[string]struct {
		target string
		watch  bool
		script []heard
		want   string
		after  time.Duration
	}{
		"the only game":                 {"", false, []heard{at(0, ann)}, "10.0.0.1", secondGameWait},
		"after lost queries":            {"", false, []heard{at(4000*ms, ann)}, "10.0.0.1", 4000*ms + secondGameWait},
		"two are a choice":              {"", false, []heard{at(0, ann), at(9*ms, ann, bob)}, "2 games to choose from (Ann at", secondGameWait},
		"a held seat comes first":       {"", false, []heard{at(0, ann), at(9*ms, ann, mine)}, "10.0.0.4", 9 * ms},
		"a free seat beats a full":      {"", false, []heard{at(0, full), at(900*ms, full, bob)}, "10.0.0.2", 900 * ms},
		"a full game speaks for itself": {"", false, []heard{at(0, full)}, "10.0.0.3", betterMatchWait},
		"a full game can be watched":    {"", true, []heard{at(0, full)}, "10.0.0.3", secondGameWait},
		"a game that goes":              {"", false, []heard{at(0, ann), at(9 * ms)}, "no games were found", searchTime},
		"by name":                       {"bob", false, []heard{at(0, ann, bob, mine)}, "10.0.0.2", secondGameWait},
		"by a name with no accent":      {"renee", false, []heard{at(0, ann, renee)}, "10.0.0.5", secondGameWait},
		"or a combining one":            {"RENE\u0301E", false, []heard{at(0, renee, lanGame("Renee", "ogre", 6, 1))}, "10.0.0.5", secondGameWait},
		"by game":                       {"monsta", true, []heard{at(0, ann, bob)}, "10.0.0.2", secondGameWait},
		"a wrong name":                  {"Cy", false, []heard{at(0, ann)}, "those hosting are Ann at 10.0.0.1:7447", searchTime},
		"a machine":                     {"den", false, nil, "10.0.0.9", betterMatchWait},
		"a machine with a domain":       {"den.local", false, nil, "10.0.0.9", secondGameWait},
		"a machine with a port":         {"den:7447", false, nil, "10.0.0.9", 0},
		"an address":                    {"10.0.0.9", false, []heard{at(0, ann)}, "10.0.0.9", 0},
		"a mistyped address":            {"10.0.0", false, nil, "not an address", 0},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				began := time.Now()
				game, err := simulatedSearch(c.target, c.watch, c.script).run(t.Context())
				if got := fmt.Sprint(game.addrs, err); !strings.Contains(got, c.want) || time.Since(began) != c.after {
					t.Errorf("got %s after %v, want %s after %v", got, time.Since(began), c.want, c.after)
				}
			})
		})
	}
}

func TestAfterACrashAStrangersGameWaitsForOurOwn(t *testing.T) {
	ann, mine := lanGame("Ann", "ogre", 1, 1), lanGame("Kim", "ogre", 4, 0)
	listedLate := []heard{{0, []discovery.Game{ann}}, {time.Second, []discovery.Game{ann, mine}}}
	for name, c := range map[string]struct {
		target string
		script []heard
		want   discovery.Game
		after  time.Duration
	}{
		"which is listed late":   {"", listedLate, mine, time.Second},
		"by the game's name":     {"ogre", listedLate, mine, time.Second},
		"but not for ever":       {"", listedLate[:1], ann, ownSeatWait},
		"nor if it is asked for": {"Ann", listedLate, ann, secondGameWait},
	} {
		synctest.Test(t, func(t *testing.T) {
			s, began := simulatedSearch(c.target, false, c.script), time.Now()
			s.held["Kim"] = true
			if got, err := s.run(t.Context()); err != nil || got.addrs[0] != c.want.Addrs[0] || time.Since(began) != c.after {
				t.Errorf("%s: got %v, %v after %v", name, got, err, time.Since(began))
			}
		})
	}
}
