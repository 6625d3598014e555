package tui

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/menu"
	"github.com/schloorp/schloorp/tui/internal/play"
)

const (
	// demoStride is the time between a demo's pictures.
	demoStride = 50 * time.Millisecond
	// demoTime is how long one runs after the last key, before it holds still to spare the battery.
	demoTime = 2 * time.Minute
	// A demo opens this far into play, past any prompts, and is given this long to get there.
	demoLead, mostLead = 3 * sim.TicksPerSecond, 20 * sim.TicksPerSecond
)

// demos shows games in the menu as the computer plays them, with their own views.
type demos struct {
	t     *Terminal
	start func(game string) (menu.Demo, error)
	all   map[string]*demo
}

// demo is one of them. Until it is ready, it belongs to the goroutine that is setting it up.
type demo struct {
	ready atomic.Bool
	menu.Demo
	frame frame.Frame
	stage *play.Stage
	grid  *cell.Grid
	// at is when its last tick was due.
	at time.Duration
}

// A demo has no keyboard and no bell.
func (*demo) Press(sim.Seat, sim.Input, int) {}
func (*demo) Bell()                          {}

// draw is a Menu's Demo.
func (ds *demos) draw(g *cell.Grid, area cell.Rect, game string) {
	d := ds.all[game]
	if d == nil {
		d = &demo{}
		ds.all[game] = d
		go d.setUp(ds.start, game)
	}
	if !d.ready.Load() {
		g.RedrawIn(demoStride)
		return
	}
	if d.stage == nil && d.Game != nil {
		d.stage, _ = play.NewStage(views(), d.Setup, d, ds.t.settings.inPlay()) // The menu does without it.
	}
	if d.stage == nil {
		return
	}
	if ds.t.settings.Blink && g.Now-ds.t.lastKey < demoTime {
		for d.at = max(d.at, g.Now-4*demoStride); d.at+tickTime(1) <= g.Now; d.at += tickTime(1) {
			d.step()
		}
		g.RedrawIn(demoStride)
	}
	if d.paint(g, area); d.frame.Finished() {
		delete(ds.all, game)
	}
}

func (d *demo) setUp(start func(string) (menu.Demo, error), game string) {
	defer d.ready.Store(true)
	var err error
	if d.Demo, err = start(game); err != nil {
		return
	}
	d.frame = frame.Frame{Phase: party.Running, Role: frame.Replay, Setup: d.Setup, Game: d.Game}
	for seat := range d.Bots {
		d.frame.Players[seat] = frame.Player{Name: fmt.Sprint("Bot ", seat+1), Occupied: true, Badge: uint8(seat)}
		d.frame.Seating[seat] = sim.Peer
	}
	for d.Game.Status().Elapsed < demoLead && d.frame.Tick < mostLead {
		d.step()
	}
	d.frame.Events = nil
}

func (d *demo) step() {
	in := sim.Only(sim.Idle)
	for seat, bot := range d.Bots {
		in[seat] = bot.Next(d.Game, nil)
	}
	d.frame.Events = append(d.frame.Events, d.Game.Step(in)...)
	d.frame.Tick++
}

func (d *demo) paint(g *cell.Grid, area cell.Rect) {
	if d.grid == nil || d.grid.W != area.W || d.grid.H != area.H || d.grid.Charset != g.Charset {
		d.grid = cell.NewGrid(area.W, area.H, g.Charset)
	}
	d.stage.Now = tickTime(d.frame.Tick)
	d.stage.Take(&d.frame)
	d.frame.Events = nil
	d.grid.Reset(d.stage.Now)
	d.stage.Draw(d.grid)
	for i, c := range d.grid.Cells() {
		g.Put(area.X+i%area.W, area.Y+i/area.W, c.Rune, c.Style)
	}
}
