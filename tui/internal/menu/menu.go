// Package menu is the title menu and the pages under it. It knows no network and
// no files: it looks things up in a Catalog, and stops for each Choice.
package menu

import (
	"context"
	"sync"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// Menu is a stack of pages, and a view.Live. Esc or q leaves the top page. It is
// Done when it has a Choice, and goes on after Finish.
type Menu struct {
	// Demo, if not nil, draws a game being played, in an area no smaller than the least screen.
	Demo func(g *cell.Grid, area cell.Rect, game string)

	catalog Catalog
	pages   []page
	changed chan struct{}
	// inRoom means that the game is for a room that is already hosted.
	inRoom bool
	// lively means that the logo may move.
	lively bool
	// notice is good news, shown until the next key.
	notice string
	choice Choice
	// onSuccess is called if the choice succeeds, and onFailure opened if not.
	onSuccess func()
	onFailure page
	// browsing is the LAN page's, which lasts only while that is in sight.
	browsing     sync.WaitGroup
	stopBrowsing context.CancelFunc
}

type page interface {
	// key reports whether it used a key that would otherwise leave the page.
	key(keys.Event) (used bool)
	// draw is given 80 by 24, or more.
	draw(*cell.Grid, cell.Rect)
}

// A refresher is a page that shows things which a game, or a page above it, may
// have changed. Its refresh is called each time that it comes into sight.
type refresher interface{ refresh() }

// New opens the title menu.
func New(c Catalog) *Menu {
	m := newMenu(c)
	m.open(&titlePage{m: m})
	return m
}

// NewPicker opens the list of LAN games alone. Its only Choice is a Join.
func NewPicker(c Catalog, watch bool) *Menu {
	m := newMenu(c)
	m.open(&lanPage{m: m, picking: true, watch: watch})
	return m
}

func newMenu(c Catalog) *Menu {
	return &Menu{catalog: c, changed: make(chan struct{}, 1), stopBrowsing: func() {}}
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
	l, page, over := layOut(g), m.top(), false
	switch page.(type) {
	case prompt, *question:
		page, over = m.pages[len(m.pages)-2], true
	}
	m.drawBanner(g, l)
	area := m.place(g, l, page)
	if page.draw(g, area); over {
		g.Restyle(g.Bounds(), func(cell.Style) cell.Style { return cell.Hint })
		g.Modal()
		m.top().draw(g, area)
	}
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
	page, onSuccess, onFailure := m.top(), m.onSuccess, m.onFailure
	switch m.choice.(type) {
	case Play, Again, Resume:
		if m.inRoom && err == nil {
			m.choice, m.pages = nil, nil
			return
		}
	}
	m.choice, m.onSuccess, m.onFailure = nil, nil, nil
	if err == nil && onSuccess != nil {
		onSuccess()
	} else if err != nil && onFailure != nil {
		m.open(onFailure)
	}
	if !lookedUp && m.top() == page {
		m.refresh()
	}
}

// Close stops whatever the menu has started.
func (m *Menu) Close() {
	m.stopBrowsing()
	m.browsing.Wait()
}

func (m *Menu) top() page {
	if len(m.pages) == 0 {
		return nil
	}
	return m.pages[len(m.pages)-1]
}

func (m *Menu) open(p page) {
	m.pages = append(m.pages, p)
	m.refresh()
}

func (m *Menu) back() {
	m.pop()
	m.refresh()
}

func (m *Menu) pop() { m.pages = m.pages[:len(m.pages)-1] }

// choose leaves the menu for a game or another screen.
func (m *Menu) choose(c Choice) {
	m.Close()
	m.choice = c
}

// lookUp has a job run, during which the menu is not drawn and gets no keys.
func (m *Menu) lookUp(label string, job func(context.Context) error) { m.choice = Lookup{label, job} }

func (m *Menu) refresh() {
	m.Close()
	if p, ok := m.top().(refresher); ok {
		p.refresh()
	}
}

// prompt is a page that asks for a line of text.
type prompt struct{ *pages.Prompt }

func (p prompt) draw(g *cell.Grid, _ cell.Rect) { p.Draw(g) }

func (p prompt) key(ev keys.Event) bool {
	p.Key(ev)
	return ev.Key != keys.Esc
}

// ask opens a prompt, which has closed when its Accept is called. If the choice
// made there fails, the prompt comes back with the answer still there to mend.
func (m *Menu) ask(p *pages.Prompt) {
	accept := p.Accept
	p.Accept = func(answer string) {
		m.pop()
		if accept(answer); m.choice != nil {
			m.onFailure = prompt{p}
		}
	}
	m.open(prompt{p})
}

// Typing implements view.Typist.
func (m *Menu) Typing() bool {
	_, asking := m.top().(prompt)
	return asking
}

var (
	backTip   = cell.Tip{Key: "Esc", Does: "back"}
	chooseTip = cell.Tip{Key: "Return", Does: "choose"}
	changeTip = cell.Tip{Key: "Left Right", Does: "change"}
)
