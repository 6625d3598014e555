package discovery

import (
	"context"
	"errors"
	"net"
	"reflect"
	"sync"
	"time"

	"github.com/miekg/dns"
)

// Questions start quick, for a lossy network, and slow down to askEvery.
const (
	firstRepeat = 50 * time.Millisecond
	askEvery    = time.Second
)

// Browse watches the network until ctx is done, and then closes the channel. It
// sends the list of games, in order of name, whenever that changes; a slow
// receiver gets only the latest. Nothing is sent before the first game is found.
func Browse(ctx context.Context) <-chan []Game {
	lists := make(chan []Game, 1)
	go browse(ctx, lists)
	return lists
}

func browse(ctx context.Context, lists chan []Game) {
	defer close(lists)
	heard := make(chan sighting)
	q := startQuerier(ctx, scan(), heard)
	defer func() { q.stop() }()

	var (
		known  = directory{}
		listed []Game
		rescan = time.Tick(rescanEvery)
		ask    = time.NewTimer(0)
		gap    = firstRepeat
	)
	for {
		select {
		case <-ctx.Done():
			return
		case s := <-heard:
			if !known.add(s, time.Now()) {
				continue
			}
		case <-ask.C:
			q.ask()
			ask.Reset(gap)
			gap = min(gap*3/2, askEvery)
			known.expire(time.Now())
		case <-rescan:
			if now := scan(); !now.equal(q.ifaces) {
				q.stop()
				q, gap = startQuerier(ctx, now, heard), firstRepeat
				ask.Reset(0)
			}
		}
		if games := known.games(q.ifaces); !reflect.DeepEqual(games, listed) {
			select {
			case <-lists:
			default:
			}
			listed = games
			lists <- known.games(q.ifaces) // a copy, which the receiver may change
		}
	}
}

// A querier asks and listens for as long as the interfaces stay the same.
//
// It asks from a port of its own, since a unicast answer to the shared mDNS port
// reaches only one of the programs that hold it. On the shared port it hears
// announcements and goodbyes.
type querier struct {
	ifaces ifaces
	asking []socket
	stop   func()
}

func startQuerier(ctx context.Context, all ifaces, heard chan<- sighting) querier {
	ctx, cancel := context.WithCancel(ctx)
	asking, sockets := openSockets(0), openSockets(mdnsPort)
	for _, s := range sockets {
		s.join(all)
	}
	sockets = append(sockets, asking...)
	var listeners sync.WaitGroup
	for _, s := range sockets {
		listeners.Go(func() { listen(ctx, s, heard) })
	}
	return querier{ifaces: all, asking: asking, stop: func() {
		cancel()
		closeSockets(sockets)
		listeners.Wait()
	}}
}

func (q querier) ask() {
	question := dns.Msg{Question: []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
	packet, err := question.Pack()
	if err != nil {
		return
	}
	for _, in := range q.ifaces {
		for _, s := range q.asking {
			s.multicast(in, packet)
		}
	}
}

func listen(ctx context.Context, s socket, heard chan<- sighting) {
	const maxPacket = 9000 // the most that mDNS allows
	buf := make([]byte, maxPacket)
	for {
		n, from, err := s.ReadFromUDPAddrPort(buf)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil || from.Port() != mdnsPort {
			continue
		}
		for _, seen := range parseAnswer(buf[:n], from.Addr().Unmap()) {
			select {
			case heard <- seen:
			case <-ctx.Done():
				return
			}
		}
	}
}
