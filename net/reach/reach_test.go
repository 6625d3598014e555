package reach

import (
	"net"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// machine has those addresses, which may be changed, and counts its readings.
type machine struct {
	addrs string
	reads int
}

func (m *machine) neighbours() *Neighbours {
	return &Neighbours{read: func() (all []net.Addr, _ error) {
		m.reads++
		for word := range strings.FieldsSeq(m.addrs) {
			ip, network, _ := net.ParseCIDR(word)
			all = append(all, &net.IPNet{IP: ip, Mask: network.Mask})
		}
		return all, nil
	}}
}

func TestWhoIsNearby(t *testing.T) {
	n := (&machine{addrs: "198.51.100.7/25 2001:db8:1:2::7/64 2002:c633:6407::1/16 192.0.2.1/0"}).neighbours()
	for want, addrs := range map[bool]string{
		true: `127.0.0.1 ::1 10.9.9.9 172.31.0.1 192.168.1.1 ::ffff:192.168.1.1 100.64.0.1 100.127.255.255 169.254.1.1 fe80::1%eth0
			fd00::1 198.51.100.127 ::ffff:198.51.100.1 2001:db8:1:2::99 2002:c633:6407::1`,
		false: `203.0.113.9 ::ffff:203.0.113.9 172.32.0.1 100.63.255.255 100.128.0.0 198.51.100.128 2001:db8:1:3::7 2002:cb00:7109::1
			64:ff9b::10.0.0.1 0.0.0.0 ::`,
	} {
		for addr := range strings.FieldsSeq(addrs) {
			if n.Include(netip.MustParseAddr(addr)) != want {
				t.Errorf("%s is nearby: %v", addr, !want)
			}
		}
	}
}

func TestInterfacesAreFollowedButSeldomRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := &machine{addrs: "2001:db8:1::1/64"}
		n, home, cafe := m.neighbours(), netip.MustParseAddr("2001:db8:1::2"), netip.MustParseAddr("2001:db8:2::2")
		if n.Include(netip.MustParseAddr("10.0.0.1")); m.reads != 0 {
			t.Error("they were read for a private address")
		}
		for range 100 {
			if !n.Include(home) || n.Include(cafe) || m.reads != 1 {
				t.Fatalf("at home the links are %v, after %d readings", n.links, m.reads)
			}
		}
		m.addrs = "2001:db8:2::1/64"
		if time.Sleep(rereadAfter); n.Include(home) || !n.Include(cafe) {
			t.Errorf("after moving the links are %v", n.links)
		}
	})
}

func BenchmarkInclude(b *testing.B) {
	n := (&machine{addrs: "127.0.0.1/8 192.168.1.2/24 fe80::1/64 2001:db8:1::1/64"}).neighbours()
	for _, name := range []string{"192.168.1.3", "2001:db8:1::2", "203.0.113.9"} {
		b.Run(name, func(b *testing.B) {
			for addr := netip.MustParseAddr(name); b.Loop(); {
				n.Include(addr)
			}
		})
	}
}
