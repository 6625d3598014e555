package lobby

import (
	"encoding/binary"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Seat changes. Each is written by the player who stays, as a new epoch.

const nameless = "Somebody"

// secondNames are for the second of two seats at one machine.
var secondNames = map[sim.Seating]string{
	{sim.Person, sim.Person}:     "Player 2",
	{sim.Computer, sim.Person}:   "Player 2",
	{sim.Person, sim.Computer}:   "Computer",
	{sim.Computer, sim.Computer}: "Computer 2",
}

func (t *table) start() {
	if !t.in(waiting, returning, paired, deserted, displaced, changing) || t.present() {
		return
	}
	if !t.in(waiting, returning) {
		t.report(Event{Kind: WentOnWithout, Name: t.partner.name})
	}
	if t.begin(t.newEpoch()) {
		t.become(alone)
	}
}

// epoch returns the newest.
func (t *table) epoch() lockstep.Epoch { return t.game.Session.Epoch(t.game.Session.Length()) }

// newEpoch has our own seats taken. Its ID differs from the last in the low bits
// too, since those are all that datagrams carry.
func (t *table) newEpoch() lockstep.Epoch {
	last := t.epoch()
	e := lockstep.Epoch{ID: last.ID}
	for uint16(e.ID) == uint16(last.ID) {
		id := newSecret()
		e.ID = binary.BigEndian.Uint64(id[:])
	}
	for seat, o := range t.game.Seating {
		e.Players[seat] = lockstep.Player{Name: last.Players[seat].Name}
		if o.Local() {
			e.Players[seat] = lockstep.Player{Occupied: true, Bot: o == sim.Computer, Name: t.cfg.Name}
		}
	}
	if name, both := secondNames[t.game.Seating]; both {
		e.Players[1].Name = name
	}
	return e
}

func (t *table) begin(e lockstep.Epoch) bool {
	s := t.game.Session
	if err := s.Begin(t.real, e); err != nil {
		t.fail(err)
		return false
	}
	// Nobody else would end a pause that a save, or a partner, has left behind.
	if t.hosting = true; t.cfg.Unattended && s.EndsPaused() {
		s.Command(sim.Resume)
	}
	return true
}

func (t *table) seatFree() bool {
	return t.canHost() && !t.in(paired, changing) && !t.game.Seating[t.seat.Other()].Local() && t.peers.find(newcomer, moving) == nil
}

// seatNewcomer starts an epoch with both players in it, at the end of the log.
// That costs the one who was playing a single round trip, and works as well in a
// pause or the waiting room, where no future tick would ever come.
func (t *table) seatNewcomer(p *peer) {
	e := t.newEpoch()
	e.Players[t.seat.Other()] = lockstep.Player{Occupied: true, Bot: p.request.bot, Name: p.name}
	if !t.begin(e) {
		return
	}
	if p.stage == newcomer {
		t.report(Event{Kind: Joined, Name: p.name})
	}
	p.feed(wholeLog)
	p.send(&seated{})
	t.sit(p)
}

func (t *table) sit(p *peer) {
	t.attach(p, partner)
	t.partner = p.contact
	t.become(paired)
}

// askForSeat tells the host once we have caught up.
func (t *table) askForSeat() {
	if t.state != joining {
		return
	}
	s := t.game.Session
	if p := t.peers.find(source); p != nil && s.Length() >= t.dialer.length && s.Machine().Tick() == s.Length() {
		p.become(t.now, awaitingSeat)
		p.send(&ready{})
	}
}

func (t *table) onSeated(p *peer) error {
	players := t.epoch().Players
	if !players[0].Occupied || !players[1].Occupied {
		return errProtocol
	}
	// The host may have numbered our name. Should the host leave and we later bring
	// them along to another game, a bot must still be known as one.
	t.cfg.Name, p.request.bot = players[t.seat].Name, players[t.seat.Other()].Bot
	t.sit(p)
	return nil
}

func (t *table) switchTo(game *Game) {
	if !t.hosting || !t.in(waiting, returning, alone, paired, deserted) || t.peers.find(newcomer, moving) != nil {
		return
	}
	p, was := t.peers.find(partner), t.state
	game.Seating = t.game.Seating
	t.become(waiting)
	t.install(game)
	switch {
	case was == paired && p != nil:
		t.attach(p, moving)
		t.welcome(p, nil)
	case was != waiting && was != returning:
		t.start()
	}
}

// standUp makes a spectator of a player whose seat is another's now. The
// spectator's copy is a new Game, so that the player's own is put away as it stands.
func (t *table) standUp() {
	t.player, t.game, t.turns.heard = sim.Nobody, t.game.seated(sim.Seating{}), nil
	t.audience.become(following, t.partner)
	t.become(watching)
}
