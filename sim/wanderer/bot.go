package wanderer

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// The bot's timing, in ticks since anything last happened.
const (
	// pace is slow enough to follow, and admire is the pause before a screen's
	// first move and after its last.
	pace   = 8
	admire = sim.TicksPerSecond
	// A bot that is stuck waits this long for its partner before it starts again
	// or gives up; much longer once it can tell that the partner is a person.
	patience       = 20 * sim.TicksPerSecond
	personPatience = 5 * 60 * sim.TicksPerSecond
)

// maxFruitless is how many moves a bot makes without progress before it counts
// itself stuck. It ends the dance of two bots who keep spoiling each other's plans.
const maxFruitless = 600

// bot follows the solution that ships with a screen, and searches when there is
// none or the game has left it.
//
// It has one input in flight at a time, and a solution says whose every turn is,
// so two bots keep in step at any delay.
type bot struct {
	seat sim.Seat

	// seen is the game at the last look, and still how long it has been so.
	seen  glimpse
	still int

	known route
	// onKnown says whether next, the solution's next move, applies.
	onKnown bool
	next    Move

	search *search
	plan   route
	// stuck means that a search of this board has found nothing.
	stuck     bool
	fruitless int

	// withPerson is set once the partner has done what no bot would.
	withPerson bool
}

// glimpse is enough of a game to tell that something has happened.
type glimpse struct {
	screen   *Screen
	party    party
	both     bool
	turns    int32
	path     uint64
	progress int
}

func newBot(seat sim.Seat, _ uint64) sim.Bot { return &bot{seat: seat} }

// Next implements sim.Bot.
func (b *bot) Next(game sim.Game, inFlight []sim.Input) sim.Input {
	g, ok := game.(*Game)
	if !ok {
		return sim.Idle
	}
	b.look(g)
	pause := pace
	if g.now.turns == 0 || g.now.outcome != sim.Playing {
		pause = admire
	}
	if b.still+len(inFlight) < pause || slices.ContainsFunc(inFlight, func(in sim.Input) bool { return in != sim.Idle }) {
		return sim.Idle
	}
	switch {
	case g.now.outcome == sim.Won && !g.finished():
		return Next
	case g.now.outcome == sim.Lost && !g.seats.both() && len(b.known.moves) > 0:
		return Restart
	case g.now.outcome != sim.Playing:
		return sim.Idle
	case b.onKnown:
		return b.inputFor(g, b.next)
	default:
		return b.improvise(g)
	}
}

func (b *bot) look(g *Game) {
	was := b.seen
	now := glimpse{&g.screens[g.current], g.now.party, g.seats.both(), g.now.turns, g.now.path, g.now.progress()}
	if now == was {
		b.still++
		return
	}
	b.seen, b.still, b.search, b.stuck = now, 0, nil, false
	sameScreen := now.screen == was.screen && now.party == was.party
	if !sameScreen {
		b.known = g.knownRoute()
	}
	if !sameScreen || now.progress != was.progress || now.turns == 0 {
		b.fruitless = 0
	}
	wasOnKnown := b.onKnown
	rest := b.known.join(&g.now.board)
	if b.onKnown = len(rest) > 0; b.onKnown {
		b.next = rest[0]
	}

	strayed := wasOnKnown && !b.onKnown && g.now.outcome != sim.Won
	undid := now.turns > 0 && now.turns < was.turns
	b.withPerson = now.both && (b.withPerson || sameScreen && was.both && (strayed || undid))
}

// inputFor returns the input for a move, which is none if it is the partner's.
func (b *bot) inputFor(g *Game, m Move) sim.Input {
	switch who, ok := g.Steers(b.seat); {
	case ok && who == m.Who:
		return m.Input
	case g.CanSwap():
		return Swap
	default:
		return sim.Idle
	}
}

func (b *bot) improvise(g *Game) sim.Input {
	who, ok := g.Steers(b.seat)
	switch {
	case !ok:
		return sim.Idle
	case b.stuck || b.fruitless > maxFruitless:
		return b.despair(g)
	case len(b.plan.moves) > 0 && b.plan.before[0] == g.now.likeness():
		return b.followPlan(g)
	}
	if b.search == nil {
		steered := []int{who}
		if g.CanSwap() {
			steered = append(steered, 1-who)
		}
		b.search = newSearch(&g.now.board, steered)
		b.search.shared, b.search.gentle = g.seats.both() && g.now.party != solo, b.withPerson
	}
	if b.search.think() {
		b.plan, b.search = b.search.route(), nil
		b.stuck = len(b.plan.moves) == 0
	}
	return sim.Idle
}

func (b *bot) followPlan(g *Game) sim.Input {
	in := b.inputFor(g, b.plan.moves[0])
	switch in {
	case Swap:
	case sim.Idle: // It was planned for a wanderer that a partner has since taken.
		b.plan = route{}
	default:
		b.plan = route{b.plan.moves[1:], b.plan.before[1:]}
		b.fruitless++
	}
	return in
}

func (b *bot) despair(g *Game) sim.Input {
	switch {
	case g.seats.both() && b.still < patience, b.withPerson && b.still < personPatience:
		return sim.Idle
	case len(b.known.moves) > 0 && g.now.turns > 0:
		return Restart
	default:
		return GiveUp
	}
}
