package lobby

import (
	"crypto/subtle"
	"fmt"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Answering callers: who gets in, and as what.

const (
	maxWatchers = 80
	// A flood of requests can neither bury the host in prompts nor, from one
	// machine, keep out everybody else.
	maxRequests            = 8
	maxRequestsFromMachine = 2

	gameOver = "that game has ended"
)

func (r *Room) fromCaller(now time.Duration, c *conn, m message) error {
	switch m := m.(type) {
	case *hello:
		if c.stage == awaitingHello {
			r.onHello(c, m)
			return nil
		}
	case *request:
		if c.stage == awaitingRequest {
			return r.onRequest(now, c, m)
		}
	case *ready:
		if c.stage == newcomer {
			r.seatNewcomer(now, c)
			return nil
		}
	}
	return errProtocol
}

// canHost is true while our log is the one to be followed.
func (r *Room) canHost() bool {
	return r.listening && (r.state == waiting || r.state == alone || r.state == paired)
}

func differentVersions(name, theirs, ours string) string {
	return fmt.Sprintf("different versions: %s has Schloorp %s and you have %s; put the same one on both machines",
		name, theirs, ours)
}

func (r *Room) onHello(c *conn, m *hello) {
	switch {
	case m.protocol != Protocol:
		r.refuse(c, differentVersions(r.cfg.Name,
			fmt.Sprintf("%s (protocol %d)", r.cfg.Version, Protocol), fmt.Sprintf("%s (protocol %d)", m.version, m.protocol)))
	case !r.canHost():
		r.drop(c, "")
	default:
		c.stage = awaitingRequest
		c.send(&about{
			version: r.cfg.Version, name: r.cfg.Name, game: r.game.Setup.Game, rules: r.game.Setup.Version,
			id: r.id, proof: prove(r.key, calledLabel, c.wire),
		})
	}
}

func (r *Room) onRequest(now time.Duration, c *conn, m *request) error {
	c.name, c.request = r.nameFor(m), *m
	if !m.watch {
		if c.key = m.proof.verify(callerLabel, c.wire); c.key == nil {
			return errProtocol
		}
	}
	switch {
	case !r.canHost():
		r.drop(c, "")
	case r.holdsOtherSeat(c):
		r.takeBack(now, c)
	case r.noRoomFor(c) != "":
		r.refuse(c, r.noRoomFor(c))
	case m.watch && (!r.cfg.Private || subtle.ConstantTimeCompare(m.pass[:], r.pass[:]) == 1), !m.watch && r.cfg.Open:
		r.admit(now, c)
	case r.cfg.Unattended && m.watch:
		r.refuse(c, "declined: "+r.cfg.Name+"'s game is private, and nobody is there to say yes")
	case r.cfg.Unattended:
		r.refuse(c, "declined: nobody is at "+r.cfg.Name+"'s game to say yes; a headless host needs --open")
	default:
		r.ask(now, c)
	}
	return nil
}

// nameFor numbers a caller who has a player's name, as happens whenever one
// person tries two terminals.
func (r *Room) nameFor(m *request) string {
	var number string
	switch {
	case m.watch && (m.name == r.cfg.Name || m.name == r.other.name):
		number = " 3"
	case m.name == r.cfg.Name:
		number = " 2"
	}
	return sim.CleanText(m.name, lockstep.MaxNameBytes-len(number)) + number
}

func (r *Room) seatFree() bool {
	return (r.state != paired || r.other.left) && !r.bothSeatsLocal() && r.find(newcomer) == nil
}

// noRoomFor returns why the caller can't come in, whatever the host would say.
func (r *Room) noRoomFor(c *conn) string {
	switch {
	case c.request.watch && r.count(watcher) >= maxWatchers:
		return fmt.Sprintf("%s's game is full: it has %d spectators; try again later", r.cfg.Name, maxWatchers)
	case !c.request.watch && !r.seatFree():
		return r.cfg.Name + "'s game is full; `schloorp watch` lets you look on"
	}
	return ""
}

func (r *Room) ask(now time.Duration, c *conn) {
	sameMachine := 0
	for _, d := range r.conns {
		if d.stage == asking && d.wire.RemoteAddr().Addr() == c.wire.RemoteAddr().Addr() {
			sameMachine++
		}
	}
	if sameMachine >= maxRequestsFromMachine || r.count(asking) >= maxRequests {
		r.refuse(c, r.cfg.Name+" has too many requests waiting; try again in a moment")
		return
	}
	r.audience.requests++
	c.requestID = r.audience.requests
	c.enter(now, asking)
	c.send(&wait{})
}

// Answer lets in, or turns away, one of Status.Requests.
func (r *Room) Answer(now time.Duration, requestID int, yes bool) {
	for _, c := range r.conns {
		switch {
		case c.stage != asking || c.requestID != requestID:
		case !yes || !r.canHost():
			r.refuse(c, r.cfg.Name+" declined your request")
		case r.noRoomFor(c) != "":
			r.refuse(c, r.noRoomFor(c))
		default:
			r.admit(now, c)
		}
	}
}

func (r *Room) admit(now time.Duration, c *conn) {
	if c.request.watch {
		c.enter(now, watcher)
	} else {
		c.enter(now, newcomer)
		c.wire.Trust()
		r.drop(r.other.conn, "")
		r.other.name, r.other.key, r.other.addr = c.name, c.key, c.wire.RemoteAddr()
		for _, d := range r.conns {
			if d.stage == asking && !d.request.watch {
				r.refuse(d, r.noRoomFor(d))
			}
		}
	}
	r.welcome(c, c.request.outline)
}

// welcome sends the game, and starts on its log from where the outline leaves it.
func (r *Room) welcome(c *conn, outline []byte) {
	s := r.game.Session
	c.send(&welcome{
		secondSeat: r.seat == 0, open: r.cfg.Open, private: r.cfg.Private, pass: r.pass,
		length: s.Length(), setup: r.game.Packed,
	})
	c.cursor, c.rosterSent = s.Feed(outline), nil
	c.feed(feedWindow)
}
