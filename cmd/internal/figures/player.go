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
}

// findPlayer returns a pair by its skill or, with "-alone", one who steers both characters.
func findPlayer(name string) (player, error) {
	skills := map[string]func(sim.Seat, uint64) sim.Bot{"perfect": bot.Perfect, "average": bot.Average, "novice": bot.Novice, "runner": bot.Runner}
	skill, alone := strings.CutSuffix(name, "-alone")
	switch {
	case skills[skill] == nil:
		return player{}, fmt.Errorf("there is no player %q: choose from %s", name, strings.Join(slices.Sorted(maps.Keys(skills)), ", "))
	case alone:
		return player{name, skills[skill], 1}, nil
	default:
		return player{name, skills[skill], 2}, nil
	}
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
	return fmt.Sprintf("%v on level %d, %s, after %s there, at %v and %v", g.Status().Outcome, l.Number, l.Name, l.Elapsed.Clock(), g.Character(0).At, g.Character(1).At)
}
