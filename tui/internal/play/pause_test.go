package play

import (
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

func partner(state party.Presence, silence time.Duration) func(*frame.Frame) {
	return func(f *frame.Frame) { f.Link.Partner, f.Link.Silence = state, silence }
}

func phase(p party.Phase) func(*frame.Frame) { return func(f *frame.Frame) { f.Phase = p } }

func unchanged(*frame.Frame) {}

// A pause is asked for in some state, which lasts a minute and then ends.
func TestAPauseAskedForInAnyStateTakesEffectAndStaysShown(t *testing.T) {
	typed := func(script string) func(*rig) { return func(r *rig) { r.types(script) } }
	// Ctrl-Z and a window that is too small both look away.
	away := func(script, after string) func(*rig) {
		return func(r *rig) { r.types(script); r.play.LookAway(); r.types(after) }
	}
	for name, c := range map[string]struct {
		state func(*frame.Frame)
		ask   func(*rig)
	}{
		"in a short outage":             {partner(party.Quiet, 0), typed("esc")},
		"in an outage, and Esc again":   {partner(party.Quiet, 0), typed("esc esc")},
		"in an outage, and then wait":   {partner(party.Quiet, 0), typed("p w")},
		"as the waiting box comes up":   {partner(party.Quiet, silenceToAsk), typed("esc")},
		"in the waiting box":            {partner(party.Quiet, silenceToAsk), func(r *rig) { r.wait(time.Second); r.types("esc") }},
		"by the quit key":               {partner(party.Quiet, 0), typed("q")},
		"after the partner has left":    {partner(party.Left, 0), typed("p")},
		"in a stall not yet noticed":    {unchanged, typed("esc")},
		"catching up":                   {phase(party.CatchingUp), typed("esc")},
		"catching up, under its box":    {phase(party.CatchingUp), func(r *rig) { r.wait(time.Second); r.types("esc") }},
		"looking away in an outage":     {partner(party.Quiet, 0), away("", "")},
		"looking away, catching up":     {phase(party.CatchingUp), away("", "")},
		"looking away under chat":       {unchanged, away("t hi", "return")},
		"looking away under help":       {unchanged, away("?", "esc")},
		"help, opened from pause menu":  {partner(party.Quiet, 0), typed("esc w ? esc")},
		"just after a resume in flight": {unchanged, typed("esc esc esc")},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, asHost)
			r.frame(c.state)
			c.ask(r)
			r.wait(time.Minute)
			r.frame()
			r.frame(phase(party.Running), partner(party.Present, 0))
			r.shows("Paused", "Resume")
			if last := r.lastOf("pause", "resume"); last != "pause" {
				t.Fatalf("the match was last told %q", last)
			}
			r.frame(pausedBy(0))
			r.wait(time.Minute)
			r.press("p", "resume")
		})
	}
}

func TestAPauseAskedForBeforeTheGameIsInSightIsAskedForAgain(t *testing.T) {
	r := newRig(t, asGuest, phase(party.CatchingUp))
	r.press("esc", "pause")
	r.shows("Catching up", "Then it will be paused.")
	r.frame(phase(party.Running))
	r.did("pause")
	r.shows("Paused")
}

func TestAPartnersRedrawDoesNotEndOurPause(t *testing.T) {
	r := newRig(t, asHost)
	r.press("esc", "pause")
	r.frame(pausedBy(0))
	r.frame(resumed)
	r.did("pause")
	r.shows("Paused")
	r.frame(pausedBy(0))
	r.wait(time.Second)
	r.frame(resumed) // and this time they mean it
	r.did("")
	r.hides("Paused")
}

func TestAResumeOutlastsAnOutage(t *testing.T) {
	r := newRig(t, asHost)
	r.press("esc", "pause")
	r.frame(pausedBy(0), partner(party.Quiet, 0))
	r.shows("Paused", "Waiting for Bob")
	r.press("p", "resume")
	for range 4 {
		r.wait(resumeWait / 2)
		r.frame()
	}
	r.hides("Paused")
}

func TestAnOutageDoesNotReviveAResumeThatWasOverruled(t *testing.T) {
	r := newRig(t, asHost)
	r.press("esc esc", "pause, resume")
	r.frame(pausedBy(1))
	r.wait(resumeWait)
	r.frame(partner(party.Quiet, 0))
	r.shows("Bob paused the game")
}

func TestThePauseMenuThatAnOutageUncoversIgnoresItsKeys(t *testing.T) {
	r := newRig(t, asHost, partner(party.Quiet, 0))
	r.press("esc", "pause")
	r.frame(partner(party.Present, 0))
	r.press("return", "") // meant as "Wait"
}

func TestAPartnersPauseLeavesTheLineBeingTyped(t *testing.T) {
	r := newRig(t, asHost)
	r.press("t hel", "")
	r.frame(pausedBy(1))
	r.wait(time.Second)
	r.shows("Bob paused the game", "Say: hel")
	r.frame(resumed)
	r.press("lo return k", "say hello, up 0")
}

func TestHeldKeysAreSaidAgainWheneverTheRulesMayHaveLostThem(t *testing.T) {
	for name, frames := range map[string][]func(*frame.Frame){
		"a pause between two frames": {resumed},
		"a pause too brief to draw":  {pausedBy(1), resumed},
		"a jump":                     {func(f *frame.Frame) { f.Jumped = true }},
		"a catch-up":                 {phase(party.CatchingUp), phase(party.Running)},
		"a stall":                    {partner(party.Quiet, 0), partner(party.Present, 0)},
		"a partner going":            {func(f *frame.Frame) { f.Players[1].Occupied, f.Seating[1] = false, sim.Nobody }},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, asHost)
			r.releases, r.steers = true, true
			r.press("up", "up 0")
			for _, change := range frames {
				r.frame(change)
			}
			r.frame()
			r.did("resend")
		})
	}
}

func TestOurOwnRedrawKeepsTheKeysInForce(t *testing.T) {
	r := newRig(t, asSolo)
	r.releases, r.steers = true, true
	r.press("up ctrl-l", "up 0, pause, repaint, resume")
	r.frame(resumed)
	r.did("resend")
}

func TestAViewIsToldWhenTheKeyboardIsWanted(t *testing.T) {
	r := newRig(t, asHost)
	r.releases, r.steers = true, true
	r.press("up t", "up 0, let go")
	r.play.Release(keys.Up)
	r.press("esc p ? esc p", "up released 0, let go, pause, resume")
	r.play.Key(keys.Event{Key: keys.Space, Kind: keys.Repeat}) // it went down under the menu
	r.play.Release(keys.Space)
	r.did("fire 0, fire released 0")
}

func TestSeatingSaysWhoseKeysTheseAre(t *testing.T) {
	r := newRig(t, asSolo, twoAtTheKeyboard, func(f *frame.Frame) { f.Seating = sim.Seating{sim.Computer, sim.Person} })
	r.press("k", "up 1")
	r.shows("Following seat 1")
}

func TestAGameThatIsOverIsNotSaidToBePaused(t *testing.T) {
	r := newRig(t, asHost)
	r.frame(func(f *frame.Frame) { f.Game = stillGame{status: sim.Status{Outcome: sim.Lost, Finished: true}} })
	r.types("esc")
	r.shows("Back", "Play again", "Quit")
	r.hides("Paused")
	r.hides("Save and quit")
}
