package lobby

import (
	"errors"
	"net/netip"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// The closing handshake. A player who stops sends their last inputs, tick and
// checksum, and waits a little for the others to confirm that they can reach the
// same place. Silence there is no failure; a different checksum is.

const confirmTime = 3 * time.Second

type farewell struct {
	// theirs is a goodbye whose tick we have yet to reach, from the partner or,
	// for a spectator, from the source.
	theirs *goodbye
	// heir is where the partner is who stays when we go. We see our spectators
	// over to them, so as to tell the spectators if they go too.
	heir netip.AddrPort
	err  error
}

func (t *table) fail(err error) {
	if t.farewell.err == nil {
		t.farewell.err = err
	}
	t.finish(quit)
}

// desync settles on the earliest tick that either side has found, so that both
// write their reports about the same one.
func (t *table) desync(tick sim.Tick) {
	if known, ok := errors.AsType[*lockstep.DesyncError](t.farewell.err); ok {
		tick = min(tick, known.Tick)
	}
	t.farewell.err = &lockstep.DesyncError{Tick: tick}
	t.finish(desynced)
}

// checkEnd looks, after a step, for any reason to stop.
func (t *table) checkEnd() {
	s := t.game.Session
	m := s.Machine()
	if bye := t.farewell.theirs; bye != nil && (m.Tick() >= bye.tick || t.state == closing) {
		t.farewell.theirs = nil
		t.reachedGoodbye(bye)
	}
	if t.state >= closing {
		return
	}
	if desync, ok := errors.AsType[*lockstep.DesyncError](s.Err()); ok {
		t.desync(desync.Tick)
	} else if s.Err() != nil {
		t.fail(s.Err())
	} else if t.cfg.StopAt > 0 && m.Tick() >= t.cfg.StopAt ||
		t.cfg.Unattended && t.in(alone, paired, deserted) && m.Tick() == s.Length() && m.Game().Status().Outcome != sim.Playing {
		t.finish(finished)
	}
}

func (t *table) finish(why ending) {
	if t.state >= closing {
		return
	}
	awaitPartner := t.present() || why != quit && t.state == paired
	if why == quit && t.in(paired, joining) {
		t.farewell.heir = t.partner.addr
	}
	t.become(closing)
	var bye goodbye
	if t.game != nil {
		s := t.game.Session
		s.StopAt(s.Machine().Tick())
		bye = goodbye{why: why, tick: s.Machine().Tick()}
		if desync, ok := errors.AsType[*lockstep.DesyncError](t.farewell.err); ok {
			bye.tick = desync.Tick
		}
		bye.checksum, bye.datagram = s.At(bye.tick).Checksum(), s.LastInputs(t.real, nil)
	}
	for _, p := range t.peers {
		switch p.stage {
		case partner:
			p.owesConfirm = awaitPartner
			p.send(&bye)
		case watcher, standing:
			p.owesConfirm = true
			p.tell(t.roster())
			p.feed(wholeLog)
			p.send(&bye)
		case source, awaitingSeat:
			t.peers.drop(p, nil)
		default:
			t.refuse(p, Over)
		}
	}
	t.checkClosed()
}

func (t *table) checkClosed() {
	awaited := t.peers.first(func(p *peer) bool { return p.owesConfirm || p.watching() && t.farewell.heir.IsValid() })
	if t.state == closing && (awaited == nil || t.now-t.since >= confirmTime) {
		t.become(ended)
	}
}

func (t *table) onGoodbye(p *peer, m *goodbye) error {
	s := t.game.Session
	if t.state != closing && (m.why == quit || p.stage == moving) && p.stage != watcher {
		t.report(Event{Kind: Departed, Name: p.name})
	}
	switch {
	case p.stage == standing:
		t.peers.drop(p, nil)
		return nil
	case p.stage == moving:
		t.peers.drop(p, nil) // It is about the last game, so there is nothing to confirm.
		t.start()
		return nil
	case p.stage == partner && t.in(paired, closing):
		if err := s.Receive(t.real, m.datagram); err != nil {
			return err
		}
		if t.state == paired {
			t.become(deserted)
		}
		t.farewell.heir = netip.AddrPort{}
		t.audience.feed(t.roster())
	case p.stage == source && t.state == watching && m.tick <= s.Length():
		// The player needn't wait while a spectator plays out the last ticks.
		if p.send(&confirm{}); m.why != quit {
			s.StopAt(m.tick)
		}
		t.audience.become(draining, p.contact)
	default:
		return errProtocol
	}
	t.farewell.theirs = m
	t.checkEnd()
	t.checkClosed()
	return nil
}

// reachedGoodbye compares notes with a player who has stopped.
func (t *table) reachedGoodbye(bye *goodbye) {
	m := t.game.Session.At(bye.tick)
	if p := t.peers.find(partner); p != nil {
		p.send(&confirm{m.Tick(), m.Checksum()})
	}
	switch {
	case bye.why == desynced || m.Tick() == bye.tick && m.Checksum() != bye.checksum:
		t.desync(m.Tick())
	case t.state == watching && bye.why == quit:
		t.playerGone(t.audience.source.addr)
	case t.state == watching:
		t.finish(finished)
	}
}

// playerGone moves a spectator over to the player who stays, if there is one.
func (t *table) playerGone(addr netip.AddrPort) {
	second := t.audience.state == orphaned && addr != t.audience.gone
	if t.audience.become(orphaned, contact{addr: addr}); second || len(t.audience.players()) == 0 {
		t.finish(finished)
	}
}

func (t *table) onConfirm(p *peer, m *confirm) {
	if !p.owesConfirm {
		return
	}
	p.owesConfirm = false
	// Nothing that a spectator says counts.
	if p.stage == partner && t.farewell.err == nil {
		if ours := t.game.Session.At(m.tick); ours.Checksum() != m.checksum {
			t.desync(ours.Tick())
		}
	}
	t.checkClosed()
}
