package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	counters "runtime/coverage"
	"slices"
	"strings"
	"sync"
)

// counting reports whether this program was built to count the statements that it runs.
func counting() bool { return counters.ClearCounters() == nil }

// rerunCounting runs the same command in a build that does.
func rerunCounting() error {
	const self = "./cmd/internal/scenes"
	scratch, err := os.MkdirTemp("", "scenes")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	cmd := exec.Command("go", append([]string{"run", "-covermode=atomic", "-coverpkg=./sim/...," + self, self}, os.Args[1:]...)...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "GOCOVERDIR="+scratch), os.Stdout, os.Stderr
	return cmd.Run()
}

// block is a run of statements with no branch in it.
type block struct {
	file                     string
	line, column, statements int
}

// coverage says of every block under sim whether it has run.
type coverage map[block]bool

// covdata finds Go's reader of counters, once, as asking takes longer than running it.
var covdata = sync.OnceValues(func() ([]byte, error) { return exec.Command("go", "tool", "-n", "covdata").Output() })

// measure returns what a function runs.
func measure(run func() error) (coverage, error) {
	scratch, err := os.MkdirTemp("", "scenes")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if err := errors.Join(counters.ClearCounters(), run(), counters.WriteCountersDir(scratch), counters.WriteMetaDir(scratch)); err != nil {
		return nil, err
	}
	tool, err := covdata()
	if err != nil {
		return nil, err
	}
	profile := filepath.Join(scratch, "profile")
	if said, err := exec.Command(strings.TrimSpace(string(tool)), "textfmt", "-i", scratch, "-o", profile).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, said)
	}
	text, err := os.ReadFile(profile)
	return parseProfile(string(text)), err
}

// parseProfile reads lines such as "module/sim/grid.go:7.33,7.68 1 20".
func parseProfile(text string) coverage {
	c := coverage{}
	for line := range strings.Lines(text) {
		_, line, _ = strings.Cut(line, "/sim/")
		file, numbers, _ := strings.Cut(line, ":")
		b, end, count := block{file: "sim/" + file}, "", 0
		if _, err := fmt.Sscanf(numbers, "%d.%d,%s %d %d", &b.line, &b.column, &end, &b.statements, &count); err == nil {
			c[b] = count > 0
		}
	}
	return c
}

// gain counts the blocks that only the other has run.
func (c coverage) gain(other coverage) (n int) {
	for b, ran := range other {
		if ran && !c[b] {
			n++
		}
	}
	return n
}

func (c coverage) include(other coverage) {
	for b, ran := range other {
		c[b] = c[b] || ran
	}
}

// report sums up each package in which anything has run.
func (c coverage) report(listGaps bool) {
	ran, all, gaps := map[string]int{}, map[string]int{}, map[string][]int{}
	for b, run := range c {
		if all[path.Dir(b.file)] += b.statements; run {
			ran[path.Dir(b.file)] += b.statements
		} else if listGaps {
			gaps[b.file] = append(gaps[b.file], b.line)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(gaps)) {
		if ran[path.Dir(file)] > 0 {
			fmt.Println("never run:", file, slices.Compact(slices.Sorted(slices.Values(gaps[file]))))
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(ran)) {
		fmt.Printf("%s: %d of %d statements\n", folder, ran[folder], all[folder])
	}
}
