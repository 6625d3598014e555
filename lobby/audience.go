package lobby

import (
	"bytes"
	"math"
	"slices"
	"time"
)

// Spectators: feeding them the log, and telling everybody who is about.

const (
	// feedWindow is how much may be queued for a reader. One who is slower than
	// that just has its cursor left behind, and costs nothing until it reads on.
	feedWindow = 64 << 10
	wholeLog   = math.MaxInt32
	// feedHeartbeat is the longest that a reader hears nothing.
	feedHeartbeat = 400 * time.Millisecond
	// crowd is the number of spectators from which each is fed half as often.
	crowd = 16
)

type audience struct {
	// heard is the last roster from the partner or from upstream, and waitingSince
	// when it began to say that the game was waiting for somebody.
	heard        roster
	waitingSince time.Duration
	// known is the spectators that there has been news of.
	known []string
	// requests counts the requests that have been put to the player.
	requests int
}

// feed sends what the reader lacks, until that many bytes are queued.
func (c *conn) feed(window int) (sent bool) {
	for c.wire.Queued() < window {
		records := c.cursor.Next(nil)
		if len(records) == 0 {
			break
		}
		c.send(&feed{records})
		sent = true
	}
	return sent
}

func (r *Room) feed(now time.Duration) {
	gap := time.Duration(0)
	if r.count(watcher) >= crowd {
		gap = choresEvery * 3 / 2
	}
	forPartner := encode(&roster{watchers: r.ownWatchers()})
	forWatchers := encode(r.roster(now))
	for _, c := range r.conns {
		switch c.stage {
		case partner:
			c.tell(forPartner)
		case watcher, newcomer:
			c.tell(forWatchers)
			if now-c.fedAt < gap {
				continue
			}
			if c.feed(feedWindow) {
				c.fedAt = now
			} else if now-c.fedAt >= feedHeartbeat && c.wire.Queued() == 0 {
				c.send(&feed{})
				c.fedAt = now
			}
		default:
		}
	}
	r.announceWatchers()
}

// tell sends an encoded roster if it is news, and the reader is keeping up.
func (c *conn) tell(roster []byte) {
	if !bytes.Equal(roster, c.rosterSent) && c.wire.Queued() < feedWindow {
		c.wire.Send(roster)
		c.rosterSent = roster
	}
}

func (r *Room) roster(now time.Duration) *roster {
	m := roster{waitingRoom: r.state == waiting, watchers: r.watchers()}
	if r.state == paired && !r.other.left {
		m.fallback = r.other.addr
	}
	if r.state == paired && !r.partnerPresent(now) {
		m.waitingFor, m.left = r.other.name, r.other.left
	}
	return &m
}

func (r *Room) onRoster(now time.Duration, c *conn, m *roster) {
	if c.stage == partner {
		*m = roster{watchers: m.watchers[:min(len(m.watchers), maxWatchers)]}
	}
	if r.audience.heard.waitingFor == "" {
		r.audience.waitingSince = now
	}
	r.audience.heard = *m
}

func (r *Room) ownWatchers() (names []string) {
	for _, c := range r.conns {
		if c.stage == watcher {
			names = append(names, c.name)
		}
	}
	return names
}

// watchers names everybody who is watching, through either player.
func (r *Room) watchers() []string {
	if r.watching {
		return slices.Clone(r.audience.heard.watchers)
	}
	own := r.ownWatchers()
	if r.other.conn == nil {
		return own
	}
	names := own
	for _, name := range r.audience.heard.watchers[:min(len(r.audience.heard.watchers), maxWatchers)] {
		// One who has moved over from a frozen partner is still in that partner's last word.
		if !slices.Contains(own, name) {
			names = append(names, name)
		}
	}
	return names
}

func (r *Room) announceWatchers() {
	names := r.watchers()
	for _, name := range names {
		if !r.watching && !slices.Contains(r.audience.known, name) {
			r.news(name + " is watching.")
		}
	}
	r.audience.known = names
}
