package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Hero is what a character is in the Deeps.
type Hero uint8

// The heroes. A character of the campaign is NoHero.
const (
	NoHero Hero = iota
	Warden
	Thief
	Witch
	Gunner
)

func (h Hero) String() string { return callings[h].name }

// Ability names the first form of the hero's ability.
func (h Hero) Ability() string { return firstForms[h].String() }

// gifts is what a character has in the Deeps besides its kit.
type gifts struct {
	Hero Hero
	// Cooldown is the time until the ability can be used again.
	Cooldown int32
	// Seized is the time for which a strangler will hold on, if nobody shoots it.
	Seized int32

	boons    boons
	choosing bool
	// kills counts towards a leech's meal, and avenging is the time left of a rage.
	kills, avenging int32
	windSpent       bool
}

// build is what a hero has made of themselves, under rules that have builds.
type build struct {
	form Form
	// bonds has the strength of each family's.
	bonds [families]int32
	// mastery counts combined boons, and purchases those made at shrines in the whole run.
	mastery, purchases int32
}

// fervour is what passes over a hero on one floor, under those rules.
type fervour struct {
	// These are times left: of a flurry, until a ward is whole, and until an ability strikes.
	Flurry, wardMending, windingUp int32
	// volleys counts towards a shot that explodes, and earned is the energy that Mending has to give.
	volleys, earned int32
	// bought has a bit for each of the floor's shrines that the hero has used.
	bought uint16
}

func (g *Game) calling(c *Character) *calling { return &g.rules.callings[c.Hero] }

// might is strength for all that is not a shot.
func (c *Character) might(harm int32) int32 {
	if c.boons.has(stoke) {
		harm = harm * stokePercent / 100
	}
	return c.strength(harm)
}

// knack returns the percentage that a kind of hero lends c, if one is in the run and c is of another kind.
func (g *Game) knack(c *Character, lender Hero) int32 {
	for i := 0; g.rules.builds && c.Hero != lender && i < len(g.chars); i++ {
		if other := &g.chars[i]; other.Hero == lender && other.State != Away {
			return knacks[lender].percent
		}
	}
	return 100
}

// knacks are what each hero lends those of other kinds, so that a mixed party is the stronger.
var knacks = [...]struct {
	percent int32
	words   string
}{
	Warden: {90, "Other heroes take %d%% less harm."}, Thief: {88, "Other heroes reload %d%% sooner."},
	Witch: {80, "Others' abilities are back %d%% sooner."}, Gunner: {115, "Other heroes hit %d%% harder."},
}

// pace is how fast a character walks.
func (g *Game) pace(c *Character) sim.Fixed {
	speed := g.calling(c).speed
	if c.boons.has(comet) {
		speed = speed * cometPercent / 100
	}
	return speed
}

// strength scales harm by all that makes a hero hit harder.
func (c *Character) strength(harm int32) int32 {
	if c.boons.has(fury) && c.Energy <= furyEnergy || c.boons.has(phoenix) {
		harm = harm * furyPercent / 100
	}
	return harm * (100 + c.FirePower*powerPercent) / 100 * (100 + c.mastery*masteryPercent) / 100
}

// besideOneWith reports whether c is alive and side by side with a living friend, who has
// a boon if needed.
func (g *Game) besideOneWith(c *Character, b boon, needed bool) bool {
	for i := range g.chars {
		if other := &g.chars[i]; (!needed || other.boons.has(b)) && other != c && other.State == Alive && Span(other.At, c.At) <= closeRange {
			return c.State == Alive
		}
	}
	return false
}

// inComradeship reports whether c is side by side with a friend, and either has Comrades.
func (g *Game) inComradeship(c *Character) bool {
	return g.besideOneWith(c, comrades, !c.boons.has(comrades))
}

func (g *Game) heroReload(c *Character) int32 {
	hundredths := g.calling(c).reload * (100 - c.FireSpeed*hastePercent)
	if c.boons.has(steady) && c.From == c.At {
		hundredths = hundredths * steadyPercent / 100
	}
	if g.inComradeship(c) {
		hundredths = hundredths * comradePercent / 100
	}
	if c.avenging > 0 {
		hundredths /= 2
	}
	if c.Flurry > 0 {
		hundredths /= flurryTimes
	}
	return (hundredths*g.knack(c, Thief)/100 + 50) / 100
}

// cushion returns what is left of a blow once a hero has taken it.
func (g *Game) cushion(c *Character, harm int32, cause Cause) int32 {
	percent := g.frailty(c.Hero, g.reckoned()) * g.odds().harm / 100
	if g.Delving() {
		percent = percent * (100 + max(g.level.Menace-cisternsMenace, 0)*depthPercent) / 100
	}
	if g.besideOneWith(c, bodyguard, true) {
		percent = percent * guardPercent / 100
	}
	if g.Delving() && !g.steered(c) {
		percent = percent * idlePercent / 100
	}
	if cause >= byTrampling && cause <= byStomp && g.Shootable() {
		percent = percent * g.rules.bulks[g.Guardian()].harmPercent / 100
	}
	if g.warded(c.At) {
		percent /= 2
	}
	return (harm*percent*g.buildPercent(c)/100 + 50) / 100
}

// buildPercent is the share of a blow that a hero's build lets through.
func (g *Game) buildPercent(c *Character) int32 {
	percent, closest, wall := g.knack(c, Warden)*shrugged(c.bonds[iron])/100, int32(0), false
	for i := range g.chars {
		if other := &g.chars[i]; other != c && other.State == Alive && Span(other.At, c.At) <= kinRange {
			closest = max(closest, c.bonds[kin], other.bonds[kin])
			wall = wall || c.boons.has(phalanx) || other.boons.has(phalanx)
		}
	}
	if percent = percent * shrugged(closest) / 100; wall {
		percent = percent * phalanxPercent / 100
	}
	if c.boons.has(standFast) && c.From == c.At {
		percent = percent * standPercent / 100
	}
	if g.galled.Chilled > 0 {
		percent = percent * chilledGuardianPercent / 100
	}
	return percent
}

// sidestep takes a lone player's idle hero off ground that is about to be hit, and
// reports whether it is seeing to that. Nobody could dodge for two.
func (g *Game) sidestep(c *Character) bool {
	const furthest = 100 // Squares to search.
	unsafe := func(p sim.Point) bool {
		return g.Threatened(p) || g.ogre.Health > 0 && g.ogre.Action == Stalking && Span(g.ogre.At, p) <= 2
	}
	if !g.Delving() || !unsafe(c.At) || g.board.At(c.At) == tile.Spikes && g.following {
		return false
	}
	s := g.search.start(&g.board, c.At)
	for v, ok := s.next(furthest); ok; v, ok = s.next(furthest) {
		if !unsafe(v.at) {
			return g.advance(c, v.first)
		}
		for d := range sim.Directions {
			if to := v.at.Step(d); g.board.Open(v.at, d) && !g.board.At(to).IsTrigger() && !g.Occupied(c, to) {
				s.add(v, d, to)
			}
		}
	}
	return false
}

func (g *Game) heal(c *Character, energy int32) {
	if energy = min(energy, MaxEnergy-c.Energy); energy > 0 && c.State == Alive {
		c.Energy += energy
		g.emit(Healed, c.Seat, c.At, energy)
	}
}
