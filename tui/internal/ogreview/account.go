package ogreview

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	accountWidth, accountHeight = 52, 17
	// lastAccountTime is how long the last level's card comes before the ending.
	lastAccountTime = 8 * time.Second
)

var (
	medalStyles = [...]cell.Style{sim.Bronze: cell.Orange, sim.Silver: cell.White, sim.Gold: cell.Yellow}
	won, missed = fancy("★", "*"), fancy("·", "-")
)

// drawAccount shows the card after a level: the medal and what it was for, the
// best before this, and what each player earned.
func drawAccount(s scene, g *cell.Grid, area cell.Rect, card ogre.Card) {
	medal, width, above := art.Named("medal"), accountWidth, 0
	if art.Shows(g.Charset) && area.H >= accountHeight+medal.H+1 {
		width, above = accountWidth+medal.W, medal.H
	}
	level, box := s.game.Level(), area.Center(width, above+accountHeight)
	inside := g.Box(box, cell.Clip(fmt.Sprintf("Level %d cleared: %s", level.Number, level.Name), width-6))
	if above > 0 {
		medal.Centered(g, cell.Rect{X: inside.X, Y: inside.Y + 1, W: inside.W, H: above}, art.Tint(medalStyles[card.Medal()]))
	}
	inside = inside.Below(above).Center(accountWidth-6, accountHeight-2)
	stars := strings.Repeat(won.In(g.Charset), int(card.Medal()))
	g.Centered(inside.Row(1), fmt.Sprintf(" %s %s MEDAL %s ", stars, strings.ToUpper(card.Medal().String()), stars), medalStyles[card.Medal()]|cell.Bold|cell.Reverse)
	g.Centered(inside.Row(2), bestSoFar(s, card), cell.Silver)

	for i, f := range featsOf(card) {
		g.Left(inside.Row(4+i), f.star(g.Charset)+" "+f.name, f.style())
		g.Right(inside.Row(4+i), f.says, f.style())
	}

	g.Left(inside.Row(9), "Generators", cell.Silver)
	g.Left(inside.Row(10), fmt.Sprintf("Gems, of %d", card.Gems), cell.Silver)
	g.Left(inside.Row(11), "Time bonus", cell.Silver)
	g.Left(inside.Row(12), "Staying alive", cell.Silver)
	g.Left(inside.Row(13), "Points won here", cell.White|cell.Bold)
	for who := range s.game.InPlay().Each {
		const width = 15
		column, t := inside, card.Tallies[who]
		column.W -= width * int(ogre.Other(who))
		g.Right(column.Row(8), string(s.Mark(who))+" "+s.player(who), s.Style(who))
		for i, n := range [...]int32{t.Generators, t.Gems, card.TimeBonus, card.LifeBonus[who], card.Earned[who]} {
			g.Right(column.Row(9+i), either(i == 3 && t.Deaths > 0, "died", strconv.Itoa(int(n))), either(i == 4, s.Style(who), cell.White))
		}
	}
	switch {
	case !s.Playing():
	case s.game.IsReady(s.Follow):
		g.Centered(box.Row(-1), " waiting for "+s.player(ogre.Other(s.own()))+" ", cell.Hint)
	case s.game.IsReady(ogre.Other(s.Follow)):
		g.Tips(box.Row(-1), cell.Tip{Key: "Return", Does: "go on: " + s.player(ogre.Other(s.own())) + " is ready"})
	default:
		g.Tips(box.Row(-1), cell.Tip{Key: "Return", Does: "go on"})
	}
}

// bestSoFar sets this try beside the best that was kept when the game began.
func bestSoFar(s scene, card ogre.Card) string {
	best, ok := s.Bests[s.game.Level().Number]
	if !ok {
		return ""
	}
	text := best.Medal.String() + ", " + best.Time.Clock()
	if card.Medal() > best.Medal || card.Time < best.Time {
		return "A new best! It was " + text
	}
	return "Best so far: " + text
}

// account returns the card to show now, if any.
func (v *lair) account(s scene) (card ogre.Card, ok bool) {
	age := s.Now - v.phaseSince
	if v.phase == ogre.Descending || v.phase == ogre.Victorious && age >= fallTime && age < fallTime+lastAccountTime {
		return s.game.Card()
	}
	return ogre.Card{}, false
}
