package party

import "github.com/schloorp/schloorp/sim"

// Badges is how many colours and marks there are for people to be known by.
const Badges = 6

// OfferSeconds is how long somebody has to take a seat, before it goes to the next.
const OfferSeconds = 15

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
	// Unattended means that nobody is at the host's keyboard.
	Unattended bool
	Seats      []Seat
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

// Me returns the person whose copy this is.
func (r *Roster) Me() Person { return r.Find(r.You) }

// Seating returns who steers each seat, as this machine sees it.
func (r *Roster) Seating() (seating sim.Seating) {
	for i, s := range r.Seats {
		switch {
		case s.Holder == 0:
		case s.Holder != r.You:
			seating[i] = sim.Peer
		case s.Bot:
			seating[i] = sim.Computer
		default:
			seating[i] = sim.Person
		}
	}
	return seating
}

// Spectators returns those who are watching, apart from the host.
func (r *Roster) Spectators() (people []Person) {
	for _, p := range r.People {
		if p.Role == Watching && p.ID != r.Host {
			people = append(people, p)
		}
	}
	return people
}

// Others returns everybody else who is here.
func (r *Roster) Others() (people []Person) {
	for _, p := range r.People {
		if p.Role != Gone && p.ID != r.You {
			people = append(people, p)
		}
	}
	return people
}

// Names lists people in a sentence: "Ann, Bob and Cy".
func Names(people []Person) (text string) {
	for i, p := range people {
		switch {
		case i == 0:
		case i == len(people)-1:
			text += " and "
		default:
			text += ", "
		}
		text += p.Name
	}
	return text
}
