package wanderer

import (
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/sim"
)

// route is a way through a screen: moves, each with the likeness of the board on
// which it is to be made.
type route struct {
	moves  []Move
	before []uint64
}

// try makes a move on a board that nobody is watching.
func (b *board) try(m Move) bool {
	t := turn{board: b}
	return b.outcome == sim.Playing && b.wanderers[m.Who] != nowhere && t.play(m.Who, m.Input)
}

// likeness is a hash of where everything is, apart from earth. Without earth, the
// many ways of digging to one square are one state to a search.
func (b *board) likeness() uint64 {
	var room [Width*Height + 64]byte
	key := room[:Width*Height]
	for y := range Height {
		row := b.cells[squareAt(0, y):][:Width]
		for x := 0; x < Width; x += 8 {
			binary.LittleEndian.PutUint64(key[y*Width+x:], dug(binary.LittleEndian.Uint64(row[x:])))
		}
	}
	for _, c := range b.crawlers {
		key = append(key, byte(c.heading))
	}
	return xxhash.Sum64(key)
}

// dug turns any Earth among eight tiles to Blank, all at once, since a search
// would otherwise spend most of its time here. Tiles are ASCII.
func dug(tiles uint64) uint64 {
	const each = 0x0101010101010101
	other := ((tiles ^ each*Earth) + each*0x7f) >> 7 & each
	return tiles ^ (other^each)*(Earth^Blank)
}

func routeFrom(b board, moves []Move) route {
	r := route{moves: moves}
	for _, m := range moves {
		r.before = append(r.before, b.likeness())
		b.try(m)
	}
	return r
}

// join returns the shortest end of the route that wins on this board, if any
// does. A person may have strayed from it and come back.
func (r route) join(b *board) []Move {
	here := b.likeness()
	for i, likeness := range slices.Backward(r.before) {
		if likeness == here && b.wonBy(r.moves[i:]) {
			return r.moves[i:]
		}
	}
	return nil
}

func (b *board) wonBy(moves []Move) bool {
	end := b.clone()
	for _, m := range moves {
		end.try(m)
	}
	return end.outcome == sim.Won
}

// knownRoute is the solution that ships with the screen in play, or an empty route.
func (g *Game) knownRoute() route {
	if routes := routesFrom(g.now.start(), shippedSolution(&g.screens[g.current])); len(routes) > 0 {
		return routes[0]
	}
	return route{}
}
