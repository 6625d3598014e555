package menu

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// filter picks recordings. The zero one passes all in which something happened.
type filter struct {
	game, player string
	shelf        shelf
}

// shelf is a part of the library.
type shelf int

const (
	playedGames shelf = iota
	keptGames
	emptyGames
)

var shelfNames = [...]string{playedGames: "played", keptGames: "kept", emptyGames: "empty"}

func (r Recording) games() []string   { return []string{r.Title} }
func (r Recording) players() []string { return strings.Split(r.Players, " & ") }

func (f filter) apply(all []Recording) []Recording {
	return slices.DeleteFunc(slices.Clone(all), func(r Recording) bool {
		return r.Empty != (f.shelf == emptyGames) || f.shelf == keptGames && !r.Kept ||
			f.game != "" && f.game != r.Title || f.player != "" && !slices.Contains(r.players(), f.player)
	})
}

// key reports whether it changed the filter. A capital letter goes backwards. Only
// games and players that would leave something in the list are offered.
func (f *filter) key(ev keys.Event, all []Recording, unfinished bool) bool {
	by := 1
	if unicode.IsUpper(ev.Text) {
		by = -1
	}
	switch {
	case ev.Key == 'g':
		f.game = another(f.game, by, filter{player: f.player, shelf: f.shelf}.apply(all), Recording.games)
	case ev.Key == 'p':
		f.player = another(f.player, by, filter{game: f.game, shelf: f.shelf}.apply(all), Recording.players)
	case ev.Key == 'v' && unfinished:
		f.shelf = shelf(cycle(int(f.shelf), by, int(emptyGames)))
	case ev.Key == 'v':
		f.shelf = shelf(cycle(int(f.shelf), by, len(shelfNames)))
	default:
		return false
	}
	return true
}

// another steps through "" and then the values that the recordings have, the commonest first.
func another(value string, by int, among []Recording, valuesOf func(Recording) []string) string {
	count := map[string]int{}
	for _, r := range among {
		for _, v := range valuesOf(r) {
			count[v]++
		}
	}
	count[""] = len(among)
	values := slices.SortedFunc(maps.Keys(count), func(a, b string) int {
		return cmp.Or(cmp.Compare(count[b], count[a]), cmp.Compare(a, b))
	})
	return values[cycle(max(slices.Index(values, value), 0), by, len(values))]
}

func (f filter) draw(g *cell.Grid, row cell.Rect, passed int) {
	x := row.X
	for _, part := range []struct {
		key, label, value string
		set               bool
		width             int
	}{
		{"g", " Game: ", cmp.Or(f.game, "any"), f.game != "", 13},
		{"p", " Player: ", cmp.Or(f.player, "any"), f.player != "", 14},
		{"v", " View: ", shelfNames[f.shelf], f.shelf != playedGames, 8},
	} {
		style := map[bool]cell.Style{false: cell.Silver, true: cell.White | cell.Bold}[part.set]
		x = g.Text(g.Text(x, row.Y, part.key, cell.KeyName), row.Y, part.label, cell.Hint)
		g.Text(x, row.Y, cell.Clip(part.value, part.width-1), style)
		x += part.width
	}
	g.Right(row, cell.Plural(passed, "game"), cell.Hint)
}
