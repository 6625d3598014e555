package room

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestAVisitorIsWaitedForTakesTheirGhostsPlaceAndIsToldTheTruth(t *testing.T) {
	r := newRoom(t, "--ssh")
	ada, di := r.ada, r.di
	visit(di, ada, "p")
	ada.Choose("Di ("+di.Machine.Addr.String()+", by ssh) asks to join", "y")
	r.PlayGoesOn(2, ada)
	di.OpenMenu()
	di.Expect("q  Leave")
	r.lacks(di, "127.0.0.1", "Save")
	r.PlayGoesOn(2, ada)

	di.Machine.Cut(true)
	ada.Expect("Nothing has come from Di")
	ada.Expect("link ···")
	before, err := ada.Log()
	r.Must(err)
	r.Pass(time.Second)
	after, err := ada.Log()
	if r.Must(err); after.Length() != before.Length() {
		t.Errorf("the game ran on from tick %d to %d", before.Length(), after.Length())
	}

	// The host hears nothing of this end, so it still has the old connection at the next call.
	di.MayEnd()
	di.Type("\r~.")
	r.Until(di.HasEnded)
	di.Machine.Cut(false)
	visit(di, ada, "p")
	di.Page(adaHosts("Ada", "Di"))
	r.lacks(di, "127.0.0.1", "Di 2")
	r.PlayGoesOn(2, ada)

	di.OpenMenu()
	di.MayEnd()
	di.Choose("q  Leave", "q")
	r.Must(di.Screen.Wait())
	r.lacks(di, "saved", "closed the")
	ada.Expect("They can come back by ssh")
	r.lacks(ada, "schloorp join")
}

func TestAGameOutlivesItsOnlyPlayersSSHAndTheirShellOutlivesTheHost(t *testing.T) {
	r := newRoom(t, "--ssh", "--open", "--watch", "--headless", "--seats", "1")
	ada, bob, di := r.ada, r.bob, r.di
	ada.Expect("ssh -p")
	visit(di, ada, "p")
	bob.Run("watch")
	r.PlayGoesOn(1, ada, bob)

	di.Kill()
	ada.Expect("Going on without Di")
	visit(di, ada, "p")
	di.Page(adaHosts("Di"))
	r.PlayGoesOn(1, ada, bob)

	di.MayEnd()
	ada.Kill()
	r.Until(di.HasEnded)
	// These change what keys send, or hide the shell's screen, and nobody is left to undo them.
	lasting := regexp.MustCompile(`\x1b=|\x1b\[[>=]\d*u|\x1b\[>4;|\x1b\[\?(1|47|100\d|104[79]|2004|9001)h`)
	written := di.Screen.Written()
	if mode := lasting.FindString(written); mode != "" {
		t.Errorf("the visitor's terminal was sent %q", mode)
	}
	if strings.LastIndex(written, "\x1b[?25l") > strings.LastIndex(written, "\x1b[?25h") {
		t.Error("the visitor's cursor is left hidden")
	}
}

func TestAnOwnerWhoHandsOverToAVisitorKeepsTheRoomAndThePort(t *testing.T) {
	r := newRoom(t, "--ssh", "--open")
	ada, bob, cy, di := r.ada, r.bob, r.cy, r.di
	bob.Run("join")
	bob.Expect(inGame)
	visit(di, ada, "w")
	di.Expect(inGame)
	ada.HandOver("Di")
	di.Choose("Yes, take the seat", "y")
	di.Page(adaHosts("Di", "Bob"))
	r.lacks(di, "Remove somebody", "Free a seat", "Let people in by ssh")

	ada.SetSSH(false)
	cy.SSH(ada)
	cy.MayEnd()
	cy.Expect("Connection refused")
	r.PlayGoesOn(2, ada, bob)
	di.Page(adaHosts("Di", "Bob"))
}
