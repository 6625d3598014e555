package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// script is a game to be played: a setup, and what the seats do in each spell of it.
type script struct {
	setup  sim.Setup
	spells []spell
}

// spell is a stretch of ticks in which each seat has one way of playing.
type spell struct {
	ticks int
	hands [sim.MaxSeats]hand
	// pause stops the game and starts it again, first.
	pause bool
	// until, if set, ends the spell early.
	until func(sim.Game) bool
}

// moment is what a hand goes by.
type moment struct {
	game sim.Game
	seat sim.Seat
	bot  sim.Bot
	rand *rand.Rand
	// tick counts from the start of the spell.
	tick int
}

// hand makes a seat's inputs. The nil hand is an empty seat.
type hand func(moment) sim.Input

func idle(moment) sim.Input { return sim.Idle }

func botHand(m moment) sim.Input { return m.bot.Next(m.game, nil) }

// pressing presses one of the keys about once in gap ticks, and leaves the rest to another hand.
func pressing(keys []sim.Input, gap int, rest hand) hand {
	return func(m moment) sim.Input {
		if m.rand.IntN(gap) == 0 {
			return pick(m.rand, keys)
		}
		return rest(m)
	}
}

// play returns the inputs of each tick.
func (s script) play(v version) (inputs []sim.Inputs, err error) {
	game, err := v.New(s.setup)
	if err != nil {
		return nil, err
	}
	m, r := sim.NewMachine(game), rand.New(rand.NewPCG(s.setup.Seed, 0))
	bots := make([]sim.Bot, v.MostSeats(s.setup.Version))
	for seat := range bots {
		bots[seat] = v.NewBot(sim.Seat(seat), s.setup.Seed)
	}
	for _, spell := range s.spells {
		still := sim.Only()
		for seat, hand := range spell.hands[:len(bots)] {
			if hand != nil {
				still[seat] = sim.Idle
			}
		}
		seat := slices.Index(still[:], sim.Idle)
		if seat < 0 {
			continue // With nobody seated, a game stands still.
		}
		if spell.pause {
			for _, command := range []sim.Input{sim.Pause, sim.Resume} {
				in := still
				in[seat] = command
				m.Step(in)
				inputs = append(inputs, in)
			}
		}
		for tick := range spell.ticks {
			if spell.until != nil && spell.until(game) {
				break
			}
			in := still
			for seat, hand := range spell.hands[:len(bots)] {
				if hand != nil {
					in[seat] = hand(moment{game, sim.Seat(seat), bots[seat], r, tick})
				}
			}
			m.Step(in)
			inputs = append(inputs, in)
		}
	}
	return inputs, nil
}

// parseScript reads a script such as this. With no levels, it plays the game's own.
//
//	seed 7
//	difficulty hard
//	# Or "rank 3". The next line is for levels that begin with landings: four take them all.
//	landings 4
//	# For 60 ticks the bot plays seat 0, and the other seats are empty.
//	60 bot
//	# A number is an input, made once. 0 is none, and 43+ is 43, then 44, and so on.
//	20 6 0
//	50 43+ random
//	# One who hurries only answers what the game waits for.
//	10 - hurry
//	-- first-level.txt --
//	ogre level format: 1
func parseScript(v version, text []byte) (s script, err error) {
	archive := txtar.Parse(text)
	var seed uint64
	var rank uint64
	var difficulty string
	for line := range strings.Lines(string(archive.Comment)) {
		switch words := strings.Fields(line); {
		case len(words) == 0 || words[0][0] == '#':
		case len(words) == 2 && words[0] == "seed":
			seed, err = strconv.ParseUint(words[1], 10, 64)
		case len(words) == 2 && words[0] == "difficulty":
			difficulty = words[1]
		case len(words) == 2 && words[0] == "rank":
			rank, err = strconv.ParseUint(words[1], 10, 8)
		case len(words) == 2 && words[0] == "landings":
			var seats uint64
			seats, err = strconv.ParseUint(words[1], 10, 8)
			s.spells = append(s.spells, downTheLandings(int(seats)))
		default:
			s.spells = append(s.spells, spell{})
			s.spells[len(s.spells)-1], err = parseSpell(v, words)
		}
		if err != nil {
			return script{}, fmt.Errorf("%q: %w", strings.TrimSpace(line), err)
		}
	}
	if len(s.spells) == 0 {
		return script{}, errors.New("it plays no ticks")
	}
	s.setup, err = games.Setup(v.Name, seed)
	s.setup.Version, s.setup.Difficulty, s.setup.Rank = v.number, difficulty, uint8(rank)
	if len(archive.Files) > 0 {
		s.setup.Levels = nil
	}
	for _, f := range archive.Files {
		s.setup.Levels = append(s.setup.Levels, sim.Level{Name: f.Name, Text: string(f.Data)})
	}
	return s, err
}

func parseSpell(v version, words []string) (s spell, err error) {
	if s.ticks, err = strconv.Atoi(words[0]); err != nil || s.ticks < 1 || len(words) > 1+len(s.hands) {
		return spell{}, fmt.Errorf("a spell is a number of ticks, and up to %d hands", len(s.hands))
	}
	for seat, word := range words[1:] {
		number, counts := strings.CutSuffix(word, "+")
		switch first, err := strconv.ParseUint(number, 10, 15); {
		case word == "-":
		case word == "bot":
			s.hands[seat] = botHand
		case word == "hurry":
			s.hands[seat] = stageFor(v).hurried(idle)
		case word == "random":
			s.hands[seat] = pressing(stageFor(v).keys, 8, idle)
		case err != nil:
			return spell{}, fmt.Errorf("%q is no hand: use -, bot, hurry, random or an input's number", word)
		default:
			s.hands[seat] = func(m moment) sim.Input {
				if m.tick > 0 && !counts {
					return sim.Idle
				}
				return sim.Input(first) + sim.Input(m.tick)
			}
		}
	}
	return s, nil
}
