package lobby

import (
	"net/netip"
	"time"

	"github.com/schloorp/schloorp/lockstep"
)

const (
	// quietAfter is the silence that the screen should speak of. In a pause, and
	// for a spectator, it has to span a lost heartbeat or two.
	quietAfter       = 500 * time.Millisecond
	quietAfterPaused = 850 * time.Millisecond
)

// Phase is how far a room has got.
type Phase uint8

// The phases.
const (
	Connecting Phase = iota
	// Asking is waiting for a person to let us in.
	Asking
	// WaitingRoom has a game that hasn't started.
	WaitingRoom
	CatchingUp
	Running
	Ended
)

// Presence is how things stand with whoever the game depends on.
type Presence uint8

// The kinds of presence.
const (
	// Nobody means that the game depends on no other machine.
	Nobody Presence = iota
	Present
	Quiet
	Left
)

// Request is a caller who is waiting for an Answer.
type Request struct {
	ID    int
	Name  string
	From  netip.Addr
	Watch bool
}

// Status is all that there is to say about a room.
type Status struct {
	Phase Phase
	// ID is the same for everybody in the game.
	ID string
	// Keeper is true for the player who speaks for the game, and may Switch it.
	Keeper, Watching bool
	// Advertise says whether the game should be listed on the LAN from here.
	Advertise, SeatFree, Private bool

	// Other is the partner or, for a spectator, the player being followed, and
	// Address is where they are.
	Other    string
	Address  netip.AddrPort
	Presence Presence
	// Awaited is who the Presence is of. A spectator may be waiting on either player.
	Awaited string
	Link    lockstep.Link

	Watchers []string
	Requests []Request
}

func (r *Room) partnerPresent(now time.Duration) bool {
	if r.state != paired || r.other.left {
		return false
	}
	s := r.game.Session
	if _, paused := s.Machine().Paused(); paused {
		return s.Link(now).Silence < quietAfterPaused
	}
	return s.Link(now).Silence < quietAfter
}

// Status describes the room.
func (r *Room) Status(now time.Duration) Status {
	st := Status{
		Phase: r.phase(), ID: r.id.String(), Keeper: r.keeper, Watching: r.watching, Private: r.cfg.Private,
		Other: r.other.name, Address: r.other.addr, Awaited: r.other.name, Watchers: r.watchers(),
	}
	if r.game != nil {
		st.Link = r.game.Session.Link(now)
	}
	switch heard := r.audience.heard; {
	case r.state == paired && r.other.left:
		st.Presence = Left
	case r.state == paired && !r.partnerPresent(now):
		st.Presence = Quiet
	case r.state == following && now-r.call.heardAt > quietAfterPaused:
		st.Presence, st.Link.Silence = Quiet, now-r.call.heardAt
	case r.state == following && r.watching && heard.left:
		st.Presence, st.Awaited = Left, heard.waitingFor
	case r.state == following && r.watching && heard.waitingFor != "":
		st.Presence, st.Awaited, st.Link.Silence = Quiet, heard.waitingFor, now-r.audience.waitingSince
	case r.state == paired, r.state == following:
		st.Presence = Present
	}
	if r.upstream != nil {
		st.Link.RoundTrip = r.upstream.wire.RoundTrip()
	}
	// A guest lists the game too once the host has gone, for the host to find.
	st.Advertise = r.canHost() && (r.keeper || st.Presence != Present)
	st.SeatFree = r.canHost() && r.seatFree()
	for _, c := range r.conns {
		if c.stage == asking {
			st.Requests = append(st.Requests, Request{c.requestID, c.name, c.wire.RemoteAddr().Addr(), c.request.watch})
		}
	}
	return st
}

// Ended reports whether the room has finished, and hung up on everybody.
func (r *Room) Ended() bool { return r.state == ended }

func (r *Room) phase() Phase {
	switch {
	case r.state == ended:
		return Ended
	case r.game == nil && r.call.asked:
		return Asking
	case r.game == nil:
		return Connecting
	case r.game.Session.CatchingUp(), r.state == following && !r.watching:
		return CatchingUp
	case r.state == waiting, r.state == following && r.audience.heard.waitingRoom:
		return WaitingRoom
	default:
		return Running
	}
}
