package monsta

import (
	"cmp"

	"github.com/schloorp/schloorp/sim"
)

// The bot's habits. Times are in ticks, and costs in the units of a chart.
const (
	// pressTicks holds it to 6 keys a second.
	pressTicks = second / 6
	// personTicks stands in for somebody who looks before each move: 2 keys a second.
	personTicks = second / 2
	// It leaves a prompt or an ending on the screen for lingerTicks, and gives a
	// partner politeTicks to answer the prompt first.
	lingerTicks = 2 * second
	politeTicks = 8 * second
	// After recklessTicks it stops dodging, so that every game comes to an end.
	recklessTicks = 8 * 60 * second

	// clubDetour is as far as it goes out of its way for a club.
	clubDetour = 4 * untried
	// dread is the cost of certain death.
	dread = 200
)

// bot plays as a person with a good memory might. It knows only what the screen
// has shown: walls reach it through its chart alone.
type bot struct {
	seat sim.Seat
	rand sim.Rand
	// pace is the ticks from one press to the next.
	pace int32
	// people are the seats that it shares its finds with.
	people sim.SeatSet
	clubs  ledger
	// These count the inputs made, which is the bot's only clock.
	sincePress, sincePhase int32
	phase                  Phase
	// It last saw the MONSTA at monstaAt, where he came at the time monstaMoved.
	monstaAt    sim.Point
	monstaMoved sim.Tick
	// lull means that he has just moved, so that there is time to slip past.
	lull bool

	chart   chart
	route   route
	stalker stalker
}

func newBot(seat sim.Seat, seed uint64) sim.Bot { return botAt(seat, seed, pressTicks) }

// NewModel makes a bot with a person's pace, as a rough model of one.
func NewModel(seat sim.Seat, seed uint64) sim.Bot { return botAt(seat, seed, personTicks) }

func botAt(seat sim.Seat, seed uint64, pace int32) *bot {
	return &bot{seat: seat, rand: sim.NewRand(^seed + uint64(seat)), pace: pace}
}

func (b *bot) Next(game sim.Game, inFlight []sim.Input) sim.Input {
	g, ok := game.(*Game)
	if !ok {
		return sim.Idle
	}
	if g.Phase() != b.phase {
		b.phase, b.sincePhase = g.Phase(), 0
	}
	b.sincePhase++
	b.watchMonsta(g, len(inFlight))
	b.clubs.update(g, b.seat, b.people)
	if b.sincePress++; b.sincePress < b.pace {
		return sim.Idle
	}
	b.sincePress = 0

	alone := g.Seated().With(b.seat).Count() == 1 && g.hunt == nil
	switch state := g.Player(b.seat).State; {
	case g.hunt != nil && (b.phase != Running || g.elapsed < ReadyTicks):
		b.stalker = stalker{}
	case state == Hunting:
		return b.stalk(g.heard(), inFlight)
	case b.phase == Asking && (b.sincePhase >= politeTicks || alone && b.sincePhase >= lingerTicks):
		return Choose(Novice)
	case b.phase.Ended() && alone && b.sincePhase >= lingerTicks:
		return Again
	case b.phase == Running && state == Free:
		return b.run(g, inFlight)
	case b.phase == Running && state == Captive:
		return b.steer(g, inFlight)
	}
	return sim.Idle
}

// watchMonsta keeps his beat, as a player soon learns to.
func (b *bot) watchMonsta(g *Game, delay int) {
	if g.monsta.at != b.monstaAt || g.elapsed < b.monstaMoved {
		b.monstaAt, b.monstaMoved = g.monsta.at, g.elapsed
	}
	b.lull = int32(g.elapsed-b.monstaMoved)+int32(delay)+b.pace < g.period()/2
}

// run chooses a free player's next press.
func (b *bot) run(g *Game, inFlight []sim.Input) sim.Input {
	b.chart.survey(g)
	at, certain := b.project(g.Player(b.seat).At, inFlight)
	if !certain {
		b.sincePress = b.pace // Press on as soon as the screen shows what happened.
		return sim.Idle
	}
	if gift := b.gift(g, inFlight); gift != sim.Idle && b.danger(g, at) == 0 {
		return gift
	}
	if !b.chooseGoal(g, at) {
		return b.takeRandomizer(g, at)
	}
	if len(inFlight) == 0 && b.goodPlaceForBomb(g, at) {
		return DropBomb
	}
	return b.bestMove(g, at)
}

// project returns where the moves in flight will leave a player, if that is known.
func (b *bot) project(at sim.Point, inFlight []sim.Input) (sim.Point, bool) {
	for _, in := range inFlight {
		if d, ok := direction(in); ok {
			if b.chart.way(at, d).cost != open {
				return at, false
			}
			at = b.chart.beyond(at, d)
		}
	}
	return at, true
}

// chooseGoal plans the way to the most pressing goal that is in reach.
func (b *bot) chooseGoal(g *Game, at sim.Point) bool {
	c := &b.chart
	plan := func(limit int16, goals ...sim.Point) bool { return c.plan(&b.route, goals, at, limit) }
	const anywhere = unreachable - 1

	if g.Who(Captive) != 0 {
		goals := c.clubs
		if g.Player(b.seat).Clubs > 0 {
			goals = b.besideMonsta(g)
		}
		if plan(anywhere, goals...) {
			return true
		}
	}
	creditor, owes := b.creditor(g)
	return owes && plan(anywhere, g.Player(creditor).At) ||
		plan(clubDetour, c.target) ||
		b.wantsClub(g) && plan(clubDetour, c.clubs...) ||
		plan(anywhere, c.target)
}

// besideMonsta lists the cells where a club will meet him soonest.
func (b *bot) besideMonsta(g *Game) []sim.Point {
	var cells []sim.Point
	for p := range b.chart.cells() {
		if p != b.chart.target && b.chart.distance(p, g.Monsta().At) <= 2 {
			cells = append(cells, p)
		}
	}
	return cells
}

// takeRandomizer is the way out when an armed bomb blocks the only road.
func (b *bot) takeRandomizer(g *Game, at sim.Point) sim.Input {
	for d := range sim.Directions {
		if g.Square(at.Step(d)).Thing == Randomizer {
			return move(d)
		}
	}
	if !b.chart.plan(&b.route, b.chart.randomizers, at, unreachable-1) {
		b.route = route{} // Nowhere to go, so just dodge.
	}
	return b.bestMove(g, at)
}

// bestMove weighs each move, and standing still, by the way left and the danger.
func (b *bot) bestMove(g *Game, at sim.Point) sim.Input {
	c := &b.chart
	stay := b.danger(g, at)
	best, least := sim.Idle, int32(b.route[c.cell(at)])+stay
	if b.route[c.cell(at)] > 0 {
		least += open
	}
	first := sim.Direction(b.rand.Below(int32(sim.Directions)))
	for turn := range int(sim.Directions) {
		d := first.Turn(turn)
		w := c.way(at, d)
		if w.cost == barred {
			continue
		}
		danger := b.danger(g, c.beyond(at, d))
		if w.cost != open {
			danger = (danger + stay) / 2 // A bump would leave it where it is.
		}
		if cost := int32(w.cost+b.route[w.to]) + danger; cost < least {
			best, least = move(d), cost
		}
	}
	return best
}

// danger is dread times the rough chance of dying at p before the next press.
func (b *bot) danger(g *Game, p sim.Point) int32 {
	c, m := &b.chart, g.Monsta()
	if p == c.target || g.elapsed > recklessTicks {
		return 0
	}
	danger := int32(0)
	for _, bomb := range c.armed {
		if c.within(p, bomb, maxRadius) {
			danger += dread / (2 * max(c.distance(g.threat(bomb), bomb), 1))
		}
	}
	if g.hunt != nil {
		return danger + b.hunted(g, p)
	}
	if g.Player(b.seat).Clubs > 0 {
		return danger
	}
	steps := c.distance(p, m.At)
	if steps == 0 {
		return danger + 2*dread
	}
	if b.lull {
		return danger
	}
	caught := 2 * dread * b.pace / g.period()
	if !m.Provoked {
		m.Percent = 0
	}
	for ; steps > 1 && caught > 0; steps-- {
		caught = caught * int32(m.Percent) / 100
	}
	return danger + caught
}

// goodPlaceForBomb reports whether he is coming straight this way, and the road
// ahead is known to lead straight out of any blast.
func (b *bot) goodPlaceForBomb(g *Game, at sim.Point) bool {
	c, me, him := &b.chart, g.Player(b.seat), g.threat(at)
	across, down := c.gap(at, him)
	if me.Bombs == 0 || me.Clubs > 0 || len(c.armed) > 0 || c.thing(at) != Floor ||
		(g.InMaze()&^g.Who(Hunting)&^g.Who(Escaped)).Count() > 1 || min(across, down) > 0 || across+down < 3 || across+down > elbowRoom {
		return false
	}
	for d := range sim.Directions {
		p := at
		for c.within(p, at, maxRadius) && b.onRoute(p, d) {
			p = c.beyond(p, d)
		}
		if !c.within(p, at, maxRadius) && c.distance(p, him) == c.distance(p, at)+across+down {
			return true
		}
	}
	return false
}

// onRoute reports whether the move from p is known to be open, and leads on.
func (b *bot) onRoute(p sim.Point, d sim.Direction) bool {
	w := b.chart.way(p, d)
	return w.cost == open && b.route[w.to] < b.route[b.chart.cell(p)]
}

// steer leads the MONSTA to a partner who has a club, and away from one who has not.
func (b *bot) steer(g *Game, inFlight []sim.Input) sim.Input {
	s, m, armed := g.board.shape, g.Monsta(), sim.SeatSet(0)
	for seat := range g.Who(Free).Each {
		if g.Player(seat).Clubs > 0 {
			armed = armed.With(seat)
		}
	}
	nearest, _ := g.nearest(cmp.Or(armed, g.Who(Free)), m.At)
	partner := g.Player(nearest)
	for _, in := range inFlight {
		if _, ok := direction(in); ok {
			m.Steer = in
		}
	}
	helps := func(in sim.Input) bool {
		d, ok := direction(in)
		to := s.step(m.At, d)
		closer := s.distance(to, partner.At) < s.distance(m.At, partner.At)
		return ok && s.inside(to) && closer == (partner.Clubs > 0)
	}
	for in := Up; in <= Left && !helps(m.Steer); in++ {
		if helps(in) {
			return in
		}
	}
	return sim.Idle
}
