package match

import (
	"slices"

	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// maxWithheld bounds the remarks that wait for the end of a round. The latest are kept.
const maxWithheld = 16

// hushed reports whether we have a seat in a game with secrets, which spectators can see.
// One that is catching up can't tell whether it has any just now.
func (m *Match) hushed() bool {
	if m.game == nil || !m.game.Rules.Secret || !m.room.Roster().Me().Role.Sits() {
		return false
	}
	s := m.game.Session
	return s.CatchingUp() || sim.ContestOf(s.Machine().Game()).Hidden
}

// roomEvents returns the room's, but keeps back what spectators say and point at for as
// long as it could give a secret away.
func (m *Match) roomEvents() []lobby.Event {
	events := m.room.Events()
	if len(events) == 0 && len(m.withheld) == 0 {
		return nil
	}
	if !m.hushed() {
		events, m.withheld = append(m.withheld, events...), nil
		return events
	}
	var passed []lobby.Event
	for _, e := range events {
		plays := func(p party.Person) bool { return p.Name == e.Name && p.Role.Sits() }
		if e.Kind == lobby.Pointed || e.Kind == lobby.Said && !slices.ContainsFunc(m.room.Roster().People, plays) {
			m.withheld = append(m.withheld[max(len(m.withheld)+1-maxWithheld, 0):], e)
		} else {
			passed = append(passed, e)
		}
	}
	return passed
}
