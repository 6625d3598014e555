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
	objects
)

// catalogue words each object once, for both the legend and its first sighting.
var catalogue = [objects]struct{ name, does string }{
	wall:         {"Wall", "blocks the way"},
	trapDoor:     {"Trap door", "the way out, and both of you must take it"},
	door:         {"Door", "needs its own key, and blinks as o] once you have it"},
	key:          {"Key", "opens one door, for either of you"},
	food:         {"Food", "restores energy"},
	gem:          {"Gem", "adds to your score"},
	potion:       {"Potion", "may give energy, or may take some"},
	cross:        {"Cross", "brings a dead partner back, now or later"},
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
	if o == theOgre {
		all = append(all, ogreLook)
	}
	return all
}

// noun returns the object's name for the middle of a sentence.
func (o object) noun() string { return strings.ToLower(catalogue[o].name) }

// objectOf returns the object whose tile an event carries as its Value.
func objectOf(e sim.Event) object { return tileLooks[tile.Tile(e.Value)].object }
