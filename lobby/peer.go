package lobby

import (
	"net/netip"
	"slices"
	"time"
)

// stage is how far a connection has got, and so which messages it may send. Each is a
// bit, so that several make a set.
type stage uint16

const (
	// Whoever calls says hello, and then each says who they are.
	awaitingHello stage = 1 << iota
	awaitingAbout
	// A fellow has proved a key. Seated guests keep such a connection to each other, for
	// hints. Whichever end hosts, the other may make a request on it.
	fellow
	// At the host, one who has made a request may be waiting for a person's yes, or
	// lending the end of their log, before they are admitted.
	asking
	lending
	admitted
	// At the guest, the same are applying and knocking, before it is ourHost.
	applying
	knocking
	ourHost
	// parting has said goodbye, and waits for us to confirm it.
	parting
	dropped
)

const (
	greetingTime = 10 * time.Second
	// answerTime is how long a host has to answer a request, and a member to lend their log.
	answerTime = 5 * time.Second
)

// patience is how long a stage may last with nothing in transit. Others last for ever.
var patience = map[stage]time.Duration{
	awaitingHello: greetingTime, awaitingAbout: greetingTime, fellow: greetingTime,
	lending: answerTime, applying: answerTime, parting: confirmTime,
}

// peer is one connection, and who is at the other end.
type peer struct {
	wire Wire
	addr netip.AddrPort
	// dialed is true if we made the call.
	dialed bool
	stage  stage
	// since is when the stage began, or was last of use. heardAt is when a message, or
	// part of one, last came, and got is how much of it we had then.
	since, heardAt time.Duration
	got            int

	// about is the last that it said of itself.
	about about
	// request is the one that it is waiting on, and number names that for Answer.
	request request
	number  int
	// member is who it has been admitted as.
	member *member
	// stoodUp means that it has been told to, and so has a request to make.
	stoodUp bool
	// owesConfirm means that it has yet to answer our goodbye.
	owesConfirm bool
	post        post
}

func (p *peer) become(now time.Duration, s stage) { p.stage, p.since = s, now }
func (p *peer) at(stages stage) bool              { return p.stage&stages != 0 }
func (p *peer) send(m message)                    { p.wire.Send(encode(m)) }
func (p *peer) key() publicKey                    { return p.about.proof.key }

// transferring reports whether a long message is on its way from a peer that is
// still there. On a bad link it may pause for seconds, and nothing can pass it.
func (p *peer) transferring(now time.Duration) bool {
	_, size := p.wire.Receiving()
	return size > 0 && now-p.heardAt < greetingTime
}

// overdue reports whether the stage has lasted too long. A transfer that is moving
// never has, unless it is a stranger's, whose messages are all short.
func (p *peer) overdue(now time.Duration) bool {
	got, _ := p.wire.Receiving()
	if got > p.got {
		p.heardAt = now
	}
	if p.got = got; p.at(applying|lending) && p.transferring(now) {
		p.since = now
	}
	return !p.at(admitted|ourHost) && patience[p.stage] > 0 && now-p.since > patience[p.stage]
}

// peers is every connection, oldest first.
type peers []*peer

func (ps peers) first(is func(*peer) bool) *peer {
	if i := slices.IndexFunc(ps, is); i >= 0 {
		return ps[i]
	}
	return nil
}

func (ps peers) on(w Wire) *peer { return ps.first(func(p *peer) bool { return p.wire == w }) }

// find returns a peer at one of those stages, or nil.
func (ps peers) find(stages stage) *peer {
	return ps.first(func(p *peer) bool { return p.at(stages) })
}

// fellowOf returns the newest direct connection to a member, or nil.
func (ps peers) fellowOf(m *member) *peer {
	for _, p := range slices.Backward(ps) {
		if p.stage == fellow && p.key() == m.key {
			return p
		}
	}
	return nil
}
