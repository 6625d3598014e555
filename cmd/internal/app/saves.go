package app

import (
	"context"
	"fmt"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// maxGameNameBytes bounds a name that was typed, or edited into the file.
const maxGameNameBytes = 120

// settle files what earlier games couldn't, before anything is read that it would change.
func (a *App) settle() {
	filed, trouble := recordings.Settle(a.store)
	if filed > 0 {
		a.note("What an earlier game left unsaved has been filed, from its recording.")
	}
	if trouble != nil {
		a.note("An earlier game is still waiting. " + trouble.Error())
	}
}

// latestUnfinished gives a person their own game ahead of any later demo. For a host, a
// room's last game counts too, though they had no seat in it.
func (a *App) latestUnfinished(forBot, forHost bool) (string, error) {
	var demo string
	var rooms map[string]bool
	if forHost {
		rooms = a.store.RoomGames()
	}
	for _, g := range recordings.Scan(context.Background(), a.store).Games {
		save, ok := saveOf(g)
		if crashed, inRoom := rooms[g.ID]; inRoom {
			// After a crash the others are waiting, even in a game that has hardly begun.
			ok = extendable(save) && (unfinished(save.Game, save.Status()) || crashed && !save.Finished)
		}
		switch {
		case !ok || save.Bot && demo != "" || g.InUse():
		case forBot || !save.Bot:
			return save.Path, nil
		default:
			demo = save.Path
		}
	}
	if demo != "" {
		return demo, nil
	}
	return "", fmt.Errorf(`there is no unfinished game in %s; name a recording, or run "schloorp" to start a game`, a.store.RecordingsDir())
}

// saveOf returns the file from which a game can go on, if it can.
func saveOf(g *recordings.Game) (recordings.File, bool) {
	save, ok := g.Save()
	return save, ok && extendable(save) && unfinished(save.Game, save.Status())
}

func extendable(save recordings.File) bool { return !save.Full && save.Length > 0 }

func unfinished(game string, s sim.Status) bool { return !s.Finished && !atPrompt(game, s) }

// atPrompt reports whether a game is waiting to be told its difficulty.
func atPrompt(game string, s sim.Status) bool {
	return s.Difficulty == "" && games.Describe(game).AsksDifficulty
}

func (m *menus) recordings(ctx context.Context) ([]tui.Recording, error) {
	_, _ = recordings.Settle(m.app.store) // The player has been told of any trouble.
	library := recordings.Scan(ctx, m.app.store)
	all, err := library.Games, library.Annotate()
	rows, described := make([]tui.Recording, len(all)), map[string]games.Game{}
	for i, g := range all {
		f := g.Whole()
		if _, ok := described[f.Game]; !ok {
			described[f.Game] = games.Describe(f.Game)
		}
		game := described[f.Game]
		r := tui.Recording{
			File: f.Path, Title: game.Title, Players: playersOf(f.Players), Standing: standing(game, f.Status()),
			Terms: termsOf(f.Listing), Length: f.Length.Clock(), When: g.Files[0].Started.Local(),
			ID: g.ID, Name: sim.CleanText(g.Name, maxGameNameBytes), Files: len(g.Files),
			Kept: g.Kept, Scored: g.Scored, InUse: g.InUse(), Empty: g.Empty(),
		}
		if r.Unfiled = g.Unfiled && !r.InUse; f.Bot {
			r.Players = "the computer"
		}
		if save, ok := saveOf(g); ok && !save.Bot && !r.InUse && !r.Empty && !g.Brief() {
			r.Resumable, r.Save = true, tui.Save{File: save.Path, Standing: standing(game, save.Status()), Length: save.Length.Clock()}
		}
		rows[i] = r
	}
	return rows, err
}

func (m *menus) rename(c tui.NameChoice) error {
	return recordings.Relabel(m.app.store, c.ID, func(l *recordings.Label) { l.Name = sim.CleanText(c.Name, maxGameNameBytes) })
}

func (m *menus) star(c tui.StarChoice) error {
	return recordings.Relabel(m.app.store, c.ID, func(l *recordings.Label) { l.Kept = c.Kept })
}
