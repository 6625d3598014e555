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

// inReach reports whether the players could hand each other something now.
func (g *Game) inReach() bool {
	a, b := &g.players[0], &g.players[1]
	return g.rules.handsOver && a.state == Free && b.state == Free && g.board.distance(a.at, b.at) <= reach
}

// give hands the partner a club or a bomb.
func (g *Game) give(seat sim.Seat, t Thing) {
	giver, partner := &g.players[seat], &g.players[Other(seat)]
	e := sim.Event{Kind: Gave, Seat: seat, From: giver.at, At: partner.at, Value: int32(t)}
	switch {
	case partner.state == Out:
		return
	case *giver.pocket(t) == 0:
		e.Kind = NothingToGive
	case !g.inReach():
		e.Kind = OutOfReach
	default:
		*giver.pocket(t)--
		*partner.pocket(t)++
	}
	g.emit(e)
}
