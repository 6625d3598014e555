package lockstep

import (
	"encoding/binary"
	"slices"
	"time"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

// How a Session comes to write the log: as the host, or as a seated guest.

// Host makes this the machine that writes the log, which goes on from its end with a
// new epoch. nonce is a random number. Each seat that is played elsewhere needs Admit.
func (s *Session) Host(now time.Duration, nonce uint64, seats uint8, players Players) error {
	s.Follow()
	for seat := range players {
		players[seat].identify(s.machine)
	}
	if err := s.log.beginAfter(nonce, seats, players); err != nil {
		return err
	}
	s.open(now, &exchange{own: sim.AllSeats, hosting: true})
	return nil
}

func (s *Session) open(now time.Duration, x *exchange) {
	x.log, x.start, x.madeFor = &s.log, s.log.length, now
	s.exchange, s.schedule.due = x, now
	s.countSeats()
	// Inputs from an earlier exchange that this log lacks are made again, unless the game
	// has gone on past them. A pause is wanted however late.
	var commands []sim.Input
	for _, left := range s.unconfirmed {
		for seat, in := range left.in {
			switch passed := left.tick < x.known(sim.Seat(seat)); {
			case in == sim.Idle || passed && x.input(sim.Seat(seat), left.tick) == in:
			case in == sim.Pause || in == sim.Resume:
				commands = append(commands, in)
			case !passed && x.here.Has(sim.Seat(seat)):
				s.carried[seat] = append(s.carried[seat], in)
			}
		}
	}
	s.commands, s.unconfirmed = append(commands, s.commands...), nil
}

// Admit gives the streams of some seats to a guest, who has been fed the whole log.
// tag is a random number, and roundTrip a first guess at the link. The guest's session
// is to Join with the opening.
func (s *Session) Admit(now time.Duration, tag uint16, seats sim.SeatSet, roundTrip time.Duration) (_ *Link, opening []byte) {
	x := s.exchange
	x.own &^= seats
	l := s.newLink(now, tag, sim.AllSeats&^seats, roundTrip)
	if len(x.links) == 1 {
		x.delay = x.wanted()
		s.schedule.due = max(s.schedule.due, now+x.delay)
	}
	b := binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16([]byte{byte(seats)}, tag), x.announced)
	b = append(binary.AppendUvarint(b, uint64(s.log.length)), byte(len(x.changes)))
	for _, c := range x.changes {
		b = c.append(b)
	}
	d := datagram{hasReport: true, report: report{onward: l.onward()}}
	d.fill(x, sim.AllSeats, s.log.length)
	return l, d.append(b)
}

// Dismiss takes a guest's streams back, from the first inputs that are missing. Each
// seat is then to be given another player, or none.
func (s *Session) Dismiss(l *Link) {
	x := s.exchange
	x.own |= l.received()
	x.links = slices.DeleteFunc(x.links, func(other *Link) bool { return other == l })
}

// Join plays the seats that the host's opening gives us. An error means that the host
// has broken the protocol.
func (s *Session) Join(now time.Duration, opening []byte, roundTrip time.Duration) (*Link, error) {
	b, x := cryptobyte.String(opening), &exchange{}
	var tag, announced uint16
	var length sim.Tick
	var count uint8
	ok := readNumber(&b, &x.own, uint64(sim.AllSeats)) && b.ReadUint16(&tag) && b.ReadUint16(&announced) &&
		readNumber(&b, &length, uint64(maxTicks)) && b.ReadUint8(&count)
	changes := make([]change, count)
	for i := range changes {
		ok = ok && changes[i].parse(&b)
	}
	var d datagram
	if !ok || !d.parse(b) || x.own == 0 || length != s.log.length || len(s.log.epochs) == 0 || s.exchange != nil {
		return nil, errMalformed
	}
	x.streams = d.streams
	s.open(now, x)
	for _, c := range changes {
		if err := s.announce(c); err != nil {
			s.exchange = nil
			return nil, err
		}
	}
	l := s.newLink(now, tag, x.own, roundTrip)
	x.announced, l.furthest = announced, d.report.onward
	x.delay = x.wanted()
	s.schedule.due += x.delay
	return l, nil
}

// Settle moves every tick whose inputs are all here into the log, due or not.
func (s *Session) Settle(now time.Duration) {
	for s.exchange != nil && s.exchange.complete() {
		s.fail(s.exchange.confirm(now))
	}
}

// Follow stops writing the log, and runs what Apply brings. Every Link ends.
func (s *Session) Follow() {
	x := s.exchange
	if x == nil {
		return
	}
	s.Settle(0)
	// The next host may lack even ticks that we have run.
	for t := max(x.start, max(s.log.length, maxAhead)-maxAhead); t < s.log.length+sim.Tick(x.longest()); t++ {
		left, here := entry{tick: t}, s.log.epochAt(t).Players.Here()
		for seat := range (x.own & here).Each {
			if t < x.known(seat) {
				left.in[seat] = x.input(seat, t)
			}
		}
		s.unconfirmed = append(s.unconfirmed, left)
	}
	s.exchange, s.rushTo = nil, s.log.length
}

// StandUp is Follow for one who has no seat, and so forgets what they meant to do in one.
func (s *Session) StandUp() {
	s.Follow()
	s.commands, s.unconfirmed, s.carried = nil, nil, [sim.MaxSeats][]sim.Input{}
}

// Writing reports whether the session has a part in writing the log.
func (s *Session) Writing() bool { return s.exchange != nil }

// Linked reports whether it writes it with any other machine.
func (s *Session) Linked() bool { return len(s.links()) > 0 }
