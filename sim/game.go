// Package sim is the contract between the games and everything that runs them.
//
// A game is its Setup plus one Input per seat per tick. Given those, every
// machine must compute the same state, so code in this folder and below uses
// no floats, clock, goroutines, I/O, map iteration or mutable globals.
package sim

import "fmt"

// TicksPerSecond is the pace of every game.
const TicksPerSecond = 60

// Tick counts steps since a game began. A game "at tick n" has run n steps.
type Tick uint32

// Clock words a number of ticks as time played, such as 4:05 or 1:04:05.
func (t Tick) Clock() string {
	s := t / TicksPerSecond
	if s < 3600 {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}

// Game is the whole state of one game, and its rules.
type Game interface {
	// Step runs one tick. It accepts any inputs, and takes those that it does
	// not know for Idle. The events are valid until the next Step.
	Step(Inputs) []Event
	// Clone returns a copy that shares nothing mutable, so that another
	// goroutine may read or step it.
	Clone() Game
	// Write lists all of the state, for the checksum and the dump.
	Write(*Writer)
	// Status sums the game up for those who don't know its rules.
	Status() Status
}

// Outcome says how a game stands. It can go back to Playing, by a retry, an
// undo or another round.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

func (o Outcome) String() string {
	switch o {
	case Won:
		return "won"
	case Lost:
		return "lost"
	default:
		return "playing"
	}
}

// Status is what result lines, score tables and the list of LAN games show.
type Status struct {
	Outcome Outcome
	// Level counts from 1: the level, the screen or the maze.
	Level int
	Score int
	// Difficulty is empty in a game that has none, or until it is chosen.
	Difficulty string
	// Rank is the rung of the ladder, in a game that has one.
	Rank int
	// Elapsed is the playing time that went into this outcome.
	Elapsed Tick
	// Finished means that nothing is left to resume: a lost level that can be
	// retried is not finished.
	Finished bool
	// Deaths counts those of either character in the whole game, where the
	// Rules say CountsDeaths.
	Deaths int
}

// Graded is a Game that gives medals for its levels.
type Graded interface {
	// Cleared says how the level in Status was won, from then until the next
	// begins. It is the zero Feat at other times.
	Cleared() Feat
}

// Feat is how well a level was played.
type Feat struct {
	Medal Medal
	Time  Tick
}

// Medal grades a level that has been won. The zero Medal is none.
type Medal uint8

// The medals, the least first.
const (
	Bronze Medal = iota + 1
	Silver
	Gold
)

func (m Medal) String() string { return [...]string{"", "bronze", "silver", "gold"}[min(m, Gold)] }

// EventKind is one of a game's own kinds of event.
type EventKind uint8

// Event tells a view that something happened. It never feeds back into the
// rules, and each game says what the fields mean for its kinds.
type Event struct {
	Kind     EventKind
	Seat     Seat
	At, From Point
	Value    int32
}

// Bot plays one seat through inputs alone. It stands outside the rules: it has
// its own random numbers and never changes the game that it is shown.
type Bot interface {
	// Next returns the input that follows inFlight: this seat's inputs that are
	// made but have not reached the game yet, oldest first. It may be called
	// twice between two ticks, or not at all.
	Next(g Game, inFlight []Input) Input
}

// Companion is a Bot that treats people differently from other bots.
type Companion interface {
	// Beside says which seats people have.
	Beside(people SeatSet)
}

// Rules describes one game to the rest of the program.
type Rules struct {
	// Name is the word on the command line and in a Setup.
	Name string
	// Title is the name as people write it.
	Title string
	// Version is the newest version of the rules. New runs every version from 1
	// up to it, each exactly as it was released.
	Version uint16
	// Seats is the most that each version has, from version 1 on. Versions past the end
	// of the list have its last number, and with no list a game is for two.
	Seats []uint8
	// New starts a game, or says what is wrong with the setup.
	New func(Setup) (Game, error)
	// NewBot makes a bot for one seat.
	NewBot func(seat Seat, seed uint64) Bot
	// NewPartner, if not nil, makes the bot for a seat beside a person.
	NewPartner func(seat Seat, seed uint64) Bot
	// Skills are the bots that play as people do, best first.
	Skills []Skill
	// Levels is nil for a game that has no level files.
	Levels *LevelFormat
	// AsksDifficulty means that a game with no difficulty in its setup opens at
	// a prompt, where there is nothing yet to save.
	AsksDifficulty bool
	Ranking        Ranking
	CountsDeaths   bool
	// Secret means that each player may see only their own side, so it is one to a screen.
	// Its Game is Contested.
	Secret bool
	// Opposed means that the players are against each other, so that one can't play alone.
	Opposed bool
}

// MostSeats returns how many may play under a version of the rules.
func (r *Rules) MostSeats(version uint16) uint8 {
	if len(r.Seats) == 0 {
		return 2
	}
	return r.Seats[min(int(max(version, 1)), len(r.Seats))-1]
}

// Skill is a bot that models a kind of player.
type Skill struct {
	// Name is the word on the command line.
	Name   string
	NewBot func(seat Seat, seed uint64) Bot
}

// Ranking is how a game's results are compared.
type Ranking uint8

// The rankings.
const (
	// ByPoints counts a game however far it got.
	ByPoints Ranking = iota
	// ByTime counts only wins, the quickest first.
	ByTime
)
