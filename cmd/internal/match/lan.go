package match

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/net/link"
	"github.com/schloorp/schloorp/sim"
)

// addressesEvery is how soon the waiting room shows a network that has come up.
const addressesEvery = time.Second

// network is the way out of the machine.
type network struct {
	listen     func(port int) (*link.Endpoint, error)
	advertise  func(discovery.Game) advert
	browse     func(context.Context, discovery.Cleaner) <-chan []discovery.Game
	localAddrs func() []netip.Addr
	// timer goes by the same clock as the network does.
	timer func() timer
}

type advert interface {
	Update(discovery.Game)
	Close()
}

func realNetwork() *network {
	advertise := func(g discovery.Game) advert { return discovery.Advertise(g) }
	return &network{link.Listen, advertise, discovery.Browse, discovery.LocalAddrs, systemTimer}
}

func (n *network) isLocal(addrs []netip.AddrPort) bool {
	own := n.localAddrs()
	return slices.ContainsFunc(addrs, func(a netip.AddrPort) bool {
		return a.Addr().IsLoopback() || a.Addr().IsUnspecified() || slices.Contains(own, a.Addr())
	})
}

// lan is the match's presence on the network. It is nil for a local game.
type lan struct {
	*network
	endpoint *link.Endpoint
	// addresses are those to give to a friend, best first.
	addresses     []string
	stopFollowing context.CancelFunc
	advert        advert
	listed        listing
	// stopSeeking is nil unless we are looking for the others who list our game.
	stopSeeking context.CancelFunc
	found       func([]netip.AddrPort)
	jobs        sync.WaitGroup
}

// listing is the part of an advert that changes.
type listing struct {
	id, name, game  string
	level, watchers int
	seatFree        bool
}

// listen opens the port asked for or else, if usual is set, tries the usual one
// before any other.
func (m *Match) listen(port int, usual bool) (_ *lan, err error) {
	l := &lan{network: m.opts.network, found: func(addrs []netip.AddrPort) { m.orders.Put(func() { m.room.Found(addrs) }) }}
	if port == 0 && usual {
		l.endpoint, _ = l.listen(discovery.DefaultPort) // If that fails, any other will do.
	}
	if l.endpoint == nil {
		l.endpoint, err = l.listen(port)
	}
	if errors.Is(err, link.ErrPortInUse) {
		return nil, fmt.Errorf("UDP port %d is already in use; choose another with --port, or leave --port out to get a free one", port)
	} else if err != nil {
		return nil, err
	}
	l.endpoint.Answer(m.opts.Scope)
	l.followAddresses(func(now []string) { m.orders.Put(func() { l.addresses, m.stale = now, true }) })
	return l, nil
}

// followAddresses reads this machine's addresses, and reports from another
// goroutine whenever they have changed.
func (l *lan) followAddresses(changed func([]string)) {
	read := func() (all []string) {
		for _, a := range l.localAddrs() {
			all = append(all, netip.AddrPortFrom(a, uint16(l.endpoint.Port())).String())
		}
		return all
	}
	last := read()
	ctx, stop := context.WithCancel(context.Background())
	l.addresses, l.stopFollowing = last, stop
	l.jobs.Go(func() {
		for tick := time.Tick(addressesEvery); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
			}
			if now := read(); !slices.Equal(now, last) {
				last = now
				changed(now)
			}
		}
	})
}

func (l *lan) events() <-chan link.Event {
	if l == nil {
		return nil
	}
	return l.endpoint.Events()
}

func (l *lan) friendsAddresses() (best string, all []string) {
	if l == nil || len(l.addresses) == 0 {
		return "", nil
	}
	return l.addresses[0], l.addresses
}

func (m *Match) deliver(e link.Event) {
	now := m.now()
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
	m.stale = true
}

// show keeps the game's entry on the LAN, and our search for the others, as the
// room wants them.
func (l *lan) show(st lobby.Status, name string, game *lobby.Game) {
	if l == nil {
		return
	}
	l.seek(st)
	if !st.Advertise {
		l.withdraw()
		return
	}
	now := listing{st.ID, name, game.Setup.Game, game.Session.Machine().Game().Status().Level, len(st.Watchers), st.SeatFree}
	if l.advert != nil && now == l.listed {
		return
	}
	l.listed = now
	g := discovery.Game{
		ID: st.ID, Name: name, Game: now.game, Level: now.level, Spectators: now.watchers,
		Private: st.Private, Protocol: lobby.Protocol, Port: l.endpoint.Port(),
	}
	if now.seatFree {
		g.FreeSeats = 1
	}
	if l.advert == nil {
		l.advert = l.advertise(g)
	} else {
		l.advert.Update(g)
	}
}

func (l *lan) seek(st lobby.Status) {
	switch {
	case st.Seeking && l.stopSeeking == nil:
		var ctx context.Context
		ctx, l.stopSeeking = context.WithCancel(context.Background())
		l.jobs.Go(func() {
			for games := range l.browse(ctx, sim.CleanText) {
				l.found(l.others(games, st.ID))
			}
		})
	case !st.Seeking && l.stopSeeking != nil:
		l.stopSeeking()
		l.stopSeeking = nil
	}
}

// others returns where a game is listed, apart from by us.
func (l *lan) others(games []discovery.Game, id string) []netip.AddrPort {
	i := slices.IndexFunc(games, func(g discovery.Game) bool { return g.ID == id })
	if i < 0 {
		return nil
	}
	return slices.DeleteFunc(games[i].Addrs, func(a netip.AddrPort) bool {
		return int(a.Port()) == l.endpoint.Port() && l.isLocal([]netip.AddrPort{a})
	})
}

func (l *lan) withdraw() {
	if l.advert != nil {
		l.jobs.Go(l.advert.Close)
		l.advert = nil
	}
}

func (l *lan) close() {
	if l != nil {
		l.show(lobby.Status{}, "", nil)
		l.stopFollowing()
		l.endpoint.Close()
		l.jobs.Wait()
	}
}
