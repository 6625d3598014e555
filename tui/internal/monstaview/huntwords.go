package monstaview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// react starts the words and sights for an event that this screen may learn of.
func (v *huntView) react(c *view.Context, e sim.Event) {
	v.shouts = slices.DeleteFunc(v.shouts, func(s shout) bool { return s.until <= c.Now })
	tell := func(at sim.Point, word string, style cell.Style, format string, names ...any) {
		v.shouts = append(v.shouts, shout{lasting(c.Now, shoutTime), at, span{word, style | cell.Reverse}})
		v.say(c, line{{word + " ", style}, {fmt.Sprintf(format, names...), cell.White}})
	}
	who, whom, hunter := subject(c, e.Seat, "You"), subject(c, e.Seat, "you"), sim.Seat(e.Value)
	switch e.Kind {
	case monsta.NewMaze:
		v.flash, v.effects, v.shouts = flash{}, effects{}, nil
		c.Bell()
	case monsta.Caught:
		if tell(e.At, "SCHLOORP!", cell.Danger, "%s got %s, who hunts now.", subject(c, hunter, "You"), whom); c.Local[e.Seat] {
			v.flash.line[1].text = subject(c, hunter, "You") + " got you. Now go and get your friends."
		}
		c.Bell()
	case monsta.Clubbed:
		tell(e.From, "WHACK!", cell.Good, "%s clubbed %s across the maze.", who, subject(c, hunter, "you"))
		v.effects.point(c, e.At, monstaStyle)
		c.Bell()
	case monsta.BlownUp:
		tell(e.At, "BOOM!", cell.Danger, "%s got blown to bits, and the bits join the hunt.", who)
	case monsta.Blasted:
		tell(e.From, "BOOM!", cell.Warning, "%s found the bomb.", who)
		v.effects.point(c, e.At, monstaStyle)
	case monsta.Scorched:
		tell(e.From, "SIZZLE!", cell.Warning, "%s lingered too near the target.", who)
		v.effects.point(c, e.At, monstaStyle)
	case monsta.Sneezed:
		tell(e.At, "ACHOO!", cell.Warning, "%s kept still too long, and he heard that.", who)
	case monsta.GotAway:
		tell(e.At, "OUT!", cell.Good, "%s escaped, for %d points.", who, monsta.EscapePoints)
	case monsta.Exploded:
		v.effects.start(c, v.game, e)
		c.Bell()
	case monsta.Ended:
		v.effects.banner = lasting(c.Now+shoutTime/2, bannerTime)
	case monsta.DroppedIn:
		v.effects.start(c, v.game, e)
		v.say(c, line{{fmt.Sprintf("%s came in as %c.", who, playerGlyphs[e.Seat]), cell.Good}})
	case monsta.Began:
	case monsta.PickedUp:
		if c.Local[e.Seat] {
			v.announce(c, e)
		}
	default:
		v.effects.start(c, v.game, e)
		v.announce(c, e)
	}
}

// drawCard shows who is who while a round waits to start, and how it went when it is over.
func (v *huntView) drawCard(c *view.Context, b canvas) {
	round, me := v.game.Round(), v.game.Player(c.Follow).At
	white := func(text string) line { return line{{text, cell.White}} }
	switch {
	case round.Number == 0 || v.side == noSide:
	case v.game.Phase().Ended():
		if word, style := v.verdict(); v.effects.banner.current(c, b.Grid) {
			b.drawBanner(me, word, style, v.summary(c))
		}
	case round.Elapsed >= monsta.ReadyTicks:
	case v.side == hunters:
		pointer{at: me, style: cell.Danger}.draw(b)
		b.drawBanner(me, "HUNT", cell.Danger, line{{"You are the MONSTA.", cell.Danger}, {" You walk through walls.", cell.White}},
			white("You can't see them from afar, so follow the noises."))
	case v.side == runners:
		pointer{at: me, style: c.Style(c.Follow)}.draw(b)
		b.drawBanner(me, "RUN", cell.Good, white(fmt.Sprintf("%s is the MONSTA. You are %c: get to the *.", subject(c, round.Him, "You"), playerGlyphs[c.Follow])),
			white("The walls are hidden, and he hears every bump."))
	default:
		b.drawBanner(me, "HUNT", cell.Heading, white(subject(c, round.Him, "You")+" is the MONSTA."),
			white("Players get your chat and pings after the round."))
	}
}

func (v *huntView) verdict() (string, cell.Style) {
	switch g := v.game; {
	case g.Phase() == monsta.MatchOver:
		return "VICTORY", cell.Heading
	case g.Who(monsta.Escaped) != 0:
		return "ESCAPE", cell.Good
	case g.Who(monsta.Free) == 0 && g.Who(monsta.Hunting).Count() > 1:
		return "SCHLOORP", cell.Danger
	}
	return "TIME UP", cell.Warning
}

// summary says how a round went, or who has won the match.
func (v *huntView) summary(c *view.Context) line {
	g, text := v.game, ""
	names := func(seats sim.SeatSet) string {
		text := listed(seats, func(seat sim.Seat) string { return subject(c, seat, "you") })
		if rest, first := strings.CutPrefix(text, "you"); first && c.Local[seats.First()] {
			return "You" + rest
		}
		return text
	}
	leaders, out, in := g.Contest().Leaders, g.Who(monsta.Escaped), g.Who(monsta.Free)
	switch over := g.Phase() == monsta.MatchOver; {
	case over && leaders == 0:
		text = "Nobody scored."
	case over && leaders.Count() > 1:
		text = fmt.Sprintf("%s tied on %d.", names(leaders), g.Status().Score)
	case over:
		text = fmt.Sprintf("%s won the match, with %s.", names(leaders), cell.Plural(g.Status().Score, "point"))
	case out != 0:
		text = names(out) + " got away."
	case g.Who(monsta.Hunting) == 0:
		text = "The MONSTA has gone home."
	case in != 0:
		text = names(in) + " never found the way."
	case g.Who(monsta.Hunting).Count() > 1:
		text = "Nobody got away."
	default:
		text = "There is nobody left to hunt."
	}
	return line{{text, cell.White}}
}

// awards names the round's noisiest runner and its unluckiest hunter.
func (v *huntView) awards(c *view.Context) (l line) {
	award := func(title, unit string, count func(monsta.Part) int) {
		best := sim.Seat(0)
		for seat := range sim.Seat(monsta.Seats) {
			if count(v.game.Part(seat)) > count(v.game.Part(best)) {
				best = seat
			}
		}
		if n := count(v.game.Part(best)); n > 0 {
			l = l.withAny(line{{" " + title + ": ", cell.Hint}, {subject(c, best, "you"), c.Style(best)}, {", " + cell.Plural(n, unit) + " ", cell.Silver}})
		}
	}
	award("Noisiest", "bump", func(p monsta.Part) int { return p.Bumps })
	award("Sorest", "bruise", func(p monsta.Part) int { return p.Mishaps })
	return l
}

// lines returns the two under the board: what has happened, and what to do.
func (v *huntView) lines(c *view.Context, g *cell.Grid) (first, second line) {
	round, phase := v.game.Round(), v.game.Phase()
	switch {
	case phase != monsta.Running && v.game.Seated().Count() == 1:
		if round.Number > 0 {
			first = v.summary(c)
		}
		return first, line{{"The Hunt needs two. Wait for a friend, or seat the computer: Esc, w, c.", cell.Warning}}
	case round.Number == 0:
		return nil, nil
	case phase == monsta.MatchOver && c.Playing():
		return v.summary(c).withAny(tip(c.Keys.Label(againAction), "rematch"), tip(c.QuitKey, "quit")), v.awards(c)
	case phase.Ended():
		return v.summary(c), v.awards(c)
	case v.side == noSide:
		return line{{"Taking your seat.", cell.Hint}}, nil
	case round.Elapsed < monsta.ReadyTicks:
		first = line{{fmt.Sprint("Starting in ", secondsUp(monsta.ReadyTicks-round.Elapsed)), cell.Heading}}
	case v.flash.current(c, g):
		first = v.flash.line
	}
	return first, v.advice(c)
}

// advice is what a player most needs to know just now.
func (v *huntView) advice(c *view.Context) line {
	me, part := v.game.Player(c.Follow), v.game.Part(c.Follow)
	early := v.game.Round().Elapsed < monsta.ReadyTicks+8*sim.TicksPerSecond
	switch {
	case !c.Playing():
		return nil
	case me.State == monsta.Escaped:
		return line{{"You are safe. Now shout directions at the others.", cell.Good}}
	case me.State == monsta.Hunting && part.Dazed > 0:
		return line{{fmt.Sprint("Back on your feet in ", secondsUp(part.Dazed)), cell.Warning}}
	case me.State == monsta.Hunting && v.game.InGlow(me.At):
		return line{{"The target burns! Get out of its glow.", cell.Danger}}
	case me.State == monsta.Hunting && (early || part.Heading == sim.Idle):
		return line{{"A direction key sets you walking.", cell.Silver}}.withAny(tip(c.Keys.Label(bombAction), "stops"), tip(c.HelpKey, "help"))
	case me.State == monsta.Hunting:
		return nil
	case v.game.InSight(me.At):
		return line{{" HE CAN SEE YOU ", cell.Danger | cell.Reverse}}
	case part.Tickle:
		return line{{"Ah... aah... Move, or you will sneeze.", cell.Warning}}
	case early:
		return moveTips(c)
	}
	return nil
}

// scores reads "O Ann 6   ◆ Bob 3+2", with a * for one who has escaped.
func (v *huntView) scores(c *view.Context) (l line) {
	const nameRoom = 10
	for seat := range v.game.Seated().Each {
		mark, part := look{playerGlyphs[seat], c.Style(seat)}, v.game.Part(seat)
		switch v.game.Player(seat).State {
		case monsta.Hunting:
			mark = v.hunterLook(seat)
		case monsta.Escaped:
			mark = look{looks[monsta.Target].glyph, cell.Good}
		}
		name, gained := c.Style(seat).Ink(), "  "
		if c.Local[seat] {
			name |= cell.Underline
		}
		if part.Gained > 0 {
			gained = fmt.Sprint("+", part.Gained)
		}
		if l != nil {
			l = append(l, span{" ", cell.Plain})
		}
		l = append(l, span{string(mark.glyph), mark.style}, span{" ", cell.Plain}, span{cell.Clip(c.Names[seat], nameRoom), name},
			span{fmt.Sprint(" ", part.Points-part.Gained), cell.White | cell.Bold}, span{gained, cell.Good})
	}
	return l
}

// status reads "Round 2 of 8  1:43", and then for those who may know, what lies about and is carried.
func (v *huntView) status(c *view.Context, ahead *monsta.Game, width int) line {
	const hurry = 20 * sim.TicksPerSecond
	round, free := v.game.Round(), v.game.Who(monsta.Free)
	if round.Number == 0 {
		return nil
	}
	l, left := line{{fmt.Sprintf("Round %d of %d  ", round.Number, round.Of), cell.Plain}}, monsta.RoundTicks-max(round.Elapsed, monsta.ReadyTicks)
	timer := span{(secondsUp(left) * sim.TicksPerSecond).Clock(), cell.White | cell.Bold}
	if left <= hurry {
		timer.style = cell.Danger | cell.Reverse
	}
	switch {
	case v.game.Phase() == monsta.RoundOver && v.game.Seated().Count() > 1:
		return append(l, span{fmt.Sprint("The next starts in ", max(secondsUp(round.Rest), 1)), cell.Silver})
	case v.game.Phase().Ended():
		return l
	case v.side == runners || v.side == bothSides:
		return withPockets(c, ahead, free, width, append(l, timer), line{timer})
	}
	return append(l, timer, span{"  " + cell.Plural(free.Count(), "runner") + " left", cell.Plain})
}
