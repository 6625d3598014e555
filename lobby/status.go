package lobby

import (
	"net/netip"
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim/party"
)

// Status is all that there is to say about a room.
type Status struct {
	Phase party.Phase
	// ID is the same for everybody in the room.
	ID string
	// Roster is nil until we are let in, and a new pointer whenever it has changed.
	Roster *party.Roster
	// Host is the name of the host, and Address where a guest has called it.
	Host    string
	Address netip.AddrPort
	Hosting bool
	// Sits means that we have a seat of our own.
	Sits bool
	// Advertise says whether the game should be listed on the LAN from here, with so
	// many FreeSeats. Seeking says that whoever else lists it should be reported as Found.
	Advertise, Seeking bool
	FreeSeats          int

	// Presence is that of the Awaited or, if there are none, of the other players.
	Presence party.Presence
	Awaited  []party.Person
	// Link is the worst of ours.
	Link lockstep.Quality
	// Slow names the player, perhaps us, whose machine holds the game down to Pace
	// percent of its speed.
	Slow string
	Pace int
	// Received of Expected bytes have come, while a game is on its way to us.
	Received, Expected int

	Requests []party.Request
}

// longestFeed is more than any message but a welcome.
const longestFeed = 32 << 10

// Status describes the room.
func (r *Room) Status(now time.Duration) Status {
	r.advance(now)
	st := Status{ID: r.id.String(), Roster: r.news.shown, Sits: r.sits()}
	if host := r.roster.find(r.roster.host); host != nil {
		st.Host, st.Address = host.Name, host.addr
		r.describePlayers(&st)
	}
	r.part.describe(&st)
	me := r.me()
	switch {
	case r.Ended():
		st.Phase = party.Ended
	case st.Expected > 0:
		st.Phase = party.Connecting
	case r.peers.find(knocking) != nil:
		st.Phase = party.Asking
	case me == nil:
		st.Phase = party.Connecting
	case r.game.Session.CatchingUp(), me.Role == party.Joining && r.roster.stand >= playing:
		st.Phase = party.CatchingUp
	case r.roster.stand == waiting:
		st.Phase = party.WaitingRoom
	default:
		st.Phase = party.Running
	}
	st.Advertise = st.Advertise && r.listening && !r.closing()
	return st
}

func (r *Room) describePlayers(st *Status) {
	roster := r.roster
	empty := !slices.ContainsFunc(roster.seats, func(s party.Seat) bool { return s.Holder != 0 })
	awaited, silence := roster.awaited(), r.now-r.play.waitingSince
	switch {
	case len(awaited) > 0 && (roster.stand >= playing || silence >= quietAfter):
		st.Presence, st.Link.Silence = party.Quiet, silence+quietAfter
		for _, m := range awaited {
			st.Awaited = append(st.Awaited, m.person())
		}
	case roster.stand == deserted || roster.stand == playing && empty:
		if st.Presence = party.Left; roster.find(roster.leaver) != nil {
			st.Awaited = []party.Person{roster.find(roster.leaver).person()}
		}
	case roster.host != r.self || slices.ContainsFunc(roster.members, func(m *member) bool { return m.ID != r.self && m.sits() }):
		st.Presence = party.Present
		for _, m := range roster.members {
			if m.pace > 0 && (st.Slow == "" || m.ID == r.self) {
				st.Slow, st.Pace = m.Name, int(m.pace)
			}
		}
	}
}

// worsen takes a link's measurements, if they are the worst so far.
func (st *Status) worsen(q lockstep.Quality) {
	l := &st.Link
	l.RoundTrip, l.Delay, l.LossPercent = max(l.RoundTrip, q.RoundTrip), q.Delay, max(l.LossPercent, q.LossPercent)
}

// describe implements part.
func (h *host) describe(st *Status) {
	st.Hosting, st.Advertise, st.Seeking, st.FreeSeats = true, true, h.seeking(), h.roster.spare()
	st.Requests = h.pending()
	for _, m := range h.roster.members {
		if m.link != nil {
			st.worsen(m.link.Quality(h.real))
		}
	}
}

// describe implements part.
func (g *guest) describe(st *Status) {
	p := g.peers.find(applying | knocking | ourHost)
	if p != nil {
		if got, size := p.wire.Receiving(); size > longestFeed {
			st.Received, st.Expected = got, size
		}
	}
	if g.calling() {
		st.Host, st.Address = g.answered, g.called
		return
	}
	if g.link != nil {
		st.worsen(g.link.Quality(g.real))
	} else if p != nil {
		st.Link.RoundTrip = p.wire.RoundTrip()
	}
	st.Seeking = g.lostHost()
	if !g.quiet() {
		return
	}
	// A host that has crashed finds its way back by whoever lists the game.
	st.Advertise, st.Slow = g.heir() && !g.election.hostLeft, ""
	awaited, silence := g.roster.find(g.roster.host), g.now-g.heardAt
	if heirs := g.roster.heirs(); g.election.hostLeft {
		if silence < quietAfter || g.farewell.heard != nil || len(heirs) == 0 {
			return
		}
		awaited = heirs[0]
	}
	st.Presence, st.Awaited, st.Link.Silence = party.Quiet, []party.Person{awaited.person()}, silence+quietAfter
}
