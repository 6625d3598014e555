// Scenes freezes one version of one game. It plays made-up games, and adds to the
// version's golden scenes each one that runs a statement which they don't yet.
// It never changes a scene that is there. Run it from the top of the project.
//
//	go run ./cmd/internal/scenes [-tries 500] [-seed 1] [-gaps] deeps-1
//	go run ./cmd/internal/scenes -script FILE deeps-1
//
// A script is for what chance won't find, and is added whatever it runs. See parseScript.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sort"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/scene"
	"github.com/schloorp/schloorp/sim"
)

// aftermath is how long a scene goes on past its last new statement, for the effects to show.
const aftermath = sim.TicksPerSecond / 2

func main() {
	tries := flag.Int("tries", 500, "how many games to make up")
	seed := flag.Uint64("seed", 1, "which games those are")
	gaps := flag.Bool("gaps", false, "list the statements that this version's scenes never run")
	scriptFile := flag.String("script", "", "add the game that this file describes, and make up none")
	out := flag.String("out", "cmd/internal/games/testdata/scenes", "the folder of every version's scenes")
	flag.Parse()
	log.SetFlags(0)

	v, err := findVersion(flag.Arg(0))
	switch folder := filepath.Join(*out, flag.Arg(0)); {
	case err != nil:
	case flag.NArg() > 1:
		err = errors.New("name one version, after the flags")
	case *scriptFile != "":
		err = addScript(v, folder, *scriptFile)
	case !counting():
		err = rerunCounting()
	default:
		err = addByCoverage(v, folder, rand.New(rand.NewPCG(*seed, 0)), *tries, *gaps)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// version is one version of one game.
type version struct {
	games.Game
	number uint16
}

func findVersion(name string) (version, error) {
	var names []string
	for _, game := range games.List() {
		for n := range game.Version {
			if names = append(names, fmt.Sprintf("%s-%d", game.Name, n+1)); names[len(names)-1] == name {
				return version{game, n + 1}, nil
			}
		}
	}
	return version{}, fmt.Errorf("name one of %v", names)
}

func addScript(v version, folder, path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	s, err := parseScript(v, text)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	inputs, err := s.play(v)
	if err != nil {
		return err
	}
	return add(v, folder, s.setup, inputs)
}

func add(v version, folder string, setup sim.Setup, inputs []sim.Inputs) error {
	file, err := scene.Record(v.Rules, setup, inputs)
	if err != nil {
		return err
	}
	s, err := scene.Add(folder, v.Rules, file)
	if err == nil {
		fmt.Println(s.Name, s.Result)
	}
	return err
}

func addByCoverage(v version, folder string, r *rand.Rand, tries int, listGaps bool) error {
	old, err := scene.Read(folder)
	if err != nil {
		return err
	}
	covered, err := measure(func() error {
		for _, s := range old {
			if _, err := scene.Play(v.Rules, s.File); err != nil {
				return fmt.Errorf("%s: %w", s.Name, err)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	for range tries {
		if err := try(v, folder, inventScript(v, r), covered); err != nil {
			return err
		}
	}
	covered.report(listGaps)
	return nil
}

// try adds as much of a game as runs anything new.
func try(v version, folder string, s script, covered coverage) error {
	inputs, err := s.play(v)
	if err != nil {
		return err
	}
	upTo := func(ticks int) coverage {
		c, failure := measure(func() error { return replay(v, s.setup, inputs[:ticks]) })
		err = errors.Join(err, failure)
		return c
	}
	whole := upTo(len(inputs))
	gain := covered.gain(whole)
	if gain == 0 {
		return err
	}
	needed := aftermath * sort.Search(len(inputs)/aftermath+1, func(n int) bool { return covered.gain(upTo(n*aftermath)) == gain })
	if err != nil {
		return err
	}
	covered.include(whole)
	return add(v, folder, s.setup, inputs[:min(needed+aftermath, len(inputs))])
}

// replay asks of a game what scene.Play does, without the cost of a recording.
func replay(v version, setup sim.Setup, inputs []sim.Inputs) error {
	game, err := v.New(setup)
	if err != nil {
		return err
	}
	m := sim.NewMachine(game)
	for _, in := range inputs {
		m.Step(in)
		m.Checksum()
		game.Status()
	}
	return nil
}
