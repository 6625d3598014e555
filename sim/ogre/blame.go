package ogre

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
)

var causeWords = [...]string{
	"the lair",
	byRat: "a rat", byTroll: "a troll", bySpitter: "a spitter", byWraith: "a wraith", byTurret: "a turret",
	byMovingWall: "a moving wall", byTrampling: "feet", byCharge: "charge", byStomp: "stomp", byRock: "rock",
	byShieldbearer: "a shieldbearer", byStrangler: "a strangler", byMender: "a mender", byLobber: "a lobber",
	bySlime: "a slime", bySpikes: "spikes", byPuffball: "a puffball", byLava: "spitting lava",
}

func (w Guardian) String() string {
	return [...]string{TheOgre: "the ogre", Crab: "the King Crab", Mother: "the Spore Mother"}[w]
}

// Blame words a cause on this level, to follow "killed by".
func (g *Game) Blame(cause Cause) string {
	switch who := g.Guardian(); {
	case cause < byTrampling || cause > byRock:
		return causeWords[cause]
	case cause == byRock && who == Crab:
		return who.String() + "'s geysers"
	case who == Mother:
		return who.String()
	default:
		return who.String() + "'s " + causeWords[cause]
	}
}

// Fate words how a run of the Deeps has ended, to follow the heroes' names.
func (g *Game) Fate() string {
	last := &g.chars[0]
	if other := g.partner(last); other.Since > last.Since {
		last = other
	}
	switch {
	case g.phase == Victorious && g.level.HasOgre():
		return "slew " + g.Guardian().String()
	case g.phase == Victorious:
		return "came through alive"
	case last.State == Dead && g.partner(last).State == Dead:
		return fmt.Sprintf("fell to %s on floor %d", g.Blame(last.LastBlow), g.number)
	default:
		return fmt.Sprintf("turned back on floor %d", g.number)
	}
}

// Heroes names the pair.
func (g *Game) Heroes() string {
	switch one, two := g.chars[0].Hero, g.chars[1].Hero; {
	case one == NoHero || two == NoHero:
		return "Two strangers"
	case one == two:
		return "Two " + [...]string{Warden: "Wardens", Thief: "Thieves", Witch: "Witches", Gunner: "Gunners"}[one]
	default:
		return fmt.Sprintf("%v and %v", one, two)
	}
}

// Rerun returns the command that plays a run of the Deeps again.
func Rerun(setup *sim.Setup) string {
	command := fmt.Sprint("schloorp deeps --seed ", setup.Seed)
	if setup.Difficulty != "" && setup.Difficulty != defaultDifficulty {
		command += " --difficulty " + setup.Difficulty
	}
	return command
}
