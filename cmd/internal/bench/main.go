// Bench measures how Schloorp feels, on real processes that talk real QUIC over a
// sealed LAN (see package netns), and prints a Markdown table of targets and results.
// It needs Linux, and a machine that is doing nothing else.
//
//	go run ./cmd/internal/bench [-length FACTOR] [ROW...]
//
// Each row's method is in the comment on its function. Players are on 80x24
// pseudo-terminals, drawing in 256 colours, unless that says otherwise. Loss applies
// to each packet in each direction. The exit status is 1 unless every target is met.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// row is one experiment, which may yield several lines of the table.
type row struct {
	name, about string
	measure     func(*bench) ([]line, error)
	// extra rows run only when named.
	extra bool
}

var rows = []row{
	{name: "offline", about: "key to screen, alone", measure: offline},
	{name: "clean", about: "keys and pace on " + clean.name, measure: clean.keys},
	{name: "wifi", about: "keys and pace on " + wifi.name, measure: wifi.keys},
	{name: "poor", about: "keys and pace on " + poor.name, measure: poor.keys},
	{name: "bad", about: "keys and pace on " + bad.name, measure: bad.keys},
	{name: "clean-watch", about: "keys and pace on " + clean.unseated().name, measure: clean.unseated().keys},
	{name: "wifi-watch", about: "keys and pace on " + wifi.unseated().name, measure: wifi.unseated().keys},
	{name: "four", about: "keys and pace with four playing", measure: fourKeys},
	{name: "four-blocked", about: "the same with the guests' direct links blocked", measure: fourBlocked},
	{name: "four-host", about: "CPU time and memory of a host of four", measure: fourFootprint},
	{name: "large", about: "keys, CPU time and a slow terminal, with four at the large size", measure: largeSize},
	{name: "goodbye", about: "from the host's goodbye to play going on", measure: goodbyes},
	{name: "payload", about: "bytes sent, playing and paused", measure: payload},
	{name: "join", about: "from join to the first tick", measure: joining},
	{name: "outage", about: "recovery from a 5 s outage", measure: outages},
	{name: "spectators", about: "the cost of 64 spectators", measure: spectators},
	{name: "ssh", about: "a guest, and 16 spectators, by ssh", measure: overSSH},
	{name: "hour", about: "joining a game an hour old", measure: hourOld},
	{name: "process", about: "a player's CPU time and memory", measure: footprint},
	{name: "vt100", about: "bytes to a VT100", measure: slowLine},
	{name: "campaign", about: "memory over a whole campaign; takes about half an hour, and runs only if named", measure: campaign, extra: true},
}

// bench is what every row is given.
type bench struct {
	program drive.Program
	length  float64
}

func (b *bench) lasting(usual time.Duration) time.Duration {
	return time.Duration(float64(usual) * b.length)
}

func (b *bench) times(usual int) int { return max(1, int(float64(usual)*b.length+0.5)) }

func main() {
	netns.Enter()
	log.SetFlags(0)
	length := flag.Float64("length", 1, "multiplies the length of each run, and the number of tries")
	flag.Usage = usage
	flag.Parse()
	chosen, err := choose(flag.Args())
	if err == nil && !(*length >= 0.05 && *length <= 100) {
		err = fmt.Errorf("-length must be from 0.05 to 100, not %v", *length)
	}
	if err != nil {
		log.Print("bench: ", err)
		usage()
		os.Exit(2)
	}
	if met, err := run(chosen, bench{length: *length}); err != nil {
		log.Fatal("bench: ", err)
	} else if !met {
		os.Exit(1)
	}
}

func usage() {
	log.Print("usage: go run ./cmd/internal/bench [-length FACTOR] [ROW...]")
	flag.PrintDefaults()
	for _, r := range rows {
		log.Printf("  %-12s %s", r.name, r.about)
	}
}

func choose(names []string) ([]row, error) {
	if len(names) == 0 {
		return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.extra }), nil
	}
	var chosen []row
	for _, name := range names {
		i := slices.IndexFunc(rows, func(r row) bool { return r.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no row called %q", name)
		}
		chosen = append(chosen, rows[i])
	}
	return chosen, nil
}

func run(chosen []row, b bench) (allMet bool, err error) {
	trial, err := netns.New(1)
	if err != nil {
		return false, err
	}
	trial.Close()
	load := loadAverage()
	program, err := drive.Build()
	if err != nil {
		return false, err
	}
	b.program = program
	defer program.Remove()
	interrupted := make(chan os.Signal, 1)
	signal.Notify(interrupted, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-interrupted
		program.Remove()
		os.Exit(1)
	}()

	began := time.Now()
	allMet = true
	fmt.Print(tableHead)
	for _, r := range chosen {
		lines, err := r.measure(&b)
		if err != nil {
			log.Printf("bench: %s: %v", r.name, err)
			lines = append(lines, line{what: r.about, measured: "failed to run"})
		}
		for _, l := range lines {
			fmt.Print(l)
			allMet = allMet && l.met
		}
	}
	fmt.Printf("\n%s. Load average %s beforehand; -length %v took %v.\n", hardware(), load, b.length, time.Since(began).Round(time.Second))
	return allMet, nil
}
