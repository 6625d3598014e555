package discovery

import (
	"bytes"
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// A speaker is our part in mDNS on one link: a responder or a querier. It has no
// socket or clock of its own.
type speaker interface {
	// hear is given each packet that arrives, and may reply at once.
	hear(now time.Time, packet []byte, from netip.AddrPort) []message
	// speak returns what is due, and when to be asked again; zero is never.
	speak(now time.Time) (due []message, next time.Time)
}

// A message is a packet for a link to send.
type message struct {
	packet []byte
	// to is zero for the group.
	to netip.AddrPort
	// oneShot sends it from a port of our own, to which replies come by unicast.
	oneShot bool
}

// A network keeps a speaker on each link, as interfaces come and go.
type network[S speaker] struct {
	start func(Interface, time.Time) S
	// asks means that the speakers need ports of their own.
	asks bool

	ifaces    ifaces
	nextScan  time.Time
	stations  []*station[S]
	arrivals  chan arrival[S]
	listeners sync.WaitGroup
}

type station[S speaker] struct {
	link
	speaker S
	// Either socket may be nil, but not both.
	shared, own *socket
	closed      chan struct{}
}

type arrival[S speaker] struct {
	at     *station[S]
	packet []byte
	from   netip.AddrPort
}

// turn sends what is due, and waits for one thing to happen: a packet, the time
// to speak or to look at the interfaces, a nudge, or the end of ctx.
func (n *network[S]) turn(ctx context.Context, nudged <-chan struct{}) (wasNudged bool) {
	if !time.Now().Before(n.nextScan) {
		n.follow(scan())
		n.nextScan = time.Now().Add(rescanEvery)
	}
	wake := n.nextScan
	for _, s := range n.stations {
		due, next := s.speaker.speak(time.Now())
		s.send(due...)
		wake = earliest(wake, next)
	}
	select {
	case a := <-n.arrivals:
		a.at.send(a.at.speaker.hear(time.Now(), a.packet, a.from)...)
	case <-nudged:
		return true
	case <-time.After(time.Until(wake)):
	case <-ctx.Done():
	}
	return false
}

// follow starts afresh on the links that are new or changed, and on no other.
func (n *network[S]) follow(all ifaces) {
	n.ifaces = all
	n.stations = slices.DeleteFunc(n.stations, func(s *station[S]) bool {
		gone := !slices.ContainsFunc(all, s.same)
		if gone {
			s.close()
		}
		return gone
	})
	for _, in := range all {
		for _, group := range groups {
			served := func(s *station[S]) bool { return s.Index == in.Index && s.group == group }
			if in.carries(group.Addr()) && !slices.ContainsFunc(n.stations, served) {
				n.open(link{in, group})
			}
		}
	}
}

// open leaves a link that has no socket to be tried again at the next scan.
func (n *network[S]) open(l link) {
	if n.arrivals == nil {
		n.arrivals = make(chan arrival[S])
	}
	s := &station[S]{link: l, speaker: n.start(l.Interface, time.Now()), closed: make(chan struct{})}
	if s.shared, _ = l.open(true); n.asks {
		s.own, _ = l.open(false)
	}
	for _, socket := range s.sockets() {
		n.listeners.Go(func() {
			socket.listen(func(packet []byte, from netip.AddrPort) {
				select {
				case n.arrivals <- arrival[S]{s, bytes.Clone(packet), from}:
				case <-s.closed:
				}
			})
		})
	}
	if len(s.sockets()) > 0 {
		n.stations = append(n.stations, s)
	}
}

func (n *network[S]) close() {
	n.follow(nil)
	n.listeners.Wait()
}

// sockets returns those that there are, the shared one first.
func (s *station[S]) sockets() []*socket {
	return slices.DeleteFunc([]*socket{s.shared, s.own}, func(s *socket) bool { return s == nil })
}

func (s *station[S]) send(messages ...message) {
	for _, m := range messages {
		from := s.sockets()[0]
		if m.oneShot && s.own != nil {
			from = s.own
		}
		if !m.to.IsValid() {
			m.to = s.group
		}
		from.send(m.packet, m.to)
	}
}

func (s *station[S]) close() {
	close(s.closed)
	for _, socket := range s.sockets() {
		_ = socket.conn.Close()
	}
}

// earliest takes the zero time for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// reached takes the zero time for never.
func reached(now, t time.Time) bool { return !t.IsZero() && !now.Before(t) }
