package monsta

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// Walls are found by touch, so the maze's texture decides how a game feels.
const (
	// straightOn is the chance that a passage keeps its direction if it can.
	// Long runs let a player stride out between bumps.
	straightOn = sim.One * 2 / 5
	// branchOff is the chance of leaving a passage to dig on from an older cell.
	// With none, the way to the target winds through most of the board.
	branchOff = sim.One / 6
)

// carve makes a maze with one way between any two cells. It puts the target at
// one end of the longest, and returns the other end.
func (b *board) carve(r *sim.Rand) (start sim.Point) {
	b.fill()
	first := b.randomCell(r)
	b.put(first, Floor)
	growing := append(make([]sim.Point, 0, maxCells), first)
	heading := sim.Right
	for len(growing) > 0 {
		last := len(growing) - 1
		if r.Chance(branchOff) {
			i := r.Below(int32(len(growing)))
			growing[i], growing[last] = growing[last], growing[i]
		}
		var ok bool
		if heading, ok = b.wayToDig(r, growing[last], heading); !ok {
			growing = growing[:last]
			continue
		}
		between := b.step(growing[last], heading)
		next := b.step(between, heading)
		b.put(between, Floor)
		b.put(next, Floor)
		growing = append(growing, next)
	}

	// In a tree, the cell farthest from any cell is an end of the longest path.
	start = b.farthest(first)
	b.put(b.farthest(start), Target)
	return start
}

// fill makes the board solid, with only its outer wall shown.
func (b *board) fill() {
	clear(b.trails[:])
	for y := range b.height {
		for x := range b.width {
			p := sim.Point{X: x, Y: y}
			*b.square(p) = byte(Wall)
			if !b.inside(p) {
				b.mark(p, shown)
			}
		}
	}
}

// wayToDig picks a direction from p to a cell that is still solid.
func (b *board) wayToDig(r *sim.Rand, p sim.Point, heading sim.Direction) (sim.Direction, bool) {
	ways := make([]sim.Direction, 0, sim.Directions)
	for d := range sim.Directions {
		if between := b.step(p, d); b.inside(between) && b.thing(b.step(between, d)) == Wall {
			ways = append(ways, d)
		}
	}
	if len(ways) == 0 || slices.Contains(ways, heading) && r.Chance(straightOn) {
		return heading, len(ways) > 0
	}
	return ways[r.Below(int32(len(ways)))], true
}

// walk returns the cells that can be reached from p without stepping on an armed
// bomb, nearest first, and the moves to each by its cell number.
func (b *board) walk(p sim.Point) (order []sim.Point, moves [maxCells]int32) {
	order = append(make([]sim.Point, 0, maxCells), p)
	for i := 0; i < len(order); i++ {
		from := order[i]
		for d := range sim.Directions {
			between := b.step(from, d)
			if b.thing(between).solid() {
				continue
			}
			if to := b.step(between, d); to != p && moves[b.cell(to)] == 0 && b.thing(to) != ArmedBomb {
				moves[b.cell(to)] = moves[b.cell(from)] + 1
				order = append(order, to)
			}
		}
	}
	return order, moves
}

func (b *board) farthest(p sim.Point) sim.Point {
	order, _ := b.walk(p)
	return order[len(order)-1]
}

// hideRandomizers sets n randomizers into inner walls that can be bumped.
func (b *board) hideRandomizers(r *sim.Rand, n int32) {
	walls := make([]sim.Point, 0, maxCells+1)
	for p := range b.cells() {
		for _, d := range [...]sim.Direction{sim.Right, sim.Down} {
			if w := b.step(p, d); b.inside(w) && b.thing(w) == Wall {
				walls = append(walls, w)
			}
		}
	}
	for ; n > 0 && len(walls) > 0; n-- {
		i := int(r.Below(int32(len(walls))))
		b.put(walls[i], Randomizer)
		walls = slices.Delete(walls, i, i+1)
	}
}
