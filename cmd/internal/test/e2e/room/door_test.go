package room

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/friends"
)

const knocking = "to let you in"

func TestAGameResumedAsPrivateIsPrivateThoughThePartnerWasWaiting(t *testing.T) {
	r := newRoom(t, "--open")
	ada, bob, cy := r.ada, r.bob, r.cy
	bob.Run("join")
	r.PlayGoesOn(2, ada, bob)
	ada.Kill()
	ada.Run("host", "--resume", "--private")
	r.PlayGoesOn(2, ada, bob)

	host, guest := ada, bob
	if page := ada.Page(func(friends.Page) error { return nil }); page.Host == "Bob" {
		host, guest = bob, ada
	}
	guest.OpenPage()
	guest.Expect("Door: private")
	cy.Run("watch")
	cy.Expect("Waiting for " + host.Name + " " + knocking)
	host.Expect("Yes, let Cy in")
	r.lacks(guest, "Cy")
	host.Choose("Yes, let Cy in", "y")
	cy.Expect(inGame)
}

func TestOneWhoWasRemovedMustAskHoweverTheyComeBack(t *testing.T) {
	r := newRoom(t, "--open", "--ssh")
	ada, bob, cy := r.ada, r.bob, r.cy
	bob.Run("join")
	r.PlayGoesOn(2, ada, bob)
	bob.MayEnd()
	ada.Pick("x", "must then ask to come in", "Bob")
	bob.Expect("Ada removed you")
	r.Until(bob.HasEnded)

	refuse := func(host, caller *friends.Person) {
		t.Helper()
		caller.Expect("Waiting for " + host.Name + " " + knocking)
		caller.MayEnd()
		host.OpenPage()
		host.Expect("You removed somebody of that name or address")
		host.Choose("Yes, let "+caller.Name+" in", "n")
		caller.Expect(host.Name + " declined")
		r.Until(caller.HasEnded)
	}
	bob.Run("join")
	refuse(ada, bob)
	rob := bob.Beside("Rob")
	visit(rob, ada, "w")
	refuse(ada, rob)

	// Cy sits down only now, and then becomes the host.
	cy.Run("join")
	r.PlayGoesOn(2, ada, cy)
	ada.MayEnd()
	r.Must(ada.Screen.Stop())
	cy.Choose("g  Go on", "g")
	rob.Run("join")
	refuse(cy, rob)
}

func TestOneMachineOnSSHHoldsOnlyTwoRequests(t *testing.T) {
	r := newRoom(t, "--ssh")
	for _, p := range []*friends.Person{r.bob, r.bob.Beside("Rob")} {
		visit(p, r.ada, "p")
		p.Expect(knocking)
	}
	third := r.bob.Beside("Nob")
	third.SSH(r.ada)
	third.MayEnd()
	third.Choose("Hello, Nob", "p")
	third.Expect("too many requests")
	visit(r.di, r.ada, "p")
	r.di.Expect(knocking)
}

func TestAStrangerWatchesFreelyButChatsOnlyOnceLetIn(t *testing.T) {
	r := newRoom(t)
	ada, bob, cy := r.ada, r.bob, r.cy
	bob.Run("join")
	ada.Choose("Yes, let Bob in", "y")
	cy.Run("watch")
	r.PlayGoesOn(2, ada, bob, cy)

	// While the line for typing is open, the chat so far is shown beside it.
	const typing = "Say: "
	open := func(p *friends.Person) { p.Reach(typing, friends.Habit{On: inGame, Press: "t"}) }
	say := func(p *friends.Person, text string) {
		open(p)
		p.Type(text + "\r")
		r.Until(func() error {
			if p.Shows(typing) {
				return fmt.Errorf("%s is still typing", p.Name)
			}
			return nil
		})
	}
	say(ada, "a secret")
	open(bob)
	bob.Expect("a secret")
	say(cy, "hello all")
	ada.Expect("Cy asks to chat")
	r.lacks(bob, "hello all")

	ada.Reach("hello all", friends.Habit{On: "Cy asks to chat", Press: "\x19"})
	bob.Expect("hello all")
	say(ada, "welcome")
	open(cy)
	cy.Expect("welcome")
	r.lacks(cy, "a secret")
}
