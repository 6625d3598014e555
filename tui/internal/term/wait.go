package term

import (
	"math"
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

// Held reports whether every press of a key will be followed by its release.
func (t *Terminal) Held() bool { return t.decoder.Held() }

// SetKeyboard changes how keys are read from now on.
func (t *Terminal) SetKeyboard(c keys.Choices) { t.decoder.Choices = c }

// NextKey takes the oldest key event that is waiting, and acts on the mouse up to there.
// A click that follows a key waits for the next picture, which says what it is on.
func (t *Terminal) NextKey() (ev keys.Event, ok bool) {
	for len(t.queue) > 0 {
		if ev = t.queue[0]; ev.Key == keys.MouseReport && t.mouse.outdated && t.mouse.reporting {
			break
		}
		if t.queue = t.queue[1:]; ev.Key != keys.MouseReport {
			t.mouse.outdated = true
			return ev, true
		}
		t.takeReport(ev.Mouse)
	}
	return keys.Event{}, false
}

// Wait sleeps until something happens, or for limit if that is not 0.
func (t *Terminal) Wait(changed <-chan struct{}, limit time.Duration) Wake {
	if t.input == nil {
		return Interrupted
	}
	until := forever
	if limit > 0 {
		until = t.Now() + limit
	}
	for len(t.queue) == 0 {
		var rested <-chan struct{}
		if t.skipped {
			rested = t.sender.rested
		}
		select {
		case <-t.device.Interrupted:
			return Interrupted
		case <-changed:
			return Changed
		case input, open := <-t.input:
			if !open {
				return Interrupted
			}
			if t.decode(input); t.decoder.Patience() > 0 {
				continue // half a sequence is not worth a picture
			}
		case <-rested:
			if t.skipped = !t.sender.idle(); t.skipped {
				continue
			}
		case <-t.device.Resized:
			t.measure()
		case <-t.driver.continued():
			// Whoever stopped us may have changed the screen and the modes.
			t.resume()
		case <-t.alarm(min(until, t.inputDue())):
			if t.Now() >= t.inputDue() && len(t.input) == 0 {
				t.queue = t.decoder.Flush()
			}
		}
		break
	}
	return Stirred
}

const forever = time.Duration(math.MaxInt64)

// alarm returns a channel that gets a value at a time on the terminal's clock.
func (t *Terminal) alarm(at time.Duration) <-chan time.Time {
	if at == forever {
		t.timer.Stop()
		return nil
	}
	t.timer.Reset(at - t.Now())
	return t.timer.C
}

// inputDue returns when to give up on input that is unfinished.
func (t *Terminal) inputDue() time.Duration {
	if patience := t.decoder.Patience(); patience > 0 {
		return t.lastInput + patience
	}
	return forever
}

func (t *Terminal) decode(input []byte) {
	t.lastInput = t.Now()
	t.queue = append(t.queue, t.decoder.Feed(input, t.lastInput)...)
	t.hearAnswers()
}

// How long a terminal has to take a whole picture before it counts as stuck.
const (
	outputWait     = time.Second
	slowOutputWait = 4 * time.Second
)

// awaitSent waits for all output to be taken, and reports whether it was.
func (t *Terminal) awaitSent() bool {
	until := t.Now() + outputWait
	if t.Slow {
		until = t.Now() + slowOutputWait
	}
	for !t.sender.idle() {
		select {
		case <-t.sender.rested:
		case <-t.alarm(until):
			return false
		}
	}
	return true
}
