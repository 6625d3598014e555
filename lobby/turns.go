package lobby

import (
	"cmp"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim/party"
)

// Taking turns: the queue, and the offer of a seat.

const (
	offerTime = party.OfferSeconds * time.Second
	// eagerTime is how long after asking for a seat somebody is known to be at the keys.
	eagerTime = 5 * time.Second
)

// turn is the host's own part of a member's place in the queue.
type turn struct {
	// eagerUntil is how long a seat is theirs without an offer, and offerEnds when one lapses.
	eagerUntil, offerEnds time.Duration
	// chosen means that the offer is a player's own, made to them by name.
	chosen bool
	// relieves means that the game is to pause when they sit, as they take another's seat.
	relieves bool
	// expected means that they were playing in a room that has been taken up again.
	expected bool
}

func (h *host) onQueue(m *member, yes bool) {
	r := h.roster
	switch {
	case !yes:
		r.unqueue(m)
		return
	case m.sits():
		return
	case slices.Contains(r.queue, m.ID):
	case m.dropped:
		r.queue, m.eagerUntil = slices.Insert(r.queue, 0, m.ID), h.now+eagerTime // They had a seat, and didn't give it up.
	default:
		r.queue, m.eagerUntil = append(r.queue, m.ID), h.now+eagerTime
	}
	if !m.Admitted {
		h.knock(m, party.ToQueue)
	}
}

// offerSeats offers each seat that is to be had to the next in the queue who has been
// let in. The game goes on meanwhile.
func (h *host) offerSeats() {
	r := h.roster
	for _, m := range r.members {
		lapsed := m.Offered && h.now >= m.offerEnds
		if lapsed {
			r.unqueue(m)
			h.notify(m, PassedBy)
		}
		if m.chosen && (!m.Offered || r.seatsOf(m.Replaces) == 0) {
			m.chosen, m.Offered, m.Replaces = false, false, 0
		}
	}
	free, giver := r.free().Count(), h.rotating
	if r.seatsOf(giver) == 0 {
		giver = 0
	}
	h.rotating = 0
	for _, id := range slices.Clone(r.queue) {
		switch m := r.find(id); {
		case !m.Admitted || m.chosen || h.waitsBehindPlayers(m, free):
		case free > 0:
			free = max(free-1-int(m.hands.Extra), 0)
			h.offer(m, 0)
		case giver != 0:
			h.rotating = giver
			h.offer(m, giver)
			giver = 0
		default:
			m.Offered, m.Replaces = false, 0
		}
	}
}

func (h *host) offer(m *member, replaces party.ID) {
	if !m.Offered {
		m.offerEnds = h.now + offerTime
	}
	if m.Offered, m.Replaces = true, replaces; h.now < m.eagerUntil || m.peer != nil && (!m.attended || m.hands.Bots) {
		h.onAccept(m, true)
	}
}

func (h *host) onAccept(m *member, yes bool) {
	r := h.roster
	if !m.Offered {
		return
	}
	if !yes {
		r.unqueue(m)
		return
	}
	vacated := r.seatsOf(m.Replaces)
	if giver := r.find(m.Replaces); vacated != 0 {
		if r.vacate(giver); !m.chosen {
			giver.eagerUntil, h.rotating, r.queue = 0, 0, append(r.queue, giver.ID)
		}
	}
	if seats := h.pick(m, vacated); seats != 0 {
		m.relieves, m.chosen = vacated != 0 && m.attended && !m.hands.Bots && r.stand >= playing, false
		h.seat(m, seats)
	}
}

// onHandOver offers a player's seat to a spectator. Only the host can pick one who has
// not been let in.
func (h *host) onHandOver(from, to *member) {
	if !from.sits() || to == nil || to.Role != party.Watching || !to.Admitted && from.ID != h.self {
		return
	}
	for _, m := range h.roster.members {
		if m.chosen && m.Replaces == from.ID {
			m.Offered = false
		}
	}
	h.letIn(to)
	to.chosen, to.Offered = true, false
	h.offer(to, from.ID)
}

// rotate has the player who has sat longest make way for the queue. Two at one keyboard
// can't change places with one.
func (h *host) rotate() {
	r := h.roster
	players := r.where(func(m *member) bool { return r.seatsOf(m.ID).Count() == 1 })
	if r.policy.Rotate && len(players) > 0 && h.rotating == 0 {
		h.rotating = slices.MinFunc(players, func(a, b *member) int { return cmp.Compare(a.sat, b.sat) }).ID
	}
}
