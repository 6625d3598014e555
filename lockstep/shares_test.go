package lockstep

import (
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// stint adds ticks in which Ann moves twice a second, and the second seat's player so many times.
func (l *inputLog) stint(t *testing.T, second Player, ticks sim.Tick, moves int) {
	if err := l.begin(Epoch{Seats: 2, Players: Players{{Occupied: true, Name: "Ann"}, second}}); err != nil {
		t.Fatal(err)
	}
	for tick := range ticks {
		var in sim.Inputs
		if tick%30 == 29 {
			in[0] = 1
		}
		if int(tick) < moves {
			in[1] = 1
		}
		l.add(in)
	}
}

func TestWhatARealPartIs(t *testing.T) {
	const second, minute = sim.TicksPerSecond, 60 * sim.TicksPerSecond
	for name, c := range map[string]struct {
		ticks sim.Tick
		moves int
		named bool
	}{
		"has just sat down":          {3 * second, 9, false},
		"played for a minute":        {minute, 90, true},
		"sat for five, and was away": {5 * minute, 1, false},
		"stood by for most of it":    {15 * minute, 0, true},
		"did much of it in a moment": {40 * second, 300, true},
	} {
		var l inputLog
		l.stint(t, Player{}, 20*minute-c.ticks, 0)
		l.stint(t, Player{Occupied: true, Name: "Bob"}, c.ticks, c.moves)
		if got := l.shares(0, l.length); !got[0].Real || got[1].Real != c.named {
			t.Errorf("one who %s: %+v", name, got)
		}
	}
}

func TestSomebodyWhoComesBackHasOneShare(t *testing.T) {
	var l inputLog
	l.stint(t, Player{Occupied: true, Name: "bob", Here: true}, 60, 7)
	l.stint(t, Player{Occupied: true, Name: "Bob", Bot: true}, 60, 3)
	l.stint(t, Player{Occupied: true, Name: "Bob"}, 60, 2)
	l.stint(t, Player{Occupied: true, Name: "Cy"}, 20, 0) // after the last move
	want := []Share{{"Ann", false, false, 175, 6, true}, {"Bob", false, true, 115, 4, true}, {"Bob", true, false, 60, 3, true}}
	if got := l.shares(5, l.length); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
