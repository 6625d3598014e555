package view

// Restarter is Controls that may be able to start a new game of the same kind, with
// the same people. It is for a game whose rules can't make the next themselves.
type Restarter interface {
	// MayRestart is false where that is for the host to do.
	MayRestart() bool
	Restart()
}
