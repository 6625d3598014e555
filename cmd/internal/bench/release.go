package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/sim"
)

const releaseCommit = "b9be3e5553d61afce012c875f9dfcf78e8cd0335"

// match is a game for both programs to play, with the same keys.
type match struct {
	name     string
	link     link
	terminal string
	game     []string
	keys     string
}

// besideRelease has a pair of this program and a pair of the first release play at the
// same time, on LANs of their own, so that whatever else the machine is doing falls on
// both. They play the first release's rules, with the same random keys, for 12 s in
// each of four matches. Each figure is the mean of a pair.
func besideRelease(b *bench) (lines []line, err error) {
	old, err := b.firstRelease()
	if err != nil {
		return nil, err
	}
	maze := []string{"monsta", "--seed", "1", "--difficulty", "novice"}
	for _, m := range []match{
		{"Ogre's Lair", clean, drive.Xterm, skirmish(), skirmishKeys},
		{"Ogre's Lair", bad, drive.Xterm, skirmish(), skirmishKeys},
		{"Ogre's Lair on a VT100", bad, "vt100", skirmish(), skirmishKeys},
		{"MONSTA on a VT100", bad, "vt100", maze, "8624"},
	} {
		ours, theirs, err := m.compare(b, old)
		if err != nil {
			return lines, err
		}
		lines = append(lines, line{
			m.name + ", on " + m.link.name, "no more than the first release",
			fmt.Sprintf("%v; the first release: %v", ours, theirs), ours.cpu <= theirs.cpu && ours.bytes <= theirs.bytes,
		})
	}
	return lines, nil
}

// cost is a percentage of a core, and bytes a second to the terminal.
type cost struct{ cpu, bytes float64 }

func (c cost) String() string { return fmt.Sprintf("%.2f%% of a core, %.0f B/s", c.cpu, c.bytes) }

func (m match) compare(b *bench, old drive.Program) (ours, theirs cost, err error) {
	var parties [2]*party
	for i, side := range [...]struct {
		program drive.Program
		flags   []string
	}{{b.program, []string{"--rules", "1"}}, {old, nil}} {
		each := bench{program: side.program}
		if parties[i], err = each.pair(m.link.conditions, drive.Options{Terminal: m.terminal}, append(side.flags, m.game...)); err != nil {
			return ours, theirs, err
		}
		defer parties[i].end()
	}
	if _, err = atOnce(len(parties), len(parties), func(i int) (struct{}, error) { return struct{}{}, parties[i].settle() }); err != nil {
		return ours, theirs, err
	}
	var costs [len(parties)]cost
	_, err = atOnce(len(parties), len(parties), func(i int) (_ struct{}, err error) {
		costs[i], err = parties[i].cost(m.keys, b.lasting(12*time.Second))
		return struct{}{}, err
	})
	return costs[0], costs[1], err
}

func (p *party) cost(keys string, length time.Duration) (c cost, err error) {
	written := func() int { return len(p.players[0].Written()) + len(p.players[1].Written()) }
	began, before := time.Now(), written()
	shares, err := cpuShares(func() error { return p.mashKeys(keys, length) }, p.players[:]...)
	if err != nil {
		return c, err
	}
	return cost{(shares[0] + shares[1]) / sim.Seats, float64(written()-before) / time.Since(began).Seconds() / sim.Seats}, nil
}

// firstRelease returns that program, in a folder within our own.
func (b *bench) firstRelease() (old drive.Program, err error) {
	if old.Dir, err = os.MkdirTemp(b.program.Dir, "release"); err != nil {
		return old, err
	}
	if b.release != "" {
		given, err := exec.LookPath(b.release)
		if err != nil {
			return old, err
		}
		given, err = filepath.Abs(given)
		return old, errors.Join(err, os.Symlink(given, old.Path()))
	}
	const script = `cd "$(git rev-parse --show-toplevel)" && git archive "$1" | tar -x -C "$2" && go build -C "$2" -trimpath -buildvcs=false -o "$3" ./cmd/schloorp`
	if said, err := exec.Command("sh", "-c", script, "sh", releaseCommit, old.Dir, old.Path()).CombinedOutput(); err != nil {
		return old, fmt.Errorf("can't build the first release from its commit; -release names a build of it: %w\n%s", err, said)
	}
	return old, nil
}
