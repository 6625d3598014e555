package sim

// Foreseeable is a Game whose picture may be drawn from a copy that has been run on
// past the last confirmed tick, with a guess at the partner's inputs.
type Foreseeable interface {
	// Final reports whether an event can't be taken back once it has been seen,
	// such as a death. The picture waits for its tick to be confirmed, as it does
	// for any change of outcome or level.
	Final(Event) bool
}

// Secretive is a Foreseeable game with secrets that a wrong guess could give away.
type Secretive interface {
	// Guess is Step for inputs that may be wrong. It uncovers nothing, and reports
	// whether Step would have.
	Guess(Inputs) (events []Event, withheld bool)
}
