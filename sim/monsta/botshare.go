package monsta

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// The bot is quicker than a person, and a maze has one road, so it comes first to
// most of what lies there. Beside a person it therefore shares: it goes out of its
// way only for a club that it lacks, and brings back what is more than its half. The
// odd one is the person's, unless they gave it to the bot.

// newPartner makes the bot that plays beside a person. Until it is told, it takes
// everybody else for one.
func newPartner(seat sim.Seat, seed uint64) sim.Bot {
	b := botAt(seat, seed, pressTicks)
	b.Beside(sim.AllSeats)
	return b
}

// Beside implements sim.Companion.
func (b *bot) Beside(people sim.SeatSet) { b.people = people &^ sim.SeatSet(0).With(b.seat) }

// ledger tells the clubs that the bot was given from those that it found.
type ledger struct{ mine, theirs, given int32 }

func (l *ledger) update(g *Game, own sim.Seat, people sim.SeatSet) {
	mine, theirs := g.players[own].clubs, int32(0)
	for seat := range people.Each {
		theirs += g.players[seat].clubs
	}
	if mine > l.mine && theirs < l.theirs {
		l.given++
	}
	*l = ledger{mine: mine, theirs: theirs, given: min(l.given, mine)}
}

// due reports whether a club is due to a person.
func (l *ledger) due(person *player) bool { return l.mine-l.given > person.clubs }

// wantsClub reports whether a club is worth a detour.
func (b *bot) wantsClub(g *Game) bool {
	return (g.hunt != nil || g.Monsta().Provoked) && (b.people == 0 || g.Player(b.seat).Clubs == 0)
}

// owesBombs reports whether the bot has enough more than a person to be worth a walk.
func (b *bot) owesBombs(g *Game, person *player) bool {
	return g.players[b.seat].bombs > person.bombs+1
}

// creditor returns a person to whom the bot has something to bring.
func (b *bot) creditor(g *Game) (sim.Seat, bool) {
	for seat := range (b.people & g.Who(Free)).Each {
		if p := &g.players[seat]; g.Knows(GiveClub) && !g.safe(*p) && (b.clubs.due(p) || b.owesBombs(g, p)) {
			return seat, true
		}
	}
	return 0, false
}

// gift returns the press that hands over what is due, or Idle. All bombs are due, since
// the bot drops none where a partner might tread; but not if another bot would get them,
// only to hand them back.
func (b *bot) gift(g *Game, inFlight []sim.Input) sim.Input {
	if slices.Contains(inFlight, GiveClub) || slices.Contains(inFlight, GiveBomb) {
		return sim.Idle
	}
	for seat := range b.people.Each {
		taker, _ := g.taker(b.seat, Bomb)
		switch p := &g.players[seat]; {
		case !g.inReach(b.seat, seat):
		case b.clubs.due(p):
			return GiveClub
		case g.Player(b.seat).Bombs > 0 && taker == seat || b.owesBombs(g, p):
			return GiveBomb
		}
	}
	return sim.Idle
}
