// Package plain makes text that came over the network safe to print, as link and
// discovery promise their callers. They may import nothing of the games', so this
// stands in for sim.CleanText, and a test holds it to the same results.
package plain

import (
	"strings"
	"unicode"
)

// Text returns at most limit bytes of s, without the characters that a terminal
// would obey rather than show.
func Text(s string, limit int) string {
	s = strings.Map(func(r rune) rune {
		if r == unicode.ReplacementChar || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, strings.ReplaceAll(strings.TrimSpace(s), "\t", " "))
	// Cutting may split the last character.
	return strings.TrimSpace(strings.ToValidUTF8(s[:min(len(s), limit)], ""))
}
