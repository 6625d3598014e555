package linktest

import (
	"net"
	"net/netip"
	"os"
	"time"
)

// Host is one socket on a [Network]: a net.PacketConn for one reader at a time.
type Host struct {
	network *Network
	changed chan struct{} // the reader should look again

	addr       netip.AddrPort
	inbox      []packet // soonest first
	deadline   time.Time
	sent       int
	deaf, mute bool
	closed     bool
}

// Cut drops all packets to the host, from it, or both. Cut(false, false) mends.
func (h *Host) Cut(in, out bool) {
	h.change(func() { h.deaf, h.mute = in, out })
}

// Move gives the host another address, as a new DHCP lease would.
func (h *Host) Move(addr string) {
	h.change(func() {
		if h.network.hosts[h.addr] == h {
			delete(h.network.hosts, h.addr)
		}
		h.addr = netip.MustParseAddrPort(addr)
		h.network.hosts[h.addr] = h
	})
}

// Sent returns the bytes of UDP payload that the host has sent, lost or not.
func (h *Host) Sent() int {
	h.network.mu.Lock()
	defer h.network.mu.Unlock()
	return h.sent
}

// ReadFrom implements net.PacketConn.
func (h *Host) ReadFrom(b []byte) (int, net.Addr, error) {
	for {
		p, next, err := h.take()
		if err != nil {
			return 0, nil, err
		}
		if p != nil {
			return copy(b, p.data), net.UDPAddrFromAddrPort(p.from), nil
		}
		var alarm <-chan time.Time
		if !next.IsZero() {
			alarm = time.After(time.Until(next))
		}
		select {
		case <-h.changed:
		case <-alarm:
		}
	}
}

// take returns a packet that is due, or else when to look again, if ever.
func (h *Host) take() (*packet, time.Time, error) {
	h.network.mu.Lock()
	defer h.network.mu.Unlock()
	now, next := time.Now(), h.deadline
	switch {
	case h.closed:
		return nil, next, net.ErrClosed
	case !next.IsZero() && !next.After(now):
		return nil, next, os.ErrDeadlineExceeded
	case len(h.inbox) == 0:
		return nil, next, nil
	}
	p := h.inbox[0]
	if !p.due.After(now) {
		h.inbox = h.inbox[1:]
		return &p, next, nil
	}
	if next.IsZero() || p.due.Before(next) {
		next = p.due
	}
	return nil, next, nil
}

// WriteTo implements net.PacketConn.
func (h *Host) WriteTo(b []byte, addr net.Addr) (int, error) {
	udp, ok := addr.(*net.UDPAddr)
	if !ok {
		return 0, net.InvalidAddrError("not a UDP address")
	}
	h.network.mu.Lock()
	defer h.network.mu.Unlock()
	if h.closed {
		return 0, net.ErrClosed
	}
	h.sent += len(b)
	to := udp.AddrPort()
	h.network.route(h, netip.AddrPortFrom(to.Addr().Unmap(), to.Port()), b)
	return len(b), nil
}

// LocalAddr implements net.PacketConn.
func (h *Host) LocalAddr() net.Addr {
	h.network.mu.Lock()
	defer h.network.mu.Unlock()
	return net.UDPAddrFromAddrPort(h.addr)
}

// Close implements net.PacketConn.
func (h *Host) Close() error {
	h.change(func() { h.closed = true })
	return nil
}

// SetReadDeadline implements net.PacketConn.
func (h *Host) SetReadDeadline(t time.Time) error {
	h.change(func() { h.deadline = t })
	return nil
}

// SetDeadline implements net.PacketConn.
func (h *Host) SetDeadline(t time.Time) error { return h.SetReadDeadline(t) }

// SetWriteDeadline implements net.PacketConn. Writes never block.
func (*Host) SetWriteDeadline(time.Time) error { return nil }

func (h *Host) change(f func()) {
	h.network.mu.Lock()
	defer h.network.mu.Unlock()
	f()
	h.wake()
}

func (h *Host) wake() {
	select {
	case h.changed <- struct{}{}:
	default:
	}
}
