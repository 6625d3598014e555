package main

import (
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

// probe is a game in which the effect of each of a round of keys is known.
type probe struct {
	name string
	game []string
	// prepare takes one player, or two, to where the keys can begin.
	prepare func(players ...*drive.Process) error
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
	turn, turnErr := ogreTurn(b.program.Dir)
	move, moveErr := monstaMove(monsta.Rules(), 0)
	wrapping, wrappingErr := monstaMove(monsta.RulesB(), 1)
	step, stepErr := wandererStep(b.program.Dir)
	return []probe{turn, deepsTurn(), move, wrapping, step}, errors.Join(turnErr, moveErr, wrappingErr, stepErr)
}

// awaiting is a preparation that only waits for a picture.
func awaiting(ok func(picture string) bool) func(...*drive.Process) error {
	return func(players ...*drive.Process) (err error) {
		for _, p := range players {
			err = errors.Join(err, p.Until("the game", ok))
		}
		return err
	}
}

// monstaMove has each player in turn step off the starting square and back, until the
// MONSTA comes near. The board begins at row top.
func monstaMove(rules sim.Rules, top int32) (probe, error) {
	const seed, tooNear = 1, 8
	setup, err := games.Setup(rules.Name, seed)
	if err != nil {
		return probe{}, err
	}
	setup.Difficulty = monsta.Novice.String()
	game, err := rules.New(setup)
	if err != nil {
		return probe{}, err
	}
	place := func(g sim.Game) sim.Point { return g.(*monsta.Game).Player(0).At.Add(sim.Point{Y: top}) }
	game.Step(sim.Only(sim.Idle, sim.Idle))
	home := place(game)
	atHome := within(1, home, 'O') // One who shares a square may be drawn beside it.
	for d := range sim.Directions {
		trial := game.Clone()
		trial.Step(sim.Only(monsta.Up+sim.Input(d), sim.Idle))
		away := home.Step(d).Step(d)
		if place(trial) != away {
			continue
		}
		out, back := string("8624"[d]), string("8624"[d.Turn(2)])
		return probe{
			name:    "a " + rules.Title + " move",
			game:    []string{rules.Name, "--seed", strconv.Itoa(seed), "--difficulty", setup.Difficulty},
			prepare: awaiting(atHome),
			presses: []press{
				{0, out, within(0, away, 'O')}, {0, back, atHome},
				{1, out, within(0, away, '@')}, {1, back, within(1, home, '@')},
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

var (
	//go:embed corridor.txt
	corridor []byte
	//go:embed cells.txt
	cells []byte
)

var turns = []press{
	{0, "w", facing('@', upward)}, {1, "w", facing('&', upward)},
	{0, "s", facing('@', downward)}, {1, "s", facing('&', downward)},
}

// Each kind of hero has a head of its own, to show which way they face.
const upward, downward = "▲↑△⇑", "▼↓▽⇓"

// facing accepts a picture in which a player's mark has one of those heads.
func facing(mark rune, heads string) func(picture string) bool {
	return func(picture string) bool {
		return strings.ContainsFunc(heads, func(head rune) bool { return strings.Contains(picture, string(mark)+string(head)) })
	}
}

// ogreTurn has the players face one wall of a corridor and then the other.
func ogreTurn(dir string) (probe, error) {
	level := filepath.Join(dir, "corridor.txt")
	return probe{
		name:    "an Ogre's Lair turn",
		game:    []string{"ogre", "--seed", "1", "--levels", level},
		prepare: awaiting(drive.Shows("@▼")),
		presses: turns,
		spoilt:  drive.Shows("DEAD"),
	}, os.WriteFile(level, corridor, 0o644)
}

// deepsTurn has the first heroes on offer stand where they begin, and turn and shoot.
// On this floor no monster comes near the start, where it would turn them by itself.
func deepsTurn() probe {
	return probe{
		name:    "a turn in the Deeps",
		game:    []string{"deeps", "--seed", "9", "--difficulty", "easy"},
		prepare: takeFirstOffers,
		presses: turns,
		spoilt:  drive.Shows("DEAD"),
	}
}

// takeFirstOffers goes through the lists that begin a run, and then has everybody stand.
func takeFirstOffers(players ...*drive.Process) error {
	const unhurried, mostLists = 700 * time.Millisecond, 8 // An offer can't be taken as it comes up.
	choosing := func(p *drive.Process) bool { return strings.Contains(p.Picture(), "Choose") }
	err := awaiting(drive.Shows("Choose"))(players...)
	for lists := 0; err == nil; lists++ {
		if time.Sleep(unhurried); !slices.ContainsFunc(players, choosing) {
			break
		} else if lists == mostLists {
			return errors.New("the lists of offers never ended:\n" + players[0].Picture())
		}
		for _, p := range players {
			if choosing(p) {
				err = errors.Join(err, p.Send(" "))
			}
		}
	}
	for _, p := range players {
		err = errors.Join(err, p.Send("z"))
	}
	return err
}

// wandererStep has each player step to and fro in a cell of their own.
func wandererStep(dir string) (probe, error) {
	screen := filepath.Join(dir, "cells.txt")
	// The first cell of each square that they stand on, in a board that begins on row 2.
	const left, right, upper, lower = 2 * 18, 2 * 19, 2 + 7, 2 + 9
	at := func(x, y int32, glyph rune) func(string) bool { return within(0, sim.Point{X: x, Y: y}, glyph) }
	return probe{
		name:    "a Wanderer step",
		game:    []string{"wanderer", "--screens", screen},
		prepare: awaiting(at(left, upper, '@')),
		presses: []press{
			{0, "l", at(right, upper, '@')}, {1, "l", at(right, lower, '&')},
			{0, "h", at(left, upper, '@')}, {1, "h", at(left, lower, '&')},
		},
		spoilt: func(string) bool { return false },
	}, os.WriteFile(screen, cells, 0o644)
}
