package wanderer

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// hunt is the big monster's step.
func (t *turn) hunt() {
	if t.outcome != sim.Playing {
		return
	}
	if t.bounty {
		t.score, t.bounty = t.score+monsterPoints, false
	}
	if t.hunter == nowhere {
		return
	}
	for _, step := range chase(t.quarry().point().Sub(t.hunter.point())) {
		from, to := t.hunter, t.hunter+step
		tile := t.cells[to]
		if tile != Blank && !isWanderer(tile) {
			continue
		}
		// A teleport or a small monster may have covered it.
		t.cells[from], t.hunter = BigMonster, to
		t.shift(from, to)
		if tile != Blank {
			t.kill(wandererOf(tile), to, ByBigMonster)
		}
		return
	}
}

// quarry is the nearer wanderer, or on a tie the first.
func (b *board) quarry() square {
	first, second, hunter := b.wanderers[0], b.wanderers[1], b.hunter.point()
	if first == nowhere || second != nowhere && second.point().Distance(hunter) < first.point().Distance(hunter) {
		return second
	}
	return first
}

// chase gives the big monster's two choices, in order, for a quarry this far off.
func chase(gap sim.Point) [2]square {
	sideways, vertical := right, down
	if gap.X < 0 {
		sideways = left
	}
	if gap.Y < 0 {
		vertical = up
	}
	if max(gap.X, -gap.X) > max(gap.Y, -gap.Y) {
		return [2]square{sideways, vertical}
	}
	return [2]square{vertical, sideways}
}

// endHunt follows the death of any big monster, whether or not it was the hunter.
func (t *turn) endHunt(victim square) {
	t.hunter = nowhere
	t.tell(Destroyed, victim, victim, BigMonster)
}

// crawler is a small monster. It follows the wall on its left.
type crawler struct {
	at      square
	heading sim.Direction
	// covers is the tile to put back when it moves on.
	covers byte
}

func openToCrawlers(tile byte) bool {
	return tile == Blank || tile == Earth || tile == Cage || tile == SmallMonster || isWanderer(tile)
}

// firstHeading puts a wall on the monster's left. The classic game chooses while
// it is still blanking fillers and arrivals, so those later in scan order count
// as walls.
func (b *board) firstHeading(s *Screen, at square) sim.Direction {
	for side := range sim.Directions {
		next := at + stepTowards(side)
		written := s.Tile(next.point())
		if !openToCrawlers(b.cells[next]) || next > at && (written == Filler || written == Arrival) {
			return side.Turn(1)
		}
	}
	return sim.Right
}

// crawl is the small monsters' step.
func (t *turn) crawl() {
	for i := 0; i < len(t.crawlers) && t.outcome == sim.Playing; {
		if caged := t.advance(&t.crawlers[i]); caged {
			t.crawlers = slices.Delete(t.crawlers, i, i+1)
		} else {
			i++
		}
	}
}

func (t *turn) advance(c *crawler) (caged bool) {
	from := c.at
	c.heading = t.nextHeading(c)
	step := stepTowards(c.heading)
	if c.covers == Blank && t.cells[from] == SmallMonster && t.cells[from+step] == Blank && t.quiet(from, step) {
		c.at += step
		t.shift(from, c.at)
		return false
	}
	if c.covers != SmallMonster && from.onBoard() {
		t.place(from, c.covers)
		if c.covers == Blank {
			t.wake(from, step)
		}
	}
	c.at += step
	c.covers = t.cells[c.at]
	if c.covers == Cage {
		t.score += cagePoints
		t.place(c.at, Diamond)
		t.tell(Caged, c.at, from, 0)
		return true
	}
	if c.at.onBoard() {
		t.cells[c.at] = SmallMonster
	}
	t.tell(Crawled, c.at, from, SmallMonster)
	if isWanderer(c.covers) {
		t.kill(wandererOf(c.covers), c.at, BySmallMonster)
	}
	return false
}

func (b *board) nextHeading(c *crawler) sim.Direction {
	for quarters := -1; quarters <= 1; quarters++ {
		if d := c.heading.Turn(quarters); openToCrawlers(b.cells[c.at+stepTowards(d)]) {
			return d
		}
	}
	return c.heading.Turn(2)
}
