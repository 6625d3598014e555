package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Deeds is what one hero has done in a run.
type Deeds struct {
	// Hero is NoHero for a seat that has had none.
	Hero  Hero
	Form  Form
	Boons []Offer
	Bonds []Bond
	Counts
}

// Counts are the numbers among a hero's Deeds.
type Counts struct {
	Kills, Champions int
	// Dealt is the harm done, and Taken and Healed are energy.
	Dealt, Taken, Healed int
	// Combos counts blows on what a friend had stunned.
	Abilities, Combos int
	// Rescues counts the friends brought back.
	Deaths, Rescues        int
	Gems, Meals, Purchases int
	// Burst is the most kills in one second of the clock. Narrowest is the least energy
	// on which they have seen a guardian fall, or 0.
	Burst, Narrowest int
	// Unhurt counts the floors cleared without a blow, and UnhurtGuardians those of them that had a guardian.
	Unhurt, UnhurtGuardians int
}

// Annals is what a run has held so far, in words that a book can keep.
type Annals struct {
	// Regions are as level files name them, in the order walked.
	Regions []string
	// Guardians are those that woke, and Beaten those slain.
	Guardians, Beaten []string
	// Monsters are the kinds that woke, and RareRooms those whose middle has been in the light.
	Monsters, RareRooms []string
	Deeds               [sim.MaxSeats]Deeds
}

// annals is what the game keeps towards them. Its sets of levels have a bit for each place in
// the setup, and so leave out any past the 64th.
type annals struct {
	walked, woken, beaten, rare uint64
	monsters                    uint64
	deeds                       [sim.MaxSeats]Counts
	// killed has each hero's Kills as this second began.
	killed [sim.MaxSeats]int
}

// Annals returns what a run of the Deeps has held so far.
func (g *Game) Annals() (a Annals) {
	note := func(list *[]string, set uint64, place int, name string) {
		if set>>place&1 == 1 && !slices.Contains(*list, name) {
			*list = append(*list, name)
		}
	}
	for place, l := range g.levels {
		note(&a.Regions, g.annals.walked, place, l.Region.String())
		note(&a.Guardians, g.annals.woken, place, Guardian(l.Guardian).String())
		note(&a.Beaten, g.annals.beaten, place, Guardian(l.Guardian).String())
		note(&a.RareRooms, g.annals.rare, place, l.Rare.Name)
	}
	for _, kind := range MonsterKinds() {
		note(&a.Monsters, g.annals.monsters, int(kind), kind.String())
	}
	for who := range g.everybody().Each {
		c := &g.chars[who]
		a.Deeds[who] = Deeds{Hero: c.Hero, Form: c.Form(), Boons: g.Boons(who), Bonds: g.Bonds(who), Counts: g.annals.deeds[who]}
	}
	return a
}

// chronicle adds the tick that has just run to the annals.
func (g *Game) chronicle() {
	a, here := &g.annals, uint64(1)<<g.place()
	for _, e := range g.events {
		switch d := &a.deeds[e.Seat]; e.Kind {
		case Hurt:
			d.Taken += int(e.Value)
		case Healed:
			d.Healed += int(e.Value)
		case AbilityUsed:
			d.Abilities++
		case Combined:
			d.Combos++
		case Died:
			d.Deaths++
		case Revived:
			a.deeds[e.Value].Rescues++
		case Bought:
			d.Purchases++
		case PickedUp:
			if tile.Tile(e.Value) == tile.Gem {
				d.Gems++
			} else if tile.Tile(e.Value) == tile.Food {
				d.Meals++
			}
		case Slain:
			a.monsters |= 1 << e.Value
		case OgreSlain:
			a.woken, a.beaten = a.woken|here, a.beaten|here
			g.noteNarrowest()
		case LevelCleared, GameWon:
			g.noteUnhurt()
		}
	}
	if g.phase == Exploring && g.clock%pulseTime == 1 {
		g.noteSights(here)
	}
	for who := range a.deeds {
		d := &a.deeds[who]
		if d.Burst = max(d.Burst, d.Kills-a.killed[who]); g.clock%second == 0 {
			a.killed[who] = d.Kills
		}
	}
}

func (g *Game) noteSights(here uint64) {
	a := &g.annals
	if a.walked |= here; g.guardianIsAwake() {
		a.woken |= here
	}
	for i := range g.monsters {
		if m := &g.monsters[i]; m.Awake {
			a.monsters |= 1 << m.Kind
		}
	}
	if r := &g.level.Rare; r.Name != "" && g.Revealed(sim.Point{X: (r.From.X + r.To.X) / 2, Y: (r.From.Y + r.To.Y) / 2}) {
		a.rare |= here
	}
}

func (g *Game) noteUnhurt() {
	for who := range g.InPlay().Each {
		if d := &g.annals.deeds[who]; g.chars[who].tally.harm == 0 && g.chars[who].Energy > 0 {
			if d.Unhurt++; g.level.HasOgre() {
				d.UnhurtGuardians++
			}
		}
	}
}

func (g *Game) noteNarrowest() {
	for who := range g.Living().Each {
		if d, energy := &g.annals.deeds[who], int(g.chars[who].Energy); d.Narrowest == 0 || energy < d.Narrowest {
			d.Narrowest = energy
		}
	}
}

// noteChampion credits a hero with a champion slain.
func (g *Game) noteChampion(by *Character) { g.annals.deeds[by.Seat].Champions++ }
