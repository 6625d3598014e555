package ogreview

import "github.com/schloorp/schloorp/sim"

// death says how a character died, with no full stop.
func (s scene) death(who sim.Seat) string {
	name := s.name(who)
	return name + either(name == "You", " were", " was") + " killed by " + s.game.Blame(s.game.Character(who).LastBlow)
}

// swordBearer reminds a survivor that the sword is theirs, as the dead hand it on.
func (s scene) swordBearer(who sim.Seat) string {
	if !s.alive(who) || !s.game.Character(who).HasSword {
		return ""
	}
	name := s.name(who)
	return " " + name + either(name == "You", " have", " has") + " the sword."
}
