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

type breed struct {
	speed sim.Fixed
	// stray is the chance of a step at random.
	stray        sim.Fixed
	health, harm int32
	// It pauses for warning before its first attack, and for rest after each.
	warning, rest int32
	// A generator makes one every spawnTime, until it has brood of them alive.
	// Both are at fullMenace.
	spawnTime, brood int32
	score            int32
	cause            Cause
}

var breeds = []breed{
	Rat:     {speed: 6 * pace, stray: sim.One / 5, health: 2, harm: 4, warning: 14, rest: 40, spawnTime: 60, brood: 10, score: 10, cause: ByRat},
	Troll:   {speed: 3 * pace, health: 12, harm: 14, warning: 30, rest: 60, spawnTime: 240, brood: 3, score: 50, cause: ByTroll},
	Spitter: {speed: 4 * pace, stray: sim.One / 8, health: 5, harm: 3, warning: 18, rest: 80, spawnTime: 180, brood: 4, score: 30, cause: BySpitter},
	Wraith:  {speed: 7 * pace / 2, health: 3, harm: 9, warning: 8, spawnTime: 130, brood: 5, score: 20, cause: ByWraith},

	Shieldbearer: {speed: 7 * pace / 2, health: 8, harm: 14, warning: 36, rest: 70, score: 60, cause: ByShieldbearer},
	Strangler:    {speed: 5 * pace, health: 8, harm: 4, warning: 30, rest: 50, score: 60, cause: ByStrangler},
	Mender:       {speed: 4 * pace, health: 6, harm: 3, warning: 30, rest: 50, score: 60, cause: ByMender},
	Lobber:       {speed: 3 * pace, health: 5, harm: 3, warning: 24, rest: 130, score: 50, cause: ByLobber},
	Slime:        {speed: 4 * pace, stray: sim.One / 8, health: 5, harm: 7, warning: 22, rest: 50, score: 20, cause: BySlime},
	Droplet:      {speed: 7 * pace, stray: sim.One / 4, health: 1, harm: 3, warning: 14, rest: 40, cause: BySlime},
}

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
