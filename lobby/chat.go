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
	// maxLines bounds the lines that wait to be taken. The oldest go.
	maxLines = 64
)

// Line is a line of chat or, with no From, news.
type Line struct{ From, Text string }

// Lines returns the chat and news since the last call.
func (r *Room) Lines() []Line {
	lines := r.lines
	r.lines = nil
	return lines
}

func (r *Room) news(text string) { r.show(Line{Text: text}) }

func (r *Room) show(line Line) {
	if r.lines = append(r.lines, line); len(r.lines) > maxLines {
		r.lines = r.lines[1:]
	}
}

// Say sends a line of chat to everybody. It never touches the game.
func (r *Room) Say(text string) {
	r.relay(nil, &chat{r.cfg.Name, sim.CleanText(text, maxChatBytes)})
}

func (r *Room) onChat(now time.Duration, c *conn, m *chat) {
	cost := chatEvery / relayShare
	if c.stage == watcher || c.stage == newcomer && !c.switching() {
		cost, m.from = chatEvery, c.name
	}
	// chatCredit is the time up to which the allowance has been spent.
	spent := max(c.chatCredit, now) + cost
	if spent-now > chatBurst*chatEvery {
		return
	}
	c.chatCredit = spent
	r.relay(c, m)
}

// relay shows a line, and passes it to all but the one it came from. The
// connections form a tree, so each person gets it once.
func (r *Room) relay(from *conn, m *chat) {
	if m.text == "" {
		return
	}
	r.show(Line{m.from, m.text})
	for _, c := range r.conns {
		if c != from && c.inGame() && c.wire.Queued() < feedWindow {
			c.send(m)
		}
	}
}
