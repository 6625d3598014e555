package monsta

import "github.com/schloorp/schloorp/sim"

// The inputs, with those that Choose makes. A captive steers with the moves.
const (
	Up sim.Input = iota + 1
	Right
	Down
	Left
	// DropBomb leaves a carried bomb on the player's square, or stops a hunter.
	DropBomb
	// Again, after an ending, starts the next maze at the same difficulty, or the Hunt's rematch.
	Again
	// AskAgain, after an ending, draws the next maze and asks for a difficulty.
	AskAgain
	firstChoice
	// The code after lastChoice is taken, so another difficulty needs one of its own.
	lastChoice = firstChoice + sim.Input(Impossible)
)

// The inputs that version 2 adds.
const (
	// GiveClub and GiveBomb hand one to a partner who is within a move.
	GiveClub = lastChoice + 1 + iota
	GiveBomb
	// SameAgain, after an ending, starts the same maze over.
	SameAgain
)

// isPress reports whether an input is something to do in a maze, which takes a move's time.
func isPress(in sim.Input) bool {
	return in >= Up && in <= DropBomb || in == GiveClub || in == GiveBomb
}

// Choose returns the input that answers the prompt with d.
func Choose(d Difficulty) sim.Input { return firstChoice + sim.Input(d) }

func chosen(in sim.Input) (Difficulty, bool) {
	return Difficulty(in - firstChoice), in >= firstChoice && in <= lastChoice
}

func move(d sim.Direction) sim.Input { return Up + sim.Input(d) }

func direction(in sim.Input) (sim.Direction, bool) {
	return sim.Direction(in - Up), in >= Up && in <= Left
}

// The kinds of event. Seat is the player concerned and At is where it happened.
const (
	// NewMaze is a fresh board, with the start At.
	NewMaze sim.EventKind = iota + 1
	// Began is the clock starting.
	Began
	// Bumped is a move into the wall At.
	Bumped
	// Randomized is a player thrown From one place to another.
	Randomized
	// PickedUp has the Thing in Value.
	PickedUp
	// Provoked is the end of the MONSTA's single steps.
	Provoked
	// Dropped is a bomb put down.
	Dropped
	// NoBomb is DropBomb with none in hand.
	NoBomb
	// NoRoom is DropBomb on the target or on another bomb.
	NoRoom
	// Exploded has the crater's radius in Value.
	Exploded
	// Clubbed is the MONSTA beaten away From the player's square.
	Clubbed
	// Caught is a player SCHLOORPed.
	Caught
	// Freed is a captive let out.
	Freed
	// Ended has the Phase in Value.
	Ended
	// DroppedIn is a newcomer put into a maze that has begun.
	DroppedIn
	// Gave is something handed From the player to a friend. Gift says what, and to whom.
	Gave
	// NothingToGive and OutOfReach are tries at that which failed.
	NothingToGive
	OutOfReach
)

// The kinds of event that only the Hunt has. There Clubbed and Caught have the hunter's
// seat in Value.
const (
	// GotAway is a runner on the target.
	GotAway = OutOfReach + 1 + iota
	// BlownUp is a runner too near a blast, and Blasted a hunter thrown by one.
	BlownUp
	Blasted
	// Scorched is a hunter thrown for lingering by the target.
	Scorched
	// Sneezed is a runner who has kept still for too long.
	Sneezed
)
