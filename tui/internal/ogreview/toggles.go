package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/tui/internal/keys"
)

const (
	// repeatDelay is longer than any keyboard waits before it repeats a key.
	repeatDelay = time.Second
	// repeatGap is longer than it waits between one repeat and the next.
	repeatGap = 120 * time.Millisecond
)

// toggles keeps a key that is held down from switching something to and fro.
//
// Where releases are not reported, a key's first repeat looks just like a second
// press. Only what follows tells them apart: more repeats, or silence. So a first
// press acts at once, and one soon after it acts once a repeatGap has gone by.
type toggles struct {
	action  string
	lastAt  time.Duration
	pending bool
}

// pressed takes a key event, and reports whether to act on it now.
func (t *toggles) pressed(action string, kind keys.Kind, exact bool, now time.Duration) bool {
	if exact || kind == keys.Release {
		return kind == keys.Press
	}
	gap, again := now-t.lastAt, action == t.action
	if !again && t.pending {
		return kind == keys.Press // The other key is still to be settled.
	}
	t.action, t.lastAt = action, now
	switch {
	case kind == keys.Repeat, t.pending:
		t.pending = false
	case again && gap < repeatDelay:
		t.pending = true
	default:
		return true
	}
	return false
}

// due returns an action whose doubtful press has turned out to be a real one.
func (t *toggles) due(now time.Duration) (action string, ok bool) {
	if !t.pending || now-t.lastAt < repeatGap {
		return "", false
	}
	t.pending = false
	return t.action, true
}
