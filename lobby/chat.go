package lobby

import (
	"time"

	"github.com/schloorp/schloorp/sim"
)

const (
	// A spectator may say a line each chatEvery, and chatBurst in a row. A player
	// passes on their spectators' lines as well, so is allowed relayShare times that.
	chatEvery  = time.Second
	chatBurst  = 5
	relayShare = 4
)

// remark is a message that is passed on to everybody: a chat or a point.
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

func (l *local) onRemark(p *peer, m remark) {
	cost := chatEvery / relayShare
	if p.at(watcher, newcomer) {
		cost, *m.author() = chatEvery, p.name
	}
	if spent := max(p.chatSpent, l.now) + cost; spent-l.now <= chatBurst*chatEvery {
		p.chatSpent = spent
		l.relay(p, m)
	}
}

// relay shows a remark, and passes it to all but the one it came from. The
// connections form a tree, so each person gets it once.
func (l *local) relay(from *peer, m remark) {
	e := m.event()
	if e.Kind == Said && e.Text == "" {
		return
	}
	l.report(e)
	for _, p := range l.peers {
		if p != from && p.inGame() && p.wire.Queued() < feedWindow {
			p.send(m)
		}
	}
}
