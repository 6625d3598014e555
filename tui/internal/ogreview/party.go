package ogreview

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// partyAdvice is what stays true in a party until somebody does something about it. It
// speaks first to those at this keyboard.
func (s scene) partyAdvice() string {
	for who := range s.game.InPlay().Each {
		if text := s.ownAdvice(who); text != "" && s.local(who) {
			return either(s.Shared(), string(s.Mark(who))+" ", "") + text
		}
	}
	if left, waiting := s.game.Patience(); waiting {
		return fmt.Sprintf("The stairs take everybody down in %d s.", seconds(left))
	}
	for who := range s.game.InPlay().Each {
		if s.ghost(who) {
			return s.player(who) + " is a ghost. The cross on their grave brings them back."
		}
	}
	return ""
}

func (s scene) ownAdvice(who sim.Seat) string {
	c := s.game.Character(who)
	left, waiting := s.game.Patience()
	distance, strayed := s.game.Stray(who)
	join := s.key(who, actFollow)
	switch {
	case c.Rejoining > 0:
		return "Joining the others: stand still..."
	case c.State == ogre.Below:
		return fmt.Sprintf("The rest follow within %d s. A direction key climbs back.", seconds(left))
	case c.State == ogre.Dead && distance > farBehind:
		return "You are a ghost, far from the others. " + join + " takes you to them."
	case c.State == ogre.Dead:
		return "You are a ghost until a friend takes your cross. " + s.key(who, actAbility) + " stuns monsters."
	case waiting && strayed:
		return fmt.Sprintf("The stairs take everybody down in %d s. %s takes you to them now.", seconds(left), join)
	}
	return ""
}

// farBehind is a distance at which the others are off any small screen.
const farBehind = 20

// seconds rounds up, so that a count ends on 1.
func seconds(t sim.Tick) int { return int((t + sim.TicksPerSecond - 1) / sim.TicksPerSecond) }

// rejoin asks for a hero to be taken to the others, or says why there is no need.
func (v *lair) rejoin(s scene, seat sim.Seat) {
	switch _, may := s.game.Stray(seat); {
	case may:
		v.pads[seat].latch = sim.Idle
		s.Press(seat, ogre.Rejoin, maxWaiting)
	case s.game.Friend(seat) == seat:
		v.line.say(s, aside, "There is nobody to join.")
	case s.game.Character(seat).Seized == 0:
		v.line.say(s, aside, "You are with the others already.")
	}
}

// choosers returns the seats at this keyboard that have a hero or a boon to take.
func (s scene) choosers() (seats sim.SeatSet) {
	for seat, local := range s.Local {
		if local && s.game.Choices(sim.Seat(seat)) > 0 {
			seats = seats.With(sim.Seat(seat))
		}
	}
	return seats
}

// partyDemand is demand for a party: what its job is, and how many are at it.
func partyDemand(task ogre.Task) string {
	lone := task.Wanted == 1
	all := fmt.Sprintf(": %d of %d", task.Doing, task.Wanted)
	switch {
	case task.Stage == ogre.Racing:
		return "RUN to the portcullis" + either(lone, "!", all)
	case task.Stage == ogre.Ambushed:
		return "Ambush! Slay them all"
	case task.Switch == tile.Rail:
		return either(lone, "Keep beside the lantern", "All keep beside the lantern"+all)
	case task.Switch == tile.Rune:
		return either(lone, "Stand on the lit rune", "Stand on a lit rune each"+all)
	case task.Lingers && task.Switch == tile.Bell:
		return fmt.Sprintf("%s: all %d bells must ring at once", either(lone, "Shoot and run", "Spread out and shoot"), task.Count)
	case task.Lingers:
		return fmt.Sprintf("%s: all %d plates must glow at once", either(lone, "Run", "Split up and run"), task.Count)
	case task.Switch == tile.Winch && lone:
		return "Stand on a winch, and step off to fight"
	case task.Switch == tile.Winch:
		return fmt.Sprintf("%s, and %s", either(task.Posts > 1, "Two stand on winches", "One stands on a winch"), either(task.Wanted-task.Posts > 1, "two guard", "one guards")) + all
	case task.Switch == tile.Bell:
		return either(lone, "Keep shooting the marked bell", "Keep shooting, a bell each"+all)
	case task.Count == 1:
		return either(lone, "Step on the plate when you are ready", "Gather round, and one steps on the plate"+all)
	case task.Timed:
		return either(lone, "Step on a plate, and then run", "A plate each, and then run"+all)
	}
	return either(lone, "Hold the marked plate", "Stand on a plate each, and hold"+all)
}
