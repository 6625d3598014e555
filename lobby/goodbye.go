package lobby

import (
	"errors"
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// The closing handshake. A player who stops sends their last inputs, tick and
// checksum, and waits a little for the others to confirm that they can reach the
// same place. Silence there is no failure; a different checksum is.

const confirmTime = 3 * time.Second

type closer struct {
	// theirs is a goodbye whose tick we have yet to reach, from the partner or,
	// for a spectator, from upstream.
	theirs   *goodbye
	deadline time.Duration
	err      error
}

// Quit leaves the game.
func (r *Room) Quit(now time.Duration) { r.finish(now, quit) }

// Err is why the room ended, or nil if all went well.
func (r *Room) Err() error { return r.closer.err }

func (r *Room) fail(now time.Duration, err error) {
	if r.closer.err == nil {
		r.closer.err = err
	}
	r.finish(now, quit)
}

// desync settles on the earliest tick that either side has found, so that both
// write their reports about the same one.
func (r *Room) desync(now time.Duration, tick sim.Tick) {
	if known, ok := errors.AsType[*lockstep.DesyncError](r.closer.err); ok {
		tick = min(tick, known.Tick)
	}
	r.closer.err = &lockstep.DesyncError{Tick: tick}
	r.finish(now, desynced)
}

// checkEnd looks, after a step, for any reason to stop.
func (r *Room) checkEnd(now time.Duration) {
	s := r.game.Session
	m := s.Machine()
	if bye := r.closer.theirs; bye != nil && (m.Tick() >= bye.tick || r.state == closing) {
		r.closer.theirs = nil
		r.reachedGoodbye(now, bye)
	}
	if r.state >= closing {
		return
	}
	playing := r.state == alone || r.state == paired
	if desync, ok := errors.AsType[*lockstep.DesyncError](s.Err()); ok {
		r.desync(now, desync.Tick)
	} else if s.Err() != nil {
		r.fail(now, s.Err())
	} else if r.cfg.StopAt > 0 && m.Tick() >= r.cfg.StopAt ||
		r.cfg.Unattended && playing && m.Tick() == s.Length() && m.Game().Status().Outcome != sim.Playing {
		r.finish(now, finished)
	}
}

func (r *Room) finish(now time.Duration, why ending) {
	if r.state >= closing {
		return
	}
	present := r.partnerPresent(now)
	r.state, r.closer.deadline = closing, now+confirmTime
	var bye goodbye
	if r.game != nil {
		s := r.game.Session
		s.StopAt(s.Machine().Tick())
		bye = goodbye{why: why, tick: s.Machine().Tick()}
		if desync, ok := errors.AsType[*lockstep.DesyncError](r.closer.err); ok {
			bye.tick = desync.Tick
		}
		bye.checksum, bye.datagram = s.At(bye.tick).Checksum(), s.LastInputs(now, nil)
	}
	for _, c := range r.conns {
		switch c.stage {
		case partner:
			c.awaited = present || why != quit && !r.other.left
			c.send(&bye)
		case watcher:
			c.awaited = true
			c.feed(wholeLog)
			c.send(&bye)
		case awaitingHello, awaitingRequest, asking, newcomer:
			r.refuse(c, gameOver)
		default:
			r.drop(c, "")
		}
	}
	r.checkClosed(now)
}

func (r *Room) checkClosed(now time.Duration) {
	if r.state != closing || now < r.closer.deadline && slices.ContainsFunc(r.conns, func(c *conn) bool { return c.awaited }) {
		return
	}
	r.state = ended
	for _, c := range r.conns {
		r.drop(c, "")
	}
}

func (r *Room) onGoodbye(now time.Duration, c *conn, m *goodbye) error {
	s := r.game.Session
	switch {
	case c.switching():
		// It is about the last game, so there is nothing to confirm.
		r.drop(c, "")
		r.news(c.name + " has left the game.")
		r.Start(now)
		return nil
	case c.stage == partner && !r.other.left:
		if err := s.Receive(now, m.datagram); err != nil {
			return err
		}
	case c.stage == source && r.watching && m.tick <= s.Length():
		// The player needn't wait while a spectator plays out the last ticks.
		c.send(&confirm{})
		if m.why != quit {
			s.StopAt(m.tick)
		}
	default:
		return errProtocol
	}
	r.other.left, r.closer.theirs = true, m
	if r.state != closing && m.why == quit {
		r.news(c.name + " has left the game.")
	}
	r.checkEnd(now)
	return nil
}

// reachedGoodbye compares notes with a player who has stopped.
func (r *Room) reachedGoodbye(now time.Duration, bye *goodbye) {
	m := r.game.Session.At(bye.tick)
	if c := r.other.conn; c != nil {
		c.send(&confirm{m.Tick(), m.Checksum()})
	}
	switch {
	case bye.why == desynced || m.Tick() == bye.tick && m.Checksum() != bye.checksum:
		r.desync(now, m.Tick())
	case r.watching && bye.why == quit && r.audience.heard.fallback.IsValid():
		r.drop(r.upstream, "") // And move over to the player who stays.
	case r.watching:
		r.finish(now, finished)
	}
}

func (r *Room) onConfirm(now time.Duration, c *conn, m *confirm) {
	if r.state != closing || !c.awaited {
		return
	}
	c.awaited = false
	// Nothing that a spectator says counts.
	if c.stage == partner && r.closer.err == nil {
		if ours := r.game.Session.At(m.tick); ours.Checksum() != m.checksum {
			r.desync(now, ours.Tick())
		}
	}
	r.checkClosed(now)
}
