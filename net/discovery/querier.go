package discovery

import (
	"maps"
	"net/netip"
	"slices"
	"time"

	"github.com/miekg/dns"
)

// A querier starts with one-shot questions (§5.1), quick ones for a lossy network,
// whose answers are unicast. From a second apart they are continuous ones (§5.2),
// at gaps that double. Games that start later announce themselves.
const (
	firstGap      = 50 * time.Millisecond
	continuousGap = time.Second
	longestGap    = time.Hour
	// A game that has been silent for doubtAfter is asked for each doubtEvery,
	// which is four times before it is forgotten.
	doubtAfter = 3 * time.Second
	doubtEvery = 400 * time.Millisecond
	// A game that is forgotten may be behind an outage. For missFor after that, the
	// questions are missEvery apart.
	missFor   = time.Minute
	missEvery = 2 * time.Second
	// A game heard within knownFor is told not to answer (§7.1). The others would
	// soon be in doubt, so one question does for them all.
	knownFor = doubtAfter - continuousGap
	// maxQuery fits any link without being split.
	maxQuery = 1200
)

// A querier looks for games on one link.
type querier struct {
	// found is told of each sighting.
	found func(sighting, time.Time)
	// heard is when each advert last spoke here, by instance name.
	heard map[string]time.Time
	// askAt is the next question in the series, and gap the wait after that.
	askAt time.Time
	gap   time.Duration
	// asked is the last question of any kind, and askedAll the last continuous one.
	asked, askedAll time.Time
	// lost is when a game was last forgotten.
	lost time.Time
}

func newQuerier(now time.Time, found func(sighting, time.Time)) *querier {
	return &querier{found: found, heard: map[string]time.Time{}, askAt: now, gap: firstGap}
}

func (q *querier) hear(now time.Time, packet []byte, from netip.AddrPort) []message { //nolint:unparam // a speaker may reply
	if from.Port() != mdnsPort {
		return nil
	}
	for _, s := range parseAnswer(packet, from.Addr()) {
		_, known := q.heard[s.instance]
		if q.found(s, now); s.goodbye {
			delete(q.heard, s.instance)
		} else if known || len(q.heard) < maxAdverts {
			q.heard[s.instance] = now
		}
	}
	return nil
}

func (q *querier) speak(now time.Time) (due []message, next time.Time) {
	q.forget(now)
	switch {
	case reached(now, q.askAt):
		due = q.ask(now, q.gap > continuousGap)
		q.askAt = now.Add(q.gap)
		if q.gap < continuousGap {
			q.gap = q.gap * 3 / 2
		} else if now.Sub(q.lost) >= missFor {
			q.gap = min(2*q.gap, longestGap)
		}
	case reached(now, q.doubtAt()):
		due = q.ask(now, q.asked.Before(q.stalest().Add(doubtAfter)))
	}
	next = earliest(q.askAt, q.doubtAt())
	if len(q.heard) > 0 {
		next = earliest(next, q.stalest().Add(forgetAfter))
	}
	return due, next
}

// forget drops the games that have gone silent.
func (q *querier) forget(now time.Time) {
	before := len(q.heard)
	maps.DeleteFunc(q.heard, func(_ string, heard time.Time) bool { return now.Sub(heard) >= forgetAfter })
	if len(q.heard) < before && q.gap > continuousGap {
		q.lost, q.askAt, q.gap = now, now.Add(missEvery), missEvery
	}
}

func (q *querier) stalest() (t time.Time) {
	for _, heard := range q.heard {
		t = earliest(t, heard)
	}
	return t
}

func (q *querier) doubtAt() time.Time {
	if len(q.heard) == 0 {
		return time.Time{}
	}
	return latest(q.stalest().Add(doubtAfter), q.asked.Add(doubtEvery))
}

func (q *querier) ask(now time.Time, continuous bool) []message {
	msg := &dns.Msg{Compress: true, Question: []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
	if q.asked = now; !continuous || now.Sub(q.askedAll) < continuousGap {
		return message{oneShot: true}.pack(msg)
	}
	q.askedAll = now
	for _, instance := range slices.Sorted(maps.Keys(q.heard)) {
		if age := now.Sub(q.heard[instance]); age < knownFor {
			header := dns.RR_Header{Name: serviceName, Rrtype: dns.TypePTR, Class: dns.ClassINET, Ttl: recordTTL - uint32(age/time.Second)}
			msg.Answer = append(msg.Answer, &dns.PTR{Hdr: header, Ptr: instance})
		}
	}
	msg.Truncate(maxQuery)
	msg.Truncated = false // No more follow: those left out just answer again.
	return message{}.pack(msg)
}
