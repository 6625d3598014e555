package term

import (
	"time"

	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Wake is why Wait returned.
type Wake uint8

// The reasons to wake.
const (
	// Stirred is input, a resize or the time being up: see NextKey, and draw.
	Stirred Wake = iota
	// Changed is the caller's own channel.
	Changed
	// Interrupted is a signal to stop, or the terminal going away. It is final.
	Interrupted
)

// Held reports whether the terminal has shown that it reports key releases.
func (t *Terminal) Held() bool { return t.decoder.Held() }

// NextKey takes the oldest key event that is waiting.
func (t *Terminal) NextKey() (ev keys.Event, ok bool) {
	if len(t.queue) == 0 {
		return ev, false
	}
	ev, t.queue = t.queue[0], t.queue[1:]
	return ev, true
}

// Wait sleeps until something happens, or for limit if that is not 0.
func (t *Terminal) Wait(changed <-chan struct{}, limit time.Duration) Wake {
	if len(t.queue) > 0 {
		return Stirred
	}
	patience := t.decoder.Patience()
	if left := max(t.lastInput+patience-t.Now(), 1); patience > 0 && (limit == 0 || left < limit) {
		limit = left
	}
	if t.timer.Stop(); limit > 0 {
		t.timer.Reset(limit)
	}
	select {
	case <-t.signals.interrupted:
		return Interrupted
	case <-changed:
		return Changed
	case input, open := <-t.input:
		if !open {
			return Interrupted
		}
		t.lastInput = t.Now()
		t.queue = t.decoder.Feed(input, t.lastInput)
	case <-t.resized:
		t.measure()
		t.painter.forget()
	case <-t.signals.continued:
		// Whoever stopped us may have changed the screen and the modes.
		t.resume()
	case <-t.timer.C:
		if patience > 0 && t.Now() >= t.lastInput+patience && len(t.input) == 0 {
			t.queue = t.decoder.Flush()
		}
	}
	return Stirred
}
