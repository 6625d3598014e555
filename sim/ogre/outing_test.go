package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// player is a way of playing that the tables have a row for.
type player struct {
	name   string
	newBot func(sim.Seat, uint64) sim.Bot
}

func perfect() player { return player{"perfect", newExpert} }

func players() []player {
	runner := average
	runner.habit = rushing
	return []player{perfect(), {"average", average.newBot}, {"novice", novice.newBot}, {"runner", runner.newBot}}
}

func mindOf(b sim.Bot) *bot {
	if m, ok := b.(*model); ok {
		return &m.bot
	}
	return &b.(*expert).bot
}

// An outing retries a level that stops it, as people would, but not for ever.
const (
	mostRetries = 8
	stuckTime   = 10 * 60 * second
)

// stay is what happened on one level, over all the tries at it.
type stay struct {
	name                       string
	ticks, deaths, stops, harm int32
	stuck                      int32
	// kept is the ticks for which each seat had nothing to do but wait for the other.
	kept [sim.Seats]int32
	// lowest is the least energy that either character had.
	lowest int32
}

// outing is a game played by bots to its end.
type outing struct {
	game  *Game
	stays []stay
}

func (o outing) won() bool { return o.game.phase == Victorious }

func (o outing) sum(of func(stay) int32) (total int32) {
	for _, s := range o.stays {
		total += of(s)
	}
	return total
}

func (o outing) deaths() int32 { return o.sum(func(s stay) int32 { return s.deaths }) }
func (o outing) score() int32  { return int32(o.game.Status().Score) }
func (o outing) stops() int32  { return o.sum(func(s stay) int32 { return s.stops }) }

// goOut plays a game with a bot in each of so many seats.
func goOut(tb testing.TB, setup sim.Setup, p player, seats int) outing {
	tb.Helper()
	o := outing{game: start(tb, setup)}
	g, bots := o.game, []sim.Bot{p.newBot(0, setup.Seed), p.newBot(1, setup.Seed)}[:seats]
	for !g.Status().Finished {
		if int(g.number-g.first) == len(o.stays) {
			o.stays = append(o.stays, stay{name: g.level.Name, lowest: MaxEnergy})
		}
		s, in := &o.stays[len(o.stays)-1], sim.Inputs{sim.Absent, sim.Absent}
		for seat, b := range bots {
			if in[seat] = b.Next(g, nil); in[seat] == Retry || g.phase == Exploring && g.clock > stuckTime {
				in[seat] = GiveUp
			}
		}
		switch g.phase {
		case Defeated:
			if g.chars[0].State != Dead && g.chars[1].State != Dead {
				s.stuck++
				tb.Logf("%s, seed %d: stuck in %s at %v and %v", p.name, setup.Seed, s.name, g.chars[0].At, g.chars[1].At)
			}
			if s.stops++; s.stops > mostRetries || s.stuck > 1 {
				return o
			}
			in[0] = Retry
		case Exploring:
			s.watch(g, bots)
		}
		s.count(g.Step(in))
	}
	return o
}

func (s *stay) watch(g *Game, bots []sim.Bot) {
	s.ticks++
	s.lowest = min(s.lowest, g.chars[0].Energy, g.chars[1].Energy)
	for seat, b := range bots {
		if mindOf(b).kept && g.chars[g.Steers(sim.Seat(seat))].State != Dead {
			s.kept[seat]++
		}
	}
}

func (s *stay) count(events []sim.Event) {
	for _, e := range events {
		switch e.Kind {
		case Died:
			s.deaths++
		case Hurt:
			s.harm += e.Value
		}
	}
}
