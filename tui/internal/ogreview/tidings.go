package ogreview

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	// storyTime is how long a rare room's story is shown.
	storyTime = 7 * time.Second
	// shrineReach is from how far a shrine says what it offers.
	shrineReach = 3
)

// tidings remembers what a floor has told the player so far.
type tidings struct {
	// fightSince is when the guardian woke.
	fightSince time.Duration
	// storyUntil is 0 until the rare room has been entered.
	storyUntil time.Duration
}

func (t *tidings) update(s scene) {
	if !s.fighting() {
		t.fightSince = s.Now
	}
	level, _ := s.game.Map()
	for who := range s.watched().Each {
		if t.storyUntil == 0 && level.Rare.Contains(s.game.Character(who).At) {
			t.storyUntil = s.Now + storyTime
		}
	}
}

// watched returns the characters in play that this screen is about.
func (s scene) watched() (all sim.SeatSet) {
	for who := range s.game.InPlay().Each {
		if s.local(who) || who == s.own() {
			all = all.With(who)
		}
	}
	return all
}

// deepsCard is cardFor in the Deeps.
func (v *lair) deepsCard(s scene, world cell.Rect, charset cell.Charset) (c card, ok bool) {
	level, width := s.game.Level(), cardWidth(world)
	switch phase := s.game.Phase(); {
	case phase == ogre.Descending:
		return card{
			title: fmt.Sprintf("Floor %d cleared", level.Number),
			rows:  verse(width, fmt.Sprintf("It took %s. You have %d points.", level.Elapsed.Clock(), s.game.Status().Score), cell.White),
		}, true
	case phase != ogre.Exploring:
		return card{}, false
	case v.opening(s):
		return v.floorCard(s, width, world.H/3), true
	case s.Now < v.tidings.storyUntil:
		drawn, _ := s.game.Map()
		return card{title: drawn.Rare.Name, edge: combinedInk, rows: verse(width, drawn.Rare.Story, cell.White)}, true
	}
	return s.shrineCard(width, charset)
}

// regionArrival is the floor on which this screen first saw the region that it is in.
type regionArrival struct {
	region string
	floor  int
}

func (a *regionArrival) update(s scene) {
	if a.region != s.game.Region() {
		*a = regionArrival{s.game.Region(), s.game.Level().Number}
	}
}

// entering reports whether the floor's region is news.
func (v *lair) entering(s scene) bool {
	return s.game.Delving() && v.arrived.floor == s.game.Level().Number
}

// floorCard opens a floor. The first of a region says what is in store there, and the
// first of a run what its rank adds.
func (v *lair) floorCard(s scene, width, height int) card {
	level := s.game.Level()
	c := card{title: fmt.Sprintf("Floor %d of %d: %s", level.Number, level.Count, level.Name)}
	var notes []passage
	if region, named := s.region(); named && v.entering(s) {
		notes = append(notes, passage{vital, slices.Concat(
			[]row{rowOf(span{"You enter " + region.Name + ".", cell.White | cell.Bold})}, dangerRows(width, region), s.bargainRows(width))})
	}
	if _, guarded := s.game.Ogre(); guarded {
		notes = append(notes, passage{vital, verse(width, "Somewhere on this floor, "+s.game.Guardian().String()+" is waiting.", cell.White)})
	}
	if level.Number == 1 && s.game.Rank() > 0 {
		notes = append(notes, s.rankNotes(width)...)
		c.note = s.HelpKey + " lists the rank's rules"
	}
	if c.rows = centre(fit(height, notes...)); len(c.rows) == 0 {
		c.rows = verse(width, cmp.Or(level.Idea, "Find the trap door."), cell.White)
	}
	return c
}

// shrineCard says what the nearest shrine offers the nearest of this screen's heroes, and how to buy it.
func (s scene) shrineCard(width int, charset cell.Charset) (c card, ok bool) {
	nearest, buyer, shrine := int32(shrineReach+1), sim.Seat(0), sim.Point{}
	for _, at := range s.game.Shrines() {
		for who := range (s.watched() & s.game.Living()).Each {
			if gap := ogre.Span(at, s.game.Character(who).At); gap < nearest && s.game.Revealed(at) {
				if _, open := s.game.ShrinePrice(who, at); open {
					nearest, buyer, shrine = gap, who, at
				}
			}
		}
	}
	if nearest > shrineReach {
		return card{}, false
	}
	offer, price, _ := s.game.ShrineOffer(buyer, shrine)
	name := centred(span{offer.Name + "  ", cell.White | cell.Bold}, kindOf(offer, charset))
	c = card{
		title: fmt.Sprintf("Shrine: a boon for %d of %s energy", price, s.whose(buyer)), edge: boonInk(offer),
		rows: slices.Concat([]row{name}, centre(s.describe(buyer, offer, width, false)), verse(width, "Buy it, and every later shrine asks more.", cell.Hint)),
	}
	switch buy := s.key(buyer, actAbility); {
	case !s.local(buyer):
	case s.game.CanBuy(buyer):
		c.tips = []cell.Tip{{Key: buy, Does: "buys it"}}
	case s.game.Character(buyer).Energy <= price:
		c.note = "you have too little energy"
	case nearest > 0:
		c.note = "stand on it, and " + buy + " buys"
	default:
		c.note = "not while monsters are near"
	}
	return c, true
}

// reportSightings words the events of champions, shrines, forks and what follows the party.
func (l *line) reportSightings(s scene, e sim.Event) {
	switch e.Kind {
	case ogre.ChampionWoke:
		c := ogre.ChampionOf(e.Value)
		l.say(s, notice, firstToFit(lineWidth,
			fmt.Sprintf("%v, a champion %v, %s!", c, c.Kind, c.Trait.Lore()), fmt.Sprintf("%v %s!", c, c.Trait.Lore()), c.String()+" wakes!"))
		l.until += sayTime
	case ogre.ChampionSlain:
		l.say(s, notice, ogre.ChampionOf(e.Value).String()+" has fallen.")
	case ogre.Bought:
		boon, price := s.game.BoughtIn(e)
		l.say(s, notice, fmt.Sprintf("%s bought %s, for %d energy.", s.name(e.Seat), boon.Name, price))
	case ogre.Pursued:
		if s.generatorFound() { // Most often it has sent this one.
			l.say(s, aside, "Monsters follow you, and are stronger. Leave no generator standing.")
		} else {
			l.say(s, aside, "The "+ogre.MonsterKind(e.Value).String()+" that you left behind has followed you, and is stronger.")
		}
	case ogre.Relit:
		l.say(s, aside, "A candle burns again. Shoot it out!")
	}
}

// generatorFound reports whether one stands in the part of the floor that has been explored.
func (s scene) generatorFound() bool {
	level := s.game.Level()
	for i := range level.Width * level.Height {
		if at := (sim.Point{X: i % level.Width, Y: i / level.Width}); s.game.Tile(at).IsGenerator() && s.game.Revealed(at) {
			return true
		}
	}
	return false
}
