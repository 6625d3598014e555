package room

import (
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/friends"
)

// The game is one that "resume" passes over: nobody here has played it, and it is still
// asking for a difficulty.
func TestAHostWithNoSeatTakesUpItsRoomAfterACrash(t *testing.T) {
	t.Parallel()
	g := friends.Gather(t, program, "Ada", "Bob", "Cy")
	ada, bob, cy := g.People[0], g.People[1], g.People[2]
	ada.Run("host", "monsta", "--watch", "--open")
	ada.Expect("Ada is hosting")
	bob.Run("join")
	cy.Run("join")
	g.PlayGoesOn(2, ada, bob, cy)

	ada.Kill()
	ada.Run("host", "--resume", "--watch")
	ada.Expect("Enter Difficulty")
	g.PlayGoesOn(2, ada, bob, cy)
}
