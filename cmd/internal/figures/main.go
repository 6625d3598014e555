// Figures measures the balance of the games, by having bots and models
// of players play them. It prints the figures that the docs give.
//
//	go run ./cmd/internal/figures campaign [-seeds 20] [-bylevel]
//	go run ./cmd/internal/figures deeps [-seeds 300] [-difficulties easy,rank12] [-picks list,build] [-short]
//	go run ./cmd/internal/figures boons [-seeds 600]
//	go run ./cmd/internal/figures pairs [-seeds 24]
//	go run ./cmd/internal/figures mazes [-seeds 200] [-parties 2,4]
//	go run ./cmd/internal/figures pace [-seeds 200]
//	go run ./cmd/internal/figures hunt [-seeds 50] [-plain]
//	go run ./cmd/internal/figures pieces [-seeds 48]
//	go run ./cmd/internal/figures loopholes [-seeds 300]
//	go run ./cmd/internal/figures nooks [-seeds 12]
//
// Each report lists its flags with -h.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Stdout, os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

// report takes its flags, and prints.
type report func(out io.Writer, flags *flag.FlagSet, args []string) error

func run(out io.Writer, args []string) error {
	reports := map[string]report{
		"campaign": campaignReport, "deeps": deepsReport, "boons": boonsReport, "pieces": piecesReport, "pairs": pairsReport,
		"loopholes": loopholesReport, "nooks": nooksReport,
		"mazes": mazesReport, "pace": paceReport, "hunt": huntReport,
	}
	if len(args) == 0 || reports[args[0]] == nil {
		return fmt.Errorf("name a report: %s", strings.Join(slices.Sorted(maps.Keys(reports)), ", "))
	}
	return reports[args[0]](out, flag.NewFlagSet(args[0], flag.ExitOnError), args[1:])
}

// sample is which games a report plays.
type sample struct {
	first, count          uint64
	players, difficulties string
	short                 bool
}

// parse reads the flags that all reports have, with s for their defaults, and any of the report's own.
func (s *sample) parse(flags *flag.FlagSet, args []string) ([]player, error) {
	flags.Uint64Var(&s.count, "seeds", s.count, "how many seeds to play")
	flags.Uint64Var(&s.first, "first", 1, "the first of those seeds")
	flags.StringVar(&s.players, "players", s.players, `who plays, as a pair or as in "novice-alone", "average-three" and "perfect-four"`)
	flags.StringVar(&s.difficulties, "difficulties", s.difficulties, `at which difficulties, or in the Deeps ranks such as "rank4"`)
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	if s.count == 0 || flags.NArg() > 0 {
		return nil, errors.New("a report takes only flags, and at least one seed")
	}
	var players []player
	for name := range strings.SplitSeq(s.players, ",") {
		p, err := findPlayer(name)
		if err != nil {
			return nil, err
		}
		players = append(players, p)
	}
	return players, nil
}
