package soak

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/friends"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// habits are those of people who all want to play.
var habits = []friends.Habit{
	{On: "Yes, take the seat", Press: "y"},
	{On: "Hello, ", Press: "p"},
	{On: "Watch, and wait for a seat", Press: "w"},
}

// evening is three friends who have the program, and a visitor who has only ssh.
type evening struct {
	*friends.Group
	*rand.Rand
	owners  []*friends.Person
	visitor *friends.Person

	// How the room stood after the last trouble.
	host    *friends.Person
	players []*friends.Person
	game    string
	// called is the room's name for each, which is numbered while a ghost of theirs lingers.
	called map[*friends.Person]string
}

func newEvening(t *testing.T, seed uint64) *evening {
	g := friends.Gather(t, program, "Ada", "Bob", "Cy", "Di")
	e := &evening{Group: g, Rand: rand.New(rand.NewPCG(seed, 0)), owners: g.People[:3], visitor: g.People[3]}
	g.Habits = habits
	g.LAN.Set(netns.Conditions{Delay: 50 * time.Millisecond, Jitter: 3 * time.Millisecond, Loss: float64(e.IntN(2)) / 100})
	for _, p := range g.People {
		g.Until(p.HasLinkLocal)
	}

	level, err := filepath.Abs("testdata/corridor.txt")
	g.Must(err)
	ada, bob, cy := e.owners[0], e.owners[1], e.owners[2]
	ada.Run("host", "ogre", "--levels", level, "--seed", fmt.Sprint(seed), "--open", "--ssh")
	ada.Expect("Ada is hosting")
	bob.Run("join")
	bob.Expect("Corridor")
	cy.Run("join")
	e.visitor.SSH(ada)
	e.regroup()
	return e
}

// suffer goes through the troubles, and reports each that has been got over.
func (e *evening) suffer(troubles []trouble, over func(trouble)) {
	if e.IntN(2) == 0 {
		e.seat(e.visitor)
	}
	for _, t := range troubles {
		e.Logf("%s, while %s", t.name, e.standing())
		e.fidget()
		t.befall(e)
		var latest []string
		for _, p := range e.owners {
			files := p.Recordings()
			latest = append(latest, files[len(files)-1])
		}
		e.CheckRecordings(latest...)
		over(t)
	}
	e.visitor.Kill()
	var all []string
	for _, p := range e.owners {
		p.MayEnd()
	}
	for _, p := range e.owners {
		e.Must(p.Screen.Stop())
		all = append(all, p.Recordings()...)
	}
	e.CheckRecordings(all...)
}

// fidget puts moves in the log, of a kind that never ends the game.
func (e *evening) fidget() {
	keys := map[string]string{"Ogre's Lair": "ws", "Wanderer": " "}[e.game]
	for _, p := range e.players {
		if keys != "" {
			p.Type(string(keys[e.IntN(len(keys))]))
		}
	}
}

// regroup waits until everybody is in one room, with play going on, and notes how it stands.
// Those who have no seat queue for one.
func (e *evening) regroup() {
	e.Helper()
	const queue = "j  Queue for a seat"
	pages := map[*friends.Person]friends.Page{}
	e.Until(func() error {
		players := e.PlayGoesOn(len(e.People), e.owners...)
		for _, p := range e.People {
			pages[p] = p.Page(func(friends.Page) error { return nil })
			if p.Shows(queue) {
				p.Choose(queue, "j")
			}
			p.Resume()
		}
		first := pages[e.People[0]]
		for _, p := range e.People {
			page := pages[p]
			absent := slices.ContainsFunc(e.People, func(o *friends.Person) bool { return !slices.Contains(page.Here, pages[o].You) })
			if absent || page.Host != first.Host || page.Game != first.Game || !slices.Equal(page.Players, players) {
				return fmt.Errorf("%v are playing, and %s sees %+v, and %s %+v", players, e.People[0].Name, first, p.Name, page)
			}
		}
		e.host, e.players, e.game, e.called = nil, nil, first.Game, map[*friends.Person]string{}
		for _, p := range e.People {
			if e.called[p] = pages[p].You; e.called[p] == first.Host {
				e.host = p
			}
			if slices.Contains(players, e.called[p]) {
				e.players = append(e.players, p)
			}
		}
		if e.host == nil || len(e.players) != len(players) {
			return fmt.Errorf("a ghost hosts or plays: %+v", first)
		}
		return nil
	})
	e.PlayGoesOn(len(e.People), e.owners...)
}

// regroupAsBefore is regroup after a trouble that should have moved nobody.
func (e *evening) regroupAsBefore() {
	e.Helper()
	host, players, game := e.host, e.players, e.game
	if e.regroup(); e.host != host || !slices.Equal(e.players, players) || e.game != game {
		e.Fatal("now", e.standing())
	}
}

func (e *evening) standing() string {
	var names []string
	for _, p := range e.players {
		names = append(names, p.Name)
	}
	return fmt.Sprintf("%s hosts %s for %v", e.host.Name, e.game, names)
}

func (e *evening) plays(p *friends.Person) bool { return slices.Contains(e.players, p) }

// anyOf picks one of those people who fit, or nil.
func (e *evening) anyOf(people []*friends.Person, fits func(*friends.Person) bool) *friends.Person {
	n := e.Int()
	people = slices.DeleteFunc(slices.Clone(people), func(p *friends.Person) bool { return !fits(p) })
	if len(people) == 0 {
		return nil
	}
	return people[n%len(people)]
}

func (e *evening) isGuest(p *friends.Person) bool { return p != e.host }

// seat has a player hand over to somebody, unless they play already.
func (e *evening) seat(taker *friends.Person) {
	if e.plays(taker) {
		return
	}
	giver := e.players[e.IntN(len(e.players))]
	host, stayer := e.host, e.anyOf(e.players, func(p *friends.Person) bool { return p != giver })
	e.Logf("  %s hands over to %s", giver.Name, taker.Name)
	giver.HandOver(e.called[taker])
	giver.Page(func(page friends.Page) error {
		if !slices.Contains(page.Players, e.called[taker]) {
			return fmt.Errorf("%s has no seat", taker.Name)
		}
		return nil
	})
	if e.regroup(); !e.plays(taker) || !e.plays(stayer) || e.host != host {
		e.Fatal("now", e.standing())
	}
}

// seatedGuest returns a player who could take over as the host, seating one if need be.
func (e *evening) seatedGuest() *friends.Person {
	p := e.anyOf(e.owners, func(p *friends.Person) bool { return e.isGuest(p) && e.plays(p) })
	if p == nil {
		p = e.anyOf(e.owners, e.isGuest)
		e.seat(p)
	}
	return p
}

// stop ends somebody's program, and waits for any ssh to their machine to end with it.
func (e *evening) stop(p *friends.Person, goodbye bool) {
	e.Logf("  %s stops", p.Name)
	visited := e.visitor.Through == p
	if visited {
		e.visitor.MayEnd()
	}
	if p.MayEnd(); goodbye {
		e.Must(p.Screen.Stop())
	}
	if p.Kill(); visited {
		e.Until(e.visitor.HasEnded)
	}
}

// recallVisitor has the host let the visitor in again, if their ssh has ended.
func (e *evening) recallVisitor() {
	if !e.visitor.Screen.Ended() {
		return
	}
	e.Until(func() error {
		e.PlayGoesOn(len(e.owners), e.owners...)
		for _, p := range e.owners {
			page := p.Page(func(friends.Page) error { return nil })
			if page.You == page.Host {
				p.SetSSH(true)
				p.Resume()
				e.visitor.SSH(p)
				return nil
			}
			p.Resume()
		}
		return errors.New("nobody is the host")
	})
}
