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
	t.parting = p.parting()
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

	overlays []*overlay
	pause    pauseState
	// heldSpeed is what a replay goes back to, while an overlay holds it still.
	heldSpeed int
	// barUntil is when a spectator's or a replay's controls may be hidden.
	barUntil time.Duration
	news     newsLine
	pings    pings
	// finishedAt is when the game was last seen to end.
	finishedAt time.Duration
	answered   map[int]bool
}

func newPlay(m Match, c console, find viewFinder) *play {
	bound := c.current().Keys
	return &play{
		match: m, console: c, find: find, phaseAt: c.now(), answered: map[int]bool{},
		common: bound.in(commonKeys, keys.Solo), watch: bound.in(watchKeys, keys.Solo),
	}
}

func (p *play) Changed() <-chan struct{} { return p.match.Changed() }
func (p *play) Done() bool               { return p.frame.Phase == Ended }

// watching reports whether this machine has no seat.
func (p *play) watching() bool { return p.frame.Role == Spectator || p.frame.Role == Replay }
func (p *play) online() bool   { return p.frame.Role != Local && p.frame.Role != Replay }
func (p *play) hosting() bool  { return p.frame.Role == Host }
func (p *play) running() bool  { return p.frame.Phase == Running && p.stage != nil }

// underWay reports whether there is a game to pause, even if not yet in sight.
func (p *play) underWay() bool { return p.running() || p.frame.Phase == CatchingUp }

// parting says why the match ended, if the user would wonder.
func (p *play) parting() string {
	if p.frame.Role == Spectator && !p.has(goodbye) && p.frame.Err == nil {
		return "The game has ended, and there is no more to watch."
	}
	return ""
}

// Update takes the next frame.
func (p *play) Update() {
	p.advanceClock()
	before, wasWatching := p.frame, p.watching()
	p.frame = p.match.Frame()
	f := &p.frame
	if f.Phase != before.Phase {
		p.phaseAt = p.console.now()
	}
	if len(f.Requests) > len(before.Requests) || before.Phase == WaitingRoom && f.Phase == Running {
		p.console.bell()
		if before.Phase == WaitingRoom {
			p.close(fullPage)
		}
	}
	if p.watching() != wasWatching {
		p.startAfresh()
	}
	if f.Phase == Running && f.Game != nil {
		p.show()
	} else if p.stage != nil {
		p.stage.missed = true
	}
	p.followPause(before.Phase)
	p.followMatch()
	p.takeNews(&before)
	p.takePings(&before)
}

// startAfresh drops all that belonged to another game, or to another part in it.
func (p *play) startAfresh() {
	p.pause = pauseState{}
	p.resumeGame()
}

// show passes the frame on to the view, which is made anew for each game.
func (p *play) show() {
	f := &p.frame
	if p.stage != nil && p.stage.setup == f.Setup {
		p.stage.take(f)
		return
	}
	switched := p.stage != nil
	if switched || p.watching() {
		p.startAfresh()
	}
	if p.stage, p.err = newStage(p.find, f.Setup, p, p.console.current()); p.err != nil {
		p.quit()
		return
	}
	if switched && !p.MayRestart() {
		p.news.add(Line{Text: p.hostName() + " has picked " + p.stage.game.Title + "."})
	}
	p.advanceClock()
	p.stage.take(f)
	p.showBar()
	if p.stage.Shared() && f.Tick < sim.TicksPerSecond {
		p.offerKeys()
	}
}

// advanceClock brings the view's clock, and what it knows of the terminal, up to date.
func (p *play) advanceClock() {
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

// MayRestart implements view.Restarter.
func (p *play) MayRestart() bool { return p.hosting() || p.frame.Role == Local }

// Restart implements view.Restarter.
func (p *play) Restart() { p.match.Switch(p.stage.game.Name) }

// order does nothing if the match takes none.
func (p *play) order(o Order) {
	if m, ok := p.match.(Commander); ok {
		m.Do(o)
	}
}

func (p *play) quit() {
	if !p.has(goodbye) {
		p.open(goodbye)
		p.match.Quit()
	}
}

// Key gives a key to whatever is on top.
func (p *play) Key(ev keys.Event) {
	p.advanceClock()
	p.followMatch()
	action, _ := p.common.Find(ev.Key)
	if ev.Key == keys.Esc {
		action.ID = actMenu
	}
	if ev.Kind == keys.Repeat {
		action.ID = ""
	}
	top := p.top()
	switch d := p.dialog(top); {
	case ev.Key&keys.Ctrl != 0 && (action.ID == actRedraw || action.ID == actYes || action.ID == actNo):
		p.act(action.ID)
	case top.kind == fullPage:
		if top.page.Key(ev); top.page.Done() {
			p.close(fullPage)
		}
	case top.kind == chatLine:
		p.chatKey(&top.line, ev)
	case top.kind == pointing:
		p.pointerKey(&top.at, ev)
	case d != nil && p.console.now() >= top.box.ignoreUntil:
		top.box.key(d, ev, action.ID)
	case d != nil:
		// The key was meant for the game, where only this one is safe to obey.
		if action.ID == actMenu {
			p.pauseGame()
		}
	case top.kind == waiting || !p.running():
		p.act(action.ID)
	case p.watching() && p.watchKey(ev):
	case !p.stage.key(ev):
		p.act(action.ID)
	}
}

// act does a common action.
func (p *play) act(action string) {
	switch action {
	case actMenu:
		p.openMenu(0)
	case actQuit:
		p.openMenu(quitKey)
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
		p.advanceClock()
		p.stage.release(k)
	}
}

func (p *play) lookAway() {
	if p.followMatch(); !p.watching() {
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
	p.advanceClock()
	p.followMatch()
	for _, at := range []time.Duration{p.pause.changesAt(), p.phaseAt + progressDelay} {
		if wait := at - p.console.now(); wait > 0 {
			g.RedrawIn(wait)
		}
	}
	// The line of chat leaves what is under it in sight.
	shown := topOf(p.without(chatLine.is))
	if shown.kind == fullPage {
		shown.page.Draw(g)
		p.drawTrouble(g, g.Bounds().Row(0))
		return
	}
	spare := view.Spare{News: g.Bounds().Row(-1)}
	if p.stage != nil {
		spare = p.stage.draw(g)
		p.drawPings(g)
	}
	d := p.dialog(shown)
	if d != nil {
		g.Restyle(g.Bounds(), backdrop)
		spare.News = g.Bounds().Row(-1) // the view's row may be under the box
	}
	if p.running() {
		p.drawBadge(g, spare.Badge)
	}
	if d != nil {
		shown.box.draw(g, d)
	}
	p.drawNews(g, spare.News, d != nil)
}
