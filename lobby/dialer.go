package lobby

import (
	"maps"
	"net/netip"
	"time"
)

const (
	// dialTime is how long a call goes on trying, and so how soon it needs making again.
	dialTime = 3 * time.Second
	// redialAfter is the silence after which a connection is doubted. It is kept
	// meanwhile, since it usually comes back first.
	redialAfter = 2 * time.Second
	// redialGap follows a call that was answered and then ended.
	redialGap = 500 * time.Millisecond
	// shunTime is how long an address is left alone that led to the wrong machine.
	shunTime = 30 * time.Second
)

// dialer paces our calls. An address says nothing sure about who is there, since any
// may turn out to be our own. Only the key that answers does.
type dialer struct {
	// found is where the room is listed on the LAN, or where we were told to call.
	found []netip.AddrPort
	// calls has each address that is being called, and shunned those that are not to be,
	// with the time when that ends.
	calls, shunned map[netip.AddrPort]time.Duration
}

// Found reports where on the LAN the room is listed, while Status.Seeking.
func (r *Room) Found(addrs []netip.AddrPort) { r.dialer.found = addrs }

// dial races those addresses of one machine that are worth a call.
func (r *Room) dial(addrs []netip.AddrPort) {
	d := &r.dialer
	for _, until := range []map[netip.AddrPort]time.Duration{d.calls, d.shunned} {
		maps.DeleteFunc(until, func(_ netip.AddrPort, at time.Duration) bool { return at <= r.now })
	}
	var due []netip.AddrPort
	for _, a := range addrs {
		// A connection that is in use may be the one that has failed.
		reached := r.peers.first(func(p *peer) bool { return p.addr == a && !p.at(admitted|ourHost) }) != nil
		if a.IsValid() && d.calls[a] == 0 && d.shunned[a] == 0 && !reached {
			due, d.calls = append(due, a), until(d.calls, a, r.now+dialTime)
		}
	}
	if len(due) > 0 {
		r.cfg.Dial(due)
	}
}

func until(times map[netip.AddrPort]time.Duration, a netip.AddrPort, at time.Duration) map[netip.AddrPort]time.Duration {
	if times == nil {
		times = map[netip.AddrPort]time.Duration{}
	}
	times[a] = at
	return times
}

// shun notes that a call was answered by the wrong machine, which beat the others in its race.
func (d *dialer) shun(now time.Duration, p *peer) {
	if p.dialed {
		d.shunned = until(d.shunned, p.addr, now+shunTime)
		clear(d.calls)
	}
}

// retry has a call that has come to nothing made again soon.
func (d *dialer) retry(now time.Duration, p *peer) {
	if p.dialed {
		d.calls = until(d.calls, p.addr, now+redialGap)
	}
}

// addresses returns where a member may be reached from here, the likeliest first.
func (m *member) addresses() []netip.AddrPort {
	addrs := []netip.AddrPort{m.addr}
	for _, other := range m.others {
		if !other.IsLinkLocalUnicast() && other != m.addr.Addr() && m.addr.IsValid() {
			addrs = append(addrs, netip.AddrPortFrom(other, m.addr.Port()))
		}
	}
	return addrs
}

// localize rewrites an address that somebody at via has told us of, as it is from here.
func localize(a, via netip.AddrPort) netip.AddrPort {
	switch ip := a.Addr(); {
	case ip.IsLinkLocalUnicast():
		return netip.AddrPortFrom(ip.WithZone(via.Addr().Zone()), a.Port()) // It is on the interface that reached them.
	case ip.IsLoopback():
		return netip.AddrPortFrom(via.Addr(), a.Port()) // It is on their own machine.
	}
	return a
}
