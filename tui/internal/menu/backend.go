package menu

import (
	"context"
	"iter"

	"github.com/schloorp/schloorp/sim"
)

// Backend is a Catalog, with a method for each Choice. It is released, so it and
// the types in this file cannot change. The menu does not use them.
type Backend interface {
	Games() []Game
	Levels(game, path string) (Levels, error)
	Recordings() iter.Seq[Recording]
	Scores() ([]ScoreTable, error)
	Browse(ctx context.Context, found func([]LANGame))
	RecentAddresses() []string
	Preferences() (Preferences, error)
	SetPreferences(Preferences) error

	Play(Plan) error
	Resume(file string, company Company) error
	Replay(file string, from sim.Tick) error
	Export(file, cast string) error
	Join(game LANGame, watch bool) error
	Edit(file string) error
	Diagnose() (string, error)
}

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

// Plan is a Play.
type Plan struct {
	Game    string
	Company Company
	Access  Access
	Levels  string
	Start   int
}

// Preferences are the settings, apart from keys.
type Preferences struct {
	Name, Theme string
	Bell, Blink bool
	// Themes are those to choose from, and File is where all this is kept.
	Themes []string
	File   string
}
