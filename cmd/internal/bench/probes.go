package main

import (
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

// probe is a game in which the effect of each of a round of keys is known.
type probe struct {
	name string
	game []string
	// presses can be repeated for as long as spoilt is false.
	presses []press
	spoilt  func(picture string) bool
}

type press struct {
	seat  sim.Seat
	key   string
	shown func(picture string) bool
}

func (b *bench) probes() ([]probe, error) {
	move, moveErr := monstaMove()
	turn, turnErr := ogreTurn(b.program.Dir)
	return []probe{move, turn}, errors.Join(moveErr, turnErr)
}

// monstaMove has each player in turn step off the starting square and back, until the
// MONSTA comes near.
func monstaMove() (probe, error) {
	const seed, tooNear = 1, 8
	game, err := monsta.Rules().New(sim.Setup{Seed: seed, Difficulty: monsta.Novice.String()})
	if err != nil {
		return probe{}, err
	}
	place := func(g sim.Game) sim.Point { return g.(*monsta.Game).Player(0).At }
	game.Step(sim.Inputs{})
	home := place(game)
	for d := range sim.Directions {
		trial := game.Clone()
		trial.Step(sim.Inputs{monsta.Up + sim.Input(d)})
		away := home.Step(d).Step(d)
		if place(trial) != away {
			continue
		}
		out, back := string("8624"[d]), string("8624"[d.Turn(2)])
		return probe{
			name: "a MONSTA move",
			game: []string{"monsta", "--seed", strconv.Itoa(seed), "--difficulty", monsta.Novice.String()},
			presses: []press{
				{0, out, within(0, away, 'O')}, {0, back, within(0, home, '&')},
				{1, out, within(0, away, '@')}, {1, back, within(0, home, '&')},
			},
			spoilt: within(tooNear, home, '◆'),
		}, nil
	}
	return probe{}, errors.New("no plain move leads from the start of the maze")
}

// within accepts a picture that has the glyph at most so many cells from a place.
func within(cells int, place sim.Point, glyph rune) func(string) bool {
	return func(picture string) bool {
		for y := -cells; y <= cells; y++ {
			for x := -cells; x <= cells; x++ {
				if drive.At(picture, int(place.X)+x, int(place.Y)+y) == glyph {
					return true
				}
			}
		}
		return false
	}
}

//go:embed corridor.txt
var corridor []byte

// ogreTurn has the players face one wall of a corridor and then the other.
func ogreTurn(dir string) (probe, error) {
	level := filepath.Join(dir, "corridor.txt")
	return probe{
		name: "an Ogre's Lair turn",
		game: []string{"ogre", "--seed", "1", "--levels", level},
		presses: []press{
			{0, "w", drive.Shows("@▲")}, {1, "w", drive.Shows("&▲")},
			{0, "s", drive.Shows("@▼")}, {1, "s", drive.Shows("&▼")},
		},
		spoilt: drive.Shows("×"),
	}, os.WriteFile(level, corridor, 0o644)
}
