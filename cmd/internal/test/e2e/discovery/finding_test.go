package discovery

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

func TestAGameIsListedOnceAndReached(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		// arrange sets both machines up, and returns the guest's.
		arrange func(a, b machine) machine
		address string
	}{
		"on a bare switch":    {func(_, b machine) machine { return b }, "10.77.0.1:7447"},
		"on the same machine": {func(a, _ machine) machine { return a }, "10.77.0.1:7447"},
		"with only loopback": {func(a, _ machine) machine {
			a.ip("link delete eth0")
			return a
		}, "127.0.0.1:7447"},
		"with two networks in common": {func(a, b machine) machine {
			a.plug("eth1", 1, "192.168.5.1/24")
			b.plug("eth1", 1, "192.168.5.2/24")
			return b
		}, "10.77.0.1:7447"},
		"on the host's second interface": {func(a, b machine) machine {
			a.plug("eth1", 1, "192.168.5.1/24")
			b.plug("eth1", 1, "192.168.5.2/24")
			b.ip("link delete eth0")
			return b
		}, "192.168.5.1:7447"},
		"with default routes into VPNs": {func(a, b machine) machine {
			for i, m := range []machine{a, b} {
				m.plug("tun0", 1+i, "10.8.0.2/24")
				m.ip("route add default via 10.8.0.1", "route add 224.0.0.0/4 dev tun0")
			}
			return b
		}, "10.77.0.1:7447"},
		"with the same Docker bridge on both": {func(a, b machine) machine {
			a.plug("docker0", 1, "10.0.0.1/16")
			b.plug("docker0", 2, "10.0.0.1/16")
			return b
		}, "10.77.0.1:7447"},
		"over IPv4 only": {func(a, b machine) machine {
			a.noIPv6()
			b.noIPv6()
			return b
		}, "10.77.0.1:7447"},
		"over IPv6 only": {func(a, b machine) machine {
			a.ip("-4 addr flush dev eth0", "addr add fd77::1/64 dev eth0")
			b.ip("-4 addr flush dev eth0", "addr add fd77::2/64 dev eth0")
			return b
		}, "[fd77::1]:7447"},
		"over link-local IPv6 only": {func(a, b machine) machine {
			a.ip("addr flush dev eth0", "addr add fe80::1/64 dev eth0")
			b.ip("-4 addr flush dev eth0")
			return b
		}, "[fe80::1%eth0]:7447"},
		"from behind a firewall that lets in only multicast DNS": {func(_, b machine) machine {
			b.filter("input", denyButMDNS)
			return b
		}, "10.77.0.1:7447"},
		"on one switch but in different IPv4 subnets": {func(a, b machine) machine {
			a.ip("-6 addr flush dev eth0", "addr add fe80::1/64 dev eth0")
			b.ip("-4 addr flush dev eth0", "addr add 192.168.9.2/24 dev eth0")
			return b
		}, "[fe80::1%eth0]:7447"},
	} {
		t.Run(name, func(t *testing.T) {
			_, a, b := newLAN(t)
			guest := c.arrange(a, b)
			host := a.host("Ann", briefly...)
			guest.lists("Ann " + c.address)
			guest.plays(host)
		})
	}
}

func TestAnAddressWorksWhereMulticastDoesNot(t *testing.T) {
	_, a, b := newLAN(t)
	b.filter("input", denyAll)
	host := a.host("Ann", append(briefly, "--port", "9000")...)
	b.lists()
	b.plays(host, "10.77.0.1:9000")
}

func TestInterfacesThatComeUpLateAreUsed(t *testing.T) {
	_, a, b := newLAN(t)
	a.ip("link delete eth0")
	b.ip("link delete eth0")
	host, browser := a.host("Ann", briefly...), b.browse()
	a.plug("eth1", 1, "192.168.5.1/24")
	b.plug("eth1", 1, "192.168.5.2/24")
	must(t, browser.Expect("192.168.5.1:7447"))
	b.plays(host)
}

func TestTwentyGamesAreAllListedAndOneIsJoinedByName(t *testing.T) {
	skipIfShort(t)
	_, a, b := newLAN(t)
	var want []string
	var last *drive.Process
	for i := range 20 {
		name, port := fmt.Sprint("Host", i), fmt.Sprint(9000+i)
		last = a.host(name, append(briefly, "--port", port)...)
		want = append(want, name+" 10.77.0.1:"+port)
	}
	b.lists(want...)
	b.plays(last, "host19")
}

func TestTwoHostsOfOneNameStayApart(t *testing.T) {
	t.Parallel()
	lan := netns.ForTest(t, 3)
	a, b, c := machine{lan.Hosts[0], t}, machine{lan.Hosts[1], t}, machine{lan.Hosts[2], t}
	first, second := a.host("Ann", briefly...), b.host("Ann", briefly...)
	c.lists("Ann 10.77.0.1:7447", "Ann 10.77.0.2:7447")
	c.plays(second, "10.77.0.2")
	c.plays(first, "Ann")
}

// endings are the ways for a game to go: with a goodbye, and without.
var endings = map[string]func(*drive.Process) error{
	"quit":   (*drive.Process).Stop,
	"killed": func(p *drive.Process) error { p.Kill(); return nil },
}

func TestAGameThatEndsLeavesTheList(t *testing.T) {
	t.Parallel()
	for name, end := range endings {
		t.Run(name, func(t *testing.T) {
			_, a, b := newLAN(t)
			host, browser := a.host("Zelda"), b.browse()
			must(t, browser.Expect("Zelda"))
			must(t, end(host))
			must(t, browser.Until("the game to go", lacks("Zelda")))
			must(t, browser.Expect("Looking for games"))
		})
	}
}

func TestTheWaitingRoomShowsTheAddressesOfTheMoment(t *testing.T) {
	_, a, _ := newLAN(t)
	a.ip("link delete eth0")
	room := a.start(drive.Xterm, "host", "ogre")
	must(t, room.Expect("at 127.0.0.1:7447, on this computer only"))
	a.plug("eth1", 1, "192.168.5.1/24")
	must(t, room.Expect("schloorp join 192.168.5.1:7447"))
	a.plug("eth2", 2, "192.168.6.1/24")
	must(t, room.Expect("or 192.168.6.1:7447"))
	a.ip("link delete eth1")
	must(t, room.Expect("schloorp join 192.168.6.1:7447"))
}

func TestAHostRepliesFromTheAddressThatWasCalled(t *testing.T) {
	t.Parallel()
	for _, second := range []string{"10.77.0.11", "fd77::11", "fd77::1"} {
		t.Run(second, func(t *testing.T) {
			_, a, b := newLAN(t)
			a.ip("addr add 10.77.0.11/24 dev eth0", "addr add fd77::1/64 dev eth0", "addr add fd77::11/64 dev eth0")
			b.ip("addr add fd77::2/64 dev eth0")
			b.filter("input", denyAll)
			b.plays(a.host("Ann", briefly...), second)
		})
	}
}
