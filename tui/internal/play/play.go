// Package play is the screen for a match: the game's view, and over it all that is
// the same in every game. docs/code/screens.md draws its modes.
package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Console is what the screen needs of a terminal.
type Console interface {
	Now() time.Duration
	Held() bool
	Slow() bool
	Bell()
	Repaint()
	Settings() Settings
	SaveKeys(keys.Custom) error
}

// Settings are those of the user's that bear on play.
type Settings struct {
	Keys             keys.Custom
	DrawAhead, Trail bool
	Look             string
	Zoom             view.Zoom
	Notebook         view.Notebook
}

// Screen shows one match.
type Screen struct {
	match   frame.Match
	console Console
	games   []view.Game
	frame   frame.Frame
	// phaseAt is when frame.Phase began.
	phaseAt time.Duration
	// stage is nil until there is a game to show.
	stage   *Stage
	clockAt time.Duration
	err     error

	common, watch keys.Bindings

	overlays []*overlay
	pause    pauseState
	// confirming is what a confirmation asks about.
	confirming view.MenuItem
	// heldSpeed is what a replay goes back to, while an overlay holds it still.
	heldSpeed int
	// barUntil is when a spectator's or a replay's controls may be hidden.
	barUntil time.Duration
	news     newsLine
	pings    pings
	// finishedAt is when the game was last seen to end.
	finishedAt time.Duration
	answered   map[int]bool
	// picking means that the host has left the screen for the menu of other games.
	picking bool
}

// New makes the screen for a match of any of the games. It opens with the notices as news.
func New(m frame.Match, c Console, games []view.Game, notices []string) *Screen {
	bound := c.Settings().Keys
	p := &Screen{
		match: m, console: c, games: games, phaseAt: c.Now(), answered: map[int]bool{},
		common: bound.In(CommonKeys, keys.Solo), watch: bound.In(WatchKeys, keys.Solo),
	}
	for _, notice := range notices {
		p.news.add(frame.Line{Text: notice})
	}
	return p
}

// Changed implements view.Live.
func (p *Screen) Changed() <-chan struct{} { return p.match.Changed() }

// Done implements view.Screen.
func (p *Screen) Done() bool { return p.frame.Phase == party.Ended || p.picking }

// Frame returns the one that is being shown.
func (p *Screen) Frame() *frame.Frame { return &p.frame }

// TakePick reports whether the screen is Done only so that the host can pick another
// game. It then goes on.
func (p *Screen) TakePick() (picking bool) {
	picking, p.picking = p.picking, false
	return picking
}

// watching reports whether this machine has no seat.
func (p *Screen) watching() bool {
	return p.frame.Role == frame.Spectator || p.frame.Role == frame.Replay
}
func (p *Screen) online() bool  { return p.frame.Role != frame.Local && p.frame.Role != frame.Replay }
func (p *Screen) hosting() bool { return p.frame.Hosting }
func (p *Screen) running() bool { return p.frame.Phase == party.Running && p.stage != nil }

// underWay reports whether there is a game to pause, even if not yet in sight.
func (p *Screen) underWay() bool { return p.running() || p.frame.Phase == party.CatchingUp }

// Err is why the match ended, or nil if all went well.
func (p *Screen) Err() error { return cmp.Or(p.err, p.frame.Err) }

// Parting says why the match ended, if the user would wonder.
func (p *Screen) Parting() string {
	f := &p.frame
	playingOn := slices.DeleteFunc(f.Room.Others(), func(o party.Person) bool { return !o.Role.Sits() || o.SSH || o.ID == f.Room.Host })
	switch {
	case p.has(goodbye) || f.Err != nil:
	case f.SSH.Visiting && len(playingOn) > 0:
		return "You came in through " + p.hostName() + ", who has left. The game goes on with " + party.Names(playingOn) + ": ask them to let you in by ssh."
	case f.SSH.Visiting:
		return "You came in through " + p.hostName() + ", who has left."
	case f.Role == frame.Spectator:
		return "The game has ended, and there is no more to watch."
	}
	return ""
}

// Update takes the next frame.
func (p *Screen) Update() {
	p.advanceClock()
	before, wasWatching := p.frame, p.watching()
	p.frame = p.match.Frame()
	f := &p.frame
	if f.Phase != before.Phase {
		p.phaseAt = p.console.Now()
	}
	if len(f.Requests) > len(before.Requests) || p.offered() && !before.Room.Me().Offered || before.Phase == party.WaitingRoom && f.Phase == party.Running {
		p.console.Bell()
		if before.Phase == party.WaitingRoom {
			p.close(fullPage)
		}
	}
	if p.watching() != wasWatching {
		p.startAfresh()
	}
	if f.Phase == party.Running && f.Game != nil {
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
func (p *Screen) startAfresh() {
	p.pause = pauseState{}
	p.resumeGame()
}

// show passes the frame on to the view, which is made anew for each game.
func (p *Screen) show() {
	f := &p.frame
	if p.stage != nil && p.stage.setup == f.Setup {
		p.stage.Take(f)
		return
	}
	switched := p.stage != nil
	if switched || p.watching() {
		p.startAfresh()
	}
	if p.stage, p.err = NewStage(p.games, f.Setup, p, p.console.Settings()); p.err != nil {
		p.quit()
		return
	}
	if switched && p.online() && !p.hosting() {
		p.news.add(frame.Line{Text: "The game is now " + p.title() + ".", About: "game"})
	}
	p.advanceClock()
	p.stage.Take(f)
	p.showBar()
	if p.stage.Shared() && f.Tick < sim.TicksPerSecond {
		p.offerKeys()
	}
}

// advanceClock brings the view's clock, and what it knows of the terminal, up to date.
func (p *Screen) advanceClock() {
	now := p.console.Now()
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
	p.stage.Held, p.stage.Slow = p.console.Held(), p.console.Slow()
	p.common, p.watch = p.stage.common, p.stage.watch
}

// Press implements view.Controls.
func (p *Screen) Press(seat sim.Seat, in sim.Input, maxWaiting int) {
	if p.stage.Local[seat] {
		p.match.Do(frame.Press{Seat: seat, Input: in, MaxWaiting: maxWaiting})
	}
}

// Bell implements view.Controls.
func (p *Screen) Bell() { p.console.Bell() }

// MayRestart implements view.Restarter.
func (p *Screen) MayRestart() bool {
	return p.hosting() || p.frame.Role == frame.Local || p.frame.Room.Unattended && p.seated()
}

// Restart implements view.Restarter.
func (p *Screen) Restart() { p.match.Do(frame.Again) }

// ShowCursor implements view.CursorShower.
func (p *Screen) ShowCursor(seat sim.Seat, at uint8) {
	if p.online() {
		p.match.Do(frame.ShowCursor{Seat: seat, At: at})
	}
}

// orders returns what gives an order, for a choice in a box.
func (p *Screen) orders(o frame.Order) func() { return func() { p.match.Do(o) } }

func (p *Screen) quit() {
	if !p.has(goodbye) {
		p.open(goodbye)
		p.match.Do(frame.Quit)
	}
}

// Key gives a key to whatever is on top.
func (p *Screen) Key(ev keys.Event) {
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
	case d != nil && p.console.Now() >= top.box.IgnoreUntil:
		top.box.Key(d, ev, action.ID)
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
func (p *Screen) act(action string) {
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

// Release takes a key that has gone up.
func (p *Screen) Release(k keys.Key) {
	if p.stage != nil {
		p.advanceClock()
		p.stage.release(k)
	}
}

// LookAway says that the screen is about to be out of sight.
func (p *Screen) LookAway() {
	if p.followMatch(); !p.watching() {
		p.pauseGame()
	}
}

// backdrop dims the game behind a dialog, and stops its blinking.
func backdrop(s cell.Style) cell.Style { return s&^cell.Blink | cell.Faded }

// Draw paints the game, and then whatever is over it.
func (p *Screen) Draw(g *cell.Grid) {
	p.advanceClock()
	p.followMatch()
	for _, at := range []time.Duration{p.pause.changesAt(), p.phaseAt + progressDelay} {
		if wait := at - p.console.Now(); wait > 0 {
			g.RedrawIn(wait)
		}
	}
	p.news.inPanel = false
	// The line of chat leaves what is under it in sight.
	shown := topOf(p.without(chatLine.is))
	if shown.kind == fullPage {
		shown.page.Draw(g)
		p.drawTrouble(g, g.Bounds().Row(0))
		return
	}
	spare := view.Spare{News: g.Bounds().Row(-1)}
	if shown.kind == roomPage {
		p.drawRoom(g, &shown.box)
		p.drawNews(g, spare.News, true)
		return
	}
	if p.stage != nil {
		if p.watching() {
			p.takeMouse(g)
		}
		spare = p.stage.Draw(g)
		p.news.inPanel = p.drawPanel(g, spare.Panel)
		p.drawPings(g)
	}
	d := p.dialog(shown)
	if d != nil {
		g.Modal()
		g.Restyle(g.Bounds(), backdrop)
		p.news.inPanel = false
		spare.News = g.Bounds().Row(-1) // the view's row may be under the box
	}
	if p.running() {
		p.drawBadge(g, spare.Badge)
	}
	if d != nil {
		shown.box.Draw(g, d)
	}
	p.drawNews(g, spare.News, d != nil)
}
