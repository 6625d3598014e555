// Package book adds up what one person has done in the Deeps: their runs, what they have
// met, their feats, and so what is open to them. It knows no file and no clock.
package book

import (
	"slices"

	"github.com/schloorp/schloorp/sim/ogre"
)

// Book is one person's runs, in the order that they were first entered. All else is worked
// out from them.
type Book []Entry

// With returns the book with a run entered. A game has one entry, which only goes forward,
// and stays as it is from its first ending.
func (b Book) With(e Entry) Book {
	i := slices.IndexFunc(b, func(old Entry) bool { return old.ID == e.ID })
	if i < 0 {
		return append(slices.Clip(b), e)
	}
	if old := b[i]; !old.Finished && (e.Finished || e.Tick > old.Tick) {
		b, e.Daily = slices.Clone(b), max(old.Daily, e.Daily)
		b[i] = e
	}
	return b
}

// Has reports whether a game is in the book.
func (b Book) Has(id string) bool {
	return slices.ContainsFunc(b, func(e Entry) bool { return e.ID == id })
}

func (b Book) where(is func(Entry) bool) Book {
	return slices.DeleteFunc(slices.Clone(b), func(e Entry) bool { return !is(e) })
}

func (b Book) as(hero ogre.Hero) Book {
	return b.where(func(e Entry) bool { return e.Hero == hero.String() })
}
func (b Book) wins() Book   { return b.where(func(e Entry) bool { return e.Won }) }
func (b Book) climbs() Book { return b.where(Entry.climbs) }

func (b Book) sum(of func(Entry) int) (n int) {
	for _, e := range b {
		n += of(e)
	}
	return n
}

func (b Book) most(of func(Entry) int) (n int) {
	for _, e := range b {
		n = max(n, of(e))
	}
	return n
}

// names returns each name that any run has in a list, in the order met.
func (b Book) names(list func(Entry) []string) (all []string) {
	for _, e := range b {
		for _, name := range list(e) {
			if !slices.Contains(all, name) {
				all = append(all, name)
			}
		}
	}
	return all
}

// count returns how many runs have a name in a list.
func (b Book) count(list func(Entry) []string, name string) (n int) {
	for _, e := range b {
		if slices.Contains(list(e), name) {
			n++
		}
	}
	return n
}

func regions(e Entry) []string   { return e.Regions }
func guardians(e Entry) []string { return e.Guardians }
func beaten(e Entry) []string    { return e.Beaten }
func monsters(e Entry) []string  { return e.Monsters }
func rooms(e Entry) []string     { return e.Rooms }
func boons(e Entry) []string     { return e.Boons }
func combined(e Entry) []string  { return e.Combined }

// bestRank returns the highest that has been won, or -1.
func (b Book) bestRank() int {
	return min(b.climbs().most(func(e Entry) int { return e.Rank + 1 })-1, ogre.TopRank)
}

// OpenRank returns the highest rank that is open: the one after the best that has been won.
func (b Book) OpenRank() int { return min(b.bestRank()+1, ogre.TopRank) }

// Locked returns the forms that have yet to be opened, as a sim.Setup has them.
func (b Book) Locked() (forms uint32) {
	for _, f := range feats() {
		if f.opensForm() && !f.doneIn(b) {
			forms |= f.opens.Bit()
		}
	}
	return forms
}

// Streak returns for how many days in a row the daily run has been played, up to today or,
// while today's is still to come, yesterday. longest is the most that there have been.
func (b Book) Streak(today Day) (now, longest int) {
	var days []Day
	for _, e := range b {
		if e.Daily != 0 {
			days = append(days, e.Daily)
		}
	}
	slices.Sort(days)
	days = slices.Compact(days)
	length := 0
	for i, day := range days {
		if length++; i > 0 && day != days[i-1]+1 {
			length = 1
		}
		if longest = max(longest, length); day == today || day == today-1 {
			now = length
		}
	}
	return now, longest
}
