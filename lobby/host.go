package lobby

import (
	"cmp"
	"crypto/ed25519"
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

const (
	// quietAfter is the silence that the screen should speak of. In a pause, and
	// for a spectator, it has to span a lost heartbeat or two.
	quietAfter       = 500 * time.Millisecond
	quietAfterPaused = 850 * time.Millisecond
	// unattendedPatience is how long an unattended machine waits for a player or a host.
	unattendedPatience = 10 * time.Second
	// placePatience is how long somebody whom the game isn't waiting for keeps their
	// place with no connection.
	placePatience = 30 * time.Second
	// catchUpTime is the longest that a seat is kept for somebody who gets no further.
	catchUpTime = 2 * time.Minute
)

// host is the part of the machine that keeps the roster and writes the log.
//
// Whatever happens, it changes only the roster. settle then brings everything else into
// line with that: the offers, the start of play, the seats in the log, and the members' copies.
type host struct {
	*Room
	// settled is false from taking over, or taking up an old room, until play starts.
	// Meanwhile a member may have more of the log, or a better claim to host.
	settled bool
	since   time.Duration
	// sent is the roster as it was last encoded.
	sent, scratch []byte
	// serials counts the welcomes sent.
	serials uint32
	// rotating is the player whose turn it is to make way for the queue, if any.
	rotating party.ID
	// seen is how the game stood at the last look.
	seen sim.Status
}

// tie is the host's hold on one member.
type tie struct {
	peer *peer
	// heardAt is when they were last known to be there.
	heardAt time.Duration
	// told is the number of the roster that they have.
	told uint32

	// cursor feeds them the log, from the welcome with that serial until they sit.
	cursor         *lockstep.Cursor
	serial         uint32
	fedAt, movedAt time.Duration
	queued         int
	caughtUp       bool
	// link is theirs for as long as the log has them seated. It is live once they have
	// been told to sit on their present connection.
	link *lockstep.Link
	live bool
	// blind is their own word that their user can't see the game.
	blind bool

	turn
	voice
}

// found starts the roster with ourselves in it, in those seats.
func (h *host) found(seating sim.Seating) {
	r := h.roster
	me := &member{key: publicKey(h.key[ed25519.SeedSize:]), hands: h.cfg.Hands, attended: !h.cfg.Unattended}
	me.ID, me.Name, me.Admitted, me.hosted = h.self, h.cfg.Name, true, true
	r.host, r.members, r.seats = h.self, slices.Insert(r.members, 0, me), make([]party.Seat, h.game.Setup.Seats)
	private := r.policy.Private
	r.policy = h.cfg.Policy
	r.policy.Private = r.policy.Private || private
	own := cmp.Or(seating.Of(sim.Person), seating.Of(sim.Computer))
	if own != 0 {
		me.hands = Hands{uint8(own.Count() - 1), !seating.Has(sim.Person)}
		h.seat(me, own)
	}
	for seat := range (seating.Local() &^ own).Each {
		h.seatStandIn(seat)
	}
	h.settle()
}

// settle follows every change to the roster.
func (h *host) settle() {
	if h.closing() || h.part != part(h) {
		return
	}
	r := h.roster
	h.offerSeats()
	for _, m := range r.members {
		switch ready := m.ID == h.self || m.caughtUp; {
		case m.Role == party.Joining && ready:
			m.Role = party.Seated
		case m.Role == party.Seated && !ready && m.link == nil:
			m.Role = party.Joining
		}
	}
	if h.mayStart() {
		h.start()
	}
	if r.stand >= playing {
		h.checkDeserted()
	}
	if h.publish(); r.stand >= playing {
		h.syncSeats()
	}
}

func (h *host) mayStart() bool {
	r := h.roster
	if r.stand >= playing || slices.ContainsFunc(r.members, func(m *member) bool { return m.Role == party.Joining }) {
		return false
	}
	taken := len(slices.DeleteFunc(slices.Clone(r.seats), func(s party.Seat) bool { return s.Holder == 0 }))
	// In a room that has been taken up again, the others may still be playing.
	looking := !h.settled && !h.claim().company && h.now-h.since < answerTime
	return r.stand == gathering || taken >= min(h.cfg.WaitFor, len(r.seats)) && !looking
}

func (h *host) start() {
	s := h.game.Session
	if err := s.Host(h.real, h.nonce(), h.game.Setup.Seats, h.players()); err != nil {
		h.fail(err)
		return
	}
	h.roster.stand, h.settled, h.lastInputs = playing, true, nil
	h.play.begin(s.Length())
}

// checkDeserted stands the game still for one person who has been left alone in it,
// until they say to go on or somebody else sits.
func (h *host) checkDeserted() {
	r := h.roster
	players := r.where(func(m *member) bool { return m.Role == party.Seated })
	r.stand = playing
	switch {
	case len(players) == 0:
	case len(players) == 1 && players[0].attended && r.leaver != 0 && r.leaver != players[0].ID:
		r.stand = deserted
	default:
		r.leaver = 0
	}
	h.game.Session.Hold(r.stand == deserted)
}

// goOn gives up on whoever the game is waiting for.
func (h *host) goOn() {
	r := h.roster
	for _, m := range r.awaited() {
		if m.Away {
			h.drop(m, nil)
		}
	}
	if r.leaver = 0; r.stand < playing {
		h.start()
	}
}

// drop takes somebody out of the room. Unless they are refused, they may call again.
func (h *host) drop(m *member, why *Refusal) {
	if m.peer != nil {
		h.hangUp(m.peer, why)
	}
	h.depart(m, true)
}

func (h *host) depart(m *member, dropped bool) {
	if m.link != nil {
		h.game.Session.Dismiss(m.link)
	}
	m.tie = tie{}
	h.roster.depart(m, dropped)
}

// ask implements part.
func (h *host) ask(m message) {
	h.obey(h.me(), m)
	h.settle()
}

// receive implements part.
func (h *host) receive(p *peer, m message) error {
	defer h.settle()
	switch m := m.(type) {
	case *request:
		return h.onRequest(p, m)
	case *feed:
		return h.onLoan(p, m)
	case *goodbye:
		return h.onGoodbye(p, m)
	}
	if p.stage == admitted {
		h.obey(p.member, m)
	}
	return nil
}

// obey does what a member asks, if they may. What they may not is no breach, as it may
// have crossed with a change in the roster.
func (h *host) obey(from *member, m message) {
	switch m := m.(type) {
	case *ready:
		from.caughtUp = from.caughtUp || m.serial == from.serial && from.cursor != nil
	case *health:
		if from.blind = m.away; from.sits() {
			from.pace, from.reach = m.pace, m.reach
			h.checkPresent(from)
		}
	case *goOn:
		if from.ID == h.self || from.Role == party.Seated && (h.roster.stand != waiting || h.cfg.Unattended) {
			h.goOn()
		}
	case *again:
		if from.Role == party.Seated && h.cfg.Unattended && h.seen.Finished {
			h.report(Event{Kind: AskedAgain, Name: from.Name})
		}
	case *queue:
		if from.Admitted || from.chat.take(h.now, chatEvery, chatBurst) {
			h.onQueue(from, m.yes)
		}
	case *accept:
		h.onAccept(from, m.yes)
	case *handOver:
		h.onHandOver(from, h.roster.find(m.to))
	case *cursor:
		h.onCursor(from, m)
	case remark:
		h.onRemark(from, m)
	}
}

// receiveDatagram implements part.
func (h *host) receiveDatagram(p *peer, data []byte) error {
	if p.stage == admitted && p.member.live {
		return p.member.link.Receive(h.real, data)
	}
	return nil
}

// sendDatagrams implements part.
func (h *host) sendDatagrams() {
	for _, m := range h.roster.members {
		if m.link != nil {
			if h.datagram = m.link.Datagram(h.real, h.datagram[:0]); len(h.datagram) > 0 && m.live {
				m.peer.wire.SendDatagram(h.datagram)
			}
		}
	}
}

// lose implements part. A member who has only lost their connection keeps their place.
func (h *host) lose(p *peer, was stage, why *Refusal, ours bool) {
	switch m := p.member; {
	case was != admitted:
		if why != nil && why.Reason == Versions {
			h.reportOutdated(p)
		}
	case why == nil:
		h.disconnect(m)
	default:
		if ours {
			h.report(Event{Kind: Expelled, Name: m.Name, Text: why.Detail})
			m.Admitted = false
		}
		h.depart(m, false)
	}
	h.settle()
}

func (h *host) disconnect(m *member) {
	if m.peer != nil {
		h.hangUp(m.peer, nil)
	}
	m.peer, m.cursor, m.live, m.caughtUp, m.blind = nil, nil, false, false, false
	m.request, m.held = 0, nil
}

// tend implements part.
func (h *host) tend() {
	r := h.roster
	for _, m := range r.members {
		if m.ID != h.self && m.present() {
			h.tendMember(m)
		}
	}
	if h.seeking() {
		h.dial(h.dialer.found)
	}
	awaited := r.awaited()
	if h.cfg.Unattended && slices.ContainsFunc(awaited, func(m *member) bool { return m.Away && h.now-m.heardAt >= unattendedPatience }) {
		h.goOn()
	}
	h.me().pace = h.play.pace.slow()
	h.callOldMembers()
	h.watchGame()
	h.settle()
	h.feedAll()
}

func (h *host) checkPresent(m *member) {
	m.Away = m.peer == nil
	if m.link != nil {
		m.Away = !m.live || m.blind || m.link.Quality(h.real).Silence >= h.quietLimit()
	}
	if !m.Away {
		m.heardAt = h.now
	}
}

func (h *host) tendMember(m *member) {
	h.checkPresent(m)
	silence := h.now - m.heardAt
	switch {
	case m.Away && silence > placePatience && !slices.Contains(h.roster.awaited(), m):
		h.drop(m, nil)
	case m.sits() && m.cursor != nil && !m.caughtUp && h.now-m.movedAt > catchUpTime:
		h.drop(m, h.refusal(TooSlow))
	case m.Away && m.Admitted && !m.SSH && (silence > redialAfter || m.peer == nil && silence > redialGap):
		// They are calling us too, but a firewall may let only one of us through.
		h.dial(m.addresses())
	}
}

// seeking reports whether somebody else may be hosting the room by now.
func (h *host) seeking() bool {
	return !h.settled && h.roster.stand == waiting ||
		slices.ContainsFunc(h.roster.awaited(), func(m *member) bool { return m.Away && !m.SSH && h.now-m.heardAt > redialAfter })
}

// switchTo keeps everybody in their seats, as far as the new game has them.
func (h *host) switchTo(game *Game) {
	r := h.roster
	h.noteResult()
	h.install(game)
	h.seen, h.rotating, r.leaver = sim.Status{}, 0, 0
	h.refit(int(game.Setup.Seats))
	for _, m := range r.members {
		if m.link, m.live = nil, false; m.peer != nil {
			h.welcome(m, &request{})
		}
		// A saved game opens paused, so that people can see where they were.
		m.relieves = m.sits() && m.attended && game.Session.Length() > 0
	}
	if r.stand != waiting {
		r.stand = gathering
		h.rotate()
	}
}
