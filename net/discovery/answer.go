package discovery

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/miekg/dns"
)

// A sighting is what one packet says about one advert.
type sighting struct {
	instance string
	goodbye  bool
	game     Game
	source   netip.Addr   // where the packet came from
	claimed  []netip.Addr // where it says that the game is
}

// parseAnswer picks our service out of an mDNS packet. An advert always sends
// all its records together, so nothing is pieced together across packets.
func parseAnswer(packet []byte, source netip.Addr) []sighting {
	const maxRecords = 100 // bounds the matching below
	msg := unpack(packet)
	if msg == nil || !msg.Response {
		return nil
	}
	records := slices.Concat(msg.Answer, msg.Extra)
	records = records[:min(len(records), maxRecords)]

	var seen []sighting
	for _, r := range records {
		srv, ok := r.(*dns.SRV)
		instance := strings.ToLower(r.Header().Name)
		if !ok || srv.Port == 0 || !strings.HasSuffix(instance, "."+serviceName) {
			continue
		}
		txt, claimed := describe(srv, records)
		if game, err := parseTXT(txt); err == nil {
			game.Port = int(srv.Port)
			seen = append(seen, sighting{instance: instance, goodbye: srv.Hdr.Ttl == 0, game: game, source: source, claimed: claimed})
		}
	}
	return seen
}

// describe gathers the records that belong with srv.
func describe(srv *dns.SRV, records []dns.RR) (txt []string, addrs []netip.Addr) {
	for _, r := range records {
		var ip []byte
		switch r := r.(type) {
		case *dns.TXT:
			if strings.EqualFold(r.Hdr.Name, srv.Hdr.Name) {
				txt = r.Txt
			}
		case *dns.A:
			ip = r.A
		case *dns.AAAA:
			ip = r.AAAA
		}
		if addr, ok := netip.AddrFromSlice(ip); ok && strings.EqualFold(r.Header().Name, srv.Target) {
			addrs = append(addrs, addr.Unmap())
		}
	}
	return txt, addrs
}
