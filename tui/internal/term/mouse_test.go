package term

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

const click = "\x1b[<0;2;1M\x1b[<0;2;1m"

func button(k keys.Key) func(*cell.Grid) {
	return func(g *cell.Grid) { g.Clickable(cell.Rect{W: 5, H: 1}, k) }
}

// reporting shows a picture, and says whether the terminal is then reporting the mouse.
func (r *remote) reporting(draw func(*cell.Grid)) bool {
	if draw != nil {
		r.Show(draw)
	}
	synctest.Wait()
	return strings.LastIndex(r.sent, mouseOn) > strings.LastIndex(r.sent, mouseOff)
}

func withMouse(r *remote) *remote {
	r.SetLook(Look{Mouse: true})
	return r
}

func TestTheMouseIsReportedOnlyWhileAPictureHasAUseForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := withMouse(connect(t, xterm, 80, 24))
		seed := func(g *cell.Grid) { button('y')(g); g.Copyable() }
		got := []bool{r.reporting(func(*cell.Grid) {}), r.reporting(button('y')), r.reporting(seed), r.reporting(button('y'))}
		if !slices.Equal(got, []bool{false, true, false, true}) {
			t.Errorf("with nothing, a button, a seed and a button, it was reported: %v", got)
		}
		if r.SetLook(Look{}); r.reporting(button('y')) || r.press(click) != 0 {
			t.Error("the setting did not turn it off")
		}
	})
}

func TestAVisitorAndAnOldTerminalAreNeverAskedForTheMouse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, r := range []*remote{connectBy(t, handedOver{}, xterm, 80, 24, 0), connect(t, vt100, 80, 24), connect(t, "TERM=linux", 80, 24)} {
			withMouse(r).Show(button('y'))
			k := r.press(click)
			if r.Close(""); strings.Contains(r.sent, "\x1b[?100") || k != 0 {
				t.Errorf("%s heard %v, and was sent %.200q", r.Name, k, r.sent)
			}
		}
	})
}

func TestAClickIsOnWhatTheKeysBeforeItHaveBroughtUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := withMouse(connect(t, xterm, 80, 24))
		r.reporting(button('a'))
		if k := r.press("k" + click); k != 'k' {
			t.Fatalf("heard %v", k)
		}
		if ev, early := r.NextKey(); early {
			t.Errorf("%v came before the next picture", ev.Key)
		}
		r.reporting(button('b'))
		if ev, _ := r.NextKey(); ev != keys.Typed('b') {
			t.Errorf("the click was %+v", ev)
		}
	})
}

func TestADoubleClickChoosesOnceAndAHeldKeyIsLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := withMouse(connect(t, xterm, 80, 24))
		r.SetKeyboard(keys.Choices{Controls: keys.Held})
		var heard []keys.Event
		for _, wait := range []time.Duration{0, doubleClick / 2, doubleClick} {
			time.Sleep(wait)
			go io.WriteString(r.keyboard, click) //nolint:errcheck // it is missed below
			r.Wait(nil, time.Second)
			for range 4 {
				r.reporting(button('y'))
				if ev, ok := r.NextKey(); ok {
					heard = append(heard, ev)
				}
			}
		}
		if once := []keys.Event{keys.Typed('y'), {Key: 'y', Kind: keys.Release}}; !slices.Equal(heard, slices.Concat(once, once)) {
			t.Errorf("heard %+v", heard)
		}
	})
}

func TestTheMouseIsUndoneOnTheWayOutAndItsLastReportIsRead(t *testing.T) {
	const lag = 700 * time.Millisecond
	synctest.Test(t, func(t *testing.T) {
		r := connect(t, xterm, 80, 24)
		r.press("\x1b[2;5Rx")
		withMouse(r).reporting(button('q'))
		if !strings.Contains(r.leave(), mouseOff) {
			t.Error("the watchdog would leave it on")
		}
		time.AfterFunc(lag, func() { _, _ = io.WriteString(r.keyboard, "\x1b[<0;2;1m\x1b[2;1R") })
		if r.Close(""); r.reporting(nil) || r.Now() != lag {
			t.Errorf("it closed after %v, with %q", r.Now(), r.sent[len(r.sent)-200:])
		}
	})
}
