package ogre

// The numbers of version 2's boons, bonds, forms and shrines. Harm is in grains, times
// are in ticks and distances in squares. A percentage is of what there would otherwise be.

// Boons.
const (
	sidePercent    = 35
	thornsRadius   = 2
	stokePercent   = 170
	shatterPercent = 170
	snapRange      = 7
	snapTime       = 4 * second
	standPercent   = 75
	longPercent    = 8 // Added by each square.
	blankRange     = 3
	blankPercent   = 160
	wardTime       = 40 * second
	wardGrace      = second / 3
	// Each kill gives Mending earnedEnergy to heal with, so that it can't be had by waiting.
	earnedEnergy, mostEarned = 2, 30
)

// Combined boons.
const (
	steamPercent        = 60
	steamRadius         = 2
	wildfireRadius      = 1
	phoenixEnergy       = 80
	phoenixHarm         = 300
	phoenixRadius       = 5
	cometPercent        = 115
	cometRadius         = 2
	cometHarm           = 14 // Each pulse.
	freezeTime          = 3 * second / 5
	avalancheHarm       = 50
	avalancheRadius     = 3
	chainLeaps          = 3
	joltTime            = second
	hardenTime          = 4 * second
	hailPercent         = 70
	tempestPercent      = 50
	pinballBounces      = 2
	pinballPercent      = 110
	harpoonCount        = 8
	harpoonRange        = 4
	doomPercent         = 35
	doomGuardianPercent = 125
	lustEnergy          = 2
	maidenRadius        = 3
	phalanxPercent      = 70
	chorusHarm          = 60
	chorusRadius        = 4
	banquetEnergy       = 5
	hearthEnergy        = 2
)

// Bonds, at their first depth.
const (
	blazeVolleys  = 4
	blazeRadius   = 2
	blazePercent  = 150
	iceRange      = 2
	stormTime     = 3 * second
	stormRange    = 6
	stormLeaps    = 2
	stormHarm     = 40
	ambushPercent = 100 // Added.
	slayerPercent = 25  // Added.
	ironPercent   = 22  // Taken off.
	kinPercent    = 22  // Taken off.
	kinRange      = 7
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
	quakeHarm       = 90
	whirlRadius     = 2
	whirlTime       = 5 * second
	whirlHarm       = 24 // Each pulse.
	snareTime       = 20 * second
	snareRadius     = 3
	snareHarm       = 70
	flurryTime      = 5 * second / 2
	flurryTimes     = 2
	blizzardRadius  = 4
	blizzardTime    = 5 * second
	blizzardHarm    = 10 // Each pulse.
	boltLeaps       = 6
	boltHarm        = 40
	turretTime      = 9 * second
	turretReloading = 20
	turretPercent   = 55
	cannonReach     = 13
	cannonHarm      = 180
)

// Shrines.
const (
	shrinePrice = 40
	// shrineGreed is added by each purchase, high on the ladder.
	shrineGreed = 8
	// Nobody buys with a monster within shrinePeace, since the key is their ability's too.
	shrinePeace = 5
	mostShrines = 16
)

// The ladder.
const (
	rotTime = 60 * second
	// Each rank adds these shares to every blow, and to the score.
	rankHarmPercent, rankScorePercent = 1, 10
)
