package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Spectators' pings: the pointer that aims one, and the marks that everybody sees.

const (
	pingLife = 4 * time.Second
	// maxPings keeps a crowd from burying the board.
	maxPings      = 4
	pingNameWidth = 10
	pingInk       = cell.Lime
	pointerInk    = cell.Ice
)

// pings are those on show, the oldest first and one to a spectator.
type pings struct {
	shown []shownPing
	// level is the one that they were made on.
	level int
	muted bool
	// windows are where the board was in the last picture.
	windows []view.Window
}

type shownPing struct {
	frame.Ping
	until time.Duration
}

func (s *pings) toggleMute() { s.muted, s.shown = !s.muted, nil }

// takePings adds a frame's pings, and drops any that were about another board.
func (p *Screen) takePings(before *frame.Frame) {
	f, s := &p.frame, &p.pings
	if !p.running() || p.watching() && !f.Live || !p.watching() && s.muted {
		s.shown = nil
		return
	}
	if len(s.shown) > 0 && (f.Setup != before.Setup || f.Game.Status().Level != s.level) {
		s.shown = nil
	}
	for _, ping := range f.Pings {
		s.shown = slices.DeleteFunc(s.shown, func(old shownPing) bool { return old.From == ping.From })
		s.shown = append(s.shown[max(len(s.shown)+1-maxPings, 0):], shownPing{ping, p.console.Now() + pingLife})
		s.level = f.Game.Status().Level
	}
}

func (p *Screen) canPoint() bool {
	return p.frame.Role == frame.Spectator && p.frame.Live && len(p.pings.windows) > 0
}

// startPointing puts the pointer on the player followed, or says why it can't.
func (p *Screen) startPointing() {
	var why string
	switch f := &p.frame; {
	case f.Role != frame.Spectator:
		return
	case !f.Live:
		why = "The players are past this. Press " + p.watch.Label(actEnd) + " to go live, and then ping."
	case !p.canPoint():
		why = "There is nothing to point at until the board is in sight."
	default:
		p.push(&overlay{kind: pointing, at: p.pings.windows[0].Player})
		return
	}
	p.barUntil = 0
	p.news.add(frame.Line{Text: why})
}

func (p *Screen) pointerKey(at *sim.Point, ev keys.Event) {
	switch ev.Key {
	case keys.Up, 'k', '8':
		at.Y--
	case keys.Down, 'j', '2':
		at.Y++
	case keys.Left, 'h', '4':
		at.X--
	case keys.Right, 'l', '6':
		at.X++
	case keys.Enter:
		p.match.Do(frame.Point(*at))
		fallthrough
	case keys.Esc:
		p.close(pointing)
	}
	*at = p.pings.windows[0].Nearest(*at)
}

// pointWith pings the square that is clicked.
func (p *Screen) pointWith(m keys.Mouse, w view.Window) keys.Key {
	if at := w.At(m.X, m.Y); m.Action == keys.ButtonDown && w.OnBoard(at) {
		p.match.Do(frame.Point(at))
		p.close(pointing)
	}
	return 0
}

func (p *Screen) drawPointerBar(g *cell.Grid, row cell.Rect) {
	banner(g, row, pointerInk, "Point at something.", cell.Tip{Key: "Arrows", Does: "move"},
		cell.Tip{Key: keys.Enter.Label(), Does: "show everybody"}, cell.Tip{Key: keys.Esc.Label(), Does: "cancel"})
}

// drawPings follows the view's own drawing.
func (p *Screen) drawPings(g *cell.Grid) {
	s, now := &p.pings, p.console.Now()
	s.shown, s.windows = slices.DeleteFunc(s.shown, func(old shownPing) bool { return now >= old.until }), nil
	if board, ok := p.stage.view.(view.Board); ok && (len(s.shown) > 0 || p.frame.Role == frame.Spectator) {
		s.windows = board.Windows(&p.stage.Context, g)
	}
	for _, ping := range s.shown {
		g.RedrawIn(ping.until - now)
	}
	for _, w := range s.windows {
		if p.canPoint() {
			g.OnMouse(w.Area, func(m keys.Mouse) keys.Key { return p.pointWith(m, w) })
		}
		m := marker{g: g, Window: w}
		for _, ping := range s.shown {
			if w.OnBoard(ping.At) {
				m.mark(ping.At, cell.Clip(ping.From, pingNameWidth), pingInk)
			}
		}
		if top := p.top(); top.kind == pointing {
			top.at = w.Nearest(top.at) // The view may have scrolled.
			m.mark(top.at, "here?", pointerInk)
		}
	}
}

// marker marks squares in one window.
type marker struct {
	g *cell.Grid
	view.Window
	// lit are the squares marked so far.
	lit []sim.Point
}

// label is a name with an arrowhead, and a place where it might go.
type label struct {
	x, y int
	text string
}

// mark lights a square up, leaving in sight what is on it, and puts a name beside
// it. A square out of sight has only the name, at the edge.
func (m *marker) mark(at sim.Point, name string, ink cell.Style) {
	near := m.Nearest(at)
	square, width := m.Square(near), cell.Width(name)+1
	var choices []label
	if near == at {
		if !slices.Contains(m.lit, at) {
			m.lit = append(m.lit, at)
			if square.H > 1 {
				m.g.Spotlight(square, ink)
			} else {
				m.g.Restyle(square, func(s cell.Style) cell.Style { return ink | ^s&cell.Reverse })
			}
		}
		choices = []label{
			{square.X + square.W, square.Y, "◂" + name}, {square.X - width, square.Y, name + "▸"},
			{square.X, square.Y - 1, "▼" + name}, {square.X + square.W - width, square.Y - 1, name + "▼"},
			{square.X, square.Y + square.H, "▲" + name}, {square.X + square.W - width, square.Y + square.H, name + "▲"},
		}
	} else {
		text := arrowhead(at.X-near.X, "◂", "") + arrowhead(at.Y-near.Y, "▲", "▼") + name + arrowhead(at.X-near.X, "", "▸")
		x := min(square.X, m.Area.X+m.Area.W-cell.Width(text))
		choices = []label{{x, square.Y, text}, {x, square.Y + 1, text}, {x, square.Y - 1, text}}
	}
	best := slices.MinFunc(choices, func(a, b label) int { return cmp.Compare(m.harm(a), m.harm(b)) })
	m.g.Text(best.x, best.y, best.text, ink|cell.Bold)
}

func arrowhead(way int32, less, more string) string {
	return [...]string{less, "", more}[cmp.Compare(way, 0)+1]
}

// harm weighs what a label would hide: best nothing, and never a player or a mark.
func (m *marker) harm(l label) (harm int) {
	const grave = 100
	width := cell.Width(l.text)
	if a := m.Area; l.x < a.X || l.x+width > a.X+a.W || l.y < a.Y || l.y >= a.Y+a.H {
		return grave * grave
	}
	for _, p := range append([]sim.Point{m.Player}, m.lit...) {
		if s := m.Square(p); l.y >= s.Y && l.y < s.Y+s.H && s.X < l.x+width && l.x < s.X+s.W {
			harm += grave
		}
	}
	for x := l.x; x < l.x+width; x++ {
		if m.g.At(x, l.y).Rune != ' ' {
			harm++
		}
	}
	return harm
}
