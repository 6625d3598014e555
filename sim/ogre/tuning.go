package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// The numbers that all rulesets share are here. Times are in ticks, distances in squares.
const (
	second = sim.TicksPerSecond
	// pace is a speed of one square a second.
	pace = sim.One / second
)

// Limits that a view needs to draw its gauges.
const (
	MaxEnergy  = level.MaxEnergy
	MaxUpgrade = level.MaxUpgrade
	OgreHealth = 72
)

// Characters.
const (
	walkSpeed   = 8 * pace
	aslantShare = 707 // Thousandths of that for a diagonal, which is then the same over the ground.
	pushSpeed   = 4 * pace
	slideSpeed  = 18 * pace

	tapTime    = 10 // A key held no longer than this makes one step.
	repeatTime = 7  // Presses this close together are a key repeating.
	earlyTurn  = 2  // How far before an opening a turn may be pressed.
	climbTime  = second / 2

	followGap   = 2
	followRange = 4096 // Squares that a follower searches for its leader.
	// With fire left on, a character turns to a target this near: when idle in
	// version 1, and when steered but standing with nothing ahead.
	firstGuardRange = 7
	reflexRange     = 2

	armourPercent = 10 // Harm turned aside by each shield.
	foodEnergy    = 40
	potionLeast   = -30
	potionMost    = 50

	mournTime     = 2 * second // From a death to the cross.
	crossDistance = 14
	crossRange    = 35 // Steps within which a cross counts as in reach.
	revivalEnergy = 100
	revivalGrace  = 3 * second
	revivalBlast  = 3

	sightAcross = 20
	sightUpDown = 10
)

// Shots.
const (
	shotSpeed     = 24 * pace
	shotRange     = 13
	shotDamage    = 2 // And one more for each fire power.
	reloadTime    = 18
	reloadPerGain = 2 // Taken off for each fire speed.

	hostileSpeed = 9 * pace
	hostileRange = 11
	maxShots     = 1024
)

// The lair.
const (
	calmTime      = 3 * second // Nothing stirs at the start of a level.
	interludeTime = 2 * second
	cardTime      = 15 * second // The interlude, where it has a card to read.
	voteTime      = 10 * second // For the partner to agree to a retry.
	markTime      = 6 * second
	pingRange     = 7
	mostRelents   = 3

	scentRange = 28
	scentTime  = 8
	wakeRange  = 13

	blockHealth     = 6
	generatorHealth = 24
	generatorRange  = 20
	maxMonsters     = 4000

	turretRange  = 12
	turretHarm   = 6
	randomReload = 20
	aimedReload  = 70

	handsCycle   = 5 * second / 2
	handsOutTime = second
	handsRipple  = 7 // The lag between hands on neighbouring squares.
	handsSated   = 4 * second

	wallStepTime = 13
	wallHarm     = 10
	pinnedHarm   = 20

	// Each step of a level's menace adds these shares to a monster.
	menaceHealthPercent = 24
	menaceHarmPercent   = 12
	// With no menace a generator has this share of its brood, takes this share
	// of its time, and lets none out in a first rush. From fullMenace, it lets all.
	fullMenace       = 9
	mildBroodPercent = 45
	mildTimePercent  = 165
)

// Monsters.
const (
	spitRange  = 8
	spitHarm   = 6
	hauntRange = 11
)

// The ogre.
const (
	ogreSpeed    = 11 * pace / 2
	ogreRageGain = pace // Below half health.
	chargeSpeed  = 16 * pace
	chargeRange  = 24
	ogreSearch   = 4096 // Squares that he searches for a way to his quarry.

	stalkTime   = 2 * second // The least between two attacks.
	throwAfter  = 4 * second // Of stalking with no chance to charge or stomp.
	warningTime = 50
	dazedTime   = 2 * second
	grudgeTime  = 3 * second
	windedTime  = 5 * second / 4

	huntRange   = 32 // At which he wakes, in a level with no sword.
	stompRadius = 4
	throwRange  = 16
	tauntHits   = 3 // Shots that make him turn on the shooter.
	rageRats    = 3 // Shaken loose by each crash, below half health.

	trampleHarm  = 22
	chargeHarm   = 36
	stompHarm    = 28
	rockHarm     = 12
	trampleGrace = second

	swordRest      = second
	swordWound     = 3
	backstabWounds = 5
)

// The card after a level.
const (
	mostTimePercent = 130 // Of the time bonus, however quick: it shouldn't pay to run past everything.
	mostHarm        = 99_999
	// A level that states no par gets leastPar seconds, and more for its floor.
	leastPar        = 20
	floorsPerSecond = 15
	loneParPercent  = 130
)

// Scores in version 1.
const (
	gemScore       = 100
	keyScore       = 50
	generatorScore = 150
	levelScore     = 500
	woundScore     = 100
	ogreScore      = 5000
)

// grain is how much finer harm to monsters is counted in the Deeps, so that a
// boon's share of it is not lost to rounding. Harm below is in those units.
const grain = 10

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
