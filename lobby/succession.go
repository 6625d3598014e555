package lobby

import (
	"bytes"
	"cmp"
	"net/netip"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// When the host goes, the heirs in the roster take over in turn, each giving those
// before it a moment to. Inputs never change, so the survivors' logs are prefixes of
// each other, and the new host borrows the longest. There is no quorum, and nothing merges.

// heirTime is how long each heir has to be found hosting, before the next takes over.
const heirTime = 1500 * time.Millisecond

// cause is why a guest has given up on its host.
type cause uint8

const (
	noCause cause = iota
	// byGoodbye is the host's own word, and byWord a person's, after a silence.
	byGoodbye
	byWord
	// hostRestarted is a host that has called us, as a guest.
	hostRestarted
)

type election struct {
	cause cause
	since time.Duration
	// hostLeft means that the host is not to be waited for, though its connection lingers.
	hostLeft bool
}

func (e *election) open() bool { return e.cause != noCause }

// claim is what two machines that both host one room go by.
type claim struct {
	hosting bool
	// company means that other players are with it, and settled that play has started under it.
	company, settled bool
	term             uint32
}

func (c claim) outranks(key publicKey, other claim, others publicKey) bool {
	rank := func(c claim) (n uint64) {
		if c.company {
			n = 1 << 33
		}
		if n |= uint64(c.term) << 1; c.settled {
			n++
		}
		return n
	}
	return cmp.Or(cmp.Compare(rank(c), rank(other)), bytes.Compare(key[:], others[:])) > 0
}

func (h *host) claim() claim {
	company := slices.ContainsFunc(h.roster.members, func(m *member) bool { return m.ID != h.self && m.sits() && !m.Away && !m.visits() })
	// One that is going has nothing to offer an heir who finds it still there.
	return claim{true, company && !h.closing(), h.settled, h.roster.term}
}

func (g *guest) heir() bool { return !g.calling() && slices.Contains(g.roster.heirs(), g.me()) }

func (g *guest) openElection(why cause) {
	if !g.election.open() {
		g.election.since = g.now
	}
	if g.election.cause != byGoodbye {
		g.election.cause = why
	}
	g.election.hostLeft = g.election.hostLeft || why != byWord
	g.nextTend = 0
}

// giveWord is a player's decision to wait for the host no longer.
func (g *guest) giveWord() {
	if !g.sits() && !g.heir() || g.election.open() {
		return
	}
	g.openElection(byWord)
	for _, m := range g.roster.heirs() {
		if p := g.peers.fellowOf(m); p != nil {
			p.send(&goOn{})
		}
	}
}

// onWord takes another's. It counts only if we have lost the host ourselves.
func (g *guest) onWord(p *peer) {
	if m := g.roster.holder(p.key()); m != nil && m.Admitted && m.present() && g.quiet() && !g.election.open() {
		g.openElection(byWord)
	}
}

// forget notes that a member has gone for good, with no host to tell us so.
func (g *guest) forget(m *member) {
	switch {
	case m.ID == g.roster.host:
		if m.present() {
			g.roster.departHost(false)
		}
		g.openElection(byGoodbye)
	case g.quiet():
		g.roster.depart(m, false)
	}
	g.takeRoster()
}

func (g *guest) tendElection() {
	e, r := &g.election, g.roster
	if !g.quiet() {
		*e = election{}
	}
	if !g.lostHost() {
		return
	}
	if g.cfg.Unattended && g.now-g.heardAt >= unattendedPatience {
		g.giveWord()
	}
	if g.findHost(); g.peers.find(applying|knocking) != nil {
		return
	}
	heirs := r.heirs()
	place := slices.Index(heirs, g.me())
	// A host that has restarted has called whoever it could reach.
	if place >= 0 && e.open() && (g.now-e.since >= time.Duration(place)*heirTime || e.cause == hostRestarted) {
		g.takeOver()
		return
	}
	g.callHeirs(heirs)
	switch waited := g.now - max(g.heardAt, e.since); {
	case place >= 0 || slices.ContainsFunc(heirs, func(m *member) bool { return g.peers.fellowOf(m) != nil }):
	case e.cause == byGoodbye && (len(heirs) == 0 || waited > callPatience):
		g.finish(finished)
	case waited > watchPatience:
		g.fail(&LostTouchError{r.find(r.host).Name})
	}
}

func (g *guest) callHeirs(heirs []*member) {
	// Those whom we have reached are kept in reach, since any of them may take over.
	for _, p := range g.peers {
		if m := g.roster.holder(p.key()); p.stage == fellow && m != nil && m.present() {
			p.since = g.now
		}
	}
	if host := g.roster.find(g.roster.host); !g.election.hostLeft {
		g.dial(host.addresses())
	}
	for _, m := range heirs[:min(len(heirs), sim.MaxSeats)] {
		if m.ID != g.self && g.peers.fellowOf(m) == nil {
			g.dial(m.addresses())
		}
	}
	g.dial(g.dialer.found)
}

// takeOver makes us the host, with everybody where the roster had them.
func (g *guest) takeOver() {
	r := g.roster
	if old := g.peers.find(ourHost); old != nil {
		g.hangUp(old, nil)
	}
	g.unlink()
	if old := r.find(r.host); g.election.cause == hostRestarted {
		r.departVisitors()
	} else if old.present() {
		r.departHost(true)
	}
	r.host, r.term, r.stand = g.self, r.term+1, min(r.stand, gathering)
	for i := range r.seats {
		if r.seats[i].StandIn {
			r.seats[i].Holder = g.self
		}
	}
	for _, m := range r.members {
		m.tie = tie{heardAt: g.now, turn: turn{offerEnds: g.now + offerTime, chosen: m.Replaces != 0}}
		m.Away, m.reach, m.onHost = m.ID != g.self && m.present(), 0, false
	}
	h := &host{Room: g.Room, since: g.now}
	g.part, g.cfg.WaitFor = h, cmp.Or(g.cfg.WaitFor, 2)
	if g.me().hosted = true; len(r.seats) != int(g.game.Setup.Seats) {
		h.refit(int(g.game.Setup.Seats)) // The last host went between a change of game and its roster.
	}
	g.game.Session.Hold(false)
	g.cfg.Keys.Keep(g.id.String(), g.key)
	h.settle()
	for _, p := range g.peers {
		if p.stage == fellow || p.stage == awaitingAbout && !p.dialed {
			g.introduce(p)
		}
	}
}

// meet implements part. Somebody else who is hosting our room has taken over from us, or
// at the same time as us, or has gone on alone.
func (h *host) meet(p *peer) {
	m := h.roster.holder(p.key())
	if m == nil || !m.Admitted {
		return
	}
	ours, stalled := h.claim(), len(h.roster.awaited()) > 0
	awaited := m.sits() && (m.Away || m.link == nil)
	if !p.about.hosting {
		if !h.settled || awaited && !ours.company {
			h.dial([]netip.AddrPort{localize(p.about.hostAt, p.addr)})
		}
		return
	}
	switch {
	case !h.settled && p.about.settled && p.about.company:
		h.yield(p, m) // We have written nothing yet, and some never lost the old host.
	case ((awaited || stalled) && !ours.company || !h.settled) && p.about.outranks(p.key(), ours, h.me().key):
		h.yield(p, m)
	case awaited && p.about.settled && ours.company:
		h.drop(m, nil)
		h.settle()
	}
}

// yield makes us the guest of another host.
func (h *host) yield(p *peer, to *member) {
	r := h.roster
	for _, q := range h.peers {
		if q != p {
			h.hangUp(q, nil)
		}
	}
	for _, m := range r.members {
		m.tie = tie{}
	}
	g := &guest{Room: h.Room, private: h.cfg.Policy.Private && !h.settled, heardAt: h.now, kept: true}
	if h.sits() {
		g.wish = party.ToPlay
	}
	if r.host, to.addr = to.ID, p.addr; !to.present() {
		to.Role = party.Watching
	}
	h.part = g
	h.game.Session.Follow()
	h.game.Session.Hold(false)
	g.apply(p)
}

// wouldBorrow reports whether a member has ticks that we lack, and have yet to write over.
func (h *host) wouldBorrow(m *member, req *request) bool {
	return !h.settled && m.Admitted && req.setup == h.game.sum() && h.game.Session.Lacks(req.outline)
}

func (g *guest) lend(p *peer, m *borrow) error {
	if g.game == nil {
		return errProtocol
	}
	var records []byte
	for c, had := g.game.Session.Feed(m.outline), -1; len(records) > had; {
		had, records = len(records), c.Next(records)
	}
	p.send(&feed{records})
	return nil
}

func (h *host) onLoan(p *peer, loan *feed) error {
	m := h.roster.holder(p.key())
	if m == nil {
		h.hangUp(p, nil)
		return nil
	}
	// Another may have lent us as much meanwhile.
	if h.wouldBorrow(m, &p.request) {
		if err := h.game.Session.Apply(loan.records); err != nil {
			return err
		}
	}
	h.admit(p, m)
	return nil
}
