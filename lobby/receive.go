package lobby

import (
	"errors"
	"fmt"
)

// What comes in on a connection, and where it goes.

var errProtocol = errors.New("a message that the protocol doesn't allow")

func (t *table) accepted(w Wire) {
	switch p := t.peers.add(t.now, w, awaitingHello); t.state {
	case closing:
		t.refuse(p, Over)
	case ended:
		t.peers.drop(p, nil)
	default:
	}
}

func (t *table) receive(p *peer, data []byte) {
	p.heardAt = t.now
	m, err := decode(data)
	if err == nil && !p.at(kinds[m.kind()].stages...) {
		err = errProtocol
	}
	if err == nil {
		err = t.dispatch(p, m)
	}
	if err != nil {
		t.expel(p, err)
	}
}

// dispatch takes the messages that count to the last, and passes on the rest.
func (t *table) dispatch(p *peer, m message) error {
	switch m := m.(type) {
	case *goodbye:
		return t.onGoodbye(p, m)
	case *Refusal:
		t.closed(p, m)
	case *confirm:
		t.onConfirm(p, m)
	case remark:
		t.onRemark(p, m)
	case *roster:
		t.onRoster(p, m)
	default:
		if t.state < closing {
			return t.negotiate(p, m)
		}
	}
	return nil
}

// negotiate takes the messages that change who is where.
func (t *table) negotiate(p *peer, m message) error {
	switch m := m.(type) {
	case *hello:
		t.onHello(p, m)
	case *request:
		return t.onRequest(p, m)
	case *ready:
		t.seatNewcomer(p)
	case *about:
		return t.onAbout(p, m)
	case *wait:
		p.become(t.now, awaitingYes)
	case *rejoined:
		return t.onRejoined(p)
	case *welcome:
		return t.onWelcome(p, m)
	case *feed:
		return t.game.Session.Apply(m.records)
	case *seated:
		return t.onSeated(p)
	case *wish:
		return t.onWish(p, m)
	case *invite:
		return t.onInvite(p, m)
	case *standUp:
		return t.onStandUp(p)
	case *queue:
		t.onQueue(p, m)
	case *handOver:
		t.onHandOver(p, m)
	case *slow:
		p.paceHeard = m.percent
	case *remove:
		t.remove(m.name, p.name)
	}
	return nil
}

// expel ends a connection that broke the rules. The game goes on without it, if
// it can.
func (t *table) expel(p *peer, err error) {
	was := p.stage
	t.peers.drop(p, &Refusal{Breach, t.cfg.Name, err.Error()})
	switch {
	case t.state >= closing:
	case was == partner:
		t.partner.key = nil
		t.report(Event{Kind: Expelled, Name: p.name, Err: err})
		t.become(deserted)
	case p.dialed && t.in(calling, joining, watching):
		t.fail(fmt.Errorf("the game at %s sent something that can't be used: %w", p.addr, err))
	}
}

// closed deals with the other end's hanging up.
func (t *table) closed(p *peer, why *Refusal) {
	was := p.stage
	t.peers.drop(p, nil)
	switch {
	case t.state >= closing:
		t.checkClosed()
	case was == awaitingRequest && why != nil && why.Reason == Versions:
		t.report(Event{Kind: Outdated, Name: p.addr.Addr().String()})
	case why != nil && was == moving:
		t.report(Event{Kind: Refused, Name: p.name, Err: why})
	case why != nil && (p.dialed || was == partner):
		t.refused(p, why)
	case was == awaitingYes:
		t.dialer.reset(t.now, t.state) // The time that a person took is not held against them.
	}
}
