package discovery

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// acrossARouter makes the test parallel, and gives it a machine with public addresses, a
// neighbour, which is its router, and a machine beyond that.
func acrossARouter(t *testing.T) (home, router, far machine) {
	t.Parallel()
	hosts := netns.ForTest(t, 3).Hosts
	home, router, far = machine{hosts[0], t}, machine{hosts[1], t}, machine{hosts[2], t}
	far.ip("link delete eth0")
	far.plug("eth1", 1, "203.0.113.9/24")
	router.plug("eth1", 1, "203.0.113.1/24")
	router.ip("addr add 198.51.100.1/24 dev eth0", "addr add 2001:db8:1::1/64 dev eth0 nodad", "addr add 2001:db8:2::1/64 dev eth1 nodad")
	home.ip("addr add 198.51.100.7/24 dev eth0", "addr add 2001:db8:1::7/64 dev eth0 nodad",
		"route add default via 198.51.100.1", "route add default via 2001:db8:1::1")
	far.ip("addr add 2001:db8:2::9/64 dev eth1 nodad", "route add default via 203.0.113.1", "route add default via 2001:db8:2::1")
	must(t, router.Do(func() error {
		return errors.Join(os.WriteFile("/proc/sys/net/ipv4/ip_forward", []byte("1"), 0),
			os.WriteFile("/proc/sys/net/ipv6/conf/all/forwarding", []byte("1"), 0))
	}))
	return home, router, far
}

// sshGreeting returns how the ssh port starts, or nothing if it hangs up first.
func (m machine) sshGreeting(address string) string {
	m.t.Helper()
	var c net.Conn
	eventually(m.t, func() error {
		return m.Do(func() (err error) {
			c, err = net.DialTCP("tcp", nil, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(address)))
			return err
		})
	})
	defer c.Close()
	must(m.t, c.SetDeadline(time.Now().Add(time.Minute)))
	said, err := io.ReadAll(io.LimitReader(c, 3))
	must(m.t, err)
	return string(said)
}

func TestAHostAnswersItsLinkButNotTheInternetUnlessTold(t *testing.T) {
	for name, address := range map[string]string{"IPv4": "198.51.100.7:7447", "IPv6": "[2001:db8:1::7]:7447"} {
		t.Run(name, func(t *testing.T) {
			home, neighbour, far := acrossARouter(t)
			host := home.host("Ann", slices.Concat(briefly, []string{"--ssh"})...)
			if near, far := neighbour.sshGreeting(address), far.sshGreeting(address); near != "SSH" || far != "" {
				t.Errorf("ssh says %q to a neighbour, and %q beyond the router", near, far)
			}
			far.says("doctor "+address, 1, "Nothing answers at "+address, "schloorp host GAME --anywhere")
			neighbour.plays(host, address)

			host = home.host("Ann", slices.Concat(briefly, []string{"--ssh", "--anywhere"})...)
			if said := far.sshGreeting(address); said != "SSH" {
				t.Errorf("with --anywhere, ssh says %q beyond the router", said)
			}
			far.plays(host, address)
		})
	}
}

func TestANetworkThatIsJoinedLaterIsAnswered(t *testing.T) {
	_, a, b := newLAN(t)
	a.ip("route add default dev eth0")
	b.ip("addr add 198.51.100.2/24 dev eth0")
	a.ip("addr add 198.51.100.1/32 dev eth0")
	host := a.host("Ann", slices.Concat(briefly, []string{"--ssh"})...)
	if said := b.sshGreeting("198.51.100.1:7447"); said != "" {
		t.Errorf("ssh says %q to a stranger", said)
	}
	a.ip("addr add 198.51.100.1/24 dev eth0")
	b.plays(host, "198.51.100.1")
}
