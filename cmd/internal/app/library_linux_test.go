package app

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"regexp"
	"runtime/debug"
	"strconv"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/store"
)

// withID makes a recording of game `from` one of game `to`.
func withID(file []byte, from, to uint64) []byte {
	file = bytes.Replace(file, binary.BigEndian.AppendUint64(nil, from), binary.BigEndian.AppendUint64(nil, to), 1)
	var crc uint32
	for block := file[len("\x89Schloorp\r\n\x1a")+2:]; len(block) > 0; {
		end := 4 + binary.BigEndian.Uint32(block)>>8
		crc = crc32.Update(crc, crc32.IEEETable, block[4:end])
		binary.BigEndian.PutUint32(block[end:], crc)
		block = block[end+4:]
	}
	return file
}

const lifetimeGames, lifetimeScores, lifetimeID = 20_000, 50_000, 0x0123456789abcdef

// lifetime has games of a busy minute, of each kind in turn, of which only the oldest is
// unfinished. Its scores are dailies, ten a day up to today.
func lifetime(b *testing.B) (s *shelf, aGame []byte) {
	const id = lifetimeID
	s = newShelf(b)
	s.written = s.written.AddDate(0, 0, -1)
	s.add("unfinished", tape{}, ann)
	var kinds [][]byte
	for _, g := range games.List() {
		kinds = append(kinds, (&tape{game: g.Name, finished: true, sittings: []screenSession{{id, "Ann", 60}}}).bytes(b))
	}
	name := func(i int) string { return fmt.Sprintf("2001-02-03-040506-monsta-%05d", i) }
	for i := 1; i < lifetimeGames; i++ {
		s.put(name(i), withID(kinds[i%len(kinds)], idOf(id), id+uint64(i)))
	}
	scores := make([]store.Score, lifetimeScores)
	for i := range scores {
		when := time.Now().UTC().Truncate(time.Second).AddDate(0, 0, -i/10)
		scores[i] = store.Score{
			Game: []string{"deeps", "monsta", "monstb"}[i%3], Difficulty: "Novice", Players: []string{fmt.Sprint("Ann ", i%10), fmt.Sprint("Bob ", i%10)},
			Won: true, Score: i, Level: 1, Elapsed: 3000, Tick: 3600, Recording: s.path(name(i)), When: when,
			ID: fmt.Sprintf("%016x-1", id+uint64(i)), Rules: 2, Day: when.Format(time.DateOnly),
		}
	}
	succeed(b, disk.JSON[[]store.Score]{Path: s.app.store.DataFile("scores.json"), Version: 2}.Save(scores[1:]))
	_, err := s.app.store.FileScore(scores[0]) // which puts them in order
	succeed(b, err)
	return s, kinds[0]
}

// peakMB does a job, and returns the most memory that the whole process held meanwhile.
func peakMB(b *testing.B, job func()) float64 {
	debug.FreeOSMemory()
	succeed(b, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)) // resets the peak
	job()
	status, err := os.ReadFile("/proc/self/status")
	succeed(b, err)
	kb, err := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	succeed(b, err)
	return float64(kb) / 1024
}

// BenchmarkLibrary keeps nothing in memory from one job to the next, so each is what a
// program that has just started would take. That runs on one processor: give -cpu 1.
func BenchmarkLibrary(b *testing.B) {
	s, aGame := lifetime(b)
	list := func(b *testing.B) {
		if rows, err := s.recordings(b.Context()); len(rows) != lifetimeGames || err != nil {
			b.Fatal(len(rows), err)
		}
	}
	filed := 0
	for _, c := range []struct {
		name string
		job  func(*testing.B)
	}{
		{"first list", func(b *testing.B) { succeed(b, os.RemoveAll(s.app.store.StateFile("recordings-index.json"))); list(b) }},
		{"list", list},
		{"list after a game", func(b *testing.B) { s.put("again", withID(aGame, idOf(lifetimeID), lifetimeID+1)); list(b) }},
		{"resume", func(*testing.B) { s.resumes("unfinished") }},
		{"high scores", func(b *testing.B) {
			if tables, err := s.scores(); len(tables) < 7 || err != nil {
				b.Fatal(len(tables), err)
			}
		}},
		{"filing", func(b *testing.B) {
			filed++
			if place, err := s.app.store.FileScore(store.Score{Game: "ogre", Score: filed, ID: fmt.Sprint(filed)}); place != 1 {
				b.Fatal(place, err)
			}
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportMetric(peakMB(b, func() {
				for b.Loop() {
					c.job(b)
				}
			}), "peak-MB")
		})
	}
}
