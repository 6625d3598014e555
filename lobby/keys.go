package lobby

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"io"

	"github.com/schloorp/schloorp/sim/party"
)

// A member is known by a key. Its holder signs the connection's binding, so a proof
// is worth nothing on any other connection, and each side signs under its own
// label, so neither can hand the other's proof back.
var labels = map[bool]string{true: "schloorp caller ", false: "schloorp called "}

type publicKey [ed25519.PublicKeySize]byte

func (k publicKey) id() party.ID { return party.ID(binary.BigEndian.Uint64(k[:]) | 1) }

// proof shows that the sender holds a key, on this connection and no other.
type proof struct {
	key       publicKey
	signature [ed25519.SignatureSize]byte
}

func prove(key ed25519.PrivateKey, caller bool, w Wire) (p proof) {
	copy(p.key[:], key[ed25519.SeedSize:])
	copy(p.signature[:], ed25519.Sign(key, append([]byte(labels[caller]), w.Binding()...)))
	return p
}

func (p *proof) holds(caller bool, w Wire) bool {
	return ed25519.Verify(p.key[:], append([]byte(labels[caller]), w.Binding()...), p.signature[:])
}

// secret is a random value that is hard to guess.
type secret [16]byte

func (s secret) String() string { return hex.EncodeToString(s[:]) }

func (r *Room) random(b []byte) []byte {
	_, _ = io.ReadFull(cmp.Or(r.cfg.Random, rand.Reader), b) // The system's randomness never fails.
	return b
}

func (r *Room) newKey() ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(r.random(make([]byte, ed25519.SeedSize)))
}
func (r *Room) nonce() uint64 { return binary.BigEndian.Uint64(r.random(make([]byte, 8))) }
