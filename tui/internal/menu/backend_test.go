package menu

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"sync/atomic"
	"time"

	"github.com/schloorp/schloorp/sim"
)

var day = time.Date(1988, 6, 7, 20, 15, 0, 0, time.UTC)

// fake is a Backend that notes what it is asked to do.
type fake struct {
	asked      []string
	fail       error
	prefs      Preferences
	mistake    error
	recordings []Recording
	read       int
	tables     []ScoreTable
	lan        chan []LANGame
	browsing   atomic.Bool
}

func newFake() *fake {
	return &fake{
		prefs: Preferences{Name: "Ann", Theme: "colour", Bell: true, Blink: true, Themes: []string{"colour", "green"}, File: "/home/ann/settings.toml"},
		recordings: []Recording{
			{File: "won", Title: "MONSTA", Players: "Ann", Standing: "won", Length: "1:05", When: day},
			{File: "saved", Title: "Ogre's Lair", Players: "Zoë & 小明の長い長い長い名前", Standing: "level 3", Length: "12:30", When: day, Resumable: true},
		},
		tables: []ScoreTable{
			{Title: "MONSTA, Expert", Scores: []Score{{Points: "940", Players: "Ann", Standing: "won", Time: "1:00", When: day, Recording: "won", From: 300}}},
			{Title: "Wanderer", Scores: []Score{{Recording: "first"}, {Recording: "second"}}},
		},
		lan: make(chan []LANGame),
	}
}

func (f *fake) note(format string, args ...any) error {
	if f.browsing.Load() {
		format += " while browsing"
	}
	f.asked = append(f.asked, fmt.Sprintf(format, args...))
	return f.fail
}

func (f *fake) Games() []Game {
	return []Game{
		{Name: "ogre", Title: "Ogre's Lair", Pitch: "A dungeon", About: "All about it.", Unit: "level"},
		{Name: "monsta", Title: "MONSTA", Pitch: "A maze"},
		{Name: "monstb", Title: "MONSTB", Pitch: "Another maze"},
		{Name: "wanderer", Title: "Wanderer", Pitch: "A puzzle", About: "All about it.", Unit: "screen", EditorFile: "SCREEN"},
	}
}

func (f *fake) Levels(_, path string) (Levels, error) {
	switch path {
	case "":
		return Levels{Count: 17, Start: 1, Furthest: 3}, nil
	case "mine":
		return Levels{Count: 2, Start: 2, Furthest: 2}, nil
	}
	return Levels{}, errors.New("no such folder")
}

func (f *fake) Recordings() iter.Seq[Recording] {
	return func(yield func(Recording) bool) {
		for _, r := range f.recordings {
			if f.read++; !yield(r) {
				return
			}
		}
	}
}

func (f *fake) Browse(ctx context.Context, found func([]LANGame)) {
	f.browsing.Store(true)
	defer f.browsing.Store(false)
	for {
		select {
		case games := <-f.lan:
			found(games)
			f.lan <- nil
		case <-ctx.Done():
			return
		}
	}
}

// announce returns once the menu has been told of the games.
func (f *fake) announce(games ...LANGame) {
	f.lan <- games
	<-f.lan
}

func (f *fake) Play(p Plan) error                     { return f.note("play %v", p) }
func (f *fake) Edit(file string) error                { return f.note("edit %s", file) }
func (f *fake) Resume(file string, c Company) error   { return f.note("resume %s %d", file, c) }
func (f *fake) Replay(file string, at sim.Tick) error { return f.note("replay %s %d", file, at) }
func (f *fake) Export(file, cast string) error        { return f.note("export %s %s", file, cast) }
func (f *fake) Join(g LANGame, watch bool) error      { return f.note("join %s %t", g.Address, watch) }
func (f *fake) DefineKeys(game string) error          { return f.note("keys %s", game) }
func (f *fake) Scores() ([]ScoreTable, error)         { return f.tables, nil }
func (f *fake) RecentAddresses() []string             { return []string{"10.0.0.2", "den:7000"} }
func (f *fake) Diagnose() (string, error)             { return "All is well.", nil }
func (f *fake) Preferences() (Preferences, error)     { return f.prefs, f.mistake }
func (f *fake) SetPreferences(p Preferences) error    { f.prefs = p; return f.mistake }
