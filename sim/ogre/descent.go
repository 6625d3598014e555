package ogre

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// checkpoint is what the team brings into a level.
type checkpoint struct {
	kits    [sim.MaxSeats]level.Kit
	scores  [sim.MaxSeats]int32
	crosses int32
}

// restart begins a new game.
func (g *Game) restart() {
	g.number, g.elapsed, g.retries, g.entry = g.first, 0, 0, checkpoint{}
	g.deaths, g.defeats, g.fell = 0, 0, [sim.MaxSeats]bool{}
	g.course = course{detour: int32(slices.Index(g.floors, g.first)) - (g.first - 1), owed: g.rules.firstBoons, terms: g.bargainFor(g.first, noFork)}
	g.raiseToStandard()
	g.begin()
}

// standard is the least that a character begins a try at this level with.
func (g *Game) standard() level.Kit {
	kit := g.levels[g.place()].Standard
	kit.Energy = min(kit.Energy+g.rules.restEnergy, MaxEnergy)
	return kit
}

func (g *Game) raiseToStandard() {
	least := g.standard()
	for i, kit := range g.entry.kits[:len(g.chars)] {
		g.entry.kits[i] = level.Kit{
			Energy:    max(kit.Energy, least.Energy),
			Armour:    max(kit.Armour, least.Armour),
			FirePower: max(kit.FirePower, least.FirePower),
			FireSpeed: max(kit.FireSpeed, least.FireSpeed),
		}
	}
}

// begin lays out level g.number, and puts the team in it as g.entry has them.
func (g *Game) begin() {
	g.level = g.levels[g.place()]
	g.phase, g.clock, g.keys, g.mercy, g.crosses = Exploring, 0, 0, sim.Point{}, g.entry.crosses
	g.began, g.lonely, g.mercies, g.duel = 0, 0, 0, nil
	g.asked, g.ready, g.marks = [sim.MaxSeats]int32{}, [sim.MaxSeats]bool{}, [sim.MaxSeats]Mark{}

	g.board = g.level.Board
	g.board.Cells = slices.Clone(g.board.Cells)
	squares := len(g.board.Cells)
	g.wear, g.scent, g.crowd = make([]byte, squares), make([]byte, squares), make([]uint16, squares)
	g.seen = make([]byte, patches(g.board.Width)*patches(g.board.Height))
	g.galled = ailments{}
	if g.rules.forParty {
		g.revealed, g.shrines = make([]byte, squares), g.level.Find(tile.Shrine)
		g.light(g.level.Starts[0])
	}
	g.populate()

	for i, kit := range g.entry.kits[:len(g.chars)] {
		c := &g.chars[i]
		*c = Character{
			Body:   standAt(g.level.Starts[i%Pair]),
			Energy: kit.Energy, Armour: kit.Armour, FirePower: kit.FirePower, FireSpeed: kit.FireSpeed,
			Score: g.entry.scores[i], AutoFire: c.AutoFire, Seat: sim.Seat(i),
			gifts: gifts{Hero: c.Hero, boons: c.boons}, build: c.build, membership: membership{picks: c.picks},
		}
		g.look(c.At)
	}
	if g.gathering = (gathering{}); g.rules.forParty {
		g.gatherOnStairs()
	} else if g.Delving() {
		g.openChoices()
	}
	g.emit(LevelBegan, 0, g.chars[0].At, g.number)
}

// judge ends the level if it is won or lost.
func (g *Game) judge() {
	switch below, dead := g.those(Below), g.those(Dead); {
	case g.rules.forParty && below != 0 && (g.Living() == 0 || g.waited >= g.rules.stairsPatience):
		g.clear() // The stairs take the dead and the late along.
	case below == g.InPlay(), g.level.HasOgre() && g.ogre.Health == 0:
		g.clear()
	case dead == g.InPlay():
		g.defeat()
	}
}

// defeat is a level lost to the lair, and not given up.
func (g *Game) defeat() {
	g.defeats++
	g.lose()
}

func (g *Game) lose() {
	g.phase = Defeated
	g.emit(LevelLost, 0, g.chars[0].At, g.number)
}

func (g *Game) clear() {
	g.award()
	if g.number == g.lastFloor() {
		g.phase = Victorious
		g.emit(GameWon, 0, g.chars[0].At, g.number)
		return
	}
	g.phase, g.rest = Descending, g.rules.interlude
	g.emit(LevelCleared, 0, g.chars[0].At, g.number)
}

func (g *Game) descend() {
	if g.rest--; g.rest > 0 {
		return
	}
	switch places, n := g.ways(); {
	case n > 1:
		g.phase, g.waited = Forking, 0
		g.emit(Forked, 0, g.chars[0].At, n)
	case g.levels[places[0]].Region == g.level.Region:
		g.goDown(places[0], bargain{})
	default:
		g.terms = bargain{}
		g.goDown(places[0], g.bargainFor(g.number+1, noFork))
	}
}

// goDown takes the team to the level at a place in the setup, on any new terms.
func (g *Game) goDown(place int32, terms bargain) {
	g.entry.crosses = g.crosses
	for i := range g.chars {
		switch c := &g.chars[i]; {
		case c.State == Away && c.Hero != NoHero && g.level.HasOgre(): // Sitting it out saves nothing.
			c.Energy = min(c.Energy, g.meanEnergy())
		case c.State != Dead: // One is, if the other has slain an ogre.
		case g.rules.forParty:
			c.takeHalf(cmp.Or(g.strongest(g.InPlay()&^g.those(Dead)), c))
		case g.rules.sharesEnergy:
			c.takeHalf(g.partner(c))
		default:
			c.Energy = revivalEnergy
		}
	}
	for i, c := range g.chars {
		g.entry.kits[i] = level.Kit{Energy: c.Energy, Armour: c.Armour, FirePower: c.FirePower, FireSpeed: c.FireSpeed}
		g.entry.scores[i] = c.Score
	}
	if g.Delving() {
		g.restOnStairs()
	}
	if g.owed += g.rules.stairsBoons; terms != (bargain{}) {
		g.accept(terms)
	}
	g.number, g.detour, g.defeats, g.fell = g.number+1, place-g.number, 0, [sim.MaxSeats]bool{}
	if g.rules.rests {
		g.raiseToStandard()
	}
	g.begin()
}

// restOnStairs is the little that the stairs give back, and the more that a victory does.
func (g *Game) restOnStairs() {
	energy := int32(stairsEnergy)
	if g.level.HasOgre() {
		energy = guardianEnergy
	} else if g.under(bareStairs) {
		energy = 0
	}
	for i := range g.chars {
		// One who left dead has no grave on the next floor to come back to, and so must live.
		kit := &g.entry.kits[i]
		kit.Energy = cmp.Or(min(kit.Energy+energy, MaxEnergy), stairsEnergy)
	}
}
