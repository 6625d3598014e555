// Package floors makes the floors of the Deeps from a seed, as level files.
//
// It stands outside the rules: a game carries its floors as text, so this package
// may change freely. It uses only integers, so a seed gives the same floors on
// every processor.
//
// A floor is made in four steps. A plan says which rooms join which (plan.go).
// Drawn rooms are laid in the rock, and passages dug between them (site.go,
// passage.go). The region floods or crumbles the rock that is left (weather.go).
// Last, the rooms are stocked (stock.go).
package floors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
)

// depth is what sets one floor apart from the others of a run.
type depth struct {
	region level.Region
	menace int
	// loop is the number of halls in the loop, and food the meals outside the vault.
	loop, food int
	// Each room draws one mark from each of these for its packs, heavies,
	// specials and generators. Burrows let out the brood, in turn.
	packs, heavies, specials, generators, brood string
	// boss is the header's line for a floor that ends in an arena.
	boss string
}

// Each new monster has a floor on which it is the only news.
var depths = [...]depth{
	{level.Cisterns, 0, 4, 3, "r", "t", "s", "R", "rrrs", ""},
	{level.Cisterns, 1, 5, 3, "r", "nnt", "s", "RRT", "rrrn", ""},
	{level.Cisterns, 2, 3, 3, "r", "nt", "uus", "RS", "rrsrt", "guardian: crab"},
	{level.Caves, 3, 5, 3, "yyr", "tn", "su", "RRS", "ryru", ""},
	{level.Caves, 4, 5, 2, "yr", "ttn", "mmu", "RTS", "rryrm", ""},
	{level.Caves, 5, 5, 2, "yrr", "tn", "zzm", "RSW", "rryrz", ""},
	{level.Caves, 6, 4, 3, "yr", "tn", "zmu", "RTW", "ryrurt", "guardian: mother"},
	{level.Furnace, 7, 5, 2, "rrw", "nnt", "zsm", "RSW", "rrnrs", ""},
	{level.Furnace, 8, 6, 2, "ryw", "nt", "zumz", "RTSW", "rynruz", ""},
	{level.Furnace, 9, 3, 2, "ry", "nt", "zum", "RTS", "rrtrun", "guardian: none"},
}

// epithets go before the name of a floor's first hall, to name the floor.
var epithets = [...]string{
	level.Cisterns: "Drowned Dripping Sunken Silent Brackish Green Cold",
	level.Caves:    "Rotten Pale Creeping Whispering Mouldy Blind Glowing",
	level.Furnace:  "Burning Ashen Molten Roaring Red Smoking Iron",
}

// Run returns the floors of the run with that seed. Each has passed the checker
// with no warning.
func Run(seed uint64) []sim.Level {
	// The rules draw on the same seed, and must not draw the same numbers.
	d := dealer{dice: dice{sim.NewRand(^seed)}, rooms: drawnRooms()}
	pieces := d.setPieces(len(depths))
	levels := make([]sim.Level, len(depths))
	for i := range levels {
		levels[i] = d.floor(i+1, pieces[i])
	}
	return levels
}

// Short returns the floors of the short run with that seed.
func Short(seed uint64) []sim.Level { return Run(seed)[:3] }

// RareRooms lists the name of every rare room.
func RareRooms() (names []string) {
	for _, r := range drawnRooms() {
		if r.use == "rare" {
			names = append(names, r.name)
		}
	}
	return names
}

// floor tries layouts until one is sound. Most are.
func (d *dealer) floor(number int, setPiece *room) sim.Level {
	depth := &depths[number-1]
	for {
		used := len(d.used)
		s := newSite(&d.dice, depth, d.plan(depth, setPiece))
		if s.build() {
			s.weather()
			s.stock()
			file := sim.Level{Name: fmt.Sprintf("%02d-%v.txt", number, depth.region), Text: s.text(setPiece)}
			if s.doorComesFirst() && len(route.Check(file)) == 0 {
				return file
			}
		}
		d.used = d.used[:used]
	}
}

// text writes the floor as a level file.
func (s *site) text(setPiece *room) string {
	first := s.plots[slices.IndexFunc(s.plots, func(p plot) bool { return p.room.use == hall })]
	lines := []string{
		"ogre level format: 3",
		fmt.Sprintf("name: The %s %s", pick(s.dice, strings.Fields(epithets[s.depth.region])), first.room.name),
		"idea: " + setPiece.idea,
		fmt.Sprintf("region: %v", s.depth.region),
		fmt.Sprintf("menace: %d", s.depth.menace),
		fmt.Sprintf("energy: %d", level.MaxEnergy),
		"brood: " + s.depth.brood,
		s.depth.boss,
		"map:",
	}
	lines = append(lines, s.picture()...)
	return strings.Join(append(lines, "", "links:", "a -> A", "i -> I: "+setPiece.link, ""), "\n")
}

// dice is the one source of chance for a run.
type dice struct{ sim.Rand }

// between draws from least to most, both included.
func (d *dice) between(least, most int32) int32 { return least + d.Below(most-least+1) }

func (d *dice) oneIn(n int32) bool { return d.Below(n) == 0 }

func pick[T any](d *dice, from []T) T { return from[d.Below(int32(len(from)))] }

func shuffle[T any](d *dice, list []T) {
	for i := range list {
		j := d.Below(int32(i + 1))
		list[i], list[j] = list[j], list[i]
	}
}
