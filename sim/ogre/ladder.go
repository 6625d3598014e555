package ogre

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
		greedyShrines - 1: "Shrines ask more each time that you buy.",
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
	return n
}
