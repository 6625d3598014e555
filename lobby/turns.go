package lobby

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// Taking turns: the queue for a seat, and handing one over.

const (
	// movingOver is how long the places of a departed partner's spectators are kept.
	movingOver = 5 * time.Second
	// changePatience is how long a seat that has been handed over waits to be taken.
	changePatience = 15 * time.Second
)

// turns is the queue, as far as it is not kept with each spectator's peer.
type turns struct {
	// heard is the partner's hopefuls as of heardAt or, for a spectator, the queue.
	heard   []hopeful
	heardAt time.Duration
	// wish is what we, as a spectator, want: to be in the queue.
	wish bool
	// rotate has the host hand over whenever the game leaves this level.
	rotate bool
	level  int
}

func (p *peer) hopeful() hopeful { return hopeful{p.name, [32]byte(p.key), p.place} }

// ownHopefuls yields our spectators who could be given a seat.
func (t *table) ownHopefuls(yield func(hopeful) bool) {
	for _, p := range t.peers {
		if p.stage == watcher && p.key != nil && !yield(p.hopeful()) {
			return
		}
	}
}

// hopefuls yields all who could be given a seat, through either player.
func (t *table) hopefuls(yield func(hopeful) bool) {
	for h := range t.ownHopefuls {
		if !yield(h) {
			return
		}
	}
	for _, h := range t.turns.heard {
		if t.watcherWith(h.key[:]) == nil && (t.state == watching || !bytes.Equal(t.partner.key, h.key[:])) && !yield(h) {
			return
		}
	}
}

// queue lists those who are waiting, first first.
func (t *table) queue() (q []hopeful) {
	for h := range t.hopefuls {
		if h.place != 0 {
			q = append(q, h)
		}
	}
	slices.SortFunc(q, func(a, b hopeful) int {
		return cmp.Or(cmp.Compare(a.place, b.place), bytes.Compare(a.key[:], b.key[:]))
	})
	return q
}

func (t *table) watcherWith(key []byte) *peer {
	return t.peers.first(func(p *peer) bool { return p.stage == watcher && p.key != nil && bytes.Equal(p.key, key) })
}

// candidate returns the spectator who is being offered the free seat, if any.
func (t *table) candidate() *peer {
	if t.seatFree() {
		if q := t.queue(); len(q) > 0 {
			return t.watcherWith(q[0].key[:])
		}
	}
	return nil
}

func (t *table) tendTurns() {
	if t.state == watching {
		t.tellWish()
		return
	}
	if t.present() {
		t.turns.heardAt = t.now
	} else if t.now-t.turns.heardAt > movingOver && t.peers.find(partner, moving) == nil {
		t.turns.heard = nil
	}
	switch invited, next := t.watcherWith(t.partner.key), t.candidate(); {
	case t.state == changing && invited != nil:
		t.invite(invited)
	case t.state == changing && t.now-t.since > changePatience && t.link() == nil:
		t.become(deserted)
	case next != nil && t.cfg.Open:
		t.invite(next)
	case next != nil && t.cfg.Unattended && next.queueTold != nil && slices.Contains(next.queueTold.hopefuls, next.hopeful()):
		t.passOver(next) // They have seen their place, and so will see it go.
	}
	t.rotateSeats()
	t.tellQueue()
}

// rotateSeats has the host, who is the one that has sat longer, make way at a new level.
func (t *table) rotateSeats() {
	if t.game == nil || !t.turns.rotate {
		return
	}
	was := t.turns.level
	t.turns.level = t.game.Session.Machine().Game().Status().Level
	if q := t.queue(); t.hosting && was != 0 && t.turns.level > was && len(q) > 0 {
		t.turns.wish = t.handOver(q[0])
	}
}

func (t *table) tellQueue() {
	all := queue{t.turns.rotate, t.queue()}
	for _, p := range t.peers {
		m := all
		if p.stage == partner {
			m.hopefuls = slices.AppendSeq(make([]hopeful, 0, len(t.peers)), t.ownHopefuls)
		} else if p.stage != watcher {
			continue
		}
		if told := p.queueTold; (told == nil || told.rotate != m.rotate || !slices.Equal(told.hopefuls, m.hopefuls)) && p.wire.Queued() < feedWindow {
			p.queueTold = new(m)
			p.send(&queue{m.rotate, slices.Clone(m.hopefuls)})
		}
	}
}

func (t *table) tellWish() {
	p := t.peers.find(source)
	if p == nil || p.wishTold != nil && *p.wishTold == t.turns.wish {
		return
	}
	if t.key == nil {
		t.key = newKey()
	}
	p.wishTold = new(t.turns.wish)
	p.send(&wish{t.turns.wish, t.cfg.Bot, prove(t.key, callerLabel, p.wire)})
}

func (t *table) onWish(p *peer, m *wish) error {
	key := m.proof.verify(callerLabel, p.wire)
	if key == nil || p.key != nil && !p.key.Equal(key) {
		return errProtocol
	}
	if p.stage == standing {
		p.becomeFed(t.now, watcher) // They know now that they are one.
	}
	q := t.queue()
	p.key, p.request.bot = key, m.bot
	if p.stage != watcher || m.queued == (p.place != 0) {
		return nil
	}
	if !m.queued {
		p.place = 0
		return nil
	}
	// One who has called again, or moved over from the partner, keeps their place.
	if i := slices.IndexFunc(q, func(h hopeful) bool { return h.key == [32]byte(key) }); i >= 0 {
		p.place = q[i].place
	} else {
		if p.place = 1; len(q) > 0 {
			p.place += q[len(q)-1].place
		}
		t.report(Event{Kind: Queued, Name: p.name})
	}
	t.requests++
	p.requestID = t.requests
	for _, old := range t.peers {
		if old != p && old.stage == watcher && old.key.Equal(key) {
			t.peers.drop(old, nil)
		}
	}
	return nil
}

func (t *table) onQueue(p *peer, m *queue) {
	if p.stage == standing {
		return
	}
	// A player who says no takes us out of the queue.
	mine := func(h hopeful) bool { return t.key != nil && bytes.Equal(h.key[:], t.key[ed25519.SeedSize:]) }
	was := p.inQueue
	if p.inQueue = slices.ContainsFunc(m.hopefuls, mine); was && !p.inQueue && t.turns.wish && t.state == watching {
		t.turns.wish = false
		t.report(Event{Kind: PassedOver, Name: p.name})
	}
	// One who has called again may still be listed for their old connection too.
	t.turns.heard = nil
	for _, h := range m.hopefuls {
		if !slices.ContainsFunc(t.turns.heard, func(first hopeful) bool { return first.key == h.key }) {
			t.turns.heard = append(t.turns.heard, h)
		}
	}
	if t.turns.heardAt = t.now; !t.hosting {
		t.turns.rotate = m.rotate
	}
}

// passOver takes a spectator out of the queue.
func (t *table) passOver(p *peer) {
	p.place = 0
	t.turns.heard = slices.DeleteFunc(t.turns.heard, func(h hopeful) bool { return h.key == [32]byte(p.key) })
}

// invite gives the other seat to a spectator, over the connection that they have.
func (t *table) invite(p *peer) {
	t.passOver(p)
	t.offerSeat(p)
	p.send(&invite{t.seat == 0, t.game.Session.Length()})
}

func (t *table) onInvite(p *peer, m *invite) error {
	if t.state != watching || t.key == nil || t.audience.state != following {
		return errProtocol
	}
	var seating sim.Seating
	t.seat, t.player, t.partner, t.dialer.length = seatOf(m.secondSeat), t.cfg.player(), p.contact, m.length
	seating[t.seat] = t.player
	t.game, t.turns.wish, t.turns.heard = t.game.seated(seating), false, nil
	t.cfg.Keys.Keep(t.id.String(), t.key)
	t.report(Event{Kind: YourTurn, Name: p.name})
	t.become(joining)
	return nil
}

// handOver asks the partner, who stays and so writes the change, to seat another
// in our place. It reports whether it could ask.
func (t *table) handOver(to hopeful) bool {
	p := t.peers.find(partner)
	if !t.present() || p.handing {
		return false
	}
	p.handing = true
	p.send(&handOver{to, t.game.Session.Outline()})
	return true
}

func (t *table) onHandOver(p *peer, m *handOver) {
	if p.stage != partner || t.state != paired || p.handing && t.seat == 0 {
		return // It crossed with another change. Of two hand-overs, the lower seat's is made.
	}
	s := t.game.Session
	p.become(t.now, standing)
	p.send(&standUp{})
	p.cursor = s.Feed(m.outline)
	t.turns.wish, t.partner = false, contact{name: m.to.name, key: m.to.key[:]}
	t.report(Event{Kind: HandedOver, Name: p.name, Text: m.to.name})
	t.become(changing)
	if t.player == sim.Person && !t.cfg.Unattended {
		s.Command(sim.Pause) // Let the newcomer find the keys.
	}
}

func (t *table) onStandUp(p *peer) error {
	if t.state != paired || !p.handing {
		return errProtocol
	}
	p.become(t.now, source)
	t.report(Event{Kind: StoodUp, Name: p.name})
	t.standUp()
	return nil
}
