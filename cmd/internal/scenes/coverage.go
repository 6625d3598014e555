package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	counters "runtime/coverage"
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

// block is a run of statements with no branch in it, by Go's own numbers.
type block struct{ pkg, function, index uint64 }

// coverage is the blocks of the rules that have run.
type coverage map[block]bool

// ownPackage is this program's number. Go counts nothing unless it counts that too.
var ownPackage uint64

// findOwnPackage goes by the only statements that have run since the counters were cleared.
func findOwnPackage() error {
	if err := counters.ClearCounters(); err != nil {
		return err
	}
	return readCounters(func(b block) { ownPackage = b.pkg })
}

// collect adds what has run since it was last called, and reports whether any of that was new.
func (c coverage) collect() (grew bool, err error) {
	before := len(c)
	err = readCounters(func(b block) {
		if b.pkg != ownPackage {
			c[b] = true
		}
	})
	return len(c) > before, errors.Join(err, counters.ClearCounters())
}

// readCounters visits each block that has run. The layout is that of Go's internal/coverage.
// Its own reader is another program, too slow to start for each half second of each game.
func readCounters(ran func(block)) error {
	var data bytes.Buffer
	if err := counters.WriteCounters(&data); err != nil {
		return err
	}
	var header struct {
		Magic              [4]byte
		Version            uint32
		_                  [16]byte
		Encoding           uint8
		_                  [7]byte
		Functions          uint64
		Strings, Arguments uint32
	}
	const varints = 2
	err := binary.Read(&data, binary.LittleEndian, &header)
	if err != nil || string(header.Magic[:]) != "\x00cwm" || header.Version != 1 || header.Encoding != varints {
		return errors.New("this version of Go lays its counters out in a new way: mend readCounters")
	}
	data.Next(int(header.Strings + header.Arguments))
	next := func() (n uint64) {
		if err == nil {
			n, err = binary.ReadUvarint(&data)
		}
		return n
	}
	for range header.Functions {
		blocks, pkg, function := next(), next(), next()
		for index := range blocks {
			if next() > 0 {
				ran(block{pkg, function, index})
			}
		}
	}
	return err
}
