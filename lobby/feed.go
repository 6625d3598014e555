package lobby

import (
	"bytes"
	"math"
	"time"
)

// What the host sends everybody: the roster and, unless they are seated, the log.

const (
	// feedWindow is how much may be queued for a reader. One who is slower than
	// that just has its cursor left behind, and costs nothing until it reads on.
	feedWindow = 64 << 10
	wholeLog   = math.MaxInt32
	// feedHeartbeat is the longest that a reader hears nothing.
	feedHeartbeat = 400 * time.Millisecond
	// crowd is the number of members from which each is fed half as often.
	crowd = 16
)

// renumber gives the roster a new number if it has changed.
func (h *host) renumber() {
	c := codec{out: append(h.scratch[:0], h.roster.kind())}
	h.roster.fields(&c)
	if h.scratch = c.out; !bytes.Equal(h.scratch, h.sent) {
		h.roster.number++
		h.sent = encode(h.roster)
		h.takeRoster()
	}
}

// publish sends the players the roster at once. The spectators get it with their next feed.
func (h *host) publish() {
	h.renumber()
	for _, m := range h.roster.members {
		if m.peer != nil && (m.sits() || m.live || m.told == 0) {
			h.tell(m, feedWindow)
			if m.cursor != nil && m.fedAt == 0 {
				h.feed(m, feedWindow)
			}
		}
	}
}

func (h *host) tell(m *member, window int) {
	if m.told == 0 || m.told != h.roster.number && m.peer.wire.Queued() < window {
		m.told = h.roster.number
		m.peer.wire.Send(h.sent)
	}
}

// welcome sends the game, and starts on its log from where the member's own leaves off.
func (h *host) welcome(m *member, req *request) {
	s, message := h.game.Session, welcome{setup: h.game.Packed}
	if req.setup == h.game.sum() {
		message.setup, m.cursor = nil, s.Feed(req.outline)
	} else {
		m.cursor = s.Feed(nil)
	}
	h.serials++
	m.serial, m.told, m.caughtUp, m.live, m.fedAt, m.movedAt = h.serials, 0, false, false, 0, h.now
	message.serial, message.length = m.serial, s.Length()
	message.shared, message.begun = m.cursor.Shared()
	m.peer.send(&message)
}

// feed sends what a reader lacks, until that many bytes are queued.
func (h *host) feed(m *member, window int) {
	for h.tell(m, window); m.peer.wire.Queued() < window; m.fedAt = max(h.now, 1) {
		records := m.cursor.Next(nil)
		if len(records) == 0 {
			return
		}
		m.peer.send(&feed{records})
	}
}

func (h *host) feedAll() {
	gap := time.Duration(0)
	if len(h.peers) >= crowd {
		gap = tendEvery * 3 / 2
	}
	for _, m := range h.roster.members {
		if m.cursor == nil || h.now-m.fedAt < gap {
			continue
		}
		if m.peer.wire.Queued() < m.queued {
			m.movedAt = h.now
		}
		if h.feed(m, feedWindow); h.now-m.fedAt >= feedHeartbeat && m.peer.wire.Queued() == 0 {
			m.peer.send(&feed{})
			m.fedAt = h.now
		}
		m.queued = m.peer.wire.Queued()
	}
}

// notify tells one member of something that concerns them alone.
func (h *host) notify(m *member, what EventKind) {
	if m.ID == h.self {
		h.report(Event{Kind: what, Name: m.Name})
	} else if m.peer != nil && m.peer.wire.Queued() < feedWindow {
		m.peer.send(&notice{what})
	}
}
