package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// wildness is how the lair itself behaves under a ruleset. Its zero value is that of the released rules.
// Times are in ticks, and distances in squares.
type wildness struct {
	habits
	hazards
	guarding
	pursuit
	// traits has a row for each Trait.
	traits []strain
	// A champion has championHealth more than its kind, and leaves one of the prizes.
	championHealth, championScore int32
	prizes                        []tile.Tile
}

// habits are the numbers of single kinds of monster, beyond their rows of breeds.
type habits struct {
	// An eel stays under for diveTime at least.
	diveTime int32
	// A salamander's trail burns for emberTime, and does emberHarm each half second.
	emberTime, emberHarm int32
	// Bones get up after boneTime with risenPercent of their health, up to mostRisings times.
	boneTime, risenPercent, mostRisings int32
	// A shade that is watched takes frozenPercent of harm, and slips away after stareTime.
	stareTime, frozenPercent int32
	rushSpeed                sim.Fixed
	// rollTime is what a snowball takes over a square.
	rollTime int32
	// The cold holds a hero to numbSpeed for numbTime.
	numbSpeed sim.Fixed
	numbTime  int32
	// A mirror is shut and open in turn, and throws back one shot in each glintTime.
	shutTime, openTime, glintTime, glintHarm int32
	// dragSquares is how far a magnet moves a hero.
	dragSquares int32
	// gaspHarm is the burst of a big monster, high on the ladder.
	gaspHarm int32
}

// hazards are the regions' dangers.
type hazards struct {
	// A tomb opens rattleTime after somebody comes within tombRange, on tombBrood of the dead.
	tombHealth, tombRange, rattleTime, tombBrood int32
	icicleFuse, icicleHarm                       int32
	lensCycle, lensFuse, lensReach, lensHarm     int32
	// backfire is what monsters take from ice, light and snow, as they count harm.
	backfire int32
}

// guarding is what all guardians have in common, and the numbers of their moves.
type guarding struct {
	// Each step of menace adds growthPercent to what a guardian can take.
	growthPercent int32
	// After stamina attacks each one costs it health, so that no fight can stall.
	stamina int32
	// softPercent comes off being trodden on.
	softPercent int32
	// bluntPercent comes off the sword, so that the ogre outlasts a few strokes.
	bluntPercent int32
	// roofHarm is what falls on one who shoots from out of its reach.
	roofHarm int32
	// staggerTime is the daze when its weakness is struck.
	staggerTime int32
	// These are the shares of harm that the Smith's back takes, the Lich by candlelight and the Engine shut.
	backPercent, candlePercent, shutPercent int32
	candleHealth                            int32
	// icicleWounds is what the Wyrm loses by coming up under icicles.
	icicleWounds int32
	// overheating is the seconds of fire from two sides that open the Engine.
	overheating int32
	// drills has a row for each move.
	drills []drill
}

// pursuit is how the lair comes after a party.
type pursuit struct {
	// One monster that was left behind catches up in each followTime. Up to mostFollowers take the stairs.
	followTime, mostFollowers int32
	// A generator that is left standing sends up to broodsSent times its brood, at sendPercent of its own time for each.
	broodsSent, sendPercent int32
	// After lullTime with nothing near, a pack of packSize wanders in, up to mostPacks on a floor.
	lullTime, packSize, mostPacks int32
	// High on the ladder, a wraith comes in each hauntTime once a floor has taken lingerTime.
	lingerTime, hauntTime int32
}

// laterBreeds are the monsters of level format 3, from Eel on.
var laterBreeds = [...]breed{
	Eel:        {speed: 7 * pace, health: 5, harm: 12, reach: 4, warning: 40, rest: 100, score: 50, cause: byEel},
	Cinder:     {speed: 8 * pace, health: 5, harm: 12, reach: 2, warning: 34, score: 20, cause: byCinder},
	Salamander: {speed: 11 * pace / 2, stray: sim.One / 3, health: 12, harm: 11, warning: 20, rest: 60, score: 60, cause: bySalamander},
	Skeleton:   {speed: 5 * pace, health: 6, harm: 8, warning: 18, rest: 55, score: 40, cause: bySkeleton},
	Shade:      {speed: 9 * pace, health: 7, harm: 12, warning: 20, rest: 70, score: 60, cause: byShade},
	Wolf:       {speed: 6 * pace, health: 8, harm: 10, reach: 8, warning: 30, rest: 45, score: 40, cause: byWolf},
	Yeti:       {speed: 3 * pace, health: 15, harm: 12, reach: 10, warning: 44, rest: 90, score: 70, cause: byYeti},
	Wisp:       {speed: 6 * pace, stray: sim.One / 3, health: 6, harm: 3, reach: 4, warning: 30, rest: 100, score: 40, cause: byWisp},
	Sentry:     {speed: 3 * pace, health: 9, harm: 12, reach: 12, warning: 38, rest: 60, score: 50, cause: bySentry},
	Mirror:     {speed: 3 * pace, health: 9, harm: 11, warning: 24, rest: 70, score: 60, cause: byMirror},
	Magnet:     {speed: 7 * pace / 2, health: 14, harm: 12, reach: 6, warning: 30, rest: 45, score: 60, cause: byMagnet},
}

// secondBulks are the guardians of the Deeps' second version, before any menace.
var secondBulks = []bulk{
	TheOgre: {hide: 130, harmPercent: 100, force: 260},
	Crab:    {hide: 50, harmPercent: 100, force: 260},
	Mother:  {hide: 64, harmPercent: 70, force: 540},
	Smith:   {hide: 105, harmPercent: 50, force: 560, speed: 3 * pace, pause: second},
	Lich:    {hide: 50, harmPercent: 50, force: 215, speed: 2 * pace, pause: second},
	Wyrm:    {hide: 135, harmPercent: 60, force: 390, speed: 4 * pace, pause: second},
	Engine:  {hide: 82, harmPercent: 60, force: 450, pause: second},
}

var secondWildness = wildness{
	habits: habits{
		diveTime: second, emberTime: 3 * second, emberHarm: 3, boneTime: 3 * second, risenPercent: 75, mostRisings: 2,
		stareTime: second, frozenPercent: 50, rushSpeed: 18 * pace, rollTime: 7, numbSpeed: 5 * pace, numbTime: 3 * second,
		shutTime: 2 * second, openTime: 3 * second / 2, glintTime: 2 * second / 3, glintHarm: 4, dragSquares: 4, gaspHarm: 8,
	},
	hazards: hazards{
		tombHealth: 2, tombRange: 3, rattleTime: second, tombBrood: 2, icicleFuse: 50, icicleHarm: 8,
		lensCycle: 5 * second, lensFuse: 70, lensReach: 12, lensHarm: 9, backfire: 120,
	},
	guarding: guarding{
		growthPercent: 55, stamina: 45, softPercent: 20, bluntPercent: 60, roofHarm: 12, staggerTime: 7 * second / 2,
		backPercent: 200, candlePercent: 20, shutPercent: 40, candleHealth: 6, icicleWounds: 4, overheating: 6,
		drills: []drill{
			hammer: {warning: 30, fuse: 55, harm: 14, beats: 4, ragingBeats: 7},
			slag:   {warning: 30, fuse: 58, harm: 12},
			sparks: {warning: 40, beats: 2, ragingBeats: 4},
			curse:  {warning: 30, fuse: 52, harm: 12, beats: 3, ragingBeats: 5},
			skulls: {warning: 50, harm: 9},
			rising: {warning: 40, beats: 3, ragingBeats: 5},
			blink:  {warning: 20, fuse: 60, harm: 14, beats: 2, ragingBeats: 3},
			breath: {warning: 58, harm: 12},
			dive:   {warning: 25, fuse: 66, harm: 18, beats: 1, ragingBeats: 2},
			thrash: {warning: 30, fuse: 52, harm: 12, beats: 6, ragingBeats: 14},
			arms:   {warning: 30, fuse: 48, harm: 12, beats: 8, ragingBeats: 8},
			pull:   {warning: 50, fuse: 62},
			bolts:  {warning: 50, harm: 8},
		},
	},
	pursuit: pursuit{
		followTime: second / 2, mostFollowers: 16, broodsSent: 10, sendPercent: 100, lullTime: second, packSize: 2, mostPacks: 10,
		lingerTime: 90 * second, hauntTime: 5 * second,
	},
	traits: []strain{
		NoTrait:    {speed: 100, health: 100, harm: 100},
		Vengeful:   {speed: 160, health: 220, harm: 210},
		Swift:      {speed: 200, health: 100, harm: 130},
		Fiery:      {speed: 100, health: 100, harm: 130, period: 3 * second, knackHarm: 8},
		Cold:       {speed: 120, health: 100, harm: 130, period: 3 * second, knackHarm: 5},
		Sly:        {speed: 120, health: 80, harm: 130, period: 5 * second / 2},
		Many:       {speed: 80, health: 100, harm: 130, period: 2 * second},
		Thunderous: {speed: 100, health: 110, harm: 130, period: 3 * second, knackHarm: 10},
	},
	championHealth: 55, championScore: 200,
	prizes: []tile.Tile{tile.Food, tile.Food, tile.Food, tile.Food, tile.FirePower, tile.FireSpeed, tile.Shield},
}

// deepen gives a ruleset the lair of the Deeps' second version.
func (r *ruleset) deepen() {
	r.wildness, r.bulks = secondWildness, slices.Clone(secondBulks)
	r.breeds = append(r.breeds, laterBreeds[Eel:]...)
}
