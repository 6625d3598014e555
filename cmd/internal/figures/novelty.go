package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

// sights lists what a run showed that could be told to a friend.
func sights(d delve) []string {
	a := d.game.Annals()
	all := slices.Concat(a.Regions, a.Guardians, a.Monsters, a.RareRooms)
	for _, deeds := range a.Deeds {
		for _, b := range deeds.Boons {
			if b.Needs != nil {
				all = append(all, b.Name)
			}
		}
	}
	return all
}

// novelty says how much of the Deeps a first run shows, and how often a run shows something
// that the nine before it did not.
func novelty(c census) string {
	const earlier = 9
	var fresh share
	for i := earlier; i < len(c); i++ {
		var seen []string
		for _, d := range c[i-earlier : i] {
			seen = append(seen, sights(d)...)
		}
		fresh.add(slices.ContainsFunc(sights(c[i]), func(name string) bool { return !slices.Contains(seen, name) }))
	}
	wins := c.only(delve.won)
	monsters := wins.mean(func(d delve) int { return 100 * len(d.game.Annals().Monsters) }) / len(ogre.MonsterKinds())
	rooms := wins[:min(len(wins), earlier)].mean(func(d delve) int { return 100 * roomsOf(d) }) / floors.RoomCount()
	return fmt.Sprintf("a whole run shows %d%% of the rooms and %d%% of the monsters; a tenth run shows something new %v of the time", rooms, monsters, fresh)
}

// roomsOf counts the different rooms on the floors of the regions that a run went through.
func roomsOf(d delve) int {
	var rooms []string
	regions, files := d.game.Annals().Regions, floors.Run(d.seed)
	for i, names := range floors.Rooms(d.seed) {
		if slices.ContainsFunc(regions, func(region string) bool { return strings.Contains(files[i].Name, region) }) {
			rooms = append(rooms, names...)
		}
	}
	slices.Sort(rooms)
	return len(slices.Compact(rooms))
}
