package recordings

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// sitting is a person's time at a real game, saved as a match would save it.
type sitting struct {
	*testing.T
	*Saver
	game *lobby.Game
	next sim.Input
}

func (s *sitting) Input(sim.Seat, sim.Game, []sim.Input) sim.Input { return s.next }

func newGame(t *testing.T, setup sim.Setup) *lobby.Game {
	setup.Version = games.Describe(setup.Game).Version
	packed, err := lockstep.EncodeSetup(setup)
	fixture.Must(t, err)
	game, err := lobby.Unpack(packed, games.Find)
	fixture.Must(t, err)
	return game
}

func sitDown(t *testing.T, home *store.Store, name string, setup sim.Setup) *sitting {
	s := &sitting{T: t, Saver: NewSaver(home, ""), game: newGame(t, setup)}
	s.Follow(s.game)
	return s.as(name)
}

// sitAgain goes on with the latest game.
func sitAgain(t *testing.T, home *store.Store, name string) *sitting {
	save, _ := Scan(t.Context(), home).Games[0].Save()
	saved, err := LoadToResume(save.Path, games.Find)
	fixture.Must(t, err)
	fixture.Must(t, saved.Run(func([]sim.Event) error { return nil }))
	s := &sitting{T: t, Saver: NewSaver(home, ""), game: saved.Game}
	saved.Reopen()
	s.Resume(saved)
	return s.as(name)
}

// as gives the seat to somebody at this machine.
func (s *sitting) as(name string) *sitting {
	players := lockstep.Players{{Occupied: true, Name: name, Hosts: true}}
	fixture.Must(s.T, s.game.Session.Host(0, rand.Uint64(), s.game.Setup.Seats, players))
	return s
}

func (s *sitting) press(inputs ...sim.Input) *sitting {
	for _, s.next = range inputs {
		for ran := false; !ran; {
			_, ran = s.game.Session.Step(s.game.Session.Wake(), s)
		}
		s.Ticked(0, true)
	}
	return s
}

func (s *sitting) wait(ticks int) *sitting { return s.press(make([]sim.Input, ticks)...) }

// playOut goes on to the game's end, as well as its bot does or else standing still.
func (s *sitting) playOut(well bool) *sitting {
	bot := s.game.Rules.NewBot(0, 1)
	for g := s.game.Session.Machine(); !g.Game().Status().Finished; {
		if well {
			s.press(bot.Next(g.Game(), nil))
		} else {
			s.wait(1)
		}
	}
	return s
}

// quit returns all that the player was told.
func (s *sitting) quit() string {
	s.Finish()
	fixture.Must(s.T, s.Close())
	return strings.Join(append(s.News.Take(), s.Unfiled()), "\n")
}

// crash leaves the disk as it is at the next save.
func (s *sitting) crash() {
	s.Tend(s.Due)
	s.writer.close()
	s.filer.close()
	fixture.Must(s.T, s.tape.close())
}

// tables sums up the high scores.
func tables(t *testing.T, home *store.Store) (text string) {
	all, err := home.Scores()
	fixture.Must(t, err)
	for _, table := range all {
		text += "[" + strings.TrimSpace(table[0].Day+" "+table[0].Difficulty) + "]"
		for _, row := range table {
			fate := cmp.Or(map[bool]string{true: "left"}[row.Unfinished], map[bool]string{true: "won"}[row.Won], "not won")
			text += fmt.Sprintf(" %s %s;", strings.Join(row.Players, " & "), fate)
		}
	}
	return text
}

// spoil damages one of a home's files, until it is mended.
func spoil(t *testing.T, home *store.Store, name string) (mend func()) {
	fixture.Write(t, home.DataFile(name), "{oops")
	return func() { fixture.Must(t, os.Remove(home.DataFile(name))) }
}
