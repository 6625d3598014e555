package lobby

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

const (
	// maxMembers are in a room at once, and maxGone more are remembered.
	maxMembers = 100
	maxGone    = 32
	// maxAddresses of a machine's own are passed on, and maxBarred people are kept out.
	maxAddresses = 6
	maxBarred    = 64
	maxResults   = 12

	nameless = "Somebody"
)

// stand is how the game in a room stands.
type stand uint8

const (
	// waiting is the waiting room.
	waiting stand = iota
	// gathering starts as soon as everybody who has a seat is ready. It follows a
	// change of game, or of host.
	gathering
	playing
	// deserted stands still for a lone player, whose last partner has said goodbye.
	deserted
)

// roster is all that there is to know about a room, apart from its game. The host alone
// changes it, and sends it whole, so a change of host loses none of it.
type roster struct {
	// number counts the changes, and term the changes of host.
	number, term uint32
	host         party.ID
	stand        stand
	// leaver is the player whose goodbye left the game short.
	leaver  party.ID
	policy  party.Policy
	members []*member
	seats   []party.Seat
	queue   []party.ID
	barred  []Bar
	results []result
}

// member is anybody in the room, the host included.
type member struct {
	party.Person
	key publicKey
	// addr is where the host sees their machine, and others are more of its addresses.
	addr   netip.AddrPort
	others []netip.Addr
	// origin is addr's, unless they came by ssh.
	origin netip.Addr
	// onHost means that their program runs on the host's machine.
	onHost   bool
	hands    Hands
	attended bool
	// hosted means that they are the host, or have been.
	hosted bool
	// dropped means that they are Gone without a goodbye, and had a seat.
	dropped bool
	// sat is the roster's number when they last took a seat.
	sat uint32
	// pace is the percentage to which their machine slows the game, or 0. reach counts
	// the other players whom they have a direct link to.
	pace, reach uint8

	// tie is the host's alone.
	tie
}

// Bar is somebody who was turned out. Anybody of that name, or at one of those
// addresses, must ask to come in.
type Bar struct {
	Name      string       `json:"name"`
	Addresses []netip.Addr `json:"addresses"`
}

func (b *Bar) fits(m *member) bool {
	return sim.SameName(b.Name, m.Name) || slices.Contains(b.Addresses, m.origin)
}

func (r *roster) find(id party.ID) *member {
	for _, m := range r.members {
		if m.ID == id {
			return m
		}
	}
	return nil
}

// holder returns the member with a key. An ID is too short to go by.
func (r *roster) holder(key publicKey) *member {
	if m := r.find(key.id()); m != nil && m.key == key {
		return m
	}
	return nil
}

func (r *roster) where(is func(*member) bool) (some []*member) {
	for _, m := range r.members {
		if is(m) {
			some = append(some, m)
		}
	}
	return some
}

func (m *member) sits() bool { return m.Role.Sits() }

// visits reports whether they have come by ssh to the host's own machine.
func (m *member) visits() bool  { return m.SSH && m.onHost }
func (m *member) present() bool { return m.Role != party.Gone }

// seatsOf returns a member's own seats, which leaves out the host's stand-ins.
func (r *roster) seatsOf(id party.ID) (seats sim.SeatSet) {
	for i, s := range r.seats {
		if s.Holder == id && id != 0 && !s.StandIn {
			seats = seats.With(sim.Seat(i))
		}
	}
	return seats
}

// free returns the seats that a person could have.
func (r *roster) free() (seats sim.SeatSet) {
	for i, s := range r.seats {
		if s.Holder == 0 || s.StandIn {
			seats = seats.With(sim.Seat(i))
		}
	}
	return seats
}

// spare counts the free seats that nobody in the queue is due.
func (r *roster) spare() int {
	n := r.free().Count()
	for _, id := range r.queue {
		if r.find(id).Admitted {
			n--
		}
	}
	return max(n, 0)
}

// awaited returns those for whom the game is standing still.
func (r *roster) awaited() []*member {
	return r.where(func(m *member) bool {
		return r.stand == gathering && m.Role == party.Joining || r.stand >= playing && m.Role == party.Seated && m.Away
	})
}

// heirs returns those who would host next, in order: the players whom most of the
// others can reach, and then the friends who are waiting for a turn.
func (r *roster) heirs() []*member {
	heirs := r.where(func(m *member) bool {
		waits := m.Role == party.Watching && m.attended && (m.Played || slices.Contains(r.queue, m.ID))
		return m.ID != r.host && m.Admitted && !m.SSH && (m.sits() || waits)
	})
	rank := func(m *member) (n int) {
		for _, good := range [...]bool{!m.Away, m.sits()} {
			if n <<= 1; good {
				n++
			}
		}
		return n<<8 + int(m.reach)
	}
	slices.SortStableFunc(heirs, func(a, b *member) int { return cmp.Compare(rank(b), rank(a)) })
	return heirs
}

// vacate frees a member's seats, and makes a spectator of them.
func (r *roster) vacate(m *member) {
	for seat := range r.seatsOf(m.ID).Each {
		r.seats[seat] = party.Seat{}
	}
	m.Role, m.pace, m.reach = party.Watching, 0, 0
}

func (r *roster) unqueue(m *member) {
	r.queue = slices.DeleteFunc(r.queue, func(id party.ID) bool { return id == m.ID })
	m.Offered, m.Replaces = false, 0
}

// depart marks a member as gone. One who had been let in is remembered.
func (r *roster) depart(m *member, dropped bool) {
	if m.sits() && !dropped {
		r.leaver = m.ID
	}
	dropped = dropped && m.sits()
	r.vacate(m)
	r.unqueue(m)
	m.Role, m.Away, m.dropped = party.Gone, false, dropped
	gone := r.where(func(m *member) bool { return !m.present() && m.ID != r.host })
	r.members = slices.DeleteFunc(slices.Clone(r.members), func(o *member) bool {
		return o == m && !m.Admitted || len(gone) > maxGone && o == gone[0]
	})
}

// departHost is depart for the host, whose visitors go with it.
func (r *roster) departHost(dropped bool) {
	r.departVisitors()
	r.depart(r.find(r.host), dropped)
}

func (r *roster) departVisitors() {
	for _, m := range r.where(func(m *member) bool { return m.present() && m.visits() }) {
		r.depart(m, false)
	}
}

// show returns a copy for the screen.
func (r *roster) show(you party.ID) *party.Roster {
	shown := &party.Roster{Host: r.host, You: you, Seats: slices.Clone(r.seats), Queue: slices.Clone(r.queue), Policy: r.policy}
	for _, m := range r.members {
		shown.People = append(shown.People, m.person())
		shown.Unattended = shown.Unattended || m.ID == r.host && !m.attended
	}
	for _, row := range r.results {
		shown.Results = append(shown.Results, row.Result)
	}
	return shown
}

func (m *member) person() party.Person {
	p := m.Person
	if m.origin.IsValid() {
		p.From = m.origin.String()
	}
	return p
}
