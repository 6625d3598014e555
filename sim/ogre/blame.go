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
	byEel
	byCinder
	bySalamander
	bySkeleton
	byShade
	byWolf
	byYeti
	byWisp
	bySentry
	byMirror
	byMagnet
	byChampion
	byEmbers
	byIcicles
	byLens
	byRoof
	// The rest are guardians' moves.
	byHammer
	bySlag
	byCurse
	bySkull
	byBreath
	byJaws
	byIce
	byArms
)

var causeWords = [...]string{
	"the lair",
	byRat: "a rat", byTroll: "a troll", bySpitter: "a spitter", byWraith: "a wraith", byTurret: "a turret",
	byMovingWall: "a moving wall", byTrampling: "feet", byCharge: "charge", byStomp: "stomp", byRock: "rock",
	byShieldbearer: "a shieldbearer", byStrangler: "a strangler", byMender: "a mender", byLobber: "a lobber",
	bySlime: "a slime", bySpikes: "spikes", byPuffball: "a puffball", byLava: "spitting lava",
	byEel: "an eel", byCinder: "a cinder", bySalamander: "a salamander", bySkeleton: "a skeleton", byShade: "a shade", byWolf: "a wolf",
	byYeti: "a yeti", byWisp: "a wisp", bySentry: "a sentry", byMirror: "a mirror", byMagnet: "a magnet", byChampion: "a champion",
	byEmbers: "burning ground", byIcicles: "icicles", byLens: "a lens", byRoof: "the falling roof",
	byHammer: "hammer", bySlag: "slag", byCurse: "curse", bySkull: "skulls", byBreath: "breath", byJaws: "jaws",
	byIce: "icefall", byArms: "arms of fire",
}

// Blame words a cause on this level, to follow "killed by".
func (g *Game) Blame(cause Cause) string {
	switch who := g.Guardian(); {
	case cause < byTrampling || cause > byRock && cause < byHammer:
		return causeWords[cause]
	case cause == byRock && who == Crab:
		return who.String() + "'s geysers"
	case cause == byRock && who == Engine:
		return who.String() + "'s bolts"
	case who == Mother:
		return who.String()
	default:
		return who.String() + "'s " + causeWords[cause]
	}
}

func (k ShotKind) cause() Cause {
	return [...]Cause{Bolt: byTurret, Spit: bySpitter, Rock: byRock, Glint: byMirror, Skull: bySkull}[k]
}
