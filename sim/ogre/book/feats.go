package book

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// feat is something to aim at. It is done once have comes to need.
type feat struct {
	// asks is a sentence with no stop, short enough to have more put after it.
	name, asks string
	need       int
	have       func(Book) int
	// opens is the zero Form unless it opens one.
	opens ogre.Form
}

func (f *feat) opensForm() bool    { return f.opens != 0 }
func (f *feat) doneIn(b Book) bool { return f.have(b) >= f.need }

// feats lists them all. Those that open a second form take a run or two with that hero.
func feats() []feat { return slices.Concat(formFeats(), findingFeats(), runFeats(), winningFeats()) }

func formFeats() (all []feat) {
	add := func(hero ogre.Hero, name, asks string, need int, have func(Book) int) {
		forms := formsOf(hero)
		next := slices.IndexFunc(forms, func(form ogre.Form) bool {
			return !form.First() && !slices.ContainsFunc(all, func(f feat) bool { return f.opens == form })
		})
		all = append(all, feat{name, asks + " as the " + hero.String(), need, func(b Book) int { return have(b.as(hero)) }, forms[next]})
	}
	add(ogre.Warden, "Stand Firm", "Beat a guardian", 1, kinds(beaten))
	add(ogre.Thief, "Light Fingers", "Pocket 25 gems", 25, inAll(func(e Entry) int { return e.Gems }))
	add(ogre.Witch, "Spellbound", "Cast 40 spells", 40, inAll(func(e Entry) int { return e.Abilities }))
	add(ogre.Gunner, "Powder Monkey", "Slay 200 monsters", 200, inAll(func(e Entry) int { return e.Kills }))
	add(ogre.Warden, "Giant Killer", "Beat 5 of the guardians", 5, kinds(beaten))
	add(ogre.Thief, "Untouchable", "Clear 3 floors unhurt", 3, inAll(func(e Entry) int { return e.Unhurt }))
	add(ogre.Witch, "Alchemy", "Find 2 combined boons", 2, kinds(combined))
	add(ogre.Gunner, "Big Game", "Slay 12 champions", 12, inAll(func(e Entry) int { return e.Champions }))
	return all
}

func findingFeats() []feat {
	return []feat{
		{name: "Cartographer", asks: "Walk every region, and the den", need: len(ogre.Regions()), have: kinds(regions)},
		{name: "Trophy Wall", asks: "Beat every guardian", need: len(ogre.Guardians()), have: kinds(beaten)},
		{name: "Naturalist", asks: "Meet every monster", need: len(bestiary()), have: func(b Book) int { return b.monsterChapter().Have }},
		{name: "Sightseer", asks: "Find 5 different rare rooms", need: 5, have: kinds(rooms)},
		{name: "Collector", asks: "Try 40 different boons", need: 40, have: kinds(boons)},
		{name: "Exterminator", asks: "Slay 10,000 monsters", need: 10_000, have: inAll(func(e Entry) int { return e.Kills })},
		{name: "Regular", asks: "Play the daily 3 days in a row", need: 3, have: longestStreak},
		{name: "Devotee", asks: "Play the daily 7 days in a row", need: 7, have: longestStreak},
	}
}

func runFeats() []feat {
	return []feat{
		{name: "Mad Science", asks: "Hold 3 combined boons at once", need: 3, have: inOne(func(e Entry) int { return len(e.Combined) })},
		{name: "One of the Family", asks: "Hold 5 boons of one family", need: 5, have: inOne(func(e Entry) int { return e.Kindred })},
		{name: "Big Spender", asks: "Buy at 4 shrines in one run", need: 4, have: inOne(func(e Entry) int { return e.Purchases })},
		{name: "Not a Scratch", asks: "Clear a guardian's floor unhurt", need: 1, have: inOne(func(e Entry) int { return e.UnhurtGuardians })},
		{name: "By a Whisker", asks: "See a guardian fall with under 10 energy left", need: 1, have: func(b Book) int {
			return len(b.where(func(e Entry) bool { return e.Narrowest > 0 && e.Narrowest < 10 }))
		}},
		{name: "Skittles", asks: "Slay 12 monsters in one second", need: 12, have: inOne(func(e Entry) int { return e.Burst })},
		{name: "Field Medic", asks: "Bring friends back 3 times in one run", need: 3, have: inOne(func(e Entry) int { return e.Rescues })},
		{name: "One-Two", asks: "Hit what a friend stunned 100 times in a run", need: 100, have: inOne(func(e Entry) int { return e.Combos })},
	}
}

func winningFeats() []feat {
	const quick = 15 * 60 * sim.TicksPerSecond
	win := func(name, asks string, is func(Entry) bool) feat {
		return feat{name: name, asks: asks, need: 1, have: func(b Book) int { return len(b.climbs().where(is)) }}
	}
	return []feat{
		{name: "Lunch Break", asks: "Win a short run", need: 1, have: func(b Book) int { return len(b.wins().where(func(e Entry) bool { return e.Short })) }},
		win("Ogre Slayer", "Win a whole run, on Normal or above", func(Entry) bool { return true }),
		win("Lone Wolf", "Win alone", func(e Entry) bool { return e.Party == 1 }),
		win("Fellowship", "Win as one of four", func(e Entry) bool { return e.Party == sim.MaxSeats }),
		win("Nine Lives", "Win after dying three times", func(e Entry) bool { return e.Deaths >= 3 }),
		win("Home for Tea", "Win in under 15 minutes", func(e Entry) bool { return e.Elapsed < quick }),
		{name: "Full House", asks: "Win as each hero", need: len(heroes()), have: func(b Book) int {
			return len(b.climbs().names(func(e Entry) []string { return []string{e.Hero} }))
		}},
		win("Hard as Nails", fmt.Sprint("Win at rank ", ogre.HardRank, " or above"), func(e Entry) bool { return e.Rank >= ogre.HardRank }),
		win("Rock Bottom", fmt.Sprint("Win at rank ", ogre.TopRank), func(e Entry) bool { return e.Rank >= ogre.TopRank }),
	}
}

func inAll(of func(Entry) int) func(Book) int { return func(b Book) int { return b.sum(of) } }
func inOne(of func(Entry) int) func(Book) int { return func(b Book) int { return b.most(of) } }

func kinds(list func(Entry) []string) func(Book) int {
	return func(b Book) int { return len(b.names(list)) }
}

func longestStreak(b Book) int {
	_, longest := b.Streak(0)
	return longest
}

func heroes() (all []ogre.Hero) {
	for _, form := range ogre.Forms() {
		if form.First() {
			all = append(all, form.Hero())
		}
	}
	return all
}

func formsOf(hero ogre.Hero) []ogre.Form {
	return slices.DeleteFunc(ogre.Forms(), func(form ogre.Form) bool { return form.Hero() != hero })
}
