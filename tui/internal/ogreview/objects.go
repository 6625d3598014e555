package ogreview

import (
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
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

// ownWords has those of the objects that only a screen has: the rules know of no tile or zone for them.
var ownWords = [objects]entry{
	lantern: {name: "Lantern", does: "moves while you are all beside it"},
	eyes:    {name: "Eyes", does: "something is awake in the dark"},
	tether:  {name: "Tether", does: "a boon's line, which burns and slows monsters"},
}

// entry words an object, for both the legend and its first sighting.
type entry struct {
	name, does string
	creature   bool
}

// catalogue takes what it can from the rules' own tables, so that it can't disagree with them.
var catalogue = func() (all [objects]entry) {
	all = ownWords
	for t := range tileLooks {
		if name, does := ogre.TileLore(tile.Tile(t)); name != "" {
			all[tileLooks[t].object] = entry{name: name, does: does}
		}
	}
	for kind, o := range zoneObjects {
		all[o].name, all[o].does = kind.Lore()
	}
	for _, kind := range slices.Backward(ogre.MonsterKinds()) { // Of two that are one object, the first names it.
		all[monsterObjects[kind]] = entry{capital(kind.String()), kind.Lore(), true}
	}
	for _, w := range ogre.Guardians() {
		all[guardianObjects[w]] = entry{capital(w.String()), w.Lore(), true}
	}
	for _, r := range ogre.Regions() {
		if o, ok := dangerObjects[r.Danger.Tile]; ok {
			all[o] = entry{name: capital(r.Danger.Name), does: r.Danger.Lore}
		}
	}
	for _, f := range ogre.Forms() {
		if o, ok := formObjects[f.String()]; ok {
			all[o] = entry{name: f.String(), does: f.Does()}
		}
	}
	return all
}()

// These say which object each thing in the rules' tables is.
var (
	monsterObjects = map[ogre.MonsterKind]object{
		ogre.Rat: rat, ogre.Troll: troll, ogre.Spitter: spitter, ogre.Wraith: wraith, ogre.Shieldbearer: shieldbearer,
		ogre.Strangler: strangler, ogre.Mender: mender, ogre.Lobber: lobber, ogre.Slime: slime, ogre.Droplet: slime,
		ogre.Eel: eel, ogre.Cinder: cinder, ogre.Salamander: salamander, ogre.Skeleton: skeleton, ogre.Shade: shade,
		ogre.Wolf: wolf, ogre.Yeti: yeti, ogre.Wisp: wisp, ogre.Sentry: sentry, ogre.Mirror: mirror, ogre.Magnet: magnet,
	}
	guardianObjects = map[ogre.Guardian]object{
		ogre.TheOgre: theOgre, ogre.Crab: kingCrab, ogre.Mother: sporeMother,
		ogre.Smith: smith, ogre.Lich: lich, ogre.Wyrm: wyrm, ogre.Engine: engine,
	}
	dangerObjects = map[tile.Tile]object{
		tile.Spikes: spikes, tile.Puffball: puffball, tile.Pool: lava, tile.Tomb: tomb, tile.Icicles: icicles, tile.Lens: lens,
	}
	zoneObjects = map[ogre.ZoneKind]object{ogre.Blast: markedGround, ogre.Flames: flames, ogre.Embers: embers, ogre.Snowball: snowball}
	formObjects = map[string]object{
		"Rampart": rampart, "Vortex": vortex, "Bomb": bomb, "Whirlwind": whirlwind, "Snare": snare, "Blizzard": blizzard, "Turret": ownTurret,
	}
)

// lore says what an object does in this game: shots hurt the ogre in some and not in others, for one.
func (s scene) lore(o object) string {
	switch {
	case o == guardianObjects[s.game.Guardian()]:
		return s.game.GuardianLore()
	case o == generator && s.game.ForParty():
		return catalogue[o].does + ", and then leaves food"
	case o == shrine:
		return catalogue[o].does + ", and more each time"
	}
	return catalogue[o].does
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
