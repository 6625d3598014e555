package menu

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/schloorp/schloorp/sim/ogre/book"
)

var day = time.Date(1988, 6, 7, 20, 15, 0, 0, time.UTC)

// fake serves a Catalog, and notes the choices that it is asked to run.
type fake struct {
	asked      []string
	settings   []Option
	mistake    error
	recordings []Recording
	trouble    error
	tables     []ScoreTable
	lan        chan []LANGame
	browsing   atomic.Bool
}

func newFake() *fake {
	return &fake{
		settings: []Option{
			{Name: "name", Key: 'n', Label: "Name", Value: "Ann", Help: "What other players see."},
			{Name: "theme", Key: 't', Label: "Theme", Value: "colour", Values: []string{"colour", "green"}},
			{Name: "blink", Key: 'l', Label: "Blinking", Value: "on", Values: []string{"on", "off"}},
		},
		recordings: []Recording{
			{ID: "1", Files: 1, File: "won", Title: "MONSTA", Players: "Ann", Standing: "won", Length: "1:05", When: day},
			{ID: "2", Files: 1, File: "saved", Title: "Ogre's Lair", Players: "Zoë & 小明の長い長い長い名前", Standing: "level 3", Length: "12:30", When: day, Resumable: true},
		},
		tables: []ScoreTable{
			{Title: "MONSTA, Expert", Scores: []Score{{Points: "940", Players: "Ann", Standing: "won", Time: "1:00", When: day, Recording: "won", From: 300}}},
			{Title: "Wanderer", Scores: []Score{{Recording: "first"}, {Recording: "second"}}},
		},
		lan: make(chan []LANGame),
	}
}

func (f *fake) note(format string, args ...any) {
	if f.browsing.Load() {
		format += " while browsing"
	}
	f.asked = append(f.asked, fmt.Sprintf(format, args...))
}

func (f *fake) Games() []Game {
	return []Game{
		{Name: "ogre", Title: "Ogre's Lair", Pitch: "A dungeon", About: "All about it.", Unit: "level"},
		{Name: "monsta", Title: "MONSTA", Pitch: "A maze"},
		{Name: "monstb", Title: "MONSTB", Pitch: "Another maze"},
		{Name: "wanderer", Title: "Wanderer", Pitch: "A puzzle", About: "All about it.", Unit: "screen", EditorFile: "SCREEN"},
	}
}

func (f *fake) Levels(_ context.Context, _, path string) (Pack, error) {
	switch path {
	case "":
		return Pack{Levels: Levels{Count: 17, Start: 1, Furthest: 3}}, nil
	case "mine":
		return Pack{Levels: Levels{Count: 2, Start: 2, Furthest: 2}}, nil
	}
	return Pack{}, errors.New("no such folder")
}

func (f *fake) Recordings(context.Context) ([]Recording, error) {
	return slices.Clone(f.recordings), f.trouble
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

func (f *fake) catalog() Catalog {
	return Catalog{
		Games: f.Games, Levels: f.Levels, Recordings: f.Recordings, Browse: f.Browse,
		Daily:           func() (Daily, error) { return week, nil },
		Book:            func(context.Context, bool) (book.Pages, error) { return annsBook, nil },
		Options:         func(string) []Option { return nil },
		Scores:          func() ([]ScoreTable, error) { return f.tables, nil },
		RecentAddresses: func() []string { return []string{"10.0.0.2", "den:7000"} },
		Settings:        func() ([]Option, string, error) { return f.settings, "/home/ann/settings.toml", f.mistake },
		Set: func(name, value string) error {
			f.note("set %s %s", name, value)
			f.settings[slices.IndexFunc(f.settings, func(o Option) bool { return o.Name == name })].Value = value
			return f.mistake
		},
	}
}

var week = Daily{
	Play: Play{Game: "monsta", Options: map[string]string{"run": "today's"}}, Standing: "You fell on floor 7", Left: "3 h", Tried: true,
	Days: []ScoreTable{
		{Title: "Today, 7 Jun", Scores: []Score{
			{Players: "Bob & Cy", Points: "41200", Standing: "won", Time: "19:02"},
			{Players: "Ann", Points: "22950", Standing: "fell on floor 7", Time: "13:40", Own: true},
		}},
		{Title: "Sunday, 5 Jun", Scores: []Score{{Players: "Bob", Points: "900", Standing: "left on floor 1", Time: "1:02"}}},
	},
}

var annsBook = book.Pages{
	Owner: "Ann", Headline: "3 runs, 1 win", Summary: []string{"3 runs, 1 win", "1 of 2 feats"}, Next: []string{"Win alone."},
	Chapters: []book.Chapter{
		{Title: "Feats", Have: 1, Of: 2, Rows: []book.Row{{Done: true, Name: "Ogre Slayer", Text: "Win a run."}, {Name: "Collector", Text: "Try 40 boons.", Note: "9/40"}}},
		{Title: "Monsters", Have: 1, Of: 9, Rows: []book.Row{{Done: true, Name: "Rat", Text: "It bites.", Subject: "rat"}, {Name: "8 to find"}}},
	},
}
