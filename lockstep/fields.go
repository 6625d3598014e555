package lockstep

import (
	"encoding/binary"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

// The fields that the formats are made of. Every reader takes its limit, and
// reports false for data that is short or past it.

// maxWordBytes bounds the name of a game or a difficulty.
const maxWordBytes = 32

func readNumber[T ~int | ~uint8 | ~uint16 | ~uint32 | ~uint64](s *cryptobyte.String, out *T, limit uint64) bool {
	v, n := binary.Uvarint(*s)
	if n <= 0 || v > limit {
		return false
	}
	*out = T(v)
	return s.Skip(n)
}

// readInput reads an input that a seated player can make, other than Idle.
func readInput(s *cryptobyte.String, out *sim.Input) bool {
	return readNumber(s, out, uint64(sim.Resume)) && *out != sim.Idle
}

func appendText(b []byte, text string) []byte {
	return append(binary.AppendUvarint(b, uint64(len(text))), text...)
}

func readText(s *cryptobyte.String, out *string, limit uint64) bool {
	var n int
	var text []byte
	ok := readNumber(s, &n, limit) && s.ReadBytes(&text, n)
	*out = string(text)
	return ok
}

func packFlags(flags ...bool) (b byte) {
	for i, set := range flags {
		if set {
			b |= 1 << i
		}
	}
	return b
}

func readFlags(s *cryptobyte.String, flags ...*bool) bool {
	var b uint8
	ok := s.ReadUint8(&b)
	for i, flag := range flags {
		*flag = b&(1<<i) != 0
	}
	return ok && b>>len(flags) == 0
}
