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
	if err == nil {
		err = t.dispatch(p, m)
	}
	if err != nil {
		t.expel(p, err)
	}
}

// dispatch takes the messages that anybody in the game may send, to the last.
func (t *table) dispatch(p *peer, m message) error {
	switch m := m.(type) {
	case *goodbye, *confirm, *chat, *roster:
		if !p.inGame() {
			return errProtocol
		}
	case addition:
		if p.revision() == 0 || !p.at(m.takenAt()...) {
			return errProtocol
		}
	}
	switch m := m.(type) {
	case *goodbye:
		return t.onGoodbye(p, m)
	case *confirm:
		t.onConfirm(p, m)
	case remark:
		t.onRemark(p, m)
	case *roster:
		return t.onRoster(p, m)
	default:
		if t.state < closing {
			return t.negotiate(p, m)
		}
	}
	return nil
}

// negotiate takes the messages that move a peer on, each at its own stage only.
func (t *table) negotiate(p *peer, m message) error {
	switch m := m.(type) {
	case *hello:
		return p.only(func() error { return t.onHello(p, m) }, awaitingHello)
	case *request:
		return p.only(func() error { return t.onRequest(p, m) }, awaitingRequest)
	case *ready:
		return p.only(func() error { t.seatNewcomer(p); return nil }, newcomer, moving)
	case *about:
		return p.only(func() error { return t.onAbout(p, m) }, awaitingAbout)
	case *wait:
		return p.only(func() error { p.become(t.now, awaitingYes); return nil }, awaitingAnswer)
	case *rejoined:
		return p.only(func() error { return t.onRejoined(p) }, awaitingAnswer)
	case *welcome:
		return p.only(func() error { return t.onWelcome(p, m) }, awaitingAnswer, awaitingYes, source, awaitingSeat, partner)
	case *feed:
		return p.only(func() error { return t.game.Session.Apply(m.records) }, source, awaitingSeat)
	case *seated:
		return p.only(func() error { return t.onSeated(p) }, awaitingSeat)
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
	case *remove:
		t.remove(m.name, p.name)
	default:
		return errProtocol
	}
	return nil
}

func (p *peer) only(do func() error, stages ...stage) error {
	if !p.at(stages...) {
		return errProtocol
	}
	return do()
}

// expel ends a connection that broke the rules. The game goes on without it, if
// it can.
func (t *table) expel(p *peer, err error) {
	was := p.stage
	t.peers.drop(p, breach(t.cfg.Name, err))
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
	case was == awaitingRequest && (why != nil && why.Reason == Versions || p.revision() == 0 && !firstReleasePlays(t.game.Setup)):
		t.report(Event{Kind: Outdated, Name: p.addr.Addr().String()})
	case why != nil && (p.dialed || was == partner):
		t.refused(p, why)
	case was == awaitingYes:
		t.dialer.reset(t.now, t.state) // The time that a person took is not held against them.
	}
}
