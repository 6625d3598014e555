package lobby

import (
	"crypto/ed25519"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// What the network reports, and the first words on every connection.

var errProtocol = errors.New("a message that the protocol doesn't allow")

// Accepted reports a caller.
func (r *Room) Accepted(now time.Duration, w Wire) { r.connected(now, w, awaitingHello) }

// Dialed reports that a call got through.
func (r *Room) Dialed(now time.Duration, w Wire) {
	if p := r.connected(now, w, awaitingAbout); p.stage != dropped {
		p.send(&hello{Protocol, r.cfg.Version})
	}
}

func (r *Room) connected(now time.Duration, w Wire, s stage) *peer {
	r.advance(now)
	p := &peer{wire: w, addr: w.RemoteAddr(), dialed: s == awaitingAbout, stage: s, since: r.now, heardAt: r.now}
	if r.peers = append(r.peers, p); r.Ended() {
		r.hangUp(p, nil)
	}
	return p
}

// Closed reports the end of a connection, with the other side's reason if any.
func (r *Room) Closed(now time.Duration, w Wire, reason string) {
	p := r.peers.on(w)
	if p == nil {
		return
	}
	var why *Refusal
	if sentence, ok := strings.CutPrefix(reason, otherProtocol); ok && p.stage == awaitingAbout {
		why = &Refusal{Reason: Versions, Detail: sim.CleanText(sentence, maxDetailBytes)}
	}
	r.advance(now)
	r.lost(p, why)
}

// Message reports a message.
func (r *Room) Message(now time.Duration, w Wire, data []byte) {
	p := r.peers.on(w)
	if p == nil {
		return
	}
	r.advance(now)
	p.heardAt = r.now
	m, err := decode(data)
	if err == nil && !p.at(kinds[m.kind()].from) {
		err = errProtocol
	}
	if err == nil {
		err = r.receive(p, m)
	}
	r.expel(p, err)
}

// Datagram reports a datagram.
func (r *Room) Datagram(now time.Duration, w Wire, data []byte) {
	if p := r.peers.on(w); p != nil {
		r.advance(now)
		r.expel(p, r.part.receiveDatagram(p, data))
	}
}

func (r *Room) receive(p *peer, m message) error {
	switch m := m.(type) {
	case *hello:
		r.onHello(p, m)
	case *about:
		return r.onAbout(p, m)
	case *Refusal:
		r.lost(p, m)
	case *confirm:
		r.onConfirm(p, m)
	case *piece:
		return r.onPiece(p, m)
	case *goodbye:
		return r.part.receive(p, m)
	default:
		if !r.closing() {
			return r.part.receive(p, m)
		}
	}
	return nil
}

func (r *Room) onHello(p *peer, m *hello) {
	switch {
	case m.protocol != Protocol:
		p.wire.Close(otherProtocol + differentVersions(r.Name(), r.cfg.Version, m.version, "protocol", Protocol, m.protocol))
		r.hangUp(p, nil)
		r.reportOutdated(p)
	case !r.listening || r.me() == nil:
		r.hangUp(p, nil)
	default:
		p.become(r.now, awaitingAbout)
		r.introduce(p)
	}
}

func (r *Room) introduce(p *peer) {
	m := about{version: r.cfg.Version, name: r.Name(), room: r.id, proof: prove(r.key, p.dialed, p.wire)}
	if r.game != nil {
		m.game, m.rules = r.game.Setup.Game, r.game.Setup.Version
	}
	if h, ok := r.part.(*host); ok {
		m.claim = h.claim()
	} else if host := r.peers.find(ourHost); host != nil {
		m.hostAt = host.addr
	}
	p.send(&m)
}

func (r *Room) onAbout(p *peer, m *about) error {
	first := p.stage == awaitingAbout
	if first && !m.proof.holds(!p.dialed, p.wire) || !first && m.proof.key != p.key() {
		return errProtocol
	}
	if !first {
		m.name = p.about.name // A person may be deciding about that name.
	}
	if p.about = *m; r.key == nil {
		r.enter(m.room)
	}
	if m.room != r.id || m.proof.key.id() == r.self {
		// It is somebody else's room, or we have called ourselves.
		r.dialer.shun(r.now, p)
		r.hangUp(p, nil)
		return nil
	}
	if first {
		if p.become(r.now, fellow); p.dialed {
			r.introduce(p)
		}
	}
	if r.closing() && p.stage == fellow {
		r.seeOff(p)
	} else if p.stage == fellow {
		r.part.meet(p)
	}
	return nil
}

// enter takes a key for the first room that answers our call.
func (r *Room) enter(room secret) {
	var key ed25519.PrivateKey
	if r.id = room; r.cfg.Keys != nil {
		key = r.cfg.Keys.Find(room.String())
	}
	if key == nil {
		key = r.newKey()
	}
	r.identify(key)
}

// hangUp ends a connection that nothing depends on. A nil refusal invites another call.
func (r *Room) hangUp(p *peer, why *Refusal) {
	if p.stage == dropped {
		return
	}
	if p.stage = dropped; why != nil {
		p.send(why)
	}
	p.wire.Close("")
	// A new slice, as callers may be ranging over the old one.
	r.peers = slices.DeleteFunc(slices.Clone(r.peers), func(q *peer) bool { return q == p })
}

func (r *Room) refusal(why Reason) *Refusal { return &Refusal{Reason: why, By: r.Name()} }

// lost deals with a connection that the other end has closed, or that has timed out.
func (r *Room) lost(p *peer, why *Refusal) {
	was := p.stage
	r.hangUp(p, nil)
	r.dialer.retry(r.now, p)
	if r.closing() {
		r.checkClosed()
	} else {
		r.part.lose(p, was, why, false)
	}
}

// expel ends a connection that has broken the rules, if err says that it has.
func (r *Room) expel(p *peer, err error) {
	if was := p.stage; err != nil && was != dropped {
		why := &Refusal{Breach, r.Name(), err.Error()}
		if r.hangUp(p, why); !r.closing() {
			r.part.lose(p, was, why, true)
		}
	}
}

func (r *Room) dropOverdue() {
	for _, p := range r.peers {
		if p.stage != dropped && p.overdue(r.now) {
			r.lost(p, nil)
		}
	}
}
