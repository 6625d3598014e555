package lobby

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// The host's seats: who has which in the roster, and making the log agree.

// seat gives a member those seats.
func (h *host) seat(m *member, seats sim.SeatSet) {
	r := h.roster
	r.unqueue(m)
	for seat := range seats.Each {
		r.seats[seat] = party.Seat{}
	}
	for seat := range seats.Each {
		s := party.Seat{Holder: m.ID, Name: m.Name, Bot: m.hands.Bots}
		switch {
		case seat == seats.First():
			m.Badge = h.badgeFor(m)
			s.Badge = m.Badge
		case s.Bot:
			s.Name, s.Badge = fmt.Sprint("Computer ", seat+1), h.freeBadge(m)
		default:
			s.Name, s.Badge = fmt.Sprint("Player ", seat+1), h.freeBadge(m)
		}
		r.seats[seat] = s
	}
	m.Role, m.Played, m.sat = party.Joining, true, r.number
}

// pick chooses free seats for a member: first any that had their name on it, then the
// empty ones, and last a stand-in's.
func (h *host) pick(m *member, first sim.SeatSet) (seats sim.SeatSet) {
	r, last := h.roster, h.game.Session.Players()
	rank := func(seat sim.Seat) int {
		return slices.Index([]bool{first.Has(seat), r.seats[seat].Holder == 0 && sim.SameName(last[seat].Name, m.Name), r.seats[seat].Holder == 0, true}, true)
	}
	free := slices.SortedStableFunc(r.free().Each, func(a, b sim.Seat) int { return cmp.Compare(rank(a), rank(b)) })
	wanted := 1 + int(m.hands.Extra)
	if h.game.Rules.Secret && !m.hands.Bots {
		wanted = 1
	}
	for _, seat := range free[:min(len(free), wanted)] {
		seats = seats.With(seat)
	}
	return seats
}

// badgeFor keeps the badge that somebody has had, tonight or in this game, unless it is
// at the table already.
func (h *host) badgeFor(m *member) uint8 {
	badge, had := m.Badge, m.Played
	for _, o := range h.roster.members {
		if !had && o.Played && sim.SameName(o.Name, m.Name) {
			badge, had = o.Badge, true
		}
	}
	for _, e := range slices.Backward(h.game.Session.Epochs()) {
		for _, p := range e.Players {
			if !had && p.Occupied && sim.SameName(p.Name, m.Name) {
				badge, had = p.Badge%party.Badges, true
			}
		}
	}
	if had && !slices.ContainsFunc(h.roster.seats, func(s party.Seat) bool { return s.Holder != 0 && s.Badge == badge }) {
		return badge
	}
	return h.freeBadge(m)
}

// freeBadge returns one that isn't at the table and, if it can, that nobody else has had.
func (h *host) freeBadge(m *member) uint8 {
	var uses [party.Badges]int
	for _, o := range h.roster.members {
		if o.Played && o != m {
			uses[o.Badge]++
		}
	}
	for _, s := range h.roster.seats {
		if s.Holder != 0 {
			uses[s.Badge] += maxMembers + maxGone
		}
	}
	return uint8(slices.Index(uses[:], slices.Min(uses[:])))
}

func (h *host) addStandIn() {
	if i := slices.IndexFunc(h.roster.seats, func(s party.Seat) bool { return s.Holder == 0 }); i >= 0 {
		h.seatStandIn(sim.Seat(i))
		h.roster.leaver = 0
	}
}

func (h *host) seatStandIn(seat sim.Seat) {
	name := "Computer"
	for n := 2; slices.ContainsFunc(h.roster.seats, func(s party.Seat) bool { return s.Name == name }); n++ {
		name = fmt.Sprint("Computer ", n)
	}
	h.roster.seats[seat] = party.Seat{Holder: h.self, Name: name, Badge: h.freeBadge(nil), Bot: true, StandIn: true}
}

func (h *host) unseat(seat sim.Seat) {
	switch r := h.roster; {
	case int(seat) >= len(r.seats) || r.seats[seat].Holder == 0:
	case r.seats[seat].StandIn:
		r.seats[seat] = party.Seat{}
	default:
		r.vacate(r.find(r.seats[seat].Holder))
	}
}

// refit deals out the seats of another game. Those who have sat longest come first, and
// any for whom there is none go to the front of the queue.
func (h *host) refit(seats int) {
	r := h.roster
	old, players := r.seats, r.where((*member).sits)
	slices.SortStableFunc(players, func(a, b *member) int { return cmp.Compare(a.sat, b.sat) })
	had := map[*member]sim.SeatSet{}
	for _, m := range players {
		had[m] = r.seatsOf(m.ID)
	}
	r.seats = make([]party.Seat, seats)
	var standing []party.ID
	for _, m := range players {
		if picked, sat := h.pick(m, had[m]), m.sat; picked != 0 {
			h.seat(m, picked)
			m.sat = sat
		} else {
			r.vacate(m)
			standing = append(standing, m.ID)
		}
	}
	r.queue = append(standing, r.queue...)
	for _, s := range old {
		if s.StandIn {
			h.addStandIn()
		}
	}
}

// players returns who the log should have in each seat. An empty one keeps its last name.
func (h *host) players() lockstep.Players {
	players := h.game.Session.Players()
	for seat := range players {
		players[seat] = lockstep.Player{Name: players[seat].Name}
	}
	for seat, s := range h.roster.seats {
		if s.StandIn || s.Holder != 0 && h.roster.find(s.Holder).Role == party.Seated {
			players[seat] = lockstep.Player{Occupied: true, Bot: s.Bot, Name: s.Name, Machine: uint64(s.Holder), Here: s.Holder == h.self, Hosts: s.Holder == h.self, Badge: s.Badge}
		}
	}
	return players
}

// syncSeats makes the exchange of inputs agree with the roster.
func (h *host) syncSeats() {
	r, s := h.roster, h.game.Session
	for _, m := range r.members {
		// One who has called again takes up their streams where the last connection left them.
		if m.link != nil && (m.link.Seats() != r.seatsOf(m.ID) || m.caughtUp && !m.live) {
			s.Dismiss(m.link)
			if m.link = nil; m.live {
				m.live, m.caughtUp, m.peer.stoodUp = false, false, true
				m.peer.send(&standUp{})
			}
		}
	}
	have := s.Players()
	for seat, want := range h.players() {
		if want == have[seat] {
			continue
		}
		news := &reseat{s.Seat(h.nonce(), sim.Seat(seat), want)}
		for _, m := range r.members {
			if m.live {
				m.peer.send(news)
			}
		}
	}
	for _, m := range r.members {
		switch {
		case m.Role != party.Seated || m.link != nil:
			continue
		case m.ID != h.self && m.caughtUp:
			h.startLink(m)
		case m.ID == h.self && m.relieves:
			s.Command(sim.Pause)
		}
		m.relieves = false
	}
}

func (h *host) startLink(m *member) {
	h.feed(m, wholeLog)
	var opening []byte
	m.link, opening = h.game.Session.Admit(h.real, uint16(h.nonce()), h.roster.seatsOf(m.ID), m.peer.wire.RoundTrip())
	m.cursor, m.live = nil, true
	m.peer.send(&sit{m.relieves, opening})
	h.checkPresent(m)
}
