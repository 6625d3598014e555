package doctor

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/net/link"
	"github.com/schloorp/schloorp/sim/party"
)

// greetTime is a dial, and a greeting through heavy loss.
const greetTime = 6 * time.Second

// call is what came of trying to reach a game.
type call struct {
	// addr is the address that answered, or else the best one.
	addr netip.AddrPort
	// source is our address on the route there, and zero if there is no route.
	source netip.Addr

	// err says why no call could be made from here.
	err error
	// connected means that a Schloorp is there. If it has a game that we could
	// play, host is set; if it can never let us in, refusal is.
	connected bool
	host      string
	refusal   error
	roundTrip time.Duration

	// udp is what came of a knock, and tcp of another if that met silence.
	udp, tcp outcome
}

func place(ctx context.Context, addrs []netip.AddrPort, version string) call {
	// The knock goes first, since a machine sends only a few ICMP errors a second.
	c := call{addr: addrs[0], udp: knockUDP(addrs[0])}
	if c.udp == unreachable {
		// A rejection is repeated. This may instead have ended an earlier search for
		// an absent neighbour, and the next search will outlast the knock.
		c.udp = knockUDP(addrs[0])
	}
	knocking, stop := context.WithCancel(ctx)
	defer stop()
	var knock sync.WaitGroup
	if c.udp == silence {
		knock.Go(func() { c.tcp = knockTCP(knocking, addrs[0]) })
	}
	if c.greet(ctx, addrs, version); c.connected {
		stop()
	}
	knock.Wait()
	c.source = sourceFor(c.addr.Addr())
	return c
}

// greet goes as far as "watch" does before it asks to be let in, so versions are
// compared just as they would be, and the host is not disturbed.
func (c *call) greet(ctx context.Context, addrs []netip.AddrPort, version string) {
	endpoint, err := link.Listen(0)
	if err != nil {
		c.err = err
		return
	}
	defer endpoint.Close()
	room := lobby.Call(0, lobby.Config{Version: version, Rules: games.Find}, addrs, party.ToWatch)
	wire := &helloOnly{}
	endpoint.Dial(addrs)
	for timeout := time.After(greetTime); c.host == "" && c.refusal == nil; c.host, c.refusal = room.Status(0).Host, room.Err() {
		var e link.Event
		select {
		case e = <-endpoint.Events():
		case <-timeout:
			return
		case <-ctx.Done():
			return
		}
		switch e.Kind {
		case link.Dialed:
			c.connected, c.addr, wire.Conn = true, e.Conn.RemoteAddr(), e.Conn
			room.Dialed(0, wire)
		case link.Message:
			c.roundTrip = e.Conn.RoundTrip()
			room.Message(0, wire, e.Data)
		case link.Closed:
			if closed, ok := errors.AsType[*link.CloseError](e.Err); ok {
				room.Closed(0, wire, closed.Reason)
			}
			c.refusal = room.Err()
			return
		case link.DialFailed:
			return
		default:
		}
	}
}

// helloOnly is a connection that sends its first message and no other.
type helloOnly struct {
	*link.Conn
	said bool
}

func (w *helloOnly) Send(message []byte) {
	if !w.said {
		w.said = true
		w.Conn.Send(message)
	}
}
