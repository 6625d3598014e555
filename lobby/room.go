// Package lobby decides who is in a game: it greets callers, asks the host, seats
// players, feeds spectators, finds a lost partner again, and says goodbye.
//
// Like lockstep, it has no socket or clock. The caller tells a Room the time and
// what happened on the network, and the Room answers through each Wire.
//
// A Room is the front of three state machines, each changed only by its become
// method: a peer is one connection's life, the table is who plays and who hosts,
// and the audience is who watches. docs/lobby.md draws them.
package lobby

import (
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// tendEvery is the pace of the spectator feed, and of every time-out.
const tendEvery = 100 * time.Millisecond

// tendSlack is how long that may wait for a tick, to save waking for it alone.
const tendSlack = time.Second / sim.TicksPerSecond

// Room is one machine's part in a game, from the first hello to the last goodbye.
type Room struct {
	table    table
	nextTend time.Duration
	datagram []byte
}

func newRoom(now time.Duration, cfg Config) *Room {
	if cfg.Name = sim.CleanText(cfg.Name, lockstep.MaxNameBytes); cfg.Name == "" {
		cfg.Name = nameless
	}
	l := &local{cfg: cfg, clock: clock{real: now, due: lockstep.Never}}
	return &Room{table: table{local: l, audience: audience{local: l}}}
}

// Hold makes a room for a game of our own, new or resumed. It waits until Start
// is called or, after Listen, until a guest takes the free seat.
func Hold(cfg Config, game *Game) *Room {
	r := newRoom(0, cfg)
	r.table.hold(game)
	return r
}

// Call makes a room that asks to play in, or to watch, the game at those
// addresses, of which there is at least one.
func Call(now time.Duration, cfg Config, addrs []netip.AddrPort, watch bool) *Room {
	r := newRoom(now, cfg)
	t := &r.table
	t.dialer.found = addrs
	if !watch {
		t.player = cfg.player()
	}
	t.become(calling)
	return r
}

// at tells the table the time.
func (r *Room) at(now time.Duration) *table {
	r.table.advance(now)
	return &r.table
}

// Listen makes the room answer callers.
func (r *Room) Listen() { r.table.listen() }

// Return is Listen for a resumed game, with the Ticket that it was last played
// under. If the partner is still there, the two find each other and play on.
func (r *Room) Return(ticket Ticket) { r.table.comeBack(ticket) }

// Name returns our name, as others see it.
func (r *Room) Name() string { return r.table.cfg.Name }

// Game returns the game, or nil until we are let into one. It is a new pointer
// whenever it is a different game, or our part in it is.
func (r *Room) Game() *Game { return r.table.game }

// Ended reports whether the room has finished, and hung up on everybody.
func (r *Room) Ended() bool { return r.table.state == ended }

// Err is why the room ended, or nil if all went well.
func (r *Room) Err() error { return r.table.farewell.err }

// Status describes the room.
func (r *Room) Status(now time.Duration) Status { return r.at(now).status() }

// Events returns what has happened since the last call.
func (r *Room) Events() (events []Event) {
	events, r.table.events = r.table.events, nil
	return events
}

// Step runs the next tick if one is due, and sends the partner what it needs.
// Call it until nothing runs, then Tend, then sleep until Wake.
func (r *Room) Step(now time.Duration, src lockstep.Source) (events []sim.Event, ran bool) {
	t := r.at(now)
	if t.game == nil || t.state == ended {
		return nil, false
	}
	events, ran = t.game.Session.Step(now, src)
	if r.datagram = t.game.Session.Datagram(now, r.datagram[:0]); len(r.datagram) > 0 {
		if p := t.peers.find(partner); p != nil {
			p.wire.SendDatagram(r.datagram)
		}
	}
	if ran && t.game.Session.Idle()%lockstep.IdleLimit == 0 {
		t.checkIdle()
	}
	t.checkEnd()
	return events, ran
}

// Tend does what is due apart from ticks.
func (r *Room) Tend(now time.Duration) {
	t := r.at(now)
	if now >= r.nextTend && t.state != ended {
		r.nextTend = now + tendEvery
		t.tend()
	}
	t.askForSeat()
}

// Wake returns when Step or Tend next has something to do.
func (r *Room) Wake() time.Duration {
	t := &r.table
	t.due = lockstep.Never
	if t.game != nil && t.state != ended {
		t.due = t.game.Session.Wake()
	}
	if (len(t.peers) > 0 || !t.in(waiting, alone, ended)) && t.due > r.nextTend+tendSlack {
		t.due = r.nextTend
	}
	return t.due
}

// What the user asks for.

// Command queues sim.Pause or sim.Resume.
func (r *Room) Command(in sim.Input) {
	if g := r.table.game; g != nil {
		g.Session.Command(in)
	}
}

// Start plays without waiting any longer: it starts a game from the waiting room,
// or goes on without a partner who has gone quiet or left.
func (r *Room) Start(now time.Duration) { r.at(now).start() }

// Watch makes a spectator of a player whose seat has been Taken.
func (r *Room) Watch(now time.Duration) {
	if t := r.at(now); t.state == displaced {
		t.standUp()
	}
}

// Queue puts a spectator in the queue for a seat, or takes them out.
func (r *Room) Queue(yes bool) { r.table.turns.wish = yes && r.table.player == sim.Nobody }

// HandOver gives our seat to one of Status.Hopefuls, and makes a spectator of us.
func (r *Room) HandOver(now time.Duration, name string) {
	t := r.at(now)
	all := slices.AppendSeq(t.queue(), t.hopefuls)
	if i := slices.IndexFunc(all, func(h hopeful) bool { return h.name == name }); i >= 0 {
		t.handOver(all[i])
	}
}

// Rotate has the player who has sat longer make way for the queue at each new level.
// Only the host may.
func (r *Room) Rotate(yes bool) {
	if t := &r.table; t.hosting {
		t.turns.rotate, t.turns.level = yes, 0
	}
}

// Remove turns out a spectator. Only the host may.
func (r *Room) Remove(name string) {
	if t := &r.table; t.hosting {
		t.remove(name, r.Name())
		if p := t.peers.find(partner); p != nil {
			p.send(&remove{name})
		}
	}
}

// Point shows everybody a square of the board, for a spectator. It never touches
// the game.
func (r *Room) Point(at sim.Point) {
	if r.table.state == watching {
		r.table.relay(nil, &point{r.Name(), uint16(at.X), uint16(at.Y)})
	}
}

// Answer lets in, or turns away, one of Status.Requests.
func (r *Room) Answer(now time.Duration, requestID int, yes bool) { r.at(now).answer(requestID, yes) }

// Switch moves everybody on to another game, over the connections that they have.
// Only the host may.
func (r *Room) Switch(now time.Duration, game *Game) { r.at(now).switchTo(game) }

// Say sends a line of chat to everybody. It never touches the game.
func (r *Room) Say(text string) {
	r.table.relay(nil, &chat{r.Name(), sim.CleanText(text, maxChatBytes)})
}

// Quit leaves the game.
func (r *Room) Quit(now time.Duration) { r.at(now).finish(quit) }

// Abandon ends the room with no goodbye, as a crash would, so that our seat is kept.
func (r *Room) Abandon(now time.Duration) { r.at(now).become(ended) }

// What the network reports.

// Accepted reports a caller.
func (r *Room) Accepted(now time.Duration, w Wire) { r.at(now).accepted(w) }

// Dialed reports that a call got through.
func (r *Room) Dialed(now time.Duration, w Wire) { r.at(now).dialed(w) }

// DialFailed reports that a call didn't get through.
func (r *Room) DialFailed() { r.table.dialer.dialing = false }

// Found reports where else on the LAN the game is listed, while Status.Seeking.
func (r *Room) Found(addrs []netip.AddrPort) { r.table.dialer.learn(addrs) }

// Closed reports the end of a connection, with the other side's reason if any.
func (r *Room) Closed(now time.Duration, w Wire, reason string) {
	p := r.table.peers.on(w)
	if p == nil {
		return
	}
	var why *Refusal
	if sentence, ok := strings.CutPrefix(reason, otherProtocol); ok && p.stage == awaitingAbout {
		why = &Refusal{Reason: Versions, Detail: sim.CleanText(sentence, maxDetailBytes)}
	}
	r.at(now).closed(p, why)
}

// Message reports a message.
func (r *Room) Message(now time.Duration, w Wire, data []byte) {
	if p := r.table.peers.on(w); p != nil {
		r.at(now).receive(p, data)
	}
}

// Datagram reports a datagram. Only the partner's count.
func (r *Room) Datagram(now time.Duration, w Wire, data []byte) {
	if p := r.table.peers.find(partner); p != nil && p.wire == w {
		if err := r.at(now).game.Session.Receive(now, data); err != nil {
			r.table.expel(p, err)
		}
	}
}
