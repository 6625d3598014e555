package discovery

import (
	"context"
	"io"
	"log"
	"net"
	"slices"
	"time"

	"github.com/hashicorp/mdns"
)

const (
	// announceEvery keeps a game listed where questions can't get in.
	announceEvery = 2 * time.Second
	// announceGap is the least time between announcements, however many ask.
	announceGap = 100 * time.Millisecond
)

// Advert offers one game to the network until it is closed.
type Advert struct {
	zone *zone
	stop context.CancelFunc
	done chan struct{}
}

// Advertise starts to offer g, which needs an ID and a Port. It returns at once.
func Advertise(g Game) *Advert {
	ctx, stop := context.WithCancel(context.Background())
	a := &Advert{zone: newZone(g), stop: stop, done: make(chan struct{})}
	go a.run(ctx)
	return a
}

// Update replaces what is said about the game. It never blocks, and sends
// nothing if nothing has changed.
func (a *Advert) Update(g Game) {
	if old := a.zone.game.Swap(&g); old.Port != g.Port || !slices.Equal(old.txt(), g.txt()) {
		nudge(a.zone.asked)
	}
}

// Close takes the game off everyone's list and gives up the mDNS port.
func (a *Advert) Close() {
	a.stop()
	<-a.done
}

func (a *Advert) run(ctx context.Context) {
	defer close(a.done)
	r := respond(a.zone, scan())
	defer func() {
		r.shutDown()
		r.announce(0)
		r.announce(0) // in case one is lost
		closeSockets(r.sockets)
	}()

	rescan := time.Tick(rescanEvery)
	announce := time.NewTimer(0)
	var last time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-announce.C:
			r.announce(recordTTL)
			last = time.Now()
			announce.Reset(announceEvery)
		case <-a.zone.asked:
			// The responder's own answer is unicast, which a firewall on the
			// asking machine drops as unsolicited.
			announce.Reset(announceGap - time.Since(last))
		case <-rescan:
			if now := scan(); !now.equal(r.ifaces) {
				r.shutDown()
				closeSockets(r.sockets)
				r = respond(a.zone, now)
				announce.Reset(0)
			}
		}
	}
}

// A responder serves a zone for as long as the interfaces stay the same.
type responder struct {
	zone    *zone
	ifaces  ifaces
	servers []*mdns.Server
	sockets []socket
}

func respond(z *zone, all ifaces) responder {
	r := responder{zone: z, ifaces: all, sockets: openSockets(mdnsPort)}
	for _, in := range all {
		if in.Flags&(net.FlagMulticast|net.FlagLoopback) == 0 {
			continue
		}
		// On Linux each server hears the questions of every interface, so the
		// one on loopback would tell neighbours that the game is at 127.0.0.1.
		served := in
		if in.loopback() {
			served = all[0]
		}
		server, err := mdns.NewServer(&mdns.Config{Zone: zoneOn{z, served}, Iface: &in.Interface, Logger: log.New(io.Discard, "", 0)})
		if err == nil {
			r.servers = append(r.servers, server)
		}
	}
	return r
}

func (r responder) announce(ttl uint32) {
	for _, in := range r.ifaces {
		packet, err := r.zone.announcement(in, ttl)
		if err != nil {
			continue
		}
		for _, s := range r.sockets {
			s.multicast(in, packet)
		}
	}
}

func (r responder) shutDown() {
	for _, server := range r.servers {
		_ = server.Shutdown()
	}
}
