package app

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// position is a line of "check --moves --json".
type position struct {
	Move      int      `json:"move"`
	State     string   `json:"state"`
	Score     int      `json:"score"`
	Diamonds  int      `json:"diamonds"`
	Needed    int      `json:"needed"`
	MovesLeft int      `json:"moves_left"`
	Board     []string `json:"board"`
}

// PlayMoves plays one Wanderer screen from a file of moves, or "-" for standard
// input, and fails unless they win it.
func (a *App) PlayMoves(screen, movesFile string, asJSON bool) error {
	game, err := a.loadScreen(screen)
	if err != nil {
		return err
	}
	in, name := a.Stdin, "standard input"
	if movesFile != "-" {
		f, err := os.Open(movesFile)
		if err != nil {
			return games.CannotRead(movesFile, err)
		}
		defer f.Close()
		in, name = f, movesFile
	}

	out := bufio.NewWriter(a.Stdout)
	defer out.Flush()
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false) // arrows are < and >
	moves, made := newMoveReader(in, name), 0
	for game.Standing().Outcome == sim.Playing {
		// A program that picks each move from the last answer needs it now.
		if moves.text.Buffered() == 0 {
			if err := out.Flush(); err != nil {
				return err
			}
		}
		move, err := moves.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		game.Step(sim.Inputs{move, sim.Absent})
		if made++; asJSON {
			if err := lines.Encode(positionOf(game, made)); err != nil {
				return err
			}
		}
	}

	s := game.Standing()
	if !asJSON {
		fmt.Fprintln(out, strings.Join(positionOf(game, made).Board, "\n"))
	}
	switch {
	case s.Outcome == sim.Lost:
		return fmt.Errorf("the moves do not win %s: on move %d the player %s", screen, made, s.Death.Cause)
	case s.Outcome == sim.Playing:
		return fmt.Errorf("the moves do not win %s: they end after %d, with %d of %d diamonds", screen, made, s.Diamonds, s.Needed)
	case !asJSON:
		fmt.Fprintf(out, "Won on move %d, with a score of %d.\n", made, s.Score)
	}
	return out.Flush()
}

func (a *App) loadScreen(file string) (*wanderer.Game, error) {
	rules, c := wanderer.Rules(), newChecker()
	level, err := games.ReadLevel(file, c.maxBytes)
	if err != nil {
		return nil, err
	}
	if game := c.gameOf(level); game.Name != rules.Name {
		return nil, Usagef("--moves plays Wanderer screens, and %s is for %s", file, game.Title)
	}
	for _, problem := range rules.Levels.Check(level) {
		if !problem.Warning {
			return nil, problem
		}
		a.note(problem.Error())
	}
	game, err := rules.New(sim.Setup{Game: rules.Name, Version: rules.Version, Levels: []sim.Level{level}})
	if err != nil {
		return nil, err
	}
	return game.(*wanderer.Game), nil
}

func positionOf(game *wanderer.Game, move int) position {
	s := game.Standing()
	state := s.Outcome.String()
	if s.Outcome == sim.Lost {
		state = "dead"
	}
	return position{move, state, s.Score, s.Diamonds, s.Needed, s.MovesLeft, game.Rows()}
}

// moveReader reads moves as they come, so that it can follow a pipe.
type moveReader struct {
	text *bufio.Reader
	at   sim.Problem
}

func newMoveReader(r io.Reader, name string) *moveReader {
	text := bufio.NewReader(r)
	// No move begins like this, and the mark at the start of UTF-16 does.
	if first, err := text.Peek(1); err == nil && first[0] >= 0xFE {
		text = bufio.NewReader(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(text))
	}
	return &moveReader{text: text, at: sim.Problem{File: name, Line: 1}}
}

func (m *moveReader) next() (sim.Input, error) {
	for {
		r, _, err := m.text.ReadRune()
		switch {
		case errors.Is(err, io.EOF) || r == '\x1a':
			return 0, io.EOF
		case err != nil:
			return 0, games.CannotRead(m.at.File, err)
		case r == '\n':
			m.at.Line, m.at.Column = m.at.Line+1, 0
		case r != '\r' && r != '\ufeff':
			m.at.Column++
			if move, ok := wanderer.KeyInput(r); ok {
				return move, nil
			}
			m.at.Message = fmt.Sprintf("%q is not a move; use h, j, k and l, and . or a space to wait", r)
			return 0, m.at
		}
	}
}
