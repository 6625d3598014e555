package dailies

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

var today = time.Date(2031, time.March, 9, 12, 0, 0, 0, time.UTC)

const seed = 20310309

type byBot struct{ sim.Bot }

func (b byBot) Input(_ sim.Seat, g sim.Game, inFlight []sim.Input) sim.Input {
	return b.Next(g, inFlight)
}

// played returns a run to send, of a day whose floors are the fixture's.
func played(t testing.TB, player lockstep.Player) run {
	setup, rules := fixture.Run(seed), games.Describe(Game).Rules
	setup.Seats, player.Occupied, player.Machine = 4, true, 0x5ec2e75ec2e7
	game, err := rules.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := lockstep.NewSession(game)
	s.Identify(player.Machine)
	recorder := s.Record(lockstep.Header{})
	hosting := s.Host(0, 1, 4, lockstep.Players{player})
	for bot := (byBot{rules.NewBot(0, 1)}); hosting == nil && !s.Machine().Game().Status().Finished; {
		s.Step(s.Wake(), bot)
	}
	r, err := lockstep.ParseRecording(recorder.Close())
	if err := cmp.Or(hosting, err); err != nil {
		t.Fatal(err)
	}
	return run{seed, setup.Version, 4, "", games.LevelsSum(setup.Levels), uint32(s.Machine().Game().Status().Score), r.Bare(r.Length())}
}

// checker knows the week's floors already, which are the fixture's on that one day.
func checker() *Checker {
	c := &Checker{floors: map[uint32][]sim.Level{}}
	for ago := range uint32(Days) {
		c.floors[seed-ago] = fixture.Run(0).Levels[:1]
	}
	c.floors[seed] = fixture.Run(0).Levels
	return c
}

func TestARunIsListedAsItPlaysBack(t *testing.T) {
	r := played(t, lockstep.Player{Name: "Ann"})
	got, err := checker().Check(t.Context(), r.encode(), today.AddDate(0, 0, Days-1))
	if err != nil || !got.Won || got.Score != int(r.score) || got.Day != "2031-03-09" || !slices.Equal(got.Players, []string{"Ann"}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if bytes.Contains(r.encode(), []byte{0x5e, 0xc2, 0xe7}) || bytes.Contains(r.encode(), []byte("Tiny")) {
		t.Error("more is sent than the date, the names and the inputs")
	}
}

func TestARunThatIsNotWhatItSaysIsRefusedWithTheReason(t *testing.T) {
	sound := played(t, lockstep.Player{Name: "Ann"})
	for want, changes := range map[string][]func(*run){
		"it is damaged": {
			func(r *run) { r.log = r.log[:len(r.log)-1] }, func(r *run) { r.seats = 2 }, func(r *run) { r.difficulty = "\x1b[2J" },
		},
		"it is not a daily of this week": {func(r *run) { r.seed = 7 }, func(r *run) { r.seed++ }, func(r *run) { r.seed -= Days }},
		"it is under rules 1, not 2":     {func(r *run) { r.rules = 1 }},
		"it is over 2 hours long":        {func(r *run) { r.log = binary.AppendUvarint(r.log, uint64(maxTicks)<<4) }},
		"no person played it":            {func(r *run) { *r = played(t, lockstep.Player{Name: "Ann", Bot: true}) }, func(r *run) { r.log = nil }},
		"its floors are not that day's":  {func(r *run) { r.seed-- }, func(r *run) { r.floors++ }},
		"it doesn't play back to its result": {
			func(r *run) { r.score++ }, func(r *run) { r.difficulty = "easy" }, func(r *run) { r.log[len(r.log)-1]++ },
		},
	} {
		for i, change := range changes {
			r := sound
			r.log = slices.Clone(r.log)
			change(&r)
			if _, err := checker().Check(t.Context(), r.encode(), today); !errors.As(err, new(*Refusal)) || err.Error() != want {
				t.Errorf("change %d gives %v, want %s", i, err, want)
			}
		}
	}
}

func TestACheckEndsWhenItsTimeDoes(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	r := played(t, lockstep.Player{Name: "Ann"})
	if _, err := checker().Check(ctx, r.encode(), today); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func FuzzCheck(f *testing.F) {
	r := played(f, lockstep.Player{Name: "Ann"})
	f.Add(r.encode())
	f.Add([]byte{})
	f.Fuzz(func(t *testing.T, parcel []byte) {
		got, err := checker().Check(t.Context(), parcel, today)
		if shown := fmt.Sprint(got, err); strings.ContainsFunc(shown, unicode.IsControl) || err != nil && !errors.As(err, new(*Refusal)) {
			t.Errorf("it gives %q", shown)
		}
	})
}
