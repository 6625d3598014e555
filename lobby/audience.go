package lobby

import (
	"math"
	"net/netip"
	"slices"
	"time"
)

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

// viewing is our part in the audience.
type viewing uint8

const (
	// serving is a player, who feeds spectators.
	serving viewing = iota
	// following is a spectator, fed by one of the players.
	following
	// draining plays out the last ticks of a player who has said goodbye.
	draining
	// orphaned has seen one player go, and is calling the other.
	orphaned
)

// audience is the spectators: feeding them the log, telling everybody who is about,
// and, when we are one, knowing whom to follow.
type audience struct {
	*local
	state viewing
	// source is the player that we follow, and gone is where one was who has left.
	source contact
	gone   netip.AddrPort
	// heard is the last roster from the partner or the source, and waitingSince
	// when it began to say that the game was waiting for somebody.
	heard        roster
	waitingSince time.Duration
	// known is the spectators that there has been news of.
	known []string
}

// become is the only way to change state. who is the player to follow or, for one
// who is orphaned, the player who has gone.
func (a *audience) become(s viewing, who contact) {
	switch a.state = s; s {
	case following:
		if who.addr != a.source.addr {
			a.heard = roster{watchers: a.heard.watchers}
		}
		a.source, a.gone = who, netip.AddrPort{}
	case orphaned:
		a.gone = who.addr
	case serving:
		a.heard = roster{}
	case draining:
	}
}

// players returns where a spectator may find the game, the other player first.
func (a *audience) players() []netip.AddrPort {
	other, host := a.heard.fallback.Addr(), a.source.addr.Addr()
	if other.IsLinkLocalUnicast() {
		other = other.WithZone(host.Zone()) // It is on the interface that reached the first player.
	} else if other.IsLoopback() {
		other = host // One on the first player's own machine is, from here, at that machine.
	}
	both := []netip.AddrPort{netip.AddrPortFrom(other, a.heard.fallback.Port()), a.source.addr}
	return slices.DeleteFunc(both, func(addr netip.AddrPort) bool { return !addr.IsValid() || addr == a.gone })
}

// feed sends what the reader lacks, until that many bytes are queued.
func (p *peer) feed(window int) (sent bool) {
	for p.wire.Queued() < window {
		records := p.cursor.Next(nil)
		if len(records) == 0 {
			break
		}
		p.send(&feed{records})
		sent = true
	}
	return sent
}

// tell sends a roster if it is news, and the reader is keeping up.
func (p *peer) tell(r roster) {
	if told := p.told; (told == nil || told.outlook != r.outlook || !slices.Equal(told.watchers, r.watchers)) && p.wire.Queued() < feedWindow {
		p.told = new(r)
		p.send(&roster{r.outlook, slices.Clone(r.watchers)})
	}
}

// feed brings everybody up to date.
func (a *audience) feed(r roster) {
	gap := time.Duration(0)
	if a.peers.count(watcher) >= crowd {
		gap = tendEvery * 3 / 2
	}
	for _, p := range a.peers {
		if p.stage == partner {
			p.tell(roster{watchers: a.own()})
		}
		if p.cursor == nil {
			continue
		}
		switch p.tell(r); {
		case a.now-p.fedAt < gap:
		case p.feed(feedWindow):
			p.fedAt = a.now
		case a.now-p.fedAt >= feedHeartbeat && p.wire.Queued() == 0:
			p.send(&feed{})
			p.fedAt = a.now
		}
	}
	for _, name := range r.watchers {
		if a.state == serving && !slices.Contains(a.known, name) && a.peers.find(standing) == nil {
			a.report(Event{Kind: Watching, Name: name})
		}
	}
	a.known = r.watchers
}

func (a *audience) hear(m *roster) {
	if a.heard.waitingFor == "" {
		a.waitingSince = a.now
	}
	a.heard = *m
}

func (a *audience) own() (names []string) {
	for _, p := range a.peers {
		if p.watching() {
			names = append(slices.Grow(names, len(a.peers)-len(names)), p.name)
		}
	}
	return names
}

// names lists everybody who is watching, through either player.
func (a *audience) names() []string {
	if a.state != serving {
		return slices.Clone(a.heard.watchers)
	}
	own := a.own()
	if a.peers.find(partner, moving) == nil {
		return own
	}
	names := own
	for _, name := range a.heard.watchers[:min(len(a.heard.watchers), maxWatchers)] {
		// One who has moved over from a frozen partner is still in that partner's last word.
		if !slices.Contains(own, name) {
			names = append(names, name)
		}
	}
	return names
}

// roster is what the table has to tell its spectators.
func (t *table) roster() roster {
	m := roster{outlook{waitingRoom: t.in(waiting, returning), fallback: t.farewell.heir}, t.audience.names()}
	if t.in(paired, joining) {
		m.fallback = t.partner.addr
	}
	if t.in(paired, deserted, changing) && !t.present() {
		m.waitingFor, m.left = t.partner.name, t.state == deserted
	}
	return m
}

func (t *table) onRoster(p *peer, m *roster) {
	switch p.stage {
	case partner, moving:
		t.audience.hear(&roster{watchers: m.watchers})
	case source, awaitingSeat:
		t.audience.hear(m)
		if t.audience.state == orphaned && len(t.audience.players()) == 0 {
			t.finish(finished) // The other player has gone too.
		}
	default:
	}
}
