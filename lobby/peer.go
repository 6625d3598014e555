package lobby

import (
	"crypto/ed25519"
	"net/netip"
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
)

// stage is how far a connection has got, and so which messages it may send.
type stage uint8

const (
	// A caller says hello, makes a request, and may have to wait for an answer.
	awaitingHello stage = iota
	awaitingRequest
	asking
	// It is let in as a watcher, or as a newcomer who catches up to be the partner.
	watcher
	newcomer
	// moving is a newcomer who was the partner in the game before. Until they hear
	// of this one, they still speak as that.
	moving
	partner
	// standing is a watcher who was the partner. Until they hear that their seat has
	// been handed over, they still speak as that.
	standing
	// Our own call hears about the game, and is answered, perhaps by a person.
	awaitingAbout
	awaitingAnswer
	awaitingYes
	// It is then the source of the log. A player who has caught up asks to be
	// seated, and so this too becomes the partner's connection.
	source
	awaitingSeat
	dropped
)

var (
	// callStages are those of a call of ours that has not been let in. There is at
	// most one such.
	callStages = []stage{awaitingAbout, awaitingAnswer, awaitingYes}
	// linkStages are those of the connection to the other player or, for a
	// spectator, to the one being followed. There is at most one such.
	linkStages = []stage{newcomer, moving, partner, source, awaitingSeat}
)

const (
	greetingTime = 10 * time.Second
	// catchUpTime is the longest that a newcomer may hold a seat before sitting.
	catchUpTime = 2 * time.Minute
)

// patience is how long a stage may last with nothing in transit. Zero is for ever.
var patience = [dropped + 1]time.Duration{
	awaitingHello: greetingTime, awaitingRequest: greetingTime, awaitingAbout: greetingTime, awaitingAnswer: greetingTime,
	standing: catchUpTime, newcomer: catchUpTime, moving: catchUpTime,
}

// contact is somebody at another machine. It outlives any one connection.
type contact struct {
	name string
	key  ed25519.PublicKey
	addr netip.AddrPort
}

// peer is one connection, and who is at the other end.
type peer struct {
	wire Wire
	// dialed is true if we made the call.
	dialed bool
	contact
	request request
	// requestID names the request for Answer.
	requestID int
	// heardAt is when a message, or part of one, last came.
	heardAt time.Duration
	// chatSpent is the time up to which its allowance of chat is used.
	chatSpent time.Duration

	stage stage
	stay
}

// stay is what a peer keeps only for as long as it is at one stage.
type stay struct {
	// since is when the stage began, or a transfer in it last moved, which was when
	// we had got this much of a message and queued that much.
	since       time.Duration
	got, queued int

	cursor *lockstep.Cursor
	fedAt  time.Duration
	// told is the roster that it was last sent.
	told *roster
	// queueTold and wishTold are likewise the last that it was sent of those.
	queueTold *queue
	wishTold  *bool
	// place is a watcher's in the queue, or zero. inQueue is whether a source last
	// had us in it, and handing that we have asked the partner to hand our seat over.
	place            uint64
	inQueue, handing bool
	// paceTold and paceHeard are the last slow message each way.
	paceTold, paceHeard uint8
	// owesConfirm means that it has yet to answer our goodbye.
	owesConfirm bool
}

func (p *peer) become(now time.Duration, s stage) {
	p.stage, p.stay = s, stay{since: now}
	if p.at(linkStages...) {
		p.wire.Trust()
	}
}

// becomeFed is become for a reader whose feed goes on.
func (p *peer) becomeFed(now time.Duration, s stage) {
	cursor := p.cursor
	p.become(now, s)
	p.cursor = cursor
}

func (p *peer) at(stages ...stage) bool { return slices.Contains(stages, p.stage) }

func (p *peer) watching() bool { return p.stage == watcher || p.stage == standing }

// inGame reports whether the other end has been let in, or has let us in.
func (p *peer) inGame() bool { return p.at(inGameStages...) }

func (p *peer) send(m message) { p.wire.Send(encode(m)) }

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
	queued := p.wire.Queued()
	if got > p.got {
		p.heardAt = now
	}
	if p.dialed && got > p.got || p.at(newcomer, moving) && queued < p.queued {
		p.since = now
	}
	p.got, p.queued = got, queued
	return patience[p.stage] > 0 && now-p.since > patience[p.stage]
}

// peers is every connection, oldest first.
type peers []*peer

func (ps *peers) add(now time.Duration, w Wire, s stage) *peer {
	p := &peer{wire: w, dialed: s == awaitingAbout, contact: contact{addr: w.RemoteAddr()}, heardAt: now}
	p.become(now, s)
	*ps = append(*ps, p)
	return p
}

// drop hangs up, and forgets the connection. A nil refusal invites another call.
func (ps *peers) drop(p *peer, why *Refusal) {
	if p.stage == dropped {
		return
	}
	p.become(0, dropped)
	if why != nil {
		p.send(why)
	}
	p.wire.Close("")
	// A new slice, as callers may be ranging over the old one.
	*ps = slices.DeleteFunc(slices.Clone(*ps), func(q *peer) bool { return q == p })
}

func (ps *peers) dropAll(stages ...stage) {
	for _, p := range *ps {
		if p.at(stages...) {
			ps.drop(p, nil)
		}
	}
}

func (ps peers) first(is func(*peer) bool) *peer {
	if i := slices.IndexFunc(ps, is); i >= 0 {
		return ps[i]
	}
	return nil
}

func (ps peers) on(w Wire) *peer { return ps.first(func(p *peer) bool { return p.wire == w }) }

// find returns a peer at one of those stages, or nil.
func (ps peers) find(stages ...stage) *peer {
	return ps.first(func(p *peer) bool { return p.at(stages...) })
}

func (ps peers) count(s stage) (n int) {
	for _, p := range ps {
		if p.stage == s {
			n++
		}
	}
	return n
}
