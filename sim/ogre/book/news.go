// Package book adds up what one person has done in the Deeps: their runs, what they have
// met, their feats, and so what is open to them. It knows no file and no clock.
package book

// News is what one run has changed in somebody's book. Each text is a short line.
type News struct {
	// Gains start with the most notable.
	Gains []Gain
	// Next is what is within reach, the nearest first.
	Next []string
}

// Gain is something that was new, or a best.
type Gain struct {
	Kind GainKind
	Text string
}

// GainKind says how notable a Gain is.
type GainKind uint8

// The kinds of gain, the most notable first.
const (
	// Opened is a form or a rank.
	Opened GainKind = iota
	// Achieved is a feat.
	Achieved
	Best
	Found
)
