package ogre

import "github.com/schloorp/schloorp/sim"

// The numbers of the Deeps and of level format 2, in the units of tuning.go.

// grain is how much finer harm to monsters is counted in the Deeps, so that a
// boon's share of it is not lost to rounding. Harm below is in those units.
const grain = 10

// calling is how a hero plays.
type calling struct {
	name, shoots, ability, does string

	speed sim.Fixed
	// A shot does harm, and flies reach squares. shot is the boons that it is born with.
	harm, reload, reach int32
	shotSpeed           sim.Fixed
	shot                boons
	// A blow costs harmPercent of its harm. It gives grace, and takes spite off the cooldown.
	harmPercent, grace, spite int32
	cooldown                  int32
}

var callings = []calling{
	NoHero: {speed: walkSpeed, reach: shotRange, harmPercent: 100},
	Warden: {
		name: "Warden", shoots: "Slow and armoured. Broad axes, at short range.",
		ability: "Rampart", does: "a wall that only you two, and your shots, can cross",
		speed: 7 * pace, harm: 36, reload: 26, reach: 7, shotSpeed: 18 * pace, shot: broad.set(),
		harmPercent: 75, cooldown: 13 * second,
	},
	Thief: {
		name: "Thief", shoots: "Quick, with quick knives. Slips away after a blow.",
		ability: "Dash", does: "rush through monsters, cutting and stunning them",
		speed: 9 * pace, harm: 22, reload: 11, reach: 11, shotSpeed: 28 * pace,
		harmPercent: 110, grace: second, cooldown: 4 * second,
	},
	Witch: {
		name: "Witch", shoots: "Frail. Her sparks find their mark, and pain feeds her.",
		ability: "Vortex", does: "drag the nearest crowd into a stunned heap",
		speed: 8 * pace, harm: 29, reload: 20, reach: 11, shotSpeed: 16 * pace, shot: seeker.set(),
		harmPercent: 105, spite: 2 * second, cooldown: 11 * second,
	},
	Gunner: {
		name: "Gunner", shoots: "Sturdy, and slow to reload. Long shots that splash.",
		ability: "Bomb", does: "lob a bomb into the thickest crowd",
		speed: 15 * pace / 2, harm: 44, reload: 26, reach: 13, shotSpeed: 24 * pace, shot: splash.set(),
		harmPercent: 90, cooldown: 7 * second,
	},
}

// Heroes and their abilities.
const (
	powerPercent = 25 // Added to all harm by each fire power.
	hastePercent = 10 // Taken off reloading by each fire speed.
	// comboPercent is what a monster that one hero has stunned takes from the other.
	comboPercent = 200

	// idlePercent is what a blow costs the hero that a lone player is not steering.
	idlePercent = 60

	throwReach = 9
	stunTime   = 2 * second

	rampartRadius = 2
	rampartTime   = 6 * second
	rampartHarm   = 40

	dashReach = 6
	dashHarm  = 60

	vortexRadius = 5
	vortexTime   = 5 * second / 2
	vortexSpeed  = 10 * pace
	vortexHarm   = 6 // Each pulse.

	bombRadius = 3
	bombFuse   = second / 3
	bombHarm   = 100

	// pulseTime is the beat of all that harms little by little.
	pulseTime = second / 4
)

// Boons.
const (
	boonsOffered = 3

	pierceCount    = 2
	ricochetRange  = 5
	parryRange     = 2
	wreckPercent   = 200
	seekRange      = 3
	chillTime      = 2 * second
	burnTime       = 3 * second / 2
	burnHarm       = 7 // Each pulse.
	spotPercent    = 200
	burstHarm      = 25
	thornsHarm     = 60
	leechKills     = 5
	leechEnergy    = 5
	momentumTime   = second / 2
	furyEnergy     = MaxEnergy / 2
	furyPercent    = 160
	windEnergy     = 30
	avengeTime     = 4 * second
	closeRange     = 4  // Within which the two are side by side.
	guardPercent   = 60 // Of a blow, that a bodyguard lets through.
	steadyPercent  = 70 // Of reloading.
	comradePercent = 55
	familiarTime   = 3 * second / 2
	familiarRange  = 5
	familiarHarm   = 30
	flameTime      = 3 * second
	flameHarm      = 9 // Each pulse.
	scorchRadius   = 3
	tetherRange    = 12
	tetherHarm     = 9 // Each pulse.
	magpieEnergy   = 3
	mendEnergy     = 5 // For each four seconds of the ability's cooldown.
)

// The monsters and dangers of format 2.
const (
	lashReach = 5
	gripTime  = 6 * second
	gripPulse = second / 2
	gripHarm  = 2

	standOff    = 5 // Menders and lobbers come no nearer.
	mendRadius  = 6
	mendPercent = 150 // Of its health, to which a mender can swell a monster.

	// A mender has this many rounds of healing in it, or fewer for a guardian.
	monsterMends, guardianMends = 12, 4

	lobRange = 9
	lobFuse  = 70
	lobHarm  = 10

	spikeCycle   = 3 * second
	spikeWarning = 2 * second / 3
	spikeTime    = second / 2
	spikeRipple  = 6
	spikeHarm    = 6

	puffRadius = 2
	puffFuse   = second
	puffHarm   = 10
	// blastHarm is what a puffball does to monsters.
	blastHarm = 200

	eruptionTime  = 3 * second / 2
	eruptionRange = 3

	maxZones = 256
)

// Mechanisms.
const (
	lanternRadius = 3
	railTime      = 2 * second / 5
	// Burrows stay open for stirTime after a switch was last on.
	stirTime    = 3 * second
	burrowTime  = 45
	burrowBrood = 9
	waveSize    = 6
	waveGrowth  = 2
	waveGap     = 10 // Between two monsters of a wave.
	// Switches linger twice as long after this much work, and a portcullis that
	// was missed stays up this much longer, so that nobody is stuck for good.
	patienceTime   = 20 * second
	missedTime     = 3 * second / 2
	mechanismScore = 500
)

// bulk is the harm from shots that takes off one of a guardian's OgreHealth, and how
// its weight compares with that of the campaign's ogre.
type bulk struct{ hide, harmPercent int32 }

var bulks = []bulk{
	TheOgre: {hide: 300, harmPercent: 70},
	Crab:    {hide: 60, harmPercent: 40},
	Mother:  {hide: 110, harmPercent: 70},
}

// Guardians.
const (
	crabSpeed  = 4 * pace
	geyserFuse = 70
	geyserHarm = 14
	laneFuse   = 80
	laneHarm   = 14
	// After so many attacks, each one costs the Mother health, so that no fight can stall.
	motherStamina = 50
	sporeHarm     = 7
)

// A run.
const (
	// Boons outgrow menace alone, so each step of it past the Cisterns' adds this to all blows.
	cisternsMenace = 2
	depthPercent   = 9

	stairsTime     = 3 * second
	stairsEnergy   = 15
	guardianEnergy = 50
)
