package discovery

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/miekg/dns"
)

// The sections named in this file and in querier.go are those of RFC 6762.
const (
	// multicastGap is the second that must pass before a record is multicast
	// again (§6), and a little for the time that sending takes.
	multicastGap = time.Second + 20*time.Millisecond
	// Announcements come at gaps that double, up to lastAnnounceGap (§8.3).
	lastAnnounceGap = 4 * multicastGap
	// deafEvery keeps a game listed where questions can't get in.
	deafEvery = 2 * time.Second
	// maxQuestions bounds the work that one packet can cause.
	maxQuestions = 100
)

// A responder offers a zone on one link.
type responder struct {
	zone *zone
	in   Interface
	// game is all the game's records, which always go together. index is the one
	// that says that there is such a kind of service.
	game, index recordSet
	// announceAt is zero once the announcements are over.
	announceAt  time.Time
	announceGap time.Duration
	// deafAt is zero unless our last multicast has yet to come back to us. If it
	// never does, a firewall is keeping the group out, and with it all questions.
	deafAt time.Time
}

// A recordSet paces the multicasts of the records under one name.
type recordSet struct {
	name      string
	last, due time.Time
	// asker is who is waiting for them, if that is one machine alone.
	asker netip.Addr
}

func newResponder(z *zone, in Interface, now time.Time) *responder {
	r := &responder{zone: z, in: in, game: recordSet{name: serviceName}, index: recordSet{name: indexName}}
	r.announce(now)
	return r
}

// announce is for when the records are new, or have changed.
func (r *responder) announce(now time.Time) { r.announceAt, r.announceGap = now, multicastGap }

func (r *responder) goodbye() []message {
	return message{}.pack(response(r.zone.records(serviceName, r.in, 0)))
}

func (r *responder) records(s *recordSet) []dns.RR { return r.zone.records(s.name, r.in, recordTTL) }

// want has the records multicast at that time, or as soon after it as is allowed.
func (s *recordSet) want(at time.Time, asker netip.Addr) {
	if !s.due.IsZero() && asker != s.asker {
		asker = netip.Addr{}
	}
	s.due, s.asker = earliest(s.due, latest(at, s.last.Add(multicastGap))), asker
}

func (r *responder) speak(now time.Time) (due []message, next time.Time) {
	if reached(now, r.deafAt) {
		r.deafAt = time.Time{}
		r.game.want(now, netip.Addr{})
	}
	if reached(now, r.announceAt) {
		r.game.want(now, netip.Addr{})
		r.announceAt = time.Time{}
		if r.announceGap <= lastAnnounceGap {
			r.announceAt, r.announceGap = r.game.due.Add(r.announceGap), 2*r.announceGap
		}
	}
	if reached(now, r.game.due) {
		r.deafAt = now.Add(deafEvery)
	}
	next = earliest(r.announceAt, r.deafAt)
	for _, s := range []*recordSet{&r.game, &r.index} {
		if reached(now, s.due) {
			s.last, s.due = now, time.Time{}
			due = append(due, message{}.pack(response(r.records(s)))...)
		}
		next = earliest(next, s.due)
	}
	return due, next
}

func (r *responder) hear(now time.Time, packet []byte, from netip.AddrPort) []message {
	msg := unpack(packet)
	switch {
	case msg == nil || len(msg.Question) > maxQuestions:
	case msg.Response:
		if slices.ContainsFunc(msg.Answer, func(rr dns.RR) bool { return rr.Header().Name == r.zone.instanceName() }) {
			r.deafAt = time.Time{}
		}
	case from.Port() != mdnsPort:
		return r.answerOneShot(now, msg, from)
	default:
		return slices.Concat(r.answer(now, &r.game, msg, from), r.answer(now, &r.index, msg, from))
	}
	return nil
}

// about returns the questions that the set answers, if only by saying that one of
// the names that are ours alone has no such record (§6.1).
func (r *responder) about(s *recordSet, query *dns.Msg) []dns.Question {
	return slices.DeleteFunc(slices.Clone(query.Question), func(q dns.Question) bool {
		name, class := strings.ToLower(q.Name), q.Qclass&^topBit
		pointer := name == s.name && (q.Qtype == dns.TypePTR || q.Qtype == dns.TypeANY)
		own := s == &r.game && (name == r.zone.instanceName() || name == r.zone.hostName())
		return !pointer && !own || class != dns.ClassINET && class != dns.ClassANY
	})
}

// answerOneShot replies to the asker alone (§6.7). A browser is answered by
// multicast as well, since its firewall may drop that reply as unsolicited.
func (r *responder) answerOneShot(now time.Time, query *dns.Msg, from netip.AddrPort) []message {
	var records []dns.RR
	for _, s := range []*recordSet{&r.game, &r.index} {
		asked := r.about(s, query)
		if len(asked) > 0 {
			records = append(records, r.records(s)...)
		}
		if slices.ContainsFunc(asked, func(q dns.Question) bool { return strings.EqualFold(q.Name, serviceName) }) {
			s.want(now, netip.Addr{})
		}
	}
	if len(records) == 0 {
		return nil
	}
	return message{to: from}.pack(plainResponse(query, records))
}

func (r *responder) answer(now time.Time, s *recordSet, query *dns.Msg, from netip.AddrPort) []message {
	if len(query.Question) == 0 && !s.due.IsZero() && s.asker == from.Addr() {
		// This is the rest of a long list of known answers (§7.2).
		if known(query, dns.Question{Name: s.name, Qtype: dns.TypePTR}, r.records(s)) {
			s.due = time.Time{}
		}
	}
	asked := r.about(s, query)
	if len(asked) == 0 {
		return nil
	}
	records := r.records(s)
	asked = slices.DeleteFunc(asked, func(q dns.Question) bool { return known(query, q, records) })
	forGroup := func(q dns.Question) bool { return q.Qclass&topBit == 0 }
	switch between := func(least, most time.Duration) time.Time { return now.Add(least + rand.N(most-least)) }; {
	case len(asked) == 0:
	case !slices.ContainsFunc(asked, forGroup) && now.Sub(s.last) < recordTTL*time.Second/4: // §5.4
		return message{to: from}.pack(response(records))
	case query.Truncated:
		s.want(between(400*time.Millisecond, 500*time.Millisecond), from.Addr())
	case len(query.Question) > 1 || strings.EqualFold(asked[0].Name, s.name): // Others may answer too (§6, §6.3).
		s.want(between(20*time.Millisecond, 120*time.Millisecond), netip.Addr{})
	default:
		s.want(now, netip.Addr{})
	}
	return nil
}

// known reports whether there are answers to q, and the asker has them all with
// half their life left (§7.1).
func known(query *dns.Msg, q dns.Question, records []dns.RR) (all bool) {
	for _, ours := range records {
		if answers(ours, q) {
			if all = slices.ContainsFunc(query.Answer, func(theirs dns.RR) bool {
				return dns.IsDuplicate(ours, theirs) && theirs.Header().Ttl >= recordTTL/2
			}); !all {
				return false
			}
		}
	}
	return all
}
