package wandererview

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The time between a demo's moves.
const (
	quickestMove = 25 * time.Millisecond
	usualMove    = 200 * time.Millisecond
	slowestMove  = 800 * time.Millisecond
)

// demo shows a solution on a game of its own, and leaves the real one as it is.
type demo struct {
	advice wanderer.Advice
	// start is the screen as it was set out, and shown the game so far.
	start sim.Game
	shown view.Context
	view  gameView
	seats int

	made int
	held bool
	pace time.Duration
	due  time.Duration
}

// showSolution begins where the player left the solution, as the rest is known.
func (v *gameView) showSolution(c *view.Context, advice wanderer.Advice) {
	standing := gameOf(c).Standing()
	screen, _ := gameOf(c).Screen(standing.Screen)
	start, err := wanderer.Rules().New(sim.Setup{Version: v.setup.Version, Levels: []sim.Level{screen.File()}})
	if err != nil {
		return // The real game was made from the same screen.
	}
	d := &demo{
		advice: advice, start: start, seats: standing.Wanderers, pace: usualMove, due: c.Now + slowestMove,
		shown: view.Context{Controls: silence{}, Now: c.Now, Slow: c.Slow}, view: gameView{use: showing, look: v.look},
	}
	start.Step(d.inputs(wanderer.Move{Input: sim.Idle}))
	d.seek(advice.Kept)
	v.cover = d
}

type silence struct{}

func (silence) Press(sim.Seat, sim.Input, int) {}
func (silence) Bell()                          {}

// inputs gives each wanderer a seat, so that none has to be swapped to.
func (d *demo) inputs(m wanderer.Move) sim.Inputs {
	in := sim.Inputs{sim.Idle, sim.Absent}
	if d.seats > 1 {
		in[1] = sim.Idle
	}
	in[m.Who] = m.Input
	return in
}

func (d *demo) seek(to int) {
	d.shown.Game, d.made = d.start.Clone(), min(max(to, 0), len(d.advice.Moves))
	for _, m := range d.advice.Moves[:d.made] {
		d.shown.Game.Step(d.inputs(m))
	}
	d.view.Update(&d.shown, nil, true)
}

func (d *demo) over() bool { return d.made == len(d.advice.Moves) }

func (d *demo) step() {
	if !d.over() {
		d.view.Update(&d.shown, d.shown.Game.Step(d.inputs(d.advice.Moves[d.made])), false)
		d.made++
	}
}

func (d *demo) key(v *gameView, c *view.Context, ev keys.Event) {
	d.shown.Now = c.Now
	action, _ := c.Keys.Find(ev.Key)
	switch {
	case ev.Key == keys.Space && d.over():
		d.held = false
		d.seek(0)
	case ev.Key == keys.Space:
		d.held = !d.held
	case ev.Key == keys.Right || action.ID == actRight:
		d.held = true
		d.step()
	case ev.Key == keys.Left || action.ID == actLeft:
		d.held = true
		d.seek(d.made - 1)
	case ev.Key == keys.Up || ev.Key == '+' || ev.Key == '=':
		d.pace = max(d.pace/2, quickestMove)
	case ev.Key == keys.Down || ev.Key == '-':
		d.pace = min(d.pace*2, slowestMove)
	case ev.Key == keys.Home:
		d.seek(0)
	case ev.Key == keys.End:
		d.seek(len(d.advice.Moves))
	case ev.Key == keys.Enter && !together(c):
		d.takeOver(c)
		v.cover = nil
	case action.ID == actLook:
		v.look = v.look.Other()
	}
}

// takeOver brings the real game to the position shown. The last move is left to
// the player.
func (d *demo) takeOver(c *view.Context) {
	shared := min(d.made, d.advice.Kept)
	for _, tick := range undoTo(c, shared).Retrace(wanderer.Spell(d.advice.Moves[shared:d.made])) {
		press(c, c.Follow, tick[c.Follow])
	}
}

func (d *demo) draw(s *scene) {
	d.shown.Now, d.shown.Paused, d.shown.Zoom, d.view.look = s.c.Now, s.c.Paused, s.c.Zoom, s.look
	if running := !d.held && !d.over() && !s.c.Paused; running {
		// An avalanche is the part worth seeing.
		if s.c.Now >= d.due && (d.view.animation.settled() || d.pace == quickestMove) {
			d.step()
			d.due = s.c.Now + d.pace
		}
		s.g.RedrawIn(max(d.due-s.c.Now, frameTime))
	}
	s.g.Fill(s.g.Bounds(), ' ', cell.Plain)
	d.shown.Online = s.c.Online
	s.spare = d.view.paint(&d.shown, s.g).spare

	state, space := "▸", "hold"
	switch {
	case d.over():
		state, space = "The end", "again"
	case d.held:
		state, space = "Held", "play"
	}
	row := s.Footer.Row(0)
	s.g.Fill(row, ' ', cell.Plain)
	x := s.g.Text(row.X+1, row.Y, fmt.Sprintf("%-7s move %3d of %d ", state, d.made, len(d.advice.Moves)), cell.Heading)
	bar := cell.Rect{X: x, Y: row.Y, W: row.X + row.W - 1 - x, H: 1}
	s.g.Slider(bar, int64(d.made), int64(len(d.advice.Moves)), func(to int64) { d.seek(int(to)) })
	tips := []cell.Tip{{Key: "Space", Does: space}, {Key: "Left Right", Does: "step"}, {Key: "+ -", Does: "speed"}, {Key: "Esc", Does: "back"}}
	if !together(s.c) {
		tips = append(tips, cell.Tip{Key: "Return", Does: "play from here"})
	}
	s.g.Tips(s.Footer.Row(-1), tips...)
}
