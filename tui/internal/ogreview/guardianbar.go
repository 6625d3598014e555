package ogreview

import (
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// hintTime is how long each hint stays under a guardian's bar.
const hintTime = 6 * time.Second

// fighting reports whether the level's guardian is up and can be hurt.
func (s scene) fighting() bool {
	o, present := s.game.Ogre()
	return present && (s.swordDrawn() || s.game.Shootable()) && o.Action != ogre.Sleeping && o.Health > 0 && s.game.Phase() == ogre.Exploring
}

// drawGuardianBar shows a guardian's health, whom it is after, and what the player can do about it.
func (v *lair) drawGuardianBar(s scene, g *cell.Grid, world cell.Rect) {
	// Each part has a field of its own, so that the bar stays put as the others change.
	const mostWidth, cueWidth, after = 110, 15, "after "
	o, _ := s.game.Ogre()
	title := " " + strings.ToUpper(s.game.Guardian().String())
	quarryWidth := either(s.single() || s.game.Guardian().Rooted(), 0, len(after)+2*squareWidth+1)
	cueRoom := either(s.game.Delving(), cueWidth, len(strikeCue))
	f := fields{world.Row(0).Center(mostWidth, 1)}
	g.Fill(f.rest, ' ', cell.Plain)
	g.Left(f.take(len(title)), title, cell.Danger)
	drawBar(g, f.take(f.rest.W-quarryWidth-cueRoom-2), int(o.Health), ogre.OgreHealth, either(s.game.Shielded(), cell.Grey, cell.Red))
	if at := f.take(quarryWidth); quarryWidth > 0 {
		x := g.Text(at.X, at.Y, after, cell.Silver)
		x = g.Glyph(x, at.Y, s.figure(o.Quarry)[sim.Right], s.block(o.Quarry))
		if also, ok := s.game.SecondQuarry(); ok {
			g.Glyph(x+1, at.Y, s.figure(also)[sim.Right], s.block(also))
		}
	}
	g.Left(f.rest, s.cue(o), cell.Good|cell.Reverse)
	if hint := s.fightHint(s.Now - v.tidings.fightSince); hint != "" {
		g.Centered(world.Row(1), " "+sentence(hint)+" ", cell.Heading)
		v.guide.skip(guardianObjects[s.game.Guardian()])
	}
}

const strikeCue, shootCue = " STRIKE! ", " SHOOT! "

// cue is the player's part in the fight just now. Where each has a screen, the one
// without the sword is told only when to draw him off the other.
func (s scene) cue(o ogre.Ogre) string {
	own := s.own()
	switch bearer, drawn := s.swordBearer(); {
	case s.game.Delving() && s.game.Cue() != "":
		return " " + s.game.Cue() + " "
	case !drawn:
		return ""
	case bearer != own && s.local(own) && !s.Shared() && !s.game.Alone():
		return either(o.Quarry != own && s.alive(own), shootCue, "")
	case o.Action == ogre.Dazed || bearer != o.Quarry:
		return strikeCue
	}
	return ""
}

// fightHint says how the guardian is fought, and then how friends get the better of it.
func (s scene) fightHint(age time.Duration) string {
	switch {
	case !s.game.Delving():
	case age < hintTime:
		return s.game.GuardianLore()
	case age < 2*hintTime && !s.single():
		return s.game.Guardian().Weakness()
	}
	return ""
}
