package discovery

import (
	"crypto/rand"
	"net"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
)

const (
	// recordTTL is how many seconds other programs may remember a game that dies
	// without saying goodbye.
	recordTTL = 10
	// indexName lists the kinds of service that a network has.
	indexName = "_services._dns-sd._udp.local."
	// topBit of a class means "replaces what is cached" in a record, and "reply by
	// unicast" in a question.
	topBit = 1 << 15
)

// A zone is the DNS records of one advert. They follow the game as it changes.
type zone struct {
	// instance is random ASCII: two players may share a name, and so may their
	// machines.
	instance string
	game     atomic.Pointer[Game]
}

func newZone(g Game) *zone {
	z := &zone{instance: "schloorp-" + strings.ToLower(rand.Text()[:10])}
	z.game.Store(&g)
	return z
}

func (z *zone) instanceName() string { return z.instance + "." + serviceName }
func (z *zone) hostName() string     { return z.instance + ".local." }

// records returns the PTR record of serviceName or indexName, and all that go
// with it. The addresses are those of one interface alone.
func (z *zone) records(name string, in Interface, ttl uint32) []dns.RR {
	var ips []net.IP
	for _, p := range in.Prefixes {
		ips = append(ips, p.Addr().AsSlice())
	}
	g := z.game.Load()
	service, err := mdns.NewMDNSService(z.instance, serviceType, "local.", z.hostName(), g.Port, ips, g.txt())
	if err != nil {
		return nil
	}
	records := service.Records(dns.Question{Name: name, Qtype: dns.TypePTR})
	if name == serviceName {
		records = append(records, noOthers(z.instanceName(), records), noOthers(z.hostName(), records))
	}
	for _, r := range records {
		r.Header().Ttl = ttl
	}
	return records
}

// noOthers says that a name has no types of record but those given.
func noOthers(name string, records []dns.RR) dns.RR {
	var types []uint16
	for _, r := range records {
		if h := r.Header(); h.Name == name {
			types = append(types, h.Rrtype)
		}
	}
	slices.Sort(types)
	return &dns.NSEC{Hdr: dns.RR_Header{Name: name, Rrtype: dns.TypeNSEC, Class: dns.ClassINET}, NextDomain: name, TypeBitMap: slices.Compact(types)}
}

// answers reports whether a record is what a question asks for.
func answers(r dns.RR, q dns.Question) bool {
	h := r.Header()
	return strings.EqualFold(h.Name, q.Name) && h.Rrtype != dns.TypeNSEC && (q.Qtype == h.Rrtype || q.Qtype == dns.TypeANY)
}

// response is the mDNS response that gives the records. With a TTL of 0 it is a goodbye.
func response(records []dns.RR) *dns.Msg {
	msg := &dns.Msg{MsgHdr: dns.MsgHdr{Response: true, Authoritative: true}}
	for _, r := range records {
		h := r.Header()
		if h.Rrtype != dns.TypePTR { // which other games share
			h.Class |= topBit
		}
		if h.Rrtype == dns.TypeNSEC {
			msg.Extra = append(msg.Extra, r)
		} else {
			msg.Answer = append(msg.Answer, r)
		}
	}
	return msg
}

// plainResponse is what an ordinary DNS server would reply to the query.
func plainResponse(query *dns.Msg, records []dns.RR) *dns.Msg {
	msg := &dns.Msg{MsgHdr: dns.MsgHdr{Id: query.Id, Response: true, Authoritative: true}, Question: query.Question}
	for _, r := range records {
		if slices.ContainsFunc(query.Question, func(q dns.Question) bool { return answers(r, q) }) {
			msg.Answer = append(msg.Answer, r)
		} else {
			msg.Extra = append(msg.Extra, r)
		}
	}
	return msg
}

// pack returns m with msg as its packet, or nothing if that can't be written.
func (m message) pack(msg *dns.Msg) []message {
	msg.Compress = true
	var err error
	if m.packet, err = msg.Pack(); err != nil {
		return nil
	}
	return []message{m}
}

// unpack returns nil for a packet that mDNS says to ignore.
func unpack(packet []byte) *dns.Msg {
	msg := new(dns.Msg)
	if msg.Unpack(packet) != nil || msg.Opcode != dns.OpcodeQuery || msg.Rcode != dns.RcodeSuccess {
		return nil
	}
	return msg
}
