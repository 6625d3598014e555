package ogre

import (
	"bytes"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Tally is what one character has done in this try at the level.
type Tally struct {
	Generators, Gems int32
	// harm is the energy lost to blows.
	harm, Deaths int32
}

// Card is the account of a level. Until the level is cleared, it is as if that
// had just happened.
type Card struct {
	Time, Par sim.Tick
	// Generators and Gems are how many the level began with.
	Generators, Gems int32
	Tallies          [sim.MaxSeats]Tally
	// Each character earns the TimeBonus, and a LifeBonus of its own.
	TimeBonus int32
	LifeBonus [sim.MaxSeats]int32
	// Earned is all that the level has added to each score.
	Earned [sim.MaxSeats]int32

	// The three feats: within par, every generator destroyed, and nobody dead.
	Swift, Thorough, Unbeaten bool
}

// Medal is gold for all three feats, silver for two, and otherwise bronze.
func (c Card) Medal() sim.Medal {
	switch {
	case c.Swift && c.Thorough && c.Unbeaten:
		return sim.Gold
	case c.Swift && c.Thorough, c.Swift && c.Unbeaten, c.Thorough && c.Unbeaten:
		return sim.Silver
	default:
		return sim.Bronze
	}
}

// Card returns the account of this level, if the rules keep one.
func (g *Game) Card() (card Card, kept bool) {
	par := g.par()
	card = Card{Time: sim.Tick(g.clock), Par: sim.Tick(par), Swift: g.clock/second <= par/second, Unbeaten: g.defeats == 0}
	// The bonus is whole on its share of par, and is gone at twice that.
	p := &g.rules.points
	taken := 100 * 100 * int64(g.clock) / (int64(par) * int64(p.pacePercent))
	card.TimeBonus = p.time * int32(min(max(200-taken, 0), mostTimePercent)) / 100
	card.TimeBonus = card.TimeBonus * (100 - g.Relents()) / 100 // A milder lair pays less.
	card.Thorough = true
	for i, cell := range g.level.Board.Cells {
		switch t := tile.Tile(cell); {
		case t.IsGenerator():
			card.Generators++
			card.Thorough = card.Thorough && g.board.Cells[i] != cell
		case t == tile.Gem:
			card.Gems++
		}
	}
	for i, c := range g.chars {
		card.Tallies[i], card.Earned[i] = c.tally, c.Score-g.entry.scores[i]
		if g.fell[i] {
			card.Unbeaten = false
		} else if g.defeats == 0 {
			card.LifeBonus[i] = max(p.life*(p.lifeHarm-c.tally.harm)/p.lifeHarm, p.leastLife)
		}
	}
	return card, p.time > 0 && !g.Delving()
}

// par is the level's own, or else a guess from its size. One player gets longer, for as
// much of the level as they have played alone.
func (g *Game) par() int32 {
	seconds := g.level.Par
	if seconds == 0 {
		seconds = leastPar + int32(bytes.Count(g.level.Board.Cells, []byte{byte(tile.Floor)}))/floorsPerSecond
	}
	extra := seconds * (loneParPercent - 100) / 100
	if g.clock > second {
		extra = int32(int64(extra) * int64(g.lonely) / int64(g.clock))
	} else if !g.Alone() {
		extra = 0
	}
	return (seconds + extra) * second
}

// award pays for a level that has been cleared.
func (g *Game) award() {
	card, kept := g.Card()
	if kept {
		g.cleared = sim.Feat{Medal: card.Medal(), Time: card.Time}
	}
	for who := range g.InPlay().Each {
		g.chars[who].Score += g.rules.points.level + card.TimeBonus + card.LifeBonus[who]
	}
}

// Cleared implements sim.Graded.
func (g *Game) Cleared() sim.Feat {
	if g.phase == Descending || g.phase == Victorious {
		return g.cleared
	}
	return sim.Feat{}
}

// skipCard ends the rest between levels once all who are playing have asked.
func (g *Game) skipCard(seat sim.Seat) {
	g.ready[seat] = true
	for other := range g.seated().Each {
		if !g.ready[other] {
			return
		}
	}
	g.rest = 1
}

// IsReady reports whether a seat has asked to go on to the next level.
func (g *Game) IsReady(seat sim.Seat) bool { return g.ready[seat] }
