package discovery

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/miekg/dns"
)

const service = "_schloorp._udp.local."

// replies sends one ordinary DNS question to the mDNS port at an address, and
// returns the first reply with any that come close behind it.
func (m machine) replies(to, name string, kind uint16) (query *dns.Msg, all []*dns.Msg) {
	m.t.Helper()
	socket := m.listen(0)
	query = new(dns.Msg).SetQuestion(name, kind)
	packet, err := query.Pack()
	must(m.t, err)
	_, err = socket.WriteToUDPAddrPort(packet, netip.AddrPortFrom(netip.MustParseAddr(to), 5353))
	must(m.t, err)
	for buf, wait := make([]byte, 9000), 2*time.Second; ; wait = 200 * time.Millisecond {
		must(m.t, socket.SetReadDeadline(time.Now().Add(wait)))
		n, err := socket.Read(buf)
		if err != nil {
			return query, all
		}
		reply := new(dns.Msg)
		must(m.t, reply.Unpack(buf[:n]))
		all = append(all, reply)
	}
}

func TestEachNetworkIsToldOnceAndOnlyOfItsOwnAddress(t *testing.T) {
	_, a, b := newLAN(t)
	a.plug("eth1", 1, "192.168.5.1/24")
	b.plug("eth1", 1, "192.168.5.2/24")
	a.host("Ann")
	for _, asker := range []machine{b, a} {
		for device, want := range map[string]string{"eth0": "10.77.0.1", "eth1": "192.168.5.1"} {
			asker.ip("route replace 224.0.0.0/4 dev " + device)
			eventually(t, func() error {
				query, all := asker.replies("224.0.0.251", service, dns.TypePTR)
				if len(all) == 0 {
					return fmt.Errorf("%s has no reply on %s", asker.Addr, device)
				}
				var addrs []string
				for _, r := range all[0].Extra {
					if r, ok := r.(*dns.A); ok {
						addrs = append(addrs, r.A.String())
					}
				}
				if len(all) > 1 || all[0].Id != query.Id || !slices.Equal(addrs, []string{want}) {
					t.Errorf("on %s, %s got %v", device, asker.Addr, all)
				}
				return nil
			})
		}
	}
}

// The other program stands for avahi, and came first, as that does.
func TestHostingAndBrowsingLeaveAnotherResponderItsUnicasts(t *testing.T) {
	_, a, b := newLAN(t)
	a.ip("addr add fd77::1/64 dev eth0")
	b.ip("addr add fd77::2/64 dev eth0")
	others := map[string]*net.UDPConn{}
	for to, group := range map[string]string{"10.77.0.1:5353": "224.0.0.251", "[fd77::1]:5353": "ff02::fb"} {
		must(t, a.Do(func() (err error) {
			others[to], err = net.ListenUDP("udp", &net.UDPAddr{IP: net.ParseIP(group), Port: 5353}) // shared, on every address
			return err
		}))
		t.Cleanup(func() { others[to].Close() })
	}
	a.host("Ann")
	must(t, a.browse().Expect("Ann"))
	for to, other := range others {
		_, err := b.listen(0).WriteToUDPAddrPort([]byte(to), netip.MustParseAddrPort(to))
		must(t, err)
		must(t, other.SetReadDeadline(time.Now().Add(10*time.Second)))
		for buf, n := make([]byte, 9000), 0; string(buf[:n]) != to; {
			n, err = other.Read(buf)
			must(t, err)
		}
	}
}

func TestAvahiOnTheHostsMachineStillAnswers(t *testing.T) {
	skipIfShort(t)
	avahi, err := exec.LookPath("/usr/sbin/avahi-daemon")
	if err != nil || os.Getenv("SCHLOORP_NETNS_ENTERED") != "" {
		t.Skip("it needs avahi-daemon, and root")
	}
	_, a, b := newLAN(t)
	config := filepath.Join(t.TempDir(), "avahi.conf")
	must(t, os.WriteFile(config, []byte("[server]\nhost-name=den\nenable-dbus=no\n[wide-area]\nenable-wide-area=no\n"), 0o600))
	// It has a /run of its own, so that it meets no other avahi.
	daemon := exec.Command("unshare", "--mount", "sh", "-c", `mount -t tmpfs none /run && exec "$0" --no-drop-root --no-chroot --no-rlimits -f "$1"`, avahi, config)
	must(t, a.Start(daemon))
	defer func() { _, _ = daemon.Process.Kill(), daemon.Wait() }()
	answers := func() error {
		if _, all := b.replies("10.77.0.1", "den.local.", dns.TypeA); len(all) != 1 {
			return fmt.Errorf("avahi's replies are %v", all)
		}
		return nil
	}
	eventually(t, answers)
	a.host("Ann")
	b.lists("Ann 10.77.0.1:7447")
	for range 4 {
		must(t, answers())
	}
}

func TestAHostWhoseFirewallLetsInOnlyTheGameIsStillListed(t *testing.T) {
	_, a, b := newLAN(t)
	a.filter("input", denyAll+"; udp dport 7447 accept")
	host := a.host("Ann", briefly...)
	time.Sleep(8 * time.Second) // until its announcements are over
	b.plays(host)
}

func TestTheAdapterWithTheRouteComesFirstWhateverItIsCalled(t *testing.T) {
	_, a, _ := newLAN(t)
	a.plug("vEthernet", 1, "192.168.5.7/24")
	a.plug("Ethernet2", 2, "10.9.0.7/24")
	a.ip("route add default via 192.168.5.1")
	must(t, a.host("Ann").Expect("Hosting at 192.168.5.7:7447"))
	a.lists("Ann 192.168.5.7:7447")
}
