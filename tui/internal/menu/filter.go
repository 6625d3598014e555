package menu

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// filter picks recordings. The zero one passes all in which something happened.
type filter struct {
	game, player string
	view         view
}

// view is which of the recordings are listed, whatever their game and players.
type view int

const (
	playedGames view = iota
	keptGames
	emptyGames
)

var viewNames = [...]string{playedGames: "played", keptGames: "kept", emptyGames: "empty"}

func (r Recording) games() []string   { return []string{r.Title} }
func (r Recording) players() []string { return strings.Split(r.Players, " & ") }

func (f filter) isPlayer(name string) bool { return sim.SameName(name, f.player) }

func (f filter) apply(all []Recording) []Recording {
	return slices.DeleteFunc(slices.Clone(all), func(r Recording) bool {
		return r.Empty != (f.view == emptyGames) || f.view == keptGames && !r.Kept ||
			f.game != "" && f.game != r.Title || f.player != "" && !slices.ContainsFunc(r.players(), f.isPlayer)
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
		f.game = nextValue(f.game, by, filter{player: f.player, view: f.view}.apply(all), Recording.games)
	case ev.Key == 'p':
		f.player = nextValue(f.player, by, filter{game: f.game, view: f.view}.apply(all), Recording.players)
	case ev.Key == 'v' && unfinished:
		f.view = view(cycle(int(f.view), by, int(emptyGames)))
	case ev.Key == 'v':
		f.view = view(cycle(int(f.view), by, len(viewNames)))
	default:
		return false
	}
	return true
}

// nextValue steps through "" and then the values that the recordings have, the commonest first.
func nextValue(value string, by int, among []Recording, valuesOf func(Recording) []string) string {
	count := map[string]int{}
	// A name is offered once, as it was last spelt.
	var distinct []string
	spelling := map[string]string{}
	for _, r := range among {
		for _, v := range valuesOf(r) {
			if _, seen := spelling[v]; !seen {
				i := slices.IndexFunc(distinct, func(other string) bool { return sim.SameName(v, other) })
				if i < 0 {
					i, distinct = len(distinct), append(distinct, v)
				}
				spelling[v] = distinct[i]
			}
			count[spelling[v]]++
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
		{"v", " View: ", viewNames[f.view], f.view != playedGames, 8},
	} {
		style := map[bool]cell.Style{false: cell.Silver, true: cell.White | cell.Bold}[part.set]
		g.Clickable(cell.Rect{X: x, Y: row.Y, W: len(part.label) + part.width, H: 1}, keys.Key(part.key[0]))
		x = g.Text(g.Text(x, row.Y, part.key, cell.KeyName), row.Y, part.label, cell.Hint)
		g.Text(x, row.Y, cell.Clip(part.value, part.width-1), style)
		x += part.width
	}
	g.Right(row, cell.Plural(passed, "game"), cell.Hint)
}
