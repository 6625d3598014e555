package tui

import (
	"runtime"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/term"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// realTime is a screen whose world goes on while nobody is looking.
type realTime interface {
	release(keys.Key)
	// lookAway says that the screen is about to be out of sight.
	lookAway()
}

// run shows a screen until it is done. No screen calls it.
func (t *Terminal) run(s view.Screen) error {
	live, _ := s.(view.Live)
	for !t.interrupted && !s.Done() {
		if ev, ok := t.device.NextKey(); ok {
			t.deliver(s, ev)
			takeAnswer(live)
			continue
		}
		again := t.device.Show(func(g *cell.Grid) { t.draw(s, g) })
		var changed <-chan struct{}
		if live != nil {
			changed = live.Changed()
		}
		if s.Done() {
			break
		}
		switch t.device.Wait(changed, again) {
		case term.Changed:
			live.Update()
		case term.Interrupted:
			t.interrupted = true
		case term.Stirred:
		}
	}
	if t.interrupted {
		return ErrInterrupted
	}
	return nil
}

// takeAnswer lets a match answer the key that it has just been given, if it can at
// once, so that the picture from before the key is not drawn again first.
func takeAnswer(live view.Live) {
	if _, running := live.(realTime); !running || live.Done() {
		return
	}
	runtime.Gosched()
	select {
	case <-live.Changed():
		live.Update()
	default:
	}
}

// pauseLead is time for a pause to reach the partner before the process stops.
const pauseLead = 150 * time.Millisecond

func (t *Terminal) deliver(s view.Screen, ev keys.Event) {
	game, running := s.(realTime)
	typist, _ := s.(view.Typist)
	typing := typist != nil && typist.Typing()
	switch {
	case ev.Pasted && !typing:
	case ev.Kind == keys.Release:
		if running {
			game.release(ev.Key)
		}
	case ev.Key == keys.Ctrl|'c':
		t.interrupted = true
	case ev.Key == keys.Ctrl|'z':
		if running {
			game.lookAway()
			time.Sleep(pauseLead)
		}
		t.device.Suspend()
	case ev.Key == keys.Ctrl|'l' && !running:
		t.device.Repaint()
	case fits(t.device.Size()):
		if !typing {
			t.layout.hear(ev.Key, &t.settings, t.now())
		}
		s.Key(ev)
	}
}

func (t *Terminal) draw(s view.Screen, g *cell.Grid) {
	if fits(g.W, g.H) {
		s.Draw(g)
		t.layout.draw(g)
		return
	}
	if game, running := s.(realTime); running {
		game.lookAway()
	}
	drawTooSmall(g)
}

// console is what the play screen needs of a Terminal.
type console interface {
	now() time.Duration
	held() bool
	slow() bool
	bell()
	repaint()
	current() Settings
	saveKeys(Keys) error
}

// bellGap keeps a burst of events from ringing without end.
const bellGap = 250 * time.Millisecond

func (t *Terminal) now() time.Duration { return t.device.Now() }
func (t *Terminal) held() bool         { return t.device.Held() }
func (t *Terminal) slow() bool         { return t.device.Slow }
func (t *Terminal) repaint()           { t.device.Repaint() }
func (t *Terminal) current() Settings  { return t.settings }

func (t *Terminal) bell() {
	if t.settings.Bell && t.now()-t.lastBell >= bellGap {
		t.lastBell = t.now()
		t.device.Bell()
	}
}

func (t *Terminal) saveKeys(k Keys) error {
	t.settings.Keys = k
	t.Apply(t.settings)
	if t.settings.SaveKeys == nil {
		return nil
	}
	return t.settings.SaveKeys(k)
}
