package ogreview

import "github.com/schloorp/schloorp/sim"

// death says how a character died, with no full stop.
func (s scene) death(who sim.Seat) string {
	name := s.name(who)
	return name + either(name == "You", " were", " was") + " killed by " + s.game.Blame(s.game.Character(who).LastBlow)
}

// swordNews reminds a survivor that the sword is theirs, as the dead hand it on.
func (s scene) swordNews() string {
	who, drawn := s.swordBearer()
	if !drawn || !s.alive(who) {
		return ""
	}
	name := s.name(who)
	return " " + name + either(name == "You", " have", " has") + " the sword."
}
