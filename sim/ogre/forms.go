package ogre

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
)

// Form is one of the shapes that a hero's ability can take. Its number is in setups, so a new one goes last.
type Form uint8

const (
	noForm Form = iota
	rampartForm
	quakeForm
	whirlwindForm
	dashForm
	snareForm
	flurryForm
	vortexForm
	blizzardForm
	boltForm
	bombForm
	turretForm
	cannonForm
)

type formRow struct {
	hero                Hero
	name, does, numbers string
	cooldown            int32
	// reach is how near a monster must be for it to be sure of them.
	reach int32
}

// formRows has each hero's first form first. Under rules with no builds, its wait is the calling's.
var formRows = [...]formRow{
	rampartForm:   {Warden, "Rampart", "a wall that only heroes, and their shots, can cross", "stands for " + lasting(rampartTime), 11 * second, 3},
	quakeForm:     {Warden, "Quake", "slam the ground, and stun all for yards around", fmt.Sprintf("%d harm within %d squares", quakeHarm, quakeRadius), 8 * second, quakeRadius - 1},
	whirlwindForm: {Warden, "Whirlwind", "wade in, in a ring of axes that stops shots", fmt.Sprintf("%s for %s", pulsing(whirlHarm), lasting(whirlTime)), 12 * second, 3},
	dashForm:      {Thief, "Dash", "rush through monsters, cutting and stunning them", fmt.Sprintf("%d harm, over %d squares", dashHarm, dashReach), 5 * second / 2, 1},
	snareForm:     {Thief, "Snare", "lay a trap, and lead them over it", fmt.Sprintf("%d harm and a stun, within %d squares", snareHarm, snareRadius), 5 * second, 5},
	flurryForm:    {Thief, "Flurry", "a storm of knives that find their marks", fmt.Sprintf("%s shots for %s", more(100*flurryTimes), lasting(flurryTime)), 12 * second, 7},
	vortexForm:    {Witch, "Vortex", "drag the nearest crowd into a stunned heap", fmt.Sprintf("from %d squares, for %s", vortexRadius, lasting(vortexTime)), 10 * second, 7},
	blizzardForm:  {Witch, "Blizzard", "a wide storm that chills all in it, and wears them down", fmt.Sprintf("%s for %s", pulsing(blizzardHarm), lasting(blizzardTime)), 11 * second, 7},
	boltForm:      {Witch, "Lightning", "lightning that leaps from one to the next, and stuns", fmt.Sprintf("%d harm to %d monsters", boltHarm, boltLeaps), 7 * second, 7},
	bombForm:      {Gunner, "Bomb", "lob a bomb into the thickest crowd", fmt.Sprintf("%d harm within %d squares", bombHarm, bombRadius), 11 * second / 2, 7},
	turretForm:    {Gunner, "Turret", "set down a gun that fires your shots, boons and all", "stands for " + lasting(turretTime), 12 * second, 8},
	cannonForm:    {Gunner, "Cannon", "one great shot, through all in the fullest lane", fmt.Sprintf("%d harm and a stun, for %d squares", cannonHarm, cannonReach), 5 * second, 5},
}

var firstForms = [...]Form{Warden: rampartForm, Thief: dashForm, Witch: vortexForm, Gunner: bombForm}

// Forms lists every hero's, the first of each first.
func Forms() (all []Form) {
	for f := rampartForm; int(f) < len(formRows); f++ {
		all = append(all, f)
	}
	return all
}

func (f Form) String() string { return formRows[f].name }

// Hero returns whose form it is.
func (f Form) Hero() Hero { return formRows[f].hero }

// Does says what it does, to follow its name and a colon.
func (f Form) Does() string { return formRows[f].does }

// First is true of the form that a hero always has open.
func (f Form) First() bool { return f == firstForms[f.Hero()] }

// Bit stands for the form in a setup's Locked.
func (f Form) Bit() uint32 { return 1 << f }

// Reach returns how near a monster must be for the ability to be sure of it.
func (f Form) Reach() int32 { return formRows[f].reach }

// Moves is true of a form that carries its hero off.
func (f Form) Moves() bool { return f == dashForm }

// Form returns the form of a hero's ability.
func (c Character) Form() Form {
	if c.form == noForm {
		return firstForms[c.Hero]
	}
	return c.form
}

// openForms lists those that a hero may choose from.
func (g *Game) openForms(hero Hero) (forms [mostOffers]Form, n int) {
	for _, f := range g.rules.forms {
		if f.Hero() == hero && (f.First() || g.locked&f.Bit() == 0) {
			forms[n] = f
			n++
		}
	}
	return forms, n
}

// cooldown is the whole wait for a hero's ability.
func (g *Game) cooldown(c *Character) int32 {
	if !g.rules.builds {
		return g.calling(c).cooldown
	}
	wait := formRows[c.Form()].cooldown * g.knack(c, Witch) / 100 * g.odds().wait / 100
	if c.boons.has(tempest) {
		wait = wait * tempestPercent / 100
	}
	return wait
}

// perform does what a hero's form does, and returns where it landed.
func (g *Game) perform(c *Character) (at sim.Point) {
	cast := func(kind ZoneKind, at sim.Point, radius, time, harm int32) sim.Point {
		g.addZone(Zone{Kind: kind, At: at, Radius: radius, Left: time, Owner: c.Seat, harm: harm})
		return at
	}
	switch c.Form() {
	case rampartForm:
		cast(Rampart, c.At, rampartRadius, rampartTime, 0)
		g.stagger(c, c.At, rampartRadius+1, rampartHarm)
	case quakeForm:
		g.shock(c, c.At, quakeRadius, quakeHarm)
	case whirlwindForm:
		cast(Whirlwind, c.At, whirlRadius, whirlTime, c.might(whirlHarm))
	case dashForm:
		g.dash(c)
	case snareForm:
		cast(Snare, c.At, 1, snareTime, snareHarm)
	case flurryForm:
		c.Flurry, c.Reload = flurryTime, 0
	case vortexForm:
		return cast(Vortex, g.thickest(c, vortexRadius/2), vortexRadius, vortexTime, c.might(vortexHarm))
	case blizzardForm:
		return cast(Blizzard, g.thickest(c, blizzardRadius), blizzardRadius, blizzardTime, c.might(blizzardHarm))
	case boltForm:
		return g.lightning(c, throwReach, boltLeaps, boltHarm, (*Game).stun, stunTime)
	case bombForm:
		return cast(Bomb, g.thickest(c, bombRadius), bombRadius, bombFuse, c.might(bombHarm))
	case turretForm:
		cast(Turret, c.At, 0, turretTime, 0)
	case cannonForm:
		return g.cannon(c)
	default:
	}
	return c.At
}
