package discovery

import (
	"errors"
	"net/netip"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/net/link"
)

// In each case Ann is on machine a, at 10.77.0.1, and the doctor is mostly on b.
func TestTheDoctorFinds(t *testing.T) {
	t.Parallel()
	const healthy, sick = 0, 1
	for name, try := range map[string]func(a, b machine){
		"nothing wrong": func(a, b machine) {
			a.host("Ann")
			b.says("doctor 10.77.0.1", healthy, "ok eth0 has the address 10.77.0.2/24", "ok No firewall here blocks multicast DNS",
				"ok UDP port 7447 is free for hosting, and no firewall", "ok Ann's game of Ogre's Lair at 10.77.0.1:7447 answers", "No problems")
			a.says("doctor Ann", healthy, "ok A game on this machine is using UDP port 7447, and no firewall", "name of a host")
		},
		"nothing wrong over IPv6": func(a, b machine) {
			a.ip("-4 addr flush dev eth0", "addr add fd77::1/64 dev eth0")
			b.ip("-4 addr flush dev eth0", "addr add fd77::2/64 dev eth0")
			a.host("Ann")
			b.says("doctor fd77::1", healthy, "ok No firewall here blocks multicast DNS", "free for hosting, and no firewall", "Ann's game at [fd77::1]:7447 answers")
		},
		"no network": func(_, b machine) {
			b.ip("link set eth0 down")
			b.says("doctor 10.77.0.1", sick, "not connected to a local network", "Plug in a cable", "no way to 10.77.0.1")
		},
		"no address from a router": func(_, b machine) {
			b.ip("-4 addr flush dev eth0", "addr add 169.254.3.4/16 dev eth0")
			b.says("doctor", healthy, "an address that it chose itself, 169.254.3.4", "No games are listed", "schloorp doctor ADDRESS")
		},
		"a mistyped address": func(_, b machine) {
			b.says("doctor 10.77.0.256", sick, `"10.77.0.256" is not an address`)
		},
		"no such machine": func(_, b machine) {
			b.says("doctor 10.77.0.9", sick, "No machine on this network has the address 10.77.0.9")
		},
		"a machine with no game": func(_, b machine) {
			b.says("doctor 10.77.0.1", sick, "10.77.0.1 is there, but no game is on its UDP port 7447")
		},
		"the wrong port": func(a, b machine) {
			a.host("Ann", "--port", "9000")
			b.says("doctor 10.77.0.1", sick, "on port 9000, not 7447", "schloorp join 10.77.0.1:9000")
		},
		"the port taken": func(_, b machine) {
			b.listen(7447)
			b.says("doctor", healthy, "Another program is using UDP port 7447")
		},
		"the mDNS port taken": func(_, b machine) {
			b.listen(5353)
			b.says("doctor", healthy, "Another program keeps UDP port 5353")
		},
		"different subnets": func(a, b machine) {
			b.noIPv6()
			b.ip("addr flush dev eth0", "addr add 192.168.9.2/24 dev eth0")
			a.host("Ann")
			b.says("doctor 10.77.0.1", sick, "different subnets: 10.77.0.1 is outside this one's, 192.168.9.0/24, and no router")
		},
		"a router that passes nothing": func(_, b machine) {
			b.ip("route add default via 10.77.0.1")
			b.says("doctor 192.168.9.9", sick, "different subnets", "nothing comes back through the router")
		},
		"a game beyond a router": func(a, b machine) {
			a.plug("eth1", 1, "192.168.5.1/24")
			a.filter("output", noMDNS)
			b.ip("route add default via 10.77.0.1")
			a.host("Ann")
			b.says("doctor 192.168.5.1", healthy, "multicast does not cross a router", "schloorp join 192.168.5.1:7447")
		},
		"multicast blocked on the way": func(a, b machine) {
			a.filter("output", noMDNS)
			a.host("Ann")
			b.says("doctor 10.77.0.1", healthy, "multicast does not get from there to here", "schloorp join 10.77.0.1:7447")
		},
		"multicast turned off": func(_, b machine) {
			b.ip("link set eth0 multicast off")
			b.says("doctor", sick, "multicast is turned off", "ip link set eth0 multicast on")
		},
		"the guest's firewall": func(a, b machine) {
			b.filter("input", denyAll)
			a.host("Ann")
			b.says("doctor 10.77.0.1", sick, "PROBLEM A firewall on this machine blocks multicast DNS", `ufw allow from 10.77.0.0/24 \ to any port 5353`,
				"note A firewall on this machine blocks UDP port 7447", "schloorp join 10.77.0.1:7447")
		},
		"the host's firewall, from the host": func(a, _ machine) {
			a.filter("input", denyButMDNS+"; udp dport 7447 accept")
			a.host("Ann", "--port", "9000")
			a.says("doctor", sick, "7447 is free for hosting, and no firewall", "PROBLEM A firewall on this machine blocks UDP port 9000", `ufw allow from 10.77.0.0/24 \ to any port 9000`)
		},
		"the host's firewall, from the guest": func(a, b machine) {
			a.filter("input", denyButMDNS)
			a.host("Ann")
			b.says("doctor", sick, "is listed, but can't be reached", "A firewall, most likely on the machine at 10.77.0.1, blocks UDP port 7447")
		},
		"a firewall that rejects": func(a, b machine) {
			a.filter("input", "iif eth0 meta l4proto { tcp, udp } reject with icmpx admin-prohibited")
			a.filter("output", noMDNS)
			a.host("Ann")
			b.says("doctor 10.77.0.1", sick, "A firewall, most likely on the machine at 10.77.0.1")
		},
		"a firewall on the way out": func(a, b machine) {
			b.filter("output", "oif eth0 udp dport 7447 drop")
			a.host("Ann")
			b.says("doctor", sick, "A firewall on this machine forbids sending to 10.77.0.1:7447")
		},
		"a harmless VPN": func(a, b machine) {
			b.plug("tun0", 1, "10.8.0.2/24")
			b.ip("route add default via 10.8.0.1")
			a.host("Ann")
			b.says("doctor", healthy, "note tun0 (10.8.0.2) looks like a VPN", "10.77.0.1:7447 answers")
		},
		"a VPN that takes the LAN's packets": func(a, b machine) {
			b.plug("wg0", 1, "10.8.0.2/24")
			b.noIPv6()
			b.ip("route add 10.77.0.0/25 via 10.8.0.1")
			a.host("Ann")
			b.says("doctor 10.77.0.1", sick, "packets for that network are sent into the VPN on wg0", "Packets for 10.77.0.1 are sent into the VPN", "Turn the VPN off")
		},
		"a container network in the way": func(_, b machine) {
			b.plug("docker0", 1, "172.17.0.1/16")
			b.says("doctor 172.17.4.4", sick, "go to docker0, a network of containers")
		},
		"different versions": func(a, b machine) {
			a.host("Ann")
			b.relayAsProtocol(99, 9000, netip.AddrPortFrom(a.Addr, 7447))
			b.says("doctor 127.0.0.1:9000", sick, "you can't play: different versions: Ann has", "(protocol 99)")
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, a, b := newLAN(t)
			try(a, b)
		})
	}
}

// relayAsProtocol passes callers' hellos on to a game as if they were of another
// protocol, and passes the refusals back.
func (m machine) relayAsProtocol(protocol byte, port int, game netip.AddrPort) {
	relay := link.On(m.listen(port))
	m.t.Cleanup(relay.Close)
	go func() {
		var caller *link.Conn
		var hello []byte
		for e := range relay.Events() {
			closed, refused := errors.AsType[*link.CloseError](e.Err)
			switch {
			case e.Kind == link.Message:
				caller, hello = e.Conn, e.Data
				hello[2] = protocol // after the kind and the high byte
				relay.Dial([]netip.AddrPort{game})
			case e.Kind == link.Dialed:
				e.Conn.Send(hello)
			case refused && e.Conn != caller:
				caller.Close(closed.Reason)
			}
		}
	}()
}

func TestTheDoctorDescribesTheTerminalAndDisturbsNobody(t *testing.T) {
	_, a, b := newLAN(t)
	host := a.start(drive.Xterm, "host", "ogre", "--name", "Ann", "--private")
	must(t, host.Expect("10.77.0.1"))
	doctor := b.start(drive.Xterm, "doctor", "10.77.0.1")
	must(t, doctor.Wait())
	for _, phrase := range []string{"80x24, which is big enough", "256 colours", "UTF-8", "does not report key releases"} {
		must(t, doctor.Expect(phrase))
	}
	if !lacks("Somebody")(host.Written()) {
		t.Error("the host was asked to let the doctor in:\n" + host.Picture())
	}
}
