package lobby

import (
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// The roster as a message.

func (*roster) kind() byte { return 'O' }

func (r *roster) fields(c *codec) {
	number(c, &r.number)
	number(c, &r.term)
	number(c, &r.host)
	c.choice((*uint8)(&r.stand), uint8(deserted))
	number(c, &r.leaver)
	c.flags(&r.policy.Open, &r.policy.Private, &r.policy.Rotate)
	list(c, &r.members, maxMembers+maxGone+1, func(m **member) {
		if c.reading {
			*m = new(member)
		}
		(*m).fields(c)
	})
	list(c, &r.seats, sim.MaxSeats, func(s *party.Seat) {
		number(c, &s.Holder)
		c.text(&s.Name, lockstep.MaxNameBytes)
		c.choice(&s.Badge, party.Badges-1)
		c.flags(&s.Bot, &s.StandIn)
	})
	list(c, &r.queue, maxMembers, func(id *party.ID) { number(c, id) })
	list(c, &r.barred, maxBarred, func(b *Bar) {
		c.name(&b.Name)
		list(c, &b.Addresses, maxAddresses+1, c.ip)
	})
	list(c, &r.results, maxResults, func(row *result) { row.fields(c) })
	if c.reading {
		c.need(!c.bad && r.sound())
	}
}

// sound reports whether everybody whom the roster speaks of is in it, once.
func (r *roster) sound() bool {
	ok := r.find(r.host) != nil && r.find(r.host).Admitted
	for _, m := range r.members {
		ok = ok && r.find(m.ID) == m && m.sits() == (r.seatsOf(m.ID) != 0)
	}
	for _, s := range r.seats {
		ok = ok && (s.Holder == 0 || r.find(s.Holder) != nil)
	}
	for _, id := range r.queue {
		ok = ok && r.find(id) != nil
	}
	return ok
}

func (m *member) fields(c *codec) {
	c.fixed(m.key[:])
	m.ID = m.key.id()
	c.name(&m.Name)
	c.choice((*uint8)(&m.Role), uint8(party.Gone))
	c.choice(&m.Badge, party.Badges-1)
	c.flags(&m.Played, &m.SSH, &m.Admitted, &m.Away, &m.Offered, &m.attended, &m.dropped, &m.onHost)
	c.flags(&m.hosted)
	number(c, &m.Replaces)
	c.address(&m.addr)
	list(c, &m.others, maxAddresses, c.ip)
	c.ip(&m.origin)
	m.hands.fields(c)
	number(c, &m.sat)
	c.choice(&m.pace, slowPace)
	c.choice(&m.reach, sim.MaxSeats)
}

func (h *Hands) fields(c *codec) {
	c.choice(&h.Extra, sim.MaxSeats-1)
	c.flags(&h.Bots)
}
