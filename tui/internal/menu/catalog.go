package menu

import (
	"context"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/book"
)

// Catalog is where the menus look things up. None of it shows a screen. Levels,
// Recordings, Scores, Daily, Book, Demo and Browse may be slow, and run on other goroutines.
type Catalog struct {
	Games   func() []Game
	Options func(game string) []Option
	// Levels describes the levels in a file or folder, or with "" the built-in ones.
	Levels func(ctx context.Context, game, path string) (Pack, error)
	// Recordings returns the latest played first, in a slice that is the caller's.
	// With an error, or if ctx ends, it still returns what it can.
	Recordings func(ctx context.Context) ([]Recording, error)
	Scores     func() ([]ScoreTable, error)
	Daily      func() (Daily, error)
	// Book, if whole, first enters any recorded games that it lacks. It has chapters even with an error.
	Book func(ctx context.Context, whole bool) (book.Pages, error)
	// Demo starts a game for the computer to play.
	Demo func(game string) (Demo, error)
	// Browse calls found with all the games on the LAN whenever they change.
	Browse          func(ctx context.Context, found func([]LANGame))
	RecentAddresses func() []string
	// Settings reads their file afresh. They are usable even with a mistake in it.
	Settings func() (settings []Option, file string, mistake error)
	// Set changes a setting, even if saving it fails.
	Set func(name, value string) error
}

// Game introduces a game.
type Game struct {
	Name, Title string
	// Pitch fits on a line of the title menu, and About in four.
	Pitch, About string
	// Partner says in a line what the computer does in the other seat.
	Partner string
	// Seats is how many can play at once.
	Seats int
	// Unit is "level" or "screen", or empty in a game that has no level files.
	Unit string
	// EditorFile is the editor's usual file, or empty in a game that has no editor.
	EditorFile string
	// Secret means that it is one person to a screen.
	Secret bool
}

// Option is a value to pick: a setting, or a game's difficulty, say.
type Option struct {
	Name        string
	Key         rune
	Label, Help string
	// Value is one of Values or, if there are none, any text.
	Value  string
	Values []string
	// Remarks are shown after some of the Values.
	Remarks map[string]string
	// Helps take the place of Help for some of the Values.
	Helps map[string]string
	// Needs are the values that other options must have, for this one to mean anything.
	Needs map[string]string
}

// Applies reports whether the option means anything beside the others' values.
func (o Option) Applies(values map[string]string) bool {
	for name, value := range o.Needs {
		if values[name] != value {
			return false
		}
	}
	return true
}

// Daily is today's run, and how the week's have gone.
type Daily struct {
	// Play starts it, given a Seating.
	Play Play
	// Standing says in a line how the player's try went, or that it is to come.
	Standing string
	// Left is how long it is until the next.
	Left string
	// Save is the recording of a try that has been left, if it can go on.
	Save  string
	Tried bool
	// Days are today and those before it that have a result, the player's or a friend's.
	Days []ScoreTable
}

// Levels is how much of a set of levels is open to the player.
type Levels struct{ Count, Start, Furthest int }

// Pack is a set of levels, and what the player has done with it.
type Pack struct {
	Levels
	// Names, if not nil, has a name for each level.
	Names []string
	// Solved is how many have been won, where Recorded says that this is kept.
	Solved   int
	Recorded bool
	// Medals are the best on each level, by difficulty and number.
	Medals map[string]map[int]sim.Feat
	// Recent are the paths that the game has been played from, the latest first.
	Recent []string
}

// Recording is a saved game.
type Recording struct {
	File, Title, Players string
	// Standing is how it was left, in a few words, and Length how long it is.
	Standing, Length string
	// Terms is what sets it apart from a plain new game, if anything.
	Terms     string
	When      time.Time
	Resumable bool
	// Save is what would go on, where that may not be File.
	Save Save
	// ID is what a Name, a Star or a Delete goes by. A game with none can have none of them.
	ID, Name string
	Files    int
	// Scored means that a high score points to it, and Empty that nothing happened.
	Kept, Scored, InUse, Empty bool
	// Unfiled means that a result has yet to be saved from it.
	Unfiled bool
}

// Save is the part of a Recording that can differ, in a game that has two endings.
type Save struct{ File, Standing, Length string }

// ScoreTable is the best results at one game and difficulty.
type ScoreTable struct {
	Title  string
	Scores []Score
}

// Score is a row of a ScoreTable.
type Score struct {
	// Points are empty in a game that goes by Time alone.
	Points, Time, Players, Standing string
	When                            time.Time
	// From is where the scoring run begins in the Recording.
	Recording string
	From      sim.Tick
	// Own marks the player's, among friends'.
	Own bool
}

// LANGame is a game that can be joined or watched. One that was typed in has
// only an Address.
type LANGame struct {
	ID, Host, Title, Address string
	// Standing is how it is going, and Seat whether there is room, in a few words.
	Standing, Seat string
	Watchers       int
	// Joinable means that there is a seat for this player.
	Joinable bool
}

// Demo is a game that the computer plays, to be looked at.
type Demo struct {
	Setup *sim.Setup
	Game  sim.Game
	// Bots has one for each of the first seats.
	Bots []sim.Bot
}
