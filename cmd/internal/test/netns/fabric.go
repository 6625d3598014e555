package netns

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"sort"
	"sync"
	"sync/atomic"
	"time"
)

// station is what the switch knows of a host.
type station struct {
	cut            atomic.Bool
	packets, bytes atomic.Int64
}

// port is the switch's end of one cable.
type port struct {
	station *station
	segment int
	send    func(frame []byte)
}

type flight struct {
	due   time.Time
	to    *port
	frame []byte
}

// fabric decides where each Ethernet frame goes, and when.
type fabric struct {
	mu         sync.Mutex
	conditions Conditions
	ports      []*port
	learnt     map[[6]byte]*port
	flights    []flight // soonest first
}

func (f *fabric) set(c Conditions) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.conditions = c
}

func (f *fabric) add(p *port) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.learnt == nil {
		f.learnt = map[[6]byte]*port{}
	}
	f.ports = append(f.ports, p)
}

const ethernetHeader = 14

// take accepts a frame, and sends it on at once unless it is to be delayed.
func (f *fabric) take(from *port, frame []byte, now time.Time) {
	if len(frame) < ethernetHeader {
		return
	}
	if size, ok := udpPayload(frame); ok {
		from.station.packets.Add(1)
		from.station.bytes.Add(int64(size))
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.learnt[[6]byte(frame[6:])] = from
	only, c := f.learnt[[6]byte(frame)], f.conditions
	for _, to := range f.ports {
		reaches := to != from && to.segment == from.segment && (only == nil || only == to)
		if !reaches || from.station.cut.Load() || to.station.cut.Load() || rand.Float64() < c.Loss {
			continue
		}
		delay := c.Delay - c.Jitter + rand.N(2*c.Jitter+1)
		if delay <= 0 {
			to.send(frame)
			continue
		}
		due := now.Add(delay)
		at := sort.Search(len(f.flights), func(i int) bool { return f.flights[i].due.After(due) })
		f.flights = slices.Insert(f.flights, at, flight{due, to, bytes.Clone(frame)})
	}
}

// land sends the frames that are due, and says when the next one will be.
func (f *fabric) land(now time.Time) (next time.Time, waiting bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for ; len(f.flights) > 0; f.flights = f.flights[1:] {
		first := f.flights[0]
		if first.due.After(now) {
			return first.due, true
		}
		first.to.send(first.frame)
	}
	return time.Time{}, false
}

// udpPayload returns the size of the payload of a UDP frame that is not mDNS.
func udpPayload(frame []byte) (size int, ok bool) {
	const ipv4, ipv6, udp, udpHeader, mdns = 0x0800, 0x86dd, 17, 8, 5353
	word := binary.BigEndian.Uint16
	packet, header := frame[ethernetHeader:], 0
	switch kind := word(frame[12:]); {
	case kind == ipv4 && len(packet) >= 20 && packet[9] == udp && word(packet[6:])&0x1fff == 0: // not a later fragment
		header = int(packet[0]&15) * 4
	case kind == ipv6 && len(packet) >= 40 && packet[6] == udp:
		header = 40
	}
	if header == 0 || len(packet) < header+udpHeader {
		return 0, false
	}
	datagram := packet[header:]
	return int(word(datagram[4:])) - udpHeader, word(datagram) != mdns && word(datagram[2:]) != mdns
}
