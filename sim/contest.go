package sim

// Contested is a Game whose players may be against each other, as Rules.Opposed says.
type Contested interface {
	Contest() Contest
}

// Contest is how such a game stands.
type Contest struct {
	// Hidden means that the sides have secrets just now, which spectators could give away.
	Hidden bool
	// Leaders have the score that is in Status. There are none until somebody has scored.
	Leaders SeatSet
	// Escaped and Caught count those who were hunted, over all the rounds.
	Escaped, Caught int
}

// ContestOf returns the zero Contest for a game that is not one.
func ContestOf(g Game) Contest {
	if c, ok := g.(Contested); ok {
		return c.Contest()
	}
	return Contest{}
}
