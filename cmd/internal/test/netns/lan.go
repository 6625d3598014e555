// Package netns makes a sealed LAN for tests and benchmarks: hosts in network
// namespaces of their own, joined by a switch that can delay, lose and cut. No packet
// leaves the machine. Nothing has a name outside this process, so it all vanishes
// when the process ends, however it ends.
//
// It works on Linux, given /dev/net/tun and either root or user namespaces; for the
// latter, call [Enter] first thing. Elsewhere [New] says why it can't.
package netns

import (
	"bytes"
	"fmt"
	"net/netip"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// Conditions apply to every frame, one way: a round trip takes twice Delay.
type Conditions struct {
	Delay  time.Duration
	Jitter time.Duration // the most that is added to or taken from Delay; frames may overtake
	Loss   float64       // from 0 to 1
}

// Traffic counts UDP datagrams and their payload, mDNS aside.
type Traffic struct{ Packets, Bytes int }

// LAN is a switch and its hosts. Any number of them can exist at once.
type LAN struct {
	// Hosts[i] has eth0 on segment 0, at 10.77.0.(i+1)/24 and at a link-local IPv6
	// address. It has no default route.
	Hosts []*Host
	wires *wires
}

// New makes a clean LAN of up to 254 hosts.
func New(hosts int) (*LAN, error) {
	w, err := newWires()
	if err != nil {
		return nil, fmt.Errorf("can't make a test LAN: %w", err)
	}
	lan := &LAN{wires: w}
	for range hosts {
		if err := lan.addHost(); err != nil {
			lan.Close()
			return nil, fmt.Errorf("can't make a test LAN, which needs /dev/net/tun and either root or user namespaces: %w", err)
		}
	}
	return lan, nil
}

// ForTest makes a LAN that lasts as long as the test, or skips the test, saying why.
func ForTest(t testing.TB, hosts int) *LAN {
	t.Helper()
	lan, err := New(hosts)
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(lan.Close)
	return lan
}

func (l *LAN) addHost() error {
	h := &Host{
		Addr:  netip.AddrFrom4([4]byte{10, 77, 0, byte(len(l.Hosts) + 1)}),
		wires: l.wires,
		work:  make(chan func()),
	}
	if err := inNewNamespace(h.work); err != nil {
		return err
	}
	l.Hosts = append(l.Hosts, h)
	return h.Plug("eth0", 0, netip.PrefixFrom(h.Addr, 24))
}

// Set changes the conditions for frames sent from now on.
func (l *LAN) Set(c Conditions) { l.wires.fabric.set(c) }

// Close removes the hosts and kills what was started on them. Call it once.
func (l *LAN) Close() {
	for _, h := range l.Hosts {
		close(h.work)
	}
	l.wires.close()
}

// Host is a machine on the LAN.
type Host struct {
	Addr netip.Addr // that eth0 was given

	wires   *wires
	station station
	work    chan func() // for the thread that lives in the namespace
}

// Do runs f inside the host, one call at a time. Sockets that f opens belong to the
// host wherever they are used later. Goroutines that f starts are NOT inside it.
func (h *Host) Do(f func() error) error {
	done := make(chan error)
	h.work <- func() { done <- f() }
	return <-done
}

// Start starts cmd on the host. It is killed when the LAN closes or this process ends.
func (h *Host) Start(cmd *exec.Cmd) error {
	dieWithThread(cmd)
	return h.Do(cmd.Start)
}

// Run runs cmd on the host and returns its standard output. A failure quotes its
// standard error.
func (h *Host) Run(cmd *exec.Cmd) (string, error) {
	var out, complaint bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &complaint
	err := h.Start(cmd)
	if err == nil {
		err = cmd.Wait()
	}
	if err != nil {
		return out.String(), fmt.Errorf("%s: %w: %s", cmd, err, bytes.TrimSpace(complaint.Bytes()))
	}
	return out.String(), nil
}

// IP runs iproute2's ip on the host, as in IP("link set eth0 down"). Where that
// program is missing, the error is [exec.ErrNotFound].
func (h *Host) IP(words string) error {
	path, err := exec.LookPath("/sbin/ip") // which an ordinary user's PATH may lack
	if err != nil {
		path = "ip"
	}
	_, err = h.Run(exec.Command(path, strings.Fields(words)...))
	return err
}

// Plug gives the host another interface, and brings it up. It reaches only the
// interfaces on the same segment. The address is IPv4, or the zero Prefix for none.
func (h *Host) Plug(name string, segment int, address netip.Prefix) error {
	return h.Do(func() error { return h.wires.plug(&port{station: &h.station, segment: segment}, name, address) })
}

// Cut makes the switch drop all that is sent by or to the host, or stop doing so.
// The host's links stay up, so it can't tell.
func (h *Host) Cut(cut bool) { h.station.cut.Store(cut) }

// Sent is what the host has sent so far, whether or not it arrived.
func (h *Host) Sent() Traffic {
	return Traffic{Packets: int(h.station.packets.Load()), Bytes: int(h.station.bytes.Load())}
}
