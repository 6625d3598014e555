package lobby

import (
	"encoding/binary"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Seat changes. Each is written by the player who stays, as a new epoch.

const (
	// unattendedPatience is how long an unattended player waits for a partner.
	unattendedPatience = 10 * time.Second
	// crossedCalls is how soon after our own call got through that the partner's
	// is taken to have crossed with it.
	crossedCalls = time.Second
)

// Names for those who gave none.
const (
	nameless        = "Somebody"
	secondLocalName = "Player 2"
	botPartnerName  = "Computer"
	secondBotName   = "Computer 2"
)

// Start plays without waiting any longer: it starts a game from the waiting room,
// or goes on without a partner who has gone quiet or left.
func (r *Room) Start(now time.Duration) {
	if r.state != waiting && (r.state != paired || r.partnerPresent(now)) {
		return
	}
	if r.state == paired {
		r.news("Going on without " + r.other.name + ".")
	}
	// If they are alive after all, they will call again and be seated afresh.
	r.drop(r.other.conn, "")
	if r.begin(now, r.newEpoch()) {
		r.state = alone
		r.game.Session.PlayAlone(now)
	}
}

// epoch returns the newest.
func (r *Room) epoch() lockstep.Epoch { return r.game.Session.Epoch(r.game.Session.Length()) }

// newEpoch has our own seats taken. Its ID differs from the last in the low bits
// too, since those are all that datagrams carry.
func (r *Room) newEpoch() lockstep.Epoch {
	last := r.epoch()
	e := lockstep.Epoch{ID: last.ID}
	for uint16(e.ID) == uint16(last.ID) {
		id := newSecret()
		e.ID = binary.BigEndian.Uint64(id[:])
	}
	for seat, local := range r.game.Local {
		e.Players[seat] = lockstep.Player{Name: last.Players[seat].Name}
		if local {
			e.Players[seat] = lockstep.Player{Occupied: true, Bot: r.cfg.Bot, Name: r.cfg.Name}
		}
	}
	if r.bothSeatsLocal() {
		e.Players[1].Name = secondLocalName
		if r.cfg.Bot {
			e.Players[1].Name = secondBotName
		} else if r.cfg.BotPartner {
			e.Players[1].Name, e.Players[1].Bot = botPartnerName, true
		}
	}
	return e
}

func (r *Room) bothSeatsLocal() bool { return r.game.Local[0] && r.game.Local[1] }

func (r *Room) begin(now time.Duration, e lockstep.Epoch) bool {
	if err := r.game.Session.Begin(now, e); err != nil {
		r.fail(now, err)
		return false
	}
	r.keeper, r.newlyBegun, r.closer.theirs = true, true, nil
	r.hangUpCalls()
	return true
}

// resumeUnattended ends a pause that an unattended keeper has inherited, from a
// save or from a partner who has gone, since nobody else would.
func (r *Room) resumeUnattended() {
	if !r.newlyBegun || r.game.Session.Machine().Tick() < r.game.Session.Length() {
		return
	}
	r.newlyBegun = false
	if _, paused := r.game.Session.Machine().Paused(); paused && r.cfg.Unattended {
		r.Command(sim.Resume)
	}
}

// takeBack deals with a caller who holds the other seat's key, and needs nobody's
// leave. The connection that they had before, if any, goes at once.
func (r *Room) takeBack(now time.Duration, c *conn) {
	if r.state != paired || r.other.left || c.request.liveEpoch != r.epoch().ID {
		r.drop(r.find(newcomer), "")
		r.hangUpCalls()
		r.admit(now, c)
		return
	}
	// When both call at once, the call made by the lower seat stays.
	ours := r.other.conn
	if r.seat == 0 && (r.find(awaitingAnswer) != nil || ours != nil && ours.dialed && now-ours.since < crossedCalls) {
		r.drop(c, "")
		return
	}
	c.send(&rejoined{})
	r.attach(now, c)
}

// attach makes c the connection to the partner.
func (r *Room) attach(now time.Duration, c *conn) {
	r.drop(r.other.conn, "")
	c.enter(now, partner)
	c.wire.Trust()
	c.cursor, c.rosterSent = nil, nil
	r.upstream = nil
	r.other = otherSeat{conn: c, name: c.name, key: c.key, addr: c.wire.RemoteAddr()}
	r.hangUpCalls()
}

// seatNewcomer starts an epoch with both players in it, at the end of the log.
// That costs the one who was playing a single round trip, and works as well in a
// pause or the waiting room, where no future tick would ever come.
func (r *Room) seatNewcomer(now time.Duration, c *conn) {
	e := r.newEpoch()
	e.Players[r.seat.Other()] = lockstep.Player{Occupied: true, Bot: c.request.bot, Name: c.name}
	if !r.begin(now, e) {
		return
	}
	c.feed(wholeLog)
	c.send(&seated{})
	r.sit(now, c)
	if !c.staying {
		r.news(c.name + " has joined.")
	}
}

func (r *Room) sit(now time.Duration, c *conn) {
	r.attach(now, c)
	r.state = paired
	r.game.Session.PlayWith(now, r.seat, c.wire.RoundTrip())
}

// askForSeat tells the keeper once we have caught up.
func (r *Room) askForSeat() {
	c := r.upstream
	if c == nil || r.watching || r.state != following || r.call.ready {
		return
	}
	if s := r.game.Session; s.Length() >= r.call.length && s.Machine().Tick() == s.Length() {
		r.call.ready = true
		c.send(&ready{})
	}
}

// Switch moves everybody on to another game, over the connections that they have.
// Only the keeper may.
func (r *Room) Switch(now time.Duration, game *Game) {
	if !r.keeper || r.state != alone && r.state != paired && r.state != waiting || r.find(newcomer) != nil {
		return
	}
	game.Local = r.game.Local
	c, playing := r.other.conn, r.state != waiting
	r.state, r.other.conn, r.closer.theirs = waiting, nil, nil
	r.hangUpCalls()
	r.install(game)
	switch {
	case c != nil && !r.other.left:
		c.enter(now, newcomer)
		c.staying = true
		r.welcome(c, nil)
	case playing:
		r.drop(c, "")
		r.Start(now)
	}
}
