package tui

import (
	"cmp"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Play shows a match until its last frame, and returns that frame's error
// without showing it. If interrupted, it quits the match first.
func (t *Terminal) Play(m Match) error {
	p := newPlay(m, t, findView)
	for _, notice := range t.notices {
		p.news.add(Line{Text: notice})
	}
	t.notices, t.parting = nil, ""
	p.Update()
	if err := t.run(p); err != nil {
		m.Quit()
		for !p.Done() {
			<-m.Changed()
			p.frame = m.Frame()
		}
		return err
	}
	if p.frame.Role == Spectator && !p.quitting && p.frame.Err == nil {
		t.parting = "The game has ended, and there is no more to watch."
	}
	return cmp.Or(p.err, p.frame.Err)
}

// play is the screen for a Match: the game's view, and over it all that is the
// same in every game.
type play struct {
	match   Match
	console console
	find    viewFinder
	frame   Frame
	// phaseAt is when frame.Phase began.
	phaseAt time.Duration
	// stage is nil until there is a game to show.
	stage   *stage
	clockAt time.Duration
	err     error

	common, watch keys.Bindings

	pause     pauseState
	menuOpen  bool // a spectator's or a replay's, which pauses nobody
	closeMenu func()
	picking   bool // the pause menu has given way to the list of games
	suggested bool // the players have been told how to play another
	waiting   bool // the user has chosen to wait for a partner
	quitting  bool
	answered  map[int]bool
	box       dialogBox
	// page covers everything while it lasts: help, or the keys.
	page view.Screen
	// chat is the line being typed, if any.
	chat *cell.Field
	news newsLine
	// barUntil is when a spectator's or a replay's controls may be hidden.
	barUntil time.Duration
}

func newPlay(m Match, c console, find viewFinder) *play {
	overrides := c.keyOverrides()
	return &play{
		match: m, console: c, find: find, phaseAt: c.now(), answered: map[int]bool{},
		common: commonKeys.Bind(overrides[commonKeys.Name], keys.Solo),
		watch:  watchKeys.Bind(overrides[watchKeys.Name], keys.Solo),
	}
}

func (p *play) Changed() <-chan struct{} { return p.match.Changed() }

func (p *play) Done() bool { return p.frame.Phase == Ended }

// watching reports whether this machine has no seat.
func (p *play) watching() bool { return p.frame.Role == Spectator || p.frame.Role == Replay }

func (p *play) online() bool { return p.frame.Role != Local && p.frame.Role != Replay }

func (p *play) running() bool { return p.frame.Phase == Running && p.stage != nil }

// Update takes the next frame.
func (p *play) Update() {
	p.wind()
	before := p.frame
	p.frame = p.match.Frame()
	f, now := &p.frame, p.console.now()
	if f.Phase != before.Phase {
		p.phaseAt = now
	}
	for _, line := range f.Lines {
		p.news.add(line)
	}
	if len(f.Requests) > len(before.Requests) || before.Phase == WaitingRoom && f.Phase == Running {
		p.console.bell()
		if before.Phase == WaitingRoom {
			p.page = nil
		}
	}
	if !p.stalled() {
		p.waiting = false
	}
	if !p.watching() {
		p.pause.see(f.Paused, now)
		if before.Paused && !f.Paused && !p.pause.showing(now) {
			p.page, p.picking = nil, false // the partner has resumed, and the game must be seen
		}
	}
	if f.Phase == Running && f.Game != nil {
		p.show()
		p.suggestMore()
	} else if p.stage != nil {
		p.stage.missed = true
	}
}

// show passes the frame on to the view, which is made anew for each game.
func (p *play) show() {
	f := &p.frame
	if p.stage != nil && p.stage.setup == f.Setup {
		p.stage.take(f, p.console.keyOverrides())
		return
	}
	switched := p.stage != nil
	if p.stage, p.err = newStage(p.find, f.Setup, p); p.err != nil {
		p.quit()
		return
	}
	if switched && p.frame.Role != Host {
		p.news.add(Line{Text: p.hostName() + " has picked " + p.stage.game.Title + "."})
	}
	p.page, p.menuOpen, p.picking, p.pause.wishUntil = nil, false, false, 0
	p.wind()
	p.stage.take(f, p.console.keyOverrides())
	p.showBar()
	if p.stage.Shared() && f.Tick < sim.TicksPerSecond {
		p.offerKeys()
	}
}

// wind brings the view's clock, and what it knows of the terminal, up to date.
func (p *play) wind() {
	now := p.console.now()
	passed := now - p.clockAt
	p.clockAt = now
	if p.stage == nil {
		return
	}
	if p.watching() && !p.frame.Live {
		passed = passed * time.Duration(p.frame.Speed) / normalSpeed
	}
	p.stage.Paused = p.frame.Paused || p.watching() && p.frame.Speed == 0
	if !p.stage.Paused {
		p.stage.Now += passed
	}
	p.stage.Held, p.stage.Slow = p.console.held(), p.console.slow()
}

// Press implements view.Controls.
func (p *play) Press(seat sim.Seat, in sim.Input, maxWaiting int) {
	if p.stage.Local[seat] {
		p.match.Press(seat, in, maxWaiting)
	}
}

// Bell implements view.Controls.
func (p *play) Bell() { p.console.bell() }

func (p *play) quit() {
	if !p.quitting {
		p.quitting = true
		p.match.Quit()
	}
}

// Key gives a key to whatever is on top.
func (p *play) Key(ev keys.Event) {
	p.wind()
	action, _ := p.common.Find(ev.Key)
	if ev.Key == keys.Esc {
		action.ID = actMenu
	}
	if ev.Pasted || ev.Kind == keys.Repeat {
		action.ID = ""
	}
	d := p.dialog()
	switch {
	case ev.Key&keys.Ctrl != 0 && (action.ID == actRedraw || action.ID == actYes || action.ID == actNo):
		p.act(action.ID)
	case p.page != nil:
		if p.page.Key(ev); p.page != nil && p.page.Done() {
			p.page = nil
		}
	case p.chat != nil:
		p.chatKey(ev)
	case d != nil:
		p.box.key(d, ev, action.ID, p.console.now())
	case !p.running():
		if action.ID == actQuit {
			p.quit()
		}
	case p.watching() && p.watchKey(ev):
	case !p.stage.key(ev):
		p.act(action.ID)
	}
}

// act does a common action.
func (p *play) act(action string) {
	switch action {
	case actMenu:
		p.openMenu()
	case actQuit:
		p.openMenu()
		p.box.prefer = quitKey
	case actHelp:
		p.showHelp()
	case actChat:
		p.startChat()
	case actRedraw:
		p.redraw()
	case actYes, actNo:
		if r, ok := p.request(); ok {
			p.answer(r, action == actYes)
		}
	}
}

func (p *play) release(k keys.Key) {
	if p.stage != nil {
		p.wind()
		p.stage.release(k)
	}
}

func (p *play) lookAway() {
	if p.running() && !p.watching() {
		p.pauseGame()
	}
}

// backdrop dims the game behind a dialog, and stops its blinking.
func backdrop(s cell.Style) cell.Style {
	if s.Ink() == cell.Black {
		s ^= cell.Reverse
	}
	return s&cell.Reverse | cell.Charcoal
}

// Draw paints the game, and then whatever is over it.
func (p *play) Draw(g *cell.Grid) {
	p.wind()
	if p.page != nil {
		p.page.Draw(g)
		return
	}
	spare := view.Spare{News: g.Bounds().Row(-1)}
	if p.stage != nil {
		spare = p.stage.draw(g)
	}
	if wait, pending := p.pause.changesIn(p.console.now()); pending {
		g.RedrawIn(wait)
	}
	if wait := p.phaseAt + progressDelay - p.console.now(); wait > 0 && !p.running() {
		g.RedrawIn(wait)
	}
	d := p.dialog()
	if d != nil {
		g.Restyle(g.Bounds(), backdrop)
		spare.News = g.Bounds().Row(-1) // the view's row may be under the box
	}
	if p.running() && p.online() {
		p.drawBadge(g, spare.Badge)
	}
	p.box.draw(g, d, p.console.now())
	p.drawNews(g, spare.News, d != nil)
}
