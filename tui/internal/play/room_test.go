package play

import (
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// anEvening has two more people, and two games behind it.
func anEvening(f *frame.Frame) {
	watchedBy("Cy", "Di")(f)
	room := &f.Room
	cy, di := &room.People[len(room.People)-2], &room.People[len(room.People)-1]
	cy.SSH, cy.Played, cy.Badge, di.Admitted = true, true, 2, false
	room.Queue, room.Rotate = []party.ID{cy.ID}, true
	room.Results = []party.Result{
		{Game: "box", Players: []string{"Ann", "Cy"}, Status: sim.Status{Outcome: sim.Lost, Level: 4, Score: 2150, Elapsed: 30_000}},
		{Game: "box", Players: []string{"Ann", "Bob"}, Status: sim.Status{Outcome: sim.Won, Level: 1, Elapsed: 9000}},
	}
	f.SSH = frame.SSH{Possible: true}
}

func TestOnePageShowsTheEveningAndLetsTheHostRunIt(t *testing.T) {
	r := newRig(t, asHost, anEvening)
	r.press("esc w", "pause")
	r.golden("room-host")
	r.press("a p r", "frame.SetPolicy {false true true}, frame.SetPolicy {false false false}")
	r.press("h 1 u 2 x 3 i", "frame.HandOver 3, frame.Unseat 1, frame.Remove 4, frame.SetSSH true")
	r.press("esc esc", "resume")
}

func TestAGuestSeesTheRoomButCannotRunIt(t *testing.T) {
	r := newRig(t, asGuest, anEvening)
	r.press("esc w a r u x i", "pause")
	r.golden("room-guest")
	r.press("h", "")
	r.hides("Di")
}

func TestAnybodyWhosePortIsOpenCanShutIt(t *testing.T) {
	r := newRig(t, asSpectator, func(f *frame.Frame) { f.SSH = frame.SSH{Possible: true, Command: "ssh here"} })
	r.press("esc w i", "frame.SetSSH false")
}

func TestASeatIsOfferedWithABellAndTakenOnlyByAnAnswer(t *testing.T) {
	r := newRig(t, asSpectator, func(f *frame.Frame) { f.Live = true })
	r.press("?", "")
	r.frame(func(f *frame.Frame) {
		f.Room.People = slices.Clone(f.Room.People)
		f.Room.People[2].Offered, f.Room.People[2].Replaces = true, bob
	})
	r.shows("Your turn", "You can have Bob's seat.")
	r.press("return", "bell")
	r.wait(intrusionGuard)
	r.press("y", "frame.Accept true")
}

func TestNewerNewsOfSomebodyReplacesTheOlder(t *testing.T) {
	r := newRig(t, asSpectator, func(f *frame.Frame) { f.Live = true })
	r.wait(barLife)
	r.frame(func(f *frame.Frame) {
		f.Lines = []frame.Line{{Text: "Cy is watching.", About: "Cy"}, {Text: "Cy is waiting for a seat.", About: "Cy"}}
	})
	r.shows("Cy is waiting")
	r.frame(func(f *frame.Frame) { f.Lines = []frame.Line{{Text: "Cy has joined.", About: "Cy"}} })
	r.shows("Cy has joined.")
	r.wait(newsLife)
	r.hides("Cy")
}

func TestASpectatorIsToldWhatFollowsAnEnding(t *testing.T) {
	for finished, want := range map[bool]string{true: "Ann can pick another game", false: "The players choose"} {
		r := newRig(t, asSpectator, func(f *frame.Frame) { f.Live, f.Link.Partner = true, party.Present })
		r.frame(func(f *frame.Frame) { f.Game = stillGame{status: sim.Status{Outcome: sim.Lost, Finished: finished}} })
		r.wait(time.Minute)
		r.shows(want, "j queues for a seat.")
	}
}

func TestADailySaysSoInTheWaitingRoom(t *testing.T) {
	newRig(t, asHost, aloneInTheWaitingRoom, func(f *frame.Frame) { f.Day = "2031-03-09" }).shows("Ann is hosting Box, the daily of 2031-03-09")
}

func TestAHostWithNoSeatCanGoOnWithoutAQuietPlayer(t *testing.T) {
	r := newRig(t, asSpectator, func(f *frame.Frame) {
		f.Hosting, f.Live, f.Link = true, true, frame.Link{Partner: party.Quiet, Awaited: f.Room.People[1:2], Silence: time.Minute}
	})
	r.wait(intrusionGuard)
	r.shows("Waiting for Bob", "Go on without them")
	r.press("g", "go on")
}

func TestWhatIsSaidToAndOfAVisitorIsTrue(t *testing.T) {
	visiting := func(f *frame.Frame) { f.SSH.Visiting, f.Address = true, "" }
	r := newRig(t, asGuest, visiting, partner(party.Left, 0))
	r.hides("saved")
	r.hides("Save")
	r.frame(phase(party.Ended))
	if got := r.play.Parting(); got != "You came in through Ann, who has left." {
		t.Errorf("a visitor is told %q", got)
	}

	r = newRig(t, asHost, partner(party.Left, 0), func(f *frame.Frame) { f.Link.Awaited[0].SSH = true })
	r.shows("by ssh")
	r.hides("schloorp join")
}

func TestAPersonsBadgeFollowsThemToAnySeat(t *testing.T) {
	r := newRig(t, asSpectator, func(f *frame.Frame) { f.Players[0].Badge, f.Players[1] = 1, frame.Player{} })
	if s := r.play.stage; s.Mark(0) != '&' || s.Style(0) != cell.SecondPlayer || s.Mark(1) == s.Mark(0) {
		t.Errorf("the seats have %c and %c", s.Mark(0), s.Mark(1))
	}
}
