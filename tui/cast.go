package tui

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/play"
	"github.com/schloorp/schloorp/tui/internal/term"
)

const (
	// castStride is how many ticks there are to a picture: 30 pictures a second.
	castStride = 2
	// castTail lets the last effects play out, and the ending be read.
	castTail = 3 * time.Second
	castTerm = "xterm-256color"
)

// Studio is an imagined terminal, on which pictures are made for a file.
type Studio struct {
	Width, Height int
	// Term is its kind, as in TERM.
	Term string
}

// painter returns one for the studio's terminal, which must be closed.
func (st Studio) painter(s Settings) (*term.Painter, error) {
	profile, err := term.Identify(func(name string) string { return map[string]string{"TERM": st.Term}[name] })
	if err != nil {
		return nil, err
	}
	return term.NewPainter(profile, s.look()), nil
}

// Cast is Studio.Cast on an 80x24 terminal with 256 colours.
func Cast(w io.Writer, s Settings, frames func(each func(frame.Frame) error) error) error {
	return Studio{cell.MinWidth, cell.MinHeight, castTerm}.Cast(w, s, frames)
}

// Cast writes a game as an asciicast v2 file. The function frames is to call each with
// the frame of every tick, in order.
func (st Studio) Cast(w io.Writer, s Settings, frames func(each func(frame.Frame) error) error) error {
	painter, err := st.painter(s)
	if err != nil {
		return err
	}
	defer painter.Close()
	c := &caster{json: json.NewEncoder(w), painter: painter, grid: cell.NewGrid(st.Width, st.Height, cell.UTF8)}
	c.settings, c.settings.Keys = s, nil // a cast names the usual keys
	c.json.SetEscapeHTML(false)
	header := castHeader{Version: 2, Width: c.grid.W, Height: c.grid.H, Env: map[string]string{"TERM": st.Term}}
	if err := c.json.Encode(header); err != nil {
		return err
	}
	if err := frames(c.take); err != nil {
		return err
	}
	return c.finish()
}

type castHeader struct {
	Version int               `json:"version"`
	Width   int               `json:"width"`
	Height  int               `json:"height"`
	Env     map[string]string `json:"env"`
}

type caster struct {
	json     *json.Encoder
	painter  *term.Painter
	grid     *cell.Grid
	stage    *play.Stage
	settings Settings
	now      time.Duration
}

// A cast has no keyboard and no bell.
func (*caster) Press(sim.Seat, sim.Input, int) {}
func (*caster) Bell()                          {}

func (c *caster) take(f frame.Frame) (err error) {
	if f.Game == nil {
		return nil
	}
	if c.stage == nil {
		if c.stage, err = play.NewStage(views(), f.Setup, c, c.settings.inPlay()); err != nil {
			return err
		}
	}
	c.now = tickTime(f.Tick)
	c.stage.Now = c.now
	c.stage.Take(&f)
	if f.Tick%castStride != 0 {
		return nil
	}
	return c.shoot()
}

func (c *caster) shoot() error {
	c.grid.Reset(c.now)
	c.stage.Draw(c.grid)
	if changes := c.painter.Paint(c.grid); len(changes) > 0 {
		return c.output(string(changes))
	}
	return nil
}

func (c *caster) output(text string) error {
	return c.json.Encode([]any{c.now.Round(time.Millisecond).Seconds(), "o", text})
}

func (c *caster) finish() error {
	for end := c.now + castTail; c.stage != nil && c.now < end; {
		c.now += tickTime(castStride)
		c.stage.Now = c.now
		if err := c.shoot(); err != nil {
			return err
		}
	}
	// The player's terminal is left as it was, with its prompt below the picture.
	return c.output(fmt.Sprintf("\x1b[m\x1b[?7h\x1b[?25h\x1b[?1l\x1b>\x1b[%dH\r\n", c.grid.H))
}

func tickTime(t sim.Tick) time.Duration { return time.Duration(t) * time.Second / sim.TicksPerSecond }
