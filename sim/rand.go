package sim

import "math/bits"

// Rand is the PCG-XSH-RR generator of Melissa O'Neill, as a plain value that is
// copied and checksummed with the state that holds it. The standard library
// makes no promise that its bounded draws stay the same, so these are our own.
type Rand struct{ state uint64 }

const (
	pcgMultiplier = 6364136223846793005
	pcgIncrement  = 109 // Stream 54, for which there are published outputs.
)

// NewRand seeds a generator.
func NewRand(seed uint64) Rand {
	r := Rand{state: pcgIncrement + seed}
	r.Uint32()
	return r
}

// Uint32 draws 32 bits.
func (r *Rand) Uint32() uint32 {
	old := r.state
	r.state = old*pcgMultiplier + pcgIncrement
	return bits.RotateLeft32(uint32((old>>18^old)>>27), -int(old>>59))
}

// Below draws evenly from 0 to n-1. It returns 0, drawing nothing, if n < 2.
func (r *Rand) Below(n int32) int32 {
	if n < 2 {
		return 0
	}
	bound := uint32(n)
	for {
		// Draws under 2³² mod n would favour the low results.
		if v := r.Uint32(); v >= -bound%bound {
			return int32(v % bound)
		}
	}
}

// Chance is true with probability p.
func (r *Rand) Chance(p Fixed) bool { return Fixed(r.Uint32()>>(32-fractionBits)) < p }
