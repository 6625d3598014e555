package lockstep

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
)

var header = Header{Setup: []byte("a setup"), Started: time.Unix(1_000_000_000, 0)}

// record plays and records that many ticks, flushing as often as a match does.
func record(ticks sim.Tick, src Source) (*Session, []byte) {
	s := NewSession(&toy{})
	r := s.Record(header)
	var file []byte
	playAlone(s, pair(1, true, true), src, ticks, func() {
		if s.Length()%45 == 0 {
			file = append(file, r.Flush()...)
		}
	})
	return s, append(file, r.Close()...)
}

func reopen(t *testing.T, file []byte) (*Recording, *Session) {
	t.Helper()
	r, err := ParseRecording(file)
	if err != nil {
		t.Fatal(err)
	}
	s := r.Session(&toy{})
	drain(s)
	return r, s
}

func TestARecordingPlaysBackAndCanBeContinued(t *testing.T) {
	want, file := record(1000, &typist{oneIn: 5})
	r, s := reopen(t, file)
	mustMatch(t, s, want)
	if !reflect.DeepEqual(r.Header, header) || !r.Closed() || r.Torn() || r.Status() != want.Machine().Game().Status() {
		t.Errorf("read back %+v, %+v", r.Header, r.notes)
	}
	more := r.Continue(s)
	playAlone(s, pair(2, false, true), &typist{oneIn: 3}, 50_000, nil)
	r, again := reopen(t, append(file, more.Flush()...))
	mustMatch(t, again, s)
	if r.Closed() || r.Players()[0].Occupied {
		t.Errorf("closed %v, players %v", r.Closed(), r.Players())
	}
}

func TestARecordingClosedWhileCatchingUpIsInGoodOrder(t *testing.T) {
	want, file := record(1000, &typist{oneIn: 5})
	r, _ := reopen(t, file)
	r, _ = reopen(t, append(file, r.Continue(r.Session(&toy{})).Close()...))
	if !r.Closed() || r.Status() != want.Machine().Game().Status() {
		t.Errorf("closed %v, with status %+v", r.Closed(), r.Status())
	}
}

func TestAnHourOfHardPlayIsUnder200KB(t *testing.T) {
	// Each of two players makes six inputs a second, without a break.
	_, file := record(3600*sim.TicksPerSecond, &typist{oneIn: 10})
	t.Log(len(file), "bytes")
	if len(file) > 160_000 { // That leaves 40 KB for the levels.
		t.Errorf("it is %d bytes", len(file))
	}
}

func TestARecordingCutAnywhereKeepsAllItsWholeBlocks(t *testing.T) {
	want, file := record(300, &typist{oneIn: 5})
	var reached sim.Tick
	for n := 1; n < len(file); n++ {
		r, err := ParseRecording(file[:n])
		if err != nil {
			if !errors.Is(err, errTorn) || reached > 0 {
				t.Fatalf("cut at %d: %v", n, err)
			}
			continue
		}
		_, s := reopen(t, file[:n])
		if r.Closed() || r.Length() < reached || s.Machine().Checksum() != want.At(r.Length()).Checksum() {
			t.Fatalf("cut at %d: closed %v at tick %d", n, r.Closed(), r.Length())
		}
		reached = r.Length()
	}
	if r, _ := reopen(t, append(file, make([]byte, 100)...)); reached != 270 || !r.Torn() || r.Length() != 300 {
		t.Errorf("cut short it reached tick %d; padded with zeros, torn %v at tick %d", reached, r.Torn(), r.Length())
	}
}

func TestZerosFromAPowerCutAreATornTailWhereverTheyStart(t *testing.T) {
	_, file := record(300, &typist{oneIn: 5})
	for n := len(file) / 2; n < len(file); n++ {
		cut, _ := reopen(t, file[:n])
		r, err := ParseRecording(append(slices.Clone(file[:n]), make([]byte, 100)...))
		if err != nil || !r.Torn() || r.Length() < cut.Length() {
			t.Fatalf("zeros from byte %d: %v", n, err)
		}
	}
}

func TestEveryFlippedBitIsCalledDamage(t *testing.T) {
	_, file := record(300, &typist{oneIn: 5})
	for bit := range 8 * len(file) {
		bad := slices.Clone(file)
		bad[bit/8] ^= 1 << (bit % 8)
		if _, err := ParseRecording(bad); err == nil || !strings.HasPrefix(err.Error(), "is damaged") {
			t.Fatalf("byte %d, bit %d: %v", bit/8, bit%8, err)
		}
	}
}

func TestOtherFilesAreNamedForWhatTheyAre(t *testing.T) {
	for file, want := range map[string]string{
		"":                            "is empty",
		"x":                           "is not a Schloorp recording",
		"\x89PNG\r\n\x1a\n and so on": "is not a Schloorp recording",
		magic + string(versionBytes(recordingVersion+1)): "is from a newer Schloorp",
	} {
		if _, err := ParseRecording([]byte(file)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: %v, want %q", file, err, want)
		}
	}
}

func TestPlaybackIsCheckedAgainstTheRecordedChecksums(t *testing.T) {
	_, file := record(1000, &typist{oneIn: 5})
	r, _ := reopen(t, file)
	s := r.Session(&toy{hash: 1})
	drain(s)
	if desync, ok := errors.AsType[*DesyncError](s.Err()); !ok || desync.Tick != recordedSumEvery {
		t.Errorf("error %v", s.Err())
	}
}

func TestASetupComesBackAsItWasWithItsNamesCleaned(t *testing.T) {
	want := sim.Setup{
		Rank: 12, Short: true, Locked: 0x80000db6,
		Game: "toy", Version: 3, Seats: 4, Seed: 1<<64 - 1, Start: 9, Difficulty: "Expert",
		Levels: []sim.Level{{Name: "a\x1b[2J.txt", Text: "\xff\xfe#\x00"}, {Name: "b"}},
	}
	packed, err := EncodeSetup(want)
	if err != nil {
		t.Fatal(err)
	}
	want.Levels[0].Name = "a[2J.txt"
	if got, err := DecodeSetup(packed); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestOversizedSetupsAreRefused(t *testing.T) {
	var bomb bytes.Buffer
	w, _ := flate.NewWriter(&bomb, flate.BestSpeed)
	if _, err := w.Write(make([]byte, 2*maxSetupBytes)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	if _, err := DecodeSetup(bomb.Bytes()); !errors.Is(err, errSetupTooBig) {
		t.Errorf("a highly compressed setup: %v", err)
	}
	if _, err := EncodeSetup(sim.Setup{Levels: make([]sim.Level, sim.MaxLevels+1)}); !errors.Is(err, errSetupTooBig) {
		t.Errorf("too many levels: %v", err)
	}
}

func FuzzRecording(f *testing.F) {
	_, file := record(100, &typist{oneIn: 5})
	f.Add(file)
	f.Fuzz(func(t *testing.T, file []byte) {
		if r, err := ParseRecording(file); err == nil && r.Length() > maxTicks {
			t.Fatalf("it is %d ticks long", r.Length())
		}
	})
}

// FuzzSetup packs its data first, since the fuzzer would seldom get past flate.
func FuzzSetup(f *testing.F) {
	f.Add([]byte("\x03toy\x01seedseed\x00\x00\x01\x01a\x02##"))
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.NoCompression)
	f.Fuzz(func(t *testing.T, data []byte) {
		packed.Reset()
		w.Reset(&packed)
		if _, err := w.Write(data); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		setup, err := DecodeSetup(packed.Bytes())
		if err != nil {
			return
		}
		b, err := EncodeSetup(setup)
		if again, err2 := DecodeSetup(b); err != nil || err2 != nil || !reflect.DeepEqual(again, setup) {
			t.Fatalf("%+v came back as %+v: %v, %v", setup, again, err, err2)
		}
	})
}

func TestAnyNumberOfSeatsIsRecorded(t *testing.T) {
	for seats := uint8(1); seats <= sim.MaxSeats; seats++ {
		want := NewSession(&toy{})
		var players Players
		for seat := range seats {
			players[seat] = Player{Occupied: true, Name: fmt.Sprint("Player ", seat), Badge: 5 - seat}
		}
		if err := want.Host(0, 1, seats, players); err != nil {
			t.Fatal(err)
		}
		for src := (&typist{oneIn: 3}); want.Length() < 500; {
			want.Step(want.Wake(), src)
		}
		r, s := reopen(t, want.Record(header).Close())
		if mustMatch(t, s, want); r.Players() != want.Players() || r.Epochs()[0].Players.Here().Count() != int(seats) {
			t.Errorf("the players are %+v", r.Players())
		}
	}
}
