package tui

import (
	"cmp"
	"fmt"
	"time"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/menu"
	"github.com/schloorp/schloorp/tui/internal/play"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Next is asked when a host wants another game. It returns what the menu looks things up
// in, how each game was last set up, and what starts a choice.
type Next func(now *frame.Frame) (c Catalog, last []PlayChoice, start func(Choice) error)

// pickAnother shows the games until one has been started, or the host goes back.
func (t *Terminal) pickAnother(next Next, now *frame.Frame) error {
	catalog, last, start := next(now)
	return t.choose(menu.NewAnother(catalog, last), start)
}

// Play shows a match until its last frame, and returns that frame's error
// without showing it. If interrupted, it quits the match first.
// next is for a match whose host may pick another game, and otherwise nil.
func (t *Terminal) Play(m frame.Match, next Next) error {
	p := play.New(m, console{t}, views(), t.notices)
	t.notices, t.parting = nil, ""
	p.Update()
	err := t.run(p)
	for err == nil && p.TakePick() {
		if next != nil {
			err = t.pickAnother(next, p.Frame())
		}
		p.Update()
		err = cmp.Or(err, t.run(p))
	}
	if err != nil {
		m.Do(frame.Quit)
		for ended := p.Done(); !ended; ended = m.Frame().Phase == party.Ended {
			<-m.Changed()
		}
		return err
	}
	t.parting = p.Parting()
	return p.Err()
}

// defineKeys lets the user change a game's keys, for playing alone and for two
// on one keyboard; or else the keys of one of the tables that all games share.
func (t *Terminal) defineKeys(game string) error {
	for title, table := range map[string]keys.Table{"In every game": play.CommonKeys, "Watching": play.WatchKeys} {
		if table.Name == game {
			return t.run(play.KeysPage(console{t}, view.Game{Title: title, Keys: table}, []keys.Layout{keys.Solo}))
		}
	}
	g, ok := view.Find(views(), game)
	if !ok {
		return fmt.Errorf("there is no game called %q", game)
	}
	return t.run(play.KeysPage(console{t}, g, []keys.Layout{keys.Solo}, []keys.Layout{keys.First, keys.Second}))
}

// bellGap keeps a burst of events from ringing without end.
const bellGap = 250 * time.Millisecond

// console implements play.Console.
type console struct{ t *Terminal }

func (c console) Now() time.Duration      { return c.t.device.Now() }
func (c console) Held() bool              { return c.t.device.Held() }
func (c console) Slow() bool              { return c.t.device.Slow }
func (c console) Repaint()                { c.t.device.Repaint() }
func (c console) Settings() play.Settings { return c.t.settings.inPlay() }

func (c console) Bell() {
	if c.t.settings.Bell && c.Now()-c.t.lastBell >= bellGap {
		c.t.lastBell = c.Now()
		c.t.device.Bell()
	}
}

func (c console) SaveKeys(k Keys) error {
	s := c.t.settings
	s.Keys = k
	if c.t.Apply(s); s.SaveKeys == nil {
		return nil
	}
	return s.SaveKeys(k)
}
