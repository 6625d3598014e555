package ogreview

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// scene is one frame of the game, and who is looking at it. A sim.Seat called
// "who" is a character, which either seat may be steering.
type scene struct {
	*view.Context
	game *ogre.Game
}

func sceneOf(c *view.Context) scene { return scene{c, c.Game.(*ogre.Game)} }

// own returns the character that this screen is mainly about.
func (s scene) own() sim.Seat {
	switch {
	case s.game.ForParty() && !s.game.Seated(s.Follow) && s.seated() != 0:
		return s.seated().First()
	case s.game.Alone() && s.Names[s.Follow] == "":
		return s.game.Steers(ogre.Other(s.Follow))
	}
	return s.game.Steers(s.Follow)
}

// seated returns the characters who have a place on the screen: in a party those with a
// player, and otherwise both.
func (s scene) seated() (all sim.SeatSet) {
	for who := range sim.AllSeats.Each {
		if s.game.InPlay().Has(who) || s.game.Seated(who) {
			all = all.With(who)
		}
	}
	return all
}

// others returns the characters in play, less one.
func (s scene) others(who sim.Seat) sim.SeatSet { return s.game.InPlay() &^ sim.SeatSet(0).With(who) }

// sharers returns the seats of the two at this keyboard: the one with the first keys, and the second.
func (s scene) sharers() (first, second sim.Seat) { return s.SeatOf(keys.First), s.SeatOf(keys.Second) }

// single reports whether one player has one hero, and no company.
func (s scene) single() bool { return s.game.ForParty() && s.seated().Count() == 1 }

// walks reports whether a character can be steered about: alive, or a ghost.
func (s scene) walks(who sim.Seat) bool { return s.alive(who) || s.ghost(who) }

func (s scene) ghost(who sim.Seat) bool {
	c := s.game.Character(who)
	return s.game.IsGhost(&c)
}

// idle is true of the character that a lone player is not steering.
func (s scene) idle(who sim.Seat) bool { return s.game.Alone() && who != s.own() }

// local is true of a character that this keyboard steers.
func (s scene) local(who sim.Seat) bool { return s.Local[s.game.Steers(who)] }

func (s scene) alive(who sim.Seat) bool { return s.game.Character(who).State == ogre.Alive }

// name returns what to call a character at the start of a sentence.
func (s scene) name(who sim.Seat) string {
	switch {
	case s.local(who) && !s.Shared():
		return "You"
	case s.idle(who) && s.Playing():
		return "Your partner"
	}
	return s.player(who)
}

// nameIs returns "You are", or the like.
func (s scene) nameIs(who sim.Seat) string {
	name := s.name(who)
	return name + either(s.local(who) && !s.Shared(), " are", " is")
}

// whose returns "your", or the like, for the middle of a sentence.
func (s scene) whose(who sim.Seat) string {
	switch {
	case s.local(who) && !s.Shared():
		return "your"
	case s.idle(who):
		return "the other's"
	}
	return s.player(who) + "'s"
}

// player returns the name of whoever steers a character.
func (s scene) player(who sim.Seat) string {
	const longest = 12
	return cell.Clip(cmp.Or(s.Names[s.game.Steers(who)], either(s.game.ForParty(), s.game.Character(who).Hero.String(), ""), "Partner"), longest)
}

// key returns the name of a seat's key for an action.
func (s scene) key(seat sim.Seat, action string) string {
	bound := s.Keys.Of(action, s.Layout(seat)).Keys
	if len(bound) == 0 {
		return "(no key)"
	}
	return bound[0].Label()
}

// walkKeys names a seat's four direction keys together.
func (s scene) walkKeys(seat sim.Seat) string {
	names := []string{s.key(seat, actUp), s.key(seat, actLeft), s.key(seat, actDown), s.key(seat, actRight)}
	switch joined := strings.Join(names, ""); {
	case joined == "UpLeftDownRight":
		return "Arrows"
	case cell.Width(joined) == len(names):
		return joined
	}
	return strings.Join(names, "/")
}

// beat counts periods of time, for what pulses. It stands still on a slow line.
func (s scene) beat(period time.Duration) int {
	if s.Slow {
		return 0
	}
	const wrap = 1 << 20 // So that it fits an int of any size.
	return int(s.Now / period % wrap)
}

// swordBearer returns whoever has the sword, if anybody has.
func (s scene) swordBearer() (who sim.Seat, ok bool) {
	for who := range s.game.InPlay().Each {
		if s.game.Character(who).HasSword {
			return who, true
		}
	}
	return 0, false
}

func (s scene) swordDrawn() bool {
	_, drawn := s.swordBearer()
	return drawn
}

// counted words a number of things.
func counted(n int, one, many string) string {
	switch n {
	case 0:
		return "no " + many
	case 1:
		return "one " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func clamp(n, least, most int) int { return max(min(n, most), least) }

func abs(n int) int { return max(n, -n) }

// shorten fits a name to a width, and keeps a number at its end, which may be all that tells it from another.
func shorten(name string, width int) string {
	if i := strings.LastIndexByte(name, ' '); cell.Width(name) > width && i > 0 && i == len(name)-2 {
		return cell.Clip(name[:i], width-1) + name[i+1:]
	}
	return cell.Clip(name, width)
}
