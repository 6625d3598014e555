package lobby

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"net/netip"
	"slices"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// maxFriends bounds those in a Ticket.
const maxFriends = 16

// Ticket is what a player keeps, beside their key, in order to take a room up again.
type Ticket struct {
	// ID is that of Status.
	ID      string   `json:"-"`
	Term    uint32   `json:"term"`
	Private bool     `json:"private,omitzero"`
	Friends []Friend `json:"friends"`
	Barred  []Bar    `json:"barred,omitempty"`
}

// Friend is somebody who has played in a room, or might have taken it over. They may come back unasked.
type Friend struct {
	// Key is their public one, in hexadecimal.
	Key     string         `json:"key"`
	Name    string         `json:"name"`
	Badge   uint8          `json:"badge"`
	Address netip.AddrPort `json:"address"`
	// Queued means that they were still waiting for their first turn.
	Queued bool `json:"queued,omitzero"`
}

// Ticket returns ours, or nil unless we have played with somebody.
func (r *Room) Ticket() *Ticket {
	t := &Ticket{ID: r.id.String(), Term: r.roster.term, Private: r.roster.policy.Private, Barred: slices.Clone(r.roster.barred)}
	played := func(m *member) bool { return m.Played || m.ID == r.roster.host }
	for _, m := range slices.Concat(r.roster.where(played), slices.DeleteFunc(r.roster.heirs(), played)) {
		// A visitor by another machine than the host's may outlast it.
		if m.ID != r.self && m.Admitted && (!m.SSH || m.present() && !m.visits()) && len(t.Friends) < maxFriends {
			t.Friends = append(t.Friends, Friend{hex.EncodeToString(m.key[:]), m.Name, m.Badge, m.addr, !played(m)})
		}
	}
	if me := r.me(); me == nil || !played(me) || len(t.Friends)+len(t.Barred) == 0 {
		return nil
	}
	return t
}

// restore takes up an old room, if we still have its key. Its members start out as gone.
func (r *Room) restore(t *Ticket) bool {
	if t == nil {
		return false
	}
	id, _ := hex.DecodeString(t.ID)
	key := r.cfg.Keys.Find(t.ID)
	if len(id) != len(r.id) || key == nil {
		return false
	}
	r.id = secret(id)
	r.identify(key)
	r.roster.term, r.roster.policy.Private = t.Term, t.Private
	for _, b := range t.Barred[:min(len(t.Barred), maxBarred)] {
		r.roster.barred = append(r.roster.barred, Bar{b.Name, b.Addresses[:min(len(b.Addresses), maxAddresses+1)]})
	}
	for _, f := range t.Friends[:min(len(t.Friends), maxFriends)] {
		public, _ := hex.DecodeString(f.Key)
		if len(public) != ed25519.PublicKeySize || r.roster.find(publicKey(public).id()) != nil || publicKey(public).id() == r.self {
			continue
		}
		m := &member{key: publicKey(public), addr: f.Address, dropped: true}
		m.Person = party.Person{
			ID:   m.key.id(),
			Name: cmp.Or(sim.CleanText(f.Name, lockstep.MaxNameBytes), nameless), Role: party.Gone,
			Badge: f.Badge % party.Badges, Played: !f.Queued, Admitted: true,
		}
		r.roster.members = append(r.roster.members, m)
	}
	return true
}

// callOldMembers looks for those of a room that has just been taken up again. It may be
// days since they were there, so it soon stops.
func (h *host) callOldMembers() {
	if h.settled || h.roster.stand != waiting || h.now-h.since > callPatience {
		return
	}
	for _, m := range h.roster.members {
		if !m.present() && m.dropped {
			h.dial(m.addresses())
		}
	}
}

// expectPlayers notes who had seats when the game of an old room was saved.
func (h *host) expectPlayers() {
	for _, p := range h.game.Session.Players() {
		if m := h.roster.find(party.ID(p.Machine)); m != nil && p.Occupied {
			m.expected = true
		}
	}
}

// waitsBehindPlayers reports whether the free seats are all kept from one who was only in
// an old room's queue, as its players may be a moment slower to find us.
func (h *host) waitsBehindPlayers(m *member, free int) bool {
	if h.now-h.since > callPatience || m.peer == nil || m.peer.request.wish != party.ToQueue {
		return false
	}
	return free > 0 && free <= len(h.roster.where(func(o *member) bool { return o.expected && !o.present() }))
}
