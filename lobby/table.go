package lobby

import (
	"crypto/ed25519"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// state is our part in the game.
type state uint8

const (
	// calling has not been let into any game yet.
	calling state = iota
	// waiting has a game, and has not started it. returning waits likewise, with a
	// resumed game whose partner may still be there, and so calls them too.
	waiting
	returning
	// joining takes the log from the other player, in order to sit beside them.
	joining
	watching
	alone
	paired
	// deserted has a partner who said goodbye or was turned out, and displaced one
	// who went on and gave our seat away. The game stands still in both.
	deserted
	displaced
	// changing has a partner who has handed their seat over, to one who has yet to sit.
	changing
	closing
	ended
)

const (
	// quietAfter is the silence that the screen should speak of. In a pause, and
	// for a spectator, it has to span a lost heartbeat or two.
	quietAfter       = 500 * time.Millisecond
	quietAfterPaused = 850 * time.Millisecond
	// unattendedPatience is how long an unattended player waits for a partner.
	unattendedPatience = 10 * time.Second
)

// table is the game, and who sits at it.
type table struct {
	*local
	state state
	// since is when the state began or, if later, the partner was last present.
	since time.Duration
	// hosting is true for the player who began the latest epoch, and so speaks
	// for the game.
	hosting bool

	game *Game
	// id names this gathering of people, on the LAN and in the Keyring. pass lets
	// a spectator who was admitted once come back, to either player.
	id, pass secret
	// key holds our seat, or would hold one. It is nil while the game is not on the LAN.
	key ed25519.PrivateKey
	// seat is ours, or the lower of two that are, and player is who steers it:
	// for a spectator, Nobody.
	seat   sim.Seat
	player sim.Occupant
	// partner is who is in the other seat, or was last. Their key takes it back.
	partner contact

	audience audience
	dialer   dialer
	farewell farewell
	pace     pace
	turns    turns
	// barred has the names and addresses of spectators who were removed.
	barred []string
	// requests counts those that have been put to the player.
	requests int
}

// become is the only way to change state. It ends whatever belonged to the last.
func (t *table) become(s state) {
	t.state, t.since, t.turns.level = s, t.now, 0
	t.peers.dropAll(callStages...)
	t.dialer.reset(t.now, s)
	if s != closing {
		t.farewell.theirs = nil
	}
	switch s {
	case waiting, returning, changing:
		t.hosting = true
	case alone:
		t.hosting = true
		// If the partner is alive after all, they will call again and be seated afresh.
		t.peers.dropAll(partner)
		t.game.Session.PlayAlone(t.real)
	case paired:
		t.pace = newPace(&t.clock, t.game.Session.Length())
		t.game.Session.PlayWith(t.real, t.seat, t.peers.find(partner).wire.RoundTrip())
	case joining:
		t.hosting = false
		t.audience.become(serving, contact{})
		t.game.Session.Follow(false)
	case watching:
		t.game.Session.Follow(true)
		fallthrough
	case displaced:
		// The game is elsewhere now, and our spectators know where.
		t.hosting = false
		t.peers.dropAll(asking, watcher, standing, partner)
	case ended:
		for _, p := range t.peers {
			t.peers.drop(p, nil)
		}
	case calling, deserted, closing:
	}
}

func (t *table) in(states ...state) bool { return slices.Contains(states, t.state) }

// attach makes p the one connection to the other player, at that stage.
func (t *table) attach(p *peer, s stage) {
	for _, q := range t.peers {
		if q != p && (q.at(linkStages...) || q.at(callStages...)) {
			t.peers.drop(q, nil)
		}
	}
	if s == newcomer {
		p.becomeFed(t.now, s) // It may have been watching.
	} else {
		p.become(t.now, s)
	}
}

func (t *table) link() *peer { return t.peers.find(linkStages...) }

func (t *table) hold(game *Game) {
	if !game.Seating[0].Local() {
		t.seat = 1
	}
	t.id, t.pass, t.player = newSecret(), newSecret(), game.Seating[t.seat]
	t.install(game)
	t.become(waiting)
}

func (t *table) listen() {
	if t.key == nil {
		t.key = newKey()
		t.cfg.Keys.Keep(t.id.String(), t.key)
	}
}

// canHost is true while our log is the one to be followed.
func (t *table) canHost() bool {
	return t.key != nil && t.in(waiting, returning, alone, paired, deserted, changing)
}

// install puts a game on the table, and brings the spectators along.
func (t *table) install(game *Game) {
	t.game = game
	if t.cfg.StopAt > 0 {
		game.Session.StopAt(t.cfg.StopAt)
	}
	for _, p := range t.peers {
		if p.watching() {
			t.welcome(p, nil)
		}
	}
}

// present reports whether the partner's inputs are arriving, or are held up only
// by the next game's.
func (t *table) present() bool {
	p := t.peers.find(partner)
	if t.state != paired || p == nil {
		return false
	}
	limit := quietAfter
	if _, paused := t.game.Session.Machine().Paused(); paused {
		limit = quietAfterPaused
	}
	return t.game.Session.Link(t.real).Silence < limit || p.transferring(t.now)
}

// tend does what is due every tendEvery.
func (t *table) tend() {
	for _, p := range t.peers {
		switch overdue := p.overdue(t.now); {
		case overdue && p.inGame():
			t.refuse(p, TooSlow)
		case overdue:
			t.peers.drop(p, nil)
		}
	}
	t.audience.feed(t.roster())
	if t.state == closing {
		t.checkClosed()
		return
	}
	t.redial()
	t.tendTurns()
	if t.present() {
		t.since = t.now
	}
	if t.state == paired {
		t.measurePace()
	}
	if t.cfg.Unattended && t.in(paired, deserted, displaced) && t.now-t.since >= unattendedPatience && t.peers.find(awaitingAnswer) == nil {
		t.start()
	}
}

func (t *table) measurePace() {
	s := t.game.Session
	if _, paused := s.Machine().Paused(); paused || t.now-t.since > paceWindow {
		t.pace = newPace(&t.clock, s.Length())
	}
	t.pace.measure(&t.clock, s.Length())
	if p := t.peers.find(partner); p != nil && p.paceTold != t.pace.slow() {
		p.paceTold = t.pace.slow()
		p.send(&slow{p.paceTold})
	}
}

// checkIdle keeps a game that has been left alone for lockstep.IdleLimit from running up to the limit on
// its length. One that is to stop at a given tick has been asked to run on.
func (t *table) checkIdle() {
	s := t.game.Session
	if s.Idle() == 0 || t.cfg.StopAt > 0 || !t.in(alone, paired) || s.Machine().Tick() < s.Length() {
		return
	}
	if t.cfg.Unattended && t.key == nil {
		t.fail(ErrIdle) // Nobody could ever end a pause.
		return
	}
	s.Command(sim.Pause)
	t.report(Event{Kind: PausedIdle})
}
