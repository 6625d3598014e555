package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// rig is a play screen between a match, a console and a view that do nothing but
// write down what they are asked.
type rig struct {
	t    *testing.T
	play *play
	next Frame
	log  []string

	time     time.Duration
	releases bool
	// steers has the calls of view.Steering written down too.
	steers    bool
	overrides Keys
	notebook  Notebook
}

// newRig starts with Ann in the first seat, and on the LAN with Bob in the second.
func newRig(t *testing.T, role Role, change ...func(*Frame)) *rig {
	r := &rig{t: t, time: time.Hour}
	r.next = Frame{
		Phase: Running, Role: role, Setup: &sim.Setup{Game: "box"}, Game: stillGame{},
		Tick: 600, Length: 600, Speed: normalSpeed, HostName: "Ann", Address: "192.168.1.7:7447",
	}
	r.next.Players[0] = Player{Name: "Ann", Occupied: true, Local: role == Local || role == Host}
	if role != Local {
		r.next.Players[1] = Player{Name: "Bob", Occupied: true, Local: role == Guest}
	}
	if role == Host {
		r.next.Link = Link{Partner: Connected, Name: "Bob", RoundTrip: 2 * time.Millisecond}
	}
	r.play = newPlay(r, r, func(string) (view.Game, bool) {
		return view.Game{Name: "box", Title: "Box", Keys: boxKeys, New: func(*sim.Setup) view.View { return boxView{r} }}, true
	})
	r.frame(change...)
	return r
}

// frame sends the last frame again, with changes.
func (r *rig) frame(change ...func(*Frame)) {
	for _, c := range change {
		c(&r.next)
	}
	r.play.Update()
	r.next.Lines, r.next.Resumed, r.next.Jumped = nil, false, false
	r.draw()
}

func (r *rig) draw() *cell.Grid { return screentest.Draw(r.play) }

func (r *rig) wait(d time.Duration) {
	r.time += d
	r.draw()
}

func (r *rig) note(format string, args ...any) { r.log = append(r.log, fmt.Sprintf(format, args...)) }

func (r *rig) types(script string) { screentest.Type(r.play, script) }

// lastOf returns whichever of some notes was made last, and forgets them all.
func (r *rig) lastOf(notes ...string) (last string) {
	for _, note := range r.log {
		if slices.Contains(notes, note) {
			last = note
		}
	}
	r.log = nil
	return last
}

// press types a script, and checks all that it leads to.
func (r *rig) press(script, want string) {
	r.t.Helper()
	r.types(script)
	r.did(want)
}

func (r *rig) did(want string) {
	r.t.Helper()
	if got := strings.Join(r.log, ", "); got != want {
		r.t.Fatalf("did %q, want %q, with this on the screen:\n%s", got, want, r.draw())
	}
	r.log = nil
}

func (r *rig) shows(texts ...string) {
	r.t.Helper()
	screentest.Shows(r.t, r.draw(), texts...)
}

func (r *rig) hides(text string) {
	r.t.Helper()
	if g := r.draw(); strings.Contains(g.String(), text) {
		r.t.Errorf("the screen shows %q:\n%s", text, g)
	}
}

func (r *rig) golden(name string) {
	r.t.Helper()
	screentest.Golden(r.t, name, r.draw())
}

func (r *rig) Changed() <-chan struct{}              { return nil }
func (r *rig) Frame() Frame                          { return r.next }
func (r *rig) Press(s sim.Seat, in sim.Input, _ int) { r.note("input %d for %d", in, s) }
func (r *rig) Pause()                                { r.note("pause") }
func (r *rig) Resume()                               { r.note("resume") }
func (r *rig) PlayAlone()                            { r.note("alone") }
func (r *rig) Answer(id int, yes bool)               { r.note("answer %d %v", id, yes) }
func (r *rig) OpenToLAN()                            { r.note("open") }
func (r *rig) Say(text string)                       { r.note("say %s", text) }
func (r *rig) Switch(game string)                    { r.note("switch %s", game) }
func (r *rig) Seek(to sim.Tick)                      { r.note("seek %d", to) }
func (r *rig) SetSpeed(percent int)                  { r.note("speed %d", percent) }
func (r *rig) Quit()                                 { r.note("quit") }

func (r *rig) Do(o Order) {
	switch o.Kind {
	case PingAt:
		r.note("ping %v", o.At)
	case PlayPack:
		r.note("play %s from %s", o.Game, o.Path)
	default:
		r.note("order %d", o.Kind)
	}
}

func (r *rig) now() time.Duration { return r.time }
func (r *rig) held() bool         { return r.releases }
func (r *rig) slow() bool         { return false }
func (r *rig) bell()              { r.note("bell") }
func (r *rig) repaint()           { r.note("repaint") }
func (r *rig) current() Settings  { return Settings{Keys: r.overrides, Notebook: r.notebook} }

func (r *rig) saveKeys(k Keys) error {
	r.overrides = k
	r.note("save %v", k)
	return nil
}

type stillGame struct {
	sim.Game
	status sim.Status
}

func (g stillGame) Status() sim.Status { return g.status }

var boxKeys = keys.Table{Name: "box", Actions: []keys.Action{
	{ID: "up", Help: "go up", Solo: "up k", First: "up", Second: "w"},
	{ID: "fire", Help: "fire", Solo: "space y", First: "space", Second: "e"},
	{ID: "swap", Help: "swap over", Solo: "return"},
}}

// boxView fills the screen as MONSTA does.
type boxView struct{ *rig }

func (boxView) Update(*view.Context, []sim.Event, bool) {}
func (boxView) Key(*view.Context, keys.Event) bool      { return false }

func (boxView) Draw(c *view.Context, g *cell.Grid) view.Spare {
	g.Box(cell.Rect{W: 79, H: 23}, "")
	g.Text(0, 23, fmt.Sprintf("Following seat %d after %v", c.Follow, c.Now), cell.Plain)
	return view.Spare{Badge: cell.Rect{X: 56, Y: 23, W: 24, H: 1}, News: cell.Rect{X: 1, Y: 22, W: 77, H: 1}}
}

func (v boxView) Act(_ *view.Context, seat sim.Seat, action string, kind keys.Kind) {
	v.note("%s%s %d", action, [...]string{"", " repeated", " released"}[kind], seat)
}

func (v boxView) LetGo(*view.Context)  { v.steer("let go") }
func (v boxView) Resend(*view.Context) { v.steer("resend") }

func (v boxView) steer(what string) {
	if v.steers {
		v.note("%s", what)
	}
}

func (boxView) Help(*view.Context) []view.Page {
	legend := []view.Entry{{Glyph: cell.Glyph{UTF8: "◆", ASCII: "M"}, Text: "a monster"}, {Glyph: cell.Glyph{UTF8: "O", ASCII: "O"}, Text: "you"}}
	return []view.Page{{Title: "the rules", Legend: legend, Text: "Stay in the box."}}
}

func (boxView) Menu(c *view.Context) []view.MenuItem {
	return []view.MenuItem{{Key: 'r', Label: "Retry", Do: func() { c.Press(c.Follow, 9, 1) }}}
}
