// Package dailies packs somebody's daily runs of the Deeps for their friends, and checks
// those that friends send by playing them again. Nothing in one is taken on trust but its names.
package dailies

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
)

const (
	// Game is the one whose dailies are shared.
	Game = "deeps"
	// Days is how many are, counting today.
	Days = 7
)

// run is a daily as it is sent. The receiver makes the floors from the date.
type run struct {
	// seed is the date.
	seed       uint32
	rules      uint16
	seats      uint8
	difficulty string
	// floors is a sum of those that it was played on, and score what it is said to come to.
	floors uint64
	score  uint32
	// log is from lockstep's Recording.Bare.
	log []byte
}

func (r *run) encode() []byte {
	var b cryptobyte.Builder
	b.AddUint32(r.seed)
	b.AddUint16(r.rules)
	b.AddUint8(r.seats)
	b.AddUint8LengthPrefixed(func(b *cryptobyte.Builder) { b.AddBytes([]byte(r.difficulty)) })
	b.AddUint64(r.floors)
	b.AddUint32(r.score)
	b.AddBytes(r.log)
	return b.BytesOrPanic() // A setup's difficulty is far shorter than 255 bytes.
}

func decode(s cryptobyte.String) (r run, ok bool) {
	var difficulty cryptobyte.String
	ok = s.ReadUint32(&r.seed) && s.ReadUint16(&r.rules) && s.ReadUint8(&r.seats) && s.ReadUint8LengthPrefixed(&difficulty) &&
		s.ReadUint64(&r.floors) && s.ReadUint32(&r.score)
	r.difficulty, r.log = string(difficulty), s
	return r, ok
}

// Week returns the dates of the dailies that are shared and listed, today's first.
func Week(now time.Time) (days []string) {
	for ago := range Days {
		days = append(days, now.UTC().AddDate(0, 0, -ago).Format(time.DateOnly))
	}
	return days
}

// Own returns this machine's first tries of the week, under the newest rules.
func Own(s *store.Store, now time.Time) ([]store.Score, error) {
	tables, err := s.Scores()
	week, rules := Week(now), games.Describe(Game).Version
	return slices.DeleteFunc(slices.Concat(tables...), func(row store.Score) bool {
		return row.Game != Game || row.Rules != rules || !slices.Contains(week, row.Day)
	}), err
}

// Pack returns a parcel for each of a person's first tries of the week, the earliest first,
// and why any had to be left out.
func Pack(ctx context.Context, s *store.Store, name string, now time.Time) (parcels [][]byte, err error) {
	rows, err := Own(s, now)
	slices.SortStableFunc(rows, func(a, b store.Score) int { return cmp.Compare(a.Day, b.Day) })
	library := recordings.Scan(ctx, s)
	for _, row := range rows {
		if !row.Names(name) {
			continue
		}
		switch parcel, why := pack(row, library.Find(row.Source()), name); {
		case why != nil:
			err = fmt.Errorf("that of %s %w", DayName(row.Day), why)
		case parcel != nil:
			parcels = append(parcels, parcel)
		}
	}
	return parcels, err
}

// pack returns nil for a run that the computer played under that name.
func pack(row store.Score, path, name string) ([]byte, error) {
	saved, err := recordings.Load(path, games.Find)
	if err != nil || saved.Length() < row.Tick {
		return nil, errors.New("has no whole recording")
	}
	if !slices.ContainsFunc(saved.Credit(row.Tick).People, func(person string) bool { return sim.SameName(person, name) }) {
		return nil, nil
	}
	setup := saved.Game.Setup
	r := run{uint32(setup.Seed), setup.Version, setup.Seats, setup.Difficulty, games.LevelsSum(setup.Levels), uint32(row.Score), saved.Bare(row.Tick)}
	if parcel := r.encode(); len(parcel) <= lobby.MaxParcelBytes && row.Tick <= maxTicks {
		return parcel, nil
	}
	return nil, errors.New("is too long to send")
}

// DayName words a date as "25 Dec".
func DayName(day string) string {
	date, _ := time.Parse(time.DateOnly, day) // Those here have come from a time.
	return date.Format("2 Jan")
}
