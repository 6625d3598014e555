package view

import "github.com/schloorp/schloorp/sim"

// Notebook is what this user has done with Wanderer's screens. A screen goes by
// its ID, so a record follows it from pack to pack.
type Notebook interface {
	Record(id string) Record
	// Solutions returns the text of anything that may solve a screen: the user's
	// own wins, and the solution files of that number in the packs that they have.
	Solutions(id string, number int) []string
	// Packs returns the paths of those that have been opened, the latest first.
	Packs() []string
	// Lacks reports whether the user has no files of a game's screens. Keep then
	// writes them to a new folder.
	Lacks(screens []sim.Level) bool
	Keep(screens []sim.Level) (folder string, err error)
}

// Record sums up every win of one screen.
type Record struct {
	// Score is the highest, and Turns the fewest, perhaps of different wins.
	Score, Turns int
	// Helped means that none was without help.
	Helped bool
}

// Solved reports whether there has been a win.
func (r Record) Solved() bool { return r.Score > 0 }
