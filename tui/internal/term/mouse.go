package term

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// These ask for presses and the wheel, then for drags too, and for the encoding that
// suits a window of any size. A terminal passes over those that it lacks.
const (
	mouseOn  = "\x1b[?1000h\x1b[?1002h\x1b[?1006h"
	mouseOff = "\x1b[?1002l\x1b[?1000l\x1b[?1006l"
)

// doubleClick is how soon a second click in the same cell is taken for part of the first.
// It would otherwise choose whatever the first had brought under the pointer.
const doubleClick = 250 * time.Millisecond

// mouse is the state of the terminal's mouse.
type mouse struct {
	cell.Pointer
	// reporting is as the terminal was last told. Once used is set, reports may be on their way.
	reporting, used bool
	// outdated is set when the screen has had a key that the last picture does not show.
	outdated bool
	// chose is the last click that stood for a key.
	chose   keys.Mouse
	choseAt time.Duration
}

// suitMouse returns what has the terminal report the mouse only if the picture has a use for it.
func (t *Terminal) suitMouse() string {
	wanted := t.painter.look.Mouse && t.Modern && !t.unguarded && !t.Slow && t.grid.WantsMouse()
	if wanted == t.mouse.reporting {
		return ""
	}
	if t.mouse.reporting, t.mouse.Pointer = wanted, (cell.Pointer{}); !wanted {
		return mouseOff
	}
	t.mouse.used = true
	return mouseOn
}

// takeReport acts on a report of the mouse. Any key that it stands for comes next.
func (t *Terminal) takeReport(m keys.Mouse) {
	if !t.mouse.reporting || m == t.mouse.chose && t.Now() < t.mouse.choseAt+doubleClick {
		return
	}
	ev, ok := t.mouse.Move(t.grid, m)
	if !ok {
		return
	}
	if m.Action == keys.ButtonDown {
		t.mouse.chose, t.mouse.choseAt = m, t.Now()
	}
	if t.Held() {
		t.queue = slices.Insert(t.queue, 0, keys.Event{Key: ev.Key, Kind: keys.Release})
	}
	t.queue = slices.Insert(t.queue, 0, ev)
}
