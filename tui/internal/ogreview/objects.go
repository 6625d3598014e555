package ogreview

import (
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// object is a kind of thing that the player has to learn about.
type object uint8

// The objects, in the order of the legend: those to use, then those to fear.
const (
	nothing object = iota
	wall
	trapDoor
	door
	key
	food
	gem
	potion
	cross
	shield
	firePower
	fireSpeed
	sword
	block
	boulder
	blueGate
	greenGate
	blueChanger
	greenChanger
	slide
	transporter
	arrival
	rat
	troll
	spitter
	wraith
	generator
	randomTurret
	aimingTurret
	movingWall
	hands
	theOgre

	// The later level formats add these, and the Deeps the last five.
	portcullis
	plate
	winch
	bell
	runes
	rail
	lantern
	burrow
	shrine
	pool
	lava
	spikes
	puffball
	tomb
	candle
	icicles
	lens
	markedGround
	eyes
	embers
	snowball
	shieldbearer
	strangler
	mender
	lobber
	slime
	eel
	cinder
	salamander
	skeleton
	shade
	wolf
	yeti
	wisp
	sentry
	mirror
	magnet
	kingCrab
	sporeMother
	smith
	lich
	wyrm
	engine
	rampart
	vortex
	bomb
	flames
	whirlwind
	snare
	blizzard
	ownTurret
	tether
	objects
)

// catalogue words each object once, for both the legend and its first sighting.
var catalogue = [objects]struct{ name, does string }{
	wall:         {"Wall", "blocks the way"},
	trapDoor:     {"Trap door", "the way down, for all of you"},
	door:         {"Door", "needs its own key, and blinks as o] once you have it"},
	key:          {"Key", "opens one door, for any of you"},
	food:         {"Food", "restores energy"},
	gem:          {"Gem", "adds to your score"},
	potion:       {"Potion", "may give energy, or may take some"},
	cross:        {"Cross", "brings a dead friend back, now or later"},
	shield:       {"Shield", "more armour, so that everything hurts less"},
	firePower:    {"Fire power", "your shots hit harder"},
	fireSpeed:    {"Fire speed", "you fire more often"},
	sword:        {"Sword", "the one thing that can kill the ogre"},
	block:        {"Block", "shoot it to pieces"},
	boulder:      {"Boulder", "push it; it flattens monsters and stops shots"},
	blueGate:     {"Blue gate", "pass along its bars, never across them"},
	greenGate:    {"Green gate", "pass along its bars, never across them"},
	blueChanger:  {"Blue changer", "step on it to turn every blue gate"},
	greenChanger: {"Green changer", "step on it to turn every green gate"},
	slide:        {"Slide", "carries you to its end, one way only"},
	transporter:  {"Transporter", "step on it to jump across the level"},
	arrival:      {"Arrival", "where a one-way transporter sets you down"},
	rat:          {"Rat", "quick and frail, and never alone for long"},
	troll:        {"Troll", "slow, tough and heavy-handed: keep your distance"},
	spitter:      {"Spitter", "spits along its row and its column"},
	wraith:       {"Wraith", "drifts through walls; shoot it before it touches"},
	generator:    {"Generator", "breeds monsters until you shoot it down"},
	randomTurret: {"Wild turret", "sprays shots in all directions"},
	aimingTurret: {"Aiming turret", "fires when you are in its row or column"},
	movingWall:   {"Moving wall", "hurts, and more if it pins you"},
	hands:        {"Hands", "steal an upgrade if you pass while they are out"},
	theOgre:      {"The ogre", "shots only annoy him; keep off the marked ground"},

	portcullis:   {"Portcullis", "its switches raise it, and they want everybody"},
	plate:        {"Plate", "stand on it; the line at the top says how"},
	winch:        {"Winch", "stand on it to wind, which leaves no hand to shoot"},
	bell:         {"Bell", "shoot it to make it ring"},
	runes:        {"Rune", "stand on those that are lit"},
	rail:         {"Rail", "the way that the lantern will go"},
	lantern:      {"Lantern", "moves while you are all beside it"},
	burrow:       {"Burrow", "lets monsters out while you work the switches"},
	pool:         {"Water", "stops feet, but not shots"},
	lava:         {"Lava", "stops feet, and spits at those beside it"},
	spikes:       {"Spikes", "stir, and then spring up"},
	puffball:     {"Puffball", "shoot it, and it soon bursts on all that is near"},
	eyes:         {"Eyes", "something is awake in the dark"},
	markedGround: {"Marked ground", "a blow is about to land: get off it"},
	shieldbearer: {"Shieldbearer", "its front stops shots, except as it strikes"},
	strangler:    {"Strangler", "holds one of you until another shoots it"},
	mender:       {"Mender", "heals the others: kill it first"},
	lobber:       {"Lobber", "throws at where you stand: keep moving"},
	slime:        {"Slime", "splits into two quick droplets"},
	kingCrab:     {"The King Crab", "armoured in front: shoot its side or its back"},
	sporeMother:  {"The Spore Mother", "shoot her, and the menders that heal her"},
	rampart:      {"Rampart", "the Warden's: stops monsters and their shots"},
	vortex:       {"Vortex", "the Witch's: drags monsters in, and stuns them"},
	bomb:         {"Bomb", "the Gunner's: harmless to you"},
	flames:       {"Flames", "from a boon: they burn only monsters"},
	whirlwind:    {"Whirlwind", "the Warden's: cuts monsters, and stops their shots"},
	snare:        {"Snare", "the Thief's: goes off under a monster"},
	blizzard:     {"Blizzard", "the Witch's: chills monsters, and not you"},
	ownTurret:    {"Turret", "the Gunner's: fires at monsters"},
	tether:       {"Tether", "from a boon: it burns and slows monsters beside it"},
}

// looks returns the forms that an object takes.
func (o object) looks() []look {
	var all []look
	for _, l := range tileLooks {
		if l.object == o {
			all = append(all, l)
		}
	}
	for _, l := range monsterLooks {
		if l[0].object == o {
			all = append(all, l[0])
		}
	}
	for _, l := range otherLooks {
		if l.object == o {
			all = append(all, l)
		}
	}
	return all
}

// noun returns the object's name for the middle of a sentence.
func (o object) noun() string { return strings.ToLower(catalogue[o].name) }

// objectOf returns the object whose tile an event carries as its Value.
func objectOf(e sim.Event) object { return tileLooks[tile.Tile(e.Value)].object }
