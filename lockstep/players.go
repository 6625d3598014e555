package lockstep

import (
	"encoding/binary"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

// Player is who holds a seat. An empty seat keeps the Name of whoever had it last.
type Player struct {
	Occupied, Bot bool
	Name          string
	// Machine is where the inputs are made, and Here says that it is this one.
	Machine uint64
	Here    bool
	// Hosts means that they play at the host's machine.
	Hosts bool
	// Badge is the colour and mark by which the player is known.
	Badge uint8
}

func (p *Player) identify(machine uint64) { p.Here = p.Occupied && p.Machine == machine }

// Players is who holds each seat.
type Players [sim.MaxSeats]Player

// Occupied returns the seats that are taken.
func (ps *Players) Occupied() sim.SeatSet {
	return ps.where(func(p *Player) bool { return p.Occupied })
}

// Here returns the seats that are played on this machine.
func (ps *Players) Here() sim.SeatSet {
	return ps.where(func(p *Player) bool { return p.Here })
}

// Bots returns the seats that the computer plays.
func (ps *Players) Bots() sim.SeatSet {
	return ps.where(func(p *Player) bool { return p.Occupied && p.Bot })
}

func (ps *Players) where(is func(*Player) bool) (seats sim.SeatSet) {
	for seat := range ps {
		if is(&ps[seat]) {
			seats = seats.With(sim.Seat(seat))
		}
	}
	return seats
}

func (ps *Players) absences(in sim.Inputs) sim.Inputs {
	for seat := range ps {
		if !ps[seat].Occupied {
			in[seat] = sim.Absent
		}
	}
	return in
}

func appendPlayer(b []byte, p Player) []byte {
	b = appendText(append(b, packFlags(p.Occupied, p.Bot, p.Here, p.Hosts)), p.Name)
	return binary.BigEndian.AppendUint64(append(b, p.Badge), p.Machine)
}

func readPlayer(s *cryptobyte.String, p *Player) bool {
	return readFlags(s, &p.Occupied, &p.Bot, &p.Here, &p.Hosts) && readName(s, &p.Name) && s.ReadUint8(&p.Badge) && s.ReadUint64(&p.Machine)
}

func readName(s *cryptobyte.String, name *string) bool {
	ok := readText(s, name, MaxNameBytes)
	*name = sim.CleanText(*name, MaxNameBytes)
	return ok
}

// Seating returns who steers each seat, as this machine sees it.
func (ps *Players) Seating() (seating sim.Seating) {
	for seat, p := range ps {
		switch {
		case p.Here && p.Bot:
			seating[seat] = sim.Computer
		case p.Here:
			seating[seat] = sim.Person
		case p.Occupied:
			seating[seat] = sim.Peer
		}
	}
	return seating
}
