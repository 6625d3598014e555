package lobby

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// stage is how far a connection has got, and so which messages it may send.
type stage uint8

const (
	// A caller says hello, makes a request, may have to wait for an answer, and
	// becomes a watcher, or a newcomer who catches up to be the partner.
	awaitingHello stage = iota
	awaitingRequest
	asking
	watcher
	newcomer
	partner
	// Our own call hears about the game, is answered, and follows the log until
	// it too, perhaps, is the partner's connection.
	awaitingAbout
	awaitingAnswer
	source
	dropped
)

const (
	// greetingTime is the longest that a caller may take to make its request.
	greetingTime = 10 * time.Second
	// catchUpTime is the longest that a newcomer may hold a seat before sitting.
	catchUpTime = 2 * time.Minute
	// refusal starts a reason for hanging up that makes calling again pointless.
	refusal = "refused: "
	// maxReasonBytes bounds a reason as it is shown.
	maxReasonBytes = 300
)

var errProtocol = errors.New("a message that the protocol doesn't allow")

type conn struct {
	wire  Wire
	stage stage
	// dialed is true if we made the call.
	dialed bool
	// since is when the stage began.
	since time.Duration

	// Who is at the other end, and what they asked for.
	name    string
	key     ed25519.PublicKey
	request request
	// requestID names the request for Answer.
	requestID int

	cursor *lockstep.Cursor
	fedAt  time.Duration
	// rosterSent is the roster that it was last told.
	rosterSent []byte
	chatCredit time.Duration
	// staying means that it has come along from the game before.
	staying bool
	// awaited means that it has yet to confirm our goodbye.
	awaited bool
}

func (c *conn) enter(now time.Duration, s stage) { c.stage, c.since = s, now }

// inGame reports whether the other end has been let in, or has let us in.
func (c *conn) inGame() bool {
	return c.stage == watcher || c.stage == newcomer || c.stage == partner || c.stage == source
}

// switching reports whether c is the partner, on their way to the next game. Until
// they hear of it, they speak as the partner in the last one.
func (c *conn) switching() bool { return c.stage == newcomer && c.staying }

func (c *conn) send(m message) { c.wire.Send(encode(m)) }

func (r *Room) conn(w Wire) *conn {
	for _, c := range r.conns {
		if c.wire == w {
			return c
		}
	}
	return nil
}

// drop hangs up and forgets the connection.
func (r *Room) drop(c *conn, reason string) {
	if c == nil || c.stage == dropped {
		return
	}
	c.stage = dropped
	c.wire.Close(reason)
	// A new slice, as callers may be ranging over the old one.
	r.conns = slices.DeleteFunc(slices.Clone(r.conns), func(d *conn) bool { return d == c })
	if r.other.conn == c {
		r.other.conn = nil
	}
	if r.upstream == c {
		r.upstream = nil
	}
}

func (r *Room) refuse(c *conn, why string) { r.drop(c, refusal+why) }

// Accepted reports a caller.
func (r *Room) Accepted(now time.Duration, w Wire) {
	c := &conn{wire: w, since: now}
	r.conns = append(r.conns, c)
	if r.state >= closing {
		r.refuse(c, gameOver)
	}
}

// Closed reports the end of a connection, with the other side's reason if any.
func (r *Room) Closed(now time.Duration, w Wire, reason string) {
	c := r.conn(w)
	if c == nil {
		return
	}
	was := c.stage
	r.drop(c, "")
	why, refused := strings.CutPrefix(reason, refusal)
	switch {
	case r.state == closing:
		r.checkClosed(now)
	case refused && (c.dialed || was == partner):
		r.refused(now, sim.CleanText(why, maxReasonBytes))
	case was == awaitingAnswer && r.call.asked:
		r.call.asked, r.call.giveUpAt = false, now+callPatience
	}
}

// Message reports a message.
func (r *Room) Message(now time.Duration, w Wire, data []byte) {
	c := r.conn(w)
	if c == nil {
		return
	}
	m, err := decode(data)
	if err == nil {
		err = r.dispatch(now, c, m)
	}
	if err != nil {
		r.expel(now, c, err)
	}
}

// Datagram reports a datagram. Only the partner's count.
func (r *Room) Datagram(now time.Duration, w Wire, data []byte) {
	if c := r.other.conn; c != nil && c.wire == w {
		if err := r.game.Session.Receive(now, data); err != nil {
			r.expel(now, c, err)
		}
	}
}

func (r *Room) dispatch(now time.Duration, c *conn, m message) error {
	switch m := m.(type) {
	case *goodbye:
		if c.inGame() {
			return r.onGoodbye(now, c, m)
		}
	case *confirm:
		if c.inGame() {
			r.onConfirm(now, c, m)
			return nil
		}
	case *chat:
		if c.inGame() {
			r.onChat(now, c, m)
			return nil
		}
	case *roster:
		if c.stage == partner || c.stage == source {
			r.onRoster(now, c, m)
			return nil
		}
		if c.switching() {
			return nil // They send it again once they are seated.
		}
	default:
		if r.state >= closing {
			return nil
		}
		if c.stage <= newcomer {
			return r.fromCaller(now, c, m)
		}
		return r.fromKeeper(now, c, m)
	}
	return errProtocol
}

// expel ends a connection that broke the rules. The game goes on without it, if
// it can.
func (r *Room) expel(now time.Duration, c *conn, err error) {
	was := c.stage
	r.refuse(c, r.cfg.Name+" received "+err.Error())
	switch {
	case r.state >= closing:
	case was == partner:
		r.other.left, r.other.key = true, nil
		r.news(r.other.name + " was turned out for sending " + err.Error() + ".")
	case c.dialed && r.state != paired:
		r.fail(now, fmt.Errorf("the game at %s sent something that can't be used: %w", c.wire.RemoteAddr(), err))
	}
}

// expire drops connections that have taken too long over a stage.
func (r *Room) expire(now time.Duration) {
	for _, c := range r.conns {
		switch age := now - c.since; c.stage {
		case awaitingHello, awaitingRequest, awaitingAbout:
			if age > greetingTime {
				r.drop(c, "too slow to say hello")
			}
		case newcomer:
			if age > catchUpTime {
				r.refuse(c, "you took too long to catch up with the game")
			}
		default:
		}
	}
}
