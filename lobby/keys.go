package lobby

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/hex"
	"net/netip"
)

// A seat is held by a key. Its holder signs the connection's binding, so a proof
// is worth nothing on any other connection, and each side signs under its own
// label, so neither can hand the other's proof back.
const (
	callerLabel = "schloorp caller "
	calledLabel = "schloorp called "
)

func newKey() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil) // The system's randomness never fails.
	return key
}

func prove(key ed25519.PrivateKey, label string, w Wire) (p proof) {
	copy(p.key[:], key[ed25519.SeedSize:])
	copy(p.signature[:], ed25519.Sign(key, append([]byte(label), w.Binding()...)))
	return p
}

// verify returns the key that has been proved, or nil.
func (p *proof) verify(label string, w Wire) ed25519.PublicKey {
	if !ed25519.Verify(p.key[:], append([]byte(label), w.Binding()...), p.signature[:]) {
		return nil
	}
	return p.key[:]
}

// secret is a random value that is hard to guess.
type secret [16]byte

func newSecret() (s secret) {
	_, _ = rand.Read(s[:]) // It never fails.
	return s
}

func (s secret) String() string { return hex.EncodeToString(s[:]) }

// Ticket is what a player keeps, beside their key, in order to Return to a game.
type Ticket struct {
	// ID is that of Status, and Pass is what lets its spectators back in.
	ID, Pass string
	// Partner is the other seat's public key, in hexadecimal.
	Partner string
	Address netip.AddrPort
}

// Ticket returns ours. It is not ok unless we are playing with a partner.
func (r *Room) Ticket() (ticket Ticket, ok bool) {
	t := &r.table
	if t.state != paired {
		return Ticket{}, false
	}
	return Ticket{t.id.String(), t.pass.String(), hex.EncodeToString(t.partner.key), t.partner.addr}, true
}

// comeBack takes up an old gathering. Once we have played on alone, or without the
// key, it is a new one.
func (t *table) comeBack(ticket Ticket) {
	id, _ := hex.DecodeString(ticket.ID)
	pass, _ := hex.DecodeString(ticket.Pass)
	key, _ := hex.DecodeString(ticket.Partner)
	other := t.epoch().Players[t.seat.Other()]
	if t.state == waiting && t.key == nil && other.Occupied && !t.game.Seating[t.seat.Other()].Local() && len(id) == len(t.id) && len(pass) == len(t.pass) {
		if t.key = t.cfg.Keys.Find(ticket.ID); t.key != nil {
			t.id, t.pass, t.partner = secret(id), secret(pass), contact{other.Name, key, ticket.Address}
			t.become(returning)
		}
	}
	t.listen()
}
