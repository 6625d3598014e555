package store

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/book"
)

var sharedRun = Shared{"Bob", Score{
	ID: "000000000000feed", Game: "deeps", Rules: 2, Day: "2001-02-03", Difficulty: "normal", Players: []string{"Bob"},
	Score: 900, Level: 2, Elapsed: 600, Tick: 720, Unfinished: true, When: time.Date(2001, 2, 4, 4, 5, 6, 0, time.UTC),
}}

func TestGoldenBookAndFriends(t *testing.T) {
	s := At(t.TempDir())
	entry := book.Entry{
		ID: "000000000000feed", Tick: 720, Daily: 11356, Hero: "Witch", Form: "Vortex", Party: 2, Rank: 1, Easy: true, Short: true,
		Finished: true, Won: true, Floor: 3, Score: 900, Elapsed: 600,
		Regions: []string{"caves"}, Guardians: []string{"the Spore Mother"}, Beaten: []string{"the Spore Mother"}, Monsters: []string{"rat"},
		Rooms: []string{"The Larder"}, Boons: []string{"Frost"}, Combined: []string{"Frost"},
		Kills: 1, Champions: 2, Abilities: 3, Combos: 4, Deaths: 5, Rescues: 6, Gems: 7, Purchases: 8, Unhurt: 9, UnhurtGuardians: 10, Kindred: 11, Burst: 12, Narrowest: 13,
	}
	fixture.Must(t, s.books().Save(books{People: []owned{{"Zoë", book.Book{entry}}}, Complete: true}))
	fixture.Must(t, s.FileShared(sharedRun))
	fixture.Golden(t, s.books().Path)
	fixture.Golden(t, s.friends().Path)
	if got, err := s.Book("ZOË"); err != nil || !reflect.DeepEqual(got, book.Book{entry}) {
		t.Errorf("the book reads as %+v, %v", got, err)
	}
	if got, err := s.Friends(); err != nil || !reflect.DeepEqual(got, []Shared{sharedRun}) {
		t.Errorf("the friends read as %+v, %v", got, err)
	}
}

func TestAFriendHasOneRunADayWhichOnlyGoesOn(t *testing.T) {
	s := At(t.TempDir())
	for i, step := range []struct {
		change  func(*Shared)
		refused bool
		want    string
	}{
		{func(*Shared) {}, false, "Bob 900;"},
		{func(r *Shared) { r.ID, r.From, r.Score.Score = "other", "BOB", 5000 }, true, "Bob 900;"},
		{func(r *Shared) { r.Tick, r.Score.Score, r.Unfinished = 800, 950, false }, false, "Bob 950;"},
		{func(r *Shared) { r.Tick, r.Score.Score = 999, 7000 }, true, "Bob 950;"},
		{func(r *Shared) { r.From = "Cy" }, false, "Bob 950;Cy 900;"},
		{func(r *Shared) { r.Day, r.When = "2001-04-01", r.When.AddDate(0, 2, 0) }, false, "Bob 900;"},
	} {
		run, got := sharedRun, ""
		step.change(&run)
		refusal := s.FileShared(run)
		all, err := s.Friends()
		for _, r := range all {
			got += fmt.Sprint(r.From, " ", r.Score.Score, ";")
		}
		if (refusal != nil) != step.refused || err != nil || got != step.want {
			t.Errorf("step %d gives %q, %v, %v", i, got, refusal, err)
		}
	}
}

func TestOnlyANewRunOfTheDeepsHasFormsLocked(t *testing.T) {
	s := At(t.TempDir())
	for locked, setups := range map[bool][]sim.Setup{
		true:  {{Game: "deeps", Version: 2, Seed: 7}},
		false: {{Game: "deeps", Version: 1}, {Game: "deeps", Version: 2, Seed: 20010203}, {Game: "ogre", Version: 2}},
	} {
		for _, setup := range setups {
			if got := s.Locked(setup, "Ann"); (got != 0) != locked {
				t.Errorf("%+v has %b locked", setup, got)
			}
		}
	}
}

func FuzzBook(f *testing.F) {
	golden, _ := os.ReadFile("testdata/book.json")
	f.Add(string(golden))
	f.Add(`{"version":1,"entries":{"people":[{"name":"Zoë","runs":[{"won":true,"rank":99,"daily":-4,"hero":"\u001b","rooms":["\u001b"]},{"won":true,"rank":-7}]}]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		s := At(t.TempDir())
		fixture.Write(t, s.books().Path, text)
		b, err := s.Book("Zoë")
		if err != nil {
			if s.CompleteBooks() == nil || fixture.Contents(t, s.books().Path) != text {
				t.Error("a book that can't be read was written over")
			}
			return
		}
		if shown := fmt.Sprint(b.Pages("Zoë", 1), b.Totals("Zoë", 1)); strings.ContainsFunc(shown, unicode.IsControl) || b.OpenRank() < 0 || b.OpenRank() > 12 {
			t.Errorf("it shows %q", shown)
		}
		for _, e := range b {
			b.News(e.ID)
		}
	})
}
