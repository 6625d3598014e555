package wandererview

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// remark is the line under the board.
type remark struct {
	text  string
	style cell.Style
	// screen is the one last started, to tell a restart from a new screen.
	screen int32
}

func (r remark) say(style cell.Style, format string, args ...any) remark {
	r.text, r.style = fmt.Sprintf(format, args...), style
	return r
}

// after returns what there is to say once an event has happened.
func (r remark) after(c *view.Context, e sim.Event) remark {
	switch e.Kind {
	case wanderer.Turned, wanderer.Swapped:
		return remark{screen: int32(gameOf(c).Standing().Screen)}
	case wanderer.Started:
		if e.Value == r.screen && together(c) {
			return remark{}.say(cell.White, "%s started the screen again.", name(c, e.Seat))
		}
		return remark{}
	case wanderer.Undone:
		return r.say(cell.White, "%s took back %s.", name(c, e.Seat), undone(c, e))
	case wanderer.Blocked:
		if s := gameOf(c).Standing(); gameOf(c).Tile(e.At) == wanderer.Exit {
			return r.say(cell.Warning, "The exit is shut: %s to go.", Count(s.Needed-s.Diamonds, "diamond"))
		}
	case wanderer.Caged:
		return r.say(cell.Good, "Caged! The monster has turned into a diamond.")
	case wanderer.Destroyed:
		if e.Value == wanderer.BigMonster {
			return r.say(cell.Good, "Got the big monster!")
		}
	}
	return r
}

// welcomeBack explains a game that opens in the middle of a screen.
func welcomeBack(c *view.Context) (r remark) {
	s := gameOf(c).Standing()
	if _, steers := gameOf(c).Steers(c.Follow); s.Turns == 0 || !steers || !c.Playing() {
		return r
	}
	return r.say(cell.White, "This is where it was left, after %s. To start afresh, press %s.", Count(s.Turns, "turn"), c.Keys.Label(actRestart))
}

func undone(c *view.Context, e sim.Event) string {
	switch whose := sim.Seat(e.Value); {
	case e.Value < 0:
		return "the restart"
	case whose == e.Seat && !together(c):
		return "a turn"
	case isYou(c, whose):
		return "your turn"
	case whose == e.Seat:
		return "their own turn"
	default:
		return name(c, whose) + "'s turn"
	}
}

// message picks the most pressing thing to say.
func (s *scene) message() remark {
	var r remark
	switch {
	case s.standing.Outcome == sim.Lost:
		return r.say(cell.Danger, "%s %s.", s.victim(), s.standing.Death.Cause)
	case s.standing.Outcome == sim.Won || !s.animation.settled() && s.game.Standing().Outcome == sim.Lost:
		return r
	case s.obstacle.kind != 0 && s.animation.settled():
		return r.say(cell.Danger, "%s", s.sayObstacle())
	case len(s.leadsOn()) > 0:
		return r.say(cell.Good, "Next: %s", s.spellOut(s.leadsOn()))
	case s.remark.text != "":
		return s.remark
	}
	for seat := range sim.Seat(wanderer.Seats) {
		if _, steers := s.game.Steers(seat); !steers && together(s.c) {
			return s.sidelined(seat)
		}
	}
	switch untouched := s.standing.Turns == 0; {
	case untouched && s.standing.ForTwo && s.game.CanSwap() && s.c.Playing():
		return r.say(cell.White, "A screen for two, and you steer both: %s swaps.", s.c.Keys.Label(actSwap))
	case untouched && s.standing.ForTwo:
		return r.say(cell.White, "A screen for two: both must leave by the exit.")
	case untouched && s.standing.Wanderers > 1:
		return r.say(cell.White, "The first one out wins it for both.")
	case s.exitOpen() && s.standing.Needed > 0:
		return r.say(cell.Good, "That's every diamond. The exit is open!")
	}
	return r
}

// sidelined says why a player who is here has no wanderer to steer.
func (s *scene) sidelined(seat sim.Seat) (r remark) {
	who, other := name(s.c, seat), s.c.Names[wanderer.Other(seat)]
	switch {
	case s.standing.Wanderers == 1:
		return r.say(cell.Warning, "%s will join in on the next screen, or after a restart.", who)
	case s.standing.ForTwo && isYou(s.c, wanderer.Other(seat)):
		return r.say(cell.Good, "%s got out. Now you!", who)
	case s.standing.ForTwo:
		return r.say(cell.Good, "%s got out. Now for %s!", who, other)
	default:
		return r.say(cell.Warning, "%s will come in as soon as the start is clear.", who)
	}
}

func (s *scene) victim() string {
	death := s.standing.Death
	seat, steered := seatOf(s.game, death.Who)
	switch {
	case death.Cause == wanderer.ByMoveLimit && together(s.c) && s.c.Playing():
		return "You both"
	case steered:
		return name(s.c, seat)
	default:
		return "The other wanderer"
	}
}

func together(c *view.Context) bool { return c.Names[0] != "" && c.Names[1] != "" }

func isYou(c *view.Context, seat sim.Seat) bool { return c.Local[seat] && !c.Shared() }

// name begins a sentence about a seat's player, who may have left.
func name(c *view.Context, seat sim.Seat) string {
	switch {
	case isYou(c, seat):
		return "You"
	case c.Names[seat] == "":
		return fmt.Sprintf("Player %d", seat+1)
	default:
		return c.Names[seat]
	}
}

// Count words a number of things: "1 turn", "2 turns".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
