package lobby

import (
	"crypto/subtle"
	"slices"
	"strconv"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Answering callers: who gets in, and as what.

const (
	maxWatchers = 80
	// A flood of requests can neither bury the host in prompts nor, from one
	// machine, keep out everybody else. Our own stands for all who come by ssh.
	maxRequests            = 8
	maxRequestsFromMachine = 2
	// crossedCalls is how soon after our own call got through that the partner's
	// is taken to have crossed with it.
	crossedCalls = time.Second
	// ownCallFirst is how long one who is returning tries to take the partner's log,
	// which a crash has not cut short, before giving out their own.
	ownCallFirst = 1500 * time.Millisecond
)

func (t *table) refuse(p *peer, why Reason) { t.peers.drop(p, &Refusal{Reason: why, By: t.cfg.Name}) }

func (t *table) onHello(p *peer, m *hello) {
	switch {
	case m.protocol != Protocol:
		p.wire.Close(otherProtocol + differentVersions(t.cfg.Name, t.cfg.Version, m.version, "protocol", Protocol, m.protocol))
		t.peers.drop(p, nil)
		t.report(Event{Kind: Outdated, Name: p.addr.Addr().String()})
	case !t.canHost():
		t.peers.drop(p, nil)
	default:
		p.become(t.now, awaitingRequest)
		p.send(&about{
			version: t.cfg.Version, name: t.cfg.Name, game: t.game.Setup.Game, rules: t.game.Setup.Version,
			id: t.id, proof: prove(t.key, calledLabel, p.wire),
		})
	}
}

func (t *table) onRequest(p *peer, m *request) error {
	p.name, p.request = t.nameFor(m), *m
	if !m.watch {
		if p.key = m.proof.verify(callerLabel, p.wire); p.key == nil {
			return errProtocol
		}
	}
	switch {
	case !t.canHost():
		t.peers.drop(p, nil)
	case t.isPartner(p):
		t.takeBack(p)
	case t.refuseIfFull(p):
	case m.watch && !t.isBarred(p) && (!t.cfg.Private || subtle.ConstantTimeCompare(m.pass[:], t.pass[:]) == 1),
		!m.watch && t.cfg.Open && t.seatFree():
		t.admit(p)
	case t.cfg.Unattended && m.watch:
		t.refuse(p, UnattendedPrivate)
	case t.cfg.Unattended:
		t.refuse(p, Unattended)
	default:
		t.ask(p)
	}
	return nil
}

// nameFor numbers a caller who has the name of somebody here, as happens whenever
// one person tries two terminals. One who has the pass is that somebody, calling again.
func (t *table) nameFor(m *request) string {
	taken, n := []string{t.cfg.Name}, 2
	if m.watch && m.pass != t.pass {
		if taken, n = append(t.audience.names(), taken...), 3; t.state == paired {
			taken = append(taken, t.partner.name)
		}
	}
	name := m.name
	for ; slices.Contains(taken, name); n++ {
		number := " " + strconv.Itoa(n)
		name = sim.CleanText(m.name, lockstep.MaxNameBytes-len(number)) + number
	}
	return name
}

// isPartner reports whether p has proved the key of the other seat.
func (t *table) isPartner(p *peer) bool { return p.key != nil && p.key.Equal(t.partner.key) }

// claimsSeat reports whether p, with no key, has the name of a partner who has gone
// quiet, as one who plays by ssh has on coming back. Only a person can believe that.
func (t *table) claimsSeat(p *peer) bool {
	return t.state == paired && !t.present() && p.name == t.partner.name && !t.cfg.Unattended
}

// takeBack deals with a caller who holds the other seat's key, and needs nobody's
// leave. The connection that they had before, if any, goes at once.
func (t *table) takeBack(p *peer) {
	live := t.state == paired && p.request.liveEpoch == t.epoch().ID
	ours := t.peers.first(func(q *peer) bool { return q.stage == awaitingAnswer || live && q.stage == partner && q.dialed })
	switch {
	case t.seat == 0 && ours != nil && t.now-ours.since < crossedCalls:
		t.peers.drop(p, nil) // When both call at once, the call made by the lower seat stays.
	case t.state == returning && p.request.liveEpoch != 0 && t.now-t.since < ownCallFirst:
		t.peers.drop(p, nil)
	case live:
		p.send(&rejoined{})
		t.attach(p, partner)
		t.partner = p.contact
	default:
		t.admit(p)
	}
}

// refuseIfFull turns away a caller who can't come in, whatever the host would say.
func (t *table) refuseIfFull(p *peer) bool {
	switch {
	case p.request.watch && len(t.audience.own()) >= maxWatchers:
		t.refuse(p, Crowded)
	case !p.request.watch && (!t.seatFree() || len(t.queue()) > 0) && !t.claimsSeat(p):
		t.refuse(p, Full)
	}
	return p.stage == dropped
}

func (t *table) ask(p *peer) {
	sameMachine := 0
	for _, q := range t.peers {
		if q.stage == asking && q.addr.Addr() == p.addr.Addr() && !p.addr.Addr().IsLoopback() {
			sameMachine++
		}
	}
	if sameMachine >= maxRequestsFromMachine || t.peers.count(asking) >= maxRequests {
		t.refuse(p, Busy)
		return
	}
	t.requests++
	p.requestID = t.requests
	p.become(t.now, asking)
	p.send(&wait{})
}

func (t *table) answer(requestID int, yes bool) {
	next := t.candidate()
	switch p := t.peers.first(func(p *peer) bool { return (p.stage == asking || p == next) && p.requestID == requestID }); {
	case p == nil:
	case p == next && yes:
		t.invite(p)
	case p == next:
		t.passOver(p)
	case !yes || !t.canHost():
		t.refuse(p, Declined)
	case !t.refuseIfFull(p):
		t.admit(p)
	}
}

func (t *table) admit(p *peer) {
	if p.request.watch {
		p.become(t.now, watcher)
	} else {
		t.offerSeat(p)
	}
	t.welcome(p, p.request.outline)
}

func (t *table) offerSeat(p *peer) {
	t.attach(p, newcomer)
	t.partner.key = p.key // The seat is theirs from now, even if this connection fails.
	for _, q := range t.peers {
		if q.stage == asking && !q.request.watch {
			t.refuse(q, Full)
		}
	}
}

// welcome sends the game, and starts on its log from where the outline leaves it.
func (t *table) welcome(p *peer, outline []byte) {
	s := t.game.Session
	p.send(&welcome{
		secondSeat: t.seat == 0, open: t.cfg.Open, private: t.cfg.Private, pass: t.pass,
		length: s.Length(), setup: t.game.Packed,
	})
	p.cursor, p.told = s.Feed(outline), nil
	p.tell(t.roster())
	p.feed(feedWindow)
}
