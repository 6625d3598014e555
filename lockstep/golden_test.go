package lockstep

import (
	"bytes"
	"cmp"
	"os"
	"reflect"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
)

var goldenSetup = sim.Setup{
	Game: "toy", Version: 3, Seats: 4, Seed: 7104, Start: 2, Difficulty: "hard", Levels: []sim.Level{{Name: "1.txt", Text: "@X\n"}},
}

// recordHandOver makes every kind of record, and every flag of a player. Ann's machine hosts
// four seats; then Bob's takes over, from further back than hers had got.
func recordHandOver(t *testing.T, h Header) (_ *Session, file []byte) {
	players := Players{
		{Occupied: true, Name: "Ann", Machine: 1, Hosts: true},
		{Occupied: true, Name: "Bob", Machine: 2, Badge: 5},
		{},
		{Occupied: true, Name: "Zoë", Machine: 1, Hosts: true, Bot: true, Badge: 2},
	}
	ann, bob := NewSession(&toy{}), NewSession(&toy{})
	ann.Identify(1)
	bob.Identify(2)
	play := func(s *Session, until sim.Tick) {
		for src := (&typist{oneIn: 5}); s.Machine().Tick() < until; {
			s.Step(s.Wake(), src)
		}
	}
	r := ann.Record(h)
	first := ann.Host(0, 1, 4, players)
	play(ann, 200)
	_, fed := copyLog(ann, bob)
	second := ann.Host(0, 2, 4, players)
	play(ann, 230)
	file = r.Flush()
	players[0].Hosts, players[1].Hosts, players[3] = false, true, Player{}
	third := bob.Host(0, 3, 4, players)
	play(bob, 400)
	_, fedBack := copyLog(bob, ann)
	if err := cmp.Or(first, fed, second, third, fedBack); err != nil {
		t.Fatal(err)
	}
	return ann, append(file, r.Close()...)
}

// The golden file is as users have them, so it is never made again. The games' own are of format 1.
func TestGoldenRecordingOfFormatTwo(t *testing.T) {
	golden, err := os.ReadFile("testdata/format-2.schloorp")
	if err != nil {
		t.Fatal(err)
	}
	r, got := reopen(t, golden)
	if setup, err := DecodeSetup(r.Setup); err != nil || !reflect.DeepEqual(setup, goldenSetup) {
		t.Errorf("its setup is %+v, %v", setup, err)
	}
	// The setup's own bytes are used, since another Go may compress it differently.
	want, file := recordHandOver(t, Header{Setup: r.Setup, Started: time.Unix(1_800_000_000, 0)})
	mustMatch(t, got, want)
	if !reflect.DeepEqual(r.Epochs(), want.Epochs()) || !r.Closed() || r.Status() != want.Machine().Game().Status() {
		t.Errorf("it has the epochs %+v, and %+v", r.Epochs(), r.notes)
	}
	if !bytes.Equal(file, golden) {
		t.Errorf("the format has changed, to\n%x", file)
	}
}
