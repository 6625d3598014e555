package play

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/monstaview"
	"github.com/schloorp/schloorp/tui/internal/ogreview"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// rig is a play screen between a match, a console and a view that do nothing but
// write down what they are asked.
type rig struct {
	t    *testing.T
	play *Screen
	next frame.Frame
	log  []string

	time     time.Duration
	releases bool
	// steers has the calls of view.Steering written down too.
	steers    bool
	overrides keys.Custom
	notebook  view.Notebook
}

// part is who the screen belongs to.
type part struct {
	role    frame.Role
	you     party.ID
	seating sim.Seating
}

const ann, bob party.ID = 1, 2

var (
	asSolo      = part{frame.Local, ann, sim.Seating{sim.Person}}
	asHost      = part{frame.Seated, ann, sim.Seating{sim.Person, sim.Peer}}
	asGuest     = part{frame.Seated, bob, sim.Seating{sim.Peer, sim.Person}}
	asSpectator = part{frame.Spectator, 3, sim.Seating{sim.Peer, sim.Peer}}
	asReplay    = part{frame.Replay, 0, sim.Seating{sim.Peer, sim.Peer}}
)

// newRig starts with Ann in the first seat, and on the LAN with Bob in the second.
func newRig(t *testing.T, as part, change ...func(*frame.Frame)) *rig {
	r := &rig{t: t, time: time.Hour}
	r.next = frame.Frame{
		Phase: party.Running, Role: as.role, Hosting: as == asHost, Setup: &sim.Setup{Game: "box"}, Game: stillGame{}, Seating: as.seating,
		Tick: 600, Length: 600, Speed: normalSpeed, HostName: "Ann", Address: "192.168.1.7:7447", Room: party.Roster{Host: ann, You: as.you},
	}
	for seat, name := range []string{"Ann", "Bob"} {
		if room := &r.next.Room; as.seating[seat] != sim.Nobody {
			o := party.Person{ID: party.ID(seat + 1), Name: name, Role: party.Seated, Badge: uint8(seat), Played: true, Admitted: true}
			room.People, room.Seats = append(room.People, o), append(room.Seats, party.Seat{Holder: o.ID, Name: name, Badge: o.Badge})
			r.next.Players[seat] = frame.Player{Name: name, Occupied: true, Badge: o.Badge}
		}
	}
	if as == asSpectator {
		watchedBy("Wes")(&r.next)
	}
	if as == asHost {
		r.next.Link = frame.Link{Partner: party.Present, Awaited: r.next.Room.Others(), RoundTrip: 2 * time.Millisecond}
	}
	r.play = New(r, r, r.games(), nil)
	r.frame(change...)
	return r
}

// watchedBy adds spectators, whose IDs go on from the last.
func watchedBy(names ...string) func(*frame.Frame) {
	return func(f *frame.Frame) {
		for _, name := range names {
			f.Room.People = append(f.Room.People, party.Person{ID: party.ID(len(f.Room.People) + 1), Name: name, From: "192.168.1.9", Admitted: true})
		}
	}
}

// aloneInTheWaitingRoom is for the host.
func aloneInTheWaitingRoom(f *frame.Frame) {
	f.Phase, f.Link, f.Room.People, f.Room.Seats[1] = party.WaitingRoom, frame.Link{}, f.Room.People[:1], party.Seat{}
}

// frame sends the last frame again, with changes.
func (r *rig) frame(change ...func(*frame.Frame)) {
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

func (r *rig) Changed() <-chan struct{} { return nil }
func (r *rig) Frame() frame.Frame       { return r.next }

func (r *rig) Do(o frame.Order) {
	switch o := o.(type) {
	case frame.Command:
		r.note("%s", o)
	case frame.Press:
		r.note("input %d for %d", o.Input, o.Seat)
	case frame.Answer:
		r.note("answer %d %v", o.Request, o.Yes)
	case frame.Say:
		r.note("say %s", o)
	case frame.Seek:
		r.note("seek %d", o)
	case frame.SetSpeed:
		r.note("speed %d", o)
	case frame.Point:
		r.note("ping %v", o)
	default:
		r.note("%T %v", o, o)
	}
}

func (r *rig) Now() time.Duration { return r.time }
func (r *rig) Held() bool         { return r.releases }
func (r *rig) Slow() bool         { return false }
func (r *rig) Bell()              { r.note("bell") }
func (r *rig) Repaint()           { r.note("repaint") }
func (r *rig) Settings() Settings { return Settings{Keys: r.overrides, Notebook: r.notebook} }

func (r *rig) SaveKeys(k keys.Custom) error {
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
	return view.Spare{Panel: cell.Rect{X: 82, W: min(g.W-82, 30), H: 23}, Badge: cell.Rect{X: 56, Y: 23, W: 24, H: 1}, News: cell.Rect{X: 1, Y: 22, W: 77, H: 1}}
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

func (r *rig) games() []view.Game {
	return []view.Game{{Name: "box", Title: "Box", Unit: "level", Keys: boxKeys, New: func(*sim.Setup) view.View { return boxView{r} }}}
}

func realGames() []view.Game {
	return []view.Game{ogreview.Game(), ogreview.Deeps(), monstaview.Game(), monstaview.GameB(), wandererview.Game()}
}
