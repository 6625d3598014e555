package sim

// Occupant is who makes a seat's inputs, as one machine sees it.
type Occupant uint8

// The occupants.
const (
	// Nobody is an empty seat.
	Nobody Occupant = iota
	// Person is somebody at this machine's keyboard.
	Person
	// Computer is a bot on this machine.
	Computer
	// Peer is a player at another machine.
	Peer
)

// Local reports whether the seat's inputs are made on this machine.
func (o Occupant) Local() bool { return o == Person || o == Computer }

// Seating is who is in each seat.
type Seating [MaxSeats]Occupant

// Of returns the seats that have that occupant.
func (s Seating) Of(o Occupant) (seats SeatSet) {
	for seat, has := range s {
		if has == o {
			seats = seats.With(Seat(seat))
		}
	}
	return seats
}

// Local returns the seats whose inputs are made on this machine.
func (s Seating) Local() SeatSet { return s.Of(Person) | s.Of(Computer) }

// Has reports whether any seat has that occupant.
func (s Seating) Has(o Occupant) bool { return s.Of(o) != 0 }
