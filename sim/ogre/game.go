package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// Phase is how the present level stands.
type Phase uint8

// The phases.
const (
	Exploring Phase = iota
	// Descending is the short rest after a level is cleared.
	Descending
	// Defeated lasts until a Retry.
	Defeated
	// Victorious is the end of the game.
	Victorious
	// Choosing comes before each floor of the Deeps, until all have taken one of their Offers.
	Choosing
	// Forking is the party's vote on which way to go, where the stairs fork.
	Forking
)

// Game is a game of Ogre's Lair.
type Game struct {
	rules  *ruleset       `sim:"fixed"`
	levels []*level.Level `sim:"fixed"`
	seats  int            `sim:"fixed"`
	first  int32          `sim:"fixed"`
	seed   uint64         `sim:"fixed"`
	level  *level.Level   `sim:"fixed"` // Always levels[place()].
	// floors has the number of each level, locked the setup's Locked, and shrines this level's.
	floors  []int32     `sim:"fixed"`
	locked  uint32      `sim:"fixed"`
	shrines []sim.Point `sim:"fixed"`

	rand    sim.Rand
	number  int32
	phase   Phase
	elapsed sim.Tick // Of play, in the whole game.
	clock   int32    // Of play, in this try at the level.
	rest    int32    // Left of Descending.
	retries int32
	deaths  int32 // In the whole game.
	defeats int32 // Running, on this level.
	began   int32 // The clock as this try began.
	lonely  int32 // How much of the clock had one player.
	// fell marks the characters who have died in any try at this level.
	fell [sim.MaxSeats]bool

	present   [sim.MaxSeats]bool
	swapped   bool // Seat 0 steers character 1, and seat 1 character 0.
	following bool
	// asked is the clock until which each seat asks for a retry.
	asked [sim.MaxSeats]int32
	// ready marks the seats that have done with the card after a level.
	ready [sim.MaxSeats]bool
	marks [sim.MaxSeats]Mark

	// chars has a Pair, or for a party one for every seat that there could be.
	chars []Character
	gathering
	course
	wilds
	crosses int32
	keys    level.Locks
	// mercy is where a death last put a cross.
	mercy sim.Point
	// mercies counts the revivals by such crosses, in this try.
	mercies int32
	// entry is how things stood as the level began, for a retry.
	entry checkpoint
	// duel is the game as the fight with the ogre began, or nil. Its clock stands
	// for it in the checksum, which covered the rest at that tick.
	duel *Game `sim:"fixed"`

	// cleared is the medal and the time of the level last cleared.
	cleared sim.Feat

	board level.Board
	// wear is the damage done to the block or generator on each square.
	wear []byte
	// scent is 1 under a character and one more for each step away, up to
	// scentRange. It is 0 elsewhere.
	scent []byte
	// seen is 1 for each patch of the board that has been in sight.
	seen []byte
	// revealed has what a party has explored of each square. A Pair's game has none.
	revealed []byte

	fixtures []fixture
	monsters []Monster
	shots    []Shot
	ogre     Ogre
	// galled is what heroes have done to him.
	galled ailments
	zones  []Zone
	// works has the state of each of the level's mechanisms.
	works []Works

	// annals are for the last card and the book. No rule reads them.
	annals annals `sim:"scratch"`
	// crowd is 1 more than the index of the monster on each square.
	crowd  []uint16    `sim:"scratch"`
	search search      `sim:"scratch"`
	events []sim.Event `sim:"scratch"`
}

// Step runs one tick.
func (g *Game) Step(in sim.Inputs) []sim.Event {
	g.events = g.events[:0]
	g.takeSeats(in)
	for seat, input := range in[:g.seats] {
		if input != sim.Idle && input != sim.Absent {
			g.obey(sim.Seat(seat), input)
		}
	}
	switch {
	case g.present == [sim.MaxSeats]bool{}:
	case g.phase == Choosing && g.rules.forParty:
		g.awaitChoices()
	case g.phase == Exploring && g.InPlay() == 0: // All who are left are still choosing.
	case g.phase == Exploring:
		g.explore()
	case g.phase == Descending:
		g.descend()
	case g.phase == Forking:
		g.awaitVotes()
	}
	if g.Delving() {
		g.chronicle()
	}
	return g.events
}

func (g *Game) explore() {
	g.clock++
	g.elapsed++
	if g.Alone() {
		g.lonely++
	}
	g.moveCharacters()
	g.fireCharacters()
	if g.clock > calmTime {
		g.spreadScent()
		g.moveMonsters()
		g.runFixtures()
		g.moveOgre()
		if g.rules.forParty {
			g.runLair()
		}
	}
	if g.HasDepths() {
		g.runDepths()
	}
	g.moveShots()
	g.swingSword()
	g.buryMonsters()
	if g.rules.forParty {
		g.tendParty()
	} else {
		g.tendTheDead()
		g.handOver()
		g.markDuel()
	}
	g.judge()
}

// Status sums the game up.
func (g *Game) Status() sim.Status {
	s := sim.Status{
		Level: int(g.number), Elapsed: g.elapsed,
		Difficulty: g.rules.difficulty, Deaths: int(g.deaths), Rank: g.Rank(),
	}
	for i := range g.chars {
		s.Score += int(g.chars[i].Score)
	}
	switch g.phase {
	case Defeated:
		s.Outcome, s.Finished = sim.Lost, g.Delving()
	case Victorious:
		s.Outcome, s.Finished = sim.Won, true
	}
	return s
}

// Clone returns an independent copy.
func (g *Game) Clone() sim.Game {
	c := new(Game)
	c.Copy(g)
	return c
}

// Copy makes g the same as from, in the memory that g already has.
func (g *Game) Copy(from *Game) {
	old := *g
	*g = *from
	g.board.Cells = refill(old.board.Cells, from.board.Cells)
	g.chars = refill(old.chars, from.chars)
	g.wear = refill(old.wear, from.wear)
	g.scent = refill(old.scent, from.scent)
	g.seen = refill(old.seen, from.seen)
	g.revealed = refill(old.revealed, from.revealed)
	g.fixtures = refill(old.fixtures, from.fixtures)
	g.monsters = refill(old.monsters, from.monsters)
	g.shots = refill(old.shots, from.shots)
	g.zones = refill(old.zones, from.zones)
	g.works = refill(old.works, from.works)
	g.crowd = refill(old.crowd, from.crowd)
	g.search, g.events = old.search, old.events[:0]
}

func refill[T any](memory, from []T) []T { return append(memory[:0], from...) }
