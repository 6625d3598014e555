package lockstep

import (
	"encoding/binary"
	"errors"
	"slices"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

// A seat changes hands from the first tick for which the host lacks its input. Nobody
// else can have run that tick, so one player's coming or going never rewinds another.

// maxChanges bounds those that wait for their tick.
const maxChanges = 255

var errTooManyChanges = errors.New("too many seat changes at once")

// change is a seat's next player. It becomes an epoch when the log reaches its tick.
type change struct {
	tick   sim.Tick
	nonce  uint64
	seat   sim.Seat
	player Player
}

func (c *change) append(b []byte) []byte {
	b = binary.BigEndian.AppendUint64(binary.AppendUvarint(b, uint64(c.tick)), c.nonce)
	return appendPlayer(append(b, byte(c.seat)), c.player)
}

func (c *change) parse(s *cryptobyte.String) bool {
	return readNumber(s, &c.tick, uint64(maxTicks)) && s.ReadUint64(&c.nonce) && readNumber(s, &c.seat, sim.MaxSeats-1) && readPlayer(s, &c.player)
}

// Seat has the host put a player in a seat whose stream is not a guest's, or empty it.
// nonce is a random number. It returns a message that every Link's guest must be given,
// in order, for Reseat.
func (s *Session) Seat(nonce uint64, seat sim.Seat, p Player) (announcement []byte) {
	c := change{s.exchange.known(seat), nonce, seat, p}
	s.fail(s.announce(c))
	return c.append(nil)
}

// Reseat takes the host's announcement of a change. An error means that the host has
// broken the protocol.
func (s *Session) Reseat(announcement []byte) error {
	var c change
	if b := cryptobyte.String(announcement); s.exchange == nil || !c.parse(&b) || !b.Empty() {
		return errMalformed
	}
	return s.announce(c)
}

func (s *Session) announce(c change) error {
	x := s.exchange
	switch {
	case c.tick < s.log.length || uint8(c.seat) >= s.log.last().Seats:
		return errOutOfRange
	case len(x.changes) == maxChanges:
		return errTooManyChanges
	}
	c.player.identify(s.machine)
	later := slices.IndexFunc(x.changes, func(d change) bool { return d.tick > c.tick })
	if later < 0 {
		later = len(x.changes)
	}
	x.changes, x.hints[c.seat] = slices.Insert(x.changes, later, c), hint{}
	x.announced++
	s.countSeats()
	s.carried[c.seat] = nil
	return x.applyChanges()
}

func (x *exchange) applyChanges() error {
	for len(x.changes) > 0 && x.changes[0].tick == x.log.length {
		c, e := x.changes[0], *x.log.last()
		x.changes, e.Players[c.seat] = x.changes[1:], c.player
		if err := x.log.beginAfter(c.nonce, e.Seats, e.Players); err != nil {
			return err
		}
	}
	return nil
}

// Players returns who will be playing once every change that is known has been made.
func (s *Session) Players() Players {
	players := s.log.last().Players
	if s.exchange != nil {
		for _, c := range s.exchange.changes {
			players[c.seat] = c.player
		}
	}
	return players
}

func (s *Session) countSeats() {
	players := s.Players()
	s.exchange.occupied, s.exchange.here = players.Occupied(), players.Here()
}
