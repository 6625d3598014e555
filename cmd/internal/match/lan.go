package match

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"

	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/net/link"
)

// network is the way out of the machine.
type network struct {
	listen     func(port int) (*link.Endpoint, error)
	advertise  func(discovery.Game) advert
	localAddrs func() []netip.Addr
}

type advert interface {
	Update(discovery.Game)
	Close()
}

func realNetwork() *network {
	return &network{link.Listen, func(g discovery.Game) advert { return discovery.Advertise(g) }, discovery.LocalAddrs}
}

func (n *network) isLocal(addrs []netip.AddrPort) bool {
	own := n.localAddrs()
	return slices.ContainsFunc(addrs, func(a netip.AddrPort) bool {
		return a.Addr().IsLoopback() || a.Addr().IsUnspecified() || slices.Contains(own, a.Addr())
	})
}

// lan is the match's presence on the network. It is zero for a local game.
type lan struct {
	endpoint *link.Endpoint
	events   <-chan link.Event
	// address is the one to give to a friend.
	address string
	advert  advert
	listed  listing
	closing sync.WaitGroup
}

// listing is the part of an advert that changes.
type listing struct {
	game            string
	level, watchers int
	seatFree        bool
}

// listen opens the port asked for or else, if usual is set, tries the usual one
// before any other.
func (l *lan) listen(n *network, port int, usual bool) (err error) {
	if port == 0 && usual {
		l.endpoint, _ = n.listen(discovery.DefaultPort) // If that fails, any other will do.
	}
	if l.endpoint == nil {
		l.endpoint, err = n.listen(port)
	}
	if errors.Is(err, link.ErrPortInUse) {
		return fmt.Errorf("UDP port %d is already in use; choose another with --port, or leave --port out to get a free one", port)
	} else if err != nil {
		return err
	}
	l.events = l.endpoint.Events()
	if addrs := n.localAddrs(); len(addrs) > 0 {
		l.address = netip.AddrPortFrom(addrs[0], uint16(l.endpoint.Port())).String()
	}
	return nil
}

func (m *Match) host() error {
	if err := m.lan.listen(m.opts.network, m.opts.Port, true); err != nil {
		return err
	}
	m.room.Listen()
	return nil
}

func (m *Match) deliver(e link.Event) {
	now := m.clock.now()
	switch e.Kind {
	case link.Datagram:
		m.room.Datagram(now, e.Conn, e.Data)
		return
	case link.Message:
		m.room.Message(now, e.Conn, e.Data)
	case link.Accepted:
		m.room.Accepted(now, e.Conn)
	case link.Dialed:
		m.room.Dialed(now, e.Conn)
	case link.DialFailed:
		m.room.DialFailed()
	case link.Closed:
		var reason string
		if closed, ok := errors.AsType[*link.CloseError](e.Err); ok {
			reason = closed.Reason
		}
		m.room.Closed(now, e.Conn, reason)
	}
	m.screen.stale = true
}

// advertise keeps the game's entry on the LAN up to date.
func (m *Match) advertise(st lobby.Status) {
	l := &m.lan
	if !st.Advertise {
		l.withdraw()
		return
	}
	now := listing{m.game.Setup.Game, m.game.Session.Machine().Game().Status().Level, len(st.Watchers), st.SeatFree}
	if l.advert != nil && now == l.listed {
		return
	}
	l.listed = now
	g := discovery.Game{
		ID: st.ID, Name: m.room.Name(), Game: now.game, Level: now.level, Spectators: now.watchers,
		Private: st.Private, Protocol: lobby.Protocol, Port: l.endpoint.Port(),
	}
	if now.seatFree {
		g.FreeSeats = 1
	}
	if l.advert == nil {
		l.advert = m.opts.network.advertise(g)
	} else {
		l.advert.Update(g)
	}
}

func (l *lan) withdraw() {
	if l.advert != nil {
		l.closing.Go(l.advert.Close)
		l.advert = nil
	}
}

func (l *lan) close() {
	l.withdraw()
	if l.endpoint != nil {
		l.endpoint.Close()
	}
	l.closing.Wait()
}
