package netns

import (
	"errors"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	Enter()
	os.Exit(m.Run())
}

func must(t testing.TB, err error) {
	t.Helper()
	if errors.Is(err, exec.ErrNotFound) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
}

func listen(t testing.TB, h *Host, port int) (conn *net.UDPConn) {
	must(t, h.Do(func() (err error) {
		conn, err = net.ListenUDP("udp", &net.UDPAddr{Port: port})
		return err
	}))
	t.Cleanup(func() { conn.Close() })
	return conn
}

// carry sends a datagram and waits for it.
func carry(t testing.TB, from, to *net.UDPConn, address, text string) {
	t.Helper()
	_, err := from.WriteToUDPAddrPort([]byte(text), netip.MustParseAddrPort(address))
	must(t, errors.Join(err, to.SetReadDeadline(time.Now().Add(time.Minute))))
	got := make([]byte, 100)
	n, err := to.Read(got)
	if err != nil || string(got[:n]) != text {
		t.Fatalf("sent %q and got %q, %v", text, got[:n], err)
	}
}

func TestPayloadIsCountedForItsSenderUnlessItIsMDNS(t *testing.T) {
	lan := ForTest(t, 2)
	a, b := lan.Hosts[0], lan.Hosts[1]
	must(t, errors.Join(a.IP("addr add fd77::1/64 dev eth0 nodad"), b.IP("addr add fd77::2/64 dev eth0 nodad")))
	from, to := listen(t, a, 7), listen(t, b, 7)
	carry(t, from, to, "10.77.0.2:7", "four")
	carry(t, from, to, "[fd77::2]:7", "and six")
	carry(t, from, listen(t, b, 5353), "10.77.0.2:5353", "not counted")
	if a.Sent() != (Traffic{Packets: 2, Bytes: 11}) || b.Sent() != (Traffic{}) {
		t.Errorf("they sent %v and %v", a.Sent(), b.Sent())
	}
}

func TestADelayedFrameArrivesAndNeverEarly(t *testing.T) {
	lan := ForTest(t, 2)
	from, to := listen(t, lan.Hosts[0], 7), listen(t, lan.Hosts[1], 7)
	carry(t, from, to, "10.77.0.2:7", "to fill the ARP cache")
	lan.Set(Conditions{Delay: 30 * time.Millisecond})
	start := time.Now()
	carry(t, from, to, "10.77.0.2:7", "late")
	if took := time.Since(start); took < 30*time.Millisecond {
		t.Errorf("it took %v", took)
	}
}

func TestASecondInterfaceWorksWhenTheFirstIsGone(t *testing.T) {
	lan := ForTest(t, 2)
	a, b := lan.Hosts[0], lan.Hosts[1]
	must(t, a.Plug("eth1", 1, netip.MustParsePrefix("192.168.5.1/24")))
	must(t, b.Plug("eth1", 1, netip.MustParsePrefix("192.168.5.2/24")))
	must(t, a.IP("link delete eth0"))
	carry(t, listen(t, a, 7), listen(t, b, 7), "192.168.5.2:7", "the back way")
}

func TestACommandSeesOnlyItsHostAndDiesWithTheLAN(t *testing.T) {
	lan, err := New(1)
	if err != nil {
		t.Skip(err)
	}
	routes, err := lan.Hosts[0].Run(exec.Command("cat", "/proc/net/route"))
	if err != nil || strings.Count(routes, "\n") != 2 || !strings.Contains(routes, "eth0") {
		t.Errorf("its routes are %q, %v", routes, err)
	}
	sleeper := exec.Command("sleep", "60")
	must(t, lan.Hosts[0].Start(sleeper))
	lan.Close()
	if sleeper.Wait() == nil {
		t.Error("the command outlived the LAN")
	}
}

func TestTheFabricLearnsCutsLosesAndKeepsSegmentsApart(t *testing.T) {
	var f fabric
	var got []int
	for i, segment := range []int{0, 0, 0, 1} {
		f.add(&port{station: &station{}, segment: segment, send: func([]byte) { got = append(got, i) }})
	}
	send := func(from, to byte) []int {
		got = nil
		f.take(f.ports[from], []byte{5: to, 11: from, 13: 0}, time.Time{})
		return got
	}
	expect := func(what string, got []int, want ...int) {
		if !slices.Equal(got, want) {
			t.Errorf("%s reached %v, not %v", what, got, want)
		}
	}
	expect("a frame for a stranger", send(0, 1), 1, 2)
	expect("the answer", send(1, 0), 0)
	f.ports[1].station.cut.Store(true)
	expect("a frame from a cut host", send(1, 0))
	expect("a broadcast", send(0, 255), 2)

	f.set(Conditions{Loss: 0.2})
	arrived := 0
	for range 10000 {
		arrived += len(send(2, 0))
	}
	if arrived < 7600 || arrived > 8400 { // ten standard deviations
		t.Errorf("%d of 10000 frames arrived at 20%% loss", arrived)
	}
}

// BenchmarkCrossing shows what the switch itself adds to a frame's journey.
func BenchmarkCrossing(b *testing.B) {
	for _, delay := range []time.Duration{0, 5 * time.Millisecond} {
		b.Run(delay.String(), func(b *testing.B) {
			lan := ForTest(b, 2)
			lan.Set(Conditions{Delay: delay})
			from, to := listen(b, lan.Hosts[0], 7), listen(b, lan.Hosts[1], 7)
			for b.Loop() {
				carry(b, from, to, "10.77.0.2:7", "ping")
			}
		})
	}
}
