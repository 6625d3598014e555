package ogre

// The numbers of version 2's boons, bonds, forms and shrines. Harm is in grains, times
// are in ticks and distances in squares. A percentage is of what there would otherwise be.

// Boons.
const (
	thornsRadius      = 2
	stokePercent      = 220
	shatterPercent    = 170
	snapRange         = 7
	snapTime          = 6 * second
	standPercent      = 75
	longPercent       = 8 // Added by each square.
	blankRange        = 3
	chilledBlankRange = 7
	blankPercent      = 160
	wardTime          = 40 * second
	wardGrace         = second / 3
	// Each kill gives Mending earnedEnergy to heal with, so that it can't be had by waiting.
	earnedEnergy, mostEarned = 2, 30
)

// Combined boons.
const (
	// masteryPercent is added to all of a hero's harm by each that they hold.
	masteryPercent = 70

	steamPercent        = 80
	steamRadius         = 2
	wildfireRadius      = 2
	phoenixEnergy       = 80
	phoenixHarm         = 300
	phoenixRadius       = 5
	cometPercent        = 110
	cometRadius         = 2
	cometHarm           = 26 // Each pulse.
	freezeTime          = 3 * second / 2
	avalancheHarm       = 90
	avalancheRadius     = 3
	chainLeaps          = 5
	joltTime            = second
	hardenTime          = 3 * second
	hailPercent         = 70
	tempestPercent      = 40
	pinballBounces      = 2
	pinballPercent      = 125
	harpoonPercent      = 125
	harpoonCount        = 8
	harpoonRange        = 3
	doomPercent         = 45
	doomGuardianPercent = 140
	lustEnergy          = 2
	maidenRadius        = 3
	phalanxPercent      = 62
	chorusHarm          = 120
	chorusRadius        = 4
	banquetEnergy       = 5
	hearthEnergy        = 1
)

// Bonds, at their first depth.
const (
	blazeVolleys   = 6
	blazeRadius    = 2
	blazePercent   = 220
	iceRange       = 3
	brittlePercent = 20 // Added.
	stormTime      = 3 * second
	stormRange     = 6
	stormLeaps     = 2
	stormHarm      = 70
	ambushPercent  = 60 // Added.
	slayerPercent  = 25 // Added.
	// hardinessPercent is what Iron and Kin add to the blows that a hero can take.
	hardinessPercent = 45
	kinRange         = 7
)

// What guardians feel of all this.
const (
	// guardianShare divides what a mark or a chill adds to harm.
	guardianShare = 3
	// chilledGuardianPercent is what blows cost while one is chilled.
	chilledGuardianPercent = 85
	// mostOnGuardian is how many of lightning's leaps can end on one.
	mostOnGuardian = 2
)

// Forms.
const (
	quakeRadius     = 5
	quakeHarm       = 120
	whirlRadius     = 2
	whirlTime       = 5 * second
	whirlHarm       = 23 // Each pulse.
	snareTime       = 20 * second
	snareRadius     = 3
	snareHarm       = 85
	flurryTime      = 5 * second / 2
	flurryTimes     = 2
	blizzardRadius  = 4
	blizzardTime    = 5 * second
	blizzardHarm    = 9 // Each pulse.
	boltLeaps       = 6
	boltHarm        = 40
	turretTime      = 9 * second
	turretReloading = 20
	turretPercent   = 36
	cannonReach     = 13
	cannonHarm      = 185
)

// Shrines.
const (
	shrinePrice = 30
	// shrineRise is added by each purchase.
	shrineRise = 30
	// Nobody buys with a monster within shrinePeace, since the key is their ability's too.
	shrinePeace = 5
	mostShrines = 16
)

// The ladder.
const (
	rotTime = 60 * second
	// Each rank adds this share to the score.
	rankScorePercent = 10
)

// rankHarms has the percentage that each rank adds to every blow. It rises most where the rank's rule bites least.
var rankHarms = [...]int32{0, 14, 20, 30, 30, 36, 36, 40, 40, 44, 52, 60, 74}

// potency is those numbers of the first boons that the second rules have changed.
type potency struct {
	// These are the percentages of the shots that Trident, Rear Guard and Nova add, and of Ricochet's second hit.
	side, rear, nova, leap int32
	// These are of blasts.
	burst, burstRadius, thorns int32
	// These are harm for each pulse.
	burn, flame, tether int32
	// barbs is what Thorns or Frost adds to Tether, which would otherwise keep off the blows that one needs, and do the other's job.
	barbs int32
	// These are energy.
	leech, mend, wind, magpie int32
}

var (
	firstPotency = potency{
		side: 35, rear: 100, nova: 100, leap: 100, burst: burstHarm, burstRadius: 1, thorns: thornsHarm, burn: burnHarm, flame: flameHarm, tether: tetherHarm,
		leech: leechEnergy, mend: mendEnergy, wind: windEnergy, magpie: magpieEnergy,
	}
	secondPotency = potency{
		side: 25, rear: 50, nova: 180, leap: 80, burst: 35, burstRadius: 2, thorns: 110, burn: 7, flame: 16, tether: 4, barbs: 12,
		leech: 2, mend: 3, wind: 70, magpie: 5,
	}
)
