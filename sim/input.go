package sim

// Input is what one seat does in one tick. Values from 1 to MaxPlay belong to
// the game. An input is news, such as a key going down, not a state to repeat:
// Idle ticks cost nothing in a recording, and values under 128 cost least.
type Input uint16

// The inputs that mean the same in every game.
const (
	// Idle is the input of a seated player who does nothing new.
	Idle Input = 0
	// MaxPlay is the highest value that a game may use.
	MaxPlay Input = 0xFFFC
	// Pause stops the game. A game never sees it.
	Pause Input = 0xFFFD
	// Resume ends a pause. A game sees it once on every occupied seat, as the
	// sign that any keys which were held have been let go.
	Resume Input = 0xFFFE
	// Absent is the input of an empty seat, on every tick that it is empty.
	Absent Input = 0xFFFF
)

// Inputs is one tick's input from each seat. A game looks only at the seats that it has.
type Inputs [MaxSeats]Input

// Only returns a tick in which the first seats have those inputs, and the rest are empty.
func Only(first ...Input) (in Inputs) {
	for seat := range in {
		in[seat] = Absent
	}
	copy(in[:], first)
	return in
}
