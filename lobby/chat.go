package lobby

import "time"

const (
	// A spectator may say a line each chatEvery, and chatBurst in a row. A player
	// passes on their spectators' lines as well, so is allowed relayShare times that.
	chatEvery  = time.Second
	chatBurst  = 5
	relayShare = 4
)

func (l *local) onChat(p *peer, m *chat) {
	cost := chatEvery / relayShare
	if p.at(watcher, newcomer) {
		cost, m.from = chatEvery, p.name
	}
	if spent := max(p.chatSpent, l.now) + cost; spent-l.now <= chatBurst*chatEvery {
		p.chatSpent = spent
		l.relay(p, m)
	}
}

// relay shows a line, and passes it to all but the one it came from. The
// connections form a tree, so each person gets it once.
func (l *local) relay(from *peer, m *chat) {
	if m.text == "" {
		return
	}
	l.report(Event{Kind: Said, Name: m.from, Text: m.text})
	for _, p := range l.peers {
		if p != from && p.inGame() && p.wire.Queued() < feedWindow {
			p.send(m)
		}
	}
}
