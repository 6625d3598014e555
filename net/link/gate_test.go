package link

import (
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/net/linktest"
	"github.com/schloorp/schloorp/net/reach"
)

const farAddr = "203.0.113.9:7447"

func TestAFarCallerGetsNoPacketUnlessAnywhereIsAnswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lan := linktest.NewNetwork(1)
		host, far := newSide(t, lan, 1), lan.Host(farAddr)
		defer far.Close()
		answered := func() bool {
			unknownVersion := make([]byte, packetSize)
			copy(unknownVersion, "\xc0\x1a\x2a\x3a\x4a\x08schloorp\x00")
			_, _ = far.WriteTo(unknownVersion, net.UDPAddrFromAddrPort(hostAddrs[0]))
			_ = far.SetReadDeadline(time.Now().Add(time.Minute))
			_, _, err := far.ReadFrom(make([]byte, packetSize))
			return err == nil
		}
		if answered() {
			t.Error("it is answered unasked")
		}
		if host.Answer(reach.Anywhere); !answered() {
			t.Error("it is not answered")
		}
	})
}

func TestAFarAddressThatWasDialledIsHeardAndMayCallBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lan := linktest.NewNetwork(1)
		near, far := newSide(t, lan, 1), side{Endpoint: On(lan.Host(farAddr)), t: t}
		defer far.Close()
		far.Dial(hostAddrs)
		far.expect(DialFailed)
		near.Dial([]netip.AddrPort{netip.MustParseAddrPort(farAddr)})
		near.expect(Dialed)
		connect(far, near)
	})
}

func TestAnAddressInUseOutlastsAnyNumberOfDials(t *testing.T) {
	g := gate{neighbours: reach.NewNeighbours()}
	inUse := netip.MustParseAddrPort(farAddr)
	other := func(port uint16) netip.AddrPort { return netip.AddrPortFrom(inUse.Addr(), port) }
	g.expect(inUse)
	for port := range uint16(3 * maxDialled) {
		if g.expect(other(port)); !g.admits(inUse) {
			t.Fatalf("it is forgotten after %d dials", port)
		}
	}
	if len(g.dialled) != maxDialled || g.admits(other(0)) {
		t.Errorf("%d are remembered", len(g.dialled))
	}
}
