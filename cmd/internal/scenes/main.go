// Scenes freezes one version of one game. It plays made-up games, and adds to the
// version's golden scenes each one that runs a statement which they don't yet.
// It never changes a scene that is there. Run it from the top of the project.
//
//	go run ./cmd/internal/scenes [-tries 500] [-seed 1] deeps-2
//	go run ./cmd/internal/scenes [-tries 500] [-seed 1] -like 'scripts/*.txt' deeps-2
//	go run ./cmd/internal/scenes -script FILE deeps-2
//
// .ci/frozen lists the statements that no scene runs. A script is for those that chance
// won't find: see parseScript.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	counters "runtime/coverage"
	"slices"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/scene"
	"github.com/schloorp/schloorp/sim"
)

// aftermath is how long a scene goes on past its last new statement, for the effects to show.
const aftermath = sim.TicksPerSecond / 2

func main() {
	tries := flag.Int("tries", 500, "how many games to make up")
	seed := flag.Uint64("seed", 1, "which games those are")
	like := flag.String("like", "", "make them up from the scripts that this pattern matches, in turn, each with a new seed")
	scriptFile := flag.String("script", "", "add the game that this file describes, whatever it runs, and make up none")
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
		err = addByCoverage(v, folder, *like, rand.New(rand.NewPCG(*seed, 0)), *tries)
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

func readScript(v version, path string) (script, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return script{}, err
	}
	s, err := parseScript(v, text)
	if err == nil {
		_, err = v.New(s.setup)
	}
	if err != nil {
		return script{}, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func addScript(v version, folder, path string) error {
	s, err := readScript(v, path)
	if err != nil {
		return err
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

func addByCoverage(v version, folder, like string, r *rand.Rand, tries int) error {
	models, err := filepath.Glob(like)
	if err != nil || like != "" && len(models) == 0 {
		return fmt.Errorf("no script matches %q", like)
	}
	covered, err := coverageOf(v, folder)
	if err != nil {
		return err
	}
	for n := range tries {
		var s script
		if like == "" {
			s = inventScript(v, r)
		} else if s, err = readScript(v, models[n%len(models)]); err != nil {
			return err
		} else {
			s.setup.Seed = r.Uint64N(seeds)
		}
		if err := try(v, folder, s, covered); err != nil {
			return err
		}
	}
	fmt.Printf("the scenes run %d blocks of statements\n", len(covered))
	return nil
}

// coverageOf returns what the scenes of a folder run.
func coverageOf(v version, folder string) (coverage, error) {
	old, err := scene.Read(folder)
	if err := errors.Join(err, findOwnPackage()); err != nil {
		return nil, err
	}
	for _, s := range old {
		if _, err := scene.Play(v.Rules, s.File); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	covered := coverage{}
	_, err = covered.collect()
	return covered, err
}

// try adds as much of a game as runs anything new.
func try(v version, folder string, s script, covered coverage) error {
	inputs, err := s.play(v)
	if err := errors.Join(err, counters.ClearCounters()); err != nil { // What the bots asked doesn't count.
		return err
	}
	game, err := v.New(s.setup)
	if err != nil {
		return err
	}
	m, needed := sim.NewMachine(game), 0
	for stretch := range slices.Chunk(inputs, aftermath) {
		for _, in := range stretch {
			m.Step(in)
		}
		m.Checksum() // scene.Play asks for these too.
		game.Status()
		if grew, err := covered.collect(); err != nil {
			return err
		} else if grew {
			needed = min(int(m.Tick())+aftermath, len(inputs))
		}
	}
	if needed == 0 {
		return nil
	}
	return add(v, folder, s.setup, inputs[:needed])
}
