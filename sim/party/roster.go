package party

import "github.com/schloorp/schloorp/sim"

// Badges is how many colours and marks there are for people to be known by.
const Badges = 6

// ID names a person for as long as the room lasts.
type ID uint64

// Role is what a person is doing.
type Role uint8

// The roles.
const (
	Watching Role = iota
	// Joining has a seat, and is catching up with the game.
	Joining
	Seated
	// Gone is remembered, so as to be let in again unasked.
	Gone
)

// Sits reports whether somebody in that role has a seat.
func (r Role) Sits() bool { return r == Joining || r == Seated }

// Person is a member of a room.
type Person struct {
	ID   ID
	Name string
	Role Role
	// Badge is theirs from when they first Played.
	Badge  uint8
	Played bool
	// From is their own address, and SSH says that they came from there by ssh.
	From string
	SSH  bool
	// Admitted have been let in. The rest only look on.
	Admitted bool
	// Away can't be heard by the host.
	Away bool
	// Offered is being asked to take a seat: the one that Replaces has, unless that is zero.
	Offered  bool
	Replaces ID
}

// Seat is who a seat is for.
type Seat struct {
	// Holder is zero if it is free.
	Holder ID
	Name   string
	Badge  uint8
	Bot    bool
	// StandIn is a computer player of the host's, who makes way for any person.
	StandIn bool
}

// Policy is how a room is run.
type Policy struct {
	// Open lets everybody in unasked. Private makes even spectators ask.
	Open, Private bool
	// Rotate has a seat go to the queue at each new level or game.
	Rotate bool
}

// Result is how far one game of the evening got.
type Result struct {
	Game    string
	Players []string
	Status  sim.Status
}

// Roster is everybody in a room. Once made, it is never changed.
type Roster struct {
	// People are in the order that they came.
	People    []Person
	Host, You ID
	Seats     []Seat
	// Queue is those who wait for a seat, first first.
	Queue []ID
	Policy
	// Results are the evening's, the earliest first.
	Results []Result
}

// Find returns a person, or the zero Person.
func (r *Roster) Find(id ID) Person {
	for _, p := range r.People {
		if p.ID == id {
			return p
		}
	}
	return Person{}
}

// Names returns those of the people in a role.
func (r *Roster) Names(role Role) (names []string) {
	for _, p := range r.People {
		if p.Role == role {
			names = append(names, p.Name)
		}
	}
	return names
}

// Wish is what somebody asks the host for.
type Wish uint8

// The wishes.
const (
	ToWatch Wish = iota
	// ToPlay is for a seat now, and ToQueue for one in their turn.
	ToPlay
	ToQueue
	// ToTalk is to chat and ping.
	ToTalk
	// ToReturn is for the seat of somebody of their name who has gone quiet.
	ToReturn
)

// Request is somebody who is waiting for the host's yes or no.
type Request struct {
	Number int
	Person
	Wish Wish
	// Removed means that somebody of their name or address has been turned out.
	Removed bool
}
