package discovery

import (
	"crypto/rand"
	"net"
	"strings"
	"sync/atomic"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
)

// recordTTL is how many seconds other programs may remember a game that dies
// without saying goodbye.
const recordTTL = 10

// A zone is the DNS records of one advert. They follow the game as it changes.
type zone struct {
	// instance is random ASCII: two players may share a name, and so may their
	// machines.
	instance string
	game     atomic.Pointer[Game]
	asked    chan struct{} // somebody is browsing
}

func newZone(g Game) *zone {
	z := &zone{instance: "schloorp-" + strings.ToLower(rand.Text()[:10]), asked: make(chan struct{}, 1)}
	z.game.Store(&g)
	return z
}

func (z *zone) records(q dns.Question, in Interface, ttl uint32) []dns.RR {
	var ips []net.IP
	for _, p := range in.Prefixes {
		ips = append(ips, p.Addr().AsSlice())
	}
	g := z.game.Load()
	service, err := mdns.NewMDNSService(z.instance, serviceType, "local.", z.instance+".local.", g.Port, ips, g.txt())
	if err != nil {
		return nil
	}
	records := service.Records(q)
	for _, r := range records {
		r.Header().Ttl = ttl
	}
	return records
}

// announcement is the unasked answer to a browser's question. With a ttl of 0 it
// is a goodbye.
func (z *zone) announcement(in Interface, ttl uint32) ([]byte, error) {
	const replacesCached = 1 << 15
	msg := dns.Msg{
		MsgHdr:   dns.MsgHdr{Response: true, Authoritative: true},
		Compress: true,
		Answer:   z.records(dns.Question{Name: serviceName, Qtype: dns.TypePTR}, in, ttl),
	}
	for _, r := range msg.Answer {
		if h := r.Header(); h.Rrtype != dns.TypePTR {
			h.Class |= replacesCached
		}
	}
	return msg.Pack()
}

// zoneOn is the zone as the responder on one interface serves it.
type zoneOn struct {
	*zone
	in Interface
}

// Records implements mdns.Zone.
func (z zoneOn) Records(q dns.Question) []dns.RR {
	q.Name = strings.ToLower(q.Name)
	if q.Name == serviceName {
		nudge(z.asked)
	}
	return z.records(q, z.in, recordTTL)
}

func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
