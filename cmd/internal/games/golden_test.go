package games

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

var (
	update     = flag.Bool("update", false, "record the golden games that are missing")
	updateSeed = flag.Uint64("update-seed", 1, "their seed: pick one on which the bots get far")
)

// TestGoldenRecordings holds the recording format and every version of the rules
// to what they were, on every platform. A golden game is never recorded again,
// since people have recordings like it.
func TestGoldenRecordings(t *testing.T) {
	for _, rules := range All() {
		for version := range rules.Version {
			name := fmt.Sprintf("%s-%d", rules.Name, version+1)
			t.Run(name, func(t *testing.T) {
				path := filepath.Join("testdata", name+".schloorp")
				if made, _ := filepath.Glob(path + "*"); len(made) == 0 && *update && version+1 == rules.Version {
					file := recordBots(t, rules)
					must(t, os.WriteFile(path, file, 0o644))
					must(t, os.WriteFile(path+".txt", []byte(playBack(t, file)), 0o644))
				}
				file, err := os.ReadFile(path)
				must(t, err)
				want, err := os.ReadFile(path + ".txt")
				must(t, err)
				if got := playBack(t, file); got != string(want) {
					t.Errorf("it gives\n%s\nand should give\n%s", got, want)
				}
			})
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// playBack runs a recording against its checksums, and sums up all that it held.
func playBack(t *testing.T, file []byte) string {
	r, err := lockstep.ParseRecording(file)
	must(t, err)
	game, err := lobby.Unpack(r.Setup, Find)
	must(t, err)
	s := r.Session(game.Session.Machine().Game())
	for ran := true; ran; {
		_, ran = s.Step(0, nil)
	}
	must(t, s.Err())
	m := s.Machine()
	st := m.Game().Status()
	if st.Deaths = 0; r.Status() != st { // A recording's footer has no deaths.
		t.Errorf("the recording says %+v, and the game %+v", r.Status(), st)
	}
	var local []bool
	var players []string
	last := r.Players()
	for _, p := range last[:2] {
		local, players = append(local, p.Here), append(players, fmt.Sprintf("{%v %v %s}", p.Occupied, p.Bot, p.Name))
	}
	return fmt.Sprintf("started %d, local %v, closed %v, players %v\ntick %d, checksum %016x, %s, level %d, score %d\n",
		r.Started.Unix(), local, r.Closed(), players, m.Tick(), m.Checksum(), st.Outcome, st.Level, st.Score)
}

type bots [sim.MaxSeats]sim.Bot

func (b bots) Input(seat sim.Seat, g sim.Game, inFlight []sim.Input) sim.Input {
	return b[seat].Next(g, inFlight)
}

// recordBots plays a long game with pauses in it, and partners who leave and
// come back.
func recordBots(t *testing.T, rules sim.Rules) []byte {
	const minute = 60 * sim.TicksPerSecond
	setup, err := Setup(rules.Name, *updateSeed)
	must(t, err)
	packed, err := lockstep.EncodeSetup(setup)
	must(t, err)
	game, err := lobby.Unpack(packed, Find)
	must(t, err)
	s := game.Session
	recorder := s.Record(lockstep.Header{Setup: packed, Started: time.Unix(1_800_000_000, 0)})

	var file []byte
	for i, ticks := range []sim.Tick{minute, 5 * minute, 30 * minute} {
		var seated lockstep.Players
		var players bots
		seats := rules.MostSeats(rules.Version)
		for seat, name := range []string{"Ann", "Zoë", "Cy", "Dee"}[:seats] {
			seated[seat].Occupied, seated[seat].Bot, seated[seat].Name = i != 1 || seat%2 == 0, true, name
			players[seat] = rules.NewBot(sim.Seat(seat), 1)
		}
		must(t, s.Host(0, uint64(i+1), seats, seated))
		s.Command(sim.Pause)
		s.Command(sim.Resume)
		for end := s.Length() + ticks; s.Length() < end; {
			s.Step(s.Wake(), players)
			if s.Length()%(minute/6) == 0 {
				file = append(file, recorder.Flush()...)
			}
		}
	}
	return append(file, recorder.Close()...)
}
