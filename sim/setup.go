package sim

import (
	"fmt"
	"strings"
)

// Limits on a Setup, which may come from a stranger.
const (
	// MaxLevels is the most levels in one game.
	MaxLevels = 999
	// MaxLevelBytes bounds the text of all the levels together.
	MaxLevelBytes = 4 << 20
)

// Setup is everything that decides a game apart from its inputs.
type Setup struct {
	// Game and Version choose the rules.
	Game    string
	Version uint16
	Seed    uint64
	// Seats is how many may play at once. Zero means as many as the rules allow.
	Seats uint8
	// Start is the level to begin on, counted from 1. Zero means the first.
	Start uint16
	// Difficulty is empty if the game has none, or is to ask.
	Difficulty string
	// Rank is the rung of a game's ladder, from 0. Short asks for its short form.
	Rank  uint8
	Short bool
	// Locked has a bit for each thing that the game can offer and the players have yet to earn.
	Locked uint32
	// Levels are carried whole, so that a guest or a replay needs no files.
	Levels []Level
}

// Level is a level file exactly as it was read.
type Level struct {
	// Name is the file's name, for messages.
	Name string
	// Text is the file's bytes, in whatever encoding they were saved.
	Text string
}

// LevelFormat describes a game's level files.
type LevelFormat struct {
	// Builtin returns the levels that come with the game, in order.
	Builtin func() []Level
	// MaxBytes is the size above which a file is refused unread.
	MaxBytes int64
	// Order gives a file's place in a folder of levels, by its name. Equal
	// places go by name, and files that are not ok are passed over.
	Order func(fileName string) (place int, ok bool)
	// Recognizes reports whether a file, sound or not, is meant for this game.
	Recognizes func(Level) bool
	// Check lists all that is wrong or doubtful in a file.
	Check func(Level) []Problem
	// Skim stands in for Check before a game, in a format whose Check can be slow.
	// It takes a moment however many levels there are, and returns one of the
	// errors that Check would, or nil if it had time to find none.
	Skim func([]Level) error
}

// Problem is a fault in a level file.
type Problem struct {
	File string
	// Line and Column count from 1. Zero means the whole file or line.
	Line, Column int
	// Warning means that the level can be played all the same.
	Warning bool
	Message string
}

// Error returns "file:line:column: message", the form that editors can follow.
func (p Problem) Error() string {
	var b strings.Builder
	b.WriteString(p.File)
	if p.Line > 0 {
		fmt.Fprintf(&b, ":%d", p.Line)
		if p.Column > 0 {
			fmt.Fprintf(&b, ":%d", p.Column)
		}
	}
	if p.Warning {
		b.WriteString(": warning")
	}
	b.WriteString(": " + p.Message)
	return CleanText(b.String(), b.Len())
}
