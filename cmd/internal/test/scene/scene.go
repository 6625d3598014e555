// Package scene records and plays the golden scenes: short games that carry their
// own levels. A folder of them has a file for each, and a line for each in its results.
package scene

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

const resultsFile = "results.txt"

// Scene is a recording, and what playing it must give.
type Scene struct {
	Name   string
	File   []byte
	Result string
}

// Read returns the scenes of a folder. One that is not there has none.
func Read(folder string) (scenes []Scene, err error) {
	results, err := os.ReadFile(filepath.Join(folder, resultsFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for line := range strings.Lines(string(results)) {
		var s Scene
		s.Name, s.Result, _ = strings.Cut(strings.TrimSpace(line), " ")
		if s.File, err = os.ReadFile(filepath.Join(folder, s.Name)); err != nil {
			return nil, err
		}
		scenes = append(scenes, s)
	}
	return scenes, nil
}

// Add puts a recording in a folder, under the next number. It changes no scene that is there.
func Add(folder string, rules sim.Rules, file []byte) (Scene, error) {
	old, err := Read(folder)
	if err != nil {
		return Scene{}, err
	}
	s := Scene{Name: fmt.Sprintf("%03d.schloorp", len(old)+1), File: file}
	if s.Result, err = Play(rules, file); err != nil {
		return Scene{}, err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return Scene{}, err
	}
	if err := write(filepath.Join(folder, s.Name), os.O_EXCL, file); err != nil {
		return Scene{}, err
	}
	return s, write(filepath.Join(folder, resultsFile), os.O_APPEND, fmt.Appendln(nil, s.Name, s.Result))
}

func write(path string, mode int, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

// Play runs a recording against its checksums, and sums up its end. The trail is a
// hash of every tick, for differences that pass between two checksums.
func Play(rules sim.Rules, file []byte) (result string, err error) {
	recording, err := lockstep.ParseRecording(file)
	if err != nil {
		return "", err
	}
	setup, err := lockstep.DecodeSetup(recording.Setup)
	if err != nil {
		return "", err
	}
	game, err := rules.New(setup)
	if err != nil {
		return "", err
	}
	session, trail := recording.Session(game), xxhash.New()
	m := session.Machine()
	var b []byte
	for m.Tick() < recording.Length() {
		if session.Step(0, nil); session.Err() != nil {
			return "", session.Err()
		}
		st := m.Game().Status()
		b = binary.BigEndian.AppendUint64(b[:0], m.Checksum())
		for _, n := range [...]int{int(st.Outcome), st.Level, st.Score} {
			b = binary.AppendVarint(b, int64(n))
		}
		_, _ = trail.Write(b) // A digest never fails.
	}
	st := m.Game().Status()
	return fmt.Sprintf("tick %d, %s, level %d, score %d, checksum %016x, trail %016x",
		m.Tick(), st.Outcome, st.Level, st.Score, m.Checksum(), trail.Sum64()), nil
}

// tick is the source of one tick's inputs.
type tick sim.Inputs

func (t tick) Input(seat sim.Seat, _ sim.Game, _ []sim.Input) sim.Input { return t[seat] }

// Record returns the recording of a game with those inputs.
func Record(rules sim.Rules, setup sim.Setup, log []sim.Inputs) ([]byte, error) {
	packed, err := lockstep.EncodeSetup(setup)
	if err != nil {
		return nil, err
	}
	game, err := rules.New(setup)
	if err != nil {
		return nil, err
	}
	s := lockstep.NewSession(game)
	recorder := s.Record(lockstep.Header{Setup: packed, Started: time.Unix(1_800_000_000, 0)})
	var players lockstep.Players
	for t, in := range log {
		before := players
		for seat, input := range in {
			players[seat].Occupied = input != sim.Absent
		}
		if t == 0 || players != before {
			s.StandUp()
			if err := s.Host(0, uint64(t+1), rules.MostSeats(setup.Version), players); err != nil {
				return nil, err
			}
		}
		if i := slices.IndexFunc(in[:], func(in sim.Input) bool { return in == sim.Pause || in == sim.Resume }); i >= 0 {
			s.Command(in[i])
		}
		if _, ran := s.Step(s.Wake(), tick(in)); !ran {
			return nil, errors.Join(fmt.Errorf("tick %d can't be recorded", t+1), s.Err())
		}
	}
	return recorder.Close(), nil
}
