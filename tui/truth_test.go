package tui

import (
	"strings"
	"testing"
	"time"
)

func TestATakenSeatIsExplained(t *testing.T) {
	taken := func() *rig {
		r := newRig(t, Guest)
		r.frame(func(f *Frame) { f.Link = Link{Partner: Quiet, Name: "Ann", Silence: time.Minute} })
		r.wait(intrusionGuard)
		r.press("w", "")
		r.frame(partner(Replaced, 0))
		r.press("w", "")
		r.wait(intrusionGuard)
		return r
	}
	taken().golden("seat-taken")
	taken().press("g", "alone")
	taken().press("q", "quit")

	r := taken()
	r.press("esc w", "pause, order 0")
	r.frame(func(f *Frame) { f.Role, f.Live, f.Link, f.Players[1].Local = Spectator, true, Link{}, false })
	r.hides("Resume")
	r.press("left", "seek 300")
}

func TestTheWaitingBoxPromisesNothing(t *testing.T) {
	r := newRig(t, Host, partner(Quiet, silenceToAsk))
	r.shows("may have stopped", "If they come back, play goes on")
	r.press("esc", "pause")
	r.shows("If they come back, the game will be paused")
}

func TestWhoIsSlowIsSaid(t *testing.T) {
	for slow, want := range map[string]string{"Bob": "Bob's computer is slow", "Ann": "This computer is slow"} {
		r := newRig(t, Host)
		r.shows("●●●")
		r.frame(func(f *Frame) { f.Link.Slow, f.Link.Pace = slow, 37 })
		r.shows(want, "37% of its speed")
		r.wait(time.Minute)
		r.shows(slow + " slow ●··")
		r.press("esc", "pause")
		r.shows(want)
		r.frame(func(f *Frame) { f.Link.Slow = "" })
		r.hides("slow")
	}
}

func TestNothingSaysSavedWhileTheGameIsNot(t *testing.T) {
	const trouble = "The disk is full."
	for name, c := range map[string]struct {
		state  func(*Frame)
		script string
	}{
		"play":         {unchanged, ""},
		"pause":        {unchanged, "esc"},
		"help":         {unchanged, "?"},
		"another game": {unchanged, "esc g"},
		"quiet":        {partner(Quiet, time.Minute), ""},
		"left":         {partner(Left, 0), ""},
		"replaced":     {partner(Replaced, 0), ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, Host)
			r.frame(c.state, func(f *Frame) { f.Trouble = trouble })
			r.types(c.script)
			r.wait(time.Hour)
			r.shows(trouble)
			if screen := r.draw().String(); strings.Contains(screen, "saved") || strings.Contains(screen, "Save") {
				t.Errorf("the screen claims a save:\n%s", screen)
			}
			r.frame(func(f *Frame) { f.Trouble = "" })
			r.hides(trouble)
		})
	}
}

func TestChatDoesNotHideThatTheGameIsNotSaved(t *testing.T) {
	r := newRig(t, Host, func(f *Frame) { f.Trouble, f.Lines = "The disk is full.", []Line{{"Bob", "hello"}} })
	r.shows("Bob: hello", "UNSAVED")
}

func TestATransferShowsItsProgress(t *testing.T) {
	for _, p := range []Phase{Connecting, Asking} {
		r := newRig(t, Guest, func(f *Frame) { f.Phase, f.Setup, f.Game, f.Received = p, nil, nil, 110<<10 })
		r.shows("Receiving the game: 110 KB so far")
		r.frame(func(f *Frame) { f.Expected = 440 << 10 })
		r.golden("receiving")
	}
}

func TestOnlyASpectatorWhoStayedIsToldThatTheGameEnded(t *testing.T) {
	for script, told := range map[string]bool{"": true, "esc": true, "q q": false} {
		r := newRig(t, Spectator)
		r.types(script)
		r.frame(phase(Ended))
		if got := r.play.parting(); strings.Contains(got, "The game has ended") != told {
			t.Errorf("after %q: %q", script, got)
		}
	}
}
