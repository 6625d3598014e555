package menu

import (
	"context"
	"iter"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// Backend is all that the menus can ask for. A method that starts a game, or
// any other screen, returns when the player has left it.
type Backend interface {
	Games() []Game
	// Levels describes the levels in a file or folder, or with "" the built-in ones.
	Levels(game, path string) (Levels, error)
	Play(Plan) error
	Edit(file string) error

	// Recordings yields the newest first, and reads no more than it is asked for.
	Recordings() iter.Seq[Recording]
	Resume(file string, company Company) error
	Replay(file string, from sim.Tick) error
	Export(file, cast string) error
	Scores() ([]ScoreTable, error)

	// Browse calls found with all the games on the LAN whenever they change,
	// until the context ends. It is called on a goroutine of its own.
	Browse(ctx context.Context, found func([]LANGame))
	Join(game LANGame, watch bool) error
	RecentAddresses() []string
	// Diagnose returns a report on the network and the terminal.
	Diagnose() (string, error)

	// Preferences reads their file afresh. They are usable even with an error,
	// which is a mistake in it.
	Preferences() (Preferences, error)
	// SetPreferences takes effect even if saving fails.
	SetPreferences(Preferences) error
}

// Game introduces a game.
type Game struct {
	Name, Title string
	// Pitch fits on a line of the title menu, and About in four.
	Pitch, About string
	// Unit is "level" or "screen", or empty in a game that has no level files.
	Unit string
	// EditorFile is the editor's usual file, or empty in a game that has no editor.
	EditorFile string
}

// Levels is how much of a set of levels is open to the player.
type Levels struct{ Count, Start, Furthest int }

// Company is who plays.
type Company uint8

// The kinds of company.
const (
	Alone Company = iota
	SharedKeyboard
	BotPartner
	BotsOnly
	Hosted
)

// Access is who may come into a hosted game without asking.
type Access uint8

// The kinds of access.
const (
	// Watchers come freely, and a player asks.
	Watchers Access = iota
	Anybody
	Nobody
)

// Plan is a new game as the player has set it up.
type Plan struct {
	Game    string
	Company Company
	Access  Access
	// Levels is a file or folder, or "" for the built-in ones.
	Levels string
	Start  int
}

// Recording is a saved game.
type Recording struct {
	File, Title, Players string
	// Standing is how it was left, in a few words, and Length how long it is.
	Standing, Length string
	When             time.Time
	Resumable        bool
}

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

// Preferences are the settings, apart from keys.
type Preferences struct {
	Name, Theme string
	Bell, Blink bool
	// Themes are those to choose from, and File is where all this is kept.
	Themes []string
	File   string
}
