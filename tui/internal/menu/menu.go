// Package menu is the title menu and the pages under it. It knows no network and
// no files: it looks things up in a Catalog, and stops for each Choice.
package menu

import (
	"context"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Menu is a stack of pages, and a view.Live. Esc or q leaves the top page. It is
// Done when it has a Choice, and goes on after Finish.
type Menu struct {
	catalog Catalog
	pages   []page
	changed chan struct{}
	// notice is good news, shown until the next key.
	notice string
	choice Choice
	// then is told how the choice went.
	then func(ok bool)
}

type page interface {
	// key reports whether it used a key that would otherwise leave the page.
	key(keys.Event) (used bool)
	// draw is given 80 by 24, in the middle of the terminal.
	draw(*cell.Grid, cell.Rect)
}

// A refresher is a page that shows things which a game, or a page above it, may
// have changed. Its refresh is called each time that it comes into sight.
type refresher interface{ refresh() }

// A hider is a page that holds something only while it is in sight.
type hider interface{ hide() }

// New opens the title menu.
func New(c Catalog) *Menu {
	m := &Menu{catalog: c, changed: make(chan struct{}, 1)}
	m.open(&titlePage{m: m})
	return m
}

// NewPicker opens the list of LAN games alone. Its only Choice is a Join.
func NewPicker(c Catalog, watch bool) *Menu {
	m := &Menu{catalog: c, changed: make(chan struct{}, 1)}
	m.open(&lanPage{m: m, picking: true, watch: watch})
	return m
}

// Key implements view.Screen.
func (m *Menu) Key(ev keys.Event) {
	m.notice = ""
	// A held key would otherwise fall through page after page.
	if ev.Kind == keys.Repeat && (ev.Key == keys.Esc || ev.Key == keys.Enter) {
		return
	}
	if !m.top().key(ev) && (ev.Key == keys.Esc || ev.Key == 'q') {
		m.back()
	}
}

// Draw implements view.Screen.
func (m *Menu) Draw(g *cell.Grid) {
	if m.Done() {
		return
	}
	area := g.Bounds().Center(cell.MinWidth, cell.MinHeight)
	m.top().draw(g, area)
	if m.notice != "" {
		row := area.Inset(2, 0).Row(-2)
		g.Fill(row, ' ', cell.Plain)
		g.Centered(row, m.notice, cell.Good)
	}
}

// Done implements view.Screen.
func (m *Menu) Done() bool { return len(m.pages) == 0 || m.choice != nil }

// Changed implements view.Live.
func (m *Menu) Changed() <-chan struct{} { return m.changed }

// Update implements view.Live. Pages fetch their news as they draw.
func (m *Menu) Update() {}

// Choice returns what the menu has stopped for, or nil if the player has quit.
func (m *Menu) Choice() Choice { return m.choice }

// Finish takes the outcome of the Choice.
func (m *Menu) Finish(err error) {
	_, lookedUp := m.choice.(Lookup)
	page, then := m.top(), m.then
	m.choice, m.then = nil, nil
	if then != nil {
		then(err == nil)
	}
	if !lookedUp && m.top() == page {
		m.refresh()
	}
}

// Close stops whatever the menu has started.
func (m *Menu) Close() { m.hide() }

func (m *Menu) top() page {
	if len(m.pages) == 0 {
		return nil
	}
	return m.pages[len(m.pages)-1]
}

func (m *Menu) open(p page) {
	m.hide()
	m.pages = append(m.pages, p)
	m.refresh()
}

func (m *Menu) back() {
	m.hide()
	m.pages = m.pages[:len(m.pages)-1]
	m.refresh()
}

// choose leaves the menu for a game or another screen.
func (m *Menu) choose(c Choice, then func(ok bool)) {
	m.hide()
	m.choice, m.then = c, then
}

// lookUp has a job run, during which the menu is not drawn and gets no keys.
func (m *Menu) lookUp(label string, job func(context.Context) error) { m.choice = Lookup{label, job} }

func (m *Menu) hide() {
	if p, ok := m.top().(hider); ok {
		p.hide()
	}
}

func (m *Menu) refresh() {
	if p, ok := m.top().(refresher); ok {
		p.refresh()
	}
}

var backTip = cell.Tip{Key: "Esc", Does: "back"}

// frame draws the border that pages share, and returns the room inside.
func frame(g *cell.Grid, area cell.Rect, title string, tips ...cell.Tip) cell.Rect {
	inside := g.Box(area, title)
	g.Tips(area.Inset(2, 0).Row(-1), tips...)
	return inside.Inset(0, 1)
}

// below returns an area without its first rows.
func below(area cell.Rect, rows int) cell.Rect {
	return cell.Rect{X: area.X, Y: area.Y + rows, W: area.W, H: area.H - rows}
}

// centered wraps text into an area with each line in the middle.
func centered(g *cell.Grid, area cell.Rect, text string, s cell.Style) {
	lines := cell.Wrap(text, area.W)
	for i, line := range lines[:min(len(lines), area.H)] {
		g.Centered(area.Row(i), line, s)
	}
}

// capital starts an ASCII word with a capital letter.
func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
