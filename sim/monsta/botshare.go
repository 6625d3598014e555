package monsta

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// The bot is quicker than a person, and a maze has one road, so it comes first to
// most of what lies there. Beside a person it therefore shares: it goes out of its
// way only for a club that it lacks, and brings back what is more than its half. The
// odd one is the person's, unless they gave it to the bot.

// newPartner makes the bot that plays beside a person.
func newPartner(seat sim.Seat, seed uint64) sim.Bot {
	b := botAt(seat, seed, pressTicks)
	b.shares = true
	return b
}

// ledger tells the clubs that the bot was given from those that it found.
type ledger struct{ mine, theirs, given int }

func (l *ledger) update(mine, theirs int) {
	if mine > l.mine && theirs < l.theirs {
		l.given++
	}
	*l = ledger{mine: mine, theirs: theirs, given: min(l.given, mine)}
}

// surplus reports whether a club is due to the partner.
func (l *ledger) surplus() bool { return l.mine-l.given > l.theirs }

// wantsClub reports whether a club is worth a detour.
func (b *bot) wantsClub(g *Game) bool {
	return g.Monsta().Provoked && (!b.shares || g.Player(b.seat).Clubs == 0)
}

// owes reports whether the bot has enough of the partner's to be worth a walk.
func (b *bot) owes(g *Game) bool {
	partner := g.players[Other(b.seat)]
	return b.shares && g.Knows(GiveClub) && partner.state == Free && !g.safe(partner) &&
		(b.clubs.surplus() || g.players[b.seat].bombs > partner.bombs+1)
}

// gift returns the press that hands over what is due, or Idle. All bombs are due,
// since the bot drops none where a partner might tread.
func (b *bot) gift(g *Game, inFlight []sim.Input) sim.Input {
	switch {
	case !b.shares || !g.inReach() || slices.Contains(inFlight, GiveClub) || slices.Contains(inFlight, GiveBomb):
		return sim.Idle
	case b.clubs.surplus():
		return GiveClub
	case g.Player(b.seat).Bombs > 0:
		return GiveBomb
	}
	return sim.Idle
}
