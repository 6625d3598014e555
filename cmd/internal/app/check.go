package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// ErrReported is a failure whose causes have been printed already.
var ErrReported = errors.New("the faults are listed above")

// verdict is a line of "check --json".
type verdict struct {
	File     string  `json:"file"`
	Game     string  `json:"game"`
	OK       bool    `json:"ok"`
	Problems []fault `json:"problems"`
}

type fault struct {
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Warning bool   `json:"warning"`
	Message string `json:"message"`
}

// checker tells the games' level files apart.
type checker struct {
	games    []games.Game
	formats  []*sim.LevelFormat
	maxBytes int64
}

func newChecker() checker {
	var c checker
	for _, game := range games.List() {
		if game.Levels != nil {
			c.games, c.formats = append(c.games, game), append(c.formats, game.Levels)
			c.maxBytes = max(c.maxBytes, game.Levels.MaxBytes)
		}
	}
	return c
}

// gameOf returns the first game that recognizes a file. Failing that it is the
// last, so that the author is told of something definite to mend.
func (c checker) gameOf(level sim.Level) games.Game {
	for _, game := range c.games {
		if game.Levels.Recognizes(level) {
			return game
		}
	}
	return c.games[len(c.games)-1]
}

// formatsIn returns the formats of the games that a folder has a level for, so
// that no other game's idea of a file's name brings in somebody's notes.
func (c checker) formatsIn(path string) (formats []*sim.LevelFormat) {
	for _, format := range c.formats {
		files, _ := games.LevelFiles(path, format) // Check will say what is wrong.
		if slices.ContainsFunc(files, func(file string) bool {
			level, err := games.ReadLevel(file, c.maxBytes)
			return err == nil && format.Recognizes(level)
		}) {
			formats = append(formats, format)
		}
	}
	if len(formats) == 0 {
		return c.formats
	}
	return formats
}

// Check reports on level files and folders of them, and goes on past any that
// are wrong.
func (a *App) Check(paths []string, asJSON bool) error {
	c := newChecker()
	var failed error
	for _, path := range paths {
		formats := c.formatsIn(path)
		for _, note := range games.PassedOver(path, formats...) {
			a.note(note)
		}
		files, err := games.LevelFiles(path, formats...)
		if err != nil {
			a.report(path, games.Game{}, []error{err}, asJSON)
			failed = ErrReported
		}
		for _, file := range files {
			if game, problems := c.check(file); !a.report(file, game, problems, asJSON) {
				failed = ErrReported
			}
		}
	}
	return failed
}

func (c checker) check(file string) (game games.Game, problems []error) {
	level, err := games.ReadLevel(file, c.maxBytes)
	if err != nil {
		return game, []error{err}
	}
	game = c.gameOf(level)
	for _, problem := range game.Levels.Check(level) {
		problems = append(problems, problem)
	}
	return game, problems
}

func (a *App) report(file string, game games.Game, problems []error, asJSON bool) (ok bool) {
	v := verdict{File: file, Game: game.Name, OK: true, Problems: []fault{}}
	for _, err := range problems {
		a.note(err.Error())
		p := sim.Problem{Message: err.Error()}
		errors.As(err, &p)
		v.OK, v.Problems = v.OK && p.Warning, append(v.Problems, fault{p.Line, p.Column, p.Warning, p.Message})
	}
	if asJSON {
		_ = json.NewEncoder(a.Stdout).Encode(v) // the exit status still tells
	} else if v.OK {
		fmt.Fprintf(a.Stdout, "%s: ok (%s %s)\n", sim.CleanText(file, len(file)), game.Title, game.Unit)
	}
	return v.OK
}
