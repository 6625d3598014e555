package mishaps

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/settings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui"
)

// kind is one thing that the program saves. Each time it is numbered, and the numbers only
// go up. save returns what it would tell the user, and holds whether that is true.
type kind struct {
	name  string
	save  func(s *store.Store, n int) (receipt string, err error)
	holds func(s *store.Store, n int, receipt string) bool
}

func atLeast(text string, n int) bool {
	got, err := strconv.Atoi(text)
	return err == nil && got >= n
}

// numbered is a set of levels that only n has.
func numbered(game string, n int) sim.Setup {
	setup := sim.Setup{Game: game, Version: games.Describe(game).Version}
	switch game {
	case "ogre":
		setup.Levels = []sim.Level{{Name: "1.txt", Text: fmt.Sprintf("ogre level format: 1\nname: %d\nmap:\n@X&\n", n)}}
	case "deeps":
		setup = fixture.Run(uint64(n))
	case "wanderer":
		setup.Levels = []sim.Level{{Name: "screen.1", Text: "@X" + strings.Repeat("\n", 16) + fmt.Sprintln(n)}, {Name: "screen.2", Text: "@ X\n"}}
	default:
		setup.Seed, setup.Difficulty = games.DailySeed(time.Now()), monsta.Novice.String()
	}
	return setup
}

// earn has person n win a level, or make one move in a maze, and files what comes of it.
func earn(game string) func(*store.Store, int) (string, error) {
	return func(s *store.Store, n int) (string, error) {
		setup, rules, who := numbered(game, n), games.Describe(game).Rules, []string{fmt.Sprint(n)}
		setup.Seats = 2
		g, err := rules.New(setup)
		if err != nil {
			return "", err
		}
		credit := store.Credit{Players: who, People: who, Here: true, Person: true, Moved: true}
		results, bot := s.Results(func(string) {}), rules.NewBot(0, 1)
		reach := func(last bool) {
			results.Reached(store.Milestone{
				Setup: &setup, Rules: rules, Game: g.Clone(), ID: uint64(n), Tick: 1, Own: true, Result: credit, Level: credit,
				Parts: []store.Part{{Name: who[0]}}, Begun: true, Last: last, When: time.Now(),
			})
		}
		for reach(false); rules.Ranking == sim.ByPoints && g.Status().Level == 1 && !g.Status().Finished; {
			g.Step(sim.Only(bot.Next(g, nil)))
		}
		reach(false)
		reach(true)
		if unfiled := results.Close(); unfiled != nil {
			return "", unfiled
		}
		return "", nil
	}
}

func hasScore(s *store.Store, game string, n int) bool {
	tables, _ := s.Scores()
	return slices.ContainsFunc(slices.Concat(tables...), func(row store.Score) bool { return row.Game == game && row.Players[0] == fmt.Sprint(n) })
}

func seatKey(n int) ed25519.PrivateKey { return ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%032d", n)) }

const recordedTicks = 200

var kinds = []kind{{
	"recording",
	func(s *store.Store, n int) (string, error) {
		m, err := match.Local(numbered("monsta", n), match.Options{Name: "Ann", Store: s, Headless: true, Ticks: recordedTicks})
		if err != nil {
			return "", err
		}
		_, err = m.Wait()
		return m.Frame().Recording, err
	},
	func(_ *store.Store, _ int, path string) bool {
		result, note, err := match.Verify(path)
		return err == nil && note == "" && result.Tick == recordedTicks
	},
}, {
	"label, and the index",
	func(s *store.Store, n int) (string, error) {
		recordings.Scan(context.Background(), s)
		return "", recordings.Relabel(s, fmt.Sprint("game ", n), func(l *recordings.Label) { l.Kept = true })
	},
	func(s *store.Store, n int, _ string) bool {
		text, _ := os.ReadFile(s.DataFile("library.json"))
		return bytes.Contains(text, fmt.Appendf(nil, `"game %d"`, n))
	},
}, {
	"score, progress and position", earn("wanderer"),
	func(s *store.Store, n int, _ string) bool {
		setup := numbered("wanderer", n)
		progress, _ := s.Progress(setup)
		text, _ := os.ReadFile(s.DataFile("wanderer.json"))
		return hasScore(s, "wanderer", n) && progress.Furthest == 2 && s.Start(setup) == 2 && bytes.Contains(text, []byte(games.LevelSet(setup)))
	},
}, {
	"medal", earn("ogre"),
	func(s *store.Store, n int, _ string) bool {
		bests, _ := s.Medals(numbered("ogre", n), "normal")
		return bests[1].Medal > 0
	},
}, {
	"daily", earn("monsta"),
	func(s *store.Store, n int, _ string) bool {
		text, _ := os.ReadFile(s.DataFile("tries.json"))
		return hasScore(s, "monsta", n) && bytes.Contains(text, fmt.Appendf(nil, `"player": "%d"`, n))
	},
}, {
	"book", earn("deeps"),
	func(s *store.Store, n int, _ string) bool {
		runs, _ := s.Book(fmt.Sprint(n))
		return len(runs) == 1 && runs[0].Floor == 2
	},
}, {
	"friend's daily",
	func(s *store.Store, n int) (string, error) {
		day := time.Now().AddDate(0, 0, n).Format(time.DateOnly)
		return day, s.FileShared(store.Shared{From: "Bob", Score: store.Score{Day: day, When: time.Now()}})
	},
	func(s *store.Store, _ int, day string) bool {
		all, _ := s.Friends()
		return slices.ContainsFunc(all, func(run store.Shared) bool { return run.Day == day })
	},
}, {
	"setting",
	func(s *store.Store, n int) (string, error) {
		return "", settings.Change(s.SettingsFile(), func(s *tui.Settings) { s.Name = fmt.Sprint(n) })
	},
	func(s *store.Store, n int, _ string) bool {
		got, _ := settings.Read(s.SettingsFile())
		return atLeast(got.Name, n)
	},
}, {
	"address",
	func(s *store.Store, n int) (string, error) { return "", s.RememberAddress(fmt.Sprint(n)) },
	func(s *store.Store, n int, _ string) bool {
		recent, _ := s.RecentAddresses()
		return len(recent) > 0 && atLeast(recent[0], n)
	},
}, {
	"pack",
	func(s *store.Store, n int) (string, error) { return s.Notebook().Keep(numbered("wanderer", n).Levels) },
	func(s *store.Store, n int, folder string) bool {
		levels, _ := games.Load(games.Describe("wanderer").Levels, folder)
		return slices.Equal(levels, numbered("wanderer", n).Levels) && len(s.Packs("wanderer")) > 0
	},
}, {
	"ssh host key",
	func(s *store.Store, _ int) (string, error) {
		key, err := s.HostKey()
		return fmt.Sprintf("%x", key), err
	},
	func(s *store.Store, _ int, receipt string) bool {
		key, _ := s.HostKey()
		return fmt.Sprintf("%x", key) == receipt
	},
}, {
	"seat key and ticket",
	func(s *store.Store, n int) (_ string, err error) {
		keys := s.Keyring(func(job func()) { job() }, func(news string) { err = errors.New(news) })
		defer keys.Close()
		keys.Keep(fmt.Sprint(n), seatKey(n))
		keys.Seated(uint64(n), lobby.Ticket{})
		return "", err
	},
	func(s *store.Store, n int, _ string) bool {
		keys := s.Keyring(func(job func()) { job() }, func(string) {})
		defer keys.Close()
		keys.Load()
		return keys.Ticket(uint64(n)) != nil && seatKey(n).Equal(keys.Find(fmt.Sprint(n)))
	},
}, {
	"desync report",
	func(s *store.Store, _ int) (string, error) { return s.Report(longReport) },
	func(_ *store.Store, _ int, path string) bool {
		text, _ := os.ReadFile(path)
		return string(text) == longReport
	},
}}

var longReport = strings.Repeat("a field of the game\n", 600)

// whole says what is wrong with a file in the store, whether or not it was called saved.
func whole(s *store.Store, path string) error {
	text, err := os.ReadFile(path)
	name, folder, sound := filepath.Base(path), filepath.Base(filepath.Dir(path)), false
	switch ext := filepath.Ext(name); {
	case ext == ".lock", ext == ".part", strings.HasPrefix(folder, ".keeping"): // Nothing reads these.
		sound = true
	case ext == ".json":
		sound = json.Valid(text)
	case ext == ".toml":
		_, err = settings.Read(s.SettingsFile())
		sound = len(text) > 0
	case ext == ".key":
		sound = keyFile.Match(text)
	case ext == ".txt":
		sound = string(text) == longReport
	case strings.HasPrefix(folder, "kept-"):
		levels, _ := games.Load(games.Describe("wanderer").Levels, filepath.Dir(path))
		sound = len(levels) == 2
	case ext == ".schloorp":
		// One that was never written to holds no game. Any other plays as far as it goes.
		_, _, err = match.Verify(path)
		if sound = true; len(text) == 0 {
			err = nil
		}
	}
	if !sound {
		return cmp.Or(err, fmt.Errorf("%s holds %.200q", path, text))
	}
	return err
}

var keyFile = regexp.MustCompile(`^schloorp [a-z ]+ key 1\n[0-9a-f]{64}\n$`)
