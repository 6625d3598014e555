package lobby

import (
	"errors"
	"net/netip"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// maxEvents bounds those that wait to be taken. The oldest go.
const maxEvents = 64

const outdatedEvery = 30 * time.Second

// Event is something that has happened in a room, for a screen to put into words.
type Event struct {
	Kind EventKind
	// Name is who it is about, and You says that this is us.
	Name string
	You  bool
	Text string
	At   sim.Point
	// Seat's cursor is at Cursor, for MovedCursor.
	Seat   sim.Seat
	Cursor uint8
}

// EventKind says what an Event is.
type EventKind uint8

// The kinds of event.
const (
	// Said is a line of chat, in Text. Pointed is a spectator's mark, At a square.
	Said EventKind = iota
	Pointed
	MovedCursor

	// These are read off the roster as it changes, so they are the same for everybody.
	Watching
	Queued
	// Offered is somebody who is being asked to take a seat: that of the one in Text, if any.
	Offered
	// NotTaken is an offer that came to nothing, and Unqueued any other way out of the queue.
	NotTaken
	Unqueued
	Joined
	StoodUp
	LetIn
	// Departed is a player who said goodbye, and WentOnWithout one who was given up on.
	Departed
	WentOnWithout
	NewHost
	NowOpen
	NowPrivate

	// Expelled was turned out for sending what Text says.
	Expelled
	// Outdated is a caller whose program is of another version. Name is their address.
	Outdated
	// PausedIdle is a pause for nobody's having done anything in lockstep.IdleLimit.
	PausedIdle
	// AskedAgain is a player who wants an unattended host to start the game afresh.
	AskedAgain

	// Asked is the host's having been asked to let us in, and NotLetIn the answer no.
	Asked
	NotLetIn
	// SeatTaken is our having come back to find no seat free.
	SeatTaken
	// PassedBy is our having let the offer of a seat lapse.
	PassedBy
)

// news is what has yet to be told, and the roster as it was last told of.
type news struct {
	events []Event
	shown  *party.Roster
}

// Events returns what has happened since the last call.
func (r *Room) Events() (events []Event) {
	events, r.news.events = r.news.events, nil
	return events
}

func (r *Room) report(e Event) {
	if r.news.events = append(r.news.events, e); len(r.news.events) > maxEvents {
		r.news.events = r.news.events[1:]
	}
}

// reportOutdated tells of a caller of another version, but not of a flood of them.
func (r *Room) reportOutdated(p *peer) {
	if r.outdated.take(r.now, outdatedEvery, 1) {
		r.report(Event{Kind: Outdated, Name: p.addr.Addr().String()})
	}
}

// takeRoster reports what has changed in the roster.
func (r *Room) takeRoster() {
	was, now := r.news.shown, r.roster.show(r.self)
	if r.news.shown = now; was == nil || r.closing() {
		return
	}
	for _, p := range was.People {
		if now.Find(p.ID).ID == 0 && p.Role.Sits() {
			r.report(Event{Kind: Departed, Name: p.Name})
		}
	}
	for _, p := range now.People {
		before := was.Find(p.ID)
		if before.ID == 0 {
			before.Role = party.Gone
		}
		switch kind, changed := r.change(before, p, slices.Contains(was.Queue, p.ID), slices.Contains(now.Queue, p.ID)); {
		case !changed:
		case p.Admitted || p.ID == r.self:
			r.report(Event{Kind: kind, Name: p.Name, You: p.ID == r.self, Text: now.Find(p.Replaces).Name})
		case kind == Watching:
			r.report(Event{Kind: kind, Name: nameless}) // A stranger's name would be a way to write on the screen.
		}
	}
	host := Event{Name: now.Find(now.Host).Name, You: now.Host == r.self}
	for kind, changed := range []bool{NewHost: now.Host != was.Host, NowOpen: now.Open && !was.Open, NowPrivate: now.Private && !was.Private} {
		if host.Kind = EventKind(kind); changed {
			r.report(host)
		}
	}
}

// change returns the one thing that is worth saying of a person.
func (r *Room) change(was, now party.Person, wasQueued, queued bool) (kind EventKind, changed bool) {
	switch {
	case now.Role == party.Gone && r.roster.find(now.ID).dropped:
		return WentOnWithout, was.Role.Sits()
	case now.Role == party.Gone:
		return Departed, was.Role.Sits()
	case now.Role.Sits():
		return Joined, !was.Role.Sits()
	case now.Offered && !was.Offered:
		return Offered, true
	case was.Role.Sits():
		return StoodUp, true
	case queued && (!wasQueued || was.Offered && !now.Offered):
		return Queued, true
	case was.Offered && !now.Offered:
		return NotTaken, true
	case wasQueued && !queued:
		return Unqueued, true
	case was.Role == party.Gone:
		return Watching, true
	}
	return LetIn, now.Admitted && !was.Admitted && now.ID == r.self
}

// NoAnswerError is a first call that nobody took.
type NoAnswerError struct{ Address netip.AddrPort }

func (e *NoAnswerError) Error() string { return "no game answers at " + e.Address.String() }

// LostTouchError is a game that we were following, and could not find again.
type LostTouchError struct{ Name string }

func (e *LostTouchError) Error() string { return "lost touch with " + e.Name + "'s game" }

// ErrIdle ends a game that nobody is playing, and nobody can come to.
var ErrIdle = errors.New("nobody has made a move for ten minutes of play")
