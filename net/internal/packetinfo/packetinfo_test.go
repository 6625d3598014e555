package packetinfo

import (
	"net"
	"net/netip"
	"testing"
	"time"
)

func TestAPacketSaysWhereItCameTo(t *testing.T) {
	for _, loopback := range []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1}), netip.IPv6Loopback()} {
		t.Run(loopback.String(), func(t *testing.T) {
			conn, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.AddrPortFrom(loopback, 0)))
			if err != nil {
				t.Skip(err)
			}
			defer conn.Close()
			reader, self := NewReader(conn), netip.AddrPortFrom(loopback, uint16(conn.LocalAddr().(*net.UDPAddr).Port))
			if _, _, err := conn.WriteMsgUDPAddrPort([]byte("hello"), Info{Addr: loopback}.Control(loopback), self); err != nil {
				t.Fatal(err)
			}
			_ = conn.SetReadDeadline(time.Now().Add(time.Minute))
			n, from, to, err := reader.Read(make([]byte, 16))
			if err != nil || n != len("hello") || from != self || to.Addr != loopback {
				t.Fatalf("got %d bytes from %v to %+v: %v", n, from, to, err)
			}
			if in, err := net.InterfaceByIndex(to.Interface); err != nil || in.Flags&net.FlagLoopback == 0 {
				t.Errorf("it came on %+v: %v", in, err)
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	f.Add(control4(Info{netip.AddrFrom4([4]byte{10, 0, 0, 1}), 2}))
	f.Add(control6(Info{netip.IPv6Loopback(), 1}))
	f.Fuzz(func(t *testing.T, control []byte) {
		if info := parse(control); info.Addr.Is4In6() {
			t.Errorf("%v is still mapped", info.Addr)
		}
	})
}
