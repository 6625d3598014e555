package lobby

import (
	"bytes"
	"errors"
	"fmt"
	"net/netip"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// Calling out: to join or watch, and to find a partner or a game again.

const (
	// callPatience is how long we go on calling a game that doesn't answer. A
	// seated player calls their partner for as long as they care to wait.
	callPatience = 8 * time.Second
	// watchPatience is longer, for a spectator whose players are sorting
	// themselves out.
	watchPatience = 30 * time.Second
	// redialAfter is the silence after which a connection is doubted. It is kept
	// meanwhile, since it usually comes back first.
	redialAfter = 2 * time.Second
	redialEvery = 500 * time.Millisecond
)

// call is the state of our own calling out.
type call struct {
	addrs []netip.AddrPort
	// dialing is true until the dial in progress ends.
	dialing        bool
	next, giveUpAt time.Duration
	// turn counts the dials since we were last in touch. It alternates a spectator
	// between the two players.
	turn int
	// asked is true while a person at the other end makes up their mind.
	asked bool
	// length is what the log must reach before we are ready, and ready says that
	// we have said so.
	length sim.Tick
	ready  bool
	// heardAt is when upstream last sent anything.
	heardAt time.Duration
}

// Call makes a room that asks to play in, or to watch, the game at those
// addresses, of which there is at least one.
func Call(now time.Duration, cfg Config, addrs []netip.AddrPort, watch bool) *Room {
	r := newRoom(cfg)
	r.watching, r.listening = watch, !watch
	r.call = call{addrs: addrs, giveUpAt: now + callPatience}
	r.other.addr = addrs[0]
	return r
}

// lost reports whether we need a connection that we don't have, or can't rely on.
func (r *Room) lost(now time.Duration) bool {
	switch r.state {
	case calling:
		return true
	case following:
		return r.closer.theirs == nil && (r.upstream == nil || now-r.call.heardAt > redialAfter)
	case paired:
		return !r.other.left && r.find(newcomer) == nil &&
			(r.other.conn == nil || min(r.game.Session.Link(now).Silence, now-r.other.conn.since) > redialAfter)
	default:
		return false
	}
}

func (r *Room) redial(now time.Duration) {
	k := &r.call
	if c := r.find(awaitingAnswer); c != nil && !k.asked && now-c.since > greetingTime {
		r.drop(c, "")
	}
	switch {
	case !r.lost(now):
		k.giveUpAt, k.turn = now+watchPatience, 0
	case k.dialing || now < k.next || r.find(awaitingAbout, awaitingAnswer) != nil:
	case r.state == calling && now > k.giveUpAt:
		r.fail(now, fmt.Errorf("no game answers at %s; check the address and that the host is running, or try `schloorp doctor`",
			r.other.addr))
	case r.state == following && now > k.giveUpAt && k.turn > sim.Seats:
		r.fail(now, fmt.Errorf("lost touch with %s's game; try again when it is back", r.other.name))
	default:
		k.dialing, k.next = true, now+redialEvery
		k.turn++
		r.cfg.Dial(r.callTargets())
	}
}

func (r *Room) callTargets() []netip.AddrPort {
	switch fallback := r.audience.heard.fallback; {
	case r.state == calling:
		return r.call.addrs
	case r.watching && fallback.IsValid() && (r.call.turn%2 == 1 || r.other.left):
		// A link-local address is on the interface that reached the first player.
		if fallback.Addr().IsLinkLocalUnicast() {
			fallback = netip.AddrPortFrom(fallback.Addr().WithZone(r.other.addr.Addr().Zone()), fallback.Port())
		}
		// One on the first player's own machine is, from here, at that machine.
		if fallback.Addr().IsLoopback() {
			fallback = netip.AddrPortFrom(r.other.addr.Addr(), fallback.Port())
		}
		return []netip.AddrPort{fallback}
	default:
		return []netip.AddrPort{r.other.addr}
	}
}

func (r *Room) hangUpCalls() {
	for _, c := range r.conns {
		if c.stage == awaitingAbout || c.stage == awaitingAnswer {
			r.drop(c, "")
		}
	}
}

// DialFailed reports that a call didn't get through.
func (r *Room) DialFailed() { r.call.dialing = false }

// Dialed reports that a call got through.
func (r *Room) Dialed(now time.Duration, w Wire) {
	r.call.dialing = false
	if !r.lost(now) {
		w.Close("")
		return
	}
	c := &conn{wire: w, dialed: true}
	c.enter(now, awaitingAbout)
	r.conns = append(r.conns, c)
	c.send(&hello{Protocol, r.cfg.Version})
}

// refused deals with a final no.
func (r *Room) refused(now time.Duration, why string) {
	switch {
	case r.state == paired:
		r.other.left = true
		r.news("Can't go on with " + r.other.name + ": " + why + ".")
	case r.watching && r.game != nil && why == gameOver:
		r.finish(now, quit)
	case r.state == calling || r.state == following:
		r.fail(now, errors.New(why))
	}
}

func (r *Room) fromKeeper(now time.Duration, c *conn, m message) error {
	if c.stage == source {
		r.call.heardAt = now
	}
	switch m := m.(type) {
	case *about:
		if c.stage == awaitingAbout {
			return r.onAbout(now, c, m)
		}
	case *wait:
		if c.stage == awaitingAnswer {
			r.call.asked = true
			return nil
		}
	case *rejoined:
		if c.stage == awaitingAnswer && r.state == paired {
			r.attach(now, c)
			return nil
		}
	case *welcome:
		if c.stage == awaitingAnswer || c.stage == source || c.stage == partner && !r.keeper {
			return r.onWelcome(now, c, m)
		}
	case *feed:
		if c.stage == source {
			return r.game.Session.Apply(m.records)
		}
	case *seated:
		if c.stage == source && r.call.ready {
			return r.onSeated(now, c)
		}
	}
	return errProtocol
}

func (r *Room) onAbout(now time.Duration, c *conn, m *about) error {
	if c.name, c.key = m.name, m.proof.verify(calledLabel, c.wire); c.key == nil {
		return errProtocol
	}
	if !r.lost(now) || r.state != calling && (m.id != r.id || !r.watching && !r.holdsOtherSeat(c)) {
		r.drop(c, "") // There is no need any more, or somebody else is there now.
		return nil
	}
	if rules, ok := r.cfg.Rules(m.game); !ok || m.rules > rules.Version {
		r.fail(now, errors.New(differentVersions(m.name,
			fmt.Sprintf("%s (%s rules %d)", m.version, m.game, m.rules), fmt.Sprintf("%s (rules %d)", r.cfg.Version, rules.Version))))
		return nil
	}
	ask := request{name: r.cfg.Name, watch: r.watching, bot: r.cfg.Bot, pass: r.pass}
	if r.state == calling {
		r.id, r.other.name, r.other.addr = m.id, c.name, c.wire.RemoteAddr()
	} else {
		ask.outline = r.game.Session.Outline()
	}
	if r.state == paired {
		ask.liveEpoch = r.epoch().ID
	}
	if !r.watching {
		if r.key == nil {
			r.key = r.cfg.Keys.Find(r.id.String())
		}
		if r.key == nil {
			r.key = newKey()
		}
		ask.proof = prove(r.key, callerLabel, c.wire)
	}
	c.enter(now, awaitingAnswer)
	c.send(&ask)
	return nil
}

func (r *Room) onWelcome(now time.Duration, c *conn, m *welcome) error {
	seat := sim.Seat(0)
	if m.secondSeat {
		seat = 1
	}
	game := r.game
	if game == nil || !bytes.Equal(game.Packed, m.setup) {
		var err error
		if game, err = Unpack(m.setup, r.cfg.Rules); err != nil {
			return err
		}
		game.Local[seat] = !r.watching
	} else if !r.watching && seat != r.seat {
		return errProtocol
	}
	if r.state == calling && !r.watching {
		r.cfg.Keys.Keep(r.id.String(), r.key)
	}
	if r.watching && r.state == following && c != r.upstream {
		r.news("Back in touch with the game, through " + c.name + ".")
	}
	for _, old := range []*conn{r.upstream, r.other.conn} {
		if old != c {
			r.drop(old, "")
		}
	}
	c.enter(now, source)
	r.state, r.upstream, r.seat, r.keeper, r.closer.theirs = following, c, seat, false, nil
	r.other = otherSeat{name: c.name, key: c.key, addr: c.wire.RemoteAddr()}
	r.cfg.Open, r.cfg.Private, r.pass = m.open, m.private, m.pass
	r.call = call{length: m.length, heardAt: now, dialing: r.call.dialing, giveUpAt: now + watchPatience}
	game.Session.Follow(r.watching)
	if game != r.game {
		r.install(game)
	}
	return nil
}

func (r *Room) onSeated(now time.Duration, c *conn) error {
	players := r.epoch().Players
	if !players[0].Occupied || !players[1].Occupied {
		return errProtocol
	}
	r.cfg.Name = players[r.seat].Name // The keeper may have numbered it.
	r.sit(now, c)
	return nil
}
