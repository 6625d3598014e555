package ogreview

import (
	"math"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// sideText keeps the panel's words from one picture to the next, as they seldom change and
// are slow to lay out.
type sideText struct {
	rows []row
	// made is what they were made for. It is zeroed when something happens that they tell of.
	made sideKey
}

type sideKey struct {
	area    cell.Rect
	charset cell.Charset
	large   bool
	names   [sim.MaxSeats]string
	badges  view.Badges
	watched sim.SeatSet
	phase   ogre.Phase
	// second keeps a level's clock going.
	second sim.Tick
}

func (t *sideText) rowsFor(s scene, area cell.Rect, charset cell.Charset, large bool) []row {
	if key := (sideKey{area, charset, large, s.Names, s.Badges, s.watched(), s.game.Phase(), s.game.Level().Elapsed / sim.TicksPerSecond}); key != t.made {
		t.rows, t.made = s.sideRows(area, charset, large), key
	}
	return t.rows
}

func (t *sideText) react(e sim.Event) {
	switch e.Kind {
	case ogre.Chose, ogre.Bought, ogre.Destroyed, ogre.Died:
		t.made = sideKey{}
	}
}

// drawSide fills the side panel: the map so far, the place, and what everybody has. It
// returns the part that it leaves for the queue and the chat.
func (v *lair) drawSide(s scene, g *cell.Grid, side cell.Rect, charted bool) (spare cell.Rect) {
	if side.W == 0 {
		return cell.Rect{}
	}
	area := drawSideEdge(g, side)
	if s.Online {
		spare = area.Below(area.H - area.H/4)
		area.H -= spare.H
	}
	// A slow line can't afford a second picture that moves.
	if charted && !s.Slow {
		const leastRows = 6
		rows := min(max(area.H*3/10, leastRows), int(s.game.Level().Height+1)/2)
		g.Section(area, "Map")
		v.drawSmallMap(s, g, cell.Rect{X: area.X, Y: area.Y + 1, W: area.W, H: rows})
		area = area.Below(1 + rows + either(area.H > roomyHeight, 1, 0))
	}
	drawRows(g, area, v.side.rowsFor(s, area, g.Charset, s.sizeFor(g, layoutOf(g).world).large()))
	return spare
}

// sideRows says as much of each player as there is room for, and then what it can of the place.
func (s scene) sideRows(area cell.Rect, charset cell.Charset, large bool) []row {
	place := s.placeNotes(area.W, charset)
	reserved := len(fit(area.H/3, place...))
	var kits []passage
	for detail := explainedAll; detail <= tallied; detail++ {
		if kits = s.kits(area.W, detail, charset); len(fit(math.MaxInt, kits...)) <= area.H-reserved {
			break
		}
	}
	rows := fit(area.H, slices.Concat(place, kits)...)
	spare := area.H - len(rows) - 1
	if more := fit(spare, s.sideLegend(area.W, charset, large)...); len(more) <= spare && len(more) > 1 {
		rows = slices.Concat(rows, gap.rows, more)
	}
	return rows
}

// placeNotes say where the party is, and on what terms.
func (s scene) placeNotes(width int, charset cell.Charset) []passage {
	if !s.game.Delving() {
		return s.levelNotes(width, charset)
	}
	if s.game.Phase() == ogre.Forking { // The region is behind them.
		return s.rankNotes(width)
	}
	region, named := s.region()
	return append([]passage{
		{vital, []row{heading(either(named, capital(region.Name), "The Deeps"), sectionStyle)}},
		{useful, either(named, dangerRows(width, region), nil)},
		{useful, s.bargainRows(width)},
	}, s.rankNotes(width)...)
}

// levelNotes has a campaign level's idea, and how its feats stand.
func (s scene) levelNotes(width int, charset cell.Charset) (notes []passage) {
	if idea := prose(width, s.game.Level().Idea, cell.Silver); len(idea) > 0 {
		notes = append(notes, passage{welcome, append([]row{heading("This level", sectionStyle)}, idea...)}, gap)
	}
	if card, kept := s.game.Card(); kept {
		rows := []row{heading("For a gold medal", sectionStyle)}
		for _, f := range featsOf(card) {
			name, says := span{f.star(charset) + " " + f.name, f.style()}, span{f.says, f.style()}
			if r := (row{spans: []span{name}, end: says}); r.width() < width {
				rows = append(rows, r)
			} else {
				rows = append(rows, rowOf(name), row{end: says})
			}
		}
		notes = append(notes, passage{useful, rows})
	}
	return notes
}

// drawMapScreen is the map that a key calls up. With no side panel, it has what the panel would.
func (v *lair) drawMapScreen(s scene, g *cell.Grid, l layout) {
	if l.side.W == 0 && s.game.Delving() {
		l.world.W -= leastSideWidth
		area := drawSideEdge(g, cell.Rect{X: l.world.W, Y: l.world.Y, W: leastSideWidth, H: l.world.H})
		drawRows(g, area, v.side.rowsFor(s, area, g.Charset, s.sizeFor(g, layoutOf(g).world).large()))
	}
	v.drawMap(s, g, l.world, s.own())
	drawMapKey(s, g, l.line)
}

// drawSideEdge parts a panel from the lair, and returns the room inside it.
func drawSideEdge(g *cell.Grid, side cell.Rect) cell.Rect {
	g.Fill(cell.Rect{X: side.X, Y: side.Y, W: 1, H: side.H}, '│', cell.Border)
	return cell.Rect{X: side.X + 2, Y: side.Y, W: side.W - 3, H: side.H}
}
