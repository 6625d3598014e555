// Package lobby decides who is in a game: it greets callers, asks the host, seats
// players, feeds spectators, finds a lost partner again, and says goodbye.
//
// Like lockstep, it has no socket or clock. The caller tells a Room the time and
// what happened on the network, and the Room answers through each Wire.
package lobby

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/hex"
	"net/netip"
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Wire is one encrypted connection. No method blocks.
type Wire interface {
	// Send queues a message, to arrive whole and in order.
	Send(message []byte)
	// Queued returns how many bytes of messages have yet to leave.
	Queued() int
	// SendDatagram sends bytes that may be lost.
	SendDatagram([]byte)
	// Close hangs up, and passes the reason to the other end.
	Close(reason string)
	// Trust lifts the small limit on the size of a stranger's messages.
	Trust()
	// Binding is a secret that only the two ends of this connection have.
	Binding() []byte
	RemoteAddr() netip.AddrPort
	RoundTrip() time.Duration
}

// Keyring keeps the keys that hold seats, so that they outlast a crash.
type Keyring interface {
	// Find returns a key for that game that no running process is using, or nil.
	Find(gameID string) ed25519.PrivateKey
	// Keep stores the key that this process is using.
	Keep(gameID string, key ed25519.PrivateKey)
}

// Config is who we are and how we behave.
type Config struct {
	Name string
	// Bot says that the computer plays for us. BotPartner says that it plays the
	// second of two local seats.
	Bot, BotPartner bool
	// Version is the program's, to be named when versions differ.
	Version string
	// Open seats the first who asks. Private makes spectators ask too. A guest
	// takes both from the host.
	Open, Private bool
	// Unattended means that nobody is at the keyboard: requests that need an
	// answer are refused, a lost partner is given up on, and an outcome ends play.
	Unattended bool
	// StopAt, unless zero, ends play at that tick.
	StopAt sim.Tick
	// Rules looks a game up by name.
	Rules func(name string) (sim.Rules, bool)
	Keys  Keyring
	// Dial starts a call, which ends in Room.Dialed or Room.DialFailed.
	Dial func([]netip.AddrPort)
}

// state is what we are doing with the game.
type state uint8

const (
	// calling has not been let into any game yet.
	calling state = iota
	// waiting has a game, and has not started it.
	waiting
	// following takes the log from upstream: a spectator, or a player about to sit.
	following
	alone
	paired
	closing
	ended
)

// secret is a random value that is hard to guess.
type secret [16]byte

// Room is one machine's part in a game, from the first hello to the last goodbye.
type Room struct {
	cfg   Config
	state state
	game  *Game
	// id names this gathering of people, on the LAN and in the Keyring. pass lets
	// a spectator who was admitted once come back, to either player.
	id, pass secret
	key      ed25519.PrivateKey
	// seat is ours, or the lower of two that are. watching has none.
	seat     sim.Seat
	watching bool
	// listening is false while a game is not on the LAN. keeper is true for the
	// player who began the latest epoch, and so speaks for the game.
	listening, keeper bool
	// newlyBegun is true from our beginning an epoch until we have caught up with it.
	newlyBegun bool

	conns []*conn
	// upstream is the conn that we are following.
	upstream *conn
	other    otherSeat
	call     call
	audience audience
	closer   closer
	lines    []Line
	// nextChores is when the work that isn't urgent is next looked at.
	nextChores time.Duration
	datagram   []byte
}

// otherSeat is the player at the other machine, or the last one who was there.
type otherSeat struct {
	// conn is nil while there is no connection to them.
	conn *conn
	name string
	key  ed25519.PublicKey
	addr netip.AddrPort
	// left is true once they have said goodbye or been turned out.
	left bool
}

func newSecret() (s secret) {
	_, _ = rand.Read(s[:]) // It never fails.
	return s
}

func (s secret) String() string { return hex.EncodeToString(s[:]) }

func newRoom(cfg Config) *Room {
	if cfg.Name = sim.CleanText(cfg.Name, lockstep.MaxNameBytes); cfg.Name == "" {
		cfg.Name = nameless
	}
	return &Room{cfg: cfg}
}

// Hold makes a room for a game of our own, new or resumed. It waits until Start
// is called or, after Listen, until a guest takes the free seat.
func Hold(cfg Config, game *Game) *Room {
	r := newRoom(cfg)
	r.state, r.keeper, r.id, r.pass = waiting, true, newSecret(), newSecret()
	if !game.Local[0] {
		r.seat = 1
	}
	r.install(game)
	return r
}

// Listen makes the room answer callers.
func (r *Room) Listen() {
	if r.key == nil {
		r.key = newKey()
		r.cfg.Keys.Keep(r.id.String(), r.key)
	}
	r.listening = true
}

func (r *Room) install(game *Game) {
	r.game = game
	if r.cfg.StopAt > 0 {
		game.Session.StopAt(r.cfg.StopAt)
	}
	for _, c := range r.conns {
		if c.stage == watcher {
			r.welcome(c, nil)
		}
	}
}

// Name returns our name, as others see it.
func (r *Room) Name() string { return r.cfg.Name }

// Game returns the game, or nil until we are let into one. It is a new pointer
// whenever it is a different game.
func (r *Room) Game() *Game { return r.game }

// Step runs the next tick if one is due, and sends the partner what it needs.
// Call it until nothing runs, then Tend, then sleep until Wake.
func (r *Room) Step(now time.Duration, src lockstep.Source) (events []sim.Event, ran bool) {
	if r.game == nil || r.state == ended {
		return nil, false
	}
	s := r.game.Session
	events, ran = s.Step(now, src)
	if r.datagram = s.Datagram(now, r.datagram[:0]); len(r.datagram) > 0 && r.other.conn != nil {
		r.other.conn.wire.SendDatagram(r.datagram)
	}
	r.checkEnd(now)
	return events, ran
}

// choresEvery is the pace of the spectator feed, and of every time-out.
const choresEvery = 100 * time.Millisecond

// Tend does what is due apart from ticks.
func (r *Room) Tend(now time.Duration) {
	if now >= r.nextChores && r.state != ended {
		r.nextChores = now + choresEvery
		r.chores(now)
	}
	r.askForSeat()
	r.resumeUnattended()
}

func (r *Room) chores(now time.Duration) {
	r.expire(now)
	if r.state == closing {
		r.checkClosed(now)
		return
	}
	r.feed(now)
	r.redial(now)
	if r.cfg.Unattended && r.state == paired && r.game.Session.Link(now).Silence >= unattendedPatience {
		r.Start(now)
	}
}

// Wake returns when Step or Tend next has something to do.
func (r *Room) Wake() time.Duration {
	wake := lockstep.Never
	if r.state == ended {
		return wake
	}
	if r.game != nil {
		wake = r.game.Session.Wake()
	}
	if len(r.conns) > 0 || r.state != alone && r.state != waiting {
		wake = min(wake, r.nextChores)
	}
	return wake
}

// Command queues sim.Pause or sim.Resume.
func (r *Room) Command(in sim.Input) {
	if r.game != nil {
		r.game.Session.Command(in)
	}
}

// find returns a conn at one of those stages, or nil.
func (r *Room) find(stages ...stage) *conn {
	for _, c := range r.conns {
		if slices.Contains(stages, c.stage) {
			return c
		}
	}
	return nil
}

func (r *Room) count(s stage) (n int) {
	for _, c := range r.conns {
		if c.stage == s {
			n++
		}
	}
	return n
}
