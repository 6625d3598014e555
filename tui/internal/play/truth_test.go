package play

import (
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

func TestTheWaitingBoxPromisesNothing(t *testing.T) {
	r := newRig(t, asHost, partner(party.Quiet, silenceToAsk))
	r.shows("may have stopped", "If they come back, play goes on")
	r.press("esc", "pause")
	r.shows("If they come back, the game will be paused")
}

func TestWhoIsSlowIsSaid(t *testing.T) {
	for slow, want := range map[string]string{"Bob": "Bob's computer is slow", "Ann": "This computer is slow"} {
		r := newRig(t, asHost)
		r.shows("●●●")
		r.frame(func(f *frame.Frame) { f.Link.Slow, f.Link.Pace = slow, 37 })
		r.shows(want, "37% of its speed")
		r.wait(time.Minute)
		r.shows(slow + " slow ●··")
		r.press("esc", "pause")
		r.shows(want)
		r.frame(func(f *frame.Frame) { f.Link.Slow = "" })
		r.hides("slow")
	}
}

func TestNothingSaysSavedWhileTheGameIsNot(t *testing.T) {
	const trouble = "The disk is full."
	for name, c := range map[string]struct {
		state  func(*frame.Frame)
		script string
	}{
		"play":     {unchanged, ""},
		"pause":    {unchanged, "esc"},
		"help":     {unchanged, "?"},
		"the room": {unchanged, "esc w"},
		"quiet":    {partner(party.Quiet, time.Minute), ""},
		"left":     {partner(party.Left, 0), ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, asHost)
			r.frame(c.state, func(f *frame.Frame) { f.Trouble = trouble })
			r.types(c.script)
			r.wait(time.Hour)
			r.shows(trouble)
			if screen := r.draw().String(); strings.Contains(screen, "saved") || strings.Contains(screen, "Save") {
				t.Errorf("the screen claims a save:\n%s", screen)
			}
			r.frame(func(f *frame.Frame) { f.Trouble = "" })
			r.hides(trouble)
		})
	}
}

func TestChatDoesNotHideThatTheGameIsNotSaved(t *testing.T) {
	r := newRig(t, asHost, func(f *frame.Frame) {
		f.Trouble, f.Lines = "The disk is full.", []frame.Line{{From: "Bob", Text: "hello"}}
	})
	r.shows("Bob: hello", "UNSAVED")
}

func TestATransferShowsItsProgress(t *testing.T) {
	for _, p := range []party.Phase{party.Connecting, party.Asking} {
		r := newRig(t, asGuest, func(f *frame.Frame) { f.Phase, f.Setup, f.Game, f.Received = p, nil, nil, 110<<10 })
		r.shows("Receiving the game: 110 KB so far")
		r.frame(func(f *frame.Frame) { f.Expected = 440 << 10 })
		r.golden("receiving")
	}
}

func TestOnlyASpectatorWhoStayedIsToldThatTheGameEnded(t *testing.T) {
	for script, told := range map[string]bool{"": true, "esc": true, "q q": false} {
		r := newRig(t, asSpectator)
		r.types(script)
		r.frame(phase(party.Ended))
		if got := r.play.Parting(); strings.Contains(got, "The game has ended") != told {
			t.Errorf("after %q: %q", script, got)
		}
	}
}
