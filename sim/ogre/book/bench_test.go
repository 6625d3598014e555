package book

import (
	"fmt"
	"testing"
)

// BenchmarkAThousandRuns is what the title menu and a run's end each ask of a full book.
func BenchmarkAThousandRuns(b *testing.B) {
	var runs Book
	for i := range 1000 {
		e := everything(heroes()[i%4].String())
		e.ID, e.Boons, e.Combined, e.Rooms = fmt.Sprint(i), e.Boons[i%40:][:10], e.Combined[i%10:][:1], e.Rooms[i%30:][:2]
		runs = append(runs, e)
	}
	for b.Loop() {
		runs.Pages("Ann", 0)
		runs.News("999")
	}
}
