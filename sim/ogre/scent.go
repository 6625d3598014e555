package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// ways has a bit for each direction in which a monster can leave a tile, and can enter it.
type ways struct{ leave, enter uint8 }

var prowlWays = func() (all [256]ways) {
	for i := range all {
		t := tile.Tile(i)
		for d := range sim.Directions {
			if !t.Bars(d) {
				all[i].leave |= 1 << d
			}
			if t.Admits(d) && !t.IsSlide() {
				all[i].enter |= 1 << d
			}
		}
	}
	return all
}()

// prowls reports whether a monster can step from one tile to the next in direction d.
func prowls(from, to tile.Tile, d sim.Direction) bool {
	return prowlWays[from].leave&prowlWays[to].enter>>d&1 == 1
}

// spreadScent measures the way to the nearest character from every square near
// one. All monsters share it, so each costs the same however many there are.
func (g *Game) spreadScent() {
	if g.clock%scentTime != 0 {
		return
	}
	clear(g.scent)
	scent, cells, strides := g.scent, g.board.Cells[:len(g.scent)], g.board.Strides()
	queue, n := g.search.indices(&g.board), 0
	for i := range g.chars {
		if at := g.board.Index(g.chars[i].At); g.chars[i].State == Alive && scent[at] == 0 {
			scent[at], queue[n], n = 1, at, n+1
		}
	}
	// This is the dearest part of a game, and its branches can't be foreseen. So each
	// neighbour is written to the queue, and counted only if the scent gets there.
	for i := 0; i < n && scent[queue[i]] < scentRange; i++ {
		from := queue[i]
		leave, next := prowlWays[cells[from]].leave, scent[from]+1
		spread := func(d sim.Direction) {
			to := from + strides[d]
			unreached := (scent[to] - 1) >> 7
			gets := leave & prowlWays[cells[to]].enter >> d & unreached
			scent[to] |= next & -gets
			queue[n] = to
			n += int(gets)
		}
		spread(sim.Up)
		spread(sim.Right)
		spread(sim.Down)
		spread(sim.Left)
	}
}

func (g *Game) scentAt(p sim.Point) int32 { return int32(g.scent[g.board.Index(p)]) }
