// Package menu is the title menu and the pages under it. It knows no network and
// no files: whatever a player chooses is asked of a Backend.
package menu

import (
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Menu is a stack of pages, and a view.Live. Esc or q leaves the top page.
type Menu struct {
	backend Backend
	screens Screens
	pages   []page
	changed chan struct{}
	// notice is good news, shown until the next key.
	notice string
	err    error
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

// Screens are those that the menu opens but does not draw.
type Screens struct {
	// Report is given the outcome of each choice, to show if need be. The menu
	// ends if it returns an error.
	Report     func(error) error
	DefineKeys func(game string) error
}

// New opens the title menu.
func New(backend Backend, screens Screens) *Menu {
	m := &Menu{backend: backend, screens: screens, changed: make(chan struct{}, 1)}
	m.open(&titlePage{m: m})
	return m
}

// NewPicker opens the list of LAN games alone, and ends after one has been
// joined or watched, with the error that came of it.
func NewPicker(backend Backend, watch bool) *Menu {
	m := &Menu{backend: backend, screens: Screens{Report: func(err error) error { return err }}, changed: make(chan struct{}, 1)}
	m.open(&lanPage{m: m, picking: true, watch: watch})
	return m
}

// Key implements view.Screen.
func (m *Menu) Key(ev keys.Event) {
	if m.Done() {
		return
	}
	m.notice = ""
	// A held key would otherwise fall through page after page.
	if ev.Kind == keys.Repeat && (ev.Key == keys.Esc || ev.Key == keys.Enter) {
		return
	}
	if !m.top().key(ev) && !ev.Pasted && (ev.Key == keys.Esc || ev.Key == 'q') {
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
func (m *Menu) Done() bool { return len(m.pages) == 0 || m.err != nil }

// Changed implements view.Live.
func (m *Menu) Changed() <-chan struct{} { return m.changed }

// Update implements view.Live. Pages fetch their news as they draw.
func (m *Menu) Update() {}

// Close stops whatever the menu has started, and returns the error that ended it.
func (m *Menu) Close() error {
	m.hide()
	m.pages = nil
	return m.err
}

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

// run leaves the menu for a game or another screen, and comes back.
func (m *Menu) run(screen func() error) (ok bool) {
	m.hide()
	err := screen()
	m.err = m.screens.Report(err)
	m.refresh()
	return err == nil
}

func (m *Menu) hide() {
	if p, ok := m.top().(hider); ok {
		p.hide()
	}
}

func (m *Menu) refresh() {
	if p, ok := m.top().(refresher); ok && m.err == nil {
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
