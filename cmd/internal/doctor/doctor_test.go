// These tests open no socket. Those that do are in cmd/internal/test/e2e/discovery.
package doctor

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/net/discovery"
)

func TestWhatWasNotTriedIsNeitherPassedNorBlamed(t *testing.T) {
	refused := fmt.Errorf("cannot listen: %w", errors.New("not permitted"))
	silent := call{addr: netip.MustParseAddrPort("10.0.0.1:7447"), source: netip.MustParseAddr("10.0.0.2")}
	trying := func(f *facts, change func(*call)) {
		f.target = &target{typed: "there", call: silent}
		change(&f.target.call)
	}
	for name, c := range map[string]struct {
		change     func(*facts)
		says, omit string
	}{
		"all is tried":    {func(*facts) {}, "No problems were found", "unknown"},
		"no socket opens": {func(f *facts) { *f = facts{machine: f.machine, noUDP: refused} }, "PROBLEM No UDP socket can be opened (not permitted)", "No games"},
		"the port won't open": {
			func(f *facts) { f.ports[0] = port{number: 7447, err: refused} }, "7447 can't be opened (not permitted)", "is free",
		},
		"the port's firewall is untried": {func(f *facts) { f.ports[0].passage = untried }, "unknown This machine's firewall", "No problems were found"},
		"the firewall of Windows": {
			func(f *facts) { f.machine.system, f.mdns, f.ports[0].passage = "windows", untried, untried }, "Allow an app", "o firewall here",
		},
		"no call is made":   {func(f *facts) { trying(f, func(c *call) { c.err = refused }) }, "unknown The game at 10.0.0.1:7447 could not be called", "A firewall"},
		"silence, on Linux": {func(f *facts) { trying(f, func(*call) {}) }, "A firewall, most likely", "can't tell"},
		"silence, on Windows": {func(f *facts) {
			f.machine.system = "windows"
			trying(f, func(c *call) { c.tcp = closed })
		}, "can't tell which", "A firewall, most likely"},
		"a router's refusal": {
			func(f *facts) {
				trying(f, func(c *call) { c.addr, c.udp = netip.MustParseAddrPort("10.9.9.9:7447"), unreachable })
			},
			"a router or a firewall on the way", "most likely",
		},
		"no permission on macOS": {
			func(f *facts) { *f = facts{machine: f.machine, denied: discovery.ErrNoPermission} }, "PROBLEM macOS is keeping this terminal off", "No games",
		},
		"silence from a public address": {
			func(f *facts) {
				trying(f, func(c *call) { c.addr, c.tcp = netip.MustParseAddrPort("203.0.113.9:7447"), closed })
			}, "--anywhere", "most likely",
		},
		"silence from another private subnet": {
			func(f *facts) {
				trying(f, func(c *call) { c.addr, c.tcp = netip.MustParseAddrPort("10.9.9.9:7447"), closed })
			},
			`ufw allow from 10.0.0.0/24 \ to any port 7447 proto udp`, "--anywhere",
		},
		"a firewall here": {
			func(f *facts) { f.ports[0].passage = blocked }, `family=ipv4 \ source address=10.0.0.0/24 \ port port=7447 protocol=udp accept"`, "--add-port",
		},
		"a game that is not listed": {func(f *facts) {
			f.mdns = untried
			trying(f, func(c *call) { c.connected, c.host = true, "Ann" })
		}, "stopped somewhere", "access points"},
	} {
		eth0 := discovery.Interface{Interface: net.Interface{Name: "eth0", Flags: net.FlagMulticast}, Prefixes: []netip.Prefix{netip.MustParsePrefix("10.0.0.2/24")}}
		f := facts{machine: machine{adapters: []adapter{{Interface: eth0}}, system: "linux"}, mdns: passes, ports: []port{{number: 7447, passage: passes}}}
		c.change(&f)
		if got := strings.Join(strings.Fields(f.judge().String()), " "); !strings.Contains(got, c.says) || strings.Contains(got, c.omit) {
			t.Errorf("%s: it should say %q and not %q: %s", name, c.says, c.omit, got)
		}
	}
}
