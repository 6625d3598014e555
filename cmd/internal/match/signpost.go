package match

import (
	"net/netip"
)

// Signpost is how to get into a match's game. It is zero until that is on the LAN.
type Signpost struct {
	// Own is our best address, for a friend, and Local where to call from this machine.
	Own, Local netip.AddrPort
	// Host and Title are whose game it is, and which.
	Host, Title string
}

// Signpost may be called from any goroutine.
func (m *Match) Signpost() Signpost {
	if s := m.sign.Load(); s != nil {
		return *s
	}
	return Signpost{}
}

func (m *Match) signpost(host string) {
	if m.lan == nil {
		return
	}
	here := netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), uint16(m.lan.endpoint.Port()))
	s := Signpost{Own: here, Local: here, Host: host}
	best, _ := m.lan.friendsAddresses()
	if own, err := netip.ParseAddrPort(best); err == nil {
		s.Own = own
	}
	if m.game != nil {
		s.Title = m.game.Rules.Title
	}
	if s != m.Signpost() {
		m.sign.Store(new(s))
	}
}
