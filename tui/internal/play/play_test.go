package play

import (
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

func pausedBy(seat sim.Seat) func(*frame.Frame) {
	return func(f *frame.Frame) { f.Paused, f.PausedBy = true, seat }
}

func resumed(f *frame.Frame) { f.Paused, f.Resumed = false, true }

func twoAtTheKeyboard(f *frame.Frame) {
	f.Players[1], f.Seating[1] = frame.Player{Occupied: true}, sim.Person
}

func TestKeysGoToTheSeatThatTheyAreFor(t *testing.T) {
	newRig(t, asSolo).press("k w return", "up 0, swap 0")
	newRig(t, asGuest).press("k", "up 1")
	newRig(t, asSolo, twoAtTheKeyboard).press("up w e return", "up 0, up 1, fire 1")
}

func TestThePauseMenuAnswersBeforeTheMatchDoes(t *testing.T) {
	r := newRig(t, asSolo)
	r.press("p", "pause")
	r.golden("pause-solo")
	r.frame(pausedBy(0))
	r.press("esc", "resume")
	r.hides("Paused")
	r.press("k", "up 0")
}

func TestAGamesOwnItemActsOnceResumed(t *testing.T) {
	newRig(t, asSolo).press("esc r", "pause, resume, input 9 for 0")
}

func TestNoSingleKeyQuits(t *testing.T) {
	r := newRig(t, asSolo)
	r.press("q", "pause")
	r.play.Key(keys.Event{Key: 'q', Kind: keys.Repeat})
	r.did("")
	r.press("return", "quit")
}

func TestAPasteGoesOnlyIntoTheChat(t *testing.T) {
	r := newRig(t, asHost)
	for _, script := range []string{"", "t"} {
		if r.types(script); r.play.Typing() != (script == "t") {
			t.Errorf("after %q it takes a paste: %v", script, r.play.Typing())
		}
	}
	for _, ev := range []keys.Event{keys.Typed('o'), {Key: keys.Enter}, keys.Typed('k')} {
		ev.Pasted = true
		r.play.Key(ev)
	}
	r.press("return", "say o k")
}

func TestAPartnersPauseIsNamedAndIgnoresKeysMeantForTheGame(t *testing.T) {
	r := newRig(t, asHost, watchedBy("Zoë", "山田"))
	r.frame(pausedBy(1))
	r.hides("paused") // it may only be their redraw
	r.wait(pauseSettle)
	r.golden("pause-host")
	r.press("space return", "")
	r.wait(intrusionGuard)
	r.press("return", "resume")
}

func TestAResumeThatThePartnerOverruledShowsTheMenuAgain(t *testing.T) {
	r := newRig(t, asHost, pausedBy(0))
	r.wait(pauseSettle)
	r.wait(intrusionGuard)
	r.press("p", "resume")
	r.frame(pausedBy(1))
	r.wait(resumeWait)
	r.shows("Bob paused the game")
}

func TestRedrawingStopsTheClock(t *testing.T) {
	r := newRig(t, asSolo)
	r.press("ctrl-w", "pause, repaint, resume")
	r.frame(pausedBy(0))
	r.hides("Paused")
	r.frame(resumed)
	r.press("p ctrl-w", "pause, repaint")
}

func TestTheViewsClockStandsStillInAPause(t *testing.T) {
	r := newRig(t, asSolo)
	r.wait(2 * time.Second)
	r.frame(pausedBy(0))
	r.wait(time.Minute)
	r.shows("after 2s")
}

func TestHelpPausesAndShowsTheLiveKeys(t *testing.T) {
	r := newRig(t, asHost)
	r.overrides = keys.Custom{"box": {"solo": {"fire": {"x"}}}}
	r.play.stage.bind(r.Settings())
	r.press("?", "pause")
	r.golden("help-keys")
	r.press("space", "")
	r.golden("help-rules")
	r.press("space", "resume")
}

func TestHelpGivesWayWhenThePartnerResumes(t *testing.T) {
	r := newRig(t, asHost)
	r.press("?", "pause")
	r.frame(pausedBy(0))
	r.wait(time.Second)
	r.frame(resumed)
	r.shows("Following")
}

func TestTwoAtOneKeyboardAreOfferedTheirKeys(t *testing.T) {
	r := newRig(t, asSolo, twoAtTheKeyboard, func(f *frame.Frame) { f.Tick = 0 })
	r.did("pause")
	r.golden("keys-offer")
	r.press("c right a", "")
	r.golden("keys-asking")
	r.press("i", "save map[box:map[second:map[up:[i]]]]")
	r.press("space", "save map[box:map[first:map[fire:[]] second:map[fire:[space] up:[i]]]]")
	r.shows("no key", `Space no longer does "fire" for Player 1`)
	r.press("esc return i space w", "resume, up 1, fire 1")
	r.press("p c r", "pause, save map[]")
}

func TestTheWaitingRoom(t *testing.T) {
	r := newRig(t, asHost, aloneInTheWaitingRoom)
	r.golden("waiting-room")
	r.press("?", "")
	r.shows("swap over")
	r.frame(func(f *frame.Frame) {
		f.Requests = []party.Request{{Number: 4, Person: party.Person{Name: "Bob", From: "192.168.1.9"}, Wish: party.ToPlay}}
	})
	r.golden("waiting-room-request")
	r.press("y y s", "bell, answer 4 true, go on")
}

func TestEscInTheWaitingRoomPointsAtQuit(t *testing.T) {
	r := newRig(t, asHost, aloneInTheWaitingRoom)
	r.press("? esc esc esc", "")
	r.press("return", "quit")
}

func TestAGuestIsToldWhatIsGoingOn(t *testing.T) {
	r := newRig(t, asGuest, func(f *frame.Frame) { f.Phase, f.Setup, f.Game = party.Connecting, nil, nil })
	r.shows("Calling 192.168.1.7:7447")
	r.frame(func(f *frame.Frame) { f.Phase = party.Asking })
	r.shows("Waiting for Ann to let you in")
	r.frame(func(f *frame.Frame) { f.Phase, f.Tick, f.Length = party.CatchingUp, 60_000, 240_000 })
	r.hides("Catching up")
	r.wait(progressDelay)
	r.golden("catching-up")
	r.press("q", "quit")
}

func TestGameKeysCannotAnswerARequest(t *testing.T) {
	r := newRig(t, asHost)
	r.frame(func(f *frame.Frame) {
		f.Requests = []party.Request{{Number: 1, Person: party.Person{Name: "Cy"}}, {Number: 2, Person: party.Person{Name: "Di"}, Wish: party.ToPlay}}
	})
	r.golden("request-in-play")
	r.press("y n return", "bell, fire 0, swap 0")
	r.press("ctrl-n", "answer 1 false")
	r.shows("Di asks to join")
	r.press("ctrl-y ctrl-y", "answer 2 true")
}

func TestAQuietPartnerIsNamedAtOnceAndAskedAboutLater(t *testing.T) {
	r := newRig(t, asHost)
	r.frame(func(f *frame.Frame) { f.Link.Partner = party.Quiet })
	r.shows("Waiting for Bob")
	r.hides("Go on alone")
	r.frame(func(f *frame.Frame) { f.Link.Silence = silenceToAsk })
	r.golden("quiet-partner")
	r.press("g", "")
	r.wait(intrusionGuard)
	r.press("w", "")
	r.hides("Go on alone")
	r.press("esc g", "pause, go on, resume")
	r.frame(func(f *frame.Frame) { f.Link.Partner = party.Present })
	r.hides("Waiting")
}

func TestGoingOnAloneEndsThePauseThatThePartnerLeftIn(t *testing.T) {
	r := newRig(t, asHost, pausedBy(1), func(f *frame.Frame) { f.Link.Partner = party.Left })
	r.wait(intrusionGuard)
	r.press("g", "go on, resume")
	r.frame(func(f *frame.Frame) { f.Link = frame.Link{} })
	r.press("k", "up 0")
}

func TestChat(t *testing.T) {
	r := newRig(t, asHost)
	r.press("t Quick space pq? return k", "say Quick pq?, up 0")
	say := func(f *frame.Frame) {
		f.Lines = []frame.Line{{From: "Bob", Text: "on my\x1b[2J way"}, {Text: "Cy is watching."}}
	}
	r.frame(say)
	r.shows("Bob: on my[2J way")
	r.wait(newsHurried)
	r.shows("Cy is watching.")
	r.wait(newsLife)
	r.hides("Cy is")
	r.press("t", "")
	r.golden("chat")
	r.press("esc p m p", "pause, resume")
	r.frame(say)
	r.shows("Cy is watching.")

	newRig(t, asSolo).press("t k", "up 0")
}

func TestReplayControls(t *testing.T) {
	r := newRig(t, asReplay, func(f *frame.Frame) { f.Length = 6000 })
	r.golden("replay")
	r.press("right right left [ ] 5", "seek 900, seek 1200, seek 900, seek 0, seek 3600, seek 3000")
	r.frame()
	r.press("+ + - space space", "speed 200, speed 400, speed 200, speed 0, speed 100")
	r.press(". ,", "speed 0, seek 601, speed 0, seek 600")
	r.frame(func(f *frame.Frame) { f.Tick = f.Length })
	r.shows("The end")
	r.press("space", "seek 0, speed 100")
	r.frame()
	r.press("? esc p p", "speed 0, speed 100, speed 0, speed 100")
	r.press("q q", "speed 0, quit")
}

func TestAReplayHeldStillIsPausedForItsView(t *testing.T) {
	r := newRig(t, asReplay, func(f *frame.Frame) { f.Speed = 50 })
	r.wait(4 * time.Second)
	r.frame(func(f *frame.Frame) { f.Speed = 0 })
	r.wait(time.Minute)
	if r.shows("after 2s"); !r.play.stage.Paused {
		t.Error("the view is not told that time stands still")
	}
}

func TestAHostPicksAnotherGame(t *testing.T) {
	r := newRig(t, asHost)
	r.next.Game = stillGame{status: sim.Status{Outcome: sim.Won, Finished: true}}
	r.frame()
	r.hides("For another game")
	r.wait(endingTime)
	r.shows("For another game together, press Esc and then g.")
	r.press("p g", "pause")
	if !r.play.Done() || !r.play.TakePick() || r.play.Done() {
		t.Fatal("the screen does not make way for the menu, and then go on")
	}
	r.frame(func(f *frame.Frame) { f.Setup = &sim.Setup{Game: "box"} })
	r.press("k", "up 0")
}

func TestASpectatorNeverPausesThePlayers(t *testing.T) {
	r := newRig(t, asSpectator, func(f *frame.Frame) { f.Live = true })
	r.press("tab", "")
	r.golden("spectator")
	r.press("p p ? esc ctrl-w", "repaint")
	r.play.LookAway()
	r.press("left l", "seek 300, speed 100, seek 600")
	r.wait(barLife)
	r.frame(pausedBy(1))
	r.shows("Bob paused the game")
}

func TestAViewIsToldTheLiveKeysForHelpAndQuit(t *testing.T) {
	s := newRig(t, asSolo).play.stage
	s.bind(Settings{Keys: keys.Custom{"common": {"solo": {"help": {"i"}}}}})
	if s.HelpKey != "i" || s.QuitKey != "q" {
		t.Errorf("help is on %q and quit on %q", s.HelpKey, s.QuitKey)
	}
}
