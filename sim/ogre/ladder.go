package ogre

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
)

// rung is a rule that a rank of the ladder adds, and every rank above it keeps. Its number is that rank.
type rung int32

const (
	moreChampions rung = iota + 1
	bareStairs
	earlyRage
	greedyShrines
	lastGasps
	fewerOffers
	lastBroods
	rottingFood
	retinues
	secondRisks
	pursuers
	noCrosses
)

// TopRank is the ladder's last, and HardRank where the difficulty "hard" stands on it.
const (
	TopRank  = int(noCrosses)
	HardRank = int(fewerOffers)
)

// Ranks words the rule that each rank adds, from rank 1.
func Ranks() []string {
	return []string{
		moreChampions - 1: "Every floor has one more champion.",
		bareStairs - 1:    "The stairs give no energy, but after a guardian.",
		earlyRage - 1:     "Guardians are enraged from a quarter down.",
		greedyShrines - 1: "Shrines ask as if you had bought from one already.",
		lastGasps - 1:     "Big monsters burst as they die.",
		fewerOffers - 1:   "You are offered two boons, not three.",
		lastBroods - 1:    "A generator lets out a last brood as it falls.",
		rottingFood - 1:   "Food rots: after a minute on a floor, it gives half.",
		retinues - 1:      "Guardians call on the monsters of their region.",
		secondRisks - 1:   "Every region has one more risk.",
		pursuers - 1:      "Linger on a floor, and wraiths come for you.",
		noCrosses - 1:     "The dead stay ghosts until the stairs.",
	}
}

// Rank returns the run's place on the ladder.
func (g *Game) Rank() int { return int(g.rules.rank) }

func (g *Game) under(r rung) bool { return g.rules.rank >= int32(r) }

// extraChampions is how many champions the ladder and the way taken add to this floor's own.
func (g *Game) extraChampions() (n int32) {
	if g.under(moreChampions) {
		n++
	}
	for _, t := range g.terms {
		n += termRows[t].champions
	}
	return n
}

// climb puts a ruleset on the rank that a setup asks for.
func (r *ruleset) climb(setup sim.Setup) error {
	switch r.rank = int32(setup.Rank); {
	case r.rank > int32(TopRank):
		return fmt.Errorf("there is no rank %d: choose from 0 to %d", r.rank, TopRank)
	case r.rank > 0 && r.difficulty != defaultDifficulty:
		return fmt.Errorf("the ranks are above Normal, and Hard is rank %d: ask for a rank or a difficulty, not both", HardRank)
	case r.difficulty == "hard":
		r.rank = int32(HardRank)
	}
	r.harmPercent = r.harmPercent * (100 + rankHarms[r.rank]) / 100
	r.points.scale(100 + r.rank*rankScorePercent)
	return nil
}
