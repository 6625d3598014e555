package menu

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/sim/ogre/book"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

type titlePage struct {
	m       *Menu
	options options
	latest  Recording
	name    string
	daily   Daily
	book    book.Pages
	mistake error
}

func (p *titlePage) refresh() {
	settings, _, mistake := p.m.catalog.Settings()
	p.name, p.m.lively, p.mistake = valueOf(settings, "name"), valueOf(settings, "blink") == "on", mistake
	p.m.lookUp(readingRecordings, func(ctx context.Context) error {
		all, _ := p.m.catalog.Recordings(ctx) // Their own pages show any trouble.
		p.daily, _ = p.m.catalog.Daily()
		p.book, _ = p.m.catalog.Book(ctx, false)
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
		{key: 't', label: "Today's run", value: p.daily.Standing, gap: true, do: func() { m.open(&dailyPage{m: m}) }},
		{key: 'y', label: "Your book", value: p.book.Headline, do: func() { m.open(&bookPage{m: m}) }},
		{key: 'l', label: "LAN games", value: "Join a friend, host a game or watch one", gap: true, do: func() { m.open(&lanPage{m: m}) }},
		{key: 'c', label: "Continue", value: saved, do: func() { m.open(&recordingsPage{m: m, unfinished: true}) }},
		{key: 'r', label: "Replays", value: "Watch your games again; name, keep or delete them", do: func() { m.open(&recordingsPage{m: m}) }},
		{key: 'h', label: "High scores", value: "The best ten at each game", do: func() { m.open(&scoresPage{m: m}) }},
		{key: 's', label: "Settings", value: "You are " + p.name + ". Name, theme and keys", do: func() { m.open(&settingsPage{m: m}) }},
		{key: 'q', label: "Quit", do: m.back},
	}
	return append(gameOptions(m.catalog.Games(), func(game Game) { m.open(newGamePage(m, game, false)) }), rest...)
}

func gameOptions(games []Game, choose func(Game)) (all []option) {
	var taken hotkeys
	for _, game := range games {
		all = append(all, option{key: taken.take(game.Title), label: game.Title, value: game.Pitch, do: func() { choose(game) }})
	}
	return all
}

// spokenFor are the keys of rows that share a page with the games: the title's.
const spokenFor = "hnty"

// hotkeys are those that the games in a list have taken so far.
type hotkeys []keys.Key

// take gives a title its first letter or, if that is taken, its last that is free.
func (h *hotkeys) take(title string) keys.Key {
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

const mistakeNote = "The settings file has a mistake: see Settings."

func (p *titlePage) draw(g *cell.Grid, _ cell.Rect) {
	l := layOut(g)
	area, note := l.body, l.banner.Row(-l.scale)
	if l.scale == 0 {
		area, note = p.drawCompact(g, area)
	} else {
		p.drawSpread(g, top(area, area.H-1))
	}
	if p.mistake != nil {
		g.Fill(note, ' ', cell.Plain)
		g.Centered(note, mistakeNote, cell.Warning)
	}
	g.Tips(area.Row(-1), cell.Tip{Key: "Up Down", Does: "move"}, chooseTip, cell.Tip{Key: "Letters", Does: "go straight there"})
}

// drawCompact puts the list under a logo of its own. It returns the area that it took, and the tagline's row.
func (p *titlePage) drawCompact(g *cell.Grid, area cell.Rect) (took, note cell.Rect) {
	rows := p.rows()
	area = area.Center(cell.MinWidth, max(cell.MinHeight, logoHeight+5+height(rows)))
	// Blank rows are given up as the list needs them.
	air := min(max(area.H-logoHeight-3-height(rows), 0), 1)
	drawLogo(g, area, 1, p.m.lively)
	note = area.Row(logoHeight + air)
	g.Centered(note, tagline, cell.Sand)
	list := area.Below(logoHeight + 2 + air)
	p.options.draw(g, top(list, list.H-1).Inset(3, 0), rows)
	return area, note
}

// narrowList is the width of the title's list where it has only its labels.
const narrowList = 35

// drawSpread puts the list, today's run and the book beside the game under the cursor.
func (p *titlePage) drawSpread(g *cell.Grid, area cell.Rect) {
	rows := p.rows()
	game, _ := p.m.gameAt(p.options.list.Cursor)
	if games := p.m.catalog.Games(); p.options.list.Cursor >= len(games) {
		game, _ = p.m.gameAt(slices.IndexFunc(games, func(game Game) bool { return game.Name == p.daily.Play.Game }))
	}
	left, right := split(area, cell.MinWidth-4)
	caption := ""
	if right.W < demoWidth {
		left, right = split(area, narrowList)
		caption = rows[min(p.options.list.Cursor, len(rows)-1)].value
		for i := range rows {
			rows[i].value = ""
		}
	}
	list := top(left, height(rows)+2)
	p.options.draw(g, g.Box(list, ""), rows)

	rest := left.Below(list.H)
	daily := top(rest, rest.H/2)
	g.Clickable(daily, 't')
	drawToday(g, g.Box(daily, "Today's run"), p.daily)
	g.Clickable(rest.Below(daily.H), 'y')
	drawSummary(g, g.Box(rest.Below(daily.H), "Your book"), p.book)

	p.drawGame(g, right, game)
	if caption != "" {
		g.Centered(right.Inset(2, 0).Row(-1), " "+caption+" ", cell.Sand)
	}
}

func (p *titlePage) drawGame(g *cell.Grid, area cell.Rect, game Game) {
	inside := g.Box(area, game.Title)
	about := len(cell.Wrap(game.About, inside.W))
	switch {
	case p.m.Demo == nil:
		centered(g, inside.Center(listWidth, about+2), game.About, cell.Sand)
	case inside.H-about-1 < cell.MinHeight:
		p.m.Demo(g, inside.Inset(-1, 0), game.Name)
	default:
		p.m.Demo(g, top(inside, inside.H-about-1).Inset(-1, 0), game.Name)
		g.Fill(inside.Row(-about-1), '─', cell.Border)
		g.Paragraph(inside.Below(inside.H-about), game.About, cell.Sand)
	}
}
