package discovery

import (
	"cmp"
	"maps"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"time"
)

const (
	// forgetAfter has a game that dies without a goodbye off the list within 5 s.
	forgetAfter = 4500 * time.Millisecond
	// maxAdverts and maxRoutes bound what a flood can make us remember.
	maxAdverts = 256
	maxRoutes  = 16
)

// A directory is the adverts heard lately, by instance name. It has no clock or
// socket of its own.
type directory map[string]*entry

type entry struct {
	game   Game
	routes map[route]time.Time // when each was last heard of
}

// A route is an address at which an advert's machine may be.
type route struct {
	addr   netip.Addr
	proven bool // a packet came from it
}

// add notes a sighting, and reports whether it was news.
func (d directory) add(s sighting, now time.Time) bool {
	e := d[s.instance]
	if s.goodbye {
		delete(d, s.instance)
		return e != nil
	}
	if e == nil {
		if len(d) >= maxAdverts {
			return false
		}
		e = &entry{routes: map[route]time.Time{}}
		d[s.instance] = e
	}
	before, changed := len(e.routes), !reflect.DeepEqual(e.game, s.game)
	e.game = s.game
	note := func(r route, room int) {
		if _, known := e.routes[r]; known || len(e.routes) < room {
			e.routes[r] = now
		}
	}
	note(route{s.source, true}, maxRoutes)
	for _, addr := range s.claimed {
		note(route{addr, false}, maxRoutes/2)
	}
	return changed || len(e.routes) != before
}

// expire reports whether anything was forgotten.
func (d directory) expire(now time.Time) (forgot bool) {
	maps.DeleteFunc(d, func(_ string, e *entry) bool {
		before := len(e.routes)
		maps.DeleteFunc(e.routes, func(_ route, heard time.Time) bool { return now.Sub(heard) >= forgetAfter })
		forgot = forgot || len(e.routes) < before
		return len(e.routes) == 0
	})
	return forgot
}

// games lists each game once, with the addresses of all who advertise it.
func (d directory) games(local ifaces) []Game {
	byID := map[string][]*entry{}
	for _, instance := range slices.Sorted(maps.Keys(d)) {
		e := d[instance]
		byID[e.game.ID] = append(byID[e.game.ID], e)
	}
	var games []Game
	for _, entries := range byID {
		g := entries[0].game
		if g.Addrs = bestAddrs(entries, local); len(g.Addrs) > 0 {
			g.Distant = !g.Addrs[0].Addr().IsLoopback() && !local.onLink(g.Addrs[0].Addr())
			games = append(games, g)
		}
	}
	slices.SortFunc(games, func(a, b Game) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.ID, b.ID))
	})
	return games
}

func bestAddrs(entries []*entry, local ifaces) []netip.AddrPort {
	own := local.addrs()
	doubts := map[netip.AddrPort]int{}
	for _, e := range entries {
		for r := range e.routes {
			addr := netip.AddrPortFrom(r.addr, uint16(e.game.Port))
			doubt, usable := r.doubt(local.onLink(r.addr), slices.Contains(own, r.addr))
			if least, known := doubts[addr]; usable && (!known || doubt < least) {
				doubts[addr] = doubt
			}
		}
	}
	addrs := slices.SortedFunc(maps.Keys(doubts), func(a, b netip.AddrPort) int {
		return cmp.Or(
			cmp.Compare(doubts[a], doubts[b]), cmp.Compare(rank(a.Addr()), rank(b.Addr())),
			cmp.Compare(local.nearest(a.Addr()), local.nearest(b.Addr())), a.Compare(b))
	})
	return addrs[:min(len(addrs), maxRoutes)]
}

// doubt grades a route, 0 being the surest. A mere claim matters when a router
// relays mDNS between networks. It is never believed of an address out on the
// Internet, or of one of ours: many machines have the same Docker bridge.
func (r route) doubt(onLink, own bool) (doubt int, usable bool) {
	switch {
	case r.proven && onLink:
		return 0, true
	case onLink && !own && rank(r.addr) == rankIPv6:
		// Packets come from the link-local address, but this is the one that the
		// host is shown, and no two networks share an IPv6 prefix.
		return 0, true
	case r.proven:
		return 1, !r.addr.IsUnspecified()
	}
	return 2, !own && r.addr.IsGlobalUnicast() && (onLink || r.addr.IsPrivate())
}
