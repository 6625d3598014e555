package lobby

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

const (
	// callPatience is how long we go on calling a game that doesn't answer, or looking
	// for an heir after a goodbye.
	callPatience = 8 * time.Second
	// watchPatience is how long one who could never host waits for a lost one.
	watchPatience = 30 * time.Second
	// forkTicks is more than a change of host can undo. A log that loses more has gone
	// another way, and is put away as it stands.
	forkTicks = 2 * sim.TicksPerSecond
)

// guest is the part of every member but the host. It has one connection that matters,
// and one way to get another: call whoever might be hosting, and apply to whoever is.
type guest struct {
	*Room
	// wish is what we ask for, unless the roster has a seat or a place in the queue for us.
	wish party.Wish
	// private is what we would have had the room be, had we hosted it.
	private bool
	// called is the address that we were first given, and answered who took the call.
	called   netip.AddrPort
	answered string

	// link is nil unless we are exchanging inputs.
	link *lockstep.Link
	// welcomed is one that we have yet to catch up with.
	welcomed *welcome
	// heardAt is when the host was last there.
	heardAt time.Duration
	// away is SetAway's, and told the health that the host has.
	away bool
	told health
	kept bool

	election election
}

// calling is true until we are first in a roster.
func (g *guest) calling() bool { return g.me() == nil }

// quiet reports whether the host has gone, or can't be heard, or can't hear us.
func (g *guest) quiet() bool {
	p := g.peers.find(ourHost)
	switch {
	case p == nil || g.election.hostLeft:
		return true
	case p.transferring(g.now):
		return false
	case g.link != nil:
		return g.link.Quality(g.real).Silence >= g.quietLimit()
	}
	return g.now-p.heardAt >= quietAfterPaused
}

// lostHost reports whether we should be looking for a host.
func (g *guest) lostHost() bool {
	return !g.away && g.farewell.heard == nil && g.quiet() &&
		(g.peers.find(ourHost) == nil || g.election.open() || g.now-g.heardAt > redialAfter)
}

// meet implements part.
func (g *guest) meet(p *peer) {
	m := g.roster.holder(p.key())
	switch {
	case g.calling() && !p.about.hosting:
		// A guest knows where the host is, or may be about to take over from us.
		if at := localize(p.about.hostAt, p.addr); at.IsValid() && len(g.dialer.found) < maxAddresses*2 {
			g.dialer.found = append(slices.Clip(g.dialer.found), at)
		}
		clear(g.dialer.calls)
	case g.calling():
		g.applyFirst(p)
	case m == nil:
	case m.ID == g.roster.host && !p.about.hosting && m.present():
		g.openElection(hostRestarted)
	case g.election.cause == byWord && m.Admitted && !p.about.hosting:
		p.send(&goOn{})
	}
	g.findHost()
}

func (g *guest) applyFirst(p *peer) {
	m := &p.about
	if rules, ok := g.cfg.Rules(m.game); !ok || m.rules > rules.Version {
		why := &Refusal{Versions, g.Name(), differentVersions(m.name, m.version, g.cfg.Version, m.game+" rules", m.rules, rules.Version)}
		g.hangUp(p, why)
		g.fail(why)
	} else if g.peers.find(applying|knocking|ourHost) == nil {
		g.called, g.answered = p.addr, m.name
		g.apply(p)
	}
}

// findHost applies to a member who is hosting, if we need one. Nobody else will do.
func (g *guest) findHost() {
	if g.calling() || g.part != part(g) || !g.lostHost() || g.peers.find(applying|knocking) != nil {
		return
	}
	var best *peer
	for _, p := range g.peers {
		m := g.roster.holder(p.key())
		if p.stage == fellow && p.about.hosting && m != nil && g.wouldFollow(m, p) && (best == nil || !best.about.outranks(best.key(), p.about.claim, p.key())) {
			best = p
		}
	}
	if best != nil {
		g.apply(best)
	}
}

// wouldFollow reports whether a member who is hosting will do. One whom we had given up
// for gone may have won the room back, or may be playing on apart. So only a spectator
// goes to them, having found nobody else.
func (g *guest) wouldFollow(m *member, p *peer) bool {
	return m.Admitted && (m.present() || p.about.settled && !g.sits() && g.now-g.heardAt > callPatience)
}

// apply asks a host for our place. Whatever we had with the last is over.
func (g *guest) apply(p *peer) {
	if old := g.peers.find(ourHost); old != nil {
		g.hangUp(old, nil)
	}
	p.become(g.now, applying)
	p.wire.Trust()
	g.request(p)
}

func (g *guest) request(p *peer) {
	req := request{wish: g.wish, hands: g.cfg.Hands, attended: !g.cfg.Unattended, private: g.private, visitor: g.cfg.Visitor}
	if g.cfg.Addresses != nil {
		own := g.cfg.Addresses()
		req.others = own[:min(len(own), maxAddresses)]
	}
	if g.unlink(); g.game != nil {
		req.setup, req.outline, req.datagram = g.game.sum(), g.game.Session.Outline(), g.lastInputs
	}
	p.send(&req)
}

// unlink ends the exchange, if there is one.
func (g *guest) unlink() {
	if g.link != nil {
		g.lastInputs, g.link = g.link.LastInputs(g.real, nil), nil
		g.game.Session.Follow()
	}
}

// receive implements part.
func (g *guest) receive(p *peer, m message) error {
	switch m := m.(type) {
	case *request:
		g.hangUp(p, nil) // They took us for the host.
	case *goOn:
		g.onWord(p)
	case *wait:
		p.become(g.now, knocking)
	case *borrow:
		return g.lend(p, m)
	case *welcome:
		return g.onWelcome(p, m)
	case *goodbye:
		return g.onGoodbye(p, m)
	case *roster:
		return g.onRoster(p, m)
	case *notice:
		g.report(Event{Kind: m.what, Name: p.about.name})
	default:
		if g.calling() {
			return errProtocol
		}
		return g.follow(p, m)
	}
	return nil
}

// follow takes what the host sends to a member.
func (g *guest) follow(p *peer, m message) (err error) {
	s := g.game.Session
	switch m := m.(type) {
	case *feed:
		return s.Apply(m.records)
	case *sit:
		if g.link, err = s.Join(g.real, m.opening, p.wire.RoundTrip()); m.pause {
			s.Command(sim.Pause)
		}
		s.Hold(g.away)
		g.play.begin(s.Length())
	case *reseat:
		if g.link != nil {
			return s.Reseat(m.announcement)
		}
	case *standUp:
		g.link, g.wish = nil, party.ToWatch
		s.StandUp()
		g.request(p)
	case interface{ event() Event }:
		g.report(m.event())
	}
	return err
}

func (g *guest) onWelcome(p *peer, m *welcome) error {
	g.unlink()
	switch game := g.game; {
	case game == nil && len(m.setup) == 0:
		return errProtocol
	case len(m.setup) > 0 || !m.begun && len(game.Session.Epochs()) > 0:
		if len(m.setup) == 0 {
			m.setup = game.Packed
		}
		fresh, err := Unpack(m.setup, g.cfg.Rules)
		if err != nil {
			return err
		}
		g.install(fresh)
	case game.Session.Length() > m.shared+forkTicks:
		g.game = new(*game)
	}
	g.game.Session.Live()
	p.become(g.now, ourHost)
	g.welcomed, g.lastInputs, g.told, g.private, g.election, g.heardAt = m, nil, health{}, false, election{}, g.now
	return nil
}

func (g *guest) onRoster(p *peer, r *roster) error {
	me := r.find(g.self)
	if me == nil || r.find(r.host).key != p.key() || len(r.seats) != int(g.game.Setup.Seats) {
		return errProtocol
	}
	for _, m := range r.members {
		if m.addr = localize(m.addr, p.addr); m.ID == r.host {
			m.addr, m.origin = p.addr, p.addr.Addr().WithZone("")
		}
	}
	g.roster, g.dialer.found, g.wish = r, nil, party.ToWatch
	switch {
	case me.sits():
		g.wish = party.ToPlay
	case slices.Contains(r.queue, g.self):
		g.wish = party.ToQueue
	}
	if !me.sits() && g.link == nil {
		g.game.Session.StandUp()
		g.play = play{}
	}
	if !g.kept && me.Played {
		g.kept = true
		g.cfg.Keys.Keep(g.id.String(), g.key)
	}
	g.takeRoster()
	g.nextTend = 0
	return nil
}

// sayReady tells the host once we have caught up.
func (g *guest) sayReady() {
	if g.welcomed == nil || g.calling() {
		return
	}
	s := g.game.Session
	if p := g.peers.find(ourHost); p != nil && s.Length() >= g.welcomed.length && !s.CatchingUp() {
		p.send(&ready{g.welcomed.serial})
		g.welcomed = nil
	}
}

// ask implements part.
func (g *guest) ask(m message) {
	if g.calling() {
		return
	}
	switch m := m.(type) {
	case *goOn:
		if g.quiet() {
			g.giveWord()
			return
		}
	case *queue:
		if g.wish = party.ToWatch; m.yes || g.sits() {
			g.wish = party.ToQueue
		}
	case remark:
		if e := m.event(); g.me().Admitted && (e.Text != "" || e.Kind == Pointed && !g.sits()) {
			g.report(e)
		}
	}
	if p := g.peers.find(ourHost); p != nil {
		p.send(m)
	}
}

func (g *guest) setAway(away bool) {
	if g.away, g.heardAt, g.nextTend = away, g.now, 0; g.game != nil {
		g.game.Session.Hold(away)
	}
}

// receiveDatagram implements part.
func (g *guest) receiveDatagram(p *peer, data []byte) error {
	switch {
	case g.link == nil:
	case p.stage == ourHost:
		return g.link.Receive(g.real, data)
	case p.stage == fellow:
		if m := g.roster.holder(p.key()); m != nil {
			g.link.TakeHint(g.roster.seatsOf(m.ID), data)
		}
	}
	return nil
}

// sendDatagrams implements part.
func (g *guest) sendDatagrams() {
	if g.link == nil {
		return
	}
	if g.datagram = g.link.Datagram(g.real, g.datagram[:0]); len(g.datagram) == 0 {
		return
	}
	if p := g.peers.find(ourHost); p != nil {
		p.wire.SendDatagram(g.datagram)
	}
	if len(g.peers) == 1 {
		return
	}
	if g.datagram = g.link.Hint(g.datagram[:0]); len(g.datagram) > 0 {
		for _, m := range g.roster.members {
			if p := g.peers.fellowOf(m); p != nil && m.Role == party.Seated {
				p.wire.SendDatagram(g.datagram)
			}
		}
	}
}

// lose implements part.
func (g *guest) lose(p *peer, was stage, why *Refusal, ours bool) {
	m := g.roster.holder(p.key())
	toHost := was&(applying|knocking|ourHost) != 0
	switch {
	case why == nil:
		if was == knocking {
			g.heardAt = g.now // The time that a person took is not held against them.
		}
	case why.Reason == Over && !toHost && !g.quiet():
		// If it is the host, its goodbye is on the way, with its last inputs.
	case why.Reason == Over && m != nil:
		g.forget(m)
	case ours && toHost && g.heir():
		g.report(Event{Kind: Expelled, Name: p.about.name, Text: why.Detail})
		g.forget(cmp.Or(m, g.roster.find(g.roster.host)))
	case ours && (toHost || g.calling() && p.dialed):
		g.fail(fmt.Errorf("the game at %s sent something that can't be used: %s", p.addr, why.Detail))
	case toHost || g.calling() && p.dialed:
		g.fail(why)
	}
	g.nextTend = 0
}

// tend implements part.
func (g *guest) tend() {
	if !g.quiet() || g.peers.find(knocking) != nil || g.away {
		g.heardAt = g.now
	}
	switch p := g.peers.find(applying | knocking | ourHost); {
	case !g.calling():
		g.dropSpare()
		g.tendFellows()
		g.tendElection()
	case p != nil:
	case g.now-g.heardAt > callPatience:
		g.fail(&NoAnswerError{g.called})
	case g.peers.find(awaitingAbout) == nil:
		g.dial(g.dialer.found)
	}
}

// dropSpare ends a second connection to the host, left over from a silence. In the next one it would
// be tried in place of a new call, and a stream that was written to in an outage is seconds late after it.
func (g *guest) dropSpare() {
	if host := g.roster.find(g.roster.host); host != nil && !g.quiet() {
		if p := g.peers.fellowOf(host); p != nil && g.now-p.since > redialAfter {
			g.hangUp(p, nil)
		}
	}
}

// tendFellows keeps a direct link to each other seated guest, and tells the host how we do.
func (g *guest) tendFellows() {
	now := health{away: g.away, pace: g.play.pace.slow()}
	for _, m := range g.roster.members {
		if m.ID == g.self || m.ID == g.roster.host || !m.sits() || m.SSH || !g.sits() || g.me().SSH {
			continue
		}
		if p := g.peers.fellowOf(m); p != nil {
			p.since = g.now
			now.reach++
		} else if g.self < m.ID || g.now%(2*dialTime) < tendEvery {
			// It is for one of the two to call, and for the other to try now and then.
			g.dial(m.addresses())
		}
	}
	if p := g.peers.find(ourHost); p != nil && now != g.told && g.sits() {
		g.told = now
		p.send(&now)
	}
}
