package discovery

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestAdaptersAreRankedByRouteWhateverTheyAreCalled(t *testing.T) {
	ethernet := func(name, prefix string) Interface {
		in := withAddrs(name, "fe80::1/64", prefix)
		in.HardwareAddr = net.HardwareAddr{2, 0, 0, 0, 0, 1}
		return in
	}
	var (
		wifi     = ethernet("Wi-Fi", "192.168.1.20/24")
		hostOnly = ethernet("Ethernet 2", "192.168.56.1/24")
		lab      = ethernet("Ethernet 3", "10.9.0.7/24")
		wsl      = ethernet("vEthernet (WSL)", "172.22.16.1/20")
		external = ethernet("vEthernet (External)", "192.168.1.21/24")
		cable    = ethernet("Ethernet", "169.254.3.4/16")
		wintun   = withAddrs("Office", "10.2.0.2/32") // with no flags and no hardware address
	)
	for _, c := range []struct {
		all          ifaces
		source, want string
	}{
		{ifaces{hostOnly, lab, wsl, wifi}, "192.168.1.20", "Wi-Fi, Ethernet 3, Ethernet 2, vEthernet (WSL) is virtual"},
		{ifaces{wsl, hostOnly, external}, "192.168.1.21", "vEthernet (External), Ethernet 2, vEthernet (WSL) is virtual"},
		{ifaces{wintun, hostOnly, wifi}, "10.2.0.2", "Wi-Fi, Ethernet 2, Office is a VPN"},
		{ifaces{wintun, external}, "10.2.0.2", "vEthernet (External), Office is a VPN"},
		{ifaces{wsl, cable}, "", "Ethernet, vEthernet (WSL) is virtual"},
	} {
		source, _ := netip.ParseAddr(c.source)
		var got []string
		for _, in := range c.all.ranked(source) {
			got = append(got, in.Name+map[Kind]string{Tunnel: " is a VPN", Virtual: " is virtual"}[in.Kind])
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("with the route from %q: %q, want %s", c.source, got, c.want)
		}
	}
}

func TestAGameOnThisMachineIsListedAtTheBestAdaptersAddress(t *testing.T) {
	d, z := directory{}, newZone(ann)
	hear(t, d, z, recordTTL, "172.17.0.1", "172.17.0.1/16")
	hear(t, d, z, recordTTL, "192.168.1.20", "192.168.1.20/24")
	local := ifaces{withAddrs("wlan0", "192.168.1.20/24"), withAddrs("docker0", "172.17.0.1/16")}
	if got := fmt.Sprint(d.games(local)[0].Addrs); got != "[192.168.1.20:7447 172.17.0.1:7447]" {
		t.Error(got)
	}
}
