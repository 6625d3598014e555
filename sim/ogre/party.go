package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// Pair is how many characters there are in the campaign, and under the Deeps' first rules.
const Pair = level.Starts

// Other returns the partner's seat, in a game for a Pair.
func Other(seat sim.Seat) sim.Seat { return 1 - seat }

// ForParty reports whether each player has one hero, who comes and goes with them.
// Otherwise there is always a Pair, and somebody alone steers both.
func (g *Game) ForParty() bool { return g.rules.forParty }

// InPlay returns the characters who are in the level: alive, dead or down the trap door.
func (g *Game) InPlay() sim.SeatSet { return g.everybody() &^ g.those(Away) }

// Living returns the characters who are on their feet.
func (g *Game) Living() sim.SeatSet { return g.those(Alive) }

func (g *Game) everybody() sim.SeatSet { return 1<<len(g.chars) - 1 }

func (g *Game) those(state State) (seats sim.SeatSet) {
	for i := range g.chars {
		if g.chars[i].State == state {
			seats = seats.With(sim.Seat(i))
		}
	}
	return seats
}

func (g *Game) partner(c *Character) *Character { return &g.chars[Other(c.Seat)] }

// friend returns the one on whom a character's care falls: the partner in a Pair, and in
// a party the nearest who lives, or nil.
func (g *Game) friend(c *Character) (nearest *Character) {
	if !g.rules.forParty {
		return g.partner(c)
	}
	for i := range g.chars {
		if other := &g.chars[i]; other != c && other.State == Alive && (nearest == nil || other.At.Distance(c.At) < nearest.At.Distance(c.At)) {
			nearest = other
		}
	}
	return nearest
}

// Friend returns a character's partner, or in a party the nearest who lives. With
// nobody, it returns the character.
func (g *Game) Friend(who sim.Seat) sim.Seat {
	if other := g.friend(&g.chars[who]); other != nil {
		return other.Seat
	}
	return who
}

// after returns whose turn comes after a character's: in a party, the next who lives.
func (g *Game) after(who sim.Seat) sim.Seat {
	if !g.rules.forParty {
		return Other(who)
	}
	for n := range sim.Seat(len(g.chars)) {
		if next := (who + 1 + n) % sim.MaxSeats; g.chars[next].State == Alive {
			return next
		}
	}
	return who
}

// strongest returns whichever of some characters has most energy, or nil.
func (g *Game) strongest(among sim.SeatSet) (best *Character) {
	for who := range among.Each {
		if c := &g.chars[who]; best == nil || c.Energy > best.Energy {
			best = c
		}
	}
	return best
}

// odds is what a party of one size is up against. All are percentages.
type odds struct {
	// crowd scales how many monsters there are, and health how much each can take.
	crowd, health int32
	// guardian scales what a guardian can take, force its blows, and harm every blow.
	guardian, force, harm int32
	// meal is the share of food that its eater gets, and leftovers what each friend does.
	meal, leftovers int32
	// linger scales the time for which a switch stays on.
	linger int32
	// wait scales the time that abilities take to come back, and price what shrines ask.
	wait, price int32
}

// evenOdds change nothing.
var evenOdds = odds{crowd: 100, health: 100, guardian: 100, harm: 100, meal: 100, linger: 100, force: 100, wait: 100, price: 100}

// gathering is what a game keeps about its party as a whole, on one floor.
type gathering struct {
	// waited is the time for which some have been ready to go on without the rest.
	waited int32
	// roused is the number of heroes that a guardian who is awake is set against, and
	// deserted the time for which there have been fewer.
	roused, deserted int32
	// swell is how near the next monster that wakes is to having a twin, in hundredths.
	swell int32
}

// reckoned is the number of heroes in play, but a guardian is slow to weaken for one who leaves.
func (g *Game) reckoned() int32 { return max(int32(g.InPlay().Count()), g.roused, 1) }

// frailty is the percentage of a blow that a kind of hero takes in a party of some size, before any boon.
func (g *Game) frailty(hero Hero, heroes int32) int32 {
	if heroes == 1 {
		return g.rules.callings[hero].harmPercent + g.rules.loneFrailty[hero]
	}
	return g.rules.callings[hero].harmPercent
}

// middleMenace is that of the floor about which the odds tilt.
const middleMenace = 4

func (g *Game) odds() odds {
	row := g.reckoned() - 1
	o := g.rules.odds[row]
	if g.rules.slope != nil {
		o.harm = o.harm * (100 + g.rules.tilt[row]*(g.level.Menace-middleMenace)) / 100
		o = o.plus(&g.rules.slope[g.level.Menace]).plus(&g.rules.climates[g.level.Region])
	}
	for _, t := range g.terms {
		if t != noTerm {
			o = o.plus(&termRows[t].odds)
		}
	}
	return o
}

// crowded scales a number of monsters to the party.
func (g *Game) crowded(n int32) int32 { return (n*g.odds().crowd + 50) / 100 }

// blunted scales harm to the lair, so that what is already in it follows the party too. It rounds
// up or down by the clock, so that small harms and small gains count for what they are, over time.
func (g *Game) blunted(harm int32) int32 {
	const scatter = 2654435761 // Knuth's multiplier.
	health := g.odds().health
	return (harm*100 + int32(uint32(g.clock)*scatter>>16)%health) / health
}

// reinforce gives some of the monsters that have just woken a twin, in a large party.
// The floors are the same for any number, so this is how their rooms fill up.
func (g *Game) reinforce(woken int) {
	if g.swell += max(g.odds().crowd-100, 0); g.swell < 100 {
		return
	}
	g.swell -= 100
	kind, at := g.monsters[woken].Kind, g.monsters[woken].At
	for d := range sim.Directions {
		if g.spawn(kind, at.Step(d), at, 0) {
			return
		}
	}
}

// tendParty is the part of a tick that a Pair has no use for.
func (g *Game) tendParty() {
	if g.guardianIsAwake() {
		heroes := int32(g.InPlay().Count())
		if g.deserted++; heroes >= g.roused || g.deserted >= g.rules.guardianMemory {
			g.roused, g.deserted = heroes, 0
		}
		g.light(g.ogre.At)
	}
	for i := range g.chars {
		c := &g.chars[i]
		c.helping = max(c.helping-1, 0)
		g.runRejoining(c)
		if c.State != Away {
			g.light(c.At)
		}
		if c.State == Dead {
			g.tendGhost(c)
		}
		if c.HasSword && c.State != Alive {
			g.handOnSword(c)
		}
	}
	if g.waited++; g.those(Below) == 0 {
		g.waited = 0
	}
}

func (g *Game) guardianIsAwake() bool { return g.ogre.Health > 0 && g.ogre.Action != Sleeping }

// Patience returns how much longer those who are ready will wait for the rest, down
// the trap door or over a choice, if any are waiting.
func (g *Game) Patience() (left sim.Tick, waiting bool) {
	limit := g.rules.stairsPatience
	if g.phase == Choosing || g.phase == Forking {
		limit = g.rules.choicePatience
	}
	return sim.Tick(max(limit-g.waited, 0)), g.waited > 0 && (g.phase == Choosing || g.phase == Forking || g.phase == Exploring)
}
