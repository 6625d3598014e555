package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// partyStage is for the Deeps from version 2: the ladder, forms, forks and level format 3.
func partyStage() stage {
	st := lairStage(3, 0)
	st.keys = append(st.keys, ogre.Ability, ogre.Rejoin)
	st.levels = func(r *rand.Rand) (levels []sim.Level) {
		for floor := range max(r.IntN(70)-10, 0) >> r.IntN(3) {
			for range max(r.IntN(16)-11, 1) { // More than one make a fork.
				levels = append(levels, inventLanding(r, floor+1))
			}
		}
		for range 1 + r.IntN(3) {
			levels = append(levels, sim.Level{Text: inventRoom(r, min(1+r.IntN(20), 3))})
		}
		return levels
	}
	st.options = func(r *rand.Rand, setup *sim.Setup) {
		setup.Short, setup.Locked = r.IntN(6) == 0, pick(r, []uint32{0, 0, r.Uint32()})
		setup.Seats = uint8(max(r.IntN(20)-15, 0))
		if r.IntN(2) == 0 {
			setup.Difficulty, setup.Rank = "", uint8(min(r.IntN(ogre.TopRank+6), ogre.TopRank))
		}
	}
	st.warmUp = func(r *rand.Rand) []spell {
		if r.IntN(4) == 0 {
			return nil
		}
		return []spell{downTheLandings(1 + r.IntN(sim.MaxSeats))}
	}
	return st
}

// inventLanding makes one that may be a way of a fork. The first sets the heroes' kit.
func inventLanding(r *rand.Rand, floor int) sim.Level {
	header := fmt.Sprintf("ogre level format: 3\nname: Landing\nfloor: %d\n", floor)
	if floor == 1 {
		header += fmt.Sprintf("energy: %d\narmour: %d\n", pick(r, []int{20, 100, 200}), r.IntN(6))
	}
	if r.IntN(3) == 0 {
		header += "region: " + pick(r, regions[3]) + "\n"
	}
	return sim.Level{Text: header + "map:\n.X\n@X\n.X\n.X\n"}
}

// downTheLandings takes the first few seats as far as the first room, with whatever boons they meet.
func downTheLandings(seats int) spell {
	s := spell{ticks: 5 * 60 * sim.TicksPerSecond, until: func(game sim.Game) bool {
		g, ok := game.(*ogre.Game)
		return !ok || g.Status().Finished || g.Level().Name != "Landing" && g.Phase() == ogre.Exploring
	}}
	for seat := range min(seats, len(s.hands)) {
		s.hands[seat] = hurryLair
	}
	return s
}

// inventCast lends the spare marks to monsters.
func inventCast(r *rand.Rand) string {
	const later = "eel cinder salamander skeleton shade wolf yeti wisp sentry mirror magnet "
	var parts []string
	for _, mark := range "QV_" {
		monster := pick(r, strings.Fields(later+later+"rat troll spitter wraith shieldbearer strangler mender lobber slime"))
		parts = append(parts, fmt.Sprintf("%c %s%s", mark, pick(r, []string{"", "", "", "champion "}), monster))
	}
	return "cast: " + strings.Join(parts, ", ") + "\n"
}
