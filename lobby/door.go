package lobby

import (
	"cmp"
	"net/netip"
	"slices"
	"strconv"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// The host's door: who gets in, and as what.

const (
	// A flood of requests can neither bury the host in prompts nor, from one
	// machine, keep out everybody else.
	maxRequests           = 8
	maxRequestsFromOrigin = 2
	// askAgainAfter is how long a spectator who has been told no must wait.
	askAgainAfter = 30 * time.Second
)

func (h *host) onRequest(p *peer, req *request) error {
	p.request = *req
	if p.stage == admitted && !p.stoodUp {
		return errProtocol
	}
	p.stoodUp = false
	known := h.roster.holder(p.key())
	if known != nil && !known.present() && h.barred(h.caller(p)) {
		// An old key is no way round a bar.
		h.roster.members = h.roster.where(func(m *member) bool { return m != known })
		known = nil
	}
	if known == nil {
		h.screen(p)
		return nil
	}
	s := h.game.Session
	if known.link != nil && len(req.datagram) > 0 {
		// With these, we have every tick that they can have run.
		if err := known.link.Receive(h.real, req.datagram); err != nil {
			return err
		}
		s.Settle(h.real)
	}
	if h.wouldBorrow(known, req) && p.stage == fellow {
		p.become(h.now, lending)
		p.wire.Trust()
		p.send(&borrow{s.Outline()})
		return nil
	}
	h.admit(p, known)
	return nil
}

// caller makes a member of one who isn't yet. Their word for where they really are is
// taken only from this machine, or from that of somebody who has been let in.
func (h *host) caller(p *peer) *member {
	req, from := &p.request, p.addr.Addr().WithZone("")
	m := &member{key: p.key(), addr: p.addr, others: req.others, origin: from, onHost: h.isHere(from), hands: req.hands, attended: req.attended}
	m.ID, m.Name, m.SSH = m.key.id(), p.about.name, req.visitor.IsValid()
	vouches := func(o *member) bool { return o.Admitted && o.present() && !o.SSH && o.origin == from }
	if m.SSH && (m.onHost || slices.ContainsFunc(h.roster.members, vouches)) {
		m.origin, m.others = req.visitor, nil
	}
	return m
}

// isHere reports whether a call has come from this machine, by any of its addresses.
func (h *host) isHere(from netip.Addr) bool {
	return from.IsLoopback() || h.cfg.Addresses != nil && slices.ContainsFunc(h.cfg.Addresses(), func(own netip.Addr) bool { return own.WithZone("") == from })
}

func (h *host) barred(m *member) bool {
	return slices.ContainsFunc(h.roster.barred, func(b Bar) bool { return b.fits(m) })
}

// ghost returns the player who has gone quiet, and whose name a caller has. Only a
// person can believe that it is the same one.
func (h *host) ghost(m *member) *member {
	for _, o := range h.roster.members {
		if o.sits() && o.Away && sim.SameName(o.Name, m.Name) && !h.cfg.Unattended {
			return o
		}
	}
	return nil
}

// screen decides about somebody new.
func (h *host) screen(p *peer) {
	m, policy, plays := h.caller(p), h.roster.policy, p.request.wish == party.ToPlay
	unasked := plays && policy.Open && h.ghost(m) == nil || !plays && !policy.Private
	switch {
	case h.refuseIfFull(p, m):
	case unasked && !h.barred(m):
		m.Admitted = policy.Open
		h.admit(p, m)
	case h.cfg.Unattended && h.barred(m):
		h.hangUp(p, h.refusal(Removed))
	case h.cfg.Unattended && plays:
		h.hangUp(p, h.refusal(Unattended))
	case h.cfg.Unattended:
		h.hangUp(p, h.refusal(UnattendedPrivate))
	case !h.mayAsk(m):
		h.hangUp(p, h.refusal(Busy))
	default:
		h.requests++
		p.number = h.requests
		p.become(h.now, asking)
		p.send(&wait{})
	}
}

// refuseIfFull turns away a caller who can't come in, whatever the host would say.
func (h *host) refuseIfFull(p *peer, m *member) bool {
	switch r := h.roster; {
	case len(r.where((*member).present)) >= maxMembers || r.find(m.ID) != nil:
		h.hangUp(p, h.refusal(Crowded))
	case p.request.wish == party.ToPlay && r.spare() == 0 && h.ghost(m) == nil:
		h.hangUp(p, h.refusal(Full))
	}
	return p.stage == dropped
}

// pending returns the requests that the user has yet to answer, the oldest first.
func (h *host) pending() (all []party.Request) {
	for _, p := range h.peers {
		switch {
		case p.stage == asking:
			m, wish := h.caller(p), p.request.wish
			if wish == party.ToPlay && h.ghost(m) != nil {
				wish = party.ToReturn
			}
			all = append(all, party.Request{Number: p.number, Person: m.person(), Wish: wish, Removed: h.barred(m)})
		case p.stage == admitted && p.member.request != 0:
			all = append(all, party.Request{Number: p.member.request, Person: p.member.person(), Wish: p.member.wish})
		}
	}
	slices.SortFunc(all, func(a, b party.Request) int { return cmp.Compare(a.Number, b.Number) })
	return all
}

func (h *host) mayAsk(m *member) bool {
	all, from := h.pending(), m.person().From
	total := len(all)
	same := slices.DeleteFunc(all, func(r party.Request) bool { return r.From != from })
	return total < maxRequests && len(same) < maxRequestsFromOrigin
}

// knock asks the user to let in a spectator, who wants to do more than look on.
func (h *host) knock(m *member, wish party.Wish) {
	switch {
	case m.request != 0:
		m.wish = min(m.wish, wish)
	case h.cfg.Unattended || h.now < m.askAgainAt || !h.mayAsk(m):
		h.decline(m)
	default:
		h.requests++
		m.request, m.wish = h.requests, wish
		h.notify(m, Asked)
	}
}

func (h *host) decline(m *member) {
	m.request, m.held = 0, nil
	h.roster.unqueue(m)
	h.notify(m, NotLetIn)
}

func (h *host) letIn(m *member) {
	if m.Admitted, m.request = true, 0; m.held != nil {
		h.relay(nil, m.held)
		m.held = nil
	}
}

func (h *host) answer(number int, yes bool) {
	p := h.peers.first(func(p *peer) bool {
		return p.stage == asking && p.number == number || p.stage == admitted && p.member.request == number && number != 0
	})
	switch {
	case p == nil:
	case p.stage == admitted && yes:
		h.letIn(p.member)
	case p.stage == admitted:
		p.member.askAgainAt = h.now + askAgainAfter
		h.decline(p.member)
	case !yes:
		h.hangUp(p, h.refusal(Declined))
	default:
		h.sayYes(p)
	}
}

func (h *host) sayYes(p *peer) {
	r, m := h.roster, h.caller(p)
	if h.refuseIfFull(p, m) {
		return
	}
	if ghost := h.ghost(m); ghost != nil && p.request.wish == party.ToPlay {
		ghost.Admitted, m.dropped = false, true
		h.drop(ghost, h.refusal(Full))
	}
	r.barred = slices.DeleteFunc(r.barred, func(b Bar) bool { return sim.SameName(b.Name, m.Name) })
	m.Admitted = true
	h.admit(p, m)
	h.offerSeats()
	for _, q := range h.peers {
		if q.stage == asking {
			h.refuseIfFull(q, h.caller(q))
		}
	}
}

// admit makes a connection a member's own, in place of any that they had.
func (h *host) admit(p *peer, m *member) {
	r, req := h.roster, &p.request
	arriving := r.find(m.ID) == nil || !m.present()
	if m.peer != p {
		h.disconnect(m)
		now := h.caller(p)
		m.addr, m.others, m.origin, m.SSH, m.hands, m.attended = now.addr, now.others, now.origin, now.SSH, now.hands, now.attended
		m.peer, m.told, m.heardAt, m.onHost, p.member = p, 0, h.now, now.onHost, m
		p.become(h.now, admitted)
	}
	if arriving {
		m.Name, m.Role = h.uniqueName(p.about.name), party.Watching
		r.members = append(slices.DeleteFunc(slices.Clone(r.members), func(o *member) bool { return o == m }), m)
	}
	if req.private && (m.Played || m.hosted) {
		h.setPolicy(party.Policy{Private: true, Rotate: r.policy.Rotate})
	}
	h.welcome(m, req)
	// One who has been here all along may not have heard of a change in their role.
	switch fresh := arriving || req.setup == 0; {
	case req.wish == party.ToQueue || req.wish == party.ToPlay && fresh:
		if h.onQueue(m, true); req.wish == party.ToPlay && m.dropped && !m.sits() && r.free() == 0 {
			h.notify(m, SeatTaken)
		}
	case fresh && m.sits():
		r.vacate(m)
	}
	h.checkPresent(m)
	m.dropped = false
}

// uniqueName numbers a caller who has the name of somebody here, as happens whenever
// one person tries two terminals.
func (h *host) uniqueName(wanted string) string {
	name := wanted
	for n := 2; slices.ContainsFunc(h.roster.members, func(m *member) bool { return m.present() && sim.SameName(m.Name, name) }); n++ {
		number := " " + strconv.Itoa(n)
		name = sim.CleanText(wanted, lockstep.MaxNameBytes-len(number)) + number
	}
	return name
}

// setPolicy lets in everybody who is there, for an open room. In a private one, those who
// were only looking on have to call again, and so ask.
func (h *host) setPolicy(policy party.Policy) {
	was := h.roster.policy
	h.roster.policy = policy
	for _, m := range h.roster.where(func(m *member) bool { return !m.Admitted }) {
		if policy.Open && !was.Open {
			h.letIn(m)
		} else if policy.Private && !was.Private {
			h.drop(m, nil)
		}
	}
	for _, p := range h.peers {
		if p.stage == asking && (policy.Open != was.Open || policy.Private != was.Private) {
			p.stage = fellow
			h.screen(p)
		}
	}
}

// remove turns somebody out, and forgets that they were ever let in.
func (h *host) remove(id party.ID) {
	r, m := h.roster, h.roster.find(id)
	if m == nil || id == h.self {
		return
	}
	r.barred = append(r.barred[max(0, len(r.barred)+1-maxBarred):], Bar{m.Name, append([]netip.Addr{m.origin}, m.others...)})
	m.Admitted = false
	h.drop(m, h.refusal(Removed))
}
