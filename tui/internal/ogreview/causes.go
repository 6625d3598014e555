package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// killers finish the sentence "... was killed by".
var killers = map[ogre.Cause]string{
	ogre.ByRat:        "a rat",
	ogre.ByTroll:      "a troll",
	ogre.BySpitter:    "a spitter",
	ogre.ByWraith:     "a wraith",
	ogre.ByTurret:     "a turret",
	ogre.ByMovingWall: "a moving wall",
	ogre.ByTrampling:  "the ogre's feet",
	ogre.ByCharge:     "the ogre's charge",
	ogre.ByStomp:      "the ogre's stomp",
	ogre.ByRock:       "the ogre's rock",
}

// death says how a character died, with no full stop.
func (s scene) death(who sim.Seat) string {
	name := s.name(who)
	return name + either(name == "You", " were", " was") + " killed by " + killers[s.game.Character(who).LastBlow]
}
