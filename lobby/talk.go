package lobby

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// Chat and pings go both ways only between those who have been let in.

const (
	// A member may say a line each chatEvery, and chatBurst in a row.
	chatEvery = time.Second
	chatBurst = 5
	// cursorEvery and cursorBurst are the same for a held arrow key.
	cursorEvery = 50 * time.Millisecond
	cursorBurst = 20
)

// remark is a message that is passed on: a chat or a point.
type remark interface {
	message
	author() *string
	event() Event
}

func (m *chat) author() *string  { return &m.from }
func (m *point) author() *string { return &m.from }
func (m *chat) event() Event     { return Event{Kind: Said, Name: m.from, Text: m.text} }
func (m *point) event() Event {
	return Event{Kind: Pointed, Name: m.from, At: sim.Point{X: int32(m.x), Y: int32(m.y)}}
}

func (m *cursor) event() Event { return Event{Kind: MovedCursor, Seat: m.seat, Cursor: m.at} }

// voice is the host's own part of what a member says and asks.
type voice struct {
	chat, cursors ration
	// request is the number of one to be let in, or 0. held is what they tried to say.
	request    int
	wish       party.Wish
	held       remark
	askAgainAt time.Duration
}

// ration is the time up to which an allowance is used.
type ration time.Duration

func (r *ration) take(now, each time.Duration, burst int) bool {
	spent := max(time.Duration(*r), now) + each
	if spent-now > time.Duration(burst)*each {
		return false
	}
	*r = ration(spent)
	return true
}

func (h *host) onRemark(from *member, m remark) {
	*m.author() = from.Name
	switch e := m.event(); {
	case e.Kind == Said && e.Text == "", e.Kind == Pointed && from.sits(), !from.chat.take(h.now, chatEvery, chatBurst):
	case from.Admitted:
		h.relay(from, m)
	default:
		from.held = m
		h.knock(from, party.ToTalk)
	}
}

// relay passes a remark on. Its author, if given, has shown it to themselves.
func (h *host) relay(author *member, m remark) {
	h.report(m.event())
	for _, to := range h.roster.members {
		if to != author && to.Admitted && to.peer != nil && to.peer.wire.Queued() < feedWindow {
			to.peer.send(m)
		}
	}
}

// onCursor passes on what a player is pointing at, which is part of watching them.
func (h *host) onCursor(from *member, m *cursor) {
	if !h.roster.seatsOf(from.ID).Has(m.seat) || !from.cursors.take(h.now, cursorEvery, cursorBurst) {
		return
	}
	h.report(m.event())
	for _, to := range h.roster.members {
		if to != from && to.peer != nil && to.peer.wire.Queued() < feedWindow {
			to.peer.send(m)
		}
	}
}
