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
	// permission says if the system is keeping us off it.
	permission func() error
	// timer goes by the same clock as the network does.
	timer func() timer
}

type advert interface {
	Update(discovery.Game)
	Close()
}

func realNetwork() *network {
	advertise := func(g discovery.Game) advert { return discovery.Advertise(g) }
	return &network{link.Listen, advertise, discovery.Browse, discovery.LocalAddrs, discovery.Permission, systemTimer}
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
	// own are this machine's addresses, best first, and addresses the same with our port.
	own           []netip.Addr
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
	id, name, game, day        string
	level, watchers, freeSeats int
	private                    bool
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
	if denied := l.permission(); denied != nil {
		m.saver.News.Put("Nobody can reach you: " + denied.Error() + ".")
	}
	l.followAddresses(func(now []netip.Addr) { m.orders.Put(func() { l.setAddresses(now) }) })
	return l, nil
}

// followAddresses reads this machine's addresses, and reports from another
// goroutine whenever they have changed.
func (l *lan) followAddresses(changed func([]netip.Addr)) {
	last := l.localAddrs()
	l.setAddresses(last)
	ctx, stop := context.WithCancel(context.Background())
	l.stopFollowing = stop
	l.jobs.Go(func() {
		for tick := time.Tick(addressesEvery); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
			}
			if now := l.localAddrs(); !slices.Equal(now, last) {
				last = now
				changed(now)
			}
		}
	})
}

func (l *lan) setAddresses(own []netip.Addr) {
	l.own, l.addresses = own, nil
	for _, a := range own {
		l.addresses = append(l.addresses, netip.AddrPortFrom(a, uint16(l.endpoint.Port())).String())
	}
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
	case link.DialFailed: // The room calls again in its own time.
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
func (l *lan) show(st lobby.Status, game *lobby.Game, day string) {
	if l == nil {
		return
	}
	l.seek(st)
	if !st.Advertise {
		l.withdraw()
		return
	}
	roster := st.Roster
	now := listing{
		st.ID, roster.Me().Name, game.Setup.Game, day,
		game.Session.Machine().Game().Status().Level, len(roster.Spectators()), st.FreeSeats, roster.Private,
	}
	if l.advert != nil && now == l.listed {
		return
	}
	l.listed = now
	g := discovery.Game{
		ID: st.ID, Name: now.name, Game: now.game, Day: now.day, Level: now.level, Spectators: now.watchers, FreeSeats: now.freeSeats,
		Private: now.private, Protocol: lobby.Protocol, Port: l.endpoint.Port(),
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
				l.found(listedAt(games, st.ID))
			}
		})
	case !st.Seeking && l.stopSeeking != nil:
		l.stopSeeking()
		l.stopSeeking = nil
	}
}

// listedAt returns where a room is listed. That may include here, which only a key can tell.
func listedAt(games []discovery.Game, id string) (addrs []netip.AddrPort) {
	for _, g := range games {
		if g.ID == id {
			addrs = append(addrs, g.Addrs...)
		}
	}
	return addrs
}

func (l *lan) withdraw() {
	if l.advert != nil {
		l.jobs.Go(l.advert.Close)
		l.advert = nil
	}
}

func (l *lan) close() {
	if l != nil {
		l.show(lobby.Status{}, nil, "")
		l.stopFollowing()
		l.endpoint.Close()
		l.jobs.Wait()
	}
}
