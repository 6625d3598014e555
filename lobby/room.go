// Package lobby decides who is in a game. One machine, the host, keeps the roster:
// it lets people in, gives out the seats and feeds the spectators. Every other member
// has one connection to it and a copy of the roster, and one of them takes over when
// the host goes. docs/code/lobby.md draws this.
//
// Like lockstep, it has no socket or clock. The caller tells a Room the time and
// what happened on the network, and the Room answers through each Wire.
package lobby

import (
	"cmp"
	"crypto/ed25519"
	"net/netip"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// tendEvery is the pace of the spectator feed, and of every time-out.
const tendEvery = 100 * time.Millisecond

// tendSlack is how long that may wait for a tick, to save waking for it alone.
const tendSlack = time.Second / sim.TicksPerSecond

// Room is one machine's part in an evening, from the first hello to the last goodbye.
type Room struct {
	cfg Config
	clock
	// id names this gathering of people, on the LAN and in the Keyring. key is ours
	// in it, and self what the roster calls us.
	id   secret
	key  ed25519.PrivateKey
	self party.ID
	// listening means that the room is on the LAN.
	listening bool

	// part is a *host or a *guest, and changes only by takeOver and yield.
	part   part
	roster *roster
	game   *Game
	peers  peers
	dialer dialer

	play play
	// lastInputs is what our last link to a host left unsaid. It outlasts a spell as
	// host in which play never started.
	lastInputs []byte
	news       news
	parcels    []Parcel
	farewell   farewell
	// requests counts those put to the user, and outdated rations the news of other versions.
	requests int
	outdated ration
	nextTend time.Duration
	datagram []byte
}

// part is what a host and a guest do differently.
type part interface {
	// meet is told of a peer who has proved their key, whenever they say more of themselves.
	meet(*peer)
	receive(*peer, message) error
	receiveDatagram(*peer, []byte) error
	// lose is told of a connection that has ended, and at what stage. why is the other
	// end's refusal or, with ours set, our own.
	lose(p *peer, was stage, why *Refusal, ours bool)
	// ask takes something that our own user wants, as a member would say it to the host.
	ask(message)
	sendDatagrams()
	tend()
	describe(*Status)
	// leave says goodbye, and left reports whether nobody is still to be waited for.
	leave(goodbye)
	left() bool
}

func newRoom(now time.Duration, cfg Config) *Room {
	cfg.Name = cmp.Or(sim.CleanText(cfg.Name, lockstep.MaxNameBytes), nameless)
	return &Room{cfg: cfg, clock: clock{real: now, due: lockstep.Never}, roster: &roster{}}
}

// Hold makes a room for a game of our own, new or resumed, with those seats taken. It
// starts once Config.WaitFor are, or at GoOn. With a ticket, it takes up the room
// that a resumed game was played in.
func Hold(cfg Config, game *Game, seating sim.Seating, ticket *Ticket) *Room {
	r := newRoom(0, cfg)
	h := &host{Room: r, settled: !r.restore(ticket)}
	if r.part = h; h.settled {
		r.random(r.id[:])
		r.identify(r.newKey())
	}
	r.install(game)
	h.expectPlayers()
	h.found(seating)
	return r
}

// Call makes a room that asks to watch, play or queue in the game at those addresses,
// of which there is at least one.
func Call(now time.Duration, cfg Config, addrs []netip.AddrPort, wish party.Wish) *Room {
	r := newRoom(now, cfg)
	r.listening, r.dialer.found = true, addrs
	r.part = &guest{Room: r, wish: wish, called: addrs[0]}
	return r
}

func (r *Room) identify(key ed25519.PrivateKey) {
	r.key, r.self = key, publicKey(key[ed25519.SeedSize:]).id()
}

// install puts a game on the table.
func (r *Room) install(game *Game) {
	r.game, r.play = game, play{}
	if game.Session.Identify(uint64(r.self)); r.cfg.StopAt > 0 {
		game.Session.StopAt(r.cfg.StopAt)
	}
}

// Listen puts the room on the LAN.
func (r *Room) Listen() {
	r.listening = true
	r.cfg.Keys.Keep(r.id.String(), r.key)
}

// Name returns our name, as others see it.
func (r *Room) Name() string {
	if me := r.me(); me != nil {
		return me.Name
	}
	return r.cfg.Name
}

// me is nil until we are in a roster.
func (r *Room) me() *member { return r.roster.find(r.self) }

func (r *Room) sits() bool { return r.roster.seatsOf(r.self) != 0 }

// Game returns the game, or nil until we are let into one. It is a new pointer
// whenever it is a different game, or one that has gone another way.
func (r *Room) Game() *Game { return r.game }

// Roster returns the same as Status does.
func (r *Room) Roster() *party.Roster { return r.news.shown }

// Step runs the next tick if one is due, and sends the other players what they need.
// Call it until nothing runs, then Tend, then sleep until Wake.
func (r *Room) Step(now time.Duration, src lockstep.Source) (events []sim.Event, ran bool) {
	if r.advance(now); r.game == nil || r.Ended() {
		return nil, false
	}
	events, ran = r.game.Session.Step(now, src)
	if r.part.sendDatagrams(); ran {
		r.checkIdle()
	}
	r.checkEnd()
	return events, ran
}

// Tend does what is due apart from ticks.
func (r *Room) Tend(now time.Duration) {
	if r.advance(now); r.Ended() {
		return
	}
	if now >= r.nextTend {
		r.nextTend = now + tendEvery
		r.dropOverdue()
		if r.closing() {
			r.checkClosed()
			return
		}
		r.part.tend()
		r.tendPlay()
		r.sendPieces()
	}
	if g, ok := r.part.(*guest); ok {
		g.sayReady()
	}
}

// Wake returns when Step or Tend next has something to do.
func (r *Room) Wake() time.Duration {
	r.due = lockstep.Never
	if r.Ended() {
		return r.due
	}
	if r.game != nil {
		r.due = r.game.Session.Wake()
	}
	_, hosting := r.part.(*host)
	if alone := hosting && len(r.peers) == 0 && len(r.roster.members) == 1; !alone && r.due > r.nextTend+tendSlack {
		r.due = r.nextTend
	}
	return r.due
}
