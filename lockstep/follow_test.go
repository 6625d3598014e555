package lockstep

import (
	"encoding/binary"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
)

func played(ticks sim.Tick) *Session {
	s := NewSession(&toy{})
	playAlone(s, pair(1, true, true), &typist{rand: sim.NewRand(1), oneIn: 5}, ticks, nil)
	return s
}

func mustMatch(t *testing.T, got, want *Session) {
	t.Helper()
	if got.Err() != nil || got.log.end() != want.log.end() || got.Machine().Checksum() != want.Machine().Checksum() {
		t.Fatalf("at %v with error %v, want %v and the same checksum", got.log.end(), got.Err(), want.log.end())
	}
}

func TestAFeedCarriesTheWholeLog(t *testing.T) {
	from, to := played(30_000), NewSession(&toy{})
	playAlone(from, pair(2, false, true), &typist{}, 0, nil)
	playAlone(from, pair(3, true, false), &typist{oneIn: 2}, 100, nil)
	if _, err := copyLog(from, to); err != nil {
		t.Fatal(err)
	}
	mustMatch(t, to, from)
	if e := to.Epoch(29_999); e != from.Epochs()[0] || to.Epoch(30_000) != from.Epochs()[2] || e.Players[1].Name != "Bob" {
		t.Errorf("the epochs are %v", to.log.epochs)
	}
}

func TestForkedLogsMeetAtTheirLastCommonTick(t *testing.T) {
	host, other, onlooker := played(5000), played(5003), NewSession(&toy{})
	downstream := other.Feed(nil)
	pass := func() {
		for b := downstream.Next(nil); len(b) > 0; b = downstream.Next(nil) {
			if err := onlooker.Apply(b); err != nil {
				t.Fatal(err)
			}
		}
		drain(onlooker)
	}
	playAlone(host, pair(2, true, false), &typist{oneIn: 9}, 100, nil)
	playAlone(other, pair(3, false, true), &typist{oneIn: 7}, 900, nil)
	pass()
	n, err := copyLog(host, other)
	if err != nil || n > 100 {
		t.Fatalf("it took %d bytes; error %v", n, err)
	}
	mustMatch(t, other, host)
	pass()
	mustMatch(t, onlooker, host)
}

func TestASpectatorNoticesADesync(t *testing.T) {
	to := NewSession(&toy{hash: 1})
	if _, err := copyLog(played(100), to); err != nil {
		t.Fatal(err)
	}
	if desync, ok := errors.AsType[*DesyncError](to.Err()); !ok || desync.Tick != 100 {
		t.Errorf("error %v, want a desync at tick 100", to.Err())
	}
}

func TestASpectatorRunsEvenlyOnTicksThatComeInBatches(t *testing.T) {
	from, to := played(1000), NewSession(&toy{})
	c, src := from.Feed(nil), &typist{oneIn: 3}
	from.schedule.due = 0
	to.Live()
	var last, longest time.Duration
	for now := time.Duration(0); now < 20*time.Second; now += time.Millisecond {
		from.Step(now, src)
		if now%(200*time.Millisecond) == 0 {
			if err := to.Apply(c.Next(nil)); err != nil {
				t.Fatal(err)
			}
		}
		for _, ran := to.Step(now, nil); ran; _, ran = to.Step(now, nil) {
			if now > 3*time.Second {
				longest = max(longest, now-last)
			}
			last = now
		}
	}
	if behind := from.Length() - to.Machine().Tick(); longest > 20*time.Millisecond || behind > 30 {
		t.Errorf("the longest gap is %v, and the spectator is %d ticks behind", longest, behind)
	}
}

func TestBadRecordsAreRefused(t *testing.T) {
	solo := slices.Clip(appendEpoch(nil, Epoch{ID: 1, Seats: 2, Players: seated(true, false)}))
	const year = 365 * 24 * 3600 * sim.TicksPerSecond
	for name, c := range map[string]struct {
		records []byte
		want    error
	}{
		"years of ticks":                     {binary.AppendUvarint(solo, 3*year<<2), errTooLong},
		"ticks with nobody seated":           {appendTicks(nil, 2, 5, sim.Inputs{}), errMalformed},
		"an input for an empty seat":         {appendTicks(solo, 2, 0, sim.Inputs{0, 5}), errMalformed},
		"a rewind to the future":             {appendRewind(solo, position{1, 5}), errMalformed},
		"an unknown kind":                    {append(solo, 0, '?'), errMalformed},
		"five seats":                         {append(appendEpoch(nil, Epoch{ID: 1})[:10], 5), errMalformed},
		"an epoch that only a file may have": {[]byte("\x00E12345678\x01\x00\x00\x00"), errMalformed},
		"half an epoch":                      {solo[:7], errMalformed},
	} {
		if err := NewSession(&toy{}).Apply(c.records); !errors.Is(err, c.want) {
			t.Errorf("%s: error %v, want %v", name, err, c.want)
		}
	}
}

func TestEveryEarlierTickCanBeReachedFromFewCopies(t *testing.T) {
	const ticks = 700_000
	s := NewSession(&toy{})
	want := []uint64{s.Machine().Checksum()}
	playAlone(s, pair(1, true, true), &typist{oneIn: 5}, ticks, func() { want = append(want, s.Machine().Checksum()) })
	p := s.Playback(0, 0)
	for _, tick := range []sim.Tick{0, 1, 599, 600, 77_777, 77_776, 77_477, 77_476, 78_000, ticks - 30, ticks - 1, ticks} {
		if p.Seek(0, tick); s.At(tick).Checksum() != want[tick] || p.Machine().Checksum() != want[tick] {
			t.Errorf("tick %d is wrong", tick)
		}
	}
	if n := len(s.timeline.marks); n > 1+ticks/lastMarkEvery || s.timeline.markEvery > lastMarkEvery {
		t.Errorf("%d copies are kept, %d ticks apart", n, s.timeline.markEvery)
	}
}

func TestPlaybackKeepsItsSpeedAndStopsAtTheEnd(t *testing.T) {
	s := played(1000)
	p := s.Playback(0, 100)
	now := time.Duration(0)
	for _, c := range []struct {
		speed int
		want  sim.Tick
	}{{100, 160}, {0, 160}, {25, 175}, {800, 655}, {800, 1000}} {
		p.SetSpeed(now, c.speed)
		for end := now + time.Second; now < end; {
			now = min(end, p.Wake())
			for _, ran := p.Step(now); ran; _, ran = p.Step(now) {
				continue
			}
		}
		if got := p.Machine(); got.Tick() != c.want || got.Checksum() != s.At(c.want).Checksum() {
			t.Fatalf("a second at %d%% ends at tick %d, want %d", c.speed, got.Tick(), c.want)
		}
	}
}

func FuzzRecords(f *testing.F) {
	s := played(200)
	f.Add(appendStatus(appendRewind(s.Feed(nil).Next(nil), position{1, 50}), sim.Status{Level: 2}, true))
	f.Fuzz(func(t *testing.T, records []byte) {
		got := played(30)
		got.Follow()
		if got.Apply(records) != nil || got.Length() > 10_000 {
			return
		}
		drain(got)
		again := NewSession(&toy{})
		if _, err := copyLog(got, again); err != nil || again.log.end() != got.log.end() || !slices.Equal(again.log.entries, got.log.entries) {
			t.Fatalf("the log doesn't survive being sent on: %v", err)
		}
	})
}

func TestALogKnowsWhenAnotherHasAllOfItAndMore(t *testing.T) {
	short, long, forked := played(100), played(103), played(100)
	playAlone(forked, pair(2, true, false), &typist{}, 0, nil)
	for name, c := range map[string]struct {
		ours, theirs *Session
		want         bool
	}{
		"more ticks": {short, long, true}, "one more epoch": {short, forked, true},
		"the same": {short, played(100), false}, "fewer": {long, short, false}, "a fork": {long, forked, false},
	} {
		if got := c.ours.Lacks(c.theirs.Outline()); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
