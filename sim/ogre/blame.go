package ogre

// Cause is what dealt a blow.
type Cause uint8

// The causes.
const (
	byRat Cause = iota + 1
	byTroll
	bySpitter
	byWraith
	byTurret
	byMovingWall
	byTrampling
	byCharge
	byStomp
	byRock
	byShieldbearer
	byStrangler
	byMender
	byLobber
	bySlime
	bySpikes
	byPuffball
	byLava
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
