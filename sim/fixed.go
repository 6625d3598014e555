package sim

// Fixed is a signed number with 16 bits of fraction: a speed, a position between
// tiles or a probability. Add, subtract and compare with the usual operators.
type Fixed int32

const fractionBits = 16

// One is 1.0. Constants can be written as One * 3 / 4.
const One Fixed = 1 << fractionBits

// Whole returns n as a Fixed.
func Whole(n int32) Fixed { return Fixed(n << fractionBits) }

// Floor rounds down to a whole number.
func (f Fixed) Floor() int32 { return int32(f >> fractionBits) }

// Round rounds to the nearest whole number, halves upwards.
func (f Fixed) Round() int32 { return (f + One/2).Floor() }

// Mul returns f×g, rounded down.
func (f Fixed) Mul(g Fixed) Fixed { return Fixed(int64(f) * int64(g) >> fractionBits) }
