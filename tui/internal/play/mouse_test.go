package play

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

func (r *rig) click(text string) {
	r.t.Helper()
	screentest.Click(r.t, r.draw(), text, r.play.Key)
}

func (r *rig) drawBig() *cell.Grid {
	g := cell.NewGrid(200, 55, cell.UTF8)
	r.play.Draw(g)
	return g
}

func TestThePauseMenuAndHelpTakeClicksAndTheWheel(t *testing.T) {
	r := newRig(t, asSolo)
	if r.draw().WantsMouse() {
		t.Error("a game with no use for the mouse has it")
	}
	r.press("esc", "pause")
	r.click("Help")
	screentest.Mouse(r.draw(), r.play.Key, keys.Mouse{Action: keys.WheelDown})
	r.shows("Stay in the box.")
	r.click("Esc close")
	r.click("Retry")
	r.did("resume, input 9 for 0")
}

func TestAClickTypesNothingIntoTheChat(t *testing.T) {
	r := newRig(t, asSpectator, liveWatcher)
	if r.types("t"); r.draw().WantsMouse() {
		t.Error("what is under the line of chat still takes clicks")
	}
}

func TestACommandThatIsShownCanBeCopied(t *testing.T) {
	if r := newRig(t, asHost, aloneInTheWaitingRoom); r.draw().WantsMouse() {
		t.Error("the waiting room keeps the mouse")
	}
	r := newRig(t, asHost)
	r.types("esc w")
	r.click("Ask a friend in")
	if r.shows("schloorp watch 192.168.1.7:7447"); r.draw().WantsMouse() {
		t.Error("the invitation keeps the mouse")
	}
	r.types("esc")
	r.frame(func(f *frame.Frame) { f.SSH = frame.SSH{Possible: true, Command: "ssh -p 7447 192.168.1.7"} })
	if r.shows("ssh -p 7447"); r.draw().WantsMouse() {
		t.Error("the ssh command can't be selected")
	}
}

func TestAReplaysTimeLineIsBroughtUpByAClickAndThenDragged(t *testing.T) {
	r := newRig(t, asReplay, func(f *frame.Frame) { f.Tick = 0 })
	r.wait(barLife)
	r.hides("░")
	r.click("Following")
	x, y := screentest.Find(t, r.draw(), "░")
	screentest.Mouse(r.draw(), r.play.Key, keys.Mouse{Action: keys.ButtonDown, X: x, Y: y}, keys.Mouse{Action: keys.Drag, X: 500})
	r.did("seek 0, seek 600")
	r.frame(func(f *frame.Frame) { f.Moves = 40 })
	x, y = screentest.Find(t, r.draw(), "░")
	screentest.Mouse(r.draw(), r.play.Key, keys.Mouse{Action: keys.ButtonDown, X: x, Y: y}, keys.Mouse{Action: keys.Drag, X: 500})
	r.did("frame.SeekMove 0, frame.SeekMove 40")
}

func TestOnlyALiveSpectatorPingsWithAClick(t *testing.T) {
	onBoard := keys.Mouse{Action: keys.ButtonDown, X: 42, Y: 6}
	r := newRig(t, asSpectator, liveWatcher)
	screentest.Mouse(r.draw(), r.play.Key, onBoard)
	r.did("ping {30 15}")
	r.types("esc")
	for _, r := range []*rig{r, newRig(t, asSpectator), newRig(t, asGuest)} {
		screentest.Mouse(r.draw(), r.play.Key, keys.Mouse{Action: keys.ButtonDown, X: 2, Y: 2})
		r.did("")
	}
}

func TestTheSidePanelKeepsTheQueueAndTheChatInEachPersonsColour(t *testing.T) {
	r := newRig(t, asHost, watchedBy("Cy", "Di"), func(f *frame.Frame) {
		f.Room.Queue = []party.ID{4}
		f.Lines = []frame.Line{{From: "Bob", Text: "left \x1b[2J" + strings.Repeat("and left ", 5) + "again"}}
	})
	r.wait(newsLife)
	g := r.drawBig()
	screentest.Shows(t, g, "Di is next", "Cy", "Bob: left [2Jand left", "again")
	if x, y := screentest.Find(t, g, "Bob:"); g.At(x, y).Style != cell.SecondPlayer {
		t.Errorf("Bob speaks in style %x", g.At(x, y).Style)
	}
	if r.types("esc m esc"); strings.Contains(r.drawBig().String(), "Bob:") {
		t.Error("the chat shows though it is muted")
	}
}

func TestBoxesAndPagesAreLaidOutForABigWindow(t *testing.T) {
	r := newRig(t, asHost, watchedBy("Cy"))
	r.types("esc")
	screentest.Golden(t, "big-pause", r.drawBig())
	r.types("w")
	screentest.Golden(t, "big-room", r.drawBig())
	r.types("esc ?")
	screentest.Shows(t, r.drawBig(), "go up", "Stay in the box.")
}
