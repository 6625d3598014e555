package lobby

import (
	"slices"
	"time"
)

// A parcel is something long and of no hurry, which one member sends to all the others who
// have been let in. The room doesn't look inside. It goes a small piece at a time, and only
// on a connection that has nothing else to send.

const (
	// MaxParcelBytes is room for four people's inputs over an hour.
	MaxParcelBytes = 512 << 10
	pieceBytes     = 2 << 10
	// piecesPerTend bounds what a host with a crowd sends to all of them together.
	piecesPerTend = 8
	// maxParcels may wait for one connection, or to be taken. Any more are not kept.
	maxParcels = 32
	// A member may send a parcel each parcelEvery, and parcelBurst in a row.
	parcelEvery = 8 * time.Second
	parcelBurst = 14
)

// Parcel is one that has come whole.
type Parcel struct {
	From string
	Data []byte
}

// piece is the next part of a parcel. Only the host's word on who it is from counts.
type piece struct {
	from string
	last bool
	data []byte
}

func (*piece) kind() byte { return 'X' }
func (m *piece) fields(c *codec) {
	c.name(&m.from)
	c.flags(&m.last)
	c.blob(&m.data, pieceBytes)
}

// post is the parcels on one connection.
type post struct {
	// sent is how much of the first of outgoing has gone.
	outgoing []Parcel
	sent     int
	incoming []byte
	ration   ration
}

// Audience counts those whom a parcel of ours would reach. A visitor by ssh has nowhere to keep one.
func (r *Room) Audience() (n int) {
	if !takesParcels(r.me()) {
		return 0
	}
	for _, m := range r.roster.members {
		if m.ID != r.self && takesParcels(m) {
			n++
		}
	}
	return n
}

func takesParcels(m *member) bool { return m != nil && m.present() && m.Admitted && !m.SSH }

// Send posts a parcel of at most MaxParcelBytes, which the caller must not then change.
// It is lost to anybody whose connection ends before it has all gone.
func (r *Room) Send(data []byte) {
	if takesParcels(r.me()) && len(data) <= MaxParcelBytes {
		r.forward(Parcel{r.Name(), data}, nil)
	}
}

// Parcels returns those that have come since the last call.
func (r *Room) Parcels() (parcels []Parcel) {
	parcels, r.parcels = r.parcels, nil
	return parcels
}

func (r *Room) forward(parcel Parcel, from *peer) {
	for _, p := range r.peers {
		if p != from && p.carriesParcels() && len(p.post.outgoing) < maxParcels {
			p.post.outgoing = append(p.post.outgoing, parcel)
		}
	}
}

func (p *peer) carriesParcels() bool {
	return p.stage == ourHost || p.stage == admitted && takesParcels(p.member)
}

func (r *Room) sendPieces() {
	budget := piecesPerTend
	for _, p := range r.peers {
		post := &p.post
		if budget == 0 || len(post.outgoing) == 0 || !p.carriesParcels() || p.wire.Queued() > 0 {
			continue
		}
		rest := post.outgoing[0].Data[post.sent:]
		next := piece{post.outgoing[0].From, len(rest) <= pieceBytes, rest[:min(len(rest), pieceBytes)]}
		if post.sent += len(next.data); next.last {
			post.outgoing, post.sent = slices.Delete(post.outgoing, 0, 1), 0
		}
		p.send(&next)
		budget--
	}
}

func (r *Room) onPiece(p *peer, m *piece) error {
	post := &p.post
	switch {
	case !p.carriesParcels():
		return nil
	case len(post.incoming)+len(m.data) > MaxParcelBytes:
		return errProtocol
	}
	if post.incoming = append(post.incoming, m.data...); !m.last {
		return nil
	}
	parcel := Parcel{m.from, post.incoming}
	if post.incoming = nil; p.stage == admitted {
		if parcel.From = p.member.Name; !post.ration.take(r.now, parcelEvery, parcelBurst) {
			return nil
		}
		r.forward(parcel, p)
	}
	if takesParcels(r.me()) && len(r.parcels) < maxParcels {
		r.parcels = append(r.parcels, parcel)
	}
	return nil
}
