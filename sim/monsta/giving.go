package monsta

import "github.com/schloorp/schloorp/sim"

// reach is how far a club or a bomb can be handed, in squares: one move. A wall
// between doesn't matter, since the players may have no way to know of it.
const reach = 2

// pocket returns the count of a player's clubs, or else of their bombs.
func (p *player) pocket(t Thing) *int32 {
	if t == Club {
		return &p.clubs
	}
	return &p.bombs
}

// inReach reports whether two players could hand each other something now.
func (g *Game) inReach(giver, taker sim.Seat) bool {
	a, b := &g.players[giver], &g.players[taker]
	return g.rules.handsOver && a.state == Free && b.state == Free && g.board.distance(a.at, b.at) <= reach
}

// taker returns who would get a gift: of those in reach, the one who has fewest, and
// of equals the next round the table.
func (g *Game) taker(giver sim.Seat, t Thing) (taker sim.Seat, ok bool) {
	for by := sim.Seat(1); by < Seats; by++ {
		seat := (giver + by) % Seats
		if g.inReach(giver, seat) && (!ok || *g.players[seat].pocket(t) < *g.players[taker].pocket(t)) {
			taker, ok = seat, true
		}
	}
	return taker, ok
}

// give hands a friend a club or a bomb.
func (g *Game) give(seat sim.Seat, t Thing) {
	giver := &g.players[seat]
	e := sim.Event{Kind: Gave, Seat: seat, From: giver.at, Value: int32(t)}
	switch taker, ok := g.taker(seat, t); {
	case g.InMaze().Count() < pair:
		return
	case *giver.pocket(t) == 0:
		e.Kind = NothingToGive
	case !ok:
		e.Kind = OutOfReach
	default:
		*giver.pocket(t)--
		*g.players[taker].pocket(t)++
		e.At, e.Value = g.players[taker].at, e.Value|int32(taker)<<8
	}
	g.emit(e)
}

// Gift reads a Gave event.
func Gift(e sim.Event) (t Thing, taker sim.Seat) { return Thing(e.Value), sim.Seat(e.Value >> 8) }
