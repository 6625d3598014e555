package monstaview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

const (
	flashTime = 4 * time.Second
	// nameWidth keeps a message with two names within a row.
	nameWidth = 12
)

// flash is a message about something that has just happened.
type flash struct {
	interval
	line line
}

// subject returns a player's name, or the pronoun for the only one at this keyboard.
func subject(c *view.Context, seat sim.Seat, you string) string {
	if c.Local[seat] && !c.Shared() {
		return you
	}
	return cell.Clip(cmp.Or(c.Names[seat], string(playerGlyphs[seat])), nameWidth)
}

// oneOf names the only one of some seats, and otherwise says several.
func oneOf(c *view.Context, seats sim.SeatSet, several string) string {
	if seats.Count() != 1 {
		return several
	}
	return subject(c, seats.First(), "you")
}

// listed reads "Ann, Bob and you".
func listed(seats sim.SeatSet, name func(sim.Seat) string) string {
	var names []string
	for seat := range seats.Each {
		names = append(names, name(seat))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

func without(seats sim.SeatSet, seat sim.Seat) sim.SeatSet { return seats &^ sim.SeatSet(0).With(seat) }

// greeter returns a seat at this keyboard other than a newcomer's, if there is one.
func greeter(c *view.Context, newcomer sim.Seat) sim.Seat {
	for seat := range without(sim.AllSeats, newcomer).Each {
		if c.Local[seat] {
			return seat
		}
	}
	return c.Follow
}

func tip(key, does string) line { return line{{"  " + key, cell.KeyName}, {" " + does, cell.Silver}} }

func (v *mazeView) say(c *view.Context, l line) { v.flash = flash{lasting(c.Now, flashTime), l} }

// announce words an event, for a newcomer who has read no rules.
func (v *mazeView) announce(c *view.Context, e sim.Event) {
	say := func(style cell.Style, text string, more ...span) {
		v.say(c, append(line{{text, style}}, more...))
	}
	who, mine := subject(c, e.Seat, "You"), c.Local[e.Seat]
	switch e.Kind {
	case monsta.Began:
		v.greet(c)
	case monsta.DroppedIn:
		if mine && !c.Shared() {
			v.greet(c)
		} else {
			v.say(c, line{{fmt.Sprintf("%s drops in as %c.", who, playerGlyphs[e.Seat]), cell.Good}}.withAny(giveTips(c, greeter(c, e.Seat))...))
		}
	case monsta.Gave:
		thing, taker := monsta.Gift(e)
		say(cell.Good, fmt.Sprintf("%s handed %s a %s.", who, subject(c, taker, "you"), itemNames[thing]))
	case monsta.NothingToGive:
		if mine {
			say(cell.Warning, "No "+itemNames[e.Value]+" to hand over.")
		}
	case monsta.OutOfReach:
		if mine {
			say(cell.Warning, "Get within a move of "+oneOf(c, without(v.game.InMaze()&^v.game.Who(monsta.Hunting), e.Seat), "a friend")+" to hand that over.")
		}
	case monsta.Randomized:
		say(looks[monsta.Randomizer].style, who+" hit a randomizer!")
	case monsta.PickedUp:
		if monsta.Thing(e.Value) == monsta.Club {
			say(cell.White, who+" found a club. It will beat the MONSTA off, once.")
			if tips := giveTips(c, e.Seat); tips != nil && together(v.game) && v.game.Knows(monsta.GiveClub) {
				v.say(c, line{{who + " found a club: it beats him off once.", cell.White}}.withAny(tips[0]))
			}
		} else if mine {
			key := c.Keys.Of(bombAction, c.Layout(e.Seat)).Keys
			say(cell.White, who+" found a bomb.", tip(firstLabel(key), "drops it in his path; then run.")...)
		}
	case monsta.Dropped:
		say(cell.Warning, who+" dropped a bomb. Get three moves away, and keep off it!")
	case monsta.NoBomb:
		if mine {
			say(cell.Warning, "No bomb to drop. Land on a # to pick one up.")
		}
	case monsta.NoRoom:
		if mine {
			say(cell.Warning, "There is no room for a bomb here.")
		}
	case monsta.Exploded:
		say(cell.Danger, "BOOM! Now the MONSTA is angry.")
		c.Bell()
	case monsta.Clubbed:
		say(cell.Good, "WHACK! "+who+" beat the MONSTA away, and the club is spent.")
		c.Bell()
	case monsta.Freed:
		if v.game.InMaze().Count() > 2 {
			say(cell.Good, "Everybody is free again!")
		} else {
			say(cell.Good, who+" got out!")
		}
	case monsta.Caught:
		v.flash = flash{}
		c.Bell()
	}
}

var itemNames = [...]string{monsta.Club: "club", monsta.Bomb: "bomb"}

// greet says the first things to know, to whoever has just come to a maze.
func (v *mazeView) greet(c *view.Context) {
	advice := line{{"Bump into walls to find them.", cell.White}}
	if v.game.Wraps() {
		advice[0].text = "Hidden walls; the edges wrap."
	}
	switch a, _ := v.game.Attempt(); {
	case !c.Playing():
		advice[0].text = "To see more:"
		v.say(c, advice.withAny(tip(c.Keys.Label(peekAction), "the hidden walls"), tip(c.Keys.Label(trailAction), "the trail")))
	case a.Retries > 0 && a.Best > 0:
		v.say(c, line{{"The same maze, for practice. The time to beat is " + clock(a.Best) + ".", cell.White}})
	case a.Retries > 0:
		v.say(c, line{{"The same maze, for practice: it is not for the high scores.", cell.White}})
	default:
		v.say(c, append(advice, moveTips(c)...))
	}
	v.flash.until += flashTime
}

// giveTips names a local seat's keys for handing over, the club's first.
func giveTips(c *view.Context, seat sim.Seat) []line {
	if !c.Local[seat] {
		return nil
	}
	key := func(action string) string { return firstLabel(c.Keys.Of(action, c.Layout(seat)).Keys) }
	return []line{tip(key(giveClubAction), "hands over a club"), tip(key(giveBombAction), "a bomb")}
}

// moveTips names the live keys for moving, in the order up, left, down, right.
func moveTips(c *view.Context) line {
	var l line
	for seat := range sim.Seat(monsta.Seats) {
		if !c.Local[seat] {
			continue
		}
		labels, arrows := "", true
		for _, action := range [...]string{"up", "left", "down", "right"} {
			binding := c.Keys.Of(action, c.Layout(seat))
			labels += " " + firstLabel(binding.Keys)
			arrows = arrows && hasKey(binding, action)
		}
		if labels = labels[1:]; arrows && c.Shared() {
			labels = "Arrows"
		} else if arrows {
			labels = "Arrows or " + labels
		}
		does := "move"
		if slices.ContainsFunc(slices.Concat(c.Names[:seat], c.Names[seat+1:]), func(n string) bool { return n != "" }) {
			does += " " + string(playerGlyphs[seat])
		}
		l = append(l, tip(labels, does)...)
	}
	return append(l, tip(c.HelpKey, "help")...)
}

// message returns the one line that matters most until the maze ends, if any.
func (v *mazeView) message(c *view.Context, g *cell.Grid) line {
	switch {
	case v.game.Phase() == monsta.Asking:
		return v.prompt.message()
	case c.Local[c.Follow] && waiting(v.game.Player(c.Follow)):
		return line{{"This maze began without you. You come in at the next one.", cell.Warning}}
	case v.flash.current(c, g):
		return v.flash.line
	}
	for seat := range (v.game.Seated() & v.game.Who(monsta.Out)).Each {
		return line{{subject(c, seat, "You") + " will come in at the next maze.", cell.Hint}}
	}
	if held := v.game.Who(monsta.Captive); held != 0 {
		return v.rescueMessage(c, held.First())
	}
	return v.arrivalMessage(c)
}

func waiting(p monsta.Player) bool { return p.Seated && p.State == monsta.Out }

// rescueMessage says what is to be done about a captive, and any who are stuck.
func (v *mazeView) rescueMessage(c *view.Context, captive sim.Seat) line {
	m, stuck := v.game.Monsta(), v.game.Who(monsta.Stuck)
	rescuer := oneOf(c, v.game.Who(monsta.Free), "a friend")
	advice := fmt.Sprintf(" Club him or bomb him to free %s.", subject(c, captive, "you"))
	switch {
	case c.Local[captive] && !c.Shared():
		advice = fmt.Sprintf(" Steer every third step while %s frees you.", rescuer)
	case c.Local[c.Follow] && stuck.Has(c.Follow) && !c.Shared():
		advice = fmt.Sprintf(" You are stuck in slime until %s clubs him.", rescuer)
	case stuck != 0:
		glyphs := listed(stuck.With(captive), func(seat sim.Seat) string { return string(playerGlyphs[seat]) })
		advice = fmt.Sprintf(" Club him or bomb him to free %s.", glyphs)
	}
	return line{
		{"SCHLOORP!", cell.Danger}, {advice, cell.White},
		{" " + string(steerGlyphs[m.Steer]), c.Style(captive)}, {fmt.Sprintf(" %2d s", secondsUp(m.Captivity)), cell.Warning},
	}
}

func secondsUp(t sim.Tick) sim.Tick { return (t + sim.TicksPerSecond - 1) / sim.TicksPerSecond }

// arrivalMessage says whom those on the target are waiting for.
func (v *mazeView) arrivalMessage(c *view.Context) line {
	var home sim.SeatSet
	free := v.game.Who(monsta.Free)
	for seat := range free.Each {
		if v.game.Square(v.game.Player(seat).At).Thing == monsta.Target {
			home = home.With(seat)
		}
	}
	if home == 0 || home == free {
		return nil
	}
	arrived := fmt.Sprint(home.Count(), " have")
	if home.Count() == 1 {
		arrived = subject(c, home.First(), "You")
	}
	return line{{fmt.Sprintf("%s made it. Victory needs %s on the target too.", arrived, oneOf(c, free&^home, "the rest")), cell.Good}}
}

var steerGlyphs = [...]rune{sim.Idle: ' ', monsta.Up: '↑', monsta.Right: '→', monsta.Down: '↓', monsta.Left: '←'}
