package link

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/schloorp/schloorp/net/linktest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var hostAddrs = []netip.AddrPort{netip.MustParseAddrPort("10.0.0.1:7447")}

// side is an endpoint on a simulated network.
type side struct {
	*Endpoint
	t    *testing.T
	wire *linktest.Host
}

func newSide(t *testing.T, lan *linktest.Network, n int) side {
	wire := lan.Host(fmt.Sprintf("10.0.0.%d:7447", n))
	s := side{On(wire), t, wire}
	t.Cleanup(s.Close)
	return s
}

// expect returns the next event, which must be of the given kind.
func (s side) expect(kind Kind) Event {
	s.t.Helper()
	select {
	case ev := <-s.Events():
		if ev.Kind != kind {
			s.t.Fatalf("got an event of kind %d (%v), want kind %d", ev.Kind, ev.Err, kind)
		}
		return ev
	case <-time.After(time.Minute):
		s.t.Fatalf("no event of kind %d", kind)
		return Event{}
	}
}

// connect returns the guest's end and the host's end of a new connection.
func connect(guest, host side) (out, in *Conn) {
	guest.t.Helper()
	guest.Dial(hostAddrs)
	out = guest.expect(Dialed).Conn
	out.Send([]byte("hello"))
	in = host.expect(Accepted).Conn
	host.expect(Message)
	return out, in
}

// pair is a guest connected to a host, 5 ms apart.
type pair struct {
	lan         *linktest.Network
	host, guest side
	out, in     *Conn
}

func withPair(t *testing.T, f func(*testing.T, pair)) {
	synctest.Test(t, func(t *testing.T) {
		p := pair{lan: linktest.NewNetwork(1)}
		p.lan.Set(linktest.Conditions{Delay: 5 * time.Millisecond})
		p.host, p.guest = newSide(t, p.lan, 1), newSide(t, p.lan, 2)
		p.out, p.in = connect(p.guest, p.host)
		f(t, p)
	})
}

func wantReason(t *testing.T, ev Event, want string) {
	t.Helper()
	if closed, ok := errors.AsType[*CloseError](ev.Err); !ok || !strings.Contains(closed.Reason, want) {
		t.Fatalf("closed with %v, want the peer's reason %q", ev.Err, want)
	}
}

func TestMessagesAndTheReasonArriveInOrderThroughLoss(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		p.lan.Set(linktest.Conditions{Delay: 5 * time.Millisecond, Jitter: 5 * time.Millisecond, Loss: 0.1})
		message := func(i int) []byte { return bytes.Repeat([]byte{byte(i)}, i*10) }
		for i := range 50 {
			p.in.Send(message(i))
		}
		p.in.Close("the game is \x1b[2Jfull")
		for i := range 50 {
			if got := p.guest.expect(Message).Data; !bytes.Equal(got, message(i)) {
				t.Fatalf("message %d is %v", i, got)
			}
		}
		wantReason(t, p.guest.expect(Closed), "the game is \x1b[2Jfull")
		if err := p.host.expect(Closed).Err; err != nil {
			t.Errorf("the side that closed got %v", err)
		}
	})
}

func TestBothEndsDescribeTheConnection(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		other, _ := connect(p.guest, p.host)
		if !bytes.Equal(p.in.Binding(), p.out.Binding()) || bytes.Equal(p.out.Binding(), other.Binding()) {
			t.Error("a binding must be shared by two ends and no more")
		}
		if got := p.out.RemoteAddr(); got != hostAddrs[0] {
			t.Errorf("the host is at %v", got)
		}
		if got := p.out.RoundTrip(); got < 10*time.Millisecond || got > 15*time.Millisecond {
			t.Errorf("the round trip is %v", got)
		}
	})
}

func TestDialRacesAddressesAndTheHostSeesOneConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lan := linktest.NewNetwork(1)
		lan.Set(linktest.Conditions{Delay: 200 * time.Millisecond})
		host, guest := newSide(t, lan, 1), newSide(t, lan, 2)
		guest.Dial([]netip.AddrPort{netip.MustParseAddrPort("10.9.9.9:1"), hostAddrs[0], hostAddrs[0]})
		guest.expect(Dialed).Conn.Send(nil)
		host.expect(Accepted)
		host.expect(Message)
		select {
		case ev := <-host.Events():
			t.Errorf("the host also got %+v", ev)
		case ev := <-guest.Events():
			t.Errorf("the guest also got %+v", ev)
		case <-time.After(time.Minute):
		}
	})
}

func TestDialGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		guest, start := newSide(t, linktest.NewNetwork(1), 2), time.Now()
		guest.Dial(hostAddrs)
		if err := guest.expect(DialFailed).Err; !strings.Contains(err.Error(), "10.0.0.1:7447") || time.Since(start) > dialTimeout {
			t.Errorf("after %v: %v", time.Since(start), err)
		}
		guest.Dial(nil)
		guest.expect(DialFailed)
		guest.Dial(hostAddrs) // and Close must not wait for this one
	})
}

func TestDialGetsThroughHeavyLoss(t *testing.T) {
	var took []time.Duration
	for seed := range uint64(40) {
		synctest.Test(t, func(t *testing.T) {
			lan := linktest.NewNetwork(seed)
			lan.Set(linktest.Conditions{Delay: 50 * time.Millisecond, Loss: 0.2})
			newSide(t, lan, 1)
			guest, start := newSide(t, lan, 2), time.Now()
			guest.Dial(hostAddrs)
			guest.expect(Dialed)
			took = append(took, time.Since(start))
		})
	}
	slices.Sort(took)
	t.Log(took)
	if median := took[len(took)/2]; median > 400*time.Millisecond {
		t.Errorf("the median handshake took %v of simulated time", median)
	}
}

func TestAnInputEveryTickStaysWithinTheBudget(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		time.Sleep(time.Second)
		before := p.host.wire.Sent()
		tick := time.Tick(time.Second / 60)
		for range 600 {
			<-tick
			p.out.SendDatagram(make([]byte, 11))
			p.host.expect(Datagram)
			p.in.SendDatagram(make([]byte, 11))
			p.guest.expect(Datagram)
		}
		playing := (p.host.wire.Sent() - before) / 10
		before = p.host.wire.Sent()
		time.Sleep(10 * time.Second)
		idle := (p.host.wire.Sent() - before) / 10
		t.Logf("%d B/s playing, %d B/s idle", playing, idle)
		if playing > 3100 || idle > 100 {
			t.Error("over budget")
		}
	})
}

func TestAConnectionSurvivesAnOutageAndANewAddress(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		p.guest.wire.Cut(true, true)
		for range 1000 { // far more than QUIC will queue
			p.out.SendDatagram([]byte("stale"))
			time.Sleep(5 * time.Millisecond)
		}
		p.guest.wire.Move("10.0.0.99:7447")
		p.guest.wire.Cut(false, false)
		p.out.SendDatagram([]byte("fresh"))
		p.in.Send([]byte("still there?"))
		p.guest.expect(Message)
		for string(p.host.expect(Datagram).Data) != "fresh" {
			continue
		}
		if got := p.in.RemoteAddr().String(); got != "10.0.0.99:7447" {
			t.Errorf("the guest is at %s", got)
		}
	})
}

func TestAPeerThatVanishesTimesOut(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		p.guest.wire.Cut(true, true)
		if err := p.host.expect(Closed).Err; !errors.Is(err, errVanished) {
			t.Error(err)
		}
	})
}

func TestClosingAnEndpointFlushesAndIsPrompt(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		gone := newSide(t, p.lan, 3)
		connect(gone, p.host)
		gone.wire.Cut(true, true)
		p.in.Send([]byte("last words"))
		start := time.Now()
		go p.host.Close()
		p.guest.expect(Message)
		wantReason(t, p.guest.expect(Closed), "")
		for range p.host.Events() {
			continue
		}
		if took := time.Since(start); took > endpointLinger {
			t.Errorf("closing took %v", took)
		}
		p.host.Dial(hostAddrs)
		p.in.Send(nil)
		p.in.SendDatagram(nil)
	})
}

func TestOnlyAConnectionsFirstPacketsGoTwice(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		const size = 1000
		copies := func() int {
			before := p.host.wire.Sent()
			p.in.Send(make([]byte, size))
			p.guest.expect(Message)
			return (p.host.wire.Sent() - before) / size
		}
		if n := copies(); n != 2 {
			t.Errorf("the first message went %d times", n)
		}
		for range greetingPackets {
			copies()
		}
		if n := copies(); n != 1 {
			t.Errorf("a later message went %d times", n)
		}
	})
}

func TestAFailedSendIsLoss(t *testing.T) {
	down := func(_, _ []byte, _ *net.UDPAddr) error { return errors.New("network is unreachable") }
	if n, err := (socket{&udpSocket{write: down}, new(greetings), nil}).WriteTo(make([]byte, 7), &net.UDPAddr{}); n != 7 || err != nil {
		t.Errorf("got %d, %v", n, err)
	}
}

func TestOverLoopback(t *testing.T) {
	open := func() side {
		pc, err := net.ListenPacket("udp", "127.0.0.1:0")
		if err != nil {
			t.Skip("no loopback:", err)
		}
		s := side{Endpoint: On(pc), t: t}
		t.Cleanup(s.Close)
		return s
	}
	host, guest := open(), open()
	if _, err := Listen(host.Port()); !errors.Is(err, ErrPortInUse) {
		t.Errorf("listening twice: %v", err)
	}
	guest.Dial([]netip.AddrPort{netip.AddrPortFrom(netip.MustParseAddr("127.0.0.1"), uint16(host.Port()))})
	guest.expect(Dialed).Conn.Send([]byte("hello"))
	host.expect(Accepted).Conn.Close("goodbye")
	wantReason(t, guest.expect(Closed), "goodbye")
}
