// Package bot plays Ogre's Lair and the Deeps: perfectly, or as a model of a kind of
// person. It sees a game through what package ogre shows any view, and acts on it
// by inputs alone, so nothing here is part of the rules.
package bot

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// How the bot plays.
const (
	planningWork = 15_000 // For each call: about half a millisecond.
	// Two bots whose plans have parted stand waiting for each other. After this
	// long both plan anew, from the same position.
	stallTime = 5 * second
	// hopelessTime is when it gives a level up, so that every game ends. A
	// partner who has moved within desertedTime gets three times as long.
	hopelessTime = 20 * 60 * second
	desertedTime = 60 * second
	retryPause   = 3 * second

	// Standing still, it looks about this often, as a person would.
	reactionLeast = 5
	reactionMost  = 13
)

// bot plays a seat. A route.Plan tells it what the team must do next, it finds
// its own path to its part in that, and it fights what it meets on the way.
type bot struct {
	seat  sim.Seat
	rand  sim.Rand
	habit habit
	taste

	// game is the game as it will be when the next input arrives: the real one
	// if none is in flight, or else future. rehearsal is for trying out a dash.
	game              *sight
	future, rehearsal ogre.Game

	// retried is the level that it last began again, finding itself stuck.
	retried int
	attempt
}

// habit is how a bot goes about a level.
type habit uint8

const (
	// knowing takes the shortest way, and all that is near it.
	knowing habit = iota
	// exploring goes only to what it has seen.
	exploring
	// rushing passes gems and generators by, and fights only what bars the way.
	rushing
)

// attempt is what the bot knows about one try at one level.
type attempt struct {
	level   *level.Level
	retries int
	clock   int32
	// mourned counts the calls since the level ended.
	mourned int

	search  *route.Search
	plan    *route.Plan
	verdict route.Verdict
	advice  route.Advice
	// These are the clock when it last moved, and when it last began a search.
	moved, planned int32

	// upgrades are where shields, fire power and fire speed began.
	upgrades []sim.Point

	paths   pathfinder
	errand  errand
	company company
	friends [sim.MaxSeats]company
	// walked is the clock when each last took a step of their own.
	walked [sim.MaxSeats]int32
	// wake is the clock before which it makes no new decision.
	wake int32
	// balked is the clock since which it has been waiting to dash, or 0.
	balked int32
	// pressOn is the clock until which it lets distant monsters be.
	pressOn int32
	// opened is the clock when it last saw a chance to use the sword, or 0.
	opened int32
	// inward is the clock until which it keeps to the middle of an arena, having shot in vain from its edge.
	inward int32
	corner corner
	// heedless is the clock until which it pays no heed to marked ground.
	heedless int32
	// kept is true while it has nothing to do but wait for its partner.
	kept bool
}

// Equip returns the rules of Ogre's Lair or the Deeps, with their bots.
func Equip(r sim.Rules) sim.Rules {
	r.NewBot, r.Skills = Perfect, []sim.Skill{{Name: "average", NewBot: Average}, {Name: "novice", NewBot: Novice}}
	return r
}

func newBot(seat sim.Seat, seed uint64, h habit) bot {
	return bot{seat: seat, rand: sim.NewRand(seed*ogre.Pair + uint64(seat%ogre.Pair) + uint64(seat/ogre.Pair)<<48), habit: h, game: new(sight)}
}

// Waiting reports whether the bot has nothing to do but wait for its partner.
func (b *bot) Waiting() bool { return b.kept }

// next returns the input for the game as it has been foreseen.
func (b *bot) next() sim.Input {
	g := b.game
	if in, settled := b.attend(); settled {
		return in
	}
	c := &g.chars[g.Steers(b.seat)]
	switch {
	case g.Alone() && !c.AutoFire && g.clock%second == 0:
		return ogre.AutoFire
	case (c.State != ogre.Dead || g.IsGhost(c)) && c.Lag <= c.Speed && !c.StepOwed && g.clock >= b.wake:
		if in := b.decide(c); in != sim.Idle {
			return in
		}
		b.wake = g.clock + reactionLeast + b.rand.Below(reactionMost-reactionLeast)
	}
	if c.State == ogre.Alive && c.Reload <= 1 && !c.AutoFire && !c.ShotOwed && b.worthShooting(c) {
		return ogre.Fire
	}
	return sim.Idle
}

// attend sees to all that is not steering, and reports whether that settles the input.
func (b *bot) attend() (in sim.Input, settled bool) {
	g := b.game
	if !g.Seated(b.seat) {
		return sim.Idle, true
	}
	if g.Phase() == ogre.Choosing || g.Phase() == ogre.Forking || g.chars[b.seat].State == ogre.Away {
		return b.pickOffer(), true
	}
	if g.Phase() != ogre.Exploring {
		return b.rest(), true
	}
	b.keepTrack()
	switch {
	case !g.ForParty() && g.AsksRetry(ogre.Other(b.seat)):
		return ogre.Retry, true
	case g.clock > hopelessTime && (g.Alone() || g.clock-b.company.moved > desertedTime), g.clock > 3*hopelessTime:
		return ogre.GiveUp, true
	case g.Alone() && b.verdict > route.Solved:
		if b.retried == g.Level().Number {
			return ogre.GiveUp, true
		}
		b.retried = g.Level().Number
		return ogre.Retry, true
	}
	return sim.Idle, false
}

// rest is what the bot does once a level is won or lost.
func (b *bot) rest() sim.Input {
	switch g := b.game; {
	case b.mourned < retryPause:
		b.mourned++
	case g.Phase() == ogre.Defeated && g.Alone():
		return ogre.Retry
	}
	if g := b.game; g.Phase() == ogre.Descending && g.Knows(ogre.Ready) && !g.IsReady(b.seat) && (b.mourned == retryPause || g.IsReady(g.Friend(b.seat))) {
		return ogre.Ready
	}
	return sim.Idle
}

// foresee plays the inputs in flight on a copy, with the others doing nothing new.
func (b *bot) foresee(g *ogre.Game, inFlight []sim.Input) *sight {
	if len(inFlight) > 0 && g.Seated(b.seat) {
		b.future.Copy(g)
		g = &b.future
		for _, in := range inFlight {
			b.stepCopy(g, in)
		}
	}
	b.game.look(g)
	return b.game
}

func (b *bot) stepCopy(g *ogre.Game, own sim.Input) []sim.Event {
	var in sim.Inputs
	for seat := range in {
		if !g.Seated(sim.Seat(seat)) {
			in[seat] = sim.Absent
		}
	}
	in[b.seat] = own
	return g.Step(in)
}

func (b *bot) isNewTry() bool {
	g := b.game
	return g.level != b.level || g.Retries() != b.retries || g.clock < b.clock-second
}

// keepTrack starts afresh in a new level, and gets on with any search.
func (b *bot) keepTrack() {
	g := b.game
	if b.isNewTry() {
		b.attempt = attempt{level: g.level, retries: g.Retries()}
		b.upgrades = slices.Concat(g.level.Find(tile.Shield), g.level.Find(tile.FirePower), g.level.Find(tile.FireSpeed))
		b.paths.survey(g.level)
		b.replan()
	}
	b.clock = g.clock
	c := &g.chars[g.Steers(b.seat)]
	b.company.watch(g.partner(c).At, g.clock)
	b.watchParty()
	if c.From != c.At {
		b.moved = g.clock
	}
	stalled := g.clock-max(b.moved, b.company.moved) > stallTime
	if old := b.plan; old != nil && b.search == nil && stalled && g.clock/stallTime > b.planned/stallTime {
		b.replan()
		b.plan = old // It will do until there is another.
	}
	if b.search == nil {
		return
	}
	if b.verdict = b.search.Run(planningWork); b.verdict == route.Solved {
		b.plan = b.search.Plan()
	}
	if b.verdict != route.Searching {
		b.search = nil
	}
}

func (b *bot) position() route.Position {
	g := b.game
	if g.ForParty() { // One hero can do all that a party's floor asks.
		return route.Position{Board: &g.board, At: [ogre.Pair]sim.Point{b.foothold()}}
	}
	return route.Position{Board: &g.board, At: [ogre.Pair]sim.Point{g.chars[0].At, g.chars[1].At}}
}

func (b *bot) replan() {
	b.search, b.plan, b.planned = route.NewSearch(b.level, b.position()), nil, b.game.clock
	b.verdict = route.Searching
}

// inTransit reports whether a slide or transporter is about to move somebody.
func (b *bot) inTransit() bool {
	for i := range b.game.cast() {
		c := &b.game.chars[i]
		if t := b.game.board.At(c.At); c.State == ogre.Alive && c.Arriving && (t.IsSlide() || t == tile.Transporter) {
			return true
		}
	}
	return false
}

// consult brings the advice up to date, and reports whether there is any.
func (b *bot) consult() bool {
	g := b.game
	if b.plan == nil {
		if b.search == nil && b.company.moved > b.planned && g.clock > b.planned+stallTime {
			b.replan() // The partner may have found a way.
		}
		return false
	}
	a, ok := b.plan.Advise(b.position())
	if !ok {
		b.replan()
		return false
	}
	if old := b.advice; a.From != old.From || a.Way != old.Way || a.Gather != old.Gather || a.CanMove != old.CanMove {
		b.errand, b.company.yielded = errand{}, 0
	}
	b.advice = a
	return true
}

// decide chooses what a character does with its next step.
func (b *bot) decide(c *ogre.Character) sim.Input {
	g := b.game
	b.kept = c.State == ogre.Below
	if in, settled := b.mindParty(c); settled {
		return in
	}
	if b.inTransit() {
		in, _ := b.fight(c)
		return in
	}
	advised := b.consult()
	if c.State == ogre.Below {
		return b.waitBelow(c, advised)
	}
	if g.Alone() && advised && g.Following() != b.wantsFollower(c) {
		return ogre.Follow
	}
	if c.Seized > 0 && g.Alone() {
		return ogre.Swap
	}
	if b.wantsAbility(c) {
		return ogre.Ability
	}
	if in, must := b.evade(c); must {
		return in
	}
	// A stream of monsters must not keep it from noticing that it has somewhere to go.
	if b.pinned() && b.errand.purpose == waiting && g.clock >= b.errand.until {
		b.errand = b.explore(c, b.choose(c, advised))
	}
	if in, busy := b.fight(c); busy {
		return in
	}
	if b.errand.stale(c, g) {
		b.errand = b.explore(c, b.choose(c, advised))
	}
	b.kept = b.errand.purpose == waiting && !b.hunted()
	if g.Alone() && advised && b.wantsSwap(c) {
		b.errand, b.company.swapped = errand{}, g.clock
		return ogre.Swap
	}
	if in, shooting := b.atWick(c); shooting {
		return in
	}
	if in, ringing := b.atBell(c); ringing {
		return in
	}
	return b.proceed(c)
}

// waitBelow climbs back if the partner turns out to need help.
func (b *bot) waitBelow(c *ogre.Character, advised bool) sim.Input {
	switch g := b.game; {
	case g.partner(c).State == ogre.Dead, advised && !b.advice.Finish:
		return ogre.Face(c.Facing)
	case g.Alone() && g.clock-c.Since > 2*second:
		return ogre.Swap
	default:
		return sim.Idle
	}
}
