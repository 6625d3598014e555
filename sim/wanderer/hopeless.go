package wanderer

import (
	"bytes"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// Obstacle is a plain reason why a screen can no longer be won.
type Obstacle uint8

// The obstacles. The zero Obstacle is none.
const (
	ExitDestroyed Obstacle = iota + 1
	DiamondDestroyed
	// CageLeftEmpty is a cage with no small monster left to fill it.
	CageLeftEmpty
	// ExitCutOff and DiamondCutOff are behind things that can never move.
	ExitCutOff
	DiamondCutOff
	// TooFewMoves is fewer moves than diamonds, and no capsule.
	TooFewMoves
)

// Obstacle says why the screen in play can't be won, and which squares show it.
// It is never wrong, but most lost positions have no reason as plain as these.
func (g *Game) Obstacle() (Obstacle, []sim.Point) {
	if g.now.outcome != sim.Playing {
		return 0, nil
	}
	obstacle, squares := g.now.obstacle()
	var points []sim.Point
	for _, at := range squares {
		points = append(points, at.point())
	}
	return obstacle, points
}

func (b *board) obstacle() (Obstacle, []square) {
	exits, diamonds, cages := b.holding(Exit), b.holding(Diamond), b.holding(Cage)
	wanted := int(b.needed - b.diamonds)
	switch {
	case len(exits) == 0:
		return ExitDestroyed, nil
	case len(diamonds)+len(cages) < wanted:
		return DiamondDestroyed, nil
	case len(diamonds)+min(len(cages), len(b.crawlers)) < wanted:
		return CageLeftEmpty, cages
	case b.movesLeft != unlimited && int(b.movesLeft) <= wanted && len(b.holding(Capsule)) == 0:
		return TooFewMoves, nil
	}
	p := b.prospects()
	var leavers uint8
	for _, exit := range exits {
		for _, step := range steps {
			leavers |= p.reach[exit+step]
		}
	}
	if leavers == 0 || b.party == duo && leavers != p.walkers {
		return ExitCutOff, exits
	}
	lost := slices.DeleteFunc(slices.Concat(diamonds, cages), func(at square) bool { return p.reach[at] != 0 })
	if len(diamonds)+len(cages)-len(lost) < wanted {
		return DiamondCutOff, lost
	}
	return 0, nil
}

// holding lists the squares that have a tile, even under a small monster.
func (b *board) holding(tile byte) (squares []square) {
	for at := 0; ; at++ {
		next := bytes.IndexByte(b.cells[at:], tile)
		if next < 0 {
			break
		}
		at += next
		squares = append(squares, square(at))
	}
	for _, c := range b.crawlers {
		if c.covers == tile {
			squares = append(squares, c.at)
		}
	}
	return squares
}

// prospects is the most that could ever happen on a board. It supposes that any
// square which might be empty at some time is empty whenever that would help, so
// what it leaves out of reach is so for good.
type prospects struct {
	*board
	// open are the squares that might be empty, now or later.
	open [cells]bool
	// reach has a bit for each wanderer who might stand on a square, and walkers
	// one for each who is still to leave.
	reach   [cells]uint8
	walkers uint8
}

func (b *board) prospects() *prospects {
	p := &prospects{board: b}
	for at := range square(cells) {
		switch b.cells[at] {
		case Blank, Player, Partner, BigMonster, SmallMonster, Thingy:
			p.open[at] = true
		case Bomb:
			for _, row := range [...]square{at + up, at, at + down} {
				for hit := row + left; hit <= row+right; hit++ {
					p.open[hit] = b.cells[hit] != Rock || p.open[hit]
				}
			}
		}
	}
	// A monster empties its square in leaving it, whatever has since covered it.
	p.open[b.hunter] = b.hunter != nowhere
	for _, c := range b.crawlers {
		p.open[c.at] = c.at.onBoard()
	}
	for who, at := range [...]square{b.wanderers[0], max(b.wanderers[1], b.entry)} {
		if at != nowhere {
			p.walkers |= 1 << who
			p.open[at], p.reach[at] = true, p.reach[at]|1<<who
		}
	}
	for p.widen() {
	}
	return p
}

// widen lets the wanderers walk as far as they might, and then opens the squares
// of the movers that might leave them. It reports whether there were any.
func (p *prospects) widen() (opened bool) {
	for at := range square(cells) {
		if p.reach[at] != 0 {
			p.walkFrom(at)
		}
	}
	for at := range square(cells) {
		for i := range movers {
			if m := &movers[i]; p.cells[at] == m.tile && !p.open[at] && p.mightLeave(m, at) {
				p.open[at], opened = true, true
			}
		}
	}
	return opened
}

func (p *prospects) walkFrom(from square) {
	for _, step := range steps {
		switch to := from + step; p.cells[to] {
		case Earth, Diamond, Capsule, Cage, Teleport:
			p.enter(to, p.reach[from])
		default:
			if p.open[to] {
				p.enter(to, p.reach[from])
			}
		}
	}
}

func (p *prospects) enter(at square, who uint8) {
	if p.reach[at]&who == who {
		return
	}
	p.open[at], p.reach[at] = true, p.reach[at]|who
	if p.walkFrom(at); p.arrival != nowhere && p.hasTeleport(at) {
		p.enter(p.arrival, who)
	}
}

func (p *prospects) hasTeleport(at square) bool {
	return p.cells[at] == Teleport || slices.ContainsFunc(p.crawlers, func(c crawler) bool { return c.at == at && c.covers == Teleport })
}

// mightLeave reports whether a mover might travel, slide, be pushed or be popped.
func (p *prospects) mightLeave(m *mover, at square) bool {
	ahead := at + m.step
	for _, side := range [...]square{m.side, -m.side} {
		slopes := p.cells[ahead] == Boulder || p.cells[ahead] == Backslash && side == m.slope || p.cells[ahead] == Slash && side != m.slope
		slides := slopes && p.open[at+side] && p.open[ahead+side]
		pushed := p.reach[at-side] != 0 && p.open[at+side]
		if slides || pushed || m.tile == Balloon && p.inLineOfFire(at, side) {
			return true
		}
	}
	return p.open[ahead]
}

// inLineOfFire reports whether an arrow might reach a square from one side.
func (p *prospects) inLineOfFire(at, side square) bool {
	arrow := byte(LeftArrow)
	if side == left {
		arrow = RightArrow
	}
	return p.cells[at+side] == arrow || p.open[at+side] && len(p.holding(arrow)) > 0
}
