package lobby

import "crypto/ed25519"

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

// holdsOtherSeat reports whether c has proved the key of the other seat.
func (r *Room) holdsOtherSeat(c *conn) bool { return c.key != nil && c.key.Equal(r.other.key) }
