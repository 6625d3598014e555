package lobby

import (
	"errors"
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// The closing handshake. A member who stops sends their last inputs, tick and checksum,
// and waits a little for the other end to confirm that it can reach the same place.
// Silence there is no failure; a different checksum is.

const (
	confirmTime = 3 * time.Second
	// lingerTime is how long after taking over a host stays for those who are on their
	// way to it, so that they hear that it has gone too.
	lingerTime = 2 * time.Second
)

// life is whether a room is still going.
type life uint8

const (
	open life = iota
	closing
	ended
)

type farewell struct {
	life  life
	since time.Duration
	// heard are the goodbyes whose ticks we have yet to reach.
	heard []heardGoodbye
	err   error
}

type heardGoodbye struct {
	*goodbye
	from *peer
	// answer means that they wait for our checksum. then is what else is to be done.
	answer bool
	then   func()
}

// Ended reports whether the room has finished, and hung up on everybody.
func (r *Room) Ended() bool { return r.farewell.life == ended }

// Err is why the room ended, or nil if all went well.
func (r *Room) Err() error { return r.farewell.err }

func (r *Room) closing() bool { return r.farewell.life >= closing }

func (r *Room) fail(err error) {
	if r.farewell.err == nil {
		r.farewell.err = err
	}
	r.finish(quit)
}

// desync settles on the earliest tick that anybody has found, so that all write their
// reports about the same one.
func (r *Room) desync(tick sim.Tick) {
	if known, ok := errors.AsType[*lockstep.DesyncError](r.farewell.err); ok {
		tick = min(tick, known.Tick)
	}
	r.farewell.err = &lockstep.DesyncError{Tick: tick}
	r.finish(desynced)
}

// checkEnd looks, after a step, for any reason to stop.
func (r *Room) checkEnd() {
	s := r.game.Session
	if r.hearGoodbyes(); r.closing() {
		return
	}
	desync, ok := errors.AsType[*lockstep.DesyncError](s.Err())
	switch {
	case ok:
		r.desync(desync.Tick)
	case s.Err() != nil:
		r.fail(s.Err())
	case r.cfg.StopAt > 0 && s.Machine().Tick() >= r.cfg.StopAt, r.cfg.Unattended && r.playedOut():
		r.finish(finished)
	}
}

// hearGoodbyes compares notes with those who have stopped, as we reach their ticks.
func (r *Room) hearGoodbyes() {
	s := r.game.Session
	for {
		i := slices.IndexFunc(r.farewell.heard, func(bye heardGoodbye) bool {
			return s.Machine().Tick() >= bye.tick || r.closing() || r.now-bye.from.heardAt > confirmTime || bye.tick > s.Length() && !s.Writing()
		})
		if i < 0 {
			return
		}
		bye := r.farewell.heard[i]
		if r.farewell.heard = slices.Delete(r.farewell.heard, i, i+1); len(r.farewell.heard) == 0 {
			r.farewell.heard = nil
		}
		m := s.At(bye.tick)
		if bye.answer {
			bye.from.send(&confirm{m.Tick(), m.Checksum()})
		}
		if bye.why == desynced || m.Tick() == bye.tick && m.Checksum() != bye.checksum {
			r.desync(m.Tick())
		}
		bye.then()
	}
}

func (r *Room) finish(why ending) {
	if r.closing() {
		return
	}
	r.farewell.life, r.farewell.since = closing, r.now
	bye := goodbye{why: why}
	if r.game != nil {
		s := r.game.Session
		s.StopAt(s.Machine().Tick())
		bye.tick = s.Machine().Tick()
		if desync, ok := errors.AsType[*lockstep.DesyncError](r.farewell.err); ok {
			bye.tick = desync.Tick
		}
		bye.checksum = s.At(bye.tick).Checksum()
	}
	r.part.leave(bye)
	for _, p := range r.peers {
		if p.at(fellow | asking | lending) {
			r.seeOff(p)
		}
	}
	if r.game != nil {
		r.hearGoodbyes()
	}
	r.checkClosed()
}

// seeOff tells somebody who has reached us that we are going.
func (r *Room) seeOff(p *peer) {
	if m := r.roster.holder(p.key()); m != nil {
		m.Away = false
	}
	r.hangUp(p, r.refusal(Over))
}

func (r *Room) onConfirm(p *peer, m *confirm) {
	if !p.owesConfirm {
		return
	}
	p.owesConfirm = false
	// Nothing that a spectator says counts.
	if played := p.member == nil || p.member.link != nil; played && m.tick > 0 && r.farewell.err == nil {
		if ours := r.game.Session.At(m.tick); ours.Tick() == m.tick && ours.Checksum() != m.checksum {
			r.desync(ours.Tick())
		}
	}
	r.checkClosed()
}

func (r *Room) checkClosed() {
	owed := r.peers.first(func(p *peer) bool { return p.owesConfirm }) != nil
	if r.farewell.life == closing && (!owed && r.part.left() || r.now-r.farewell.since >= confirmTime) {
		r.end()
	}
}

func (r *Room) end() {
	r.farewell.life = ended
	for _, p := range r.peers {
		r.hangUp(p, nil)
	}
}

// leave implements part. The last roster names the heirs.
func (h *host) leave(bye goodbye) {
	// Our visitors are gone from it, and are owed a goodbye all the same.
	members := h.roster.where(func(m *member) bool { return m.peer != nil })
	h.roster.departHost(false)
	h.renumber()
	for _, m := range members {
		if bye.datagram = nil; m.present() {
			h.tell(m, wholeLog)
		} else {
			m.told = h.roster.number
		}
		if m.live {
			bye.datagram = m.link.LastInputs(h.real, nil)
		} else if m.cursor != nil {
			h.feed(m, wholeLog)
		}
		m.peer.send(&bye)
		m.peer.owesConfirm = !m.Away || bye.why != quit
	}
}

// left implements part. We stay until the spectators have found an heir, so as to tell
// them if the heirs go too.
func (h *host) left() bool {
	r := h.roster
	for _, m := range r.members {
		switch {
		case !m.present():
		case m.peer != nil && m.peer.stage == admitted && !m.Away && !m.sits() && len(r.heirs()) > 0:
			return false
		case m.peer == nil && m.Away && r.term > 0 && h.now-h.since < lingerTime:
			return false
		}
	}
	return true
}

func (h *host) onGoodbye(p *peer, bye *goodbye) error {
	m := p.member
	if p.stage != admitted {
		h.hangUp(p, nil)
		return nil
	}
	// If it crossed with a change of game or of seats, there is nothing to compare.
	live := m.live && len(bye.datagram) > 0
	if live {
		ours, err := m.link.ReceiveLast(h.real, bye.datagram)
		if err != nil {
			return err
		}
		live = ours
	}
	p.owesConfirm = false
	p.become(h.now, parting)
	if m.present() {
		h.depart(m, false)
	}
	if h.closing() {
		h.renumber()
		for _, other := range h.roster.where(func(m *member) bool { return m.peer != nil && m.peer.stage == admitted }) {
			h.tell(other, wholeLog)
		}
	}
	if live {
		h.farewell.heard = append(h.farewell.heard, heardGoodbye{bye, p, true, func() { h.hangUp(p, nil) }})
		h.hearGoodbyes()
	} else {
		h.hangUp(p, nil)
	}
	h.checkClosed()
	return nil
}

// leave implements part.
func (g *guest) leave(bye goodbye) {
	p := g.peers.find(applying | knocking | ourHost)
	if p == nil {
		return
	}
	if g.link != nil {
		bye.datagram = g.link.LastInputs(g.real, nil)
		p.owesConfirm = bye.why != quit || !g.quiet()
	}
	p.send(&bye)
}

// left implements part.
func (*guest) left() bool { return true }

func (g *guest) onGoodbye(p *peer, bye *goodbye) error {
	if p.stage != ourHost || g.calling() {
		g.lost(p, &Refusal{Reason: Over, By: p.about.name})
		return nil
	}
	s, played := g.game.Session, g.link != nil
	if played && len(bye.datagram) > 0 {
		if err := g.link.Receive(g.real, bye.datagram); err != nil {
			return err
		}
	}
	if !g.closing() {
		g.unlink()
	}
	if !played {
		// The host needn't wait while a spectator plays out the last ticks.
		p.send(&confirm{})
	}
	over := bye.why != quit && !g.sits() || g.me().visits()
	if over {
		s.StopAt(bye.tick)
	}
	g.election.hostLeft = true
	g.farewell.heard = append(g.farewell.heard, heardGoodbye{bye, p, played, func() {
		if over {
			g.finish(finished)
		} else if !g.closing() {
			g.forget(g.roster.find(g.roster.host))
		}
	}})
	g.hearGoodbyes()
	return nil
}
