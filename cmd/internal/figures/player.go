package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/bot"
)

const second = sim.TicksPerSecond

// player is a way of playing, and how many seats play that way.
type player struct {
	name   string
	newBot func(sim.Seat, uint64) sim.Bot
	seats  int
	cast   casting
	// taste is nil for players who pick boons at random, and newTrick for those who play fair.
	taste    *taste
	newTrick func() trick
}

// partySizes are what may follow a skill, as in "average-four". Without one it is a pair.
var partySizes = map[string]int{"": 2, "alone": 1, "three": 3, "four": 4}

// findPlayer returns a party by its skill and size.
func findPlayer(name string) (player, error) {
	skills := map[string]func(sim.Seat, uint64) sim.Bot{"perfect": bot.Perfect, "average": bot.Average, "novice": bot.Novice, "runner": bot.Runner}
	skill, size, _ := strings.Cut(name, "-")
	if skills[skill] == nil || partySizes[size] == 0 {
		return player{}, fmt.Errorf("there is no player %q: choose from %s, and add -alone, -three or -four for other than a pair",
			name, strings.Join(slices.Sorted(maps.Keys(skills)), ", "))
	}
	return player{name: name, newBot: skills[skill], seats: partySizes[size], cast: castings["any"]}, nil
}

// party is the bots in a game, by seat.
type party []sim.Bot

func (p player) party(seed uint64) (bots party) {
	for seat := range p.seats {
		bots = append(bots, p.newBot(sim.Seat(seat), seed))
	}
	return bots
}

func (bots party) next(g *ogre.Game) (in sim.Inputs) {
	for seat := range in {
		if in[seat] = sim.Absent; seat < len(bots) {
			in[seat] = bots[seat].Next(g, nil)
		}
	}
	return in
}

func start(rules sim.Rules, setup sim.Setup) (*ogre.Game, error) {
	g, err := rules.New(setup)
	if err != nil {
		return nil, err
	}
	return g.(*ogre.Game), nil
}

// whereabouts says how far a game got.
func whereabouts(g *ogre.Game) string {
	l := g.Level()
	var places []sim.Point
	for who := range g.InPlay().Each {
		places = append(places, g.Character(who).At)
	}
	return fmt.Sprintf("%v on level %d, %s, after %s there, at %v", g.Status().Outcome, l.Number, l.Name, l.Elapsed.Clock(), places)
}
