package discovery

import (
	"fmt"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/miekg/dns"

	"github.com/schloorp/schloorp/net/internal/packetinfo"
)

// These tests follow RFC 6762, and are named after its sections.

var (
	hostPort    = netip.MustParseAddrPort("10.0.0.1:5353")
	sharedPort  = netip.MustParseAddrPort("10.0.0.2:5353")
	oneShotPort = netip.MustParseAddrPort("10.0.0.2:40000")
)

// wire is one link in simulated time, with a host on it and perhaps a browser.
type wire struct {
	now     time.Time
	host    *responder
	browser *querier
	known   directory
	// passes says whether a packet gets to the host, or else to the browser.
	passes func(m message, toHost bool) bool
	// said and asked are what each has sent.
	said, asked []sent
}

type sent struct {
	at time.Duration
	message
	*dns.Msg
}

func newWire() *wire {
	host := newResponder(newZone(ann), withAddrs("eth0", "10.0.0.1/24"), epoch)
	return &wire{now: epoch, host: host, known: directory{}, passes: func(message, bool) bool { return true }}
}

// settled has a host whose announcements are over, and forgotten.
func settled() *wire {
	w := newWire()
	w.run(time.Minute)
	w.said = nil
	return w
}

func (w *wire) browse() {
	w.browser = newQuerier(w.now, func(s sighting, now time.Time) { w.known.add(s, now) })
}

func (w *wire) fromHost(messages []message) {
	for _, m := range messages {
		w.said = append(w.said, sent{w.now.Sub(epoch), m, unpack(m.packet)})
		if !m.to.IsValid() && w.passes(m, true) {
			w.host.hear(w.now, m.packet, hostPort)
		}
		if w.browser != nil && w.passes(m, false) {
			w.browser.hear(w.now, m.packet, hostPort)
		}
	}
}

func (w *wire) ask(from netip.AddrPort, query *dns.Msg) {
	w.fromHost(w.host.hear(w.now, message{}.pack(query)[0].packet, from))
}

// run goes on for a time, and returns for how much of it no game was listed.
func (w *wire) run(d time.Duration) (unlisted time.Duration) {
	const step = 10 * time.Millisecond
	for end := w.now.Add(d); w.now.Before(end); w.now = w.now.Add(step) {
		if w.browser != nil {
			questions, _ := w.browser.speak(w.now)
			for _, m := range questions {
				if w.asked = append(w.asked, sent{w.now.Sub(epoch), m, unpack(m.packet)}); w.passes(m, true) {
					w.ask(map[bool]netip.AddrPort{true: oneShotPort, false: sharedPort}[m.oneShot], unpack(m.packet))
				}
			}
		}
		due, _ := w.host.speak(w.now)
		w.fromHost(due)
		if w.known.expire(w.now); len(w.known) == 0 {
			unlisted += step
		}
	}
	return unlisted
}

// times returns when the messages went that are multicast, and not one-shot.
func times(all []sent) (at []time.Duration) {
	for _, s := range all {
		if !s.to.IsValid() && !s.oneShot {
			at = append(at, s.at)
		}
	}
	return at
}

func question(name string, kind uint16, known ...dns.RR) *dns.Msg {
	return &dns.Msg{Question: []dns.Question{{Name: name, Qtype: kind, Qclass: dns.ClassINET}}, Answer: known}
}

func (w *wire) pointer(ttl uint32) dns.RR { return w.host.zone.records(serviceName, w.host.in, ttl)[0] }

func Test5_2_ContinuousQuestionsComeAtGapsThatDouble(t *testing.T) {
	w := settled()
	w.passes = func(_ message, toHost bool) bool { return toHost }
	w.browse()
	w.run(10 * time.Minute)
	at := times(w.asked)
	for i, gap := 1, time.Second/2; i < len(at); i++ {
		if at[i]-at[i-1] < 2*gap-20*time.Millisecond {
			t.Fatalf("they came at %v", at)
		}
		gap = at[i] - at[i-1]
	}
	if len(at) < 5 || len(w.asked) > 20 {
		t.Errorf("%d questions in ten minutes, of which %d were continuous", len(w.asked), len(at))
	}
}

func Test5_4_AUnicastReplyIsGivenOnlyWhileTheRecordsAreFresh(t *testing.T) {
	w, query := settled(), question(serviceName, dns.TypePTR)
	query.Question[0].Qclass |= topBit
	for range 2 {
		w.ask(sharedPort, query)
		w.run(time.Second)
	}
	if len(w.said) != 2 || w.said[0].to.IsValid() || w.said[1].to != sharedPort {
		t.Errorf("got %v", w.said)
	}
}

func Test6_ARecordIsMulticastAtMostOnceASecond(t *testing.T) {
	w := newWire()
	for range 100 {
		w.ask(sharedPort, question(serviceName, dns.TypePTR))
		w.ask(oneShotPort, question(serviceName, dns.TypePTR))
		w.ask(sharedPort, question(w.host.zone.hostName(), dns.TypeA))
		w.host.announce(w.now)
		w.run(50 * time.Millisecond)
	}
	if got := fmt.Sprint(times(w.said)); got != "[0s 1.02s 2.04s 3.06s 4.08s]" {
		t.Error(got)
	}
}

func Test6_OnlyASharedAnswerIsDelayed(t *testing.T) {
	for _, shared := range []string{serviceName, indexName, "_SCHLOORP._udp.local."} {
		w := settled()
		w.ask(sharedPort, question(shared, dns.TypePTR))
		if w.run(time.Second); len(w.said) != 1 || w.said[0].at < time.Minute+20*time.Millisecond || w.said[0].at > time.Minute+120*time.Millisecond {
			t.Errorf("%s: %v", shared, w.said)
		}
	}
	w := settled()
	w.ask(sharedPort, question(w.host.zone.instanceName(), dns.TypeSRV))
	if w.run(time.Second); len(w.said) != 1 || w.said[0].at != time.Minute || w.said[0].Id != 0 || len(w.said[0].Question) != 0 {
		t.Errorf("got %v", w.said)
	}
}

func Test6_OtherQuestionsAreNotAnswered(t *testing.T) {
	w, update := settled(), question(serviceName, dns.TypePTR)
	update.Opcode = dns.OpcodeUpdate
	for _, query := range []*dns.Msg{question("_ipp._tcp.local.", dns.TypePTR), question(serviceName, dns.TypeA), update} {
		w.ask(sharedPort, query)
		w.ask(oneShotPort, query)
	}
	if w.run(time.Second); len(w.said) > 0 {
		t.Errorf("got %v", w.said)
	}
}

func Test6_1_AMissingRecordIsDenied(t *testing.T) {
	w := settled()
	w.ask(sharedPort, question(w.host.zone.hostName(), dns.TypeAAAA))
	w.run(time.Second)
	if len(w.said) != 1 || !slices.ContainsFunc(w.said[0].Extra, func(r dns.RR) bool {
		return r.Header().Name == w.host.zone.hostName() && slices.Equal(r.(*dns.NSEC).TypeBitMap, []uint16{dns.TypeA})
	}) {
		t.Errorf("got %v", w.said)
	}
}

func Test6_7_AOneShotReplyIsAnOrdinaryDNSReply(t *testing.T) {
	w := settled()
	query := question(w.host.zone.hostName(), dns.TypeA)
	query.Id = 1988
	w.ask(oneShotPort, query)
	if w.run(time.Second); len(w.said) != 1 {
		t.Fatalf("got %v", w.said)
	}
	reply := w.said[0]
	if reply.to != oneShotPort || reply.Id != 1988 || !slices.Equal(reply.Question, query.Question) || len(reply.Answer) != 1 {
		t.Errorf("got %v", reply)
	}
	for _, r := range slices.Concat(reply.Answer, reply.Extra) {
		if h := r.Header(); h.Class != dns.ClassINET || h.Ttl > 10 {
			t.Errorf("got %v", r)
		}
	}
}

func Test7_1_AKnownAnswerIsNotGivenWhileHalfItsLifeIsLeft(t *testing.T) {
	for ttl, want := range map[uint32]int{recordTTL / 2: 0, recordTTL/2 - 1: 1} {
		w := settled()
		w.ask(sharedPort, question(serviceName, dns.TypePTR, w.pointer(ttl)))
		if w.run(time.Second); len(w.said) != want {
			t.Errorf("with %d s left: %v", ttl, w.said)
		}
	}
}

func Test7_1_AQuestionListsKnownAnswersAndFitsOnePacket(t *testing.T) {
	w := settled()
	w.browse()
	w.run(time.Second)
	asked := w.browser.ask(w.now, true)
	if known := unpack(asked[0].packet).Answer; len(known) != 1 || !dns.IsDuplicate(known[0], w.pointer(0)) {
		t.Errorf("got %v", known)
	}
	w.run(time.Second)
	for range 2 * maxAdverts {
		w.browser.hear(w.now, announcement(newZone(ann), recordTTL, "10.0.0.1/24"), hostPort)
	}
	if packet := w.browser.ask(w.now, true)[0].packet; len(packet) > maxQuery || len(packet) < maxQuery/2 || len(w.browser.heard) > maxAdverts {
		t.Errorf("%d bytes, of %d games", len(packet), len(w.browser.heard))
	}
}

func Test7_2_KnownAnswersMayFollowInAnotherPacket(t *testing.T) {
	w, query := settled(), question(serviceName, dns.TypePTR)
	query.Truncated = true
	w.ask(sharedPort, query)
	w.run(300 * time.Millisecond)
	w.ask(sharedPort, &dns.Msg{Answer: []dns.RR{w.pointer(recordTTL)}})
	w.run(time.Second)
	w.ask(sharedPort, query)
	if w.run(time.Second); len(w.said) != 1 || w.said[0].at < time.Minute+1700*time.Millisecond {
		t.Errorf("got %v", w.said)
	}
}

func Test8_3_AnnouncementsStartAtOnceAndThenStop(t *testing.T) {
	w := newWire()
	if w.run(10 * time.Minute); fmt.Sprint(times(w.said)) != "[0s 1.02s 3.06s 7.14s]" {
		t.Error(times(w.said))
	}
}

func Test10_1_AGoodbyeEndsAGame(t *testing.T) {
	w := settled()
	w.browse()
	w.run(time.Second)
	if w.fromHost(w.host.goodbye()); len(w.known) > 0 || len(w.browser.heard) > 0 {
		t.Error("it is still listed")
	}
}

func TestAGameStaysListed(t *testing.T) {
	for name, passes := range map[string]func(message, bool) bool{
		"on a clean network":                        func(message, bool) bool { return true },
		"by a browser whose firewall drops replies": func(m message, toHost bool) bool { return toHost || !m.to.IsValid() },
		"by a browser that hears no multicast":      func(m message, toHost bool) bool { return toHost || m.to.IsValid() },
		"from a host whose firewall drops mDNS":     func(_ message, toHost bool) bool { return !toHost },
	} {
		w := newWire()
		w.passes = passes
		w.run(time.Minute)
		w.browse()
		w.run(deafEvery)
		if unlisted := w.run(time.Minute); unlisted > 0 || len(w.asked) > 50 {
			t.Errorf("%s: unlisted for %v, with %d questions", name, unlisted, len(w.asked))
		}
	}
}

func TestAGameIsListedAgainAfterAnOutage(t *testing.T) {
	w := settled()
	w.browse()
	w.run(10 * time.Minute)
	mended := w.now.Add(10 * time.Second)
	w.passes = func(m message, toHost bool) bool { return w.now.After(mended) || toHost && unpack(m.packet).Response }
	if unlisted := w.run(time.Minute); unlisted == 0 || unlisted > 10*time.Second+missEvery || len(w.known) != 1 {
		t.Errorf("unlisted for %v", unlisted)
	}
}

func FuzzResponder(f *testing.F) {
	f.Add(message{}.pack(question(serviceName, dns.TypePTR, settled().pointer(1)))[0].packet, true)
	f.Add(message{}.pack(question(indexName, dns.TypeANY))[0].packet, false)
	f.Fuzz(func(t *testing.T, packet []byte, oneShot bool) {
		r, from := newWire().host, map[bool]netip.AddrPort{true: oneShotPort, false: sharedPort}[oneShot]
		for i, m := range r.hear(epoch, packet, from) {
			if i > 1 || m.to != from {
				t.Fatalf("reply %d goes to %v", i, m.to)
			}
		}
	})
}

func Test11_AnAnswerByUnicastMustComeFromTheLink(t *testing.T) {
	eth0 := link{Interface: withAddrs("eth0", "192.168.1.20/24", "2001:db8:1::20/64")}
	eth0.Index = 2
	direct := packetinfo.Info{Addr: netip.MustParseAddr("192.168.1.20"), Interface: 2}
	own, shared := &socket{link: eth0}, &socket{link: eth0, shared: true}
	for source, near := range map[string]bool{
		"192.168.1.7": true, "2001:db8:1::7": true, "fe80::7%eth0": true, "169.254.0.7": true,
		"192.168.2.7": false, "203.0.113.7": false, "2001:db8:2::7": false,
	} {
		from := netip.MustParseAddr(source)
		if own.takes(from, direct) != near || shared.takes(from, packetinfo.Info{}) != near {
			t.Errorf("an answer from %s is taken: %v", source, !near)
		}
		if !shared.takes(from, packetinfo.Info{Addr: groups[0].Addr(), Interface: 2}) {
			t.Errorf("a multicast from %s is ignored", source)
		}
	}
}
