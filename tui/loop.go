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
	Release(keys.Key)
	// LookAway says that the screen is about to be out of sight.
	LookAway()
}

// run shows a screen until it is done. No screen calls it.
func (t *Terminal) run(s view.Screen) error {
	live, _ := s.(view.Live)
	for !t.interrupted && !s.Done() {
		if ev, ok := t.device.NextKey(); ok {
			t.lastKey = t.device.Now()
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
			game.Release(ev.Key)
		}
	case ev.Key == keys.Ctrl|'c':
		t.interrupted = true
	case ev.Key == keys.Ctrl|'z':
		if running {
			game.LookAway()
			time.Sleep(pauseLead)
		}
		t.device.Suspend()
	case ev.Key == keys.Ctrl|'l' && !running:
		t.device.Repaint()
	case fits(t.device.Size()):
		if !typing {
			t.layout.hear(ev.Key, &t.settings, t.device.Now())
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
		game.LookAway()
	}
	drawTooSmall(g)
}
