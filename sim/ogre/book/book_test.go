package book

import (
	"fmt"
	"math/bits"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

func run(id string, change ...func(*Entry)) Entry {
	e := Entry{ID: id, Tick: 100, Hero: "Warden", Party: 2, Finished: true, Floor: 2, Score: 1000}
	for _, c := range change {
		c(&e)
	}
	return e
}

func wonAt(rank int) func(*Entry) {
	return func(e *Entry) { e.Won, e.Rank, e.Floor, e.Elapsed = true, rank, 10, 20*60*sim.TicksPerSecond }
}

func texts(n News) (all string) {
	for _, gain := range n.Gains {
		all += gain.Text + "\n"
	}
	return all
}

func TestAGameHasOneEntryWhichOnlyGoesForward(t *testing.T) {
	at := func(tick sim.Tick, finished bool) Entry { return Entry{ID: "a", Tick: tick, Finished: finished} }
	first := at(10, false)
	first.Daily = 7
	b := Book{}.With(first)
	for _, step := range []struct {
		e    Entry
		want sim.Tick
	}{{at(10, false), 10}, {at(30, false), 30}, {at(20, false), 30}, {at(25, true), 25}, {at(90, true), 25}, {at(99, false), 25}} {
		if b = b.With(step.e); len(b) != 1 || b[0].Tick != step.want || b[0].Daily != 7 {
			t.Fatalf("after %+v the book is %+v", step.e, b)
		}
	}
}

func TestAWholeWinAtARankOpensTheNext(t *testing.T) {
	for want, runs := range map[int]Book{
		0:            {run("lost", func(e *Entry) { e.Rank = 5 }), run("easy", wonAt(0), func(e *Entry) { e.Easy = true }), run("short", wonAt(3), func(e *Entry) { e.Short = true })},
		1:            {run("a", wonAt(0))},
		5:            {run("a", wonAt(4)), run("b", wonAt(1))},
		ogre.TopRank: {run("a", wonAt(ogre.TopRank))},
	} {
		if got := runs.OpenRank(); got != want {
			t.Errorf("rank %d is open, want %d", got, want)
		}
	}
}

func TestEachLaterFormIsOpenedByOneFeatOfItsOwnHero(t *testing.T) {
	var later uint32
	for _, form := range ogre.Forms() {
		if !form.First() {
			later |= form.Bit()
		}
	}
	if got := (Book{}).Locked(); got != later || len(formFeats()) != bits.OnesCount32(later) {
		t.Fatalf("a new book locks %b, want %b", got, later)
	}
	for _, hero := range heroes() {
		locked := Book{everything(hero.String())}.Locked()
		for _, form := range ogre.Forms() {
			if open := locked&form.Bit() == 0; open != (form.First() || form.Hero() == hero) {
				t.Errorf("after a great run as the %s, %s is open: %t", hero, form, open)
			}
		}
	}
}

// everything is a run that has done all that one can.
func everything(hero string) Entry {
	e := run(hero, wonAt(ogre.TopRank))
	e.Hero, e.Elapsed, e.Narrowest, e.Rooms = hero, 1, 1, floors.RareRooms()
	for _, count := range []*int{&e.Kills, &e.Champions, &e.Abilities, &e.Combos, &e.Deaths, &e.Rescues, &e.Gems, &e.Purchases, &e.Unhurt, &e.UnhurtGuardians, &e.Kindred, &e.Burst} {
		*count = 9999
	}
	for _, r := range ogre.Regions() {
		e.Regions, e.Guardians = append(e.Regions, r.Key), append(e.Guardians, r.Guardian.String())
		for _, kind := range r.Monsters {
			e.Monsters = append(e.Monsters, kind.String())
		}
	}
	for _, boon := range ogre.AllBoons() {
		if e.Boons = append(e.Boons, boon.Name); len(boon.Needs) > 0 {
			e.Combined = append(e.Combined, boon.Name)
		}
	}
	e.Beaten = e.Guardians
	return e
}

func TestTheBookCanBeFilledFromWhatTheRegionsHold(t *testing.T) {
	var b Book
	for i := range 8 {
		e := everything(heroes()[i%4].String())
		e.ID, e.Daily, e.Party, e.Short = fmt.Sprint(i), Day(100+i), 1+i%4, i == 7
		b = b.With(e)
	}
	pages := b.Pages("Ann", 107)
	for _, c := range pages.Chapters {
		if c.Have != c.Of {
			t.Errorf("%s has %d of %d: %+v", c.Title, c.Have, c.Of, c.Rows)
		}
	}
	if len(pages.Next) > 0 {
		t.Errorf("still within reach: %q", pages.Next)
	}
}

func TestWhatHasNotBeenMetIsCountedAndNotNamed(t *testing.T) {
	b := Book{run("a", func(e *Entry) { e.Monsters, e.Regions = []string{"rat", "no such thing"}, []string{"crypt"} })}
	text := fmt.Sprint(b.Pages("Ann", 0), b.Totals("Ann", 0))
	for word, named := range map[string]bool{"Rat": true, "Crypt": true, "Lich": false, "Yeti": false, "Glacier": false, "no such": false, "to find": true} {
		if strings.Contains(text, word) != named {
			t.Errorf("%q should be named: %t", word, named)
		}
	}
	if got := b.Totals("Ann", 0).Monsters; len(got.Met) != 1 || got.ToFind != len(bestiary())-1 {
		t.Errorf("the monsters are %+v", got)
	}
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	var b Book
	for i, day := range []Day{10, 11, 12, 12, 15, 14} {
		b = b.With(Entry{ID: fmt.Sprint(i), Daily: day})
	}
	for today, want := range map[Day]int{15: 2, 16: 2, 17: 0} {
		if now, longest := b.Streak(today); now != want || longest != 3 {
			t.Errorf("on day %d the streak is %d, and the longest %d", today, now, longest)
		}
	}
}

func TestTheNewsIsWhatOneRunAdded(t *testing.T) {
	crab := func(e *Entry) {
		e.Beaten, e.Floor, e.Score, e.Monsters = []string{"the King Crab"}, 5, 1700, []string{"rat", "eel"}
	}
	b := Book{run("a", func(e *Entry) { e.Monsters = []string{"rat"} }), run("b", crab)}
	const want = `Stand Firm! The Warden has a new form: Quake.
Your deepest yet: floor 5.
Your best score yet, by 700.
Your first victory over the King Crab.
New to you: 1 monster.
`
	if news := b.News("b"); texts(news) != want || news.Next[0] != "Beat 5 of the guardians as the Warden (1/5) to open Whirlwind." {
		t.Errorf("the news is\n%s%q", texts(news), news.Next)
	}
	if news := b.With(run("c", crab)).News("c"); len(news.Gains) > 0 || len(news.Next) != mostNext {
		t.Errorf("the same run again gives %+v", news)
	}
}

func TestEveryLineFitsOnTheLastCard(t *testing.T) {
	var lines []string
	for _, f := range feats() {
		if f.opensForm() {
			f.asks += " to open " + f.opens.String()
		}
		lines = append(lines, fmt.Sprintf("%s (%d/%d).", f.asks, f.need, f.need))
	}
	for rank := range ogre.TopRank {
		for _, hero := range heroes() {
			e := everything(hero.String())
			e.Rank = rank
			lines = append(lines, strings.Split(texts(Book{e}.News(e.ID)), "\n")...)
		}
	}
	for _, line := range lines {
		if utf8.RuneCountInString(line) > 70 {
			t.Errorf("too long: %s", line)
		}
	}
}
