package menu

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

type titlePage struct {
	m        *Menu
	options  options
	latest   Recording
	settings map[string]string
	mistake  error
}

func (p *titlePage) refresh() {
	settings, _, mistake := p.m.catalog.Settings()
	p.settings, p.mistake = map[string]string{}, mistake
	for _, s := range settings {
		p.settings[s.Name] = s.Value
	}
	p.m.lookUp(readingRecordings, func(ctx context.Context) error {
		all, _ := p.m.catalog.Recordings(ctx) // Their own page shows any trouble.
		p.latest = Recording{}
		if i := slices.IndexFunc(all, func(r Recording) bool { return r.Resumable }); i >= 0 {
			p.latest = all[i].asSaved()
		}
		return nil
	})
}

func (p *titlePage) rows() []option {
	m := p.m
	saved := "Every game is saved as you play"
	if p.latest.Resumable {
		saved = cmp.Or(p.latest.Name, p.latest.Title) + ", " + p.latest.Standing
	}
	rest := []option{
		{key: 'l', label: "LAN games", value: "Join a friend, host a game or watch one", gap: true, do: func() { m.open(&lanPage{m: m}) }},
		{key: 'c', label: "Continue", value: saved, do: func() { m.open(&recordingsPage{m: m, unfinished: true}) }},
		{key: 'r', label: "Replays", value: "Watch your games again; name, keep or delete them", do: func() { m.open(&recordingsPage{m: m}) }},
		{key: 'h', label: "High scores", value: "The best ten at each game", do: func() { m.open(&scoresPage{m: m}) }},
		{key: 's', label: "Settings", value: "You are " + p.settings["name"] + ". Name, theme and keys", do: func() { m.open(&settingsPage{m: m}) }},
		{key: 'q', label: "Quit", do: m.back},
	}
	return append(gameOptions(m.catalog.Games(), func(game Game) { m.open(newGamePage(m, game, false)) }), rest...)
}

func gameOptions(games []Game, choose func(Game)) (all []option) {
	var hotkeys Hotkeys
	for _, game := range games {
		all = append(all, option{key: hotkeys.Take(game.Title), label: game.Title, value: game.Pitch, do: func() { choose(game) }})
	}
	return all
}

// spokenFor are the keys of rows that share a page with the games: the high scores, and two settings.
const spokenFor = "hnt"

// Hotkeys are those that the games in a list have taken so far.
type Hotkeys []keys.Key

// Take gives a title its first letter or, if that is taken, its last that is free.
func (h *Hotkeys) Take(title string) keys.Key {
	letters := []keys.Key(strings.TrimPrefix(strings.ToLower(title), "the "))
	slices.Reverse(letters[min(1, len(letters)):])
	for _, k := range letters {
		if unicode.IsLetter(rune(k)) && !strings.ContainsRune(spokenFor, rune(k)) && !slices.Contains(*h, k) {
			*h = append(*h, k)
			return k
		}
	}
	return '-'
}

func (p *titlePage) key(ev keys.Event) bool {
	rows := p.rows()
	if ev.Key == keys.Esc {
		// One Esc too many, on the way back from a page, should not end the program.
		p.options.list.Cursor = len(rows) - 1
	} else {
		p.options.key(rows, ev)
	}
	return true
}

func (p *titlePage) draw(g *cell.Grid, area cell.Rect) {
	// The logo gives up the blank row above it, if the list would otherwise reach the tips.
	rows := p.rows()
	top := min(1, area.H-len(rows)-12)
	drawLogo(g, below(area, top), p.settings["blink"] == "on")
	g.Centered(area.Row(top+8), "Schloorp: games of the 1980s for one to four, side by side or on a LAN", cell.Sand)
	p.options.draw(g, below(area, top+10).Inset(3, 0), rows)
	if p.mistake != nil {
		g.Centered(area.Row(top+9), "The settings file has a mistake: see Settings.", cell.Warning)
	}
	g.Tips(area.Row(-1), cell.Tip{Key: "Up Down", Does: "move"}, chooseTip, cell.Tip{Key: "Letters", Does: "go straight there"})
}
