package sim

import "math/bits"

// MaxSeats is the most players that any game may have. Rules.Seats says how many one
// game may, and Setup.Seats how many it has.
const MaxSeats = 4

// Seat numbers a player, from 0. The seats are equals, and any may be empty.
type Seat uint8

// SeatSet is some of the seats.
type SeatSet uint8

// AllSeats has every one.
const AllSeats SeatSet = 1<<MaxSeats - 1

// Has reports whether a seat is in the set.
func (s SeatSet) Has(seat Seat) bool { return s>>seat&1 != 0 }

// With returns the set with one more.
func (s SeatSet) With(seat Seat) SeatSet { return s | 1<<seat }

// Count returns how many there are.
func (s SeatSet) Count() int { return bits.OnesCount8(uint8(s)) }

// First returns the lowest seat of a set that is not empty.
func (s SeatSet) First() Seat { return Seat(bits.TrailingZeros8(uint8(s))) }

// Each yields the seats, the lowest first.
func (s SeatSet) Each(yield func(Seat) bool) {
	for ; s != 0 && yield(s.First()); s &= s - 1 {
		continue
	}
}
