package main

import (
	"errors"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/frame"
)

// cue picks a scene's moment by what is happening, so that a change in the rules or the
// bots doesn't leave the camera on an empty room. It gives each moment marks.
type cue func(*ogre.Game) int

func timeOf(t sim.Tick) time.Duration { return time.Duration(t) * time.Second / sim.TicksPerSecond }

// find returns the moment of a recording with the most marks.
func (c cue) find(recording string) (at time.Duration, err error) {
	best := 0
	err = match.Frames(recording, func(f frame.Frame) error {
		g, ok := f.Game.(*ogre.Game)
		if !ok || f.Tick%2 != 0 || g.Phase() != ogre.Exploring { // A cast has every other tick.
			return nil
		}
		if marks := c(g); marks > best {
			best, at = marks, timeOf(f.Tick)+time.Millisecond
		}
		return nil
	})
	if err == nil && best == 0 {
		err = errors.New("the game has no such moment: try another seed")
	}
	return at, err
}

// pose gives marks for shots in the air, and for heroes who are in the picture and hide nobody.
func pose(g *ogre.Game) int {
	marks := min(len(g.Shots()), 5)
	for who := range g.InPlay().Each {
		c := g.Character(who)
		plain := c.State == ogre.Alive && c.Facing != sim.Up && ogre.Span(c.At, g.Character(0).At) < 9
		for other := range g.InPlay().Each {
			plain = plain && (other == who || ogre.Span(c.At, g.Character(other).At) > 1)
		}
		if plain {
			marks += 6
		}
	}
	return marks
}

// guardianStrikes is a guardian at close quarters, best as its blow is warned of.
func guardianStrikes(g *ogre.Game) int {
	o, present := g.Ogre()
	if !present || o.Enraged() || o.Action == ogre.Sleeping || o.Action == ogre.Dived || ogre.Span(o.At, g.Character(0).At) > 7 {
		return 0
	}
	marks := pose(g) - 3*int(g.Throng(o.At, 3))
	if slices.ContainsFunc(g.Zones(), func(z ogre.Zone) bool { return z.Kind.Hostile() }) {
		marks += 6
	}
	if g.Shout() != "" {
		marks += 3
	}
	return marks
}

// beset is the heroes against a crowd, best if that is of several kinds.
func beset(g *ogre.Game) int {
	crowd, kinds := 0, map[ogre.MonsterKind]bool{}
	for _, m := range g.Monsters() {
		if gap := ogre.Span(m.At, g.Character(0).At); gap > 1 && gap < 10 && g.Revealed(m.At) {
			crowd, kinds[m.Kind] = crowd+1, true
		}
	}
	return pose(g) + min(crowd, 8) + 4*len(kinds)
}
