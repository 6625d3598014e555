package ogre

import "github.com/schloorp/schloorp/sim"

// The kinds of event. Seat is the character concerned, whoever steers it, and
// At is where it happened. From and Value mean something only where stated.
const (
	// LevelBegan follows a descent or a retry. Value is the level's number.
	LevelBegan sim.EventKind = iota + 1
	LevelCleared
	LevelLost
	GameWon

	Fired
	// Hurt has the energy lost as its Value, and the cause at From.
	Hurt
	// Died has the Cause as its Value.
	Died
	// CrossAppeared puts a cross within reach of the survivor, Seat.
	CrossAppeared
	// Revived has the character who brought it about as its Value.
	Revived
	// Swapped means that a lone player now steers Seat.
	Swapped

	// PickedUp has the item's tile as its Value. A potion gives Drank instead.
	// Seat is who gains by it, which for an upgrade may be the taker's partner.
	PickedUp
	// Drank has the change in energy as its Value.
	Drank
	// Snatched has the tile of what was taken as its Value, and the hands at From.
	Snatched

	DoorOpened
	// Barred is a bump against the door, gate, slide or stuck boulder whose
	// tile is the Value.
	Barred
	// Halted is a latched walk stopping at, or short of, the tile that is the Value.
	Halted
	// GatesTurned has the changer's tile as its Value.
	GatesTurned
	// Pushed is a boulder going from From to At.
	Pushed
	// Transported is a jump from From to At.
	Transported
	Descended
	Climbed

	// Struck is a shot harming a monster, block or generator that survives it.
	Struck
	// Slain has the MonsterKind as its Value.
	Slain
	// Destroyed has the tile of the block or generator as its Value.
	Destroyed
	// Spawned has the MonsterKind as its Value, and its maker at From.
	Spawned

	// OgreRoared is the warning of an attack on Seat. Value is the Action.
	OgreRoared
	// OgreCrashed is a stomp landing or a charge ending.
	OgreCrashed
	// OgreTaunted is the ogre turning on Seat, who shot him.
	OgreTaunted
	// OgreUnhurt is a shot bouncing off him.
	OgreUnhurt
	// OgreParried is a sword stroke that he saw coming.
	OgreParried
	// OgreWounded has the health that he lost as its Value.
	OgreWounded
	OgreSlain

	// Pinged has the Call as its Value.
	Pinged
	// RetryAsked waits for the other player to ask as well.
	RetryAsked
	// DuelBegan is the moment that a retry will go back to.
	DuelBegan
)

func (g *Game) emit(kind sim.EventKind, who sim.Seat, at sim.Point, value int32) {
	g.emitFrom(kind, who, at, at, value)
}

func (g *Game) emitFrom(kind sim.EventKind, who sim.Seat, at, from sim.Point, value int32) {
	g.events = append(g.events, sim.Event{Kind: kind, Seat: who, At: at, From: from, Value: value})
}

// The events of the Deeps and of level format 2.
const (
	// Chose has the index of the offer as its Value.
	Chose sim.EventKind = 128 + iota
	// AbilityUsed lands on At, from a hero who stood on From. Value is the Hero.
	AbilityUsed
	// Combined is double harm to a monster that the partner has stunned.
	Combined
	// Healed has the energy gained as its Value.
	Healed
	// Stung is a familiar striking from From, or with a Value of 1 lightning.
	Stung
	// Deflected is a shot stopped by a shield, or turned back.
	Deflected
	// Exploded has the ZoneKind as its Value, and the radius as From.X.
	Exploded
	// Lobbed is a blast on its way from From.
	Lobbed
	// Caught and Freed have the strangler at From.
	Caught
	Freed
	// Mended has the mender at From.
	Mended
	// Switched is a switch, whose tile is the Value, being worked or lighting up.
	Switched
	// WaveCame has the wave's number as its Value.
	WaveCame
	// PortcullisMoved has its new tile as its Value.
	PortcullisMoved
	// Arrived and Departed are a party's hero coming into play in mid-floor, and leaving it.
	Arrived
	Departed
	// Wailed is a ghost's ability, with its reach as the Value.
	Wailed
	// Bought is a purchase at a shrine. See BoughtIn.
	Bought
	// Cannonade is the Gunner's great shot, from From to At.
	Cannonade
	// Forked begins the vote where the stairs fork.
	Forked
)
