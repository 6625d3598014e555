package lobby

import (
	"net/netip"
	"slices"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// Request is a caller who is waiting for an Answer.
type Request struct {
	ID    int
	Name  string
	From  netip.Addr
	Watch bool
	// Port is the rest of where they called from.
	Port uint16
	// Returning means that they say, without its key, that the other seat is theirs.
	Returning bool
}

// Status is all that there is to say about a room.
type Status struct {
	Phase party.Phase
	// ID is the same for everybody in the game.
	ID string
	// Hosting is true for the host: the player who speaks for the game, and may Switch it.
	Hosting, Watching bool
	// Advertise says whether the game should be listed on the LAN from here.
	Advertise, SeatFree, Private bool
	// Seeking says that whoever else lists the game should be reported as Found.
	Seeking bool

	// Other is the partner or, for a spectator, the player being followed, and
	// Address is where they are.
	Other    string
	Address  netip.AddrPort
	Presence party.Presence
	// Awaited is who the Presence is of. A spectator may be waiting on either player.
	Awaited string
	Link    lockstep.Link
	// Slow names the player, perhaps us, whose machine holds the game down to Pace
	// percent of its speed.
	Slow string
	Pace int
	// Received of Expected bytes have come, while a game is on its way to us.
	Received, Expected int

	Watchers []string
	Requests []Request
	// Queue is the spectators who wait for a seat, first first. Queued means that we
	// have asked to be one.
	Queue  []string
	Queued bool
	// Hopefuls are those to whom we could HandOver, and Rotate is as the host set it.
	Hopefuls []string
	Rotate   bool
}

// longestFeed is more than any message but a welcome.
const longestFeed = 32 << 10

func (t *table) status() Status {
	other := t.other()
	st := Status{
		ID: t.id.String(), Hosting: t.hosting, Watching: t.player == sim.Nobody, Private: t.cfg.Private,
		Other: other.name, Address: other.addr, Awaited: other.name, Watchers: t.audience.names(),
		Seeking: t.state != calling && t.lost(),
	}
	if t.game != nil {
		st.Link = t.game.Session.Link(t.real)
	}
	next := t.candidate()
	for _, p := range t.peers {
		if got, size := p.wire.Receiving(); p.at(awaitingAnswer, awaitingYes, source, partner) && size > longestFeed {
			st.Received, st.Expected = got, size
		}
		if p.stage == asking || p == next && !t.cfg.Open {
			watch := p.request.watch && p != next
			st.Requests = append(st.Requests, Request{p.requestID, p.name, p.addr.Addr(), watch, p.addr.Port(), !watch && t.claimsSeat(p)})
		}
	}
	t.describeTurns(&st)
	t.describePresence(&st)
	st.Phase = t.phase(st.Expected > 0)
	// A guest lists the game too once the host has gone, for the host to find.
	st.Advertise = t.canHost() && (t.hosting || st.Presence != party.Present)
	return st
}

func (t *table) describeTurns(st *Status) {
	for _, h := range t.queue() {
		st.Queue = append(st.Queue, h.name)
	}
	st.SeatFree, st.Rotate = t.seatFree() && len(st.Queue) == 0, t.turns.rotate
	if st.Watching {
		st.Queued = t.turns.wish
	} else if t.present() {
		st.Hopefuls = slices.Grow(slices.Clone(st.Queue), len(st.Watchers))
		for h := range t.hopefuls {
			if h.place == 0 {
				st.Hopefuls = append(st.Hopefuls, h.name)
			}
		}
	}
}

func (t *table) describePresence(st *Status) {
	p, a := t.link(), &t.audience
	switch {
	case t.state == displaced:
		st.Presence = party.Taken
	case t.state == deserted, a.state == orphaned && t.state == watching && a.gone == a.source.addr:
		st.Presence = party.Left
	case t.state == changing:
		st.Presence, st.Link.Silence = party.Quiet, t.now-t.since
	case t.state == paired && !t.present():
		// Our own sleep is none of their silence.
		st.Presence, st.Link.Silence = party.Quiet, min(st.Link.Silence, t.now-t.since+quietAfter)
	case t.state == paired:
		st.Presence = party.Present
		if ours := t.pace.slow(); ours > 0 {
			st.Slow, st.Pace = t.cfg.Name, int(ours)
		} else if p.paceHeard > 0 {
			st.Slow, st.Pace = t.partner.name, int(p.paceHeard)
		}
	case !t.in(joining, watching):
	case a.state == draining:
		st.Presence = party.Present
	case p == nil:
		st.Presence, st.Link.Silence = party.Quiet, t.now-t.dialer.giveUpAt+watchPatience+redialAfter
	case t.now-p.heardAt > quietAfterPaused && !p.transferring(t.now):
		st.Presence, st.Link.Silence = party.Quiet, t.now-p.heardAt
	case t.state == watching && a.heard.left:
		st.Presence, st.Awaited = party.Left, a.heard.waitingFor
	case t.state == watching && a.heard.waitingFor != "":
		st.Presence, st.Awaited, st.Link.Silence = party.Quiet, a.heard.waitingFor, t.now-a.waitingSince
	default:
		st.Presence = party.Present
	}
	if p != nil && p.at(source, awaitingSeat) {
		st.Link.RoundTrip = p.wire.RoundTrip()
	}
}

func (t *table) phase(receiving bool) party.Phase {
	switch {
	case t.state == ended:
		return party.Ended
	case t.peers.find(awaitingYes) != nil && !receiving && t.state != returning:
		return party.Asking
	case t.game == nil, receiving:
		return party.Connecting
	case t.game.Session.CatchingUp(), t.state == joining:
		return party.CatchingUp
	case t.in(waiting, returning), t.state == watching && t.audience.heard.waitingRoom:
		return party.WaitingRoom
	default:
		return party.Running
	}
}
