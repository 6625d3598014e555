package recordings

import (
	"reflect"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/sim"
)

func TestGoldenLibraryFiles(t *testing.T) {
	s := store.At(t.TempDir())
	listings := []Listing{{
		Name: "one.schloorp", Size: 900, Modified: 981173106e9, Game: "monsta", Started: time.Date(2001, 2, 3, 4, 5, 6, 0, time.UTC),
		Epochs: []uint64{1<<63 + 1, 2}, Players: []string{"Ann", "Bob"}, Length: 720, Moves: 40, First: 1, Level: 2,
		Difficulty: "Expert", Outcome: sim.Won, Finished: true, Bot: true, Watched: true, Full: true, Open: true,
	}}
	labels := map[string]Label{"8000000000000001": {"The close one", true}}
	fixture.Must(t, index(s).Save(listings))
	fixture.Must(t, Relabel(s, "8000000000000001", func(l *Label) { *l = labels["8000000000000001"] }))
	fixture.Must(t, Relabel(s, "forgotten", func(l *Label) { l.Kept = false }))
	fixture.Golden(t, index(s).Path)
	fixture.Golden(t, labelsFile(s).Path)

	golden := store.At("testdata")
	if got, _ := index(golden).Load(); !reflect.DeepEqual(got, listings) {
		t.Errorf("the index reads as %+v", got)
	}
	if got, err := labelsFile(golden).Load(); !reflect.DeepEqual(got, labels) {
		t.Errorf("the labels read as %+v, %v", got, err)
	}
}

func TestAnIndexThatIsNotUnderstoodIsEmpty(t *testing.T) {
	s := store.At(t.TempDir())
	for _, text := range []string{`{"version": 1, "entries": [{"name": "a"}]}`, `{"version": 3, "entries": [{"name": "a"}]}`, `{"version": 2, "entries": [{"name": "a"}, 7]}`, "\x00"} {
		fixture.Write(t, index(s).Path, text)
		if got, _ := index(s).Load(); got != nil {
			t.Errorf("%q is believed", text)
		}
	}
}
