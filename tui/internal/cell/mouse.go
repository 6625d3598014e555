package cell

import (
	"slices"
	"unicode/utf8"

	"github.com/schloorp/schloorp/tui/internal/keys"
)

// A picture says where the mouse does something, as it is drawn. The terminal reports the
// mouse only while the picture has such a place, and mostly turns a click into a key, so
// a screen needs no code of its own for it. A later place lies over an earlier one.

// A Handler takes the mouse, and returns a key for the screen to be sent, or 0.
type Handler func(keys.Mouse) keys.Key

// hotspot is a place where the mouse does something: what its handler does, or else
// what the key with that label does.
type hotspot struct {
	area    Rect
	label   string
	handler Handler
}

// mouseMap is what a picture says about the mouse.
type mouseMap struct {
	spots    []hotspot
	wheel    Handler
	copyable bool
}

// Clickable makes a click in an area the same as a key.
func (g *Grid) Clickable(area Rect, k keys.Key) { g.clickableAs(area, k.Label()) }

func (g *Grid) clickableAs(area Rect, label string) {
	g.mouse.spots = append(g.mouse.spots, hotspot{area: area, label: label})
}

// OnClick calls a function for a click in an area, and sends the screen any key that it returns.
func (g *Grid) OnClick(area Rect, click func() keys.Key) {
	g.OnMouse(area, func(m keys.Mouse) keys.Key {
		if m.Action != keys.ButtonDown {
			return 0
		}
		return click()
	})
}

// OnMouse gives a handler each ButtonDown in an area, and then every Drag and the
// ButtonUp that follow, wherever they are.
func (g *Grid) OnMouse(area Rect, h Handler) {
	g.mouse.spots = append(g.mouse.spots, hotspot{area: area, handler: h})
}

// OnWheel makes a notch of the wheel, anywhere, the same as a key, or as none if that is 0.
func (g *Grid) OnWheel(up, down keys.Key) {
	g.mouse.wheel = func(m keys.Mouse) keys.Key {
		if m.Action == keys.WheelUp {
			return up
		}
		return down
	}
}

// Copyable says that the picture has a line that people will want to copy, such as a
// seed. The mouse is then the terminal's, for selecting text.
func (g *Grid) Copyable() { g.mouse.copyable = true }

// Modal forgets all that has been said of the mouse, for a box that is to be drawn next
// and has the keys.
func (g *Grid) Modal() {
	clear(g.mouse.spots)
	g.mouse = mouseMap{spots: g.mouse.spots[:0]}
}

// WantsMouse reports whether the terminal should report the mouse for this picture.
func (g *Grid) WantsMouse() bool {
	return !g.mouse.copyable && (len(g.mouse.spots) > 0 || g.mouse.wheel != nil)
}

// Pointer takes the mouse to the places that pictures have for it.
type Pointer struct {
	// holder has had a ButtonDown, and is owed the rest.
	holder Handler
}

// Move acts on the mouse over a picture, and returns the key that it stands for, if any.
func (p *Pointer) Move(g *Grid, m keys.Mouse) (ev keys.Event, ok bool) {
	handler := p.holder
	switch {
	case !g.WantsMouse():
		handler, p.holder = nil, nil
	case m.Action == keys.WheelUp || m.Action == keys.WheelDown:
		handler = g.mouse.wheel
	case m.Action == keys.ButtonUp:
		p.holder = nil
	case m.Action == keys.ButtonDown:
		spot := g.spotAt(m.X, m.Y)
		if handler, p.holder = spot.handler, spot.handler; handler == nil {
			return pressOf(spot.label)
		}
	}
	if handler != nil {
		if k := handler(m); k != 0 {
			return pressOf(k.Label())
		}
	}
	return keys.Event{}, false
}

func (g *Grid) spotAt(x, y int) hotspot {
	for _, spot := range slices.Backward(g.mouse.spots) {
		if spot.area.Contains(x, y) {
			return spot
		}
	}
	return hotspot{}
}

// pressOf returns the press of the key with a label, if that names just one.
func pressOf(label string) (ev keys.Event, ok bool) {
	k, err := keys.Parse(label)
	switch r, size := utf8.DecodeRuneInString(label); {
	case err != nil:
		return ev, false
	case k == keys.Space:
		return keys.Typed(' '), true
	case size == len(label):
		return keys.Typed(r), true
	}
	return keys.Event{Key: k}, true
}
